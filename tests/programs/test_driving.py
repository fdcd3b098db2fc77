"""A right function earns no pass for a program that cannot use it as it is written."""

import pytest

from hanoi.programs.trial import try_program
from tests.programs.test_beginners import CALL, PLAIN, PRINT
from tests.programs.test_trial import said

ASKING = PLAIN + "N = int(input())\n" + CALL.replace("3", "N")
ON_LISTS = PLAIN.replace(PRINT, "c.append(a.pop())") + (
    "left, middle, right = [4, 3, 2, 1], [], []\nshift(len(left), left, middle, right)\n"
)
RECORDING = "moves = []\n" + PLAIN.replace(PRINT, "moves.append((a, c))")
PRINTING = RECORDING + CALL + 'for a, c in moves:\n    print(a, "->", c)\n'
SOLVING = RECORDING + (
    'def solve(n):\n    shift(n, "A", "B", "C")\n    for a, c in moves:\n        print(a, c)\n'
    "solve(3)\n"
)
LOGGING = "pegs = {'A': [3, 2, 1], 'B': [], 'C': []}\n" + SOLVING.replace(
    "moves.append((a, c))", "moves.append((a, c)); pegs[c].append(pegs[a].pop())"
)
YIELDING = PLAIN.replace(PRINT, "yield a, c").replace("  shift", "  yield from shift") + (
    'for n in (2, 3):\n    for a, c in shift(n, "A", "B", "C"):\n        print(a, "->", c)\n'
)
ECHOING = PLAIN + 'zahl = int(input())\nprint("Hoehe", zahl)\n' + CALL.replace("3", "zahl")
MAIN = f"{PLAIN}def main():\n    {CALL}main()"
MENU = f'{PLAIN}choice = ""\nchoice = input()\nif choice == "3":\n    {CALL}'
EACH_SIZE = f'{PLAIN}for k in (1, 2, 3):\n    print(k, "disks")\n    {CALL.replace("3", "k")}'
KEEPING = YIELDING.partition("for n")[0] + (
    'moves = list(shift(3, "A", "B", "C"))\nprint(len(list(moves)))\nfor m in moves:\n    print(m)'
)
GAME = """\
class Game:
    def __init__(self, n):
        self.n, self.a, self.b, self.c = n, list(range(n, 0, -1)), [], []
    def play(self):
        self.shift(self.n, self.a, self.b, self.c)
    def shift(self, n, a, b, c):
        if n:
            self.shift(n - 1, a, c, b)
            c.append(a.pop())
            self.shift(n - 1, b, a, c)
Game(int(input())).play()
"""


def assert_withholds_the_pass(code, with_slip, words):
    right = try_program(code)
    assert (right.status, len(right.messages)) == ("right", 1), said(right)
    result = try_program(with_slip)
    assert (result.status, result.passed) == ("unclear", ()), said(result)
    assert words in said(result)


@pytest.mark.parametrize(
    ("code", "slip", "words"),
    [
        (ASKING, ("shift(N", "shift(n"), "Line 7 stops with an error: NameError"),
        (ASKING, ("shift(N", "shift(3"), "read into N never reaches it"),
        ("import sys\n" + ASKING, ("int(input())", "sys.stdin.readline()"), "TypeError"),
        (ON_LISTS, ("len(left)", "len(right)"), "line 7 asks it to move 0 disks"),
        (PRINTING, ("in moves", "in moves[1:]"), "not those that the whole program prints"),
        (SOLVING, ("in moves", "in moves[1:]"), "Make them agree"),
        (LOGGING, ("in moves", "in moves[1:]"), "not those that the whole program prints"),
        (LOGGING, ("in moves", "in moves[:-1]"), "not solved after 6 moves"),
        (YIELDING, ("for a, c in", "for c, a in"), "not those that the whole program prints"),
        (SOLVING, ("    for a, c in moves:\n        print(a, c)", "    return []"), "an empty one"),
        (ECHOING, ("shift(zahl", "shift(3"), "read into zahl never reaches it"),
        (MAIN, ("\nmain()", "\nmain"), "line 8 names main without calling it"),
        (MENU, ('"3"', "3"), "line 8 compares the text from input() with a number"),
        (EACH_SIZE, ("shift(k", "shift(4"), "The loop's k never reaches it"),
        (KEEPING, ('list(shift(3, "A", "B", "C"))', CALL), "finds moves empty"),
        (GAME, ("list(range(n, 0, -1))", "[3, 2, 1]"), "runs out when it is asked for 4 disks"),
    ],
)
def test_a_slip_outside_the_function_withholds_the_pass(code, slip, words):
    assert_withholds_the_pass(code, code.replace(*slip), words)


