"""A line that is right gets no mark, though one change to it would make some other program."""

from itertools import permutations, product

import pytest

from hanoi.programs.trial import try_program
from tests.programs.test_beginners import CALL, REMEMBERING
from tests.programs.test_mending import tried
from tests.programs.test_trial import said

STEPS = """\
def shift(n, a, b, c):
    if n > 0:
        shift(n - 1, {})
        print({}, "->", {})
        shift(n - 1, {})
shift(3, "A", "B", "C")
"""
UNPACKED = """\
def shift(n, a, b, c):
    if n > 0:
        park = (a, c, b)
        fetch = (b, a, c)
        shift(n - 1, *park)
        print(a, "->", c)
        shift(n - 1, *fetch)
shift(3, "A", "B", "C")
"""
LOOPED = """\
def shift(n, a, b, c):
    if n == 1:
        return print(a, "->", c)
    jobs = [(n - 1, a, c, b), (1, a, b, c), (n - 1, b, a, c)]
    for k, x, y, z in jobs:
        shift(k, x, y, z)
shift(3, "A", "B", "C")
"""


def steps(park="acb", move="ac", fetch="bac"):
    return try_program(STEPS.format(", ".join(park), *move, ", ".join(fetch)), sizes=[1, 2, 3])


def test_calls_in_each_others_places_are_named_and_the_move_between_them_is_not_blamed():
    result = steps(park="bac", fetch="acb")
    assert (result.status, result.failed_disks, result.line) == ("wrong", 2, None)
    assert "The calls on lines 3 and 5 are in each other's places." in said(result)


@pytest.mark.parametrize(("kept", "line"), [("park", 3), ("fetch", 5)])
def test_a_right_call_is_not_marked_for_a_move_that_is_backwards_and_a_wrong_call(kept, line):
    other = {"park": "fetch", "fetch": "park"}[kept]
    for move, pegs in product(["ba", "ca", "cb"], ["acb", "bac"]):
        assert steps(move=move, **{other: pegs}).line != line


def test_a_target_that_the_student_may_not_have_meant_is_stated():
    assert "a for the source, and b for the target" in said(steps(move="ab", fetch="abc"))
    for fetch in permutations("abc"):
        assert "trial.takes_roles" not in steps(fetch=fetch).codes


def test_a_tower_may_start_on_the_last_parameter_if_that_is_named_as_its_source():
    code = STEPS.format("b, a, c", "c", "a", "a, b, c").replace(", c)", ", source)")
    code = code.replace("(c,", "(source,").replace("(n, a,", "(n, target,")
    result = try_program(code.replace(", a,", ", target,").replace(", a)", ", target)"))
    assert (result.status, result.line) == ("wrong", 5), said(result)


@pytest.mark.parametrize(
    ("code", "old", "new"),
    [
        (UNPACKED, "(b, a, c)", "(b, c, a)"),
        (UNPACKED, "*fetch", "*park"),
        (LOOPED, "1, b, a, c)", "1, b, c, a)"),
    ],
)
def test_a_call_that_is_handed_its_pegs_is_marked_only_for_its_own_slip(code, old, new):
    assert try_program(code).status == "right"
    result, line = tried(code, old, new)
    assert result.status == "wrong"
    assert result.line == line or f"{line}." in said(result), said(result)
    assert result.line in (line, None)


@pytest.mark.parametrize(
    ("changes", "line"),
    [
        ([("(n, a, c)\n", "n\n")], 3),
        ([("key = (n, a, c)", "pass"), ("key", "n")], None),
        ([("key = (n, a, c)", "old = known.get(n)"), ("key in known", "old"), ("key", "n")], None),
        ([("key = (n, a, c)", "pass"), ("key", "str(n)")], None),
    ],
)
def test_a_memo_whose_key_lacks_the_pegs_is_explained(changes, line):
    code = REMEMBERING + CALL
    for old, new in changes:
        code = code.replace(old, new)
    result = try_program(code)
    assert (result.status, result.line) == ("wrong", line)
    assert "Line 8 stores the moves by n alone" in said(result)


def test_a_memo_with_a_full_key_is_not_blamed_for_another_slip():
    result, _ = tried(REMEMBERING + CALL, "[(a, c)]", '[("A", "C")]')
    assert result.status == "wrong"
    assert "trial.forgets_pegs" not in result.codes
