"""Explaining a classic recursion that no one line will mend, by going through all of its steps.

A beginner who mixes up the pegs seldom does so on one line only. No line is marked for that, but
each that strays is named.
"""

import ast
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from hanoi.checker.naming import UNNAMED
from hanoi.errors import HanoiError
from hanoi.language.messages import Message
from hanoi.programs.blaming import (
    may_be_audited,
    oddness,
    on_roles,
    role_choices,
    slips_under,
)
from hanoi.programs.calling import given
from hanoi.programs.clauses import calls_in_a_loop
from hanoi.programs.explaining import compared_call
from hanoi.programs.gathering import with_a_slip_in_the_list
from hanoi.programs.outline import Function, Outline
from hanoi.programs.results import Result
from hanoi.programs.runs import SMALL
from hanoi.programs.sighting import Way, ways
from hanoi.programs.subject import Subject, Terms
from hanoi.programs.tasks import Recursion, Slip, named_roles
from hanoi.rules import LETTERS

_STEPS = 3  # park, move the largest, bring back
_MOST_SLIPS = _STEPS + 1  # with the base case; a program with more has a plan of its own
_HOLD_FOR_ANY_TARGET = {"trial.illegal", "trial.error", "trial.unread"}
_ON_THE_TARGET = {"verdict.elsewhere", "trial.unfinished", "trial.scattered", "trial.same_target"}
_NAME_NO_CAUSE = _HOLD_FOR_ANY_TARGET | _ON_THE_TARGET | {"trial.too_long", "trial.wasted"}
_SETTLED = {"trial.peg_twice", "trial.mend", "trial.mend_one_of", "trial.either", "trial.in_pairs"}
_SETTLED |= {"trial.forgets_pegs", "trial.exchanged"}
_SETTLED |= {"trial.suits_adjacent", "trial.suits_cyclic", "trial.endless", "trial.stuck_loop"}
_ON_A_CALL = {"trial.park", "trial.park_elsewhere", "trial.fetch"}
_LACKS = {"trial.lacks_park", "trial.lacks_largest", "trial.lacks_fetch"}


class _Survey(NamedTuple):
    """The slips of a recursion, if `roles` are the source and the target. The least rank wins."""

    rank: tuple[int, ...]
    roles: tuple[str, str]
    slips: list[Slip]


def with_every_slip(outline: Outline, terms: Terms, result: Result) -> Result:
    """Add to a verdict what a look at the whole recursion shows."""
    result = with_a_slip_in_the_list(outline, result) or _surveyed(outline, terms, result)
    lines = {str(x.values["line"]) for x in result.messages if x.code in _ON_A_CALL}
    solver = given(outline, result.call).function if lines else None
    is_fixed = any(_fixes_pegs(each, lines) for each in solver.cores) if solver else False
    return replace(result, messages=result.messages + [Message("trial.fixed_pegs")] * is_fixed)


def _fixes_pegs(function: Function, lines: set[str]) -> bool:
    """Tell whether a call on these lines writes out two pegs. Other letters would not mend it."""
    for call in (each for each in function.self_calls if str(each.lineno) in lines):
        pegs = (x for name, x in function.arguments(call).items() if name != function.size)
        if sum(isinstance(x, ast.Constant) and type(x.value) in (str, int) for x in pegs) > 1:
            return True
    return False


def _surveyed(outline: Outline, terms: Terms, result: Result) -> Result:
    """Name each line that strays from the plan, or else give the plan, if nothing explains more."""
    is_open = result.status == "wrong" and not (result.line or result.codes & _SETTLED)
    if not (is_open and (terms.pegs, terms.rules) == (3, "classic")):
        return result
    runs = _recursions(Subject(outline, given(outline, result.call), terms.unreported))
    failed = next((each for each in runs if each.run.disks == result.failed_disks), None)
    if not failed:
        return result
    best = min(_surveys(runs, terms), key=attrgetter("rank"), default=None)
    if best and 1 < len(best.slips) <= _MOST_SLIPS and all(map(_is_plain, best.slips)):
        return _naming(best, failed, result)
    if result.codes - {"trial.wrong"} <= _NAME_NO_CAUSE and (plan := _on_its_steps(failed, result)):
        return result.adding(plan)
    return result


