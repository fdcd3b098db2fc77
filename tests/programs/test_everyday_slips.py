"""Slips of Python, more than of the puzzle: each is named, and marked if one line holds it."""

import pytest

from hanoi.programs.trial import try_program
from tests.programs.test_beginners import CALL, NAMED, PLAIN, PRINT
from tests.programs.test_trial import said

JOINING = """\
def shift(n, a, b, c):
    if n == 0:
        return []
    moves = shift(n - 1, a, c, b)
    moves.append((a, c))
    moves += shift(n - 1, b, a, c)
    return moves
"""
SUMMING = """\
def shift(n, start, end):
    if n == 0:
        return []
    spare = 6 - start - end
    moves = shift(n - 1, start, spare)
    moves.append((start, end))
    return moves + shift(n - 1, spare, end)
"""
BRANCHING = """\
height = 3
def shift(n, a, b, c):
    if n == 1:
        print("disk 1: " + a + " to " + c)
    else:
        shift(n - 1, a, c, b)
        print("disk " + str(n) + ": " + a + " to " + c)
        shift(n - 1, b, a, c)
shift(height, "A", "B", "C")
"""
YIELDING = """\
def shift(n, a, b, c):
    if n == 1:
        yield a, c
    else:
        yield from shift(n - 1, a, c, b)
        yield a, c
        yield from shift(n - 1, b, a, c)
"""
METHOD = """\
class Game:
    def shift(self, n, a, b, c):
        if n > 0:
            self.shift(n - 1, a, c, b)
            print(a, "->", c)
            self.shift(n - 1, b, a, c)
Game().shift(3, "A", "B", "C")
"""
COUNTING = "total = 0\n" + PLAIN.replace(PRINT, f"global total; total += 1; {PRINT}") + CALL
SHOW = 'def show(source, target):\n    print(source, "->", target)\n'
HELPED = SHOW + NAMED.replace('print(source, "->", target)', "show(source, target)") + CALL
TERSE = SHOW.replace("source", "x").replace("target", "y") + PLAIN.replace(PRINT, "show(a, c)")
FORMATTED = 'FORM = "{0} -> {1}"\n' + PLAIN.replace(PRINT, "print(FORM.format(a, c))") + CALL
FORMATTED_BY_HELPER = 'FORM = "{0} -> {1}"\n' + HELPED.replace(
    'source, "->", target', "FORM.format(source, target)"
)
WRAPPER = 'def solve(n):\n    return list(shift(n, "A", "B", "C"))\nprint(solve(3))'
PRINTER = 'def solve(n):\n    for move in shift(n, "A", "B", "C"):\n        print(*move)\nsolve(3)'
ON_LISTS = PLAIN.replace(PRINT, "c.append(a.pop())") + (
    "x = [3, 2, 1]\ny, z = [], []\nshift(3, x, y, z)"
)
IN_A_ROW = PLAIN.replace(PRINT, "pegs[c].append(pegs[a].pop())") + (
    "pegs = [[], [], []]\npegs[0].extend([3, 2, 1])\nshift(3, 0, 1, 2)"
)
ASKING = PLAIN + "size = int(input())\n" + CALL.replace("3", "size")
RECORDING = PLAIN.replace(PRINT, "moves.append((a, c))").replace("c):", "c, moves):")
RECORDING = RECORDING.replace("c, b)", "c, b, moves)").replace("b, a, c)", "b, a, c, moves)")
RECORDING += 'moves = []\nshift(3, "A", "B", "C", moves)'
NUMBERED = YIELDING.replace("yield a", "yield n, a")
GUARDED = """\
def shift(n, a, b, c):
    if n > 1:
        shift(n - 1, a, c, b)
    print(a, "->", c)
    if n > 1:
        shift(n - 1, b, a, c)
"""
SETTING_UP = """\
def solve(n):
    rods, lines = {"A": list(range(n, 0, -1)), "B": [], "C": []}, ["Start"]
    def shift(n, a, b, c):
        if n > 0:
            shift(n - 1, a, c, b)
            rods[c].append(rods[a].pop())
            lines.extend([f"Move from {a} to {c}", str(rods)])
            shift(n - 1, b, a, c)
    shift(n, "A", "B", "C")
    return lines
"""
CARRYING = """\
pegs = [[3, 2, 1], [], []]
def carry(source, target):
    pegs[target].append(pegs[source].pop())
def shift(n, a, b, c):
    if n == 1:
        carry(a, c)
    else:
        shift(n - 1, a, c, b)
        carry(a, c)
        shift(n - 1, b, a, c)
shift(3, 0, 1, 2)
"""
NESTED = """\
def solve(n):
    total = 0
    def shift(n, a, b, c):
        nonlocal total
        if n > 0:
            shift(n - 1, a, c, b)
            total += 1
            print(a, "->", c)
            shift(n - 1, b, a, c)
    shift(n, "A", "B", "C")
solve(3)
"""
FIRST = "shift(n - 1, a, c, b)"
IN_TURN, OUT_OF_TURN = f"{FIRST}\n        {PRINT}", f"{PRINT}\n        {FIRST}"