def test_an_error_after_the_moves_withholds_the_pass_and_the_sizes_still_count():
    result = try_program(ASKING + 'print("Moves: " + 2**N)')
    assert (result.status, len(result.passed)) == ("unclear", 8)
    assert "does not get to its end. Line 8" in said(result)


@pytest.mark.parametrize(
    "ending",
    [
        "a, b = input().split()\n" + CALL,  # we type one word
        'if input("Go?") == "yes":\n    name = "A"\nprint(name)\n' + CALL,
        'input("Name?")\nprint(input("Age?") + 1)\n' + CALL,
        'name = raw_input("Name?")\n' + CALL,
        CALL + "N = int(input())\n" + CALL.replace("3", "N"),
        CALL.replace("3", "0") + CALL,
        CALL.replace("3", "30"),
        CALL + 'print("Done: A to C")',
    ],
)
def test_what_may_be_due_to_us_or_is_meant_does_not(ending):
    result = try_program(PLAIN + ending)
    assert (result.status, len(result.messages)) == ("right", 1), said(result)


def test_a_call_that_the_student_chose_is_tested_alone():
    code = ASKING.replace("shift(N", "shift(3")
    assert try_program(code, call="shift(n, 1, 2, 3)").status == "right"


def test_a_returned_text_that_could_not_be_read_is_said_to_be_untested():
    code = ON_LISTS + "def solve(n):\n    shift(n, list(range(n, 0, -1)), [], [])\n"
    result = try_program(code + '    return ["one more"] * 2**n\n', function="solve")
    assert result.status == "right"
    assert "what it returns" in said(result)


def test_a_program_that_turns_down_one_disk_is_told_so():
    code = ASKING.replace("shift(N", "if N >= 1: shift(N")
    assert len(try_program(code).messages) == 1
    result = try_program(code.replace("N >= 1", "N > 1"))
    assert (result.status, "turns down 1 disk" in said(result)) == ("right", True)


def test_a_counter_that_is_raised_as_in_c_withholds_the_pass():
    result = try_program("k = 0\n" + PLAIN.replace(PRINT, f"++k; {PRINT}") + CALL + "print(k)")
    assert (result.status, "Write k += 1" in said(result)) == ("unclear", True)


SERIES = """def hanoi(n, a, c, b):
    if n == 0:
        return []
    return hanoi(n - 1, a, b, c) + [(a, c)] + hanoi(n - 1, b, c, a)
def hanoi_table(n):
    for k in range(1, n + 1):
        print(k, "disks")
        for s, t in hanoi(k, "A", "C", "B"):
            print(s, "->", t)
hanoi_table(3)
"""


def test_the_recursion_in_a_wrapper_for_each_size_is_tried_alone():
    result = try_program(SERIES)
    assert (result.status, result.call) == ("right", 'hanoi(n, "A", "C", "B")')
    result = try_program(SERIES.replace("b, c, a)", "b, a, c)"))
    assert (result.status, result.failed_disks, result.line) == ("wrong", 2, 4)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"B"):', '"B")[:3]:'),
        ('"B"):', '"B")[:6]:'),
        ("hanoi(k,", "hanoi(n,"),
        ('"C", "B")', '*("CB" if k > 1 else "BC"))'),
    ],
)
def test_a_wrapper_that_spoils_its_series_does_not_pass(old, new):
    assert try_program(SERIES.replace(old, new)).status == "unclear"


def test_a_size_that_the_function_reads_as_a_global_is_not_ignored():
    code = """\
made = []
def hanoi(n):
    if len(made) < 2**N - 1:
        m, names = len(made) + 1, "ABC" if N % 2 else "ACB"
        made.append((names[(m & m - 1) % 3], names[((m | m - 1) + 1) % 3]))
        hanoi(n)
N = int(input())
hanoi(0)
print(made)
"""
    assert try_program(code).status == "right"


