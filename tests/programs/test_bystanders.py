"""A right solver stays right beside other exercises, logs and remarks."""

import pytest

from hanoi.programs.trial import try_program
from tests.programs.test_beginners import CALL, PLAIN, PRINT
from tests.programs.test_trial import said

PERMUTING = """def permute(items, k, n):
    if k == n:
        print(*items)
    for i in range(k, n):
        items[k], items[i] = items[i], items[k]
        permute(items, k + 1, n)
        items[k], items[i] = items[i], items[k]
permute(["A", "B", "C"], 0, 3)
"""
LOGGING = """import sys
def go(n, x, y):
    print(n, x, y, file=sys.stderr)
    if n > 1:
        go(n - 1, x, 6 - x - y)
    print(n, x, y)
    if n > 1:
        go(n - 1, 6 - x - y, y)
go(int(input()), 1, 3)
"""
ON_STACKS = """calls = []
class Stack(list):
    push = list.append
def go(begin, end, spare, n):
    calls.append(f"go({n}, {begin}, {end}, {spare})")
    if n == 1:
        end.push(begin.pop())
    else:
        go(begin, spare, end, n - 1)
        go(begin, end, spare, 1)
        go(spare, end, begin, n - 1)
"""
BY_HAND = (
    PLAIN
    + """print("Example: A -> B means that the top disk of A goes to B")
n = int(input())
shift(n - 1, "A", "C", "B")
print("A", "->", "C")
shift(n - 1, "B", "A", "C")
"""
)


@pytest.mark.parametrize("code", [PERMUTING + PLAIN + CALL, PERMUTING + PLAIN, LOGGING])
def test_the_solver_is_found_and_passed(code):
    result = try_program(code)
    assert result.status == "right", said(result)


def test_a_slip_is_still_marked_beside_them():
    assert try_program(LOGGING.replace("1, x, 6 - x - y", "1, x, y")).line == 5


@pytest.mark.parametrize("code", [ON_STACKS, BY_HAND])
def test_a_call_that_may_not_suit_the_program_is_not_held_against_it(code):
    result = try_program(code)
    assert result.status != "wrong", said(result)


BY_BITS = """def hanoi(n, *pegs):
    for m in range(1, 2**n):
        print(pegs[(m & m - 1) % 3], "->", pegs[((m | m - 1) + 1) % 3])
n = int(input())
if n % 2:
    hanoi(n, "A", "B", "C")
else:
    hanoi(n, "A", "C", "B")
"""


def test_a_program_that_picks_its_call_by_parity_is_tried_whole():
    assert try_program(BY_BITS).status == "right"
    assert try_program(BY_BITS.replace('"C", "B"', '"B", "C"')).status == "wrong"


def test_calls_that_are_written_out_for_each_parity_get_no_blame():
    solver = BY_BITS.partition("n = int")[0] + 'hanoi(3, "A", "B", "C")\n'
    code = solver.replace("n, *pegs):", "n, a, b, c):\n    pegs = a, b, c")
    assert try_program(code).status == "wrong"
    assert "trial.call_by_size" in try_program(code + 'hanoi(4, "A", "C", "B")').codes


@pytest.mark.parametrize("width", ["10 * n", "2 * n + 1"])
def test_disks_may_be_named_by_their_width(width):
    printing = f'print("Move the disk of size", {width}, "from", a, "to", c)'
    result = try_program(PLAIN.replace(PRINT, printing) + CALL)
    assert result.status == "right", said(result)


def test_a_radius_need_not_be_the_disks_number():
    printing = 'print("Move the disk of radius", n + 1, "from", a, "to", c)'
    assert try_program(PLAIN.replace(PRINT, printing) + CALL).status == "unclear"


def test_a_peg_called_destination_announces_nothing():
    tracing = PLAIN.replace(":\n", ':\n    print("at", a, b, c)\n', 1)
    result = try_program(tracing + 'shift(3, "source", "helper", "destination")')
    assert result.status == "right", said(result)
