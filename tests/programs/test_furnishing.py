"""A solver that takes objects of the program's own class is tried on pegs made from that class."""

import pytest

from hanoi.programs.trial import try_program
from tests.programs.test_trial import said

AS_A_METHOD = """\
class Post:
    def __init__(self):
        self.rings = []

    def put(self, ring):
        if self.rings and self.rings[-1] < ring:
            raise ValueError("too large")
        self.rings.append(ring)

    def give(self, other):
        other.put(self.rings.pop())

    def carry(self, n, destination, buffer):
        if n == 0:
            return
        self.carry(n - 1, buffer, destination)
        self.give(destination)
        buffer.carry(n - 1, destination, self)
"""
AS_ARGUMENTS = """\
class Pile:
    def __init__(self, name):
        self.name = name
        self.items = []
        self.height = 0

    def push(self, item):
        self.items.append(item)
        self.height += 1

    def take(self):
        assert self.height > 0
        self.height -= 1
        return self.items.pop()

def carry(n, source, target, spare):
    if n > 0:
        carry(n - 1, source, spare, target)
        target.push(source.take())
        print(source.name, "->", target.name)
        carry(n - 1, spare, target, source)
"""
FROM_A_TEST = """\
import unittest

class Rod:
    def __init__(self, rings=None):
        self.rings = rings or []

def carry(one, two, three, n=None):
    n = len(one.rings) if n is None else n
    if n:
        carry(one, three, two, n - 1)
        three.rings.append(one.rings.pop())
        carry(two, one, three, n - 1)

class Check(unittest.TestCase):
    def test_two(self):
        carry(Rod([2, 1]), Rod(), last := Rod())
        self.assertEqual(last.rings, [2, 1])
"""


@pytest.mark.parametrize(
    ("code", "call"),
    [
        (AS_A_METHOD, "A.carry(n, C, B)"),
        (AS_ARGUMENTS, "carry(n, A, C, B)"),
        (FROM_A_TEST, "carry(A, B, C)"),
    ],
)
def test_a_right_solver_passes_and_its_call_can_be_given_back(code, call):
    result = try_program(code)
    assert (result.status, result.call) == ("right", call)
    assert "A starts with the numbers" in said(result)
    assert try_program(code, call=call).status == "right"


@pytest.mark.parametrize(
    ("code", "old", "new", "line"),
    [
        (AS_A_METHOD, "carry(n - 1, buffer, destination)", "carry(n - 1, destination, buffer)", 16),
        (AS_A_METHOD, "self.give(destination)", "self.give(buffer)", 17),
        (AS_A_METHOD, "(n - 1, destination, self)", "(n - 1, self, destination)", 18),
        (AS_ARGUMENTS, "source, spare, target)", "source, target, spare)", 18),
        (AS_ARGUMENTS, "spare, target, source)", "source, target, spare)", 21),
        (FROM_A_TEST, "carry(two, one, three", "carry(two, three, one", 12),
    ],
)
def test_a_slip_gets_its_mark(code, old, new, line):
    result = try_program(code.replace(old, new))
    assert (result.status, result.line) == ("wrong", line)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("self.items.append(item)", "self.items.append(item)\n        item.size"),
        ("def __init__(self, name):", "def __init__(self, name, *, room):"),
        ("self.items.append(item)", "self.items.append(item)\n        assert len(self.items) < 4"),
        ("self.name = name", "self.name = name\n        self.room = name + 1"),
    ],
)
def test_a_class_that_we_use_wrongly_is_not_blamed(old, new):
    assert try_program(AS_ARGUMENTS.replace(old, new)).status == "unclear"


def test_the_programs_own_pegs_are_not_replaced():
    own = 'A, b, c = map(Pile, "XYZ")\nfor k in range(3, 0, -1):\n    A.push(k)\n'
    result = try_program(AS_ARGUMENTS + own + "carry(3, A, c, b)")
    assert "from X to Z" in said(result)


def test_the_top_of_a_pile_may_be_its_front():
    code = FROM_A_TEST.replace("append(one.rings.pop())", "insert(0, one.rings.pop(0))")
    assert try_program(code).status == "right"


def test_a_size_that_the_solver_works_out_is_left_to_it():
    code = FROM_A_TEST.replace("len(one.rings) if", "len(one.rings) - 1 if")
    assert try_program(code.replace("if n:", "if n >= 0:")).status == "right"


@pytest.mark.parametrize(
    "peg",
    [
        "from dataclasses import *\n@dataclass\nclass Peg:\n    name: str\n"
        "    held: list = field(default_factory=list)\n"
        "    def push(self, x): self.held.append(x)\n    def pop(self): return self.held.pop()\n",
        "class Peg(list):\n    def push(self, x): self.append(x)\n",
        "class Stack(list):\n    def push(self, x): self.append(x)\n"
        "class Peg(Stack):\n    def __init__(self, index): self.label = '%d' % index\n",
        "class Peg(list):\n    def __init__(self, capacity): self.room = capacity\n"
        "    def push(self, x):\n        assert len(self) < self.room\n        self.append(x)\n",
    ],
)
def test_the_class_may_be_written_in_many_ways(peg):
    solver = AS_ARGUMENTS[AS_ARGUMENTS.index("def carry") :].replace("take", "pop")
    assert try_program(peg + solver.replace("print(", "# ")).status == "right"


def test_a_wrapper_that_makes_its_own_pegs_is_not_passed_over():
    wrapper = """\
def solve(n):
    a, b, c = Pile("A"), Pile("B"), Pile("C")
    for disk in range(n, 1, -1):
        a.push(disk)
    carry(n, a, c, b)
"""
    assert try_program(AS_ARGUMENTS + wrapper).status != "right"
    assert try_program(AS_ARGUMENTS + wrapper.replace("n, 1, -1", "n, 0, -1")).status == "right"


def test_a_blamed_method_is_shown_with_its_peg_in_front():
    result = try_program(AS_A_METHOD.replace("destination, self)", "self, destination)"))
    assert result.comparison.call == "A.carry(2, C, B)"
