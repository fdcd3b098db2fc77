"""Which statements of a text may be its moves.

One wording is taken as the usual one for a move. Others that name two pegs may be moves too, or
titles, or a trace of the calls, so they are tried both ways and the rules decide.
"""

import re
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, compress, count, islice, product, takewhile
from operator import eq
from typing import NamedTuple

from hanoi.checker.fields import Layout, layouts
from hanoi.checker.given import Given
from hanoi.checker.shapes import (
    ends_a_prompt,
    follows_a_prompt,
    has_a_moves_words,
    has_swapped_values,
    names_just_two_pegs,
    shares_a_line,
    sorts,
    speaks_of_the_whole,
    words_cross,
)
from hanoi.checker.statements import Script, Values, Wording, lines_of
from hanoi.checker.words import CUE, DISK, PLACES, ROLES, Codes, has_two_values, is_unknown

_MOVE = Codes()["move"]
_SAMPLE = 64  # different rows of a wording that are looked at, before it is played


class Row(NamedTuple):
    """One move in the writer's own terms. `called_disk` is as in `Layout`."""

    source: str
    target: str
    disk: int | None = None
    called_disk: bool = True


@dataclass(frozen=True)
class Listing:
    """Moves in the writer's own terms, and the line of each.

    Attributes:
        shape: The usual wording of a move, which was read by `layout`.
        left_out: Each wording that is not taken, with its rows by index if it names two pegs.
        layouts: How each wording that is taken was read.
        names: The pegs in order, if the text shows it. Likewise `disks`, the tower's height.
        note: The message that says how the moves were worked out, if they are not written.
        whole: The list of which this is one run.
    """

    rows: Sequence[Row]
    lines: Sequence[int]
    shape: str = ""
    layout: Layout = Layout(0, 1)  # noqa: RUF009 (a tuple cannot change)
    left_out: dict[str, dict[int, Row]] = field(default_factory=dict)
    layouts: dict[str, Layout] = field(default_factory=dict)
    names: tuple[str, ...] = ()
    disks: int | None = None
    note: str = ""
    whole: "Listing | None" = None

    @cached_property
    def uses(self) -> Counter[Row]:
        """How often each different move occurs."""
        return Counter(self.rows)

    @cached_property
    def pegs(self) -> Counter[str]:
        """How often each peg's name occurs."""
        written = Counter[str]()
        for row, times in self.uses.items():
            for name in filter(None, row[:2]):
                written[name] += times
        return written

    @property
    def is_full(self) -> bool:
        """Whether it is as long as a solution on three pegs."""
        return (len(self.rows) + 1).bit_count() == 1

    def lowered(self, by: int) -> "Listing":
        """Return the same moves, so many lines further down."""
        return replace(self, lines=array("I", map(by.__add__, self.lines)))


def _row(values: Values, layout: Layout) -> Row:
    source = "" if layout.source is None else values[layout.source]
    disk = None if layout.disk is None else int(values[layout.disk])
    return Row(source, values[layout.target], disk, layout.called_disk)


def _rows(wording: Wording, layout: Layout, most: int | None = None) -> dict[int, Row]:
    return {index: _row(values, layout) for values, index in islice(wording.indexes.items(), most)}


def listings(script: Script, given: Given) -> Iterator[Listing]:
    """Yield every listing that is worth playing out, the likeliest first."""
    habits, opening = given.habits, [line[:200] for line in islice(lines_of(script.text), 100)]
    wordings = [each for each in script.wordings.values() if each.shape not in habits.remarks]
    wordings = [each for each in wordings if not only_builds(each, script)]
    wordy = (each for each in wordings if has_two_values(each.shape))
    common = sorted(wordy, key=lambda each: -len(each.lines))[:200]
    ways = {
        each.shape: layouts(each.shape, script.first_rows(each), opening[: each.lines[0] - 1][-3:])
        for each in common
    }
    ways |= {shape: [layout] for shape, layout in habits.layouts.items()}
    habitual = [each for each in common if each.shape in habits.layouts]
    choices = [(each, way) for each in habitual or common for way in ways[each.shape]]
    for usual, layout in sorted(choices, key=lambda choice: choice[1].far_fetched):
        if not (habitual or looks_like_moves(usual, layout, script.vocabulary.given, given.disks)):
            continue
        if not habitual and lists_the_calls(usual, common):
            continue
        own = without_header(_rows(usual, layout))
        pegs = {name for row in own.values() for name in row[:2]}
        pegs = pegs.union(*(three for three in ("ABC", "abc", "123") if pegs < {*three, ""}))
        read_by, others = {usual.shape: layout}, dict[str, dict[int, Row]]()
        for other in (each for each in wordings if each is not usual):
            way = _as_moves(other, ways.get(other.shape, []), usual, layout, pegs)
            way = habits.layouts.get(other.shape, way)
            others[other.shape] = _rows(other, way) if way else {}
            read_by |= {other.shape: way} if way else {}
        for family in _families(usual, layout, [each for each in common if others.get(each.shape)]):
            taken = own | {index: row for shape in family for index, row in others[shape].items()}
            rows = list(filter(None, map(taken.get, script.order)))
            lines = array("I", compress(script.lines, map(taken.__contains__, script.order)))
            if built := setting_up(rows):
                rows = [rows[built]._replace(source=rows[0].target), *rows[built + 1 :]]
                lines = lines[built:]
            left_out = {shape: found for shape, found in others.items() if shape not in family}
            used = {shape: read_by[shape] for shape in [usual.shape, *family]}
            yield Listing(rows, lines, usual.shape, layout, left_out, used)
            if may_be_the_input(rows, usual.shape):
                unlikely = layout._replace(far_fetched=True)
                yield Listing(rows[1:], lines[1:], usual.shape, unlikely, left_out)


