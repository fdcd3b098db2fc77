"""A right solver stays right beside other exercises, logs and remarks."""

import pytest

from hanoi.programs.trial import try_program
from tests.programs.test_beginners import CALL, PLAIN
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


def test_a_peg_called_destination_announces_nothing():
    tracing = PLAIN.replace(":\n", ':\n    print("at", a, b, c)\n', 1)
    result = try_program(tracing + 'shift(3, "source", "helper", "destination")')
    assert result.status == "right", said(result)
