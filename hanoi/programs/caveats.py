"""What else a program shows, when the moves of its call are right."""

import ast
import re
from dataclasses import replace

from hanoi.checker.verdicts import Verdict, has_note, is_one_of_several
from hanoi.errors import excerpt
from hanoi.language.messages import Message
from hanoi.programs.aiming import other_named_target, wrong_target
from hanoi.programs.browsing import other_choices
from hanoi.programs.calling import Plan, given, untested
from hanoi.programs.claims import wrong_count, wrong_height, wrong_own_count, wrong_result
from hanoi.programs.driving import behind_a_menu, left_idle, slips_in_driving
from hanoi.programs.ending import denied, wrong_ending, wrong_tally
from hanoi.programs.explaining import in_sizes
from hanoi.programs.gathering import half_nested
from hanoi.programs.moveless import prints_much
from hanoi.programs.outline import Outline
from hanoi.programs.picturing import lacks_positions, wrong_position
from hanoi.programs.piles import largest_goes_first, too_tall
from hanoi.programs.printing import (
    misprinted_when_taller,
    misprinted_when_typed,
    prints_it_again,
    shown_in_part,
    skips_moves,
    turns_down_one_disk,
)
from hanoi.programs.reaching import drop_unreached
from hanoi.programs.repeating import second_round
from hanoi.programs.results import Result
from hanoi.programs.runs import SMALL, TALLER, Run
from hanoi.programs.showing import (
    ends_by_parity,
    lacks_an_f,
    misnames_a_disk,
    other_moves,
    pairs_made,
    prints_otherwise,
    spells_the_size,
    verdict_on,
    whole_output,
)
from hanoi.programs.sighting import Way
from hanoi.programs.stepping import wrong_steps
from hanoi.programs.subject import Subject, solves
from hanoi.programs.tasks import outermost


def with_caveats(subject: Subject, right: Result, ways: list[Way]) -> Result:
    """Return the verdict `right` with what it leaves out, or `unclear` if the rest belies it."""
    done = subject.run(SMALL)
    never_works, flaw = slips_in_driving(subject)
    doubt = (
        never_works
        or _returns_nothing(done, ways)
        or _returns_a_part(subject, ways)
        or half_nested(subject)
        or _logs_errors(done)
        or _stray_peg(done, ways[0])
    )
    if doubt := doubt or _leaves_a_disk(done):
        return withheld(subject.plan.call, doubt)
    said = on_untested(others := untested(subject.outline, subject.plan))
    said += filter(
        None, [turns_down_one_disk(subject, ways[0]), behind_a_menu(subject), left_idle(subject)]
    )
    is_inverted = not subject.plan.guessed and largest_goes_first(done.watch, done.transfers)
    is_odd = not subject.plan.guessed and any(map(_numbers_from_the_largest, ways))
    is_inverted |= is_odd and _takes_off_a_pile(subject)
    if is_inverted and done.printed:  # or else the numbers may be mere labels
        flaw = flaw or Message("trial.upside_down")
    elif is_inverted or is_odd:
        said.append(Message("trial.upside_down"))
    if subject.terms.rules == "classic":  # or else the number of moves would depend on the target
        entire, whole = whole_output(subject)
        text = entire.printed if entire else ""
        prints = any(way.kind == "printed" and solves(done, way) for way in ways)
        if not prints and (doubts := other_moves(subject, ways[0], text, whole)):
            return withheld(subject.plan.call, *doubts)
        if not prints and (doubt := misprinted_when_taller(subject, ways[0])):
            return withheld(subject.plan.call, doubt)
        if doubt := skips_moves(subject, ways) or misprinted_when_typed(subject, ways[0]):
            return withheld(subject.plan.call, doubt)
        if whole and is_one_of_several(whole) and not (whole.solved or others):  # they get a trial
            return withheld(subject.plan.call, *prints_otherwise(whole))
        result, is_a_count = wrong_result(subject, text)
        flaw = flaw or wrong_count(subject, text, whole) or (result if is_a_count else None)
        flaw = flaw or (_false_report(subject, entire, whole) if entire else None)
        flaw = flaw or ((prints_it_again(subject) or wrong_own_count(subject)) if prints else None)
        flaw = flaw or other_named_target(subject, ways[0])
        if entire or subject.plan.guessed:  # these hold the program against itself
            flaw = flaw or second_round(subject) or other_choices(subject)
        said += [result] if result and not flaw else []
        said += [] if prints or flaw else filter(None, [shown_in_part(subject, ways[0])])
        is_long = prints_much(done) or (not whole and text.count("\n") >= 2**SMALL - 1)
        if is_long and not (prints or flaw):
            said.append(Message("trial.text_untested"))
        if len(done.items or ()) > SMALL and not any(way.kind == "returned" for way in ways):
            said.append(Message("trial.result_untested"))
    if flaw:
        headline = Message("trial.moves_only", sizes=in_sizes(right.passed))
        return replace(right, status="unclear", messages=[headline, flaw, *said])
    return right.adding(*said)


