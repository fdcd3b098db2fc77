"""Which values of a shape may be the source, the target and the disk.

A *slot* is the place of a value among the values of its statement. Words that we know bind a slot
to a role. Where none does, every choice is offered, the usual one first.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile, filterfalse, islice, pairwise, permutations
from typing import NamedTuple

from hanoi.checker.statements import Values
from hanoi.checker.words import (
    CUE,
    DISK,
    FROM,
    NUMBER,
    ON,
    PLACES,
    PLAIN,
    ROLES,
    STEP,
    TO,
    VIA,
    Codes,
    is_unknown,
    spare_code,
    words,
)

_SMALL = re.compile("[a-z]")  # in many languages, such a letter is a word
_FOREIGN = {
    spare_code(word): cue
    for cue, listed in [
        (FROM, "z von fra från van de da desde depuis dari từ tu из с со 从 從"),
        (TO, "a nach zu til till naar vers para hacia hasta ke sang đến 到 至"),
        (ON, "do à na на в"),  # these mean "to" only beside a source
    ]
    for word in listed.split()
}
_S, _T, _V, _D, _GAP = "(?P<F>[#@])", "(?P<T>[#@])", "(?P<V>[#@])", "(?P<D>#)", f"{PLAIN}*"
_TWO_NUMBERS = re.compile(f"{_GAP}#{_GAP}[TO>]{_GAP}#{_GAP}")  # in `2 to 3`, 2 may be the disk
_CUES = [  # each group is named by the code of a role; the stronger cues come first
    "(?P<F>@)>(?P<T>@)",  # A -> C
    r"([^\0-~])(?P<F>#)>\1(?P<T>#)",  # peg 1 -> peg 3
    *[f"DFT{_GAP}{_D}{_S}{_T}", f"F>?T{_GAP}{_S}>?{_T}"],  # (disk, from, to): 2 1 3
    *[f"F{_GAP}{_S}", f"{_S}{_GAP}f", f"O{_GAP}{_S}.*T"],  # from A; A에서; on A goes to
    *[f"T{_GAP}{_T}", f"{_T}{_GAP}t", f"O{_GAP}{_T}"],  # to C; C로; on C
    f"(?<!#)D{_D}F",  # disk 2 from, beside the disk that it lands on
    *[f"S{_GAP}(?P<S>#)", f"(?<!#)D{_GAP}{_D}(?!P)"],  # step 4; disk 2
    *[f"{_S}{_GAP}[TO>]{_GAP}(?P<T>(?P=F))", f"{_T}{_GAP}<{_GAP}(?P<F>(?P=T))"],  # A -> C; C <- A
    *[f"D{_GAP}{_D}(?!P)", f"{_D}D.*[ft]", f"[FD].*[#@].*>{_GAP}{_T}"],  # 2번 원판; disk 2 -> C
    *[f"V{_GAP}{_V}", f"{_V}{_GAP}v"],  # via B; B를 거쳐
]


class Layout(NamedTuple):
    """The slots of a move. Some programs print no source, and some no disk.

    Attributes:
        cued: A known word or an arrow points at the pegs.
        called_disk: The disk's number is surely meant as one.
        far_fetched: Too unlikely for a verdict; but if it works, we do not say "illegal".
        guessed: Other values could as well be the pegs.
    """

    source: int | None
    target: int
    disk: int | None = None
    cued: bool = True
    called_disk: bool = True
    far_fetched: bool = False
    guessed: bool = False


def layouts(shape: str, rows: Sequence[Values], above: Sequence[str] = ()) -> list[Layout]:
    """Return the ways to read a shape, given its first rows and the lines above them.

    >>> layouts("#@>@", [("1", "A", "C"), ("2", "A", "B"), ("1", "C", "B")])[0][:3]
    (1, 2, 0)
    """
    if len(rows[0]) > 12 or re.search(f"(F{_GAP}[#@].*){{2}}", shape):
        return []  # a picture, or two moves that we could not cut apart
    fields = _Fields(shape, list(zip(*rows, strict=True)), above)
    found = list(islice(fields.between_pegs(), 24))
    return found + list(fields.without_source(has_rivals=bool(found)))


class _Fields:
    """What is known about the columns of one shape."""

    def __init__(self, shape: str, columns: list[Values], above: Sequence[str]) -> None:
        self.columns, self.places = columns, [m.start() for m in re.finditer("[#@]", shape)]
        shape = without_articles(shape, self.places, columns)
        shape = without_a_double_on(shape)
        self.shape = shape = labels_as_cues(shape, self.places, columns)
        self.sorts = [shape[place] for place in self.places]
        steps = {slot for slot, column in enumerate(columns) if len(column) > 3 and rises(column)}
        disks = disks_by_rhythm(shape, columns)
        roles = {} if CUE.search(shape) else header_roles(above, self.sorts)
        roles |= _cued_roles(shape, self.places, steps, disks)
        self.is_surely_disk = bool(disks or re.search("D:?#", shape))
        self.source, self.target, self.disk = map(roles.get, (FROM, TO, DISK))
        if self.disk in steps and numbers_the_move(shape):
            self.disk = None
        aside = {*steps, roles.get(STEP), roles.get(VIA)} - {self.source, self.target}
        self.free = [slot for slot in range(len(columns)) if slot not in aside]
        self.varying = {slot for slot in self.free if len(set(columns[slot])) > 1}
        self.abroad = None if CUE.search(shape) else foreign_ends(shape, self.places, columns)
        if self.abroad and surely_the_ends(self.abroad, self.varying, columns):
            self.source, self.target = self.abroad
        if self.free[:-1] == [self.disk] and has_a_foreign_target(shape):
            self.target = self.free[-1]

    def between_pegs(self) -> Iterator[Layout]:
        """Yield the layouts with a source and a target. We may misunderstand the words, so any
        two columns of one sort could be the move; but what is known never points backwards."""
        source, target, pegs = self.source, self.target, set(self.free)
        pegs -= {0} if is_labelled_row(self.shape) and source != 0 else set()
        pegs -= {self.disk} if len(pegs) > 2 and self.is_surely_disk else set()
        for a, b in sorted(permutations(self.free, 2), key=self._unusual):
            fits = source in (None, a) and target in (None, b) and {a, b} <= pegs
            if self.sorts[a] != self.sorts[b] or (b, a) in ((source, target), self.abroad):
                continue
            if fits and (a < b or (source, target) != (None, None) or (a, b) == self.abroad):
                cued = None not in (source, target)
                rivals = pegs & self.varying if len(self.columns[a]) > 2 else pegs
                guessed = not cued and sum(self.sorts[i] == self.sorts[a] for i in rivals) > 2
                for layout in self._with_disks(a, b, cued=cued):
                    yield layout._replace(guessed=guessed)
            elif a < b or is_unknown(
                max(self.shape)
            ):  # only an unknown word could mean "backwards"
                yield next(self._with_disks(a, b, cued=False))._replace(far_fetched=True)

    def _unusual(self, pair: tuple[int, int]) -> tuple[int, ...]:
        """Rank a source and a target: in order, varying, in one case, side by side, and last."""
        (a, b), cases = pair, {self.columns[slot][0].islower() for slot in pair}
        are_equal = self.columns[a] == self.columns[b]  # two counters
        return a > b, are_equal, len({a, b} - self.varying), len(cases), abs(a - b), -a

    def _with_disks(self, a: int, b: int, *, cued: bool) -> Iterator[Layout]:
        if self.disk not in (None, a, b):
            yield Layout(a, b, self.disk, cued)
            return
        rest = [slot for slot in self.free if slot not in (a, b) and self.sorts[slot] == NUMBER]
        rest = [i for i in rest if not is_the_spare([self.columns[slot] for slot in (a, b, i)])]
        disks = [i for i in rest if may_be_disks(self.columns[i], self.shape[self.places[i] :])]
        disks = without_a_logs_numbers(disks, self.columns)
        for slot in disks[::-1] if 0 < len(disks) < 3 else [None]:  # more numbers are the piles
            yield Layout(a, b, slot, cued, called_disk=False)

    def without_source(self, *, has_rivals: bool) -> Iterator[Layout]:
        """Yield the way to read a disk and where it goes, as in `Put disk 1 on C` or `1 left`."""
        disk, target = self.disk, self.target
        rest = [slot for slot in self.free if slot in (*self.varying, target, disk)]
        rest = self.free if len(self.columns) == 2 and disk is not None else rest
        first = int(len(self.columns) == 3)  # after a step's number
        if self.source == first and _TWO_NUMBERS.fullmatch(self.shape.replace(NUMBER, "", first)):
            yield Layout(None, first + 1, first, cued=False, far_fetched=True)
        for a, b in permutations(rest if len(rest) == 2 and self.source is None else [], 2):
            stuck = stuck_sources(self.columns, b) if target is None else {}
            if self.shape.startswith("@D"):  # "A disk 1 goes left"
                stuck.pop(0, None)
            is_sure = any(a < slot < b and not _SMALL.fullmatch(stuck[slot]) for slot in stuck)
            if self.sorts[a] == NUMBER and disk in (None, a) and not is_sure:
                is_doubtful = disk is None or bool(stuck)
                cued = None not in (target, disk)
                yield Layout(None, b, a, cued, far_fetched=has_rivals and is_doubtful)


def _cued_roles(
    shape: str, places: list[int], steps: set[int], roles: dict[str, int]
) -> dict[str, int]:
    """Add the slot of each role that has a cue. No cue overrules what is known before it."""
    for cue in _CUES:
        for match in reversed(list(re.finditer(f"(?={cue})", shape))):
            found = {role: places.index(match.start(role)) for role in match.groupdict()}
            bound = found | roles
            if len({*bound.values()}) == len(bound) and (
                len(found) == 1 or found[FROM] not in steps
            ):
                roles = bound
    return roles


def foreign_ends(shape: str, places: list[int], columns: list[Values]) -> tuple[int, int] | None:
    """Heuristic: `von` and `nach` mean other things too, so only a pair shows the direction."""
    codes, found, start = [*shape, ""], dict[str, int](), 0
    for place, column in zip(places, columns, strict=True):
        if len(column) > 1 and set(column) in ({"a"}, {"z"}):  # as in `de A a C`
            codes[place] = spare_code(column[0])
    for slot, place in enumerate(places):
        if codes[place] not in _FOREIGN:
            cues = {_FOREIGN[code] for code in codes[start:place] if code in _FOREIGN}
            has_source = FROM in found or _FOREIGN.get(codes[place + 1]) == FROM
            cues = {TO if cue == ON and has_source else cue for cue in cues}
            found["".join(cues)], start = slot, place
    return (found[FROM], found[TO]) if {FROM, TO} <= found.keys() else None


def has_a_foreign_target(shape: str) -> bool:
    """Heuristic: between a disk's number and one other value, `nach` or `на` means "to"."""
    cues = [{_FOREIGN[x] for x in part if x in _FOREIGN} for part in re.split("[#@]", shape)][-3:]
    return cues in ([set(), {TO}, set()], [set(), {ON}, set()])


