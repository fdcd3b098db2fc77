"""An error is blamed on a program only if the way that we set it going cannot be the cause."""

import pytest

from hanoi.programs.trial import try_program
from tests.programs.test_beginners import CALL, PLAIN, PRINT
from tests.programs.test_mending import SCRIPT
from tests.programs.test_trial import said

ON_SHARED_PILES = (
    "piles = None\n"
    + PLAIN.replace(PRINT, "piles[c].append(piles[a].pop())")
    + """\
def start():
    global piles
    piles = [[3, 2, 1], [], []]
    shift(3, 0, 1, 2)
"""
)
IN_A_MENU = PLAIN.replace(PRINT, 'print(names[a], "->", names[c])') + (
    'if input("Go?") == "yes":\n    names = "ABC"\n    shift(3, 0, 1, 2)\n'
)
WRAPPED = """\
class Solver:
    def hanoi(self, a, b, c):
        self.shift(len(a), a, b, c)
    def shift(self, n, a, b, c):
        if n > 0:
            self.shift(n - 1, a, c, b)
            c.append(a.pop())
            self.shift(n - 1, b, a, c)
"""
COUNTS_FROM_ONE = """\
def hanoi(n, a, b, c, next_step=1):
    if n == 0:
        return next_step
    return hanoi(n - 1, b, a, c, hanoi(n - 1, a, c, b, next_step) + 1)
n = int(input())
step = hanoi(n, "A", "B", "C")
"""


def test_a_function_that_sets_up_the_call_is_run_though_nothing_calls_it():
    result = try_program(ON_SHARED_PILES)
    assert (result.status, result.call) == ("right", "shift(n, 0, 1, 2)"), said(result)
    result = try_program(ON_SHARED_PILES.replace("b, a, c)", "a, b, c)"))
    assert (result.status, result.line) == ("wrong", 6), said(result)


@pytest.mark.parametrize("before", ["", "names = None\n"])
def test_a_variable_that_is_set_in_a_branch_not_taken_is_no_slip(before):
    result = try_program(before + IN_A_MENU.replace(' == "yes"', '.endswith("es")'))
    assert result.status == "unclear", said(result)
    for test in (' == "yes"', '.startswith("y")'):  # a plain choice is made for it
        assert try_program(before + IN_A_MENU.replace(' == "yes"', test)).status == "right"


def test_a_name_that_is_set_nowhere_is_a_slip():
    result = try_program(IN_A_MENU.replace("names[a]", "nmaes[a]"))
    assert (result.status, result.failed_disks) == ("wrong", 1), said(result)


def test_a_right_helper_does_not_excuse_a_wrapper_that_cannot_call_it():
    assert try_program(WRAPPED).status == "right"
    result = try_program(WRAPPED.replace("shift(len", "shift(self, len"))
    assert result.status == "wrong"
    assert "Line 3 stops with an error" in said(result)


def test_arguments_that_are_unpacked_may_be_too_few_because_of_ours():
    result = try_program(PLAIN + "def hanoi(n, a, b, pegs):\n    shift(n, *pegs)\n")
    assert result.status != "wrong", said(result)


def test_a_unit_test_is_no_solver():
    tests = "class Tests:\n    def test_three(self):\n        " + CALL
    result = try_program(PLAIN + tests)
    assert result.status == "right"
    assert result.call.startswith("shift(n,")


def test_a_count_that_the_program_adjusts_before_printing_is_not_wrong():
    code = COUNTS_FROM_ONE + "print(step - 1)"
    assert try_program(code).status == "right"
    chosen = try_program(code, function="hanoi")
    assert chosen.status == "unclear"
    assert "run_program(n)" in said(chosen)


@pytest.mark.parametrize(
    "ending", ["print(step)", 'print(step, "moves")\nprint(2**n - 1, "moves")']
)
def test_a_wrong_count_that_is_printed_never_passes(ending):
    assert try_program(COUNTS_FROM_ONE + ending).status != "right"


def test_a_call_for_too_few_disks_is_marked_though_a_warning_cuts_the_output_into_runs():
    code = """\
def hanoi(n, a, b, c):
    if n < 1:
        print("That is too few")
    elif n == 1:
        print(a, "->", c)
    else:
        hanoi(n - 1, a, c, b)
        print(a, "->", c)
        hanoi(n - 2, b, a, c)
hanoi(int(input()), "X", "Y", "Z")
"""
    result = try_program(code)
    assert (result.status, result.failed_disks, result.line) == ("wrong", 2, 9), said(result)


