"""Cutting a text into statements, in time and memory that grow only with its length.

A list of a million moves says the same few things over and over. So each different statement is
worked out and stored once, and the text itself is an array of indexes.
"""

import re
import sys
from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain, combinations, compress, islice
from typing import NamedTuple

from hanoi import limits
from hanoi.checker.asides import stripper
from hanoi.checker.decoding import source_code
from hanoi.checker.learning import Vocabulary
from hanoi.checker.words import BRACKET, COMMA, LABEL, NAME, has_two_values
from hanoi.errors import HanoiError, excerpt

Values = tuple[str, ...]

_LONGEST = 48  # words in one statement
_HEAD = 2000  # characters that show whether a line is one statement
_CHUNK = 2**16  # characters taken at a time
_MOST_WORDINGS = 5000  # a program has a few print statements; a text with this many is a book
_TRIAL = 200_000  # characters of different lines, after which we ask if they are a program's

# A number above the largest disk is a step or a count. Blurring it lets numbered lines repeat.
_LARGE = re.compile(r"\d(?<!\d\d)(?:(?!0000\b)\d{4,}|(?<!,\d)\d{0,2}(?:,\d{3})++(?!,?\w))", re.A)
_BLURRED = 99_999
_CONTROL_CODE = re.compile(r"\x1b\[[\d;?]{0,40}[A-Za-z]")  # a terminal's, as for a colour
# One pair, triple or object that a pretty-printer has spread over a line for each value.
_SPREAD = re.compile(r"""[\[({] *+\n(?:[ \t]*+(?:["']?\w++["']?: )?["']?\w++["']?,? *+\n){2,6}+""")
_OVER_LINES = re.compile(  # "Take disk 1 from A", and on the next line "Put it on C"
    r"(?im)^(?:\A.{0,99}[:?])?[\W\d]{0,9}(?:take|pick|lift|remove|pop)"
    r"(?!.*\b(?:on|to|onto)\b).* (?:from|off) .*\n"
    r"[\W\d]{0,9}(?:and |then )?(?:put|place|drop|push).*"
    r"|^dis[ck]:? \d+\n *from:? \w+\n *to:? \w+$(?!\n.*(?:->| to ))"  # or a field a line
)
_ONLY_BRACKETS = re.compile(r"[\s\[\](){},;\ufeff]*+")
_MARKS = {ord(BRACKET): None, ord(COMMA): None}


class Wording(NamedTuple):
    """The statements that share a shape: the index of each different one, and all their lines."""

    shape: str
    indexes: dict[Values, int]
    lines: "array[int]"


