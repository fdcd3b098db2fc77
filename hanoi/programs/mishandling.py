"""Slips in how the pegs are set up and handled, which no call of the recursion is to blame for."""

import ast
import re
from dataclasses import replace
from types import BuiltinMethodType, MethodType
from typing import Any

from hanoi.errors import excerpt
from hanoi.language.messages import Message
from hanoi.programs.clauses import blocks
from hanoi.programs.explaining import Cause, marked
from hanoi.programs.outline import Function
from hanoi.programs.piles import numbered
from hanoi.programs.results import Result
from hanoi.programs.runs import Run
from hanoi.programs.subject import Subject
from hanoi.programs.tasks import outermost, size_of
from hanoi.programs.watching import Call, own_lists

_ADDS = re.compile(r"\.(append|push)\(")
_FILLS = re.compile(r"\]\[.+\] = ")
_AT_THE_FRONT = re.compile(r"[^(]+\.(pop\(0|insert\(0, .+)\)")
_REMOVES = re.compile(r"\.(pop|remove)|\bdel |\[:-1\]")


def mishandled(subject: Subject, result: Result) -> Result:
    """Return a better verdict than one that marks no line, if the pegs show the slip."""
    smallest = subject.terms.sizes[0]
    root = next(outermost(subject.run(smallest).watch.top), None)
    if not (root and root.function):
        return _in_a_loop(subject, result)
    code = "\n".join(ast.unparse(each.node) for each in root.function.reach)
    # In arrays with a fixed number of places, a small tower may come to no harm.
    disks = smallest if _ADDS.search(code) else result.failed_disks if _FILLS.search(code) else None
    if disks and _share_a_list(root, set(re.findall(r"\w+", code))):
        return subject.wrong_after_all(disks, Message("trial.one_list"))
    for disks in subject.terms.sizes[:2]:
        if line := _copying_line(subject.run(disks)):
            return subject.wrong_after_all(disks, marked(line, "copies")[1], line)
    if cause := _no_disk_arrives(subject.run(smallest)):
        return subject.wrong_after_all(smallest, cause[1], cause[0])
    if line := _never_taken(subject.run(2), subject.outline.code, root.function):
        return subject.wrong_after_all(smallest, marked(line, "never_taken")[1], line)
    if not result.failed_disks:
        return result
    done = subject.run(result.failed_disks)
    if _in_the_call(subject, done):
        return miscalled(subject, result)
    cause = _at_the_bottom(done, result) or _nothing_to_take(done)
    if not cause:
        return result
    return replace(
        result, line=cause[0], messages=[result.messages[0], cause[1], *result.messages[1:]]
    )


def _in_a_loop(subject: Subject, result: Result) -> Result:
    """Say so if a program without recursion is wrong, and two of its pegs are one list."""
    code = subject.outline.code
    if not (result.failed_disks and _ADDS.search(code)):
        return result
    top = subject.run(result.failed_disks).watch.top
    if not any(_share_a_list(x, set(re.findall(r"\w+", code))) for x in [top, *top.children[:1]]):
        return result
    headline, *said = result.messages
    return replace(result, messages=[headline, Message("trial.one_list"), *said])


def miscalled(subject: Subject, result: Result) -> Result:
    """Take the mark off the function, if the program's own call has set it an impossible task."""
    disks = result.failed_disks
    cause = _in_the_call(subject, subject.run(disks)) if disks else None
    return subject.wrong_after_all(disks, cause[1], cause[0]) if disks and cause else result


def _in_the_call(subject: Subject, done: Run) -> Cause | None:
    """Blame the program's own call for its pegs or its size."""
    root = next(outermost(done.watch.top), done.watch.top)
    calls = subject.outline.own_calls_of(subject.plan.function)
    if not (calls and root.function and root.function is subject.plan.function):
        return None
    line, pegs = calls[0].lineno, [root.arguments.get(x) for x in root.function.handed_round]
    names = [each for each in pegs if type(each) in (str, int)]
    given = root.function.arguments(calls[0])
    written = [each.value for each in given.values() if isinstance(each, ast.Constant)]
    size = root.arguments.get(root.function.size or "")
    if type(size) is str and size in written and not size.isdecimal() and int in map(type, pegs):
        facts = {"given": excerpt(size), "name": excerpt(root.function.size)}
        return line, Message("trial.peg_for_size", line=str(line), **facts)
    if twice := next((x for x in names if names.count(x) > 1), None):
        if given.keys().isdisjoint(root.function.handed_round) and not subject.plan.unpacks:
            line, written = root.function.node.lineno, names  # they are its defaults
        said = Message("trial.peg_twice", line=str(line), peg=excerpt(twice))
        return line if written.count(twice) > 1 else None, said  # or a variable is at fault
    is_idle = size_of(root) == done.disks - 1 == 0 and not root.children
    return marked(line, "one_too_few") if is_idle and "(n - 1" in subject.plan.call else None