def _false_report(subject: Subject, entire: Run, whole: Verdict | None) -> Message | None:
    """Return the first untruth, other than a count, in what the whole program prints."""
    text = entire.printed
    return (
        (wrong_target(entire, whole) if whole else _wrong_target_in_unread(subject, text))
        or _prints_none(subject, text)
        or lacks_an_f(subject.outline, text)
        or spells_the_size(subject.plan.function, text)
        or misnames_a_disk(text, whole)
        or ends_by_parity(subject, whole)
        or wrong_height(subject)
        or wrong_steps(subject.outline, text, whole)
        or (wrong_position(text, whole) if subject.terms.pegs == 3 else None)
        or wrong_ending(text, whole)
        or wrong_tally(text, whole)
        or denied(subject.outline, subject.as_written.run(SMALL))
    )


def _wrong_target_in_unread(subject: Subject, text: str) -> Message | None:
    """Look round the call's own lines, since a false heading keeps the whole from being read."""
    done = subject.run(SMALL)
    if not done.printed or text.count(done.printed) != 1:
        return None
    around = text.replace(done.printed, "").splitlines()
    return wrong_target(done, verdict_on(done, subject.terms.pegs), around)


def withheld(call: str, *said: Message) -> Result:
    """Return the verdict on a program that makes no use of its right function, or a wrong one."""
    return Result("unclear", [Message("trial.withheld"), *said], call)


def with_a_fixed_number(typed: Plan, result: Result) -> Result:
    """Say so if the student has typed a call with a number in place of `n`."""
    has_a_number = re.search(r"[(, =]\d+ ?[,)]", typed.call) and not typed.takes_size
    if has_a_number and "trial.fixed_size" in result.codes:
        return replace(result, messages=[result.messages[0], Message("trial.call_lacks_n")])
    return result


def with_our_call(outline: Outline, result: Result) -> Result:
    """Say so if a function passes with another call than the one that the program makes."""
    plan = given(outline, result.call) if result.status == "right" else None
    if plan and plan.guessed and not plan.peg_class and outline.own_calls_of(plan.function):
        return result.adding(Message("trial.other_call"))
    return result


def with_our_pegs(outline: Outline, result: Result) -> Result:
    """Say what A, B and C are, if we made them from the program's class."""
    if not (result.call and (kind := given(outline, result.call).peg_class)):
        return result
    note = Message("trial.furnished", name=excerpt(kind.name))
    return result.adding(note)


def on_untested(names: list[str]) -> list[Message]:
    """Return the sentence that names the solvers that were not tried, if there are any."""
    return [Message("trial.untested", functions=excerpt(", ".join(names), 100))] if names else []


