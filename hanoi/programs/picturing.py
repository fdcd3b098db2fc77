"""Holding the piles that a program prints against the positions that its right moves reach."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, islice, permutations

from hanoi.checker.pictures import PATIENCE, Pile, in_rows, in_square_brackets
from hanoi.checker.verdicts import Verdict
from hanoi.errors import excerpt
from hanoi.language.messages import Message
from hanoi.programs.runs import SMALL
from hanoi.solving import position_at

_DISKS = {*range(1, SMALL + 1)}
_MOVES = 2**SMALL - 1


def wrong_position(text: str, whole: Verdict | None) -> Message | None:
    """Say so if the output for 3 disks shows the pegs after each move, and one picture is false."""
    lines = text.split("\n")[:PATIENCE]
    shown = _first_pictures(lines)
    if len({tuple(piles) for _, piles in shown}) == 1:
        return Message("trial.still_piles")
    if not (shown and (numbers := _first_false(shown, whole))):
        return None
    picture = "  ".join(lines[number - 1].strip() for number in numbers)
    return Message("trial.shows_position", text=excerpt(picture, 100))


def shows_each_position(text: str, whole: Verdict | None) -> bool:
    """Tell whether the output for 3 disks has a true picture for each move, all disks in it."""
    shown = _first_pictures(text.split("\n")[:PATIENCE])
    positions = {tuple(piles) for _, piles in shown}
    are_whole = all(len(_disks(piles)) == SMALL for _, piles in shown)
    return are_whole and len(positions) > SMALL and not _first_false(shown, whole)


def lacks_positions(lines: list[str], *, grows: bool) -> bool:
    """Tell whether lines show a tower of 3 disks on its way, but not after each of its moves.

    Unless their number `grows` with the tower, positions from one tower to another are its stages.
    """
    shown = [piles for _, piles in _pictures(lines[:PATIENCE])]
    if not all(sorted(_disks(piles)) == [*range(1, SMALL + 1)] for piles in shown):
        return False
    is_a_tower = [max(len(pile.disks) for pile in piles) == SMALL for piles in shown]
    if all(is_a_tower) or (is_a_tower[0] and is_a_tower[-1] and not grows):
        return False
    return is_a_tower.count(False) < _MOVES - 1 or not is_a_tower[-1]


def _first_false(shown: list[tuple[list[int], list[Pile]]], whole: Verdict | None) -> list[int]:
    """Return the lines of the first picture that the moves never reach."""
    is_this_run = whole and whole.shortest and whole.line_of(1) <= shown[-1][0][-1]
    for numbers, piles in shown:
        if not any(_shows(piles, x) for x in _reached(piles, whole if is_this_run else None)):
            return numbers
    return []


def _first_pictures(lines: list[str]) -> list[tuple[list[int], list[Pile]]]:
    """Return as many pictures as there are moves, from the first with 3 disks on, or none."""
    later = dropwhile(lambda each: SMALL not in _disks(each[1]), _pictures(lines))
    shown = list(islice(later, _MOVES))
    is_enough = len(shown) == _MOVES and _are_pegs([x for _, piles in shown for x in piles])
    return shown if is_enough else []


def _are_pegs(piles: list[Pile]) -> bool:
    """Tell whether rows hold our disks, several or none, and each of three labels has its turn."""
    heights, labels = {len(pile.disks) for pile in piles}, {pile.label for pile in piles}
    are_used = len(labels) <= 3 and labels == {pile.label for pile in piles if pile.disks}
    return are_used and 0 in heights and max(heights) > 1 and _DISKS.issuperset(_disks(piles))


def _pictures(lines: list[str]) -> Iterator[tuple[list[int], list[Pile]]]:
    """Yield each three piles that share a line or have one each, with the numbers of the lines."""
    found = [(at, Pile(x.label, (*filter(None, x.disks),))) for at, x in in_rows(lines, 3)]
    while len(found) > 2:
        numbers, piles = zip(*found[:3], strict=True)
        labels = {pile.label for pile in piles}
        first = numbers[0]
        is_one = numbers in ((first,) * 3, (first, first + 1, first + 2))
        if labels == {""}:  # without brackets, it may be a level of an upright picture
            is_one &= all("[" in in_square_brackets(lines[number - 1]) for number in numbers)
        else:
            is_one &= len(labels - {""}) == 3 and len(_stems(piles)) != 2
        if is_one:
            yield sorted(set(numbers)), list(piles)
        found = found[3 if is_one else 1 :]


def _stems(piles: Sequence[Pile]) -> set[str]:
    """Return the labels without their last letter: `Step` is unlike `Peg A` and `Peg B`."""
    return {pile.label[:-1] for pile in piles}


def _disks(piles: list[Pile]) -> list[int]:
    return [disk for pile in piles for disk in pile.disks]


def _reached(piles: list[Pile], whole: Verdict | None) -> Iterator[list[int]]:
    """Yield each true position, as the place of each disk's pile. Labels bind if moves use them."""
    labels = [pile.label.rpartition(" ")[2] for pile in piles]
    if whole and whole.disks == SMALL and sorted(labels) == sorted(whole.names):
        for step in range(_MOVES + 1):
            yield [labels.index(whole.name(peg)) for peg in whole.position_after(step)]
        return
    for order in permutations("ABC"):
        for step in range(_MOVES + 1):
            yield [*map(order.index, position_at(SMALL, step))]


def _shows(piles: list[Pile], places: list[int]) -> bool:
    """Tell whether each disk is shown once, and in its place. One may be in the air."""
    disks = _disks(piles)
    in_place = all(places[disk - 1] == at for at, pile in enumerate(piles) for disk in pile.disks)
    return in_place and len(set(disks)) == len(disks) >= SMALL - 1
