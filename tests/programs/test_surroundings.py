"""Programs that were written for other surroundings: a window, Python 2, or one fixed tower."""

import sys

import pytest

from hanoi.programs.trial import try_program
from tests.programs.test_beginners import CALL, PLAIN, PRINT
from tests.programs.test_trial import ITERATIVE, said

TURTLE = """\
from turtle import *
class Ring(Turtle):
    def __init__(self, width):
        super().__init__(shape="square")
        self.shapesize(1, width)
def shift(n, a, b, c):
    if n > 0:
        shift(n - 1, a, c, b)
        ring = a.pop()
        while ring.ycor() < window_height() / 2:
            ring.forward(1)
        c.append(ring)
        shift(n - 1, b, a, c)
disks = 4
shift(disks, [Ring(k) for k in range(disks, 0, -1)], [], [])
mainloop()
"""
WINDOW = """\
import math, tkinter as tk
class App:
    def __init__(self, window):
        self.box = tk.Entry(window.frame, width=math.isqrt(9))
        self.pegs = [list(range(int(self.box.get()), 0, -1)), [], []]
    def carry(self, n, source, target, spare):
        if n:
            self.carry(n - 1, source, spare, target)
            self.pegs[target].append(self.pegs[source].pop())
            self.carry(n - 1, spare, target, source)
def main():
    top = tk.Tk()
    App(top)
    top.mainloop()
main()
"""
PLOT = "import matplotlib.pyplot as plt\nfigure, axes = plt.subplots()\n"
PLOT += PLAIN.replace(PRINT, f"axes.bar([1, 2], [n, n]); {PRINT}") + CALL
COLOURED = "from colorama import Fore\n" + PLAIN.replace("print(a", "print(Fore.RED + a") + CALL
NUMBERED_FROM_ZERO = """\
def shift(top, a, b, c):
    if top > 0:
        shift(top - 1, a, c, b)
    c.append(a.pop())
    if top > 0:
        shift(top - 1, b, a, c)
pile = [3, 2, 1, 0]
shift(3, pile, [], [])
"""
REPEATED = """\
class Game:
    def __init__(self, disks=4):
        self.pegs = [list(range(disks, 0, -1)), [], []]
    def carry(self, n, a, b, c):
        if n:
            self.carry(n - 1, a, c, b)
            c.append(a.pop())
            self.carry(n - 1, b, a, c)
    def solve(self):
        self.carry(4, *self.pegs)
game = Game()
game.solve()
"""
SLICED = """\
def shift(rings, a, b, c):
    if rings:
        shift(rings[:-1], a, c, b)
        print("disk", rings[-1], "from", a, "to", c)
        shift(rings[:-1], b, a, c)
shift([1, 2, 3, 4], "A", "B", "C")
"""


@pytest.mark.parametrize("code", [TURTLE, WINDOW, PLOT, COLOURED])
def test_drawing_is_left_out(code):
    loaded = set(sys.modules)
    result = try_program(code)
    assert result.status == "right", said(result)
    assert "leaves its drawing out" in said(result)
    assert not {"turtle", "tkinter", "matplotlib", "colorama"} & (set(sys.modules) - loaded)


def test_a_program_that_draws_is_wrong_only_if_a_line_explains_it():
    result = try_program(TURTLE.replace("1, b, a, c", "1, b, c, a"))
    assert (result.status, result.line) == ("wrong", 13), said(result)
    waits_for_a_key = "import pygame\n" + ITERATIVE + "        if not pygame.key.get(): break\n"
    assert try_program(waits_for_a_key).status == "unclear"


@pytest.mark.parametrize(
    ("code", "call"),
    [
        (NUMBERED_FROM_ZERO, "shift(n - 1, list(range(n - 1, -1, -1)), [], [])"),
        (SLICED, 'shift(list(range(1, n + 1)), "A", "B", "C")'),
    ],
)
def test_a_list_of_disks_takes_the_size(code, call):
    result = try_program(code)
    assert (result.status, result.call) == ("right", call), said(result)
    assert try_program(code, call=call).status == "right"
    assert try_program(code.replace("b, a, c)", "a, b, c)")).status != "right"


def test_a_size_that_a_method_repeats_changes_with_the_tower():
    for equal in REPEATED, REPEATED.replace("Game()", "Game(4)"):
        result = try_program(equal)
        assert (result.status, result.call) == ("right", "game.solve()"), said(result)
    assert try_program(REPEATED.replace("1, b, a, c", "1, b, c, a")).status == "wrong"
    for unequal in REPEATED.replace("carry(4", "carry(3"), REPEATED.replace("Game()", "Game(5)"):
        assert try_program(unequal, function="solve").status != "right"


def test_a_list_of_pegs_is_not_taken_for_a_tower():
    code = PLAIN + "def solve(pegs):\n    shift(len('abc'), *pegs)\nsolve([1, 2, 3])"
    assert try_program(code, function="solve").status == "unclear"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (PLAIN.replace(PRINT, 'print a, "->", c'), "Line 4 is written in Python 2"),
        (ITERATIVE.replace("range", "xrange"), "Write range in place of each xrange"),
        ("n = int(raw_input())\nprint(2**n - 1)", "Write input in place of each raw_input"),
        ("import pile\n" + PLAIN.replace("print", "pile.show") + CALL, "Line 1 imports pile"),
        (
            PLAIN.replace(PRINT, f'colour = ["red", "green", "blue"][n - 1]; {PRINT}') + CALL,
            "right for 1 to 3 disks, but not for 4 disks",
        ),
    ],
)
def test_what_would_help_is_said(code, words):
    result = try_program(code)
    assert result.status == "unclear", said(result)
    assert words in said(result)


def test_output_that_cannot_be_read_at_one_size_is_not_called_wrong_at_another():
    code = ITERATIVE.replace("    pegs =", '    if n == 1: return print("A -> ?")\n    pegs =')
    assert try_program(code.replace("2 ** n", "2 ** n - 1")).status == "unclear"
