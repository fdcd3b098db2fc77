"""Reading exactly one of the formats that we write, with no guessing."""

import re
from collections.abc import Iterator
from functools import cache

from hanoi.checker.listing import Listing, Row
from hanoi.checker.statements import lines_of
from hanoi.checker.writing import FORMATS, move_writer
from hanoi.errors import HanoiError, excerpt
from hanoi.language.messages import LANGUAGES, Translate
from hanoi.rules import LETTERS, Move

_FIELDS = {"7": r"(?P<disk>\d{1,5})", "X": "(?P<source>[A-Z])", "Y": "(?P<target>[A-Z])"}
_FIELDS["9"] = r"(?P<total>\d{1,4000})"
_OBJECT = r"\{[^\[{}]*\}"
_LIST = rf"\[(\s*{_OBJECT}\s*(,(?!\s*\])|(?=\])))*+\s*\]"
_TOTAL = rf'\s*+(,\s*"total":\s*(?P<quote>"?){_FIELDS["9"]}(?P=quote)\s*)?'
_JSON = rf'\s*(\{{\s*"moves":\s*)?{_LIST}(?(1){_TOTAL}\}})\s*'


def strict_listing(text: str, form: str, pegs: int | None) -> tuple[Listing, list[tuple[int, int]]]:
    """Return the moves of a text in one of `FORMATS`, and the line and value of any count."""
    if form not in FORMATS:
        choices = ", ".join(FORMATS)
        raise HanoiError("option.choice", name="input_format", value=excerpt(form), choices=choices)
    examples = [move_writer(form, Translate(each))(Move(7, "X", "Y")) for each in LANGUAGES]
    examples += [Translate(each)("notation.total", total="9") for each in LANGUAGES]
    patterns = ["".join(_FIELDS.get(sign) or re.escape(sign) for sign in each) for each in examples]
    if form == "judge":
        patterns = [r"(?P<source>[1-9]\d?) (?P<target>[1-9]\d?)", _FIELDS["9"]]

    @cache
    def meaning(line: str) -> Row | int | None:
        for match in filter(None, (re.fullmatch(pattern, line) for pattern in patterns)):
            disk, total = map(match.groupdict().get, ("disk", "total"))
            return (
                int(total)
                if total
                else Row(match["source"], match["target"], int(disk) if disk else None)
            )
        return None

    rows, lines, counts = [], [], []
    for number, line in _items(text.removeprefix("\ufeff"), form):
        if isinstance(found := meaning(line), Row):
            rows.append(found)
            lines.append(number)
        elif found is not None:
            counts.append((number, found))
        elif line and (rows or (form, line) != ("csv", "disk,source,target")):
            example = move_writer(form, Translate())(Move(1, "A", "C"))
            shown = {"text": excerpt(line, 60), "format": form, "example": example}
            raise HanoiError("notation.not_in_format", line=str(number), **shown)
    series = [str(n + 1) for n in range(len(LETTERS))] if form == "judge" else list(LETTERS)
    used = [series.index(name) + 1 for row in set(rows) for name in row[:2] if name in series]
    return Listing(rows, lines, names=tuple(series[: pegs or max([3, *used])])), counts


def _items(text: str, form: str) -> Iterator[tuple[int, str]]:
    """Yield each line with its number; or, of a JSON list, each object, spaced as we write it."""
    if form != "json":
        yield from enumerate(map(str.strip, lines_of(text)), 1)
    elif not (whole := re.fullmatch(_JSON, text)):
        yield 1, " ".join(text[:30].split())  # too short to be a move, so it is refused
    else:
        number, place = 1, 0
        for item in re.finditer(_OBJECT, text):
            number, place = number + text.count("\n", place, item.start()), item.start()
            fields = re.sub(r"\s+", "", item[0][1:-1]).replace(":", ": ").split(",")
            yield number, "{" + ", ".join(sorted(fields)) + "}"
        if total := whole["total"]:
            number += text.count("\n", place, whole.start("total"))
            yield number, Translate()("notation.total", total=total)
