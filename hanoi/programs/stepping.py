"""The numbers that a program gives to the right moves that it prints."""

import ast
import re
from itertools import pairwise

from hanoi.checker.statements import line_in
from hanoi.checker.verdicts import Verdict, is_one_of_several
from hanoi.errors import excerpt
from hanoi.language.messages import Message
from hanoi.programs.outline import Outline

_A_STEP = r"step|schritt|zug|pas+o|[ée]tape|etapa|stap|steg|krok|шаг|ход|adım|langkah|bước|단계"
_SURELY = re.compile(
    rf"(?i)\b(?:{_A_STEP})[ #.:]{{0,3}}(\d+)|(\d+) ?(?:단계|번째 이동|手目|回目|步)"
)
_PERHAPS = re.compile(
    r"(?i)^\s*(?:(?:move|movimi?ento|mossa|이동) ?#?(\d+)(?: of \d+|/\d+)? ?[-.:)]"
    r"|#?(\d+) ?[.:)])(?!\d)"
)
_AFTER_ANY_WORD = re.compile(r"^\s*[^\W\d]+ #?(\d+) ?:(?!\d)")  # which may count the calls


def wrong_steps(outline: Outline, text: str, whole: Verdict | None) -> Message | None:
    """Say so if the moves of a solution are numbered, and not one by one."""
    if not (whole and (found := _labels(text, whole))):
        return None
    pattern, numbers = found[0].re, _numbers(found)
    is_written = all(_is_written(outline, each[0]) for each in found)
    is_in_use = pattern is not _SURELY and _stand_for_more(numbers, whole)
    is_in_use |= pattern is _AFTER_ANY_WORD and numbers == sorted({*numbers})
    if is_written or is_in_use or _count_the_steps(numbers, whole):
        return None
    return Message("trial.steps", numbers=excerpt(", ".join(map(str, numbers)), 60))


def first_step(text: str, whole: Verdict | None) -> int | None:
    """Return the number of the first move, if the moves are numbered one by one."""
    numbers = _numbers(_labels(text, whole)) if whole else []
    return numbers[0] if whole and numbers and _count_the_steps(numbers, whole) else None


def _labels(text: str, whole: Verdict) -> list[re.Match[str]]:
    """Return what numbers each of a solution's first moves, if each has a line and a number."""
    steps = range(1, min(whole.length, 7) + 1)
    if not whole.shortest or len(steps) < 4 or len({*map(whole.line_of, steps)}) < len(steps):
        return []
    lines = [line_in(text, whole.line_of(step))[:200] for step in steps]
    for pattern in (_SURELY, _PERHAPS, _AFTER_ANY_WORD):
        if len(found := [*filter(None, map(pattern.search, lines))]) == len(lines):
            return found
    return []


def _numbers(labels: list[re.Match[str]]) -> list[int]:
    return [int(each[each.lastindex or 0]) for each in labels]


def _count_the_steps(numbers: list[int], whole: Verdict) -> bool:
    """Tell whether numbers rise from 0 or 1, go on from an earlier solution, or count down."""
    first, steps = numbers[0], {b - a for a, b in pairwise(numbers)}
    return steps == {-1} or (steps == {1} and (first < 2 or is_one_of_several(whole)))


def _stand_for_more(numbers: list[int], whole: Verdict) -> bool:
    """Tell whether numbers follow the disk, as its size or depth does, or are the source pegs."""
    moves = [whole.move(step) for step, _ in enumerate(numbers, 1)]
    columns = [move.disk for move in moves], [move.source for move in moves]
    return any(
        len({*zip(numbers, x, strict=True)}) == len({*x}) == len({*numbers}) for x in columns
    )


def _is_written(outline: Outline, label: str) -> bool:
    """Tell whether a label stands in the code, as "Step 2" of the three-step plan may."""
    constants = (x.value for x in ast.walk(outline.tree) if isinstance(x, ast.Constant))
    return any(isinstance(each, str) and label.strip() in each for each in constants)
