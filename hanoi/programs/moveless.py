"""The verdict on a program that shows no moves: it may count them, or fail before the first."""

import ast
import re

from hanoi.checker.phrases import numbers_but_times
from hanoi.checker.statements import quoted_line
from hanoi.counting import count
from hanoi.errors import HanoiError, excerpt
from hanoi.language.messages import Message
from hanoi.programs.calling import other_solvers
from hanoi.programs.clauses import (
    early_return,
    lost_return,
    names_in,
    only_calls_itself,
    unreachable,
    unreturned,
)
from hanoi.programs.explaining import in_disks, in_sizes, marked
from hanoi.programs.failing import cut_short
from hanoi.programs.outline import Function
from hanoi.programs.results import Result
from hanoi.programs.roles import names_the_puzzle
from hanoi.programs.runs import SMALL, Run
from hanoi.programs.sighting import count_in, peg_values
from hanoi.programs.subject import Subject
from hanoi.programs.tasks import outermost, size_of
from hanoi.programs.watching import NOTED_LINES
from hanoi.rules import LETTERS

SHOWS_NO_MOVES = {"trial.no_moves", "trial.never_shown", "trial.hidden_log"}


def prints_much(done: Run) -> bool:
    """Tell whether a run printed more than a count needs."""
    return len(done.printed.splitlines()) > 3


def is_wordy(done: Run) -> bool:
    """Tell whether a run gave more than a count needs, and so may have given moves."""
    return prints_much(done) or len(done.items or ()) > 2


def unreadable(subject: Subject, disks: int, why: HanoiError) -> Result:
    """Say why a run's text cannot be read, and which statement printed the line at fault."""
    said = Message("trial.unreadable", disks=in_disks(disks))
    done, number = subject.run(disks), int(str(why.values.get("line", 0)))
    if event := next((each for each in done.watch.events if 0 < number <= each.printed), None):
        quoted = quoted_line(done.printed, number)
        if why.values.get("text", None if done.items or done.records else quoted) == quoted:
            said = Message("trial.unreadable_line", disks=in_disks(disks), line=str(event.line))
    return subject.unclear(said, why.message)


def without_moves(subject: Subject, unread: HanoiError | None) -> Result:
    """Return the verdict. `unread` says why the program's text could not be read as moves."""
    terms, typical = subject.terms, subject.run(SMALL)
    runs = [subject.run(disks) for disks in range(1, SMALL + 1)]
    counts = {count_in(done, terms.pegs, terms.rules) for done in runs} - {None}
    # A function that is given pegs and counts nothing was meant to show its moves.
    idle = any(
        call.function and call.function.recursive and call.function.is_silent_solver
        for call in typical.watch.calls()
    )
    if len(counts) > 1 and "count" in terms.ways and not (is_wordy(typical) or idle):
        return _by_count(subject)
    if (failed := next((x for x in runs if x.failure), None)) and failed.disks in terms.sizes:
        return cut_short(subject, failed)
    if _has_loose_pegs(typical, terms.pegs):
        return subject.unclear(Message("trial.loose_pegs"))
    if unread and is_wordy(typical):
        return unreadable(subject, SMALL, unread)
    if subject.plan.function and (line := unreturned(subject.plan.function)):
        lost = Message("trial.unreturned", line=str(line))
        return subject.unclear(lost, Message("trial.no_moves"))
    if subject.plan.function and (line := early_return(subject.plan.function)):
        said = Message("trial.early_return", line=str(line))
        is_silent = not (typical.printed or typical.items or typical.watch.events)
        is_cut = is_silent and unreachable(subject.plan.function)
        return subject.wrong(terms.sizes[0], said, line=line) if is_cut else subject.unclear(said)
    ran = {call.function for call in typical.watch.calls() if call.function}
    function = ran.pop() if idle and len(ran) == 1 else None
    # Beside another solver it may be a silent twin, kept for timing.
    if function and only_calls_itself(function) and not other_solvers(subject.outline, function):
        only_calls = Message("trial.only_calls", function=excerpt(function.name))
        return subject.wrong(terms.sizes[0], only_calls)
    if name := _kept_to_itself(subject.plan.function):
        kept = Message("trial.never_returned", name=excerpt(name))
        return subject.unclear(Message("trial.no_moves"), kept)
    if _logs_in_vain(subject.outline.code, typical):
        return subject.unclear(Message("trial.hidden_log"))
    if line := _never_shown(subject.plan.function, typical):
        said = Message("trial.never_shown", line=str(line), disks=in_disks(SMALL))
        return subject.unclear(said, Message("trial.correct_call"))
    return subject.unclear(Message("trial.no_moves"), Message("trial.correct_call"))


