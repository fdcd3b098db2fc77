"""A solver in a homework file: behind a menu, inside a task's function, or beside other tasks."""

from textwrap import dedent, indent

import pytest

from hanoi.programs.trial import try_program
from tests.programs.test_trial import said

SOLVER = """\
def towers(n, a, b, c):
    if n > 0:
        towers(n - 1, a, c, b)
        print("Move disk", n, "from", a, "to", c)
        towers(n - 1, b, a, c)
"""
CALL = 'towers(3, "A", "B", "C")\n'
FIBONACCI = "def fib(k):\n    return k if k < 2 else fib(k - 1) + fib(k - 2)\nprint(fib(6))\n"


def inside(code, depth=1):
    return indent(code, "    " * depth)


SETTINGS = {
    "defined in a menu's branch": (
        'task = input("Task? ")\nif task == "1":\n    print("hello")\nelif task == "2":\n'
        + inside(SOLVER + CALL)
    ),
    "called in a menu's loop": SOLVER
    + """\
while True:
    choice = int(input("11. Solve 12. Leave: "))
    if choice == 12:
        break
    elif choice == 11:
        left, middle, right = "A", "B", "C"
        towers(3, left, middle, right)
""",
    "in a task's own function": "def task():\n"
    + inside(f"{SOLVER}def main():\n{inside(CALL)}main()\n")
    + "task()\n",
    "never called, beside another recursion": FIBONACCI + SOLVER,
}


@pytest.mark.parametrize("name", SETTINGS)
def test_a_right_solver_passes(name):
    result = try_program(SETTINGS[name])
    assert (result.status, result.call.partition("(")[0]) == ("right", "towers")


@pytest.mark.parametrize("name", SETTINGS)
def test_a_wrong_solver_never_passes_and_no_other_line_is_marked(name):
    code = SETTINGS[name].replace("n - 1, b, a, c", "n - 1, a, b, c")
    result, line = try_program(code), code[: code.index("n - 1, a, b, c")].count("\n") + 1
    assert (result.status, result.line) == ("wrong", line)


def test_the_solver_is_blamed_and_not_the_other_recursion():
    result = try_program(FIBONACCI + SOLVER.replace("n - 1, a, c, b", "n, a, c, b"))
    assert (result.status, result.line) == ("wrong", 6)


def test_a_misspelt_guard_round_the_solver_still_withholds_the_pass():
    result = try_program('if __name__ == "main":\n' + inside(SOLVER + CALL))
    assert (result.status, result.line) == ("unclear", 1)


def test_a_menu_that_compares_text_with_a_number_still_withholds_the_pass():
    result = try_program(f'{SOLVER}choice = input("Task? ")\nif choice == 1:\n{inside(CALL)}')
    assert (result.status, result.line) == ("unclear", 7)


@pytest.mark.parametrize(
    ("number", "status"), [("2 ** (n - 1)", "unclear"), ("n + 1", "wrong"), ("1", "wrong")]
)
def test_disk_numbers_that_may_be_widths_are_not_called_wrong(number, status):
    assert try_program(SOLVER.replace('disk", n', f'disk", {number}') + CALL).status == status


@pytest.mark.parametrize(("mark", "status"), [(":", "unclear"), ("", "wrong")])
def test_a_counter_that_labels_its_line_may_number_the_moves(mark, status):
    code = SOLVER.replace('"Move disk", n', f'f"Movimiento de disco {{next(steps)}}{mark}"')
    assert try_program(f"steps = iter(range(1, 999))\n{code}{CALL}").status == status


STACK = """\
def again(n, a, b, c):
    jobs = [(n, a, b, c)]
    while jobs:
        n, a, b, c = jobs.pop()
        if n == 1:
            print(a, "->", c)
        else:
            jobs += [(n - 1, b, a, c), (1, a, b, c), (n - 1, a, c, b)]
"""
INLINE = 'print("Once more")\nn, a, b, c = 3, "A", "B", "C"\n' + dedent(STACK.partition("\n")[2])
SECOND_SOLVERS = {
    "of any name": SOLVER + STACK + CALL + CALL.replace("towers", "again"),
    "in no function": SOLVER + CALL + INLINE,
    "chosen from a dict": SOLVER
    + STACK.replace("again", "iterative")
    + '{"r": towers, "i": iterative}[input("Which? ")](3, "A", "B", "C")\n',
}


