"""The moves that a traced program has collected, when it prints them at the end or not at all.

It may append them to a list, return them from each call, or yield them. Each way gives a count for
every step of the trace, and the fullest of these is taken.
"""

from itertools import accumulate
from types import FrameType
from typing import NamedTuple

_MOST_TEXT = 100_000  # characters


class _Way(NamedTuple):
    items: list[object]
    counts: dict[int, int]  # by step


class _Returned(NamedTuple):
    items: list[object]
    first_step: int
    last_step: int


class Collector:
    """Is told of each step of a trace, and answers with `counts` afterwards."""

    def __init__(self) -> None:
        # By each list's id. Holding the list keeps that id from being given to another.
        self._lists: dict[int, _Way] = {}
        self._returned: dict[int, _Returned] = {}  # by call
        self._yielded: dict[int, _Way] = {}  # by call
        self._fullest = _Way([], {})

    def clear(self) -> None:
        """Forget the steps so far."""
        for noted in (self._lists, self._returned, self._yielded):
            noted.clear()

    def look(self, step: int, frame: FrameType) -> None:
        """Note the length of each list that the running call can reach."""
        values = [*frame.f_locals.values(), *frame.f_globals.values()]
        values += getattr(frame.f_locals.get("self"), "__dict__", {}).values()
        for value in values:
            if type(value) is list:
                self._lists.setdefault(id(value), _Way(value, {})).counts[step] = len(value)

    def returned(self, call: int, value: object, first_step: int, last_step: int) -> None:
        """Note what a call has returned."""
        if type(value) is list or type(value) is tuple:
            self._returned[call] = _Returned(list(value), first_step, last_step)

    def yielded(self, call: int, value: object, step: int) -> None:
        """Note that a generator has handed over one more item."""
        items, counts = self._yielded.setdefault(call, _Way([], {}))
        items.append(value)
        counts[step] = len(items)

    def counts(self, parents: list[int], steps: int) -> list[int]:
        """Return the number of moves collected at each step. `parents` has each call's caller."""
        ways = [
            *(way for way in self._lists.values() if min(way.counts.values()) == 0),
            *self._yielded.values(),
            *self._joined(parents),
        ]
        self._fullest = best = max(ways, key=_fullness, default=self._fullest)
        return list(accumulate((best.counts.get(step, 0) for step in range(steps)), max))

    def text(self) -> str:
        """Return the moves that `counts` counted, one on each line, if they are plain values."""
        items = self._fullest.items
        if len(items) > _MOST_TEXT // 4 or not all(map(_is_plain, items)):
            return ""
        text = "\n".join(" ".join(str(item).split()) for item in items)
        return text if len(text) <= _MOST_TEXT else ""

    def _joined(self, parents: list[int]) -> list[_Way]:
        """Follow lists that are joined into their caller's, as in `before + [move] + after`.

        When a call begins, the moves that stand before its part of the whole list are made.
        """
        ways: list[_Way] = []
        places: dict[int, tuple[dict[int, int], int]] = {}  # each call's way, and its offset in it
        searched: dict[int, int] = {}  # how much of each call's list its callees account for
        for call, (items, first_step, last_step) in sorted(self._returned.items()):
            parent = parents[call]
            if parent in places:
                at = _find(items, self._returned[parent].items, searched.get(parent, 0))
                if at is None:
                    continue
                searched[parent] = at + len(items)
                way, offset = places[parent][0], places[parent][1] + at
            else:
                way, offset = {}, 0
                ways.append(_Way(items, way))
            places[call] = way, offset
            way[first_step], way[last_step] = offset, offset + len(items)
        return ways


def _fullness(way: _Way) -> tuple[int, int]:
    return max(way.counts.values()), len(set(way.counts.values()))


def _is_plain(item: object) -> bool:
    """Tell whether an item can be written out without running any of the program's code."""
    parts = item if type(item) is list or type(item) is tuple else [item]
    return all(type(x) is str or (type(x) is int and x.bit_length() < 64) for x in parts)


def _find(part: list[object], whole: list[object], start: int) -> int | None:
    """Return where the very objects of `part` stand together in `whole`."""
    for at in range(start, len(whole) - len(part) + 1):
        if all(item is whole[at + index] for index, item in enumerate(part)):
            return at
    return None