def test_the_letter_n_in_place_of_the_disks_number():
    code = """\
def shift(n, a, b, c):
    if n == 1:
        return print("disk 1 from", a, "to", c)
    shift(n - 1, a, c, b)
    print("disk n from", a, "to", c)
    shift(n - 1, b, a, c)
shift(3, "A", "B", "C")
"""
    result = try_program(code)
    assert (result.status, result.line) == ("unclear", 5)
    assert "Line 5 prints the letter n" in said(result)
    assert try_program(code.replace('"disk n from"', '"disk", n, "from"')).status == "right"


def test_towers_that_are_numbered_in_turn_give_no_count():
    loop = 'for k, pegs in enumerate(["ABC", "ACB", "BAC", "BCA", "CAB", "CBA"], 1):\n'
    loop += '    print("Order", k)\n    shift(3, *pegs)\n'
    assert try_program(PLAIN + loop).status == "right"


def test_a_stack_of_jobs_under_the_puzzles_chinese_name():
    code = """\
def hanota(a, b, c):
    jobs = [(len(a), a, b, c)]
    while jobs:
        n, a, b, c = jobs.pop()
        if n == 1:
            c.append(a.pop())
        else:
            jobs += [(n - 1, b, a, c), (1, a, b, c), (n - 1, a, c, b)]
"""
    assert try_program(code).status == "right"


WITH_A_BASE = """\
made = 0
def shift(n, a, b, c):
    global made
    if n == 1:
        print(a, "->", c)
        return
    shift(n - 1, a, c, b)
    print(a, "->", c)
    made += 1
    shift(n - 1, b, a, c)
shift(3, "A", "B", "C")
print("Total moves:", made)
"""


def test_a_base_case_that_does_not_count_its_move():
    assert said(try_program(WITH_A_BASE)).endswith(
        "on line 4 makes a move too, and does not count it."
    )


def test_counters_that_the_inner_calls_keep_to_themselves():
    code = """\
def shift(n, a, b, c, made):
    if n > 0:
        shift(n - 1, a, c, b, made)
        print(a, "->", c)
        made += 1
        shift(n - 1, b, a, c, made)
    return made
print("Total moves:", shift(3, "A", "B", "C", 0))
"""
    assert said(try_program(code)).endswith("Keep their results, on these lines: 3, 6.")


def test_an_idle_base_case_beside_a_total_has_not_turned_one_disk_down():
    code = SOLVING.replace("solve(3)", "    print('Moves:', len(moves))\nsolve(3)")
    assert try_program(code).status == "right"
    result = try_program(code.replace("n > 0", "n > 1").replace("n == 0", "n <= 1"))
    assert (result.status, result.failed_disks) == ("wrong", 1)


OBJECTS = """\
class Disk:
    def __init__(self, size, colour=None):
        self.size = size
    def __str__(self):
        return str(self.size)
def take(pile):
    return pile.pop()
def shift(n, a, b, c):
    if n > 0:
        shift(n - 1, a, c, b)
        disk = take(pegs[a])
        pegs[c].append(disk)
        print("Scheibe", disk, "von", a, "nach", c)
        shift(n - 1, b, a, c)
n = 3
pegs = {"A": [Disk(size) for size in range(n, 0, -1)], "B": [], "C": []}
shift(n, "A", "B", "C")
"""


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (("range(n, 0, -1)", "range(1, n + 1)"), "the tower is upside down"),
        (("return pile", "pile"), "It prints “Scheibe None”"),
    ],
)
def test_false_disks_in_the_printed_moves_withhold_the_pass(slip, words):
    assert try_program(OBJECTS).status == "right"
    result = try_program(OBJECTS.replace(*slip))
    assert result.status == "unclear"
    assert words in said(result)


def test_a_call_for_fewer_disks_than_the_tower_has_withholds_the_pass():
    code = OBJECTS.replace("n = 3", "").replace("[Disk(size) for size in range(n, 0, -1)]", "TOWER")
    code = "TOWER = [4, 3, 2, 1]\n" + code.replace('shift(n, "A"', 'shift(len(pegs["A"]), "A"')
    words = "asks it for 3 disks, and the tower is [4, 3, 2, 1]"
    assert_withholds_the_pass(code, code.replace('len(pegs["A"])', "len(pegs)"), words)