def _kept_to_itself(function: Function | None) -> str:
    """Return a list that a recursion makes and adds to, if it returns nothing."""
    if not (function and function.recursive and function.gives_nothing):
        return ""
    code = ast.unparse(function.node)
    made = re.findall(r"(?m)^ +(\w+) = \[\]$", code)
    return next((x for x in made if f"{x}.append(" in code and x not in function.shared_names), "")


def _logs_in_vain(code: str, done: Run) -> bool:
    """Tell whether a silent program logs below the level that Python shows by default."""
    logs = "logging" in code and re.search(r"\.(info|debug)\(", code)
    return bool(logs) and not (done.printed.strip() or re.search(r"level ?=|setLevel", code))


def _never_shown(function: Function | None, done: Run) -> int:
    """Return the last line that would print or yield two values, if a silent run reaches none."""
    if not function or done.printed.strip() or done.items:
        return 0
    calls = [call for call in done.watch.calls() if call.function is function]
    if any(len(call.lines) == NOTED_LINES for call in calls):
        return 0  # it may have got there later
    ran = {line for call in calls for line in call.lines}
    statements = (x for x in function.nodes if isinstance(x, ast.Expr) and len(names_in(x)) > 2)
    lines = [
        x.lineno for x in statements if re.match(r"print\(|\(?yield |log\w*\.", ast.unparse(x))
    ]
    return max(lines) if lines and ran and ran.isdisjoint(lines) else 0


def _has_loose_pegs(done: Run, pegs: int) -> bool:
    """Tell whether a list has two items for each move, and each is the name of a peg."""
    names, length = {*map(str, peg_values(done, pegs))}, 2 * count(done.disks, pegs)
    lists = [done.items or [], *done.records.values()]
    return any(len(items) == length and names.issuperset(items) for items in lists)


def idle_base(subject: Subject, *, declines: bool = False) -> Result | None:
    """Return the verdict on a recursion that gives nothing for one disk.

    Its larger disks make legal moves, but are numbered from 2, so that text was not read. If it
    seems to decline one disk, what it prints for that is known to be no move.
    """
    one = subject.run(1)
    root = next(outermost(one.watch.top), None)
    if (one.printed and not declines) or one.items or one.records or 1 not in subject.terms.sizes:
        return None
    if not (root and root.function and size_of(root) == 1):
        return None
    line = lost_return(root.function)
    said = [marked(line, "returns_in_generator")[1]] if line else [Message("trial.check_base")]
    return subject.wrong(1, Message("trial.no_move_made"), *said, line=line)


def _adjusts_its_count(subject: Subject) -> bool:
    """Tell whether the whole program prints the right count, and never the one its call gives."""
    whole, terms = subject.whole, subject.terms
    own = count_in(subject.run(SMALL), terms.pegs, terms.rules)
    is_hidden = own not in numbers_but_times(whole.run(SMALL).printed)
    return is_hidden and _by_count(whole).status == "right"


def _by_count(subject: Subject) -> Result:
    terms = subject.terms
    targets = LETTERS[1 : terms.pegs] if terms.rules != "classic" else "B"
    for disks in terms.sizes:
        done = subject.run(disks)
        if done.failure:
            return cut_short(subject, done)
        if (said := count_in(done, terms.pegs, terms.rules)) is None:
            return subject.unclear(Message("trial.no_moves"))
        true = {to: count(disks, terms.pegs, target=to, rules=terms.rules) for to in targets}
        if said not in true.values():
            facts = {"given": excerpt(said), "fewest": true[targets[-1]]}
            if not names_the_puzzle(subject.outline.code):
                return subject.unclear(Message("trial.maybe_count", disks=in_disks(disks), **facts))
            if subject.plan.function and _adjusts_its_count(subject):
                return subject.unclear(Message("trial.adjusts", disks=in_disks(disks), **facts))
            return subject.wrong(disks, Message("trial.wrong_count", **facts))
        targets = "".join(to for to in targets if true[to] == said)
        subject.passed.append(disks)
    return subject.right(Message("trial.right_count", sizes=in_sizes(subject.passed)))