def surely_the_ends(ends: tuple[int, int], varying: set[int], columns: list[Values]) -> bool:
    """Heuristic: such a pair is as good as "from" and "to", unless it takes in a disk's number."""
    source, _ = ends
    are_next = varying.intersection(range(min(ends), max(ends) + 1)) == {*ends}
    is_a_disk = {*columns[source][::2]} == {"1"} and (len(columns[source]) > 3 or not source)
    return are_next and not is_a_disk


def numbers_the_move(shape: str) -> bool:
    """Heuristic: in "disk move 3", a number that keeps rising is the move's."""
    return any(DISK + Codes()[noun] in shape for noun in ("move", "movement", "transfer", "이동"))


def rises(column: Values) -> bool:
    """Heuristic: numbers that keep rising count the steps, and are neither pegs nor disks."""
    ups = ((a + b).isdecimal() and int(a) < int(b) for a, b in pairwise(column))
    return 4 * sum(ups) > 3 * (len(column) - 1)


def disks_by_rhythm(shape: str, columns: list[Values]) -> dict[str, int]:
    """Heuristic: with no word to go by, 1 2 1 3 1 2 1 are the disks, even beside wrong pegs."""
    rhythm = re.compile("(1 )?2 1 3 1 2 1")  # the first line may have another shape
    slots = [slot for slot, column in enumerate(columns) if rhythm.match(" ".join(column[:7]))]
    is_open = sum(not rises(column) for column in columns) > 2 and not re.search("[FTOftD]", shape)
    is_open |= slots == [0] and bool(_TWO_NUMBERS.fullmatch(shape))
    return {DISK: slots[0]} if is_open and len(slots) == 1 else {}


