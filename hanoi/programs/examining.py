"""Trying one way of calling a program: learn how it gives its moves, and judge each size."""

import re
from contextlib import suppress
from dataclasses import replace

from hanoi.checker.verdicts import Verdict, has_note
from hanoi.errors import HanoiError, excerpt
from hanoi.language.messages import Message
from hanoi.programs.calling import Plan
from hanoi.programs.caveats import with_caveats
from hanoi.programs.clauses import unfilled
from hanoi.programs.doubting import doubted, in_pairs, on_three_pegs
from hanoi.programs.explaining import in_disks, in_sizes
from hanoi.programs.failing import blamed, cut_short, explained, keeps_its_own_size
from hanoi.programs.gathering import half_nested
from hanoi.programs.mishandling import miscalled, mishandled
from hanoi.programs.moveless import idle_base, is_wordy, unreadable, without_moves
from hanoi.programs.outline import Outline
from hanoi.programs.results import Result
from hanoi.programs.retrying import another_try
from hanoi.programs.runs import SMALL, Run
from hanoi.programs.showing import verdict_on
from hanoi.programs.sighting import Sight, Way, ways
from hanoi.programs.subject import Examined, Seen, Subject, Terms, seen, solves
from hanoi.programs.tasks import Ends, Recursion, named_roles, outermost, size_of
from hanoi.programs.watching import Call
from hanoi.rules import LETTERS

_ABOUT_A_MOVE = {f"trial.{code}" for code in ("only", "largest", "detour", "because_of")}
_PLAIN = re.compile(r"[\w -]{0,20}")
_BY_CHANCE = {"notation.direction", "notation.ambiguous"}  # three wrong moves can look right


def examine(outline: Outline, plan: Plan, terms: Terms) -> Examined:
    """Try one plan at every size."""
    subject = Subject(outline, plan, terms)
    for disks in range(1, SMALL):  # in order, so that a hang is reported at its smallest size
        subject.run(disks)
        if terms.so_far:
            subject.passed = _passed_up_to(subject, disks)
    found, unread = _ways(subject)
    subject.passed = []
    result = _by_ways(subject, found) if found else without_moves(subject, unread)
    if retried := another_try(subject, result, examine, saw_moves=bool(found)):
        return retried
    if found and result.status == "wrong" and not subject.run(SMALL).failure:
        result = _unless_misread(subject, result, found[0].model, unread)
    if result.status == "unclear" and unread and unread.code == "notation.unexplained_number":
        result = idle_base(subject) or result
    if found and result.status == "wrong" and in_pairs(subject, found[0]):
        result = result.adding(Message("trial.in_pairs"))
    if found and result.status == "wrong" and on_three_pegs(subject, found[0]):
        said = Message("trial.three_pegs", pegs=terms.pegs)
        result = result.adding(said)
    if not result.line and result.status in (["wrong"] if plan.guessed else ["wrong", "unclear"]):
        result = mishandled(subject, result)
    elif result.status == "wrong":
        result = miscalled(subject, result)
    worked = result.status == "right" or "trial.ways_disagree" in result.codes
    if found and result.status == "right" and not terms.ends:
        result = with_caveats(subject, result, found)
    return Examined(
        _blaming_unfilled(subject, result),
        worked,
        bool(found),
        not found and _may_hide_moves(subject, unread),
        subject.may_be_miscalled,
        _bad_own_call(subject, bool(found)),
        _inner_call(subject),
        "trial.several_runs" in result.codes and _prints_solutions(subject),
    )


def by_its_call(subject: Subject) -> Result:
    """Return the verdict on the moves or the count that the call gives, and on nothing else."""
    found, unread = _ways(subject)
    return _by_ways(subject, found) if found else without_moves(subject, unread)


def _may_hide_moves(subject: Subject, unread: HanoiError | None) -> bool:
    """Tell whether a long output may hold moves. One with no pairs that never grows cannot."""
    typical = subject.run(SMALL)
    is_fixed = 0 < len(typical.printed.split()) == len(subject.run(1).printed.split())
    return is_wordy(typical) and not (is_fixed and unread and unread.code == "notation.no_moves")


