"""The verdict on the first size that is not right: its moves are wrong, or it did not finish."""

import re
from contextlib import suppress

from hanoi.checker.verdicts import has_note
from hanoi.errors import HanoiError
from hanoi.language.messages import Message
from hanoi.programs.blaming import Blame, blame
from hanoi.programs.clauses import unreturned
from hanoi.programs.crashes import cause_of, quoted
from hanoi.programs.endless import runaway, stuck_loop
from hanoi.programs.explaining import (
    compared,
    compared_call,
    in_disks,
    in_sizes,
    on_failure,
    on_moves,
)
from hanoi.programs.outline import Outline
from hanoi.programs.piles import numbered
from hanoi.programs.remembering import forgotten_pegs
from hanoi.programs.results import Comparison, Result
from hanoi.programs.runs import SMALL, Failure, Run
from hanoi.programs.sighting import Way
from hanoi.programs.staging import blame_by_stages
from hanoi.programs.subject import Seen, Subject, seen
from hanoi.programs.tasks import Ends, Recursion, Task, outermost, returned_lines, size_of

_LEFT_WELL = re.compile("SystemExit(: 0|: False)?")
_NO_END = ("endless", "deep", "flood", "memory")
_NOT_ITS_PEGS = re.compile(r"AttributeError: '(str|int|list)' object")
_PYTHON_2 = {"xrange": "range", "raw_input": "input"}
_FROM_TYPING = {"List", "Tuple", "Dict", "Optional"}  # some online judges import these unseen
_SPLIT_TWICE = 6  # disks; on four pegs, the fewest for which every part of the plan recurses


def blamed(subject: Subject, failed: Seen, ends: Ends | None) -> Blame | None:
    """Find the call at fault. Without `ends`, this also says where the tower was meant to go."""
    done, way, sight, _ = failed
    if done.failure and way.kind == "returned" and not sight.moves:
        return None  # it never returned
    if not way.is_classic:
        with suppress(HanoiError):
            larger = subject.run(max(done.disks, SMALL if len(way.names) == 3 else _SPLIT_TWICE))
            evidence = Recursion(larger, way, way.see(larger))
            return blame_by_stages(Recursion(done, way, sight), evidence, ends)
        return None
    if ends:
        return blame(Recursion(done, way, sight), ends)
    # One disk is too few to tell the pegs apart, so that size comes last.
    for other in map(subject.run, dict.fromkeys([max(done.disks, 2), SMALL, done.disks])):
        returned = not (other.failure and way.kind == "returned" and not other.items)
        with suppress(HanoiError):
            if returned and (found := blame(Recursion(other, way, way.see(other)), None)):
                return found
    return None


def explained(subject: Subject, failed: Seen, found: Blame | None, ends_known: bool) -> Result:
    """Return the verdict on a failed run, by the call that was blamed or else by its moves."""
    done, way, sight, judged = failed
    call = re.sub(r"(?<![\w\"'.])n(?![\w\"'=])", str(done.disks), subject.plan.call)
    shown = compared(call, Task(done.disks, *failed.ends), sight.moves, way.names, way.rules)
    said = on_moves(judged, way.names, sight.verdict)
    if done.failure and subject.plan.guessed and _NOT_ITS_PEGS.match(done.failure.text):
        return cut_short(subject, done)
    if not done.failure and (memo := forgotten_pegs(done)):
        return subject.wrong(done.disks, memo[1], said[0], line=memo[0], shown=shown)
    if found and found.is_on_a_move and has_note(way.model, "from_piles"):
        found = None  # that line only shows the piles
    if found and found.slip.message and not found.is_divided:
        slip = found.slip
        shown = compared_call(slip, found.recursion) if slip.task.disks else shown
        effect = on_failure(done.failure) if done.failure else said[0]
        return subject.wrong(done.disks, found.slip.message, effect, line=slip.line, shown=shown)
    if not judged.legal and (early := _cut_off_in_setting_up(subject, done)):
        return subject.wrong(done.disks, Message("trial.setup", cause=on_failure(early)))
    if done.failure and subject.plan.guessed and done.failure.text.startswith("TypeError"):
        return cut_short(subject, done)  # our pegs may be of the wrong type
    if done.failure and (judged.legal or done.failure.kind in _NO_END):
        return cut_short(subject, done, certain=not judged.legal, shown=shown)
    if not sight.moves and done.printed.strip() and _may_decline(subject, way):
        return subject.unclear(Message("trial.declines", disks=in_disks(done.disks)))
    if said[0].code == "trial.unfinished" and not ends_known:  # so its target would be a guess
        said[0] = Message("trial.scattered")
    if found and found.slip.message:
        said.append(found.slip.message)
    if way.kind == "returned":
        said[:0] = [Message("trial.lost_result", line=str(line)) for line in _lost_results(done)]
    if subject.passed and not ends_known and said[0].code == "verdict.elsewhere":
        said[0] = Message("trial.same_target", **said[0].values)
    if found and found.is_divided:  # a board of what it should do would take sides
        return subject.wrong(done.disks, *said, line=found.slip.line)
    return subject.wrong(done.disks, *said, shown=shown)