@pytest.mark.parametrize(
    ("code", "slip", "line", "words"),
    [
        (JOINING, ("return []", "return"), 3, "ends on line 3 without returning"),
        (JOINING, ("    return moves\n", ""), 6, "ends on line 6 without returning"),
        (JOINING, ("((a, c))", "(a, c)"), 5, "exactly one thing"),
        (JOINING, ("append((a, c))", "insert(0, (a, c))"), 5, "out of turn"),
        (SUMMING, ("((start, end))", "((start, start))"), 6, "moved from 1 to 1"),
        (BRANCHING, ("str(n)", "n"), 7, "joins a number to a text"),
        (BRANCHING, ("str(n)", "str(n - 1)"), 7, "the right disk number"),
        (BRANCHING, ("if n ==", "if height =="), 3, "does not look at n"),
        (BRANCHING, (FIRST, f"return {FIRST}"), 6, "returns too soon"),
        (YIELDING, ("yield a, c\n    else", "return a, c\n    else"), 3, "Use yield there"),
        (METHOD, ("self.shift(n - 1, b", "shift(n - 1, b"), 6, "Write self.shift"),
        (COUNTING, ("global total; ", ""), None, 'Put "global total"'),
        (PLAIN + CALL, (IN_TURN, OUT_OF_TURN), 3, "out of turn"),
        (HELPED, ('source, "->", target', 'target, "->", source'), 2, "goes wrong on line 2"),
        (HELPED, ("  show(source, target)", "  show(target, source)"), 6, "Line 6 should move"),
        (TERSE + CALL, ('"->", y', '"->", x'), 2, "goes wrong on line 2"),
        (TERSE + CALL, ('x, "->", y', 'y, "->", x'), None, "the slip may be in there"),
        (FORMATTED, ("{1}", "{0}"), None, "moved from A to A"),
        (FORMATTED, ("format(a, c)", "format(a, a)"), 5, "moved from A to A"),
        (YIELDING + WRAPPER, ("a, c, b)", "a, b, c)"), 5, "should park 1 disk on B"),
        (JOINING + PRINTER, ("b, a, c)", "a, b, c)"), 6, "should bring the parked disk"),
        (ON_LISTS, ("y, z = [], []", "y = z = []"), None, "one and the same list"),
        (IN_A_ROW, ("[[], [], []]", "[[]] * 3"), None, "one and the same list"),
        (ON_LISTS, ("a.pop()", "a[-1]"), 4, "leaves it on its peg"),
        (
            ON_LISTS,
            ("c.append(a.pop())", "d = a[-1]\n        c.append(d)"),
            4,
            "leaves it on its peg",
        ),
        (FORMATTED_BY_HELPER, ("{1}", "{0}"), None, "the slip may be in there"),
        (ON_LISTS, ("a.pop()", "a.pop(0)"), 4, "the bottom of this tower"),
        (ON_LISTS, ("append(", "insert(0, "), 4, "the bottom of this tower"),
        (IN_A_ROW, ("pegs[0].ext", "pegs[1].ext"), None, "The pegs begin as [], [1], []"),
        (PLAIN + CALL, ('"B"', '"C"'), 6, "gives C for two of the pegs"),
        (PLAIN + "shift(3, 1, 2, 3)", ("1, 2,", "2, 2,"), 6, "gives 2 for two of the pegs"),
        (PLAIN + CALL, (FIRST, "shift(n - 1, a, b)"), 3, "as many arguments as it takes"),
        (PLAIN + CALL, (FIRST, f"return {FIRST}"), 3, "lines after it in its block never run"),
        (PLAIN + CALL, (PRINT, 'print("{a} -> {c}")'), 4, "Put an f before"),
        (ASKING, ("int(input())", "input()"), 6, "input() gives text"),
        (ASKING, ("shift(size", "shift(size - 1"), 7, "one disk fewer than it should"),
        (BRANCHING, ("str(n)", "str(height)"), 7, "the right disk number"),
        (
            GUARDED,
            ("n > 1:\n        shift(n - 1, b", "n > 2:\n        shift(n - 1, b"),
            5,
            "skips that call",
        ),
        (
            GUARDED.replace("print(a", 'print("disk", n, a'),
            ("n - 1, a", "n - 2, a"),
            3,
            "disk number",
        ),
        (SETTING_UP, ("rods[a].pop", "rods[b].pop"), 6, "The pegs begin as [1], [], []"),
        (
            CARRYING,
            ("carry(a, c)\n        shift", "carry(c, a)\n        shift"),
            9,
            "takes from an empty peg",
        ),
        (ON_LISTS, ("append(a.pop())", "insert(0, a.pop(0))"), None, "is not on top"),
        (NESTED, ("nonlocal", "global"), 4, "Write nonlocal total"),
        (JOINING, ("moves.append", "moves = moves.append"), 5, "append changes the list itself"),
        (
            JOINING,
            ("moves.append((a, c))", "moves = [(a, c)]"),
            5,
            "line 4 are not in the result",
        ),
        (RECORDING, ("a, c, b, moves)", "a, c, b, moves[:])"), 3, "Pass on the same list"),
        (NUMBERED, ("yield n, a, c\n    else", "return n, a, c\n    else"), 3, "Use yield there"),
        (NUMBERED, ("yield n, a, c\n    else", "pass\n    else"), 2, "The base case must move"),
    ],
)
def test_the_slip_is_named(code, slip, line, words):
    assert try_program(code).status == "right"
    assert code.count(slip[0]) == 1
    result = try_program(code.replace(*slip))
    assert (result.status, result.line) == ("wrong", line), said(result)
    assert words in said(result)