def _families(usual: Wording, layout: Layout, others: list[Wording]) -> Iterator[list[str]]:
    """Yield each choice of other wordings that may be moves as well."""
    once = {each.shape: each.lines[0] for each in others if len(each.lines) == 1}
    before = [shape for shape in once if once[shape] < usual.lines[0]]
    after = [shape for shape in once if once[shape] > usual.lines[-1]]
    first = [
        shape
        for shape in before
        if follows_a_prompt(shape, usual.shape) or usual.shape.endswith(shape)
    ][-1:]
    middle = (each for each in others if each.shape not in before + after)
    # Only a wording without a source takes in both kinds, so it may be the rarer one.
    most = len(usual.lines) * (2 if layout.source is None else 1)
    among = [each.shape for each in middle if len(each.lines) <= most]
    last = [shape for shape in after if shape.startswith(usual.shape)][:1]
    middles = dict.fromkeys([tuple(among), (), *zip(among[:3])])
    for parts in product(middles, *([(), end] for end in (first, last) if end)):
        yield [shape for part in parts for shape in part]


def _as_moves(
    other: Wording, ways: list[Layout], usual: Wording, layout: Layout, pegs: set[str]
) -> Layout | None:
    """Return the way to read another wording, if it could hold moves between these pegs."""
    shape, values = other.shape, next(iter(other.indexes))
    extra = len(values) - len(next(iter(usual.indexes)))
    if len(other.lines) == 1 and extra > 0 and not shape.strip("#@<>"):
        return None  # `A -> C -> B` is a damaged move, not another wording
    if has_swapped_values(shape, usual.shape):
        return None
    if shared := shares_a_line(shape, usual.shape):  # then its fields stand where they usually do
        shift = extra * shape.endswith(usual.shape)
        source, _, disk = (None if slot is None else slot + shift for slot in layout[:3])
        ways = [Layout(source, layout.target + shift, disk, layout.cued, layout.called_disk)]
    elif not names_just_two_pegs(shape, values, pegs, usual.shape, layout.cued):
        ends = _from_the_end(layout, usual) if has_a_moves_words(shape, usual.shape) else None
        ways = [
            way for way in ways if way.cued or ends == _from_the_end(way, other)[-len(ends or "") :]
        ]
    for way in sorted(ways, key=lambda way: way[:2] != layout[:2]):
        if words_cross(other, way, usual, layout):
            way = way._replace(source=way.target, target=way.source or 0)
        pairs = [row[:2] for row in _rows(other, way, _SAMPLE).values()]
        names_pegs = len(set(pairs)) > 2 or not pegs.isdisjoint(chain(*pairs))
        fits = names_pegs if way.cued or shared else len(pegs.intersection(pairs[0])) == 2
        if fits and not way.far_fetched and (way.source is not None or layout.source is None):
            twins = way[:3] == (*layout[:2], None) and sorts(shape) == sorts(usual.shape)
            return layout._replace(called_disk=False) if twins else way
    return None


def _from_the_end(layout: Layout, wording: Wording) -> list[int]:
    """Return where the pegs stand, counted from the last value of their sort."""
    codes = sorts(wording.shape)
    return [codes[slot:].count(codes[slot]) for slot in layout[:2] if slot is not None]


def looks_like_moves(wording: Wording, layout: Layout, known: set[str], disks: int | None) -> bool:
    """Heuristic: without a word to point at them, pegs are short names that keep coming back."""
    rows = list(_rows(wording, layout, _SAMPLE).values())
    names = {name for row in rows for name in row[:2]}
    if takes_a_word_for_a_peg(wording, names, known):
        return False
    if len(set(rows)) == 1:
        insists = layout.cued and len(wording.lines) > 2  # as a recursion that swaps no pegs does
        is_due = disks == 1 and ends_a_prompt(wording.shape, layout.cued)
        return insists or is_due or names - {""} <= known or plainly_a_move(wording, layout)
    if not layout.cued and rows[0].target.isdecimal() and speaks_of_the_whole(wording.shape):
        return False  # a table of counts
    short = sum(all(len(name) < 3 or not name.isdecimal() for name in row[:2]) for row in rows)
    few = 3 * short >= 2 * len(rows) and len(names) <= min(len(rows) + 2, 27)
    return few or layout.cued


