"""Run and Trace say nothing false about a program, whatever its output looks like."""

import json
import re

import pytest

from tests.widgets.driver import Driver
from tests.widgets.test_code import run

PRINTS = """\
def hanoi(k, a, b, c):
    if k == 0:
        return
    hanoi(k - 1, a, c, b)
    print(f"Move a disk from {a} to {c}")
    hanoi(k - 1, b, a, c)
"""
RETURNS = """\
def hanoi(k, a, b, c):
    if k == 0:
        return []
    before = hanoi(k - 1, a, c, b)
    after = hanoi(k - 1, b, a, c)
    return before + [(a, c)] + after
"""
YIELDS = """\
def hanoi(k, a, b, c):
    if k == 0:
        return
    yield from hanoi(k - 1, a, c, b)
    yield a, c
    yield from hanoi(k - 1, b, a, c)
"""
APPENDS = """\
def hanoi(k, a, b, c, moves=[]):
    if k == 0:
        return moves
    hanoi(k - 1, a, c, b)
    moves.append((a, c))
    return hanoi(k - 1, b, a, c)
"""
PILES = """\
piles = [[3, 2, 1], [], []]
def hanoi(k, a, b, c):
    if k == 0:
        return
    hanoi(k - 1, a, c, b)
    piles[c].append(piles[a].pop())
    print(*piles)
    hanoi(k - 1, b, a, c)
print(*piles)
hanoi(3, 0, 1, 2)
"""
METHOD = """\
class Game:
    def solve(self, a, b, c, k):
        if k == 0:
            return
        self.solve(a, c, b, k=k - 1)
        print(a, c)
        self.solve(b, a, c, k=k - 1)
def main():
    Game().solve(1, 2, 3, k=3)
main()
"""
COUNTS = "def moves(k):\n    return 0 if k == 0 else 2 * moves(k - 1) + 1\nprint(moves(5))"
CALL = "hanoi(3, 'A', 'B', 'C')"
LISTED = f"for a, c in {CALL}:\n    print(a, '->', c)"
RIGHT = [
    PRINTS + CALL,
    PRINTS + "for n in range(1, 4):\n    print(n, 'disks')\n    hanoi(n, *'ABC')",
    PRINTS + f"{CALL}\ndef cost(n): return n and 2 * cost(n - 1) + 1\nlater = cost(64)",
    RETURNS + LISTED,
    YIELDS + LISTED,
    APPENDS + LISTED,
    METHOD,
    PILES,
]


def tone(widget):
    found = re.search(r'hn-note hn-(\w+)" data-verdict', widget.html)
    return found and found[1]


@pytest.mark.parametrize("code", RIGHT)
def test_green_needs_the_disks_that_were_asked_for(code):
    assert tone(run(code)) == "good"
    assert tone(run(code.replace("k == 0", "k == 1"))) in ("bad", "plain")


def test_a_base_case_that_skips_a_disk_is_named():
    widget = run(PRINTS.replace("k == 0", "k == 1") + CALL)
    assert "asked for 3 disks, but its moves are those for 2 disks" in widget.status
    assert "3 disks: legal, but not solved" in widget.text
    assert "1 disk is not on peg C" in widget.text
    assert tone(widget) == "bad"


@pytest.mark.parametrize(
    ("code", "stdin", "expected"),
    [
        ("print('A -> C')", "", "plain"),
        ("disks = 1\nprint('A -> C')", "", "good"),
        ("disks = 2\nprint('A -> C')", "", "plain"),
        ("k = int(input())\nprint('A -> C')", "1", "good"),
        (PRINTS + "hanoi(int(input()) - 1, *'ABC')", "3", "plain"),
        (PRINTS.replace("== 0", "< 0") + "hanoi(int(input()) - 1, *'ABC')", "3", "good"),
        (PRINTS.replace("== 0", "< 0") + CALL, "", "plain"),
        ("from hanoi.textbook import three_pegs\nthree_pegs(2, *'ABC')", "", "good"),
    ],
)
def test_a_size_that_is_in_doubt_is_neither_green_nor_red(code, stdin, expected):
    assert tone(run(code, stdin)) == expected


@pytest.mark.parametrize("end", ["1 / 0", "input()", "raise SystemExit(1)", "raise MemoryError"])
def test_a_crash_gets_the_error_alone(end):
    widget = run(f"{PRINTS}{CALL}\n{end}")
    assert "data-ending" in widget.html
    assert tone(widget) is None
    assert "solved" not in widget.status


def test_all_of_a_long_output_is_judged_and_little_of_it_travels():
    code = PRINTS + "hanoi(16, *'ABC')"
    widget = run(code)
    assert "16 disks: legal and solved in 65,535 moves, the shortest" in widget.text
    assert len(json.dumps(widget.state)) < 200_000
    assert "step 65,536" in run(code + "\nprint('Move a disk from A to C')").text