def _cut_off_in_setting_up(subject: Subject, done: Run) -> Failure | None:
    """Return an error of the program's own that left its pegs half filled for our call."""
    if not (done.setup_failure and done.failure and done.failure.is_an_empty_pop):
        return None
    is_its_own = subject.as_written.run(SMALL).failure == done.setup_failure
    return done.setup_failure if is_its_own else None


def _may_decline(subject: Subject, way: Way) -> bool:
    """Tell whether a program may just have turned a small size down, as "enter 3 or more" does."""
    if subject.plan.takes_size:
        return False
    with suppress(HanoiError):
        larger = seen(subject.run(SMALL), way)
        return larger.is_right or not larger.sight.moves
    return True


def cut_short(
    subject: Subject, done: Run, certain: bool = False, shown: Comparison | None = None
) -> Result:
    """Return the verdict on a run that did not finish. It is wrong only if we cannot be the cause.

    `certain` says that a move was already illegal.
    """
    plan, failure = subject.plan, done.failure
    assert failure
    before = done.setup_failure if failure.text.startswith("NameError") else None
    if not certain and (lacking := _lacking(failure) or (before and _lacking(before))):
        subject.may_be_miscalled = True
        return subject.unclear(lacking)
    cause = runaway(done, subject.terms.pegs) if failure.kind == "deep" else None
    asks_on = done.answers > 1 + subject.terms.pegs and not (cause and cause[0])
    if failure.kind in _NO_END and asks_on and not certain:
        subject.may_be_miscalled = True  # a game asks again and again for an answer that we lack
        return subject.unclear(Message("trial.many_questions"))
    said, line = [on_failure(failure)], None
    if failure.kind in _NO_END:
        certain = certain or (done.disks <= SMALL and bool(plan.function or subject.passed))
        if cause:
            line, said = cause[0], [cause[1], *said]
        elif certain and (stuck := stuck_loop(done, subject.outline.tree)):
            line, said = stuck[0], [stuck[1]]
        elif not certain:
            said = [Message("trial.too_slow", disks=in_disks(done.disks))]
        certain = certain and not (plan.guessed and failure.kind == "endless")
    elif cause := cause_of(subject, done, failure):
        return subject.wrong(done.disks, cause[1], *said, line=cause[0], shown=shown)
    elif done.setup_failure:
        if before and not failure.line:  # that is why the name in the call is missing
            said = [Message("trial.setup", cause=on_failure(before))]
            if (name := quoted(before.text)) in _FROM_TYPING:
                return subject.unclear(*said, Message("trial.from_typing", name=name))
        elif done.setup_failure != failure and not _LEFT_WELL.fullmatch(done.setup_failure.text):
            said.append(Message("trial.setup", cause=on_failure(done.setup_failure)))
    elif failure.text.startswith("NameError") and (name := quoted(failure.text)) in _FROM_TYPING:
        return subject.unclear(*said, Message("trial.from_typing", name=name))
    elif failure.kind == "error" and failure.line:
        certain = certain or _is_its_own(subject, done, failure)
        if "NoneType" in failure.text and len(lost := _lost_values(done)) == 1:
            line = lost.pop()
            said.insert(0, Message("trial.unreturned", line=str(line)))
    if certain and not (failure.kind == "error" and not line and keeps_its_own_size(subject)):
        return subject.wrong(done.disks, *said, line=line, shown=shown)
    subject.may_be_miscalled = failure.kind == "error"
    if len(subject.passed) > 1 and failure.kind == "error":
        sizes = {"sizes": in_sizes(subject.passed), "disks": in_disks(done.disks)}
        return subject.unclear(Message("trial.outgrown", **sizes), *said)
    if len(subject.passed) > 1:  # so the call is the right one
        return subject.unclear(Message("trial.so_far", sizes=in_sizes(subject.passed)), *said)
    return subject.unclear(*said, Message("trial.correct_call"))


def keeps_its_own_size(subject: Subject) -> bool:
    """Tell whether the recursion is given the same tall tower, whichever size we ask for."""
    one, two = (next(filter(None, map(size_of, subject.run(n).watch.calls())), 0) for n in (1, 2))
    return one == two > 2 and not subject.plan.takes_size