def _at_the_bottom(done: Run, result: Result) -> Cause | None:
    """Blame the one line that works on the front of a list, if the tower's top is at its end."""
    rule = result.messages[1].values.get("rule")
    if not (isinstance(rule, Message) and rule.code == "rule.not_on_top" and _are_pegs(done)):
        return None
    functions = {call.function for call in done.watch.calls() if call.function}
    calls = (x for each in functions for x in each.nodes if isinstance(x, ast.Call))
    lines = [call.lineno for call in calls if _AT_THE_FRONT.fullmatch(ast.unparse(call))]
    return marked(lines[0], "at_the_bottom") if len(lines) == 1 else None


def _nothing_to_take(done: Run) -> Cause | None:
    """Show how the pegs were set up, if the very first move finds its peg empty."""
    is_first = not any(event.lists for event in done.watch.events)
    line = done.failure and done.failure.line  # on copies, an earlier move changes no list of ours
    is_first &= not any(call.finished and line in call.lines for call in done.watch.calls())
    piles = numbered(done.watch.first_items)
    if not (done.failure and done.failure.is_an_empty_pop and is_first and len(piles) == 3):
        return None
    return None, Message("trial.nothing_to_take", piles=excerpt(", ".join(map(str, piles)), 80))


def _are_pegs(done: Run) -> bool:
    """Tell whether three lists began as a tower with its top at the end, and two empty pegs."""
    piles = sorted(numbered(done.watch.first_items), key=len)
    return piles == [[], [], [*range(done.disks, 0, -1)]]


def _copying_line(done: Run) -> int | None:
    """Return the line that made more disks than there were."""
    if _are_pegs(done) and sum(map(len, numbered(done.watch.lists))) > done.disks:
        for call, line, _, _ in done.watch.events:
            if call.function and (peek := _peek_behind(call.function, line)):
                return peek
    return None


def _no_disk_arrives(done: Run) -> Cause | None:
    """Blame the `pop` that is not returned, or not called, if `None` or a method lands on a peg."""
    changes = (items for event in done.watch.events for _, items in event.lists.values())
    landed = [item for items in changes for item in items]
    ran = {call.function for call in done.watch.calls() if call.function}
    if any(item is None for item in landed):
        code, pattern = "drops_disk", r"[\w.]+\.pop\(-?\d?\)$"
        ran = {each for each in ran if each.gives_nothing}
    elif any(type(item) in (BuiltinMethodType, MethodType) for item in landed):
        code, pattern = "uncalled_pop", r".*\.pop\b(?!\()"
    else:
        return None
    simple = (x for each in ran for x in each.nodes if isinstance(x, ast.Expr | ast.Assign))
    lines = [x.lineno for x in simple if re.match(pattern, ast.unparse(x))]
    return marked(lines[0], code) if len(lines) == 1 else None


def _never_taken(done: Run, code: str, solver: Function) -> int | None:
    """Return the one line that puts disks on the pegs, if nothing takes any off."""
    first = [each for each in numbered(done.watch.first_items) if each]
    nodes = (x for each in solver.reach for x in each.nodes)
    stores = (x for x in nodes if isinstance(x, ast.Assign))  # one may rebuild a peg
    if first != [[*range(done.disks, 0, -1)]] or _REMOVES.search(code) or any(stores):
        return None
    changes = ((x.line, *each) for x in done.watch.events for each in x.lists.items())
    grown = {(line, peg) for line, peg, (_, items) in changes if items and numbered([items])}
    lines = {line for line, _ in grown}
    return lines.pop() if len(lines) == 1 and len(grown) > 1 else None


def _share_a_list(root: Call, names: set[str]) -> bool:
    """Tell whether two pegs are one list: two of a call's arguments, or two of a row of three."""
    given = list(root.arguments.values())
    rows = [[x for x in given if type(x) is kind] for kind in set(map(type, given))]
    within_reach = root.watch.shared | root.variables
    objects = {id(x): x for x in within_reach.values() if type(x).__module__ == "__main__"}
    rows.append([*objects.values()])
    for value in [*given, *(within_reach.get(name, 0) for name in names)]:
        if type(value) in (list, tuple, dict):
            rows.append(list(value.values() if type(value) is dict else value))
    for row in (each for each in rows if len(each) == 3):
        piles = [x for peg in row for x in _piles_of(peg)]
        hold_disks = all(type(item) is int for pile in piles for item in pile)
        if hold_disks and len(piles) == 3 > len(set(map(id, piles))):
            return True
    return False


def _piles_of(peg: object) -> list[Any]:
    """Return a peg that is a list, or else the lists that it holds, or that its class does."""
    return [peg] if type(peg) is list else own_lists(peg) or own_lists(type(peg))


def _peek_behind(function: Function, line: int) -> int | None:
    """Return the line with `a[-1]` in an `append`'s block, if none there takes a disk away."""
    for block in blocks(function):
        texts = {x.lineno: ast.unparse(x) for x in block if isinstance(x, ast.Expr | ast.Assign)}
        if line in texts and not _REMOVES.search("\n".join(map(ast.unparse, block))):
            return next((at for at, text in texts.items() if at <= line and "[-1]" in text), None)
    return None