class Script:
    """Every statement of a text: a sentence or a row, with the number or name at each `#` and `@`.

    Attributes:
        table: The shape and the values of each different statement.
        order: For each statement of the text, its index in `table`.
        lines: For each statement of the text, its line number.
    """

    def __init__(self, text: str, names: Sequence[str] = ()) -> None:
        text = _SPREAD.sub(_on_one_line, _CONTROL_CODE.sub("", text))
        may_be_split = any(word in text.lower() for word in ("from", " off "))  # only saves time
        self.text = _OVER_LINES.sub(_on_one_line, text) if may_be_split else text
        self.order, self.lines = array("I"), array("I")
        self.table: list[tuple[str, Values]] = []
        self.wordings: dict[str, Wording] = {}
        opening = self.text[: _CHUNK // 2].split("\n")
        self._stripped = stripper(opening)
        self.vocabulary = Vocabulary("\n".join(map(self._stripped, opening)), names)
        statements_in, self._index = lru_cache(2**16)(self._statements_in), lru_cache()(self._add)
        self._cut = ""  # the codes of the latest line that held several statements
        self._kinds, self._unchecked = Counter[str](), 0  # characters, by the codes of their line
        self._lines_by_index: list[array[int]] = []  # those of each statement's wording
        order, lines, by_index = self.order, self.lines, self._lines_by_index
        for number, line in enumerate(lines_of(self.text, blurred=True), 1):
            for index in statements_in(line):
                order.append(index)
                lines.append(number)
                by_index[index].append(number)

    @cached_property
    def uses(self) -> Counter[int]:
        """How often each different statement occurs."""
        return Counter(self.order)

    def first_rows(self, wording: Wording, skipped: int = 0) -> list[Values]:
        """Return the values of a wording's first statements, in the order of the text."""
        start = bisect_left(self.lines, wording.lines[skipped])
        near = map(self.table.__getitem__, self.order[start : start + 1000])
        rows = [values for shape, values in near if shape == wording.shape]
        return rows[:64] or [*wording.indexes][:1]

    def part(self, start: int, stop: int) -> str:
        """Return the text of a slice of the lines."""
        return "\n".join(islice(lines_of(self.text), start, stop))

    def _statements_in(self, line: str) -> tuple[int, ...]:
        if _ONLY_BRACKETS.fullmatch(line):
            return ()
        length, line, words = len(line), self._stripped(line), self.vocabulary.words
        found = tuple(words(line[:_HEAD]))
        if len(line) > _HEAD and self._needs_the_rest(found):
            found = tuple(_in_chunks(words, line))
        codes = self.vocabulary.codes.of(found)
        self._admit(kind := codes[: 3 * _LONGEST], length)
        if not (cutter := _cutter(kind) or ends_a_wrapped_list(codes, self._cut)):
            return (self._add(codes, found),)
        self._cut = codes
        spans = map(re.Match.span, cutter.finditer(codes))
        index, marks = self._index, BRACKET + COMMA
        return tuple(
            [index(part, found[a:b]) for a, b in spans if (part := codes[a:b]).strip(marks)]
        )

    def _needs_the_rest(self, opening: Values) -> bool:
        """Tell whether a long line may hold several statements. Of one, only the start is kept."""
        codes = self.vocabulary.codes.of(opening)
        return len(codes) < 4 * _LONGEST or bool(_cutter(codes[: 3 * _LONGEST]))

    def _admit(self, codes: str, length: int) -> None:
        """Count a new line, and now and then refuse a text that no few print statements made."""
        self._kinds[codes] += length
        self._unchecked += length
        if self._unchecked > _TRIAL and is_a_jumble(self._kinds):
            raise source_code(self.text) or HanoiError("notation.too_wordy")
        self._unchecked %= _TRIAL + 1

    def _add(self, codes: str, found: Values) -> int:
        shape, is_value = _shape(codes[:_LONGEST])
        if shape not in self.wordings:
            if len(self.wordings) == _MOST_WORDINGS:
                raise source_code(self.text) or HanoiError("notation.too_wordy")
            self.wordings[shape] = Wording(shape, {}, array("I"))
        wording, values = self.wordings[shape], tuple(compress(found, is_value))
        if (index := wording.indexes.setdefault(values, len(self.table))) == len(self.table):
            if index == limits.CHECK_DIFFERENT_LINES:
                raise HanoiError("notation.too_varied", most=limits.CHECK_DIFFERENT_LINES)
            self.table.append((wording.shape, values))
            self._lines_by_index.append(wording.lines)
        return index


def is_a_jumble(kinds: Counter[str]) -> bool:
    """Heuristic: most of what a program prints has a few shapes, if piles of any height are one."""
    shapes = Counter[str]()
    for codes, length in kinds.items():
        shapes[re.sub("#(?:,?#)++", "##", codes)] += length
    return 3 * sum(length for _, length in shapes.most_common(40)) < 2 * shapes.total()


def _on_one_line(match: re.Match[str]) -> str:
    """Join some lines, and leave the numbers of the others as they are."""
    return match[0].replace("\n", " ") + "\n" * match[0].count("\n")


def _in_chunks(words: Callable[[str], list[str]], line: str) -> Iterator[str]:
    """Yield the words of a very long line, and keep only one copy of each in memory."""
    chunks = re.finditer(rf"(?s).{{1,{_CHUNK}}}[\w=>-]{{0,99}}", line)
    return map(sys.intern, chain.from_iterable(words(chunk[0]) for chunk in chunks))


@lru_cache(maxsize=4096)
def _shape(codes: str) -> tuple[str, list[bool]]:
    codes = codes.replace(LABEL, NAME)
    return codes.translate(_MARKS), [code in "#@" for code in codes]


def lines_of(text: str, *, blurred: bool = False) -> Iterator[str]:
    """Yield what `text.split("\\n")` returns, without holding it all."""
    start = 0
    while start <= len(text):
        end = text.find("\n", start + _CHUNK) % (len(text) + 1)  # not found means the end
        chunk, start = text[start:end], end + 1
        yield from (_LARGE.sub(str(_BLURRED), chunk) if blurred else chunk).split("\n")


def line_in(text: str, number: int) -> str:
    """Return a line of a text."""
    start, stride = 0, 1024  # counting the breaks in a stretch is quicker than finding each
    while start < len(text) and (breaks := text.count("\n", start, start + stride)) < number - 1:
        start, number = start + stride, number - breaks
    for _ in range(number - 1):
        start = text.index("\n", start) + 1
    return text[start : text.find("\n", start) % (len(text) + 1)].strip()


def quoted_line(text: str, number: int) -> str:
    """Return a line of a text as a refusal quotes it."""
    return excerpt(line_in(text, number), 60)


def refusal(code: str, line: int, text: str, **facts: int | str) -> HanoiError:
    """Return the error that says why we cannot tell, and quotes the line that is the cause."""
    return HanoiError(f"notation.{code}", line=str(line), text=quoted_line(text, line), **facts)


def as_written(number: int, text: str, line: int) -> int:
    """Return a number from a line, restored if it was blurred."""
    large = _LARGE.findall(line_in(text, line)[-4000:]) if number == _BLURRED else []
    return int(large[-1].replace(",", "")) if large else number


@lru_cache(maxsize=4096)
def _cutter(codes: str) -> re.Pattern[str] | None:
    """Return the pattern that matches each statement, if a line with these codes has several."""
    if mark := re.escape(separating_mark(codes)):
        return re.compile(f"[^{mark}]+.?")
    if unit := re.escape(repeated_shape(codes)):
        return re.compile(f"{unit}|(?:(?!{unit}).)+")
    return re.compile(f".[^{verb}]*") if (verb := repeated_verb(codes)) else None


def ends_a_wrapped_list(codes: str, longer: str) -> re.Pattern[str] | None:
    """Heuristic: below a line of three bare pairs or more, four values are two pairs."""
    return _cutter(longer) if len(codes) == 4 and longer.startswith(codes + codes[:2]) else None


def separating_mark(codes: str) -> str:
    """Heuristic: brackets, or else commas, separate moves if many, or if two pieces are alike."""
    for mark in (BRACKET, COMMA):
        pieces = [piece.translate(_MARKS) for piece in codes.split(mark, 6)]
        pairs = combinations((piece for piece in pieces if has_two_values(piece)), 2)
        if any(one.endswith(other) for one, other in pairs) or codes.count(BRACKET) > 12:
            return mark
    return ""


def repeated_shape(codes: str) -> str:
    """Heuristic: a shape that repeats is a move. Bare values must thrice: twice may be one row."""
    match = re.search(r"((?:[^#@]{0,9}+[#@]){2,5}?[^#@]{0,4}?)\1", codes[:_LONGEST])
    return match[1] if match and (match[1].strip("#@,") or match[1] * 3 in codes) else ""


def repeated_verb(codes: str) -> str:
    """Heuristic: if one of two wordings lacks its line break, a line's first word comes again."""
    match = re.match(r"([^\0-~])(?:(?:(?!\1).)*[#@](?:(?!\1).)*[T>](?:(?!\1).)*(\1|$)){2}", codes)
    return match[1] if match else ""