@pytest.mark.parametrize("name", SECOND_SOLVERS)
def test_a_second_solver_must_be_right_too(name):
    code = SECOND_SOLVERS[name]
    assert try_program(code).status == "right"
    assert try_program(code.replace("(n - 1, b, a, c), ", "(n - 1, b, c, a), ")).status != "right"


def test_another_task_with_the_same_size_is_no_second_solver():
    task = "def last(n):\n    ring = list(range(n))\n    while ring[1:]:\n        ring.pop(0)\n"
    assert try_program(f"{SOLVER}{task}{CALL}last(3)\n").status == "right"


QUIET = """\
def towers(n, a, b, c, show=False):
    if n == 0:
        return 0
    moves = towers(n - 1, a, c, b, show)
    if show:
        print(a, "->", c)
    return moves + 1 + towers(n - 1, b, a, c, show)
"""


@pytest.mark.parametrize(
    "call", ["", CALL, 'towers(3, "A", "B", "C", input("Show? ") == "y")', CALL[:-2] + ", show=0)"]
)
def test_a_switch_for_printing_is_turned_on(call):
    assert "trial.right" in try_program(QUIET + call).codes
    wrong = try_program(QUIET.replace("b, a, c, show)", "b, c, a, show)") + call)
    assert (wrong.status, wrong.line) == ("wrong", 7)


def test_a_switch_that_is_not_handed_on_stays_off():
    code = QUIET.replace("b, show)", "b)") + 'print(towers(3, "A", "B", "C"))'
    assert "trial.right_count" in try_program(code).codes


def test_long_lists_may_be_left_out():
    code = SOLVER.replace("print(", "n > 0 and size < 6 and print(")
    result = try_program(code + 'size = int(input())\ntowers(size, "A", "B", "C")')
    assert (result.status, result.passed) == ("unclear", (1, 2, 3, 4, 5))
    assert "trial.stops_showing" in result.codes


@pytest.mark.parametrize(
    ("driver", "status"),
    [
        ('def solve(n):\n    towers(max(n, 3), "A", "B", "C")\nsolve(int(input()))', "unclear"),
        ('level = int(input())\ntowers(level + 2, "A", "B", "C")', "unclear"),
        ('disks = int(input())\ntowers(disks + 1, "A", "B", "C")', "wrong"),
        ('def solve(n):\n    towers(n + 1, "A", "B", "C")\nsolve(int(input()))', "wrong"),
    ],
)
def test_a_size_that_the_program_chooses_is_no_slip_but_an_offset_is(driver, status):
    result = try_program(SOLVER + driver)
    assert (result.status, "trial.other_size" in result.codes) == (status, status == "unclear")


def test_a_pass_says_when_the_menu_was_not_run():
    locked = f'{SOLVER}if input("Password? ")[::-1] == "emases":\n{inside(CALL)}'
    assert "trial.behind_a_menu" in try_program(locked).codes
    assert (
        "trial.behind_a_menu" not in try_program(SOLVER + CALL.replace("3", "int(input())")).codes
    )


def test_a_goal_for_every_disk_is_a_heading():
    result = try_program(f'{SOLVER}print("Goal: get every disk onto peg B")\n{CALL}')
    assert (result.status, "trial.announces" in result.codes) == ("unclear", True)


def test_printed_letters_name_the_pegs_before_variables_do():
    code = """\
class Peg:
    def __init__(self, name, n=0):
        self.name, self.held = name, list(range(n, 0, -1))
    def carry(self, n, goal, other):
        if n:
            self.carry(n - 1, other, goal)
            goal.held.append(self.held.pop())
            print(self.name, "->", goal.name)
            other.carry(n - 1, goal, self)
n = int(input())
Peg("A", n).carry(n, Peg("C"), Peg("B"))
"""
    assert "from A to C" in said(try_program(code))
