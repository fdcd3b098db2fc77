"""What else a program says, when the moves of its call are right: a count, or other moves."""

from contextlib import suppress
from dataclasses import replace

from hanoi.checker.checking import Verdict, check
from hanoi.counting import count
from hanoi.errors import HanoiError, excerpt
from hanoi.language.messages import Message
from hanoi.programs.calling import untested
from hanoi.programs.explaining import in_disks
from hanoi.programs.moveless import prints_much
from hanoi.programs.piles import largest_goes_first
from hanoi.programs.results import Result
from hanoi.programs.runs import SMALL, Run
from hanoi.programs.sighting import Way
from hanoi.programs.subject import Subject, seen


def with_caveats(subject: Subject, right: Result, ways: list[Way]) -> Result:
    """Return the verdict `right` with what it leaves out, or `unclear` if other moves belie it."""
    terms, done, said = subject.terms, subject.run(SMALL), list[Message]()
    if others := untested(subject.outline, subject.plan):
        said.append(Message("trial.untested", functions=excerpt(", ".join(others), 100)))
    if not subject.plan.guessed and any(_is_upside_down(done, way) for way in ways):
        said.append(Message("trial.upside_down"))
    if terms.rules != "classic":  # the number of moves would depend on the target
        return replace(right, messages=[*right.messages, *said])
    whole, fewest = _whole_output(subject), count(SMALL, terms.pegs)
    prints = any(way.kind == "printed" and _is_right(done, way) for way in ways)
    if whole and not prints and whole.length == fewest and not whole.legal:
        doubt = Message("trial.prints_otherwise", verdict=whole.headline())
        return replace(subject.unclear(doubt, *whole.details()), passed=())
    if whole and whole.shortest and whole.wrong_counts:
        facts = {"disks": in_disks(whole.disks), "count": whole.length}
        said.append(Message("trial.prints_count", given=excerpt(whole.wrong_counts[0][1]), **facts))
    elif done.number not in (None, fewest):
        facts = {"disks": in_disks(SMALL), "count": fewest}
        said.append(Message("trial.returns_count", given=excerpt(done.number), **facts))
    if not prints and prints_much(done):
        said.append(Message("trial.text_untested"))
    return replace(right, messages=[*right.messages, *said])


def _is_right(done: Run, way: Way) -> bool:
    with suppress(HanoiError):
        return seen(done, way).is_right
    return False


def _is_upside_down(done: Run, way: Way) -> bool:
    """Tell whether the disk that moves first has the largest number."""
    if way.model:
        return any(note.code == "verdict.largest_first" for note in way.model.notes())
    return largest_goes_first(done.watch, done.disks)


def _whole_output(subject: Subject) -> Verdict | None:
    """Return the verdict on all that the program prints, the lines round its own call included."""
    if subject.plan.guessed:
        return None
    done, pegs = subject.as_a_whole().run(SMALL), subject.terms.pegs
    with suppress(HanoiError):
        return None if done.failure else check(done.printed, pegs=pegs, search_limit=0)
    return None
