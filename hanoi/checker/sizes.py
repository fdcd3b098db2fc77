"""The number of disks that a text asks for or shows, above its list."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from hanoi.checker.listing import built_height
from hanoi.checker.prompts import OF_A_ROLE, above, dialogue, recurs
from hanoi.checker.readings import Reading
from hanoi.checker.statements import Script, Values, line_in
from hanoi.checker.words import CUE, PLURAL
from hanoi.rules import LETTERS

_NEAR = 5  # statements
_OF_THE_SIZE = (
    r"\bn\b|height|원[판반]|円盤|[盘盤层層]|krążków|cakram|piringan|đĩa|дисков|disk sayı|schijven"
)
_ASKS_THE_SIZE = re.compile(
    rf"(?i)({_OF_THE_SIZE})[^\d:=?]{{0,20}}[:：=?] ?\d\W{{0,3}}$"
    r"|(?<![第\d])(?<!第 )\d ?[个個枚层層]"
)
_COMMAND = re.compile(  # `$ ./a.out 4`; `ghci> hanoi 4`; `hanoi(4)`; `move(4, a, c, b)`
    r"(?i)(?:(?:[$%>❯]|\w ?#) *\(?(?:\w+ )?(?:\./\S+|\S*(?:hanoi|toh)\S*) (?:-n )?"
    r"|\([a-z-]*(?:hanoi|tower)[a-z-]* "
    r"|(?:hano[iy]|toh)\w*\(|\w\((?=\d+(?:, ?\W?[a-z]+\W?){3}\)))(\d\d?)\b"
)
_ANSWER = re.compile(  # after a mark, or run into the last word of a request
    r"(?:[:：=?？]|[^\w\s] ?-*>|(?i:enter) \D*[a-z](?=\d)) *(\d\d?)(?: [A-Za-z]){0,3}[ ).]*$"
)
_OF_SOMETHING_ELSE = re.compile(
    r"(?i)\b(pegs?|rods?|poles?|towers? ?[:=]|from|to\b\W*\d|source|target|dest|start"
    r"|cho[io]|op[tc]|sele[ck]|menu|mode|case|test|exerc|problem|question|task|lab|assign|week"
    r"|version|move|step|total|count|speed|delay|seconds|gro?up|class|section|is ?:|semest"
    r"|kelompok|kelas|variant|вариант|züge|pas+os|movim)|분반|학년|\(1-3\)|선택|메뉴|기둥|횟수|选择|選"
)


class _Number(NamedTuple):
    """A number above a list. It may be a size, and may be typed at a prompt that says so."""

    line: int
    value: int
    may_be_a_size: bool = False
    is_asked_for: bool = False


def stated_size(script: Script, run: Reading, likely: int) -> int:
    """Return the height that a text states for an illegal list, in place of the `likely` one."""
    _, asked = size_beside(script, run, likely) or (0, 0)
    if asked >= max(run.height, 1):
        return asked
    return announced if (announced := announced_disks(script, run)) > likely else 0


def announced_disks(script: Script, run: Reading) -> int:
    """Heuristic: "4 disks" or `A: 4 3 2 1` just above a list for three is the true size."""
    near, height = above(run.listing, script, _NEAR), run.listing.disks or run.height
    source = LETTERS.index(run.source)
    if (built := _built(run, script, height)) > height:
        return built
    for line, shape, values in near:
        pile = [int(value) for value in values if value.isdecimal()]
        if ":" in shape and len(pile) > max(height, 2) and pile == [*range(len(pile), 0, -1)]:
            is_left_over = run.naming.find(values[0]) not in (None, source)
            if not is_left_over:  # as the tower of the run before is
                return len(pile)
        if match := re.fullmatch("([^PN]*)#P[^PN]*", shape):  # beside a case's number, or pegs
            pile, shape = pile[match[1].count("#") :][:1], "#P"
        is_a_size = re.fullmatch("[^#@]*(#P[^#]*|P(:|[^#]*[FT]@)?#)", shape)
        if len(pile) == 1 and (is_a_size or _ASKS_THE_SIZE.search(line_in(script.text, line))):
            return pile[0] if height < pile[0] <= height + 3 else 0
    asked = asked_for(script, [line for line, _, _ in near])
    return asked if height < asked <= height + 3 else 0


def _built(run: Reading, script: Script, height: int) -> int:
    """Return the height of a tower that is put on the run's source, disk by disk, just above it."""
    source = run.naming.names[LETTERS.index(run.source)]
    rows = (values for _, _, values in above(run.listing, script, height + _NEAR))
    pushes = groupby(rows, lambda values: len(values) == 2 and source in values)
    return built_height(next(([*each] for are_pushes, each in pushes if are_pushes), []))


def asked_for(script: Script, lines: Sequence[int]) -> int:
    """Heuristic: the first number that is given to the nearest command or call is the size."""
    found = (_COMMAND.search(line_in(script.text, line)[:200]) for line in lines)
    return next((int(match[1]) for match in found if match), 0)


def size_beside(script: Script, run: Reading, height: int) -> tuple[int, int] | None:
    """Heuristic: in any words, an answer of 3 above a list for two disks or four is the size.

    Return its line and its value. The last prompt that speaks of disks settles it. Without one, the
    list must be the first, and no other sentence there may have the list's own height.
    """
    found = [*_numbers(script, run)]
    whole = run.listing.whole or run.listing
    is_first = whole.lines[0] == run.listing.lines[0]
    found = [each for each in found if each.is_asked_for][:1] or (found if is_first else [])
    if any(each.value == height for each in found):
        return None
    near = (x for x in found if x.may_be_a_size and x.value > 1 == abs(x.value - height))
    return next((each[:2] for each in near), None)


def _numbers(script: Script, run: Reading) -> Iterator[_Number]:
    """Yield the numbers in the words above a list, but not the answers to other questions."""
    lines = run.listing.lines
    for (line, shape, values), text in dialogue(run.listing, script):
        if not re.search(r"[^\W\d]{2}|\b[nN] ?=", text):
            continue
        is_a_trace = recurs(shape, run.listing, script)
        if not is_a_trace and (size := _size_in(text, shape, values, len(lines))):
            is_asked_for = _names_the_size(text, shape) and not re.search("#P|N", shape)
            yield _Number(line, size, True, is_asked_for)
        elif is_a_trace or not _ANSWER.search(text):
            yield from (_Number(line, int(each)) for each in values if each.isdecimal())


def _size_in(text: str, shape: str, values: Values, moves: int) -> int:
    """Return a line's number of disks, its first argument, or its answer to an unknown question."""
    if counted := re.fullmatch("([^P]*)#P[^P]*", shape):
        place = len(re.findall("[#@]", counted[1]))
        return 0 if CUE.search(shape) else int(values[place])  # or it may be a stage of the plan
    if command := _COMMAND.search(text):
        return int(command[1])
    if not (answer := _ANSWER.search(text)):
        return 0
    may_be_a_count = (
        shape == "#" and int(answer[1]) == moves and not re.search("(?i)[?？]|enter", text)
    )
    is_open = not (may_be_a_count or _OF_SOMETHING_ELSE.search(text) or OF_A_ROLE.search(text))
    return int(answer[1]) if is_open or _names_the_size(text, shape) else 0


def _names_the_size(text: str, shape: str) -> bool:
    return PLURAL in shape or bool(re.search(f"(?i)dis[ck]o?s|{_OF_THE_SIZE}", text))
