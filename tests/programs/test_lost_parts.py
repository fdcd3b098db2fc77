"""Right moves in a program that loses a part of its answer, or never gets to give it."""

import pytest

from hanoi.programs.trial import try_program
from tests.programs.test_trial import said

SOLVER = """\
def shift(n, a, b, c):
    if n == 0:
        return
    shift(n - 1, a, c, b)
    print("Move disk", n, "from", a, "to", c)
    shift(n - 1, b, a, c)
"""
CALL = 'shift(3, "A", "B", "C")\n'
HISTORY = """\
def play(n):
    rods = [list(range(n, 0, -1)), [], []]
    story = f"{rods[0]} {rods[1]} {rods[2]}\\n"
    def shift(k, a, b, c):
        nonlocal story
        if k > 0:
            shift(k - 1, a, c, b)
            c.append(a.pop())
            story += f"{rods[0]} {rods[1]} {rods[2]}\\n"
            shift(k - 1, b, a, c)
    shift(n, *rods)
    return story
print(play(3))
"""
HANDED_ON = """\
def shift(k, a, b, c, rods, story):
    if k == 0:
        return story
    story = shift(k - 1, a, c, b, rods, story)
    c.append(a.pop())
    story += f"{rods[0]} {rods[1]} {rods[2]}\\n"
    story = shift(k - 1, b, a, c, rods, story)
    return story
def play(n):
    rods = [list(range(n, 0, -1)), [], []]
    return shift(n, rods[0], rods[1], rods[2], rods, "")
print(play(3))
"""
LISTED = """\
def play(n):
    rods = [list(range(n, 0, -1)), [], []]
    lines = []
    def shift(k, a, b, c):
        if k > 0:
            shift(k - 1, a, c, b)
            c.append(a.pop())
            lines.append(f"{rods[0]} {rods[1]} {rods[2]}")
            shift(k - 1, b, a, c)
    shift(n, *rods)
    return "\\n".join(lines)
print(play(3))
"""
PILES = """\
rods = [[3, 2, 1], [], []]
def shift(n, a, b, c):
    if n > 0:
        shift(n - 1, a, c, b)
        print("From", a, "to", c)
        rods[c].append(rods[a].pop())
        print(rods)
        shift(n - 1, b, a, c)
shift(3, 0, 1, 2)
"""
STACKS = """\
class Stack:
    def __init__(self):
        self.disks = []
    def put(self, disk):
        self.disks.append(disk)
    def take(self):
        return self.disks.pop()
def shift(n, a, b, c):
    if n > 0:
        shift(n - 1, a, c, b)
        c.put(a.take())
        shift(n - 1, b, a, c)
left, middle, right = Stack(), Stack(), Stack()
height = 3
for disk in range(height, 0, -1):
    left.put(disk)
shift(height, left, middle, right)
"""
DRAWN = """\
rods = [[3, 2, 1], [], []]
def draw():
    for level in (2, 1, 0):
        print("".join(("#" * (2 * x[level] - 1) if x[level:] else "|").center(7) for x in rods))
    print()
def shift(n, a, b, c):
    if n > 0:
        shift(n - 1, a, c, b)
        rods[c].append(rods[a].pop())
        draw()
        shift(n - 1, b, a, c)
draw()
shift(3, 0, 1, 2)
"""
CAREFUL = """\
rods = {"A": [3, 2, 1], "B": [], "C": []}
def step(a, c):
    if rods[a]:
        rods[c].append(rods[a].pop())
def shift(n, source, spare, target):
    if n == 1:
        step(source, target)
    else:
        shift(n - 1, source, target, spare)
        step(source, target)
        shift(n - 1, spare, source, target)
shift(3, "A", "B", "C")
"""
LOOP = """\
def hanoi_loop(n):
    rods = {"A": list(range(n, 0, -1)), "B": [], "C": []}
    jobs = [(n, "A", "B", "C")]
    while jobs:
        k, a, b, c = jobs.pop()
        if k == 1:
            rods[c].append(rods[a].pop())
            print(a, "->", c)
        else:
            jobs += [(k - 1, b, a, c), (1, a, b, c), (k - 1, a, c, b)]
hanoi_loop(3)
"""
STAGES = """\
def shift(rods, n, a, c):
    if n > 0:
        shift(rods, n - 1, a, 3 - a - c)
        rods[c].append(rods[a].pop())
        shift(rods, n - 1, 3 - a - c, c)
def play(n):
    rods = [list(range(n, 0, -1)), [], []]
    seen = [str(rods)]
    for k, a, c in (n - 1, 0, 1), (1, 0, 2), (n - 1, 1, 2):
        shift(rods, k, a, c)
        seen.append(str(rods))
    return seen
print(play(3))
"""
PEEKING = """\
class Rod:
    def __init__(self, name, disks):
        self.name, self.disks = name, list(disks)
    def top(self):
        return self.disks[-1]
    def drop(self):
        self.disks.pop()
def shift(n, a, b, c):
    if n > 0:
        shift(n - 1, a, c, b)
        c.disks.append(a.top())
        a.drop()
        print(f"Move disk {c.top()} from {a.name} to {c.name}")
        shift(n - 1, b, a, c)
height = 3
A, B, C = Rod("A", range(height, 0, -1)), Rod("B", []), Rod("C", [])
shift(height, A, B, C)
"""
TWO_BRANCHES = """\
n = 3
rods = {"A": list(range(n, 0, -1)), "B": [], "C": []}
pairs = ["AC", "AB", "BC"] if n % 2 else ["AB", "AC", "BC"]
for step in range(2**n - 1):
    a, b = pairs[step % 3]
    if rods[a] and (not rods[b] or rods[a][-1] < rods[b][-1]):
        rods[b].append(rods[a].pop())
        print(a, "->", b)
    else:
        rods[a].append(rods[b].pop())
        print(b, "->", a)
"""
OUT_OF_TURN = """\
def shift(n, a, b, c):
    text = ""
    if n == 1:
        text += f"{a} {c}\\n"
    else:
        text += shift(n - 1, a, c, b)
        text += shift(n - 1, b, a, c)
        text += f"{a} {c}\\n"
    return text
print(shift(3, 1, 2, 3))
"""


