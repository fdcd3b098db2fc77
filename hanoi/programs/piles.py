"""Seeing moves that are made on lists, each list being a peg."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import Any, NamedTuple

from hanoi.programs.watching import Watch

_MOST_TRIES = 3  # for one list; a stack in an endless loop is as tall as the tower again and again


class Transfer(NamedTuple):
    """A disk has gone from one list to another. Lists and events are given by their index."""

    source: int
    target: int
    disk: int
    event: int


def transfers(watch: Watch, disks: int) -> list[Transfer] | None:
    """Return the moves made on lists, or `None` if no lists behave as pegs do."""
    now, tries = dict(enumerate(watch.first_items)), Counter[int]()
    for number, event in enumerate(watch.events):
        for index, (length, _) in event.lists.items():
            if len(now[index]) == disks and length == disks - 1 and tries[index] < _MOST_TRIES:
                tries[index] += 1
                found = list(_followed(watch, index, now[index], number))
                if found and None not in found:
                    return [each for each in found if each]
        now |= {index: items for index, (_, items) in event.lists.items()}
    return None


def numbered(lists: Iterable[Iterable[Any]]) -> list[list[int]]:
    """Return the lists that hold only plain numbers, which compare without the program's code."""
    return [list(each) for each in lists if all(type(item) is int for item in each)]


def too_tall(watch: Watch) -> list[int] | None:
    """Return a tower that had one disk more than the size, if its largest was left behind."""
    for largest in (watch.disks, watch.disks + 1):  # it has a disk 0 on top, or it has none
        tower = [*range(largest, largest - watch.disks - 1, -1)]
        is_a_floor = [largest] in numbered(watch.first_items)  # of an empty peg
        lists = zip(watch.first_items, watch.lists, strict=True)
        if [tower, [largest]] in map(numbered, lists) and not is_a_floor:
            return tower
    return None


def largest_goes_first(watch: Watch, made: list[Transfer] | None) -> bool:
    """Tell whether the disks on the lists are numbers, and the largest is the first to move."""
    for source, *_ in (made or [])[:1]:
        later = (event.lists[source][1] for event in watch.events if source in event.lists)
        for tower, left in pairwise(chain([watch.first_items[source]], later)):
            if len(left) < len(tower):  # until then it was being built
                is_a_tower = len(tower) == watch.disks and bool(numbered([tower]))
                return is_a_tower and max(tower) not in left
    return False


def _followed(
    watch: Watch, source: int, tower: tuple[Any, ...], first: int
) -> Iterator[Transfer | None]:
    """Follow a tower from the event in which it loses a disk. `None` is an impossible change."""
    places = {id(item): place for place, item in enumerate(tower)}
    if len(places) < len(tower):
        return
    left = watch.events[first].lists[source][1]
    if len(tower) > 1 and {*map(id, left)} == {*map(id, tower[1:])}:
        disk = {key: place + 1 for key, place in places.items()}  # the top is the front
    else:
        disk = {key: len(tower) - place for key, place in places.items()}
    if all(type(item) is int for item in tower) and list(tower) == sorted(tower, reverse=True):
        disk = {key: len(tower) - place for key, place in places.items()}  # 3, 2, 1 are sizes

    others = {index for index, items in enumerate(watch.first_items) if items and index != source}
    for event in watch.events[first:]:
        for index, (length, items) in event.lists.items():
            if length != len(items) or any(id(item) not in disk for item in items):
                others.add(index)
    piles = {source: [disk[id(item)] for item in tower]}
    settled = dict.fromkeys(piles[source], source)
    whole = True
    for number, event in enumerate(watch.events):
        for index, (_, items) in event.lists.items():
            if index not in others and (number >= first or index != source):
                piles[index] = [disk.get(id(item), 0) for item in items]
        if number < first:
            continue
        where = {each: index for index, pile in piles.items() for each in pile}
        whole = where.keys() == settled.keys() and sum(map(len, piles.values())) == len(tower)
        if whole:  # otherwise a disk is in the air
            moved = [each for each in where if where[each] != settled[each]]
            if len(moved) > 1:
                yield None
            elif moved:
                yield Transfer(settled[moved[0]], where[moved[0]], moved[0], number)
            settled = where
    if not whole and all(call.finished for call in watch.top.children):
        yield None
