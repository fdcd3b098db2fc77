"""What a whole program gets right, for telling a change that mends a fault from one that hides it.

A false total goes away if the program prints something else in its place. It is mended only if
the true total is there, and all else that was true still is.
"""

import re
from collections.abc import Callable
from functools import cached_property

from hanoi.checker.statements import line_in
from hanoi.checker.verdicts import Verdict
from hanoi.programs.aiming import wrong_target
from hanoi.programs.claims import counts_truly
from hanoi.programs.ending import shows_the_ending, tallies_truly
from hanoi.programs.picturing import shows_each_position
from hanoi.programs.piles import largest_goes_first, too_tall
from hanoi.programs.runs import SMALL
from hanoi.programs.showing import verdict_on
from hanoi.programs.stepping import first_step
from hanoi.programs.subject import Subject, solving_ways
from hanoi.programs.tasks import outermost, returned_lines

_SLACK = 10  # characters
_WORD = re.compile(r"[^\W\d_]{2,}")


class Truths:
    """What is true of a subject that is a whole program. Each is worked out when it is asked."""

    def __init__(self, program: Subject) -> None:
        self.program, self.done = program, program.run(SMALL)

    @cached_property
    def _verdict(self) -> Verdict | None:
        return verdict_on(self.done, self.program.terms.pegs)

    def prints_moves(self) -> bool:
        """Tell whether it prints a shortest solution, and does so for a disk more too."""
        small = self._verdict
        if not (small and small.shortest and small.disks >= SMALL):
            return False
        taller = verdict_on(self.program.run(SMALL + 1), self.program.terms.pegs)
        return bool(taller and taller.shortest and taller.disks >= small.disks)

    def makes_moves(self) -> bool:
        """Tell whether it makes a shortest solution on lists, or adds one to a list."""
        return any(way.kind != "printed" for way in solving_ways(self.program.terms, self.done))

    def has_its_tower(self) -> bool:
        """Tell whether it moves a tower that is as tall as the size, and the right way up."""
        watch, made = self.done.watch, self.done.transfers
        return bool(made) and not (too_tall(watch) or largest_goes_first(watch, made))

    def counts(self) -> bool:
        """Tell whether it prints the number of its moves, and no other count."""
        return counts_truly(self.program)

    def numbers_steps(self) -> bool:
        """Tell whether it numbers its moves one by one."""
        return first_step(self.done.printed, self._verdict) is not None

    def numbers_from_one(self) -> bool:
        """Tell whether it does so from 1."""
        return first_step(self.done.printed, self._verdict) == 1

    def shows_piles(self) -> bool:
        """Tell whether it prints the true piles beside each move."""
        return shows_each_position(self.done.printed, self._verdict)

    def shows_its_ending(self) -> bool:
        """Tell whether it moves disks on lists, and then shows them on the peg that they reach."""
        return bool(self.done.transfers) and shows_the_ending(self.done.printed, self._verdict)

    def tallies(self) -> bool:
        """Tell whether it says how often each disk has moved."""
        return tallies_truly(self.done.printed, self._verdict)

    def names_no_other_target(self) -> bool:
        """Tell whether its moves end where it says that they do."""
        return self.prints_moves() and not wrong_target(self.done, self._verdict)

    def gains(self, truth: "Truth", before: "Truths") -> bool:
        """Tell whether it has a truth that another version lacks, and all its words and truths."""
        if not self._words >= before._words:
            return False
        lines, old = (each.done.printed.splitlines() for each in (self, before))
        if truth is not Truths.prints_moves and len(lines) != len(old):
            return False
        if max(map(len, lines), default=0) > 2 * max(map(len, old), default=0) + _SLACK:
            return False  # it prints a whole list where it printed one move
        if truth is not Truths.names_no_other_target and self._returned != before._returned:
            return False  # the function was right
        if truth is Truths.counts and not (self._keeps_moves(before) or self.numbers_from_one()):
            return False  # the total is right at the cost of the steps' numbers
        return all(each(self) for each in (truth, *before._held))

    def _keeps_moves(self, before: "Truths") -> bool:
        if not (verdict := before._verdict) or not verdict.length:
            return True
        return len({line_in(x.done.printed, verdict.line_of(1)) for x in (self, before)}) == 1

    @cached_property
    def _returned(self) -> list[str]:
        last = [*outermost(self.done.watch.top)][-1:]
        return [line for call in last for line in returned_lines(call.returned)]

    @cached_property
    def _words(self) -> set[str]:
        return {*_WORD.findall(self.done.printed)} - {"None"}

    @cached_property
    def _held(self) -> list["Truth"]:
        return [each for each in _ALL if each(self)]


Truth = Callable[[Truths], bool]

_ALL: tuple[Truth, ...] = (
    Truths.prints_moves,
    Truths.makes_moves,
    Truths.has_its_tower,
    Truths.counts,
    Truths.numbers_steps,
    Truths.numbers_from_one,
    Truths.shows_piles,
    Truths.tallies,
    Truths.shows_its_ending,
    Truths.names_no_other_target,
)
