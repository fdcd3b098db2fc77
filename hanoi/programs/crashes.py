"""Errors that are the program's own whatever we passed it, and the line that explains each."""

import ast
import re
from collections.abc import Iterable, Iterator

from hanoi.errors import excerpt
from hanoi.language.messages import Message
from hanoi.programs.clauses import unreturned
from hanoi.programs.explaining import Cause, marked
from hanoi.programs.outline import Function, Outline, called_name
from hanoi.programs.results import Result
from hanoi.programs.runs import Failure, Run
from hanoi.programs.spelling import misspelling
from hanoi.programs.subject import Subject
from hanoi.programs.watching import Call

_JOINS_A_NUMBER = 'only concatenate str (not "int")'
_IN_PLACE = ("append", "extend", "insert", "reverse", "sort")


def cause_of(subject: Subject, done: Run, failure: Failure) -> Cause | None:
    """Return the slip behind an error, if it is one of a few everyday kinds."""
    if failure.kind != "error" or not failure.line:
        return None
    if failure.text.startswith("NameError"):
        return _unknown_name(subject.outline, failure.line, quoted(failure.text))
    calls = [call for call in done.watch.calls() if not call.finished]
    if done.setup_failure or not calls:
        return None
    if "NoneType" in failure.text:
        return _returns_nothing(calls[-1]) or _keeps_nothing(subject.outline)
    if re.match(r"TypeError: \S+\(\) (missing|takes) \d", failure.text):
        return _odd_call(calls[-1], failure.line) or _passes_self(calls[-1], failure.line)
    if subject.plan.size_is_text and failure.text.startswith("TypeError"):
        lines = enumerate(subject.outline.code.split("\n"), 1)
        asking = [number for number, line in lines if "input(" in line.partition("#")[0]]
        return asking[0] if len(asking) == 1 else None, Message("trial.size_is_text")
    if failure.text.startswith("Unbound") and quoted(failure.text) in subject.outline.names:
        return _not_global(calls[-1], quoted(failure.text))
    if failure.text.startswith("TypeError: list.append() takes"):
        return marked(failure.line, "one_item")
    if _JOINS_A_NUMBER in failure.text and not subject.plan.guessed:
        has_text = re.search("[\"']", subject.outline.code.split("\n")[failure.line - 1])
        return marked(failure.line, "number_in_text") if has_text else None
    return None


def with_a_remedy(result: Result) -> Result:
    """Add the cure for an everyday error outside the function, where only the error is quoted."""
    errors = "" if result.status != "unclear" or result.line else " ".join(_errors(result.messages))
    if _JOINS_A_NUMBER in errors:
        return result.adding(Message("trial.join_number"))
    if peg := re.search("NameError: name '([A-C])'", errors):
        return result.adding(Message("trial.quote_peg", name=peg[1]))
    return result


def _errors(messages: Iterable[Message]) -> Iterator[str]:
    for error in (each.values.get("error", "") for each in messages):
        yield from _errors([error]) if isinstance(error, Message) else [str(error)]


def quoted(error: str) -> str:
    """Return the first name that an error puts in quotes."""
    return error.partition("'")[2].partition("'")[0]


def _unknown_name(outline: Outline, line: int, name: str) -> Cause | None:
    if not outline.defines(name):
        if not (slip := misspelling(outline.tree, name)):
            return None
        names = {"name": excerpt(slip.name), "meant": excerpt(slip.meant)}
        return slip.line, Message("trial.misspelt", line=str(slip.line), **names)
    for function in (each for each in outline.functions if each.outer):
        for node in function.nodes:
            if isinstance(node, ast.Global) and name in node.names and _sets(function.outer, name):
                facts = {"line": str(node.lineno), "name": excerpt(name)}
                return node.lineno, Message("trial.nonlocal", **facts)
    owners = {each.owner for each in outline.functions if each.name == name}
    inside = (x for x in outline.functions if x.node.lineno < line <= (x.node.end_lineno or 0))
    if None not in owners and any(x.owner in owners and x.takes_self for x in inside):
        return line, Message("trial.lacks_self", line=str(line), name=excerpt(name))
    return None


def _sets(function: Function | None, name: str) -> bool:
    stores = (x for x in (function.nodes if function else []) if isinstance(x, ast.Assign))
    return any(ast.unparse(each.targets[0]) == name for each in stores)


def _odd_call(caller: Call, line: int) -> Cause | None:
    """Blame a call to the function itself, if another such call gives every argument."""
    if not (function := caller.function):
        return None
    given = {x.lineno: len(x.args) + len(x.keywords) for x in function.self_calls}
    is_odd = given.get(line) not in (None, len(function.parameters))
    return (
        marked(line, "odd_call") if is_odd and len(function.parameters) in given.values() else None
    )


def _passes_self(caller: Call, line: int) -> Cause | None:
    """Blame `self.move(self, ...)`."""
    for node in caller.function.nodes if caller.function else []:
        match node:
            case ast.Call(ast.Attribute(ast.Name("self")), [ast.Name("self"), *_]):
                if node.lineno == line:
                    return marked(line, "passes_self")
    return None


def _keeps_nothing(outline: Outline) -> Cause | None:
    """Blame the only line that keeps what `append` or `reverse` returns."""
    found = [
        (node.lineno, name)
        for node in ast.walk(outline.tree)
        if isinstance(node, ast.Assign | ast.Return) and isinstance(node.value, ast.Call)
        if (name := called_name(node.value)) in _IN_PLACE and not outline.defines(name)
    ]
    if len(found) != 1:
        return None
    line, name = found[0]
    return line, Message("trial.in_place", line=str(line), name=name)


def _returns_nothing(caller: Call) -> Cause | None:
    """Blame the line on which an inner call ended, if its caller has a use for the result."""
    function = caller.function
    if not function or function.is_generator:
        return None
    using = {call.lineno for call in function.self_calls if call not in function.idle_calls}
    ends = {
        each.line
        for each in caller.children
        if each.function is function and each.called_at in using and each.returned is None
    }
    if len(ends) != 1:
        return None
    line = ends.pop()
    if line == unreturned(function):
        return marked(line, "unreturned")
    # Where nothing is ever returned, the slip may as well be to use the results.
    gives = any(isinstance(node, ast.Return) and node.value for node in function.nodes)
    return line if gives else None, marked(line, "returns_none")[1]


def _not_global(call: Call, name: str) -> Cause | None:
    """Explain `count += 1` without `global count`. A line is missing, so none is marked."""
    nodes = call.function.nodes if call.function else []
    changes = (x for x in nodes if isinstance(x, ast.stmt) and x.lineno == call.line)
    raised = rf"{re.escape(name)} (\+=|= {re.escape(name)} \+) "
    if not any(re.match(raised, ast.unparse(each)) for each in changes):
        return None
    return None, Message("trial.lacks_global", line=str(call.line), name=excerpt(name))