def with_unreached(outline: Outline, result: Result) -> Result:
    """Add the first line that was left out of the trial, since the program never gets there."""
    lines = [each.lineno for each in drop_unreached(ast.parse(outline.code))]
    said = [Message("trial.unreached", line=str(min(lines)))] if lines else []
    return result.adding(*said)


def _returns_nothing(done: Run, ways: list[Way]) -> Message | None:
    """Say so if the moves go into a list that is thrown away, and an empty one is returned."""
    is_lost = done.items == [] and {way.kind for way in ways} == {"recorded"}
    return Message("trial.returns_empty") if is_lost else None


def _returns_a_part(subject: Subject, ways: list[Way]) -> Message | None:
    """Say so if the moves are made on lists, and only some of them, or their piles, come back."""
    done, terms = subject.run(SMALL), subject.terms
    returned = [way for way in ways if way.kind == "returned"]
    is_classic = (terms.pegs, terms.rules) == (3, "classic")
    if ways[0].kind != "piles" or not is_classic or any(solves(done, way) for way in returned):
        return None
    items = done.items or []
    grows = bool(items) and len(subject.run(TALLER).items or ()) > len(items)
    some = grows and any(1 < len(pairs_made(done, way)) < 2**SMALL - 1 for way in returned)
    return Message("trial.returns_part") if some or lacks_positions(items, grows=grows) else None


def _logs_errors(done: Run) -> Message | None:
    """Say so if what we took for moves are the reports of a log call that fails."""
    found = re.search(r"--- Logging error ---\n(?:.*\n)*?(\w+Error: .*)", done.printed[:20_000])
    return Message("trial.log_error", error=excerpt(found[1], 100)) if found else None


def _stray_peg(done: Run, way: Way) -> Message | None:
    """Say so if a peg's number is worked out and is not in the row, as `6 - 0 - 2` is not."""
    root = next(outermost(done.watch.top), None)
    if not (root and all(re.fullmatch(r"-?\d{1,9}", name) for name in way.names)):
        return None
    numbers = sorted(map(int, way.names))
    strays = {*numbers} - {x for x in root.arguments.values() if type(x) is int}
    if numbers[-1] - numbers[0] < len(numbers) or not 0 < len(strays) < len(numbers) - 1:
        return None
    return Message("trial.stray_peg", pegs=", ".join(map(str, numbers)), peg=str(min(strays)))


def _leaves_a_disk(done: Run) -> Message | None:
    tower = too_tall(done.watch)
    return Message("trial.leaves_a_disk", tower=str(tower)) if tower else None


def _prints_none(subject: Subject, text: str) -> Message | None:
    """Say so if a sentence has a `None` in it, that the program does not seem to mean."""
    found = re.search(r"[^\W\d]{1,30}:? None\b", text[:20_000])
    is_meant = re.search(r"(?<!-> )None|__exit__", subject.outline.code)
    is_a_slip = found and (not is_meant or _keeps_a_missing_result(subject.outline))
    return Message("trial.prints_none", text=found[0]) if found and is_a_slip else None


def _keeps_a_missing_result(outline: Outline) -> bool:
    """Tell whether a function keeps or formats the result of one that has no `return`."""
    for function in outline.functions:
        uses = (x.value for x in function.nodes if isinstance(x, ast.Assign | ast.FormattedValue))
        callees = (outline.callee(x, function) for x in uses if isinstance(x, ast.Call))
        if any(x and x.name != x.owner and x.gives_nothing for x in callees):
            return True
    return False


def _takes_off_a_pile(subject: Subject) -> bool:
    """Tell whether a recursion takes its disks off a stack that was filled from 1 upwards."""
    function, code = subject.plan.function, subject.outline.code
    fills = re.search(r"range\(1, ?[\w.]+ ?\+ ?1\)", code)
    return bool(function and function.cores and fills and re.search(r"\.(pop|get\w*)\(\)", code))


def _numbers_from_the_largest(way: Way) -> bool:
    return has_note(way.model, "largest_first")
