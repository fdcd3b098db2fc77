"""What else a program says, when the moves of its call are right: a count, or other moves."""

from contextlib import suppress
from dataclasses import replace
from itertools import permutations

from hanoi.checker.checking import Verdict, check
from hanoi.counting import count
from hanoi.errors import HanoiError, excerpt
from hanoi.language.messages import Message
from hanoi.programs.calling import untested
from hanoi.programs.driving import slips_in_driving
from hanoi.programs.explaining import in_disks
from hanoi.programs.moveless import prints_much
from hanoi.programs.piles import largest_goes_first
from hanoi.programs.results import Result
from hanoi.programs.runs import SMALL, Run
from hanoi.programs.sighting import Way
from hanoi.programs.subject import Subject, seen
from hanoi.solving import moves


def with_caveats(subject: Subject, right: Result, ways: list[Way]) -> Result:
    """Return the verdict `right` with what it leaves out, or `unclear` if other moves belie it."""
    terms, done, said = subject.terms, subject.run(SMALL), list[Message]()
    never_works, fails_later = slips_in_driving(subject)
    if doubt := never_works or _returns_nothing(done, ways):
        return replace(subject.unclear(doubt), passed=())
    said += [fails_later] if fails_later else []
    said += on_untested(untested(subject.outline, subject.plan))
    if not subject.plan.guessed and any(_is_upside_down(done, way) for way in ways):
        said.append(Message("trial.upside_down"))
    if terms.rules != "classic":  # the number of moves would depend on the target
        return replace(right, messages=[*right.messages, *said])
    whole, fewest = _whole_output(subject), count(SMALL, terms.pegs)
    prints = any(way.kind == "printed" and _is_right(done, way) for way in ways)
    if whole and not prints and _belies(whole, done, fewest):
        doubt = Message("trial.prints_otherwise", verdict=whole.headline())
        return replace(subject.unclear(doubt, *whole.details()), passed=())
    if not prints and (doubt := _piles_against_moves(done)):
        return replace(subject.unclear(doubt), passed=())
    if whole and whole.shortest and whole.wrong_counts:
        facts = {"disks": in_disks(whole.disks), "count": whole.length}
        said.append(Message("trial.prints_count", given=excerpt(whole.wrong_counts[0][1]), **facts))
    elif done.number not in (None, fewest):
        facts = {"disks": in_disks(SMALL), "count": fewest}
        said.append(Message("trial.returns_count", given=excerpt(done.number), **facts))
    if not prints and prints_much(done):
        said.append(Message("trial.text_untested"))
    if len(done.items or ()) > SMALL and not any(way.kind == "returned" for way in ways):
        said.append(Message("trial.result_untested"))
    return replace(right, messages=[*right.messages, *said])


def on_untested(names: list[str]) -> list[Message]:
    """Return the sentence that names the solvers that were not tried, if there are any."""
    return [Message("trial.untested", functions=excerpt(", ".join(names), 100))] if names else []


def _returns_nothing(done: Run, ways: list[Way]) -> Message | None:
    """Say so if the moves go into a list that is thrown away, and an empty one is returned."""
    is_lost = done.items == [] and {way.kind for way in ways} == {"recorded"}
    return Message("trial.returns_empty") if is_lost else None


def _belies(whole: Verdict, done: Run, fewest: int) -> bool:
    """Tell whether printed moves that fail are the program's answer, and not a log of its calls."""
    if whole.solved or whole.length <= SMALL:
        return False
    is_as_long = whole.length == fewest and not whole.legal
    lacks_one = whole.length == fewest - 1 and (whole.legal or _lacks_the_first(whole, fewest))
    return is_as_long or lacks_one or not done.printed.strip()


def _piles_against_moves(done: Run) -> Message | None:
    """Say so if a call prints the right piles, and between them moves that are not right."""
    try:
        check(done.printed, search_limit=0)
    except HanoiError as error:
        return error.message if error.code == "notation.piles_disagree" else None
    return None


def _lacks_the_first(whole: Verdict, fewest: int) -> bool:
    """Tell whether a list is a shortest solution that begins at its second move."""
    made = [move[:2] for move in whole.judgement.attempts]
    return fewest == 2**SMALL - 1 and any(
        made == [(move.source, move.target) for move in moves(SMALL, source=a, target=b)][1:]
        for a, b in permutations("ABC", 2)
    )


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
