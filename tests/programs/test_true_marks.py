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
    assert "Line 8 stores the moves by “n” alone" in said(result)


def test_a_memo_with_a_full_key_is_not_blamed_for_another_slip():
    result, _ = tried(REMEMBERING + CALL, "[(a, c)]", '[("A", "C")]')
    assert result.status == "wrong"
    assert "trial.forgets_pegs" not in result.codes


JOINED = """\
def shift(n, a, b, c):
    return shift(n - 1, a, c, b) + [(a, c)] + shift(n - 1, b, a, c) if n else []
print(shift(3, "A", "B", "C"))
"""


def test_no_target_is_assumed_if_a_move_and_a_call_on_one_line_disagree():
    result, line = tried(JOINED, "[(a, c)]", "[(a, b)]")
    assert (result.status, result.line) == ("wrong", line)
    assert said(result).startswith(
        "Wrong for 2 disks. When it ends, the disks are not all on one peg. On line 2, the move and"
    )
    assert result.comparison is None


SWITCHED = """\
def shift(n, a, b, c, loud=False):
    if n > 0:
        shift(n - 1, a, c, b, loud)
        if loud:
            print(a, "->", c)
        shift(n - 1, b, a, c, loud)
shift(3, "A", "B", "C", True)
"""
TOP_FIRST = """\
def take(pile):
    return pile.pop(0)
def put(pile, disk):
    pile.insert(0, disk)
def shift(n, a, b, c):
    if n > 0:
        shift(n - 1, a, c, b)
        disk = take(pegs[a])
        put(pegs[c], disk)
        print("Move disk", disk, "from", a, "to", c)
        shift(n - 1, b, a, c)
pegs = {"A": [1, 2, 3], "B": [], "C": []}
shift(3, "A", "B", "C")
"""
HISTORY = """\
def shift(n, a, b, c):
    if n > 0:
        shift(n - 1, a, c, b)
        pegs[c].append(pegs[a].pop())
        shown.append([pile[:] for pile in pegs])
        shift(n - 1, b, a, c)
pegs, shown = [[3, 2, 1], [], []], []
shift(3, 0, 1, 2)
print(*shown, sep="\\n")
"""


@pytest.mark.parametrize(
    ("code", "old", "new", "words"),
    [
        (SWITCHED, "a, c, b, loud", "a, c, b", "Line 3 does not pass “loud” on"),
        (SWITCHED, "b, a, c, loud", "b, a, c", "Line 6 does not pass “loud” on"),
        (TOP_FIRST, "insert(0, disk)", "append(disk)", "Look at line 4"),
        (HISTORY, "pegs[a].pop()", "n", "nothing takes it off the peg that it came from"),
    ],
)
def test_the_slip_itself_is_marked(code, old, new, words):
    assert try_program(code).status == "right"
    result, line = tried(code, old, new)
    assert (result.status, result.line) == ("wrong", line), said(result)
    assert words in said(result)


NAMED = """\
def show(a, c):
    print("ABC"[a - 1], "->", "ABC"[c - 1])
def shift(n, a, c):
    if n > 0:
        shift(n - 1, a, 6 - a - c)
        show(a, c)
        shift(n - 1, 6 - a - c, c)
shift(3, 1, 3)
"""
COLLECTED = """\
def shift(n, a="A", b="B", c="C", made=None):
    if made is None:
        made = []
    if n > 0:
        shift(n - 1, a, c, b, made)
        made.append(f"{a} to {c}")
        shift(n - 1, b, a, c, made)
    return made
print(shift(3))
"""


@pytest.mark.parametrize(
    ("code", "old", "new"), [(NAMED, "[c - 1]", "[c]"), (COLLECTED, "made is None", "not made")]
)
def test_a_line_that_could_make_up_for_the_slip_is_not_marked_in_its_place(code, old, new):
    result, line = tried(code, old, new)
    assert (result.status, result.line) == ("wrong", None), said(result)
    assert f"Look at these lines: {line}, " in said(result)


def test_arrays_that_are_one_list_are_blamed_from_the_size_at_which_it_shows():
    code = """\
pegs, heights = [[0] * 9 for _ in range(3)], [0, 0, 0]
def put(peg, disk):
    pegs[peg][heights[peg]] = disk
    heights[peg] += 1
def shift(n, a, c):
    if n > 0:
        shift(n - 1, a, 3 - a - c)
        heights[a] -= 1
        put(c, disk := pegs[a][heights[a]])
        print("Move disk", disk, "from", "ABC"[a], "to", "ABC"[c])
        shift(n - 1, 3 - a - c, c)
n = int(input())
for disk in range(n, 0, -1):
    put(0, disk)
shift(n, 0, 2)
"""
    assert try_program(code).status == "right"
    result, _ = tried(code, " for _ in range(3)]", "] * 3")
    assert (result.failed_disks, result.line) == (2, None)
    assert "one and the same list" in said(result)


def test_a_loop_in_place_of_the_second_call_is_not_told_to_have_three_steps():
    code = STEPS.format("a, c, b", "a", "c", "").replace("if n", "while n")
    code = code.replace("shift(n - 1, )", "n, a, b = n - 1, b, a")
    assert try_program(code).status == "right"
    result, _ = tried(code, "n, a, b = n - 1, b, a", "n, a = n - 1, b")
    assert result.status == "wrong"
    assert "trial.other_steps" not in result.codes


def test_a_peg_that_no_move_names_does_not_change_how_the_lines_are_read():
    code = """\
from collections import namedtuple
from enum import Enum
Rod, Step = Enum("Rod", "LEFT MIDDLE RIGHT"), namedtuple("Step", "disk origin target")
def plan(n, a, b, c):
    return [*plan(n - 1, a, b, c), Step(n, a, c), *plan(n - 1, a, b, c)] if n else []
plan(3, Rod.LEFT, Rod.MIDDLE, Rod.RIGHT)
"""
    result = try_program(code)
    assert (result.status, result.failed_disks) == ("wrong", 2), said(result)


SWAPPING = """\
def shift(n, a, b, c):
    if n > 0:
        n -= 1
        b, c = c, b
        shift(n, a, b, c)
        print(a, "->", b)
        shift(n, c, a, b)
shift(3, "A", "B", "C")
"""
LINKED = """\
class Pile:
    def __init__(self):
        self.top = None
    def push(self, disk):
        self.top = (disk, self.top)
    def pop(self):
        disk, self.top = self.top
        return disk
def shift(n, a, b, c):
    if n > 0:
        shift(n - 1, a, c, b)
        taken = pegs[a].pop()
        pegs[c].push(taken)
        print("Move disk", taken, "from", a, "to", c)
        shift(n - 1, b, a, c)
pegs, n = {name: Pile() for name in "ABC"}, 3
for size in range(n, 0, -1):
    pegs["A"].push(size)
shift(n, "A", "B", "C")
"""


@pytest.mark.parametrize(
    ("code", "old", "new"),
    [
        (SWAPPING, "n -= 1", "n += 1"),
        (SWAPPING, "n, c, a, b)", "n, c, b, a)"),
        (LINKED, "(disk, self.top)", "(1, self.top)"),
    ],
)
def test_a_line_that_only_passes_on_a_wrong_value_is_not_marked(code, old, new):
    assert try_program(code).status == "right"
    result, line = tried(code, old, new)
    assert result.status == "wrong"
    assert result.line in (line, None), said(result)