@pytest.mark.parametrize(
    "code", [HISTORY, HANDED_ON, LISTED, PILES, STACKS, CAREFUL, SOLVER + CALL + LOOP]
)
def test_each_program_is_right_until_it_is_changed(code):
    assert try_program(code).status == "right"


@pytest.mark.parametrize(
    ("code", "line"),
    [
        (HISTORY.replace("story +=", "story = story * (k == 1) +"), 9),
        (HANDED_ON.replace("story = shift(k - 1, b", "shift(k - 1, b"), 7),
        (HANDED_ON.replace("story = shift(k - 1, a", "shift(k - 1, a"), 4),
    ],
)
def test_a_result_that_lacks_positions_is_no_pass(code, line):
    result = try_program(code)
    assert result.status == "unclear"
    assert "what it returns shows only some of them" in said(result)
    assert result.line == line


def test_a_result_with_just_the_last_position_may_be_meant():
    assert try_program(HISTORY.replace("story +=", "story =")).status == "right"


def test_the_stages_of_the_plan_may_be_meant():
    assert try_program(STAGES).status == "right"


def test_a_log_of_the_calls_is_not_held_against_silent_moves():
    logged = PILES.replace('        print("From", a, "to", c)\n', "").replace("print(rods)", "pass")
    logged = logged.replace(
        "if n > 0:", 'if n > 0:\n        print(f"вызов shift({n}, {a} -> {c})")'
    )
    assert try_program(logged).status == "right"


def test_a_second_question_before_the_moves_is_no_second_tower():
    driver = (
        'n = int(input("枚数: "))\nmatch input("言語 (ja/en): "):\n    case "en":\n        pass\n'
    )
    assert try_program(SOLVER + driver + 'shift(n, "A", "B", "C")').status == "right"


def test_a_line_that_prints_the_top_disk_is_not_blamed_for_the_pile():
    assert try_program(PEEKING).status == "right"
    result = try_program(PEEKING.replace("a.drop()", "a.drop"))
    assert (result.line, "Look at these lines: 3, 12" in said(result)) == (None, True)


def test_a_result_that_is_never_returned_is_no_pass():
    result = try_program(LISTED.replace('return "', '"'))
    assert (result.status, "It prints “None”" in said(result)) == ("unclear", True)


def test_piles_that_never_change_are_no_pass():
    result = try_program(PILES.replace("        rods[c].append(rods[a].pop())\n", ""))
    assert (result.status, "the same piles at every step" in said(result)) == ("unclear", True)


def test_a_pop_that_returns_nothing_is_marked():
    result = try_program(STACKS.replace("return self.disks", "self.disks"))
    assert (result.status, result.failed_disks, result.line) == ("wrong", 1, 7)
    assert "does not return it" in said(result)


def test_pictures_need_only_fit_the_programs_own_tower():
    result = try_program(DRAWN)
    assert (result.status, "right only up to 3 disks" in said(result)) == ("right", True)


