"""The pegs that were typed in answer to a program's prompts, above its list."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from hanoi.checker.listing import Listing
from hanoi.checker.statements import Script, Values, line_in

Statement = tuple[int, str, Values]  # its line, its shape and its values

_FAR = 16  # statements; a picture may stand between a prompt and its list
OF_A_ROLE = re.compile(
    r"(?i)(?P<source>\b(?:source|start|initial|orig[ei]|inicial|quell|from wh|awal|начальн"
    r"|исходн|откуда|с (?:как|котор)ого)|起始|移動元|출발|시작)"
    r"|(?P<spare>\b(?:spare|aux|temp|help|intermedi|hilf|bantu)|辅助|作業用|보조|경유)"
    r"|(?P<target>\b(?:target|destin|goal|final|end(?:ing)?\b|ziel|to wh|tujuan|конечн"
    r"|целев|куда|на (?:какой|который))"
    r"|目[标的]|移動先|목표|도착)"
)
_TYPED = re.compile(r"(.*)[:：=?？>] *(?:\d+ (?=[A-Z]))?((?:\b\w\b[ ,]*){1,3})")
_OF_A_NUMBER = re.compile(r"(?i)(?<!the )(dis[ck]s|rings|height|count|원[판반] ?개?수) ?$|how many")
_PEG = r"(?<![A-Za-z\d])([A-Z\d]|[a-c](?! \w))(?![A-Za-z\d])"
_BEFORE_ITS_ROLE = re.compile(rf"{_PEG} (?:\(|is the )$")
_AFTER_ITS_ROLE = re.compile(
    rf"[^\W\d]*(?: peg| rod| tower)?(?: ?[:：=] ?| (?:is|on) (?:peg )?){_PEG}"
)


class Answer(NamedTuple):
    """A peg's name, and the line that asks for it."""

    line: int
    peg: str


def above(listing: Listing, script: Script, most: int) -> list[Statement]:
    """Return the statements above a list, the nearest first."""
    places = range(bisect_left(script.lines, listing.lines[0]))[: -most - 1 : -1]
    return [(script.lines[at], *script.table[script.order[at]]) for at in places]


def dialogue(listing: Listing, script: Script) -> Iterator[tuple[Statement, str]]:
    """Yield what stands between a list and any earlier one, the nearest first, with its text.

    An answer on a line of its own is put after its question.
    """
    found = [*takewhile(lambda x: x[1] not in listing.layouts, above(listing, script, _FAR))]
    texts = [line_in(script.text, line)[:200] for line, _, _ in found]
    for statement, text, before in zip(found, texts, [*texts[1:], ""], strict=False):
        is_an_answer = statement[1] in ("#", "@") and not re.search(r"[:=?] ?\d+$", before)
        yield statement, f"{before}: {text}" if is_an_answer else text


def typed_pegs(listing: Listing, script: Script) -> dict[str, Answer]:
    """Heuristic: below "Ending peg? 3", the `target` is 3. So for the `source` and the `spare`."""
    answers: dict[str, Answer] = {}
    for (line, shape, _), text in dialogue(listing, script):
        if (legend := legend_in(text)) and not recurs(shape, listing, script):
            answers = {role: Answer(line, peg) for role, peg in legend.items()} | answers
        elif (match := _TYPED.fullmatch(text)) and not _OF_A_NUMBER.search(match[1]):
            roles = [str(each.lastgroup) for each in OF_A_ROLE.finditer(match[1])]
            if len(roles) == len(pegs := re.findall(r"\w", match[2])):
                typed = {role: Answer(line, peg) for role, peg in zip(roles, pegs, strict=True)}
                answers = typed | answers
    return answers


def legend_in(line: str) -> dict[str, str]:
    """Heuristic: "A (source), C (target)" gives pegs their roles, if each has another."""
    roles = {}
    for each in OF_A_ROLE.finditer(line):
        before = _BEFORE_ITS_ROLE.search(line, 0, each.start())
        if peg := before or _AFTER_ITS_ROLE.match(line, each.end()):
            roles[str(each.lastgroup)] = peg[1]
    return roles if len({*roles.values()}) == len(roles) > 1 else {}


def recurs(shape: str, listing: Listing, script: Script) -> bool:
    """Tell whether a wording also stands among the moves, as a trace of the calls does."""
    alike = script.wordings[shape].lines
    return bisect_left(alike, listing.lines[0]) != bisect_left(alike, listing.lines[-1])
