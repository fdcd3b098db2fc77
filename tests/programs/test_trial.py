"""Testing a function: finding its call, seeing its moves, and saying what is wrong."""

import copy
import json
import re
import sys
import time

import pytest

from hanoi import HanoiError
from hanoi.language.messages import Translate
from hanoi.programs.trial import Case, Result, try_program
from tests.programs.styles import STYLES

ARROWS = STYLES["arrows"].code
DEFINITION = ARROWS.rpartition("\n\n")[0] + "\n"
SWAPPED = ARROWS.replace("source, spare, target)", "source, target, spare)")
ITERATIVE = """\
def solve(n):
    pegs = [0, 1, 2] if n % 2 else [0, 2, 1]
    for k in range(1, 2 ** n):
        print("ABC"[pegs[(k & k - 1) % 3]], "->", "ABC"[pegs[((k | k - 1) + 1) % 3]])
"""
SCRIPT = """\
def show(a, b):
    print("from", a, "to", b)

n = int(input("Disks: "))
names = "ABC" if n % 2 else "ACB"
for k in range(1, 2 ** n):
    show(names[(k & k - 1) % 3], names[((k | k - 1) + 1) % 3])
"""
ADJACENT = """\
def walk(n, a, b, c):
    if n:
        walk(n - 1, a, b, c)
        print(a, "->", b)
        walk(n - 1, c, b, a)
        print(b, "->", c)
        walk(n - 1, a, b, c)
"""
CYCLIC = """\
def near(n, a, b, c):
    if n:
        far(n - 1, a, b, c)
        print(a, "->", b)
        far(n - 1, c, a, b)

def far(n, a, b, c):
    if n:
        far(n - 1, a, b, c)
        print(a, "->", b)
        near(n - 1, c, a, b)
        print(b, "->", c)
        far(n - 1, a, b, c)

far(2, "A", "B", "C")
"""
FOUR_PEGS = (
    DEFINITION
    + """
def four(n, source, target, one, two):
    if n == 0:
        return
    r = int(((8 * n + 1) ** 0.5 - 1) / 2)
    four(n - r, source, one, two, target)
    hanoi(r, source, target, two)
    four(n - r, one, target, source, two)
"""
)
COUNT = "def hanoi(n):\n    return 0 if n == 0 else 2 * hanoi(n - 1) + 1\n"
RECORD = """\
from dataclasses import dataclass

@dataclass
class Move:
    disk: int
    source: str
    target: str

def hanoi(n, source, target, spare, moves=[]):
    if n:
        hanoi(n - 1, source, spare, target)
        moves.append(Move(n, source, target))
        hanoi(n - 1, spare, target, source)
    return moves
"""
MISNAMED = re.sub("target|spare", lambda word: "spare" if word[0] == "target" else "target", ARROWS)
PILES = STYLES["lists as pegs"].code


def said(result, language="en"):
    return " ".join(map(Translate(language).say, result.messages))


def test_a_swap_is_explained_beside_what_should_have_happened():
    result = try_program(SWAPPED)
    assert (result.status, result.failed_disks, result.line) == ("wrong", 2, 4)
    assert result.passed == (1,)
    assert "Line 4 should park 1 disk on B, but moved it to C." in said(result)
    assert "4번째 줄은 원판 1개를 B 기둥에" in said(result, "ko")
    shown = result.comparison
    assert (shown.call, shown.puzzle.start) == ('hanoi(2, "A", "C", "B")', "AA")
    assert [a + b for a, b, _ in shown.expected] == ["AB", "AC", "BC"]
    assert [a + b for a, b, _ in shown.made] == ["AC", "AC", "BC"]