def _lost_results(done: Run) -> list[int]:
    """Return the lines of the inner calls whose moves are not among those that are returned.

    If that is all of them, the moves may only be reworded, so each must stand by itself.
    """
    for root in outermost(done.watch.top):
        outer = set(returned_lines(root.returned))
        inner = (x for x in root.children if x.function is root.function)
        apart = (x for x in inner if outer.isdisjoint(returned_lines([x.returned])))  # not nested
        lost = {x.called_at for x in apart if not outer.issuperset(returned_lines(x.returned))}
        idle = {call.lineno for call in root.function.idle_calls} if root.function else set()
        if outer and lost and (len(lost) == 1 or lost <= idle):
            return sorted(lost)
    return []


def _lost_values(done: Run) -> set[int]:
    """Return the lines on which a call ended with a value in hand, and returned `None`."""
    ended = (call for call in done.watch.calls() if call.finished and call.returned is None)
    return {x.line for x in ended if x.function and x.line == unreturned(x.function)}


def _lacking(failure: Failure) -> Message | None:
    """Say so if an error only shows that the program was written for other surroundings."""
    line, name = str(failure.line), quoted(failure.text)
    if failure.line and failure.text.startswith("ModuleNotFoundError"):
        return Message("trial.no_module", line=line, module=name)
    if failure.line and failure.text.startswith("ImportError: attempted relative"):
        return Message("trial.neighbour", line=line)
    if failure.line and failure.text.startswith("NameError") and name in _PYTHON_2:
        return Message("trial.python_2", line=line, old=name, new=_PYTHON_2[name])
    return None


def is_a_sure_slip(outline: Outline, failure: Failure, *, on_any_input: bool = False) -> bool:
    """Tell whether a program that ran as written has an error that no input could have spared."""
    if not failure.line or _lacking(failure):
        return False
    if failure.text.startswith("Unbound") or failure.is_an_empty_pop:
        return on_any_input
    if failure.text.startswith("NameError"):  # another answer may have set that variable
        return on_any_input or quoted(failure.text) not in outline.shared_variables
    return failure.text.startswith(("TypeError", "AttributeError"))


def _builds_its_tower(subject: Subject) -> bool:
    """Tell whether a call is given only the size, and sets up a tower of that height by itself."""
    runs = map(subject.run, (2, SMALL))
    towers = ([*range(x.disks, 0, -1)] in numbered(x.watch.first_items) for x in runs)
    return bool(re.fullmatch(r"\w+\(n\)", subject.plan.call)) and all(towers)


def _fails_as_written(subject: Subject, done: Run) -> bool:
    """Tell whether a program that asks only for the size stops alike when it is left alone.

    One that works for three disks may not be meant for fewer, unless it has run out of disks.
    """
    if subject.plan.sizes or subject.plan.guessed or not done.failure:
        return False
    if not (done.failure.is_an_empty_pop or subject.run(SMALL).failure):
        return False
    alone = subject.as_written.run(done.disks)
    return len(alone.questions) == 1 and not alone.asks_again and alone.failure == done.failure


def _is_its_own(subject: Subject, done: Run, failure: Failure) -> bool:
    """Tell whether an error is the program's, and not due to our arguments, size or setting up."""
    outline, error = subject.outline, failure.text
    if error.startswith("IndexError") and done.disks <= SMALL and _fails_as_written(subject, done):
        return True
    is_small = subject.plan.function and done.disks <= SMALL
    if is_small and failure.is_an_empty_pop and _builds_its_tower(subject):
        return True
    if subject.plan.guessed or (subject.plan.function and done.watch.scope is None):
        if error.startswith("NameError"):
            return quoted(error) not in outline.shared_variables
        miscalled = re.match(r"TypeError: (?:\S+\.)?(\w+)\(\) (missing|takes|got)", error)
        if miscalled and any(each.node.name == miscalled[1] for each in outline.functions):
            return not outline.unpacks_on(failure.line or 0)
        return error.startswith("Unbound") or (
            failure.is_an_empty_pop and _builds_its_tower(subject)
        )
    sizes, whole = subject.own_sizes or {SMALL}, subject.as_written.run(SMALL)
    is_reached = any(x.function is subject.plan.function for x in whole.watch.calls())
    if is_reached and not whole.failure:
        return False  # left alone it works, so our n has displaced something else
    if whole.asks_again and not is_reached and error.startswith(("Key", "Index", "Attribute")):
        return False  # another choice in its menu may set up what is missing
    return bool(subject.plan.function) and all(subject.run(size).failure for size in sizes)
