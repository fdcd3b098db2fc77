"""Finding the line of a fault that no plan explains: in a loop, a formula or a program's reports.

We try every small change. If those that mend the fault are all on one line, that line is marked.
The reverse of an everyday slip is among them, so a mark is seldom on another line.
"""

from collections.abc import Callable
from dataclasses import replace

from hanoi.language.messages import Message
from hanoi.programs.blaming import oddness
from hanoi.programs.calling import given
from hanoi.programs.examining import by_its_call
from hanoi.programs.gathering import with_a_slip_in_the_list
from hanoi.programs.moveless import SHOWS_NO_MOVES
from hanoi.programs.outline import Outline
from hanoi.programs.piles import largest_goes_first, numbered, too_tall
from hanoi.programs.results import Result
from hanoi.programs.runs import SMALL, Run
from hanoi.programs.searching import Changed, is_self_contained, lines_that_mend, lines_to_reorder
from hanoi.programs.sighting import Way, count_in, ways
from hanoi.programs.subject import Subject, Terms, solves, solving_ways
from hanoi.programs.tasks import Recursion, outermost
from hanoi.programs.truths import Truth, Truths

# These name their cause.
_NOT_SEARCHED = {"trial.either", "trial.exchanged", "trial.forgets_pegs", "trial.one_list"}
_NOT_SEARCHED |= {"trial.memory"}  # there is no room to search
_MAY_BE_AN_EFFECT = "trial.number_in_text"  # of a size that was passed for a peg
_ONE_WAY_FAILS = {"trial.ways_disagree", "trial.returns_part"}
_RIGHT_MOVES = {"trial.right", "trial.right_known"}
_MAY_HIDE_A_SLIP = {"trial.unreadable", "trial.error", "trial.maybe_count", "trial.fixed_size"}
_MAY_HIDE_A_SLIP |= {"trial.unreadable_line", *SHOWS_NO_MOVES}
_WORDS_MAY_BE_THE_SLIP = {"trial.announces", "trial.announces_way"}
_WITHHOLDS = {"trial.withheld", "trial.moves_only"}
# Faults outside the function: those whose sentence names the line, and what each other one lacks.
# A later error is in neither: any change that steers round it would seem to mend it.
_NAMES_ITS_LINE = {"crossed", "false_guard", "ignores_loop", "ignores_size"}
_NAMES_ITS_LINE |= {"leaves_loop", "loop_by_disks", "plus_plus", "text_for_number", "uncalled"}
_NAMES_ITS_LINE |= {"forgets_size", "half_nested", "spells_size", "unfilled"}
_MAY_BE_MEANT = {"direction", "may_announce", "prints_backwards", "prints_number", "returns_count"}
_MAY_BE_MEANT |= {"unexplained_number", "upside_down"}  # their sentences begin a remedy with "If"
_LACKS: dict[str, Truth] = {
    "announces": Truths.names_no_other_target,
    "announces_way": Truths.names_no_other_target,
    "may_announce": Truths.names_no_other_target,
    "keeps_last": Truths.prints_moves,
    "leaves_a_disk": Truths.has_its_tower,
    "prints_backwards": Truths.prints_moves,
    "prints_count": Truths.counts,
    "prints_for_ever": Truths.prints_moves,
    "prints_more": Truths.prints_moves,
    "prints_nothing": Truths.prints_moves,
    "prints_number": Truths.counts,
    "prints_otherwise": Truths.prints_moves,
    "prints_shuffled": Truths.prints_moves,
    "direction": Truths.prints_moves,
    "piles_disagree": Truths.prints_moves,
    "unexplained_number": Truths.prints_moves,
    "returns_count": Truths.counts,
    "shows_ending": Truths.shows_its_ending,
    "shows_position": Truths.shows_piles,
    "steps": Truths.numbers_steps,
    "tally": Truths.tallies,
    "upside_down": Truths.has_its_tower,
}


def with_mending_line(outline: Outline, terms: Terms, result: Result, deadline: float) -> Result:
    """Add the lines on which one change mends a program, if all can be tried in time."""
    if result.status == "right":
        return result
    headline, reason = result.messages[:2]
    fault = reason.code.partition(".")[2] if headline.code in _WITHHOLDS else ""
    if fault in _NAMES_ITS_LINE:
        return replace(result, line=int(str(reason.values["line"])))
    is_in_doubt = headline.code == "trial.unclear" and reason.code in _MAY_HIDE_A_SLIP
    is_in_doubt |= fault in _MAY_BE_MEANT
    is_open = fault in _LACKS or is_in_doubt or _lacks_a_sure_line(result)
    if not (is_open and is_self_contained(outline)) or with_a_slip_in_the_list(outline, result):
        return result
    subject = Changed(outline, given(outline, result.call), terms.unreported)
    if fault in _LACKS:
        lines = _in_the_rest(subject.whole, _LACKS[fault], deadline)
    elif reason.code == "trial.as_written":
        lines = _in_the_rest(subject.as_written, Truths.prints_moves, deadline)
    else:
        return _in_the_solver(subject, result, deadline, is_in_doubt)
    return _naming(lines, result, is_in_doubt)


def _naming(lines: set[int], result: Result, is_in_doubt: bool) -> Result:
    """Name the lines. One alone is marked, unless the program may be right as it stands."""
    if not lines or result.line in lines:
        return result
    said = [each for each in result.messages if each.code != _MAY_BE_AN_EFFECT]
    listed = ", ".join(map(str, sorted(lines)))
    if is_in_doubt or len(lines) > 1:
        code = "trial.may_mend" if is_in_doubt else "trial.mend_one_of"
        named = Message(code, lines=listed, count=len(lines))
        return replace(result, line=None, messages=[*said, named])
    line = None if result.codes & _WORDS_MAY_BE_THE_SLIP else min(lines)
    return replace(result, line=line, messages=[*said, Message("trial.mend", line=listed)])


