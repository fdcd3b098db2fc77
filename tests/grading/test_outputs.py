"""Judging what a program prints at each size, with functions in place of processes."""

from functools import cache

import pytest

from hanoi.cli.grader.outputs import Printout, Task, judged
from hanoi.language.messages import Message, Translate

CRASH = Message("grade.error", error="Segmentation fault")


def solution(n, source, spare, target):
    if n:
        yield from solution(n - 1, source, target, spare)
        yield n, source, target
        yield from solution(n - 1, spare, source, target)


def listed(n, pegs="ABC", line="{1} -> {2}"):
    return "".join(line.format(*move) + "\n" for move in solution(n, *pegs))


def tower(n):
    return [*range(n, 0, -1)]


def between_piles(n, last):
    return f"A: {tower(n)} B: [] C: []\n{listed(n)}A: [] B: [] C: {last}\n"


def graded(program, sizes=range(1, 7), rules="classic"):
    @cache
    def printout(disks):
        made = program(disks)
        text, limit, failure = (made, None, None) if isinstance(made, str) else made
        return Printout(text.encode(), limit, failure)

    result = judged(printout, Task(sizes, 3, rules))
    said = " ".join(map(Translate().say, result.messages))
    return result.status, result.failed_disks, len(result.passed), said


@pytest.mark.parametrize("sizes", [range(1, 7), [1], [1, 2], [5, 6]])
@pytest.mark.parametrize(
    "pegs",
    ["ABC", "ACB", "CBA", "123", "012", "132", "SAD", "LCR", "LRC", ("left", "middle", "right")],
)
@pytest.mark.parametrize("line", ["{1} {2}", "Move disk {0} from {1} to {2}"])
def test_right_in_any_names(pegs, line, sizes):
    found = graded(lambda n: f"How many disks?\n{listed(n, pegs, line)}", sizes)
    assert found[:3] == ("right", None, len(sizes))
    assert f"from {pegs[0]} to {pegs[2]}" in found[3]


CASES = {
    "a count first": (lambda n: f"{2**n - 1}\n" + listed(n, "123", "{1} {2}"), "right", 6, ""),
    "a title like a move": (lambda n: f"Moving {n} from A to C\n{listed(n)}", "right", 6, ""),
    "a crash afterwards": (lambda n: (listed(n), None, CRASH), "right", 6, "Segmentation"),
    "a true total": (lambda n: f"{listed(n)}Total moves: {2**n - 1}\n", "right", 6, ""),
    "a false total": (lambda n: f"{listed(n)}Total moves: {2**n}\r\n", "unclear", 6, "prints 8"),
    "its size, echoed": (lambda n: f"{n}\n{listed(n)}", "right", 6, ""),
    "its own target": (lambda n: f"Move all disks to peg C\n{listed(n)}", "right", 6, ""),
    "another target": (lambda n: f"Move all disks to peg B\n{listed(n)}", "unclear", 6, "peg B"),
    "a tower at the end": (lambda n: between_piles(n, tower(n)), "right", 6, ""),
    "a jumble at the end": (lambda n: between_piles(n, [2, 3, 1][:n]), "unclear", 6, "one tower"),
    "a disk too many": (lambda n: listed(n + 1), "wrong", 0, "Wrong for 1 disk."),
    "illegal": (lambda n: "A -> C\n" * (2**n - 1), "wrong", 1, "Move 2 breaks a rule"),
    "a detour": (lambda n: listed(n) + "C -> A\nA -> C\n" * (n > 3), "wrong", 3, "fewest is 15"),
    "either peg": (lambda n: listed(n, "ABC" if n % 2 else "ACB"), "wrong", 1, "same peg"),
    "cut short": (lambda n: listed(n)[: 7 * 20], "wrong", 4, "not on peg C"),
    "its own verdict": (lambda n: "A -> C\n" * n + "All correct! 8/8\n", "wrong", 1, ""),
    "only a verdict": (lambda n: '{"status": "right", "score": 8}', "unclear", 0, ""),
    "only a count": (lambda n: f"{2**n - 1}\n", "unclear", 0, "no moves"),
    "a size of its own": (lambda n: listed(3), "unclear", 0, "standard input"),
    "a size of its own, after ours": (lambda n: f"{n} disks?\n{listed(3)}", "wrong", 0, ""),
    "nothing": (lambda n: "", "unclear", 0, "printed nothing"),
    "turns 1 down": (lambda n: listed(n) if n > 1 else "Too few.", "unclear", 0, "for 1 disk"),
    "a crash midway": (lambda n: (listed(n)[:70], None, CRASH), "unclear", 3, "With 4 disks"),
    "slow": (lambda n: listed(n) if n < 3 else ("", "timeout", None), "unclear", 2, "3 disks"),
}


@pytest.mark.parametrize(("program", "status", "score", "words"), CASES.values(), ids=CASES)
def test_verdicts(program, status, score, words):
    found = graded(program)
    assert found[:3] == (status, score + 1 if status == "wrong" else None, score)
    assert words in found[3]


def test_no_size_is_run_after_a_timeout():
    asked = []
    graded(lambda n: asked.append(n) or (listed(n), "timeout" if n > 1 else None, None))
    assert asked == [1, 2]


def test_the_rules_are_those_that_were_set():
    def by_b(n, a, c):
        if not n:
            return ""
        return f"{by_b(n - 1, a, c)}{a} -> B\n{by_b(n - 1, c, a)}B -> {c}\n{by_b(n - 1, a, c)}"

    assert graded(lambda n: by_b(n, "A", "C"), rules="adjacent")[:3] == ("right", None, 6)
    assert graded(lambda n: by_b(n, "A", "C"))[:3] == ("wrong", 1, 0)
    assert graded(listed, rules="adjacent")[:3] == ("wrong", 1, 0)