def _recursions(subject: Subject) -> list[Recursion]:
    """Return the calls for each small size whose moves can be read in the first way."""
    terms, found = subject.terms, []
    readable = (ways(subject.run(x), terms.pegs, terms.rules, terms.names) for x in (SMALL, 2))
    way = next((x for each in readable for x in each if isinstance(x, Way)), None)
    for done in map(subject.run, range(1, SMALL + 1)):
        with suppress(HanoiError):
            found += [Recursion(done, way, way.see(done))] if way else []
    return found if all(map(may_be_audited, found)) else []


def _surveys(runs: list[Recursion], terms: Terms) -> Iterator[_Survey]:
    """Yield a survey for each choice of roles. A line counts once, with its smallest tower.

    Between equals the last peg is the likelier target, and after that the one to which a single
    disk goes.
    """
    for roles in role_choices(runs[0]):
        audits = [each for run in runs if (each := slips_under(run, roles, terms.ends))]
        if len(audits) < len(runs):
            continue
        (whole, for_one_disk), found = audits[0], dict[object, Slip]()
        for slip in (slip for _, slips in audits for slip in slips):
            found.setdefault(slip.line or (slip.message and slip.message.code), slip)
        odd = oddness(runs[0], whole.source)
        rank = len(found) + odd, odd, whole.target != "C", bool(for_one_disk)
        yield _Survey(rank, roles, sorted(found.values(), key=lambda each: each.line or 0))


def _is_plain(slip: Slip) -> bool:
    """Tell whether a slip has its own line, or is a missing step. Others may share a cause."""
    return bool(slip.message and (slip.line or slip.message.code in _LACKS))


def _naming(survey: _Survey, failed: Recursion, result: Result) -> Result:
    assert failed.root
    said = [Message("trial.several_slips")]
    if survey.roles != named_roles(failed.root):
        said.append(on_roles(survey.roles))
    said += [slip.message for slip in survey.slips if slip.message]
    said += [each for each in result.messages if each.code in _HOLD_FOR_ANY_TARGET]
    whole = failed.task(failed.root, survey.roles)
    assert whole
    in_this_run = (x for x in survey.slips if x.call in failed.parts and x.task.disks > 1)
    shown = compared_call(next(in_this_run, Slip(failed.root, whole, None, None)), failed)
    is_telling = [x[:2] for x in shown.made] != [x[:2] for x in shown.expected]
    return replace(
        result, messages=[result.messages[0], *said], comparison=shown if is_telling else None
    )


def _on_its_steps(failed: Recursion, result: Result) -> Message | None:
    """Give the plan, if the outermost call takes more or fewer steps than that."""
    root, shown = failed.root, result.comparison
    if failed.run.disks == 1 < len(failed.moves):
        return Message("trial.one_move_only", count=len(failed.moves))
    parts = failed.parts[root] if root and root.finished else []
    calls = sum(bool(part.inner) for part in parts)
    if not (calls and shown and shown.puzzle.disks == failed.run.disks > 1) or len(parts) == _STEPS:
        return None
    if UNNAMED in shown.names or (root and root.function and calls_in_a_loop(root.function)):
        return None
    names = dict(zip(LETTERS, shown.names, strict=False))
    source, target = names.pop(shown.puzzle.start[0]), names.pop(shown.puzzle.goal[0])
    facts = {"source": source, "target": target, "spare": names.popitem()[1]}
    made = (
        Message("trial.own_calls", count=calls),
        Message("trial.own_moves", count=len(parts) - calls),
    )
    return Message("trial.other_steps", calls=made[0], moves=made[1], **facts)