def lists_the_calls(wording: Wording, others: list[Wording]) -> bool:
    """Heuristic: lines that name all three pegs are calls, if sentences among them name two."""
    before, found, _ = wording.shape.rpartition("@@@")
    if not found or CUE.search(wording.shape):
        return False
    at, lines = len(sorts(before)), wording.lines
    pegs, *rest = {frozenset(row[at : at + 3]) for row in islice(wording.indexes, _SAMPLE)}
    among = (x for x in others if lines[0] < x.lines[-1] and x.lines[0] < lines[-1] + 2)
    worded = (x for x in among if len(x.lines) > 1 and x.shape.strip("#@:") and not rest)
    named = ({len(pegs.intersection(row)) for row in islice(x.indexes, _SAMPLE)} for x in worded)
    return len(pegs) == 3 and {2} in named


def takes_a_word_for_a_peg(wording: Wording, names: set[str], known: set[str]) -> bool:
    """Heuristic: beside two columns of pegs whose names are given, any other word is no peg."""
    columns = zip(*islice(wording.indexes, _SAMPLE), strict=True)
    is_a_word = any(name.isalpha() for name in names - known)
    return is_a_word and sum(known.issuperset(column) for column in columns) > 1


def plainly_a_move(wording: Wording, layout: Layout) -> bool:
    """Heuristic: with no other move to compare, a line needs few unknown words, or a disk."""
    shape, values = wording.shape, next(iter(wording.indexes))
    (source, target, *_), unknown = _row(values, layout), sum(map(is_unknown, shape))
    numbers = set(filter(str.isdecimal, Counter(values) - Counter([source, target])))
    is_first = numbers <= ({"0", "1"} if {source, target} <= {*"012"} else {"1"})  # disk, or step
    if speaks_of_the_whole(shape) and not (is_first and re.match("[^NWP]*(#P[^NWP]*)?$", shape)):
        return False  # but "1 disks" may go "via B"
    names_a_disk = DISK in shape or numbers == {"1"}
    if layout.cued:
        return unknown < 2 + (len(source) == 1) or names_a_disk
    if source.isdecimal():
        if numbers and len(wording.lines) > len(wording.indexes):
            return False  # `0 1 2` under every picture
        return (
            is_first
            and int(source) < 4
            and len(target) < 3
            and (not unknown or DISK in shape or shape.strip("#") == _MOVE)
        )
    is_header = source.lower() in ROLES and not (unknown or numbers)
    usual_names = all(len(name) < 3 or name.lower() in PLACES for name in (source, target))
    is_short = (unknown < 2 and shape.count("@") == 2) or (source in "Aa" and names_a_disk)
    return usual_names and is_short and not is_header


def without_header(rows: dict[int, Row]) -> dict[int, Row]:
    """Heuristic: a first row such as `source,target`, whose names never recur, is a header."""
    first, *rest = rows
    names = {name for name in rows[first][:2] if name.lower() in ROLES}
    is_header = len(names) == 2 and rest and all(names.isdisjoint(rows[i]) for i in rest)
    return {index: rows[index] for index in rest} if is_header else rows


def only_builds(wording: Wording, script: Script) -> bool:
    """Heuristic: above other lines, a wording that only counts disks down onto a peg is no move."""
    rest = script.lines[-3:]
    if not (wording.lines[-1] < rest[0] and (DISK in wording.shape or CUE.search(wording.shape))):
        return False
    return built_height([*islice(wording.indexes, 100)][::-1]) == len(wording.indexes)


def built_height(rows: Sequence[Values]) -> int:
    """Return how many rows from the first put disk 1 or 0, then the next and so on, on one peg."""
    for slot, value in enumerate(rows[0] if rows and len(rows[0]) == 2 else ()):
        if value in ("0", "1"):
            due = ((str(disk), rows[0][1 - slot]) for disk in count(int(value)))
            shown = ((row[slot], row[1 - slot]) for row in rows)
            if (height := len([*takewhile(bool, map(eq, shown, due))])) > 1:
                return height
    return 0


def setting_up(rows: list[Row]) -> int:
    """Heuristic: "put disk 3 on A", and so on down to the first to move, only builds the tower.

    Return the number of those lines.
    """
    source, peg, largest, _ = rows[0]
    if source or largest is None:
        return 0
    built = next((at for at, row in enumerate(rows) if row[:3] != ("", peg, largest - at)), 0)
    is_whole = built > 1 and largest - built in (-1, 0)
    return built if is_whole and rows[built].disk == rows[built - 1].disk else 0


def may_be_the_input(rows: list[Row], shape: str) -> bool:
    """Heuristic: above bare pairs of numbers, the first may be the disks and pegs, as typed."""
    return shape == "##" and len(rows) > 3 and rows.count(rows[0]) == 1