def _unless_misread(
    subject: Subject, wrong: Result, model: Verdict | None, unread: HanoiError | None
) -> Result:
    """Take back what a verdict says of single lines of text, if longer ones leave it in doubt."""
    if unread and wrong.messages[1].code != "trial.wrong_size":  # the calls alone show that
        return unreadable(subject, SMALL, unread)
    blames_a_call = wrong.line and wrong.messages[1].code not in _ABOUT_A_MOVE
    if not (model and model.rests_on_a_guess) or blames_a_call:
        return wrong
    if model.disks not in subject.terms.sizes:
        return subject.unclear(Message("trial.which_values", disks=in_disks(model.disks)))
    said = [Message("trial.which_values", disks=in_disks(model.disks))]
    if wrong.failed_disks and wrong.failed_disks < model.disks:
        said.append(Message("trial.unread", disks=in_disks(wrong.failed_disks)))
    return subject.wrong(model.disks, *said)


def _passed_up_to(subject: Subject, largest: int) -> list[int]:
    """Judge the first sizes by themselves, in case the next run never comes back."""
    terms, passed, ends = subject.terms, list[int](), subject.terms.ends
    found = ways(subject.run(largest), terms.pegs, terms.rules, terms.names)
    way = next((x for x in found if isinstance(x, Way) and x.kind in terms.ways), None)
    with suppress(HanoiError):
        for disks in (size for size in terms.sizes if size <= largest):
            if not way or not (tried := seen(subject.run(disks), way, ends)).is_right:
                break
            ends = tried.ends
            passed.append(disks)
    return passed


def _ways(subject: Subject) -> tuple[list[Way], HanoiError | None]:
    """Return the ways in which the moves are given, and why a longer text could not be read."""
    terms, unread = subject.terms, None
    if subject.plan.guessed and _lists_as_names(subject.run(SMALL)):
        return [], None  # our own lists were printed, and no reading of that is the program's fault
    for done in map(subject.run, (max(SMALL, terms.pegs - 1), 2, 1)):  # the first uses every peg
        found = list(ways(done, terms.pegs, terms.rules, terms.names))
        if readable := [way for way in found if isinstance(way, Way)]:
            return [way if terms.names else _in_order(way, done) for way in readable], unread
        unread = unread or next((x for x in found if isinstance(x, HanoiError)), None)
    return [], unread


def _in_order(way: Way, done: Run) -> Way:
    """Where the rules go by the pegs' order and the names show none, take the one that fits."""

    def legal_steps(order: Way) -> int:
        try:
            return seen(done, order).judged.legal_steps
        except HanoiError:
            return -1

    return (
        way
        if way.rules == "classic" or way.shows_order
        else max(way.reorderings(), key=legal_steps)
    )


def _by_ways(subject: Subject, found: list[Way]) -> Result:
    """Judge the first way. Another is usually the same moves again: if not, neither is believed."""
    if not (allowed := [way for way in found if way.kind in subject.terms.ways]):
        wanted, had = _worded(subject.terms.ways[0]), _worded(found[0].kind)
        return subject.unclear(Message("trial.other_way", wanted=wanted, had=had))
    way, result = allowed[0], _by_way(subject, allowed[0])
    for other in allowed[1:3]:
        if result.status == "right" and not _as_many(subject.run(SMALL), way, other):
            continue  # it is some other text, such as a log of the calls
        second = _by_way(subject, other)
        if {result.status, second.status} == {"right", "wrong"}:
            wrong = result if result.status == "wrong" else second
            good, bad = (other, way) if wrong is result else (way, other)
            if _outgrows_its_pictures(subject, bad, wrong):
                right = second if wrong is result else result
                said = Message("trial.small_pictures", disks=in_disks(wrong.passed[-1]))
                return right.adding(said)
            facts = {"first": _worded(good.kind), "second": _worded(bad.kind)}
            facts["disks"] = in_disks(wrong.failed_disks or 1)
            disagree = subject.unclear(Message("trial.ways_disagree", **facts), *wrong.messages[1:])
            return replace(disagree, passed=())
        says_more = second.line and not result.line and second.failed_disks == result.failed_disks
        has_own_names = other.kind == "printed" and _are_no_names(way, other)
        is_clearer = second.status == "right" and (result.status == "unclear" or has_own_names)
        is_clearer |= has_own_names and _on_the_same_miss(result, second)
        # A list for the disk in hand is no peg, though one disk seems to visit it.
        fails_later = not result.line and 0 < (result.failed_disks or 0) < (
            second.failed_disks or 0
        )
        if says_more or is_clearer or (way.kind == "piles" and fails_later):
            way, result = other, second
    return result