def test_a_count_in_a_pegs_place_is_not_taken_for_text_that_lacks_str():
    code = """\
def shift(n, a, b, c, count):
    if n == 0:
        return count
    count = shift(n - 1, count, c, b, a)
    print(a, "->", c)
    return shift(n - 1, b, a, c, count + 1)
shift(3, "A", "B", "C", 0)
"""
    result = try_program(code)
    assert result.status == "wrong"
    assert result.line in (None, 4)


def test_a_log_of_the_calls_is_not_blamed_in_place_of_moves_that_cannot_be_read():
    code = PLAIN.replace(IN_TURN, f'{OUT_OF_TURN}\n        print("#" * a, "#" * c)')
    result = try_program(code + "shift(3, 1, 2, 3)")
    assert result.status == "unclear"
    assert "may be a log" in said(result)


def test_a_list_of_disks_is_not_replaced_by_their_number():
    code = PLAIN.replace("n > 0", "len(n)").replace("n - 1", "n[:-1]")
    result = try_program(code + 'disks = list(range(1, 4))\nshift(disks, "A", "B", "C")')
    assert result.status != "wrong", said(result)


def test_a_peg_in_the_sizes_place_is_not_replaced_by_the_size():
    code = PLAIN.replace("(n, a, b, c)", "(a, b, c, n)")
    code = code.replace("(n - 1, a, c, b)", "(a, c, b, n - 1)").replace(
        "(n - 1, b, a, c)", "(b, a, c, n - 1)"
    )
    assert try_program(code + 'shift("A", "B", "C", 3)').status == "right"
    assert try_program(code + CALL).status == "wrong"


