"""Finding the piles that a text shows: in rows of numbers, or in upright pictures."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, chain, islice, pairwise
from typing import NamedTuple

Drawn = tuple[float, int]  # a disk's middle and its size
Rows = tuple[int, list[Drawn]]  # the first of some lines, and their disks

PATIENCE = 300  # lines in which the first piles must come
_OPENING = 2**15  # characters, likewise
BARE = re.compile(r"[\d\s,|;:/_-]++")  # a line with no brackets or labels

_LIST = re.compile(r"()\[([\d\s,]*+)\]")
_ONLY_LISTS = re.compile(r"[\d\s,;|\[\](){}]*+")
_DISKS = r"""([\d\s,;.'"]*+)"""
_WRAPPED = re.compile(  # deque([2, 1]) and [|2; 1|]; Int64[]; List(2, 1), #(2 1) and {2, 1}; NIL
    rf"\b\w++\(\[{_DISKS}\]\)|\[\|{_DISKS}\|\]|(?:\bInt\d*+|\bAny)?\[{_DISKS}\]"
    rf"|(?:\b\w{{4,}}+|#)?[({{<]{_DISKS}[)}}>]|(?i:\(?\b(?:nil|empty)\b\)?)()"
    r"|(?:^|(?<=:)) *+((?:\d++ ?-> ?)*+)NULL\b"  # a linked list
)
_DISK_OBJECTS = re.compile(  # [Disk(size=2), Disk(size=1)], [<Disk 2>] and ['D2']
    r"""(?i)\[(?:[<'"]?(?:dis[ck]o?|ring|d)[( _]?(?:[a-z]++=)?\d++[)>'"]?(?:, ?|(?=\])))++\]"""
)
_NO_DISK = re.compile(r"""\.0*|[;'"]|->""")
_ALREADY_PLAIN = re.compile(r"[\d\s,:|\[\]A-C]*+")
_OTHER_MARKS = re.compile(r"""[({<;'".]|=>|\[\||\w\[|NULL|(?i:nil|empty)""")  # only saves time
_NAME = r"(?<![^\W\d])[^\W\d]\w{0,40}+(?: \w{1,40}+)?|\d(?=\s*+:)|^\d [^\W\d]+(?=:)"
_LABEL = rf"({_NAME})['\"]?\s*+(?:[:=|]|-++>|(?=\[))\|?"
_LABELLED = re.compile(_LABEL + r"((?:[\s,.&\[\](){}]|\d++(?!:)|-(?!-*>))*)")
_FEW = 8  # lines of bare numbers that must hold the same disks, or else they may be moves
_A_WORD = re.compile(r"[^\W\d]{2}")
_MARKS = r"\|", ";", ":", "/", r"\t", " - ", "  +", " "
_COUNTERS = ("move", "moves", "step", "steps", "count", "total")
_DIGITS = re.compile(r"(\d{1,9})\d*")
_LONE_NUMBER = re.compile(r"(?m)^(\d{1,9})$")
_LETTER = re.compile(r"[^\W\d_xXoO]")  # bars may be drawn with x or o
_NUMBER, _BAR = r"\d{1,9}", r"[^\s|\d:]\S*[^\s|]|[^\s|│┃║.:\d\[\]]"


class Pile(NamedTuple):
    """What a peg is called and what it holds, as printed."""

    label: str
    disks: tuple[int, ...]


def opening_of(lines: Iterable[str]) -> list[str]:
    """Return the lines in which the first piles must come: the longer they are, the fewer."""
    first = [line[:2000] for line in islice(lines, PATIENCE)]
    return first[: bisect([*accumulate(map(len, first))], _OPENING)]


def without_a_counter(text: str) -> str:
    """Heuristic: lines of one number each that count 1, 2, 3… are steps, and hold no disk."""
    numbers = [int(match[1]) for match in islice(_LONE_NUMBER.finditer(text), 9)]
    is_counter = len(numbers) > 2 and all(a + 1 == b for a, b in pairwise(numbers))
    return _LONE_NUMBER.sub("", text) if is_counter else text


def piles_up_objects(lines: list[str]) -> bool:
    """Heuristic: `[Disk(2), Disk(1)]` is a pile. With no such list, `[Disk 1]` is in a move."""
    return any("," in pile for pile in _DISK_OBJECTS.findall("\n".join(lines)))


def with_plain_disks(line: str) -> str:
    """Return a line in which each list of disks that print their names has just their numbers."""
    return _DISK_OBJECTS.sub(lambda pile: re.sub(r"[^\[\]\d, ]", "", pile[0]), line)


def in_rows(lines: Iterable[str], pegs: int) -> Iterator[tuple[int, Pile]]:
    """Yield each pile that is written along a line, with the number of that line."""
    for number, line in enumerate(lines, 1):
        cells = _cells(line.strip()[:2000], pegs)
        is_whole = is_a_whole_game(cells, pegs)
        for label, disks in _cells.__wrapped__(line.strip(), pegs) if is_whole else cells[-pegs:]:
            yield number, Pile(label, _disks(disks))


def is_a_whole_game(cells: list[tuple[str, str]], pegs: int) -> bool:
    """Heuristic: a line of many piles, the first of them full and empty, has every position."""
    return len(cells) > 2 * pegs and len({bool(_disks(disks)) for _, disks in cells[:pegs]}) == 2


def in_square_brackets(line: str) -> str:
    """Heuristic: numbers in any language's brackets are a list, and so is the word for none."""

    def plain(match: re.Match[str]) -> str:
        return f"[{_NO_DISK.sub(' ', match[match.lastindex or 0])}]"

    if _ALREADY_PLAIN.fullmatch(line) and "[|" not in line:  # only saves time
        return line
    line = with_plain_disks(line)
    return _WRAPPED.sub(plain, line.replace("=>", ": ")) if _OTHER_MARKS.search(line) else line


def digit_by_digit(lines: Iterable[str], pegs: int) -> Iterator[tuple[int, Pile]]:
    """Yield the same for piles whose disks have nothing between them, as in `A:321`."""
    return in_rows((re.sub(r"(?<=\d)(?=\d)", " ", line[:2000]) for line in lines), pegs)


def between_marks(lines: Iterable[str], pegs: int) -> Iterator[tuple[int, Pile]]:
    """Yield the piles of lines that hold nothing else, as `3 2 / - / 1` and `32 0 1` do."""
    rows = ((at, piles) for at, x in enumerate(lines, 1) if (piles := _parted(x[:2000], pegs)))
    opening = list(islice(rows, _FEW))
    if len({frozenset(d for x in piles for d in x.disks) - {0} for _, piles in opening}) == 1:
        yield from ((at, pile) for at, piles in chain(opening, rows) for pile in piles)


@lru_cache(maxsize=4096)
def _parted(line: str, pegs: int) -> list[Pile]:
    if not BARE.fullmatch(line):
        return []
    forms = [line, re.sub(r"[|;]\s*$", "", line)]  # a mark may end it, or frame it
    forms += [line.strip()[1:-1]] if line.lstrip().startswith("|") else []
    splits = (re.split(mark, each) for mark in _MARKS for each in forms)
    parts = next((each for each in splits if len(each) == pegs), [])
    are_runs = all(len(_disks(part)) < 2 for part in parts)
    return [Pile("", _disks(" ".join(part) if are_runs else part)) for part in parts]


def by_heights(lines: Iterable[str], pegs: int) -> Iterator[tuple[int, Pile]]:
    """Yield the piles of lines such as `2 0 1`, which say only how many disks each peg has."""
    bare = ((at, _disks(x[:200])) for at, x in enumerate(lines, 1) if not _A_WORD.search(x[:200]))
    rows = (each for each in bare if len(each[1]) == pegs)
    opening = list(islice(rows, _FEW))
    totals = {sum(heights) for _, heights in opening}
    if len(totals) != 1 or not 1 < (total := totals.pop()) < PATIENCE:
        return
    if (tallest := max(first := opening[0][1])) < total - 1:  # one disk may have left the tower
        return
    piles = [tuple(range(total, 0, -1)) * (at == first.index(tallest)) for at in range(pegs)]
    for number, heights in chain(opening, rows):
        taken = [disk for pile, h in zip(piles, heights, strict=True) for disk in pile[h:]]
        piles = [(*pile, *taken)[:h] for pile, h in zip(piles, heights, strict=True)]
        yield from ((number, Pile("", pile)) for pile in piles)


def under_labels(lines: Iterable[str], pegs: int) -> Iterator[tuple[int, Pile]]:
    """Yield each pile whose label has a line to itself, and whose disks follow on the next ones."""
    start, label, disks, seen = 0, "", list[int](), set[int]()
    for number, pile in in_rows(lines, pegs):
        if pile.label:
            yield from [(start, Pile(label, tuple(disks)))] if label else []
            seen.update(disks)
            start, label, disks = number, pile.label, []
        disks += pile.disks
    # A total may follow the last pile.
    yield start, Pile(label, tuple(dict.fromkeys(each for each in disks if each in seen)))


@lru_cache(maxsize=2**14)
def _disks(text: str) -> tuple[int, ...]:
    return tuple(map(int, _DIGITS.findall(text)))


@lru_cache(maxsize=4096)
def _cells(line: str, pegs: int) -> list[tuple[str, str]]:
    """Return the piles of one line: labelled, in brackets, between bars, or padded with zeros."""
    if line == "-":  # an empty peg, on a line of its own
        return [("", "")]
    line = in_square_brackets(line).lstrip("{\"'->*• ")
    for pattern in [_LIST] if _ONLY_LISTS.fullmatch(line) else [_LABELLED, _LIST]:
        cells = [cell for cell in pattern.findall(line) if cell[0].lower() not in _COUNTERS]
        if len(cells) >= pegs or (pattern.fullmatch(line) and line.count("[") < pegs):
            return cells
    if not re.fullmatch(r"[\d\s,|]+", line):
        return []
    numbers, parts = re.findall(r"\d+", line), line.split("|")
    height = len(numbers) // pegs
    if numbers.count("0") >= height * (pegs - 1) > 0:
        parts = [" ".join(numbers[at : at + height]) for at in range(0, len(numbers), height)]
    return [("", part) for part in parts] if len(parts) == pegs else [("", line)]


def upright(lines: Iterable[str], pegs: int) -> Iterator[tuple[int, Pile]]:
    """Yield the piles of pictures, in which a disk is a number, or a bar of its width."""
    opening = list(islice(lines := iter(lines), PATIENCE))
    labels = labels_under(opening) or [""] * pegs
    picture = [line for line in opening if not _LETTER.search(line) and line.split() != labels]
    disk = _NUMBER if shows_disks_by_number(picture) else _BAR
    width = max(map(len, picture), default=0)
    centres = {at for line in picture for at, size in _drawn(line, disk, width) if size}
    poles = {m.start() + 0.5 for line in picture for m in re.finditer(r"(?<!\S)\|(?!\S)", line)}
    borders = _borders(centres)
    if len(borders) + 1 < pegs:  # one disk does not visit every peg
        borders = _borders(centres | poles)
    if not len(borders) + 1 == pegs == len(labels):
        return
    levels = enumerate((_drawn(line, disk, width) for line in chain(opening, lines)), 1)
    for number, drawn in _pictures(levels, are_bars=disk == _BAR):
        disks = [(bisect(borders, at), size) for at, size in drawn]
        for peg, label in enumerate(labels):
            yield number, Pile(label, tuple(size for at, size in disks if at == peg))


def _pictures(levels: Iterable[Rows], *, are_bars: bool) -> Iterator[Rows]:
    """Yield each picture. It ends at a gap, or where a bar comes again."""
    start, disks, sizes = 0, list[Drawn](), set[int]()
    for number, row in chain(levels, [(0, [])]):
        own = {size for _, size in row if are_bars}
        if disks and (not row or own & sizes):
            yield start, disks
            disks, sizes = [], set()
        start = start if disks else number
        disks += row
        sizes |= own


def shows_disks_by_number(picture: list[str]) -> bool:
    """Heuristic: numbers that all stand in one column count the rows, and are no disks."""
    return len({match.end() for line in picture for match in re.finditer(r"[1-9]\d*", line)}) > 1


def _borders(places: set[float]) -> list[float]:
    """Return the middle of each gap between pegs. A disk may be drawn a little off its centre."""
    gaps = list(pairwise(sorted(places)))
    widest = max((b - a for a, b in gaps), default=0)
    return [(a + b) / 2 for a, b in gaps if b - a > max(1, widest / 3)]


def labels_under(opening: list[str]) -> list[str]:
    """Heuristic: `A  B  C` under a picture names the pegs. So does `1 2 3`, if disks are bars."""
    named = (line for line in opening if re.fullmatch(r"\s*\w+(\s\s+[^\W\d]\w*){2,3}\s*", line))
    numbered = {line for line in opening if re.search(r"\d", line) and not _LETTER.search(line)}
    return next(named, numbered.pop() if len(numbered) == 1 else "").split()


@lru_cache(maxsize=4096)
def _drawn(line: str, disk: str, width: int) -> list[Drawn]:
    """Return each disk in a line of a picture.

    Its floor is too wide for a disk, or else in parts of equal width.
    """
    found = [] if _LETTER.search(line) else re.finditer(disk, line[:2000].expandtabs())
    narrow = (match for match in found if 2 * len(match[0]) < width)
    row = [(sum(m.span()) / 2, int(m[0]) if disk == _NUMBER else len(m[0])) for m in narrow]
    return [] if len(row) > 2 and len({size for _, size in row}) == 1 else row
