"""Finding the line of a fault that no plan explains: in a loop, a formula or a program's reports.

We try every small change. If those that mend the fault are all on one line, that line is marked.
The reverse of an everyday slip is among them, so a mark is seldom on another line.
"""

from dataclasses import replace

from hanoi.language.messages import Message
from hanoi.programs.calling import given
from hanoi.programs.examining import by_its_call
from hanoi.programs.outline import Outline
from hanoi.programs.piles import largest_goes_first, numbered, too_tall
from hanoi.programs.results import Result
from hanoi.programs.runs import SMALL, Run
from hanoi.programs.searching import Changed, is_self_contained, lines_that_mend
from hanoi.programs.sighting import count_in
from hanoi.programs.subject import Subject, Terms, solving_ways
from hanoi.programs.truths import Truth, Truths

# The first two name their cause, and after the last there is no room to search.
_NOT_SEARCHED = {"trial.either", "trial.one_list", "trial.memory"}
_MAY_BE_AN_EFFECT = "trial.number_in_text"  # of a size that was passed for a peg
_RIGHT_MOVES = {"trial.right", "trial.right_known"}
_WITHHOLDS = {"trial.withheld", "trial.moves_only"}
# Faults outside the function: those whose sentence names the line, and what each other one lacks.
_NAMES_ITS_LINE = {"asks_for_none", "crossed", "false_guard", "ignores_loop", "ignores_size"}
_NAMES_ITS_LINE |= {"leaves_loop", "loop_by_disks", "plus_plus", "text_for_number", "uncalled"}
_NAMES_ITS_LINE |= {"unfilled"}
_LACKS: dict[str, Truth] = {
    "announces": Truths.names_no_other_target,
    "fails_later": Truths.ends,
    "keeps_last": Truths.prints_moves,
    "leaves_a_disk": Truths.has_its_tower,
    "prints_backwards": Truths.prints_moves,
    "prints_count": Truths.counts,
    "prints_for_ever": Truths.prints_moves,
    "prints_more": Truths.prints_moves,
    "prints_number": Truths.counts,
    "prints_otherwise": Truths.prints_moves,
    "prints_shuffled": Truths.prints_moves,
    "direction": Truths.prints_moves,
    "piles_disagree": Truths.prints_moves,
    "unexplained_number": Truths.prints_moves,
    "returns_count": Truths.counts,
    "shows_position": Truths.shows_piles,
    "steps": Truths.numbers_steps,
    "upside_down": Truths.has_its_tower,
}


def with_mending_line(outline: Outline, terms: Terms, result: Result, deadline: float) -> Result:
    """Add the lines on which one change mends a program, if all can be tried in time."""
    fault = result.messages[1] if result.messages[0].code in _WITHHOLDS else None
    code = fault.code.partition(".")[2] if fault else ""
    if fault and code in _NAMES_ITS_LINE:
        return replace(result, line=int(str(fault.values["line"])))
    if not (code in _LACKS or _lacks_a_sure_line(result)) or not is_self_contained(outline):
        return result
    subject = Changed(outline, given(outline, result.call), terms.unreported)
    if fault:
        lines = _in_the_rest(subject, _LACKS[code], deadline)
    else:
        lines = _in_the_solver(subject, result, deadline)
    if not lines or result.line in lines:
        return result
    said = [each for each in result.messages if each.code != _MAY_BE_AN_EFFECT]
    listed = ", ".join(map(str, sorted(lines)))
    if len(lines) > 1:
        return replace(
            result, line=None, messages=[*said, Message("trial.mend_one_of", lines=listed)]
        )
    return replace(result, line=lines.pop(), messages=[*said, Message("trial.mend", line=listed)])


def _lacks_a_sure_line(result: Result) -> bool:
    """Tell whether a program is surely at fault, and a search may find its line or a better one."""
    is_open = not result.line or _MAY_BE_AN_EFFECT in result.codes
    is_at_fault = result.status == "wrong" or "trial.ways_disagree" in result.codes
    return is_at_fault and is_open and not result.codes & _NOT_SEARCHED


def _in_the_solver(subject: Subject, wrong: Result, deadline: float) -> set[int]:
    """Return the lines on which one change makes the call right at every size."""
    done = subject.run(SMALL)
    if _lacks_a_line(done) or done.setup_failure:
        return set()
    mended = {"trial.right_count"} if "trial.wrong_count" in wrong.codes else _RIGHT_MOVES
    needed = 2 if "trial.ways_disagree" in wrong.codes else 0  # both must be there, and agree
    failed = set[str]()

    def is_mended(changed: Subject) -> bool:
        is_right = _may_be_right(changed, failed) and by_its_call(changed).codes & mended
        return bool(is_right) and len(solving_ways(changed.terms, changed.run(SMALL))) >= needed

    # A crash goes away with its line, though the slip may be that another line is missing.
    return lines_that_mend(subject, is_mended, deadline, may_drop=not done.failure)


def _in_the_rest(subject: Subject, lacking: Truth, deadline: float) -> set[int]:
    """Return the lines on which one change gives the whole program the truth that it lacks."""
    before = Truths(subject.whole)
    if _lacks_a_line(before.done) or lacking(before):
        return set()
    unchanged = _trace(before.done)

    def is_mended(changed: Subject) -> bool:
        after = Truths(changed)
        return after.ends() and _trace(after.done) != unchanged and after.gains(lacking, before)

    return lines_that_mend(subject.whole, is_mended, deadline, may_drop=before.ends())


def _lacks_a_line(done: Run) -> bool:
    return bool(done.failure and done.failure.text.startswith(("NameError", "Unbound")))


def _trace(done: Run) -> str:
    """Return all that a run shows, so that equal runs are judged only once."""
    lengths = [(i, x[0]) for event in done.watch.events for i, x in event.lists.items()]
    towers = numbered(done.watch.first_items)
    return repr((done.printed, done.items, done.records, lengths, towers))


def _may_be_right(changed: Subject, failed: set[str]) -> bool:
    """Tell quickly whether a program is right for a few disks. `failed` keeps what was not."""
    if changed.run(1).failure or (done := changed.run(SMALL)).failure or too_tall(done.watch):
        return False
    if done.printed and largest_goes_first(done.watch, done.transfers):
        return False  # the change only suits a tower that is upside down
    trace = _trace(done)
    if done.number is not None or (trace not in failed and _has_an_answer(changed.terms, done)):
        return True
    failed.add(trace)
    return False


def _has_an_answer(terms: Terms, done: Run) -> bool:
    return bool(solving_ways(terms, done)) or count_in(done, terms.pegs, terms.rules) is not None