def test_a_tower_that_lacks_a_disk_marks_no_move():
    code = "def solve(n):\n    log, a = ['start'], list(range(n - 1, 0, -1))\n"
    code += "    shift(n, a, [], [])\n" + PLAIN.replace(PRINT, "c.append(a.pop())") + "solve(3)"
    result = try_program(code)
    assert (result.status, result.line) == ("wrong", 2), said(result)


FROM_THE_FRONT = "pegs = [[1, 2, 3], [], []]\n" + PLAIN.replace(
    PRINT, "pegs[c].insert(0, pegs[a].pop(0))"
)
PUSHED = "pegs = [[], [], []]\nfor disk in (3, 2, 1):\n    pegs[0].append(disk)\n" + PLAIN.replace(
    PRINT, "pegs[c].append(pegs[a].pop())"
)
JOBS = """\
jobs = [["solve", 3, "A", "C", "B"]]
while jobs:
    kind, k, a, c, b = jobs.pop()
    if kind == "move":
        print(a, "->", c)
    elif k:
        jobs += [["solve", k - 1, b, c, a], ["move", k, a, c, b], ["solve", k - 1, a, b, c]]
"""
IN_A_LOOP = PLAIN + (
    'def resolver(altura):\n    shift(altura, "A", "B", "C")\n'
    "for i in range(1, int(input())):\n    resolver(i)\n"
)
IN_FRENCH = """\
class Jeu:
    def __init__(self, n):
        self.n = n
    def jouer(self):
        noms, total = "ABC" if self.n % 2 else "ACB", 2**self.n - 1
        return [(noms[(k & k - 1) % 3], noms[((k | k - 1) + 1) % 3]) for k in range(1, total + 1)]
"""
PLANNED_FIRST = """\
n, plan = 3, []
for _ in range(n):
    there = [(-a % 3, -b % 3) for a, b in plan]
    plan = there + [(0, 2)] + [((1 - a) % 3, (1 - b) % 3) for a, b in plan]
pegs = {"x": list(range(n, 0, -1)), "y": [], "z": []}
for a, b in plan:
    pegs["xyz"[b]].append(pegs["xyz"[a]].pop())
"""


@pytest.mark.parametrize(
    "code",
    [
        FROM_THE_FRONT + "shift(3, 0, 1, 2)",
        PUSHED + "shift(3, 0, 1, 2)",
        JOBS,
        JOBS.replace(
            '[["solve", 3, "A", "C", "B"]]', '[]\njobs.append(("solve", 3, "A", "C", "B"))'
        ),
        "from collections import deque\npegs = [deque([1, 2, 3]), deque(), deque()]\n"
        + PLAIN.replace(PRINT, "pegs[c].appendleft(pegs[a].popleft())")
        + "shift(3, 0, 1, 2)",
        SCRIPT.replace("n = ", "antal = ").replace("n %", "antal %").replace("*n", "*antal"),
        PLANNED_FIRST,
        IN_A_LOOP,
        IN_FRENCH,
        PLAIN.replace(PRINT, 'print(f"円盤{n}を{a}から{c}へ移動")')
        + 'shift(3, "左", "中央", "右")',
    ],
)
def test_the_size_reaches_every_part_of_the_setting_up(code):
    result = try_program(code)
    assert (result.status, result.passed) == ("right", (*range(1, 9),)), said(result)


def test_pegs_that_are_swapped_as_they_are_returned_are_not_called_wrong():
    code = (
        "def solve(n, a, b, c):\n"
        "    pegs = a, b, c\n"
        "    for k in range(1, 2**n):\n"
        "        pegs[((k | k - 1) + 1) % 3].append(pegs[(k & k - 1) % 3].pop())\n"
        "    return (a, b, c) if n % 2 else (a, c, b)\n"
        "n = 3\nprint(solve(n, list(range(n, 0, -1)), [], []))"
    )
    result = try_program(code)
    assert (result.status, "order that hides this" in said(result)) == ("unclear", True)
    assert try_program(code.replace("(a, c, b)", "(a, b, c)")).status == "wrong"


BY_PARITY = """def step(piles, one, other):
    if not piles[one] or (piles[other] and piles[other][-1] < piles[one][-1]):
        one, other = other, one
    piles[other].append(piles[one].pop())
def hanoi(n, a, c, b):
    if n % 2 == 0:
        b, c = c, b
    piles = {a: list(range(n, 0, -1)), c: [], b: []}
    for k in range(2**n - 1):
        step(piles, *[(a, c), (a, b), (b, c)][k % 3])
hanoi(3, "A", "C", "B")
"""


def test_piles_keep_their_names_when_their_order_depends_on_the_size():
    assert try_program(BY_PARITY).status == "right"
    unswapped = try_program(BY_PARITY.replace("b, c = c, b", "pass"))
    assert (unswapped.status, unswapped.failed_disks) == ("wrong", 2)