def _outgrows_its_pictures(subject: Subject, way: Way, wrong: Result) -> bool:
    """Tell whether pictures are true up to the program's own size, and only fail beyond it."""
    own = max(subject.own_sizes, default=0)
    return has_note(way.model, "from_piles") and own >= SMALL and own in wrong.passed


def _are_no_names(way: Way, printed: Way) -> bool:
    """Tell whether a way's pegs are indexes, or variables beside the letters that are printed."""
    are_variables = way.kind == "piles" and max(map(len, way.names)) > 1
    return "".join(way.names).isdecimal() or (are_variables and printed.names == ("A", "B", "C"))


def _on_the_same_miss(one: Result, other: Result) -> bool:
    alike = [(x.status, x.failed_disks, x.line, x.codes) for x in (one, other)]
    return one.status == "wrong" and alike[0] == alike[1]


def _worded(kind: str) -> Message:
    return Message(f"trial.way_{kind}")


def _as_many(done: Run, way: Way, other: Way) -> bool:
    try:
        return len(way.see(done).moves) == len(other.see(done).moves)
    except HanoiError:
        return False


def _by_way(subject: Subject, way: Way) -> Result:
    """Judge the moves that are given in one way."""
    named = None if subject.terms.ends else _named_ends(subject.run(SMALL), way)
    result = _between(subject, way, subject.terms.ends or named)
    if named and result.status == "wrong" and _between(subject, way, None).status == "right":
        against = Message("trial.against_names", target=way.names[LETTERS.index(named[1])])
        return replace(subject.unclear(against), passed=())
    return result


def _named_ends(done: Run, way: Way) -> Ends | None:
    """Return the pegs given for parameters with names such as `source` and `target`."""
    recursion = Recursion(done, way, Sight([]))
    calls = done.watch.top.children
    is_a_loop = len(calls) == 1 and not any(outermost(done.watch.top))
    if not (root := recursion.root or (calls[0] if is_a_loop else None)):
        return None
    roles = named_roles(root)
    _, source, target = recursion.task(root, roles) or (0, "", "")
    if target and not roles[0]:  # its first move shows where the tower starts
        with suppress(HanoiError):
            source = next((move.source for move in way.see(done).moves), "")
    return (source, target) if source and target and source != target else None


def _between(subject: Subject, way: Way, required: Ends | None) -> Result:
    """Judge each size in turn. Unless ends are `required`, the first size shows them."""
    subject.passed = []
    ends, unread = required, None
    for done in map(subject.run, subject.terms.sizes):
        try:
            tried = seen(done, way, ends)
        except HanoiError as error:
            if done.failure:
                return cut_short(subject, done)
            subject.may_be_miscalled = way.kind == "piles"
            unread = unread or (done.disks, error)
            continue  # a larger size may be plainly wrong
        ends = tried.ends
        if not tried.is_right:
            result = doubted(subject, tried) or _failed(subject, tried, required)
            is_shaky = unread and unread[1].code not in _BY_CHANCE
            if is_shaky and result.status == "wrong" and not (result.line or done.failure):
                break  # what could not be read at one size may have been misread at this one
            if unread and result.status == "wrong" and result.messages[-1].code != "trial.unread":
                result.messages.append(Message("trial.unread", disks=in_disks(unread[0])))
            return result
        if not unread:
            subject.passed.append(done.disks)
    if unread and unread[1].code == "notation.no_moves" and has_note(way.model, "from_piles"):
        return subject.unclear(Message("trial.unread_picture", disks=in_disks(unread[0])))
    if unread and not subject.passed and _turns_down_one_disk(subject, way):
        idle = None if _needs_its_base(subject, way) else idle_base(subject, declines=True)
        return idle or subject.unclear(Message("trial.declines", disks=in_disks(unread[0])))
    if unread:
        return unreadable(subject, *unread)
    assert ends
    source, target = (way.names[LETTERS.index(peg)] for peg in ends)
    code = "trial.right_known" if subject.terms.pegs > 4 else "trial.right"
    return subject.right(
        Message(code, sizes=in_sizes(subject.passed), source=source, target=target)
    )


def _turns_down_one_disk(subject: Subject, way: Way) -> bool:
    """Tell whether a program that prints its moves answers one disk with "Too few", say."""
    words = set(re.findall(r"\w+", subject.run(1).printed))
    return way.kind == "printed" and bool(words) and len(words.intersection(way.names)) < 2