@pytest.mark.parametrize(
    ("code", "terms", "call"),
    [
        (DEFINITION, {}, 'hanoi(n, "A", "C", "B")'),
        (DEFINITION + "hanoi(spare=2, n=30, source=1, target=3)", {}, "hanoi(spare=2, n=n, "),
        (DEFINITION + "import sys\nhanoi(int(sys.argv[1]), 'A', 'B', 'C')", {}, "hanoi(n, "),
        ("import no_such_module\n" + ARROWS, {}, "hanoi(n, "),
        (
            "def fib(n):\n    return n if n < 2 else fib(n-1) + fib(n-2)\nfib(5)\n" + ARROWS,
            {},
            "han",
        ),
        (ARROWS.replace("    print", "    import time; time.sleep(9); print"), {}, "hanoi"),
        (ARROWS.replace("    print", "    input('Press Enter'); print"), {}, "hanoi"),
        (DEFINITION + "def main():\n    hanoi(int(input()), 1, 3, 2)", {"call": "main()"}, ""),
        (DEFINITION + "hanoi(int(input()), input(), input(), input())", {}, "hanoi(n, "),
        (SWAPPED + ITERATIVE, {"function": "solve"}, "solve(n)"),
        (ARROWS.replace("    if", "    print(n, source, target)\n    if"), {}, "hanoi"),
        (ARROWS.replace("    if", "    print(n, source, target, spare)\n    if"), {}, "hanoi"),
        (ITERATIVE, {}, "solve(n)"),
        (SCRIPT, {}, "run_program(n)"),
        (SCRIPT.replace('int(input("Disks: "))', "4"), {}, "run_program(n)"),
        ("name = input()\n" + SCRIPT, {"stdin": "Ada\n3\n"}, "run_program(n)"),
        (
            STYLES["online judge, no spare"].code.partition("\nn =")[0].replace("6 -", "3 -"),
            {},
            "go",
        ),
        (PILES.partition("\n\n")[2].rpartition("\n\n")[0], {}, "move(n, list(range(n, 0, -1))"),
        (RECORD, {}, "hanoi(n, "),
        ("import functools\n@functools.cache\n" + STYLES["returned, never called"].code, {}, "s"),
        ("import hanoi\ndef solve(n):\n    return hanoi.moves(n)", {}, "solve(n)"),
        (COUNT, {}, "hanoi(n)"),
        (COUNT + "".join(f"print(hanoi({k}), {2**k - 1})\n" for k in range(1, 7)), {}, "hanoi(n)"),
        ("print(2 ** int(input()) - 1)", {}, "run_program(n)"),
        (ADJACENT, {"rules": "adjacent", "sizes": range(1, 7)}, 'walk(n, "A", "B", "C")'),
        (ADJACENT + "walk(2, 'red', 'white', 'blue')", {"rules": "adjacent", "sizes": [3]}, "w"),
        (CYCLIC, {"rules": "cyclic"}, "far("),
        (FOUR_PEGS, {"pegs": 4}, 'four(n, "A", "D", "B", "C")'),
    ],
)
def test_right(code, terms, call):
    result = try_program(code, **terms)
    assert result.status == "right", said(result)
    assert result.call.startswith(call)


@pytest.mark.parametrize(
    ("code", "terms", "disks", "words"),
    [
        (ARROWS.replace("n == 0", "n == 1"), {}, 1, "stops at 1 disk without moving it"),
        (ARROWS.replace("n - 1", "n", 1), {}, 1, "does not make the problem smaller"),
        (ARROWS.replace("    if n == 0:\n        return\n", ""), {}, 1, "has no base case"),
        (ARROWS.replace("print(source", "print(sourse"), {}, 1, "Line 5 stops with an error"),
        (ARROWS.replace("n == 0", "n in (0, 6)"), {}, 6, "stops too soon"),
        (
            ARROWS.replace("if n == 0:\n        return", "while n:\n        pass"),
            {},
            1,
            "line 2 never ends",
        ),
        (ITERATIVE.replace("[0, 2, 1]", "[0, 1, 2]"), {}, 2, "ends on peg B"),
        (SCRIPT.replace("2 ** n", "2 * n"), {}, 3, "not all on one peg"),
        (COUNT.replace("2 *", "3 *"), {}, 2, "gives the count 4, but the fewest moves is 3"),
        (ARROWS, {"rules": "adjacent"}, 1, "cannot go straight from A to C"),
        (ADJACENT, {}, 1, "round by B"),
        (FOUR_PEGS.replace("r = int", "r = n // 3 + 1 #"), {"pegs": 4}, 15, "the fewest is 129"),
        (FOUR_PEGS.replace("r = int", "r = 0 #"), {"pegs": 4}, 1, "not make the problem smaller"),
    ],
)
def test_wrong(code, terms, disks, words):
    result = try_program(code, **terms)
    assert (result.status, result.failed_disks) == ("wrong", disks), said(result)
    assert words in said(result)


