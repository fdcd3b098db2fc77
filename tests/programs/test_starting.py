"""Slips in the lines that start a right recursion, and everyday errors beside it."""

import pytest

from hanoi.programs.trial import try_program
from tests.programs.test_lost_parts import CALL, SOLVER, STACKS
from tests.programs.test_trial import said

ON_LISTS = """\
A, B, C = [3, 2, 1], [], []
def shift(n, a, b, c):
    if n > 0:
        shift(n - 1, a, c, b)
        c.append(a.pop())
        print(A, B, C)
        shift(n - 1, b, a, c)
shift(3, A, B, C)
"""
READING = "    n = int(input())\n"


@pytest.mark.parametrize(
    ("rest", "status", "words"),
    [
        ("    " + CALL, "wrong", "Line 7 is inside"),
        ("    " + CALL + CALL, "wrong", "Line 7 is inside"),
        (READING + '    shift(n, "A", "B", "C")\n', "wrong", "Lines 7 to 8 are inside"),
        (READING + CALL, "unclear", "Line 7 is inside"),
    ],
)
def test_a_start_that_has_slipped_into_its_function_is_marked(rest, status, words):
    result = try_program(SOLVER + rest)
    assert (result.status, result.line, words in said(result)) == (status, 7, True)


def test_a_pause_in_the_function_is_no_start():
    assert try_program(SOLVER + '    input("Press Enter")\n' + CALL).status == "right"


@pytest.mark.parametrize(
    "way_out", ["    else:\n", "        return\n    if n < 0:\n", "        return\n"]
)
def test_a_function_may_ask_again_for_a_size_that_it_refuses(way_out):
    indent = " " * (4 if way_out.endswith("return\n") else 8)
    code = (
        "def shift(n, a, b, c):\n"
        "    if n == 0:\n"
        "        return\n"
        "    if n > 0:\n"
        "        shift(n - 1, a, c, b)\n"
        "        print(a, '->', c)\n"
        "        shift(n - 1, b, a, c)\n"
        f"{way_out}{indent}n = int(input('Again: '))\n{indent}{CALL.replace('3', 'n')}"
    )
    assert try_program(code + CALL).status == "right"


def test_pegs_by_name_in_one_of_the_two_calls_are_no_start():
    result = try_program(SOLVER.replace("b, a, c)", '"B", "A", "C")') + CALL)
    assert (result.line, "inside the function" in said(result)) == (6, False)


def test_a_call_with_its_size_in_another_place_is_marked():
    result = try_program(SOLVER + 'shift("A", "B", "C", 3)\n')
    assert (result.status, result.line) == ("wrong", 7)
    assert "gives “A” for the parameter n" in said(result)


@pytest.mark.parametrize(
    "code",
    [
        ON_LISTS.replace("A, B, C = [3, 2, 1], [], []", "A = [1, 2, 3]\nB = []\nC = []"),
        STACKS.replace("range(height, 0, -1)", "range(1, 4)").replace(
            "c.put(a.take())", "c.put(a.take())\n        print(c.disks[-1], 'moved')"
        ),
    ],
)
def test_a_tower_that_is_written_upside_down_is_no_pass(code):
    result = try_program(code)
    assert (result.status, "upside down" in said(result)) == ("unclear", True)


def test_a_pop_without_its_brackets_is_marked():
    result = try_program(ON_LISTS.replace("a.pop()", "a.pop"))
    assert (result.status, result.line, "Write pop()" in said(result)) == ("wrong", 5, True)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (SOLVER + CALL + 'print("Moves: " + 7)', "put str(…) round the number"),
        (SOLVER + "shift(3, A, B, C)", 'put it in quotes: "A"'),
        (
            SOLVER.replace("c):", "c, made):")
            .replace("c, b)", "c, b, made)\n    made += 1")
            .replace("a, c)\n", "a, c, made)\n")
            + 'made = 0\nshift(3, "A", "B", "C", made)\nprint("Total moves:", made)',
            "its own copy of made",
        ),
        (
            SOLVER.replace("    if n == 0", "    made = []\n    if n == 0").replace(
                'print("Move disk", n, "from", a, "to", c)', "made.append((a, c))"
            ),
            "made, and never returns it",
        ),
    ],
)
def test_an_everyday_slip_comes_with_its_cure(code, words):
    result = try_program(code)
    assert (result.status, words in said(result)) == ("unclear", True)