def _needs_its_base(subject: Subject, way: Way) -> bool:
    """Tell whether a larger tower is right, and has calls for one disk to make its moves."""
    done = subject.run(SMALL)
    return solves(done, way) and 1 in map(size_of, done.watch.calls())


def _failed(subject: Subject, failed: Seen, required: Ends | None) -> Result:
    """Explain the first size that is not right."""
    if failed.way.kind == "returned" and (nested := half_nested(subject)):
        return subject.unclear(nested)  # such a list is easily misread
    found = blamed(subject, failed, required)
    if found and not required and not found.is_divided:
        # Now we know where the tower was meant to go, and a smaller size may have missed that.
        passed = subject.passed
        again = _between(subject, failed.way, found.ends)
        is_one_slip = again.line in (None, found.slip.line)
        if again.status == "wrong" and is_one_slip:
            # A bare "that peg is empty" would puzzle, if only we start the tower elsewhere.
            is_bare = again.messages[1].code == "trial.illegal"
            if found.ends[0] == failed.ends[0] or not is_bare:
                return again.adding(*filter(None, [found.assumed]))
        # If that makes a second line wrong, the smaller sizes' own target is the likelier.
        found = None if is_one_slip else blamed(subject, failed, failed.ends)
        subject.passed = passed
    return explained(subject, failed, found, ends_known=bool(required))


def _blaming_unfilled(subject: Subject, result: Result) -> Result:
    """Name a string that lacks its `f`, and nothing else: its lines were misread, or not read."""
    done = subject.run(SMALL)
    if result.status == "right" or done.failure:
        return result
    bare = [x for each in subject.outline.functions for x in unfilled(each, done.printed)]
    if not bare:
        return result
    line, field = bare[0]
    said = [result.messages[0], Message("trial.unfilled", line=str(line), field=field)]
    is_alone = all(at == line for at, _ in bare)
    sizes = (x for x in subject.terms.sizes if x <= SMALL and field in subject.run(x).printed)
    if is_alone and len(bare) > 1 and (disks := next(sizes, None)):  # it has a move's fields
        return subject.wrong_after_all(disks, said[1], line)
    marked = result.status == "wrong" and is_alone
    return replace(result, messages=said, line=line if marked else None, comparison=None)


def _bad_own_call(subject: Subject, saw_moves: bool) -> str | Message | None:
    done, plan = subject.run(1), subject.plan
    if done.watch.scope is None or plan.guessed or plan.unpacks or done.setup_failure:
        return None
    if not done.failure:
        return None if saw_moves else _lists_as_names(subject.run(SMALL))
    if keeps_its_own_size(subject):
        return done.failure.text
    text = "" if done.failure.line else done.failure.text
    return text if re.match(r"NameError|TypeError: \S+\(\) (missing|takes|got)", text) else None


def _inner_call(subject: Subject) -> str | None:
    """Return a wrapper's call to a recursion, if it makes just one, or the same for each size."""
    roots = list(outermost(subject.run(2).watch.top))
    if [*map(size_of, roots)] not in ([2], [1, 2]) or roots[0].function is subject.plan.function:
        return None
    first, *others = {*map(_written_out, roots)}
    return None if others else first


def _prints_solutions(subject: Subject) -> bool:
    verdict = verdict_on(subject.run(SMALL), subject.terms.pegs)
    return bool(verdict and verdict.shortest and verdict.disks == SMALL)


def _written_out(call: Call) -> str | None:
    """Return a call with `n` for its size, if it passes only plain values."""
    function, given = call.function, call.arguments
    if not function or function.owner or function.outer:
        return None
    if not all(type(x) in (int, str) and _PLAIN.fullmatch(excerpt(x)) for x in given.values()):
        return None
    values = ("n" if name == function.size else repr(value) for name, value in given.items())
    return f"{function.name}({', '.join(values)})".replace("'", '"')


def _lists_as_names(done: Run) -> Message | None:
    """Say so if two pegs are given as empty lists, which are printed and never filled."""
    given = next((call.arguments.values() for call in done.watch.calls()), ())
    empty = [each for each in given if type(each) is list and not each]
    untouched = not any(event.lists for event in done.watch.events)
    alike = len(empty) > 1 and untouched and "[]" in done.printed
    return Message("trial.lists_as_names") if alike else None