def test_pictures_must_fit_any_tower_that_is_typed():
    typed = "n = int(input())\n" + DRAWN.replace("[3, 2, 1]", "list(range(n, 0, -1))")
    result = try_program(typed.replace("shift(3,", "shift(n,"))
    assert (result.status, "go wrong for 4 disks" in said(result)) == ("unclear", True)


def test_a_base_case_is_not_blamed_for_a_peg_that_another_line_has_emptied():
    result = try_program(CAREFUL.replace("source, target, spare)", "source, spare, target)"))
    assert (result.status, result.line, "base case" in said(result)) == ("wrong", 9, False)


def test_a_second_solver_that_misprints_its_right_moves_is_no_pass():
    result = try_program(SOLVER + CALL + LOOP.replace('print(a, "->", c)', 'print(a, "->", b)'))
    assert (result.status, "The trouble is with hanoi_loop" in said(result)) == ("unclear", True)


@pytest.mark.parametrize("slip", ["a", "b", "None"])
def test_a_peg_in_place_of_the_disks_number_is_no_pass(slip):
    result = try_program(SOLVER.replace('disk", n,', f'disk", {slip},') + CALL)
    assert result.status == "unclear"


@pytest.mark.parametrize("words", ['"Move disk", a, "to", c', '"Disk", "ABCDEFGH"[n - 1], a, c'])
def test_a_letter_after_the_word_disk_may_be_its_source_or_its_name(words):
    code = SOLVER.replace('"Move disk", n, "from", a, "to", c', words) + CALL
    assert "trial.misnames_disk" not in try_program(code).codes


@pytest.mark.parametrize(
    ("driver", "error"),
    [
        ('shift(height, "A", "B", "C")\nheight = 3\n', "NameError"),
        ('shift(height, "A", "B", "C")\nheight = int(input())\n', "NameError"),
        (CALL + "print(ending)\nending = 'Done'\n", "NameError"),
        ('def main():\n    shift(int(input()), "A", "B", "C")\n    rounds += 1\nmain()', "Unbound"),
    ],
)
def test_a_variable_that_is_used_before_it_is_set_is_no_pass(driver, error):
    result = try_program(SOLVER + driver)
    assert (result.status, error in said(result)) == ("unclear", True)


def test_a_variable_that_another_answer_would_set_is_not_held_against_it():
    driver = 'if int(input("Menu: ")) == 1:\n    height = 3\nshift(height, "A", "B", "C")\n'
    assert "trial.fails_sooner" not in try_program(SOLVER + driver).codes


def test_a_failed_check_may_be_a_cross():
    checked = SOLVER + CALL + 'print("Resultado:", "✅" if 2**3 == 7 else "❌")\n'
    assert try_program(checked).status == "unclear"
    assert try_program(checked.replace("2**3", "2**3 - 1")).status == "right"


def test_a_loop_that_prints_in_only_one_branch_is_no_pass():
    assert try_program(TWO_BRANCHES).status == "right"
    result = try_program(TWO_BRANCHES.replace('        print(b, "->", a)\n', ""))
    assert (result.status, "makes 15 moves on its lists" in said(result)) == ("unclear", True)


def test_a_program_that_forgets_to_call_its_solver_is_told_so():
    assert "never calls shift" in said(try_program(SOLVER + 'print("Total moves: 0")'))
    assert "never calls shift" in said(try_program(SOLVER + 'n = int(input("Disks: "))'))
    assert "never calls" not in said(try_program(SOLVER))


def test_a_move_out_of_turn_in_a_returned_text_is_explained():
    assert try_program(OUT_OF_TURN).status == "wrong"


def test_a_typed_call_says_what_it_leaves_out():
    other = try_program(SOLVER + CALL, call='shift(n, "X", "Y", "Z")')
    assert (other.status, "not the program's own call" in said(other)) == ("right", True)
    assert "own call" not in said(try_program(SOLVER + CALL, call='shift(n, "A", "B", "C")'))
    assert "own call" not in said(try_program(SOLVER, call='shift(n, "X", "Y", "Z")'))
    assert "Write n in place of" in said(try_program(SOLVER, call=CALL))


def test_a_call_of_ours_says_that_the_programs_own_was_not_tested():
    summing = SOLVER.replace("a, b, c)", "a, c)").replace("a, c, b)", "a, 6 - a - c)")
    summing = summing.replace("b, a, c)", "6 - a - c, c)").replace(
        '"Move disk", n, "from", a, "to", c', "a, c"
    )
    assert "own call" not in said(try_program(summing + "shift(3, 1, 3)"))
    result = try_program(summing + "shift(3, 0, 3)")
    assert "not the program's own call" in said(result)


def test_a_solver_for_three_pegs_is_told_so_on_four():
    assert "only three of the 4 pegs" in said(try_program(SOLVER + CALL, pegs=4))