@pytest.mark.parametrize("tower", ["range(wie_viele, 0, -1)", "range(1, 3 + 1)"])
def test_a_tower_that_is_built_from_a_range_takes_the_size(tower):
    move = "c.append(a.pop())" if "-1" in tower else "c.insert(0, a.pop(0))"
    code = (
        PLAIN.replace(PRINT, move) + f"wie_viele = 3\nx = list({tower})\nshift(len(x), x, [], [])"
    )
    result = try_program(code)
    assert result.status == "right"
    assert result.call == "shift(n, x, [], [])"


def test_wrong_moves_that_are_returned_between_right_piles_do_not_pass():
    result = try_program(SETTING_UP.replace("to {c}", "to {b}"))
    assert result.status == "unclear"
    assert "The piles show a solution" in said(result)


def test_rows_that_share_a_list_are_no_pegs_unless_the_solver_uses_them():
    code = "grid, seen = [[]] * 3, []\n" + PLAIN.replace(PRINT, "seen.append(0)") + CALL
    assert try_program(code).status == "unclear"


@pytest.mark.parametrize(
    ("tower", "status"), [("list(range(1, n + 1))", "right"), ('"abc"[:n]', "unclear")]
)
def test_disks_that_are_unpacked_are_not_replaced_by_their_number(tower, status):
    code = PLAIN.replace("(n, ", "(disks, ").replace("n - 1", "rest")
    code = code.replace("if n > 0:", "if disks:\n        *rest, _ = disks")
    result = try_program(code + "n = 3\n" + CALL.replace("3", tower))
    assert result.status == status, said(result)


def test_moves_that_are_kept_backwards_and_printed_forwards_are_not_wrong():
    code = RECORDING.replace("a, c, b, m", "#").replace("b, a, c, m", "a, c, b, m")
    code = code.replace("#", "b, a, c, m")
    assert try_program(code).status == "wrong"
    code += "\nwhile moves:\n    print(*moves.pop())"
    result = try_program(code)
    assert (result.status, "run_program(n)" in said(result)) == ("unclear", True)
    assert try_program(code, call="run_program(n)").status == "right"


def test_a_log_that_names_the_top_disk_is_no_copy_of_it():
    code = SETTING_UP.replace("rods[c].append(rods[a].pop())", "lines.append(str(rods[a][-1]))")
    assert "leaves it on its peg" not in said(try_program(code))


@pytest.mark.parametrize(
    ("slip", "status"), [(("", ""), "right"), (("rods[a].pop", "rods[b].pop"), "unclear")]
)
def test_disks_that_compare_only_with_disks_do_not_break_the_trial(slip, status):
    code = (
        "class Disk:\n    def __init__(self, size): self.size = size\n"
        "    def __eq__(self, other): return self.size == other.size\n"
    ) + SETTING_UP.replace("list(range(n, 0, -1))", "[Disk(k) for k in range(n, 0, -1)]")
    code = code.replace(", str(rods)", "")
    assert try_program(code.replace(*slip)).status == status


def test_a_wrapper_whose_pegs_have_quotes_in_their_names_is_still_judged():
    code = JOINING.replace("(a, c)", 'a + " -> " + c').replace("b, a, c)", "a, b, c)")
    code += PRINTER.replace("*move", "move").replace('"A"', '"Al\'s"')
    assert try_program(code).status == "wrong"


def test_a_memo_that_swallows_printed_moves_is_blamed_and_not_the_base_case():
    code = """\
known = {}
def shift(n, a, c, b):
    if n == 0:
        return 0
    if (n, a, c) in known:
        return known[n, a, c]
    total = shift(n - 1, a, b, c)
    print(a, "->", c)
    known[n, a, c] = total + 1 + shift(n - 1, b, c, a)
    return known[n, a, c]
shift(3, "A", "C", "B")
"""
    result = try_program(code)
    assert (result.status, result.line) == ("wrong", 5)
    assert "The cache on line 5 skips a call" in said(result)


def test_a_right_function_is_not_blamed_for_a_call_that_names_a_peg_twice():
    code = """\
def plan(n, a, b, c):
    if n == 0:
        return []
    return plan(n - 1, a, c, b) + [(n, a, c)] + plan(n - 1, b, a, c)
print(plan(3, "A", "B", "B"))
"""
    result = try_program(code)
    assert (result.status, result.line) == ("wrong", 5)
    assert "gives B for two of the pegs" in said(result)
    assert "Line 4" not in said(result)