@pytest.mark.parametrize(
    ("code", "terms", "words"),
    [
        ("", {}, "I saw no moves"),
        ("def hanoi(n, a, b, c):\n    pass", {}, "I saw no moves"),
        ("def hanoi(n:\n    pass", {}, "cannot read line 1"),
        ("x = 1\0", {}, "cannot read line"),
        ("x = " + "1 + " * 50_000 + "1", {}, ""),
        ("#" * (2**20 + 1), {}, "the limit is 1 MB"),
        ("public class H {\n  public static void main(String[] a) {\n  }\n}", {}, "like Java"),
        ('#include <stdio.h>\nint main() {\n  printf("hi");\n}', {}, "in the checker"),
        (
            "# remove\ndef f(n):\n    return n * f(n - 1) if n else 1\nprint(f(4))",
            {},
            "If that is meant as the number of moves, it is wrong",
        ),
        ('print("A -> B")\nprint("A -> C")\nprint("B -> C")', {}, "number is fixed"),
        (
            SCRIPT.replace('int(input("Disks: "))', "3").replace("2 ** n", "8"),
            {},
            "number of disks",
        ),
        (FOUR_PEGS + "four(5, 'A', 'D', 'B', 'C')", {}, "give the number of pegs"),
        (ARROWS, {"function": "solve"}, "no function named solve"),
        (ARROWS, {"call": "hanoi(n,"}, "one Python expression"),
        (ARROWS, {"call": "hanoi(n)"}, "could not be made"),
        (ARROWS, {"call": 'hanoi(3, "A", "C", "B")'}, "Write n in place"),
        (ARROWS.replace("print(", "import no_such_module; print("), {}, "no_such_module"),
        (ARROWS.replace("print(", "[0, 0, 0, 0][n]; print("), {}, "IndexError"),
        (MISNAMED, {}, "not as its parameters' names say"),
        (PILES.replace("pop())", "pop()); print('C -> A')"), {}, "Make them agree"),
        (ARROWS.replace("    print", "    while n > 4: pass\n    print"), {}, "5 disks it takes"),
        (ARROWS, {"ways": ["returned"]}, "are printed, but here they must be returned"),
        (COUNT, {"ways": ["printed"]}, "I saw no moves"),
        ("from hanoi import moves\nsolve = moves", {"allow_package": False}, "Line 1 uses the"),
        ("m = __import__('hanoi.solving')", {"allow_package": False}, "Line 1 uses the"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else None,
)
def test_unclear(code, terms, words):
    result = try_program(code, **terms)
    assert (result.status, result.failed_disks, result.line) == ("unclear", None, None), said(
        result
    )
    assert words in said(result)


def test_two_lines_that_could_each_be_the_slip_are_named_and_not_marked():
    code = "def h(n, a, b, c):\n if n:\n  h(n-1, a, c, b)\n  print(a, '->', b)\n  h(n-1, b, a, c)"
    result = try_program(code + "\nh(3, 'A', 'B', 'C')")
    assert (result.status, result.line) == ("wrong", None)
    assert "Lines 4 and 5 disagree" in said(result)


def test_a_split_of_zero_is_blamed_where_it_is_worked_out():
    code = FOUR_PEGS.replace("r = int", "r = n // 2 #")
    assert "r = n // 2" in code.splitlines()[try_program(code, pegs=4).line - 1]


def test_a_slip_in_a_helper_is_not_blamed_on_its_caller():
    code = STYLES["a method with a helper"].code.replace(
        "{source} => {target}", "{target} => {source}"
    )
    result = try_program(code)
    assert result.status == "wrong"
    assert "{target} => {source}" in code.splitlines()[result.line - 1]


def test_a_tower_of_a_fixed_height_is_not_held_against_the_function():
    code = PILES.replace("[3, 2, 1]", "[30, 20, 10]").replace("target.app", "source and target.app")
    assert try_program(code).status == "right"
    assert try_program(code, call="move(n, A, C, B)").status == "unclear"


PUSHED = """\
class Peg:
    def __init__(self):
        self.held = []
    def push(self, disk):
        self.held.append(disk)
def carry(n, a, b, c):
    if n:
        carry(n - 1, a, c, b)
        c.push(a.held.pop())
        carry(n - 1, b, a, c)
one, two, three = Peg(), Peg(), Peg()
one.push(3)
one.push(2)
one.push(1)
carry(3, one, two, three)
"""


def test_a_tower_that_is_pushed_disk_by_disk_takes_the_size():
    assert try_program(PUSHED).passed == (1, 2, 3, 4, 5, 6, 7, 8)
    result = try_program(PUSHED.replace("1, b, a, c", "1, b, c, a"))
    assert (result.status, result.failed_disks, result.line) == ("wrong", 2, 10)
    assert try_program(PUSHED.replace("push(2)", "push(5)")).status != "wrong"


def test_a_program_that_reads_sizes_until_a_zero_is_given_one():
    code = "while True:\n n = int(input())\n if n == 0:\n  break\n print(2**n - 1, 'moves')"
    assert try_program(code).status == "right"
    assert try_program(code.replace("2**n", "2*n")).failed_disks == 3


def test_cases_fix_the_call_and_the_target():
    cases = [Case('hanoi(n, "A", "C", "B")', "A", "C"), Case('hanoi(n, "B", "A", "C")', "B", "A")]
    assert try_program(ARROWS, function="hanoi", cases=cases).status == "right"
    ignoring = ITERATIVE + "def hanoi(n, a, b, c):\n    solve(n)"
    result = try_program(ignoring, function="hanoi", cases=cases)
    assert (result.status, result.failed_disks, result.call) == ("wrong", 1, cases[1].call)


def test_a_bare_except_cannot_keep_a_loop_going():
    code = "def hanoi(n):\n while True:\n  try:\n   n += 1\n  except:\n   continue\nhanoi(3)"
    assert "never finishes" in said(try_program(code))


def test_progress_comes_before_each_run_and_nothing_is_left_changed():
    before, seen = (sys.stdout, sys.argv, time.sleep, sys.getrecursionlimit()), []
    code = "import sys\nsys.setrecursionlimit(10**6)\n" + ARROWS
    try_program(code, sizes=[1, 2, 3, 5], progress=lambda *at: seen.append(at))
    assert seen == [(size, 'hanoi(n, "A", "C", "B")') for size in (1, 2, 3, 5)]
    assert before == (sys.stdout, sys.argv, time.sleep, sys.getrecursionlimit())


@pytest.mark.parametrize("terms", [{"sizes": []}, {"sizes": [0]}, {"sizes": [13]}, {"pegs": 2}])
def test_bad_terms_are_refused(terms):
    with pytest.raises(HanoiError):
        try_program(ARROWS, **terms)


def test_a_result_survives_json_and_a_damaged_one_is_refused():
    data = try_program(SWAPPED).to_json()
    assert Result.from_json(json.dumps(data)).to_json() == data
    damages = [
        (["status"], "solved"),
        (["line"], -1),
        (["line"], True),
        (["passed"], "12"),
        (["messages"], []),
        (["messages", 0, "code"], "../secret.key"),
        (["messages", 0, "code"], "trial.no_such_sentence"),
        (["messages", 0, "values"], {}),
        (["messages", 1, "values", "put"], ["C"]),
        (["comparison", "start"], "AZ"),
        (["comparison", "made", 0], ["A", "AB", None]),
        (["comparison", "names"], ["A"]),
    ]
    for path, value in damages:
        part = damaged = copy.deepcopy(data)
        for key in path[:-1]:
            part = part[key]
        part[path[-1]] = value
        with pytest.raises(HanoiError, match="without a result"):
            Result.from_json(damaged)
    for text in ("", "null", "[" * 100_000):
        with pytest.raises(HanoiError):
            Result.from_json(text)