def test_only_a_count():
    assert tone(run(COUNTS)) == "good"
    assert "the count 63 is wrong" in run(COUNTS.replace("0 if", "1 if")).text
    assert tone(run("disks = 10\nprint(49)")) == "plain"  # right on four pegs
    assert tone(run("def f(n): return n * f(n - 1) if n else 1\nprint(f(5))")) is None
    assert tone(run("def f(n): return f(n - 1) + f(n - 2) if n > 1 else 1\nprint(f(5))")) is None


@pytest.mark.parametrize(
    "code",
    [
        "def f(n): return n and 2 * f(n - 1) + 2\nprint(f(3))",
        "def f(n): return n and f(n - 1) + f(n - 1) + 2\nprint(f(int(input())))",
        "n = int(input())\nprint(2 ** n)",
    ],
)
def test_a_wrong_number_that_may_be_a_count_is_answered_but_not_in_red(code):
    widget = run(code, "3")
    assert tone(widget) == "plain"
    assert "is not meant as the count of moves for 3 disks" in widget.text
    assert "the shortest solution takes 7" in widget.text


def test_a_count_for_an_unknown_number_of_disks():
    assert "keep the number of disks in a variable" in run("print(2 ** 3 - 1)").text
    assert tone(run("print(3 + 4)")) is None


@pytest.mark.parametrize(
    "code",
    [
        "public class H {\n  public static void main(String[] a) {}\n}",
        '#include <stdio.h>\nint main(void) { puts("A C"); }',
    ],
)
def test_another_language_is_sent_to_the_checker(code):
    assert "paste what it prints" in run(code).text
    assert "paste what it prints" not in run("def f(n):\nprint(").text


def boards(widget):
    """The positions that the board goes through in a trace."""
    seen = []
    for step in range(len(json.loads(widget.state["_result"])["trace"][1])):
        seen += [p for p in widget.do("scrub", step).positions if [p] != seen[-1:]]
    return seen


@pytest.mark.parametrize("function", [RETURNS, YIELDS, APPENDS])
def test_a_trace_of_moves_that_are_printed_later(function):
    widget = run(function + LISTED.replace(CALL, f"list({CALL})"), action="trace")
    assert "In all: 15." in widget.html
    assert boards(widget) == ["AAA", "CAA", "CBA", "BBA", "BBC", "ABC", "ACC", "CCC"]
    assert '"fail"' not in widget.state["_result"]


@pytest.mark.parametrize("function", [RETURNS, YIELDS, APPENDS])
@pytest.mark.parametrize("end", ["", "print('Done')", "print(len(found))"])
def test_a_trace_of_moves_that_are_never_printed(function, end):
    widget = run(f"print('Start')\n{function}found = list({CALL})\n{end}", action="trace")
    assert boards(widget) == ["AAA", "CAA", "CBA", "BBA", "BBC", "ABC", "ACC", "CCC"]


@pytest.mark.parametrize("item", ["(k, k * k)", "object()", "10 ** 5000"])
def test_a_list_of_other_things_gets_no_board(item):
    code = f"def f(k):\n    return f(k - 1) + [{item}] if k else []\nfound = f(5)"
    assert boards(run(code, action="trace")) == []


def test_a_program_without_functions_is_traced_at_its_top_level():
    widget = run("for move in ['A B', 'A C', 'B C']:\n    print(move)", action="trace")
    assert "follows its top level" in widget.text
    assert boards(widget) == ["AA", "BA", "BC", "CC"]
    endless = run("k = 0\nwhile True:\n    k += 1", action="trace")
    assert "Line 3 is about to run" in endless.do("scrub", 3).text
    late = run(f"for k in range(5000): pass\n{PRINTS}{CALL}", action="trace")
    assert "In all: 15." in late.html
    assert "top level" not in late.text


@pytest.mark.parametrize("body", ["pass", "print('x' * 999)", "print('A -> B')"])
def test_a_trace_of_an_endless_loop_shows_the_steps_so_far(body):
    widget = run(f"def f(n):\n    while True:\n        {body}\nf(3)", action="trace")
    assert re.search('data-ending="(overlong|flood)"', widget.html)
    assert "Line 3 is about to run" in widget.do("scrub", 2).text


@pytest.mark.parametrize(
    "broken",
    [
        {"ending": "title"},
        {"output": 7},
        {"asked": [10**9, True]},
        {"packed": "AAAA"},
        {"collected": ["A C"]},
        {"trace": [[[0, "f()", ""]], [["call", 0, 1, 0, 0]]]},  # its own caller
        {"trace": [[[-1, "f()", ""]], [["call", 5, 1, 0, 0]]]},
        {"trace": [[[-1, "f()", ""]], [["title", 0, 1, 0, 0]]]},
    ],
)
def test_a_reply_that_makes_no_sense_is_a_crash(broken):
    sound = {"ending": "done", "detail": "", "output": "A -> C"}
    for value in (json.dumps(sound | broken), "[", "null"):
        assert 'data-ending="crashed"' in Driver("code").do("run").do("finished", value).html
