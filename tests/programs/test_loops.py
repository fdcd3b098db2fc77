"""Everyday slips in programs that have no recursion."""

import pytest

from hanoi.programs.trial import try_program
from tests.programs.test_trial import said

CIRCLING = """\
n = int(input("Disks: "))
pegs = [[], [], []]
for size in range(n, 0, -1):
    pegs[0].append(size)
def carry(a, b):
    disk = pegs[a].pop()
    pegs[b].append(disk)
    print("Disk", disk, "from", "ABC"[a], "to", "ABC"[b])
def top(peg):
    return pegs[peg][-1] if pegs[peg] else 99
at, way = 0, 1 + n % 2
for turn in range(2**n - 1):
    if turn % 2:
        carry(*sorted({0, 1, 2} - {at}, key=top))
    else:
        to = (at + way) % 3
        carry(at, to)
        at = to
"""
JOBS = """\
jobs = []
def later(n, a, b):
    jobs.append((n, a, b))
later(int(input()), 0, 2)
while jobs:
    n, a, b = jobs.pop()
    if n == 1:
        print(a, "->", b)
    else:
        later(n - 1, 3 - a - b, b)
        later(1, a, b)
        later(n - 1, a, 3 - a - b)
"""


@pytest.mark.parametrize("code", [CIRCLING, JOBS])
def test_the_right_ones_pass(code):
    assert try_program(code).status == "right"


@pytest.mark.parametrize(
    ("code", "old", "new"),
    [
        (CIRCLING, "pegs[a].pop()", "pegs[a][-1]"),
        (CIRCLING, "pegs[peg][-1]", "pegs[peg][0]"),
        (CIRCLING, "(at + way) % 3", "at + way"),
        (JOBS, "jobs.pop()", "jobs.pop(0)"),
    ],
    ids=["copied", "the bottom disk", "off the end", "a queue"],
)
def test_the_slip_is_marked(code, old, new):
    result = try_program(code.replace(old, new))
    assert (result.status, result.line) == ("wrong", code.partition(old)[0].count("\n") + 1)


def test_an_empty_peg_is_the_programs_own_error_if_only_the_size_is_typed():
    result = try_program(CIRCLING.replace("2**n - 1", "2**n"))
    assert (result.status, result.failed_disks) == ("wrong", 1)


OWN_PEGS = """\
class Post:
    def __init__(self, name, held=None):
        self.name, self.held = name, held or []
n = int(input())
a, b, c = Post("A", [*range(n, 0, -1)]), Post("B"), Post("C")
b, c = (b, c) if n % 2 else (c, b)
for turn in range(2**n - 1):
    x, y = [(a, c), (a, b), (b, c)][turn % 3]
    if not x.held or (y.held and y.held[-1] < x.held[-1]):
        x, y = y, x
    y.held.append(x.held.pop())
    print(x.name, "->", y.name)
"""


@pytest.mark.parametrize(
    "code",
    [
        CIRCLING.replace("[[], [], []]", "[[]] * 3"),
        OWN_PEGS.replace("None", "[]").replace(" or []", ""),
    ],
)
def test_two_pegs_that_are_one_list_are_explained(code):
    assert try_program(OWN_PEGS).status == "right"
    assert "trial.one_list" in try_program(code).codes


@pytest.mark.parametrize(
    ("check", "sizes", "refused", "passed"),
    [
        ('while not 3 <= n <= 8:\n    n = int(input("3 to 8: "))\n', range(3, 9), "1 disk", 0),
        ('while n > 6:\n    print("Too many")\n    n = int(input())\n', range(1, 7), "7 disks", 6),
        ("assert n > 1\n", range(2, 9), "1 disk", 0),
    ],
)
def test_a_script_that_refuses_some_sizes_is_told_so(check, sizes, refused, passed):
    code = CIRCLING.replace("pegs = ", f"{check}pegs = ")
    result = try_program(code)
    assert (result.status, result.line, len(result.passed)) == ("unclear", None, passed)
    assert f"right for {sizes[0]} to {sizes[-1]} disks" in said(result)
    assert f"It turns down {refused}," in said(result)
    assert try_program(code, sizes=sizes).status == "right"
    assert "are right" not in said(try_program(code.replace("1 + n % 2", "1")))


TURNING = """\
def exchange(one, two):
    if not piles[two] or (piles[one] and piles[one][-1] < piles[two][-1]):
        piles[two] += piles[one].pop(),
        print(one, "->", two)
    else:
        exchange(two, one)
disks = int(input())
piles = {"A": [*range(disks, 0, -1)], "B": [], "C": []}
pairs = ["AC", "AB", "BC"] if disks % 2 else ["AB", "AC", "BC"]
n = 0
while len(piles["C"]) < disks:
    exchange(*pairs[n % 3])
    n += 1
"""


@pytest.mark.parametrize("sizes", [None, [3, 4]])
def test_a_helper_that_calls_itself_to_turn_a_move_round_is_no_solver(sizes):
    result = try_program(TURNING, sizes=sizes)
    assert (result.status, result.call) == ("right", "run_program(n)")
