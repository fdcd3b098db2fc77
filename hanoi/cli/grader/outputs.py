"""Judging a program by what it prints at each size. All text is read by the checker."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hanoi.checker.checking import Verdict, as_text, check
from hanoi.checker.verdicts import is_one_of_several
from hanoi.cli.grader.processes import Limit
from hanoi.errors import HanoiError
from hanoi.judging import Judgement, judge
from hanoi.language.messages import Message
from hanoi.programs.claims import false_total
from hanoi.programs.explaining import MOST_SEARCHED, in_disks, in_sizes, on_moves
from hanoi.programs.results import Result, cut_off
from hanoi.puzzle import Puzzle

_STOPPED = {"timeout": "trial.timeout", "flood": "grade.flood", "memory": "grade.memory"}


class Task(NamedTuple):
    """The puzzle that was set."""

    sizes: Sequence[int]
    pegs: int
    rules: str


class Printout(NamedTuple):
    """What one run printed, the limit that stopped it, and how it failed, if it did."""

    output: bytes
    limit: Limit | None
    failure: Message | None

    @property
    def crashed(self) -> bool:
        """Whether it gave an error. A bare status says little: C's `void main()` leaves any."""
        return self.failure is not None and self.failure.code != "grade.status"

    @property
    def is_hopeless(self) -> bool:
        """Whether further sizes are not worth the time: it hangs, say, or does not compile."""
        return bool(self.limit or (self.failure and not self.output.strip()))


def judged(printout: Callable[[int], Printout], task: Task) -> Result:
    """Judge each size in turn, up to the first that is wrong. `printout` must cache its runs."""
    model, in_doubt = _model(printout, task)
    ends = (model.source, model.target) if model else None
    passed: list[int] = []
    doubt: list[Message] = []  # about the first size that could not be judged
    crash: list[Message] = []  # the first that came after right moves
    for disks in task.sizes:
        if (done := printout(disks)).limit:
            doubt = doubt or cut_off(_STOPPED[done.limit], disks, "").messages[1:]
            break
        try:
            verdict = _verdict(done, disks, task, model)
        except HanoiError as error:
            doubt = doubt or _why_unread(done, disks, error)
            if done.is_hopeless:
                break
            continue  # a larger size may be plainly wrong
        moves = _between(verdict, ends)
        if moves.shortest:
            passed += [] if doubt else [disks]
            crash = crash or [_failed(done, disks)] * done.crashed
        elif disks < 3 and not model and (in_doubt or verdict.rests_on_a_guess):
            doubt = doubt or [Message("grade.too_few_lines", disks=in_disks(disks))]
        elif _ignores_the_size(printout, disks):
            doubt, passed = [Message("grade.fixed_size")], []
            break
        elif done.crashed and moves.legal and not moves.solved:
            doubt = doubt or [_failed(done, disks)]  # it may have wanted more input than the size
            break
        else:
            said = [Message("trial.wrong", disks=in_disks(disks)), *on_moves(moves, verdict.names)]
            if ends and said[-1].code == "verdict.elsewhere":
                said.append(Message("grade.same_target"))
            return Result("wrong", said, failed_disks=disks, passed=tuple(passed))
    if doubt:
        return Result("unclear", [Message("trial.unclear"), *doubt], passed=tuple(passed))
    if model and (flaw := _false_report(printout(model.disks).output, model)):
        headline = Message("trial.moves_only", sizes=in_sizes(passed))
        return Result("unclear", [headline, flaw, *crash], passed=tuple(passed))
    source, target = verdict.name(moves.puzzle.start[0]), verdict.name(moves.puzzle.goal[0])
    code = "trial.right_known" if task.pegs > 4 else "trial.right"
    right = Message(code, sizes=in_sizes(passed), source=source, target=target)
    return Result("right", [right, *crash], passed=tuple(passed))


def _model(printout: Callable[[int], Printout], task: Task) -> tuple[Verdict | None, bool]:
    """Return the verdict at a size that uses every peg, if the program is right there.

    It shows the program's names, wording and ends, which one or two moves cannot. Also tell
    whether that list may be right in a reading that we do not trust.
    """
    disks = max(3, task.pegs - 1, task.sizes[0])
    # The smaller sizes go first, so that a hang is met at its smallest size, and only once.
    sizes = [*(size for size in task.sizes if size < disks), disks]
    if any(printout(size).is_hopeless for size in sizes):
        return None, False
    try:
        verdict = _verdict(printout(disks), disks, task, None)
    except HanoiError as error:
        return None, error.code.startswith("notation.") and error.code != "notation.no_moves"
    return verdict if verdict.shortest else None, False


def _verdict(done: Printout, disks: int, task: Task, model: Verdict | None) -> Verdict:
    """Return the checker's reading of a run, or raise a `HanoiError` if we cannot tell."""
    verdict = check(
        done.output,
        disks,
        task.pegs,
        rules=task.rules,
        names=model.names if model else (),
        like=model,
        search_limit=MOST_SEARCHED,
        moves_only=True,
    )
    if verdict.bare_count is not None:
        raise HanoiError("grade.only_a_number")
    if is_one_of_several(verdict):
        raise HanoiError("grade.several_runs")
    return verdict


def _false_report(output: bytes, solution: Verdict) -> Message | None:
    """Say so if right moves come with a wrong total, another target, or piles that are no tower."""
    text = as_text(output)
    try:
        check(text, solution.disks, solution.pegs, rules=solution.rules, search_limit=0)
    except HanoiError as error:
        is_an_aim = error.code == "notation.other_target"  # whose advice is to give the target
        return Message("trial.announces", **error.message.values) if is_an_aim else error.message
    return false_total(text, solution)


def _between(verdict: Verdict, ends: tuple[str, str] | None) -> Judgement:
    """Judge the moves between the program's own ends. If unknown, one move may go anywhere."""
    attempts = verdict.judgement.attempts
    if not ends and verdict.disks == 1 and attempts and attempts[0].source != attempts[-1].target:
        ends = attempts[0].source, attempts[-1].target
    if not ends:
        return verdict.judgement
    start, goal = (peg * verdict.disks for peg in ends)
    return judge(Puzzle(start, goal, verdict.pegs, verdict.rules), attempts, MOST_SEARCHED)


def _ignores_the_size(printout: Callable[[int], Printout], disks: int) -> bool:
    """Tell whether a program prints the same at another size, so that it never read ours."""
    return printout(disks - 1 or 2).output == printout(disks).output


def _failed(done: Printout, disks: int) -> Message:
    return Message("grade.failed", disks=in_disks(disks), failure=done.failure)


def _why_unread(done: Printout, disks: int, error: HanoiError) -> list[Message]:
    if done.crashed or done.is_hopeless:
        return [_failed(done, disks)]
    if not done.output.strip():
        return [Message("grade.silent", disks=in_disks(disks))]
    return [Message("trial.unreadable", disks=in_disks(disks)), error.message]