def may_be_disks(column: Values, codes: str) -> bool:
    """Heuristic: any number may be the disk's, but a step's, or the 1 of every "move 1 disk"."""
    numbers = list(map(int, column))
    if len(set(numbers)) == 1:
        is_an_amount = re.match("#[DP]" if numbers[0] == 1 else "#P", codes)
        return len(numbers) > 1 and numbers[0] > 0 and not is_an_amount
    first, steps = numbers[0], {*pairwise(numbers)}
    restarts = all(b in (a + 1, first) for a, b in steps) and first + 2 in numbers
    restarts &= (first + 1, first) not in steps  # no solution has two moves
    return not rises(column) and not restarts


def without_a_logs_numbers(slots: list[int], columns: list[Values]) -> list[int]:
    """Heuristic: before a number that changes, those that never do are a log's: `app.js:7`."""
    return [*dropwhile(lambda slot: len({*columns[slot]}) == 1, slots)] or slots


def stuck_sources(columns: list[Values], target: int) -> dict[int, str]:
    """Heuristic: an unchanging value that is like the targets may be a source, printed wrongly."""
    goal = columns[target][0]
    return {
        slot: name
        for slot, (name, *others) in enumerate(columns)
        if set(others) == {name}
        if re.fullmatch(r"[A-Z]{2}|[a-z]{2}|\d\d", name + goal)
        or {name.lower(), goal.lower()} <= PLACES.keys() - {"one"}  # "one step left"
    }