def _lacks_a_sure_line(result: Result) -> bool:
    """Tell whether a program is surely at fault, and a search may find its line or a better one."""
    is_open = not result.line or _MAY_BE_AN_EFFECT in result.codes
    is_at_fault = result.status == "wrong" or bool(result.codes & _ONE_WAY_FAILS)
    return is_at_fault and is_open and not result.codes & _NOT_SEARCHED


def _in_the_solver(subject: Subject, wrong: Result, deadline: float, is_in_doubt: bool) -> Result:
    """Name the lines on which one change, or else two, make the call right at every size."""
    done = subject.run(SMALL)
    if _lacks_a_line(done) or done.setup_failure:
        return wrong
    only_counts = wrong.codes & {"trial.wrong_count", "trial.maybe_count"}
    mended = {"trial.right_count"} if only_counts else _RIGHT_MOVES
    has_two_ways = bool(wrong.codes & _ONE_WAY_FAILS)  # both must stay, and agree
    sizes, failed = sorted({SMALL, max(SMALL, wrong.failed_disks or 0)}), set[str]()
    if wrong.status == "wrong" and by_its_call(subject).status != "wrong":
        subject = subject.with_plan(replace(subject.plan, follows_locals=True))  # they showed it

    def is_mended(changed: Subject) -> bool:
        first = changed.run(1)
        if first.failure or ("None" in first.printed and "None" not in done.printed):
            return False  # a lost value can hide a disk's wrong number
        are_right = (_may_be_right(changed, x, failed, 1 + has_two_ways) for x in sizes)
        is_right = all(are_right) and bool(by_its_call(changed).codes & mended)
        return is_right and not _starts_oddly(changed)

    # A crash goes away with its line, though the slip may be that another line is missing. So
    # does our doubt with a line that we cannot read.
    may_drop = not done.failure and wrong.status == "wrong"
    lines = lines_that_mend(subject, is_mended, deadline, may_drop=may_drop)
    has_no_plan = not any(outermost(done.watch.top))  # or else `surveying` explains more
    is_open = wrong.status == "wrong" and has_no_plan and not (lines or wrong.line or only_counts)
    if is_open and (two := _on_two_lines(subject, is_mended, deadline)):
        said = Message("trial.mend_two", lines=", ".join(map(str, sorted(two))))
        return wrong.adding(said)
    return _naming(lines, wrong, is_in_doubt)


def _starts_oddly(changed: Subject) -> bool:
    """Tell whether a change has made a right program that the student is unlikely to have meant."""
    done = changed.run(SMALL)
    sights = ((way, way.see(done)) for way in solving_ways(changed.terms, done)[:1])
    recursions = ((Recursion(done, way, x), x.moves[0].source) for way, x in sights)
    return any(
        oddness(x, source) if x.root else _is_a_later_peg(x.way, source) for x, source in recursions
    )


def _is_a_later_peg(way: Way, source: str) -> bool:
    return way.shows_order and source != "A"


def _on_two_lines(
    subject: Subject, is_mended: Callable[[Subject], bool], deadline: float
) -> set[int]:
    """Reorder the pegs. That leaves the moves' format alone, so two disks rule most pairs out."""
    terms = subject.terms
    found = ways(subject.run(SMALL), terms.pegs, terms.rules, terms.names)
    if not (way := next((each for each in found if isinstance(each, Way)), None)):
        return set()
    return lines_to_reorder(subject, lambda x: solves(x.run(2), way) and is_mended(x), deadline)


def _in_the_rest(program: Subject, lacking: Truth, deadline: float) -> set[int]:
    """Return the lines on which one change gives the whole program the truth that it lacks."""
    before = Truths(program)
    if _lacks_a_line(before.done) or lacking(before):
        return set()
    if lacking is Truths.names_no_other_target and not before.prints_moves():
        return set()  # any change that makes the text readable would seem to mend it
    unchanged = _trace(before.done)

    def is_mended(changed: Subject) -> bool:
        done = changed.run(SMALL)
        is_new = not done.failure and _trace(done) != unchanged
        return is_new and Truths(changed).gains(lacking, before)

    return lines_that_mend(program, is_mended, deadline, may_drop=not before.done.failure)


def _lacks_a_line(done: Run) -> bool:
    return bool(done.failure and done.failure.text.startswith(("NameError", "Unbound")))


def _trace(done: Run) -> str:
    """Return all that a run shows, so that equal runs are judged only once."""
    lengths = [(i, x[0]) for event in done.watch.events for i, x in event.lists.items()]
    towers = numbered(done.watch.first_items)
    return repr((done.printed, done.items, done.records, lengths, towers))


def _may_be_right(changed: Subject, disks: int, failed: set[str], least: int) -> bool:
    """Tell quickly whether one size is right in so many ways. `failed` keeps what was not."""
    if (done := changed.run(disks)).failure or too_tall(done.watch):
        return False
    if done.printed and largest_goes_first(done.watch, done.transfers):
        return False  # the change only suits a tower that is upside down
    trace = _trace(done)
    if done.number is not None and least == 1:
        return True
    if trace not in failed and _answers(changed.terms, done) >= least:
        return True
    failed.add(trace)
    return False


def _answers(terms: Terms, done: Run) -> int:
    return len(solving_ways(terms, done)) or count_in(done, terms.pegs, terms.rules) is not None