def is_the_spare(columns: list[Values]) -> bool:
    """Heuristic: a number that is always the third peg, beside source and target, is no disk."""
    rows = {frozenset(row) for row in zip(*columns, strict=True)}
    return len(columns[0]) > 2 and len(rows) == 1


def is_labelled_row(shape: str) -> bool:
    """Heuristic: a number before a colon, as in `1: 1 2` or `Case 1: 7`, is no peg."""
    return bool(re.match("[^#@]*#:", shape))


def labels_as_cues(shape: str, places: list[int], columns: list[Values]) -> str:
    """Heuristic: in "source 1, target 3" each unchanging role means "from" or "to"."""
    labels = {
        place: ROLES[column[0].lower()]
        for place, column, following in zip(places, columns, columns[1:], strict=False)
        if len(set(column)) == 1 and column[0].lower() in ROLES
        if len(set(following)) > 1 or following[0].lower() not in ROLES
        if re.match(f"{_GAP}[#@]", shape[place + 1 :])
    }
    if len(labels) == 1:  # but "from source A" needs no second
        labels = {place: cue for place, cue in labels.items() if shape[:place].endswith(cue)}
    return "".join(labels.get(place, code) for place, code in enumerate(shape))


def without_articles(shape: str, places: list[int], columns: list[Values]) -> str:
    """Heuristic: in "to a peg B", an `a` that never changes is a word, and "to" points past it."""
    for place, column in zip(places, columns, strict=True):
        if set(column) == {"a"} and re.match(r"[FTO]@[^\0-~]+[#@]", shape[place - 1 :]):
            shape = shape[:place] + Codes()["an"] + shape[place + 1 :]
    return shape


def without_a_double_on(shape: str) -> str:
    """Heuristic: in "on A … on C", with no other cue, either peg may be the one that is left."""
    return shape.replace(ON, Codes()["upon"]) if CUE.findall(shape) == [ON, ON] else shape


def header_roles(above: Sequence[str], sorts: list[str]) -> dict[str, int]:
    """Heuristic: a line such as `disk,from,to` above the rows names their columns."""
    for line in filterfalse(re.compile(r"[\d=]|\b[A-C]\b").search, above):
        cells = re.split(r"[,;\t|]" if re.search(r"[,;\t|]", line) else "[ >→-]+", line.strip(" |"))
        found = [(word, slot) for slot, cell in enumerate(cells) for word in words(cell)][::-1]
        roles = {ROLES.get(word.lower(), Codes()[word]): slot for word, slot in found}
        if len(cells) == len(sorts) and {FROM, TO} <= {*roles} and roles[FROM] != roles[TO]:
            return {role: i for role, i in roles.items() if role != DISK or sorts[i] == NUMBER}
    return {}
