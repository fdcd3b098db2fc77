"""Explaining a false count that no one small change mends, since a whole statement is missing."""

import ast
from dataclasses import replace

from hanoi.errors import excerpt
from hanoi.language.messages import Message
from hanoi.programs.calling import given
from hanoi.programs.outline import Function, Outline
from hanoi.programs.results import Result

_FALSE_COUNTS = {"trial.prints_count", "trial.prints_number", "trial.returns_count"}
_SETTLED = {"trial.mend", "trial.mend_one_of", "trial.may_mend"}


def with_the_cause_of_a_count(outline: Outline, result: Result) -> Result:
    """Add why a recursion with the right moves counts too few, if its code and its number agree."""
    at = next((i for i, x in enumerate(result.messages) if x.code in _FALSE_COUNTS), 0)
    if not at or result.codes & _SETTLED or not (solver := given(outline, result.call).function):
        return result
    said = result.messages[at].values
    stated, moves = str(said["given"]), int(str(said["count"]))
    for function in solver.cores:
        if stated == str(moves // 2) and (line := _uncounted_base(function)):
            cause = Message("trial.uncounted_base", line=str(line))
        elif stated == "1" and (lines := _dropped_counts(function)):
            cause = Message("trial.dropped_counts", lines=", ".join(map(str, lines)))
        elif stated in ("0", "1") and (name := _copied_counter(function)):
            cause = Message("trial.copied_counter", name=excerpt(name))
        else:
            continue
        return replace(
            result, messages=[*result.messages[: at + 1], cause, *result.messages[at + 1 :]]
        )
    return result


def _counts(node: ast.AST) -> bool:
    return any(isinstance(x, ast.AugAssign) and isinstance(x.op, ast.Add) for x in ast.walk(node))


def _uncounted_base(function: Function) -> int | None:
    """Return the line of a base case for one disk that does something, and counts nothing."""
    for node in function.nodes if _counts(function.node) else []:
        if isinstance(node, ast.If) and ast.unparse(node.test) == f"{function.size} == 1":
            acts = any(isinstance(each, ast.Expr) for each in node.body)
            return node.lineno if acts and not any(map(_counts, node.body)) else None
    return None


def _copied_counter(function: Function) -> str:
    """Return a parameter to which a function adds 1, if it gives nothing back."""
    steps = {ast.unparse(x) for x in function.nodes if isinstance(x, ast.AugAssign)}
    raised = (name for name in function.parameters if f"{name} += 1" in steps)
    return next(raised, "") if function.gives_nothing else ""


def _dropped_counts(function: Function) -> list[int]:
    """Return the lines of the inner calls, if a counter is returned and none of them is used."""
    nodes, calls = function.nodes, function.self_calls
    raised = {ast.unparse(x.target) for x in nodes if isinstance(x, ast.AugAssign)}
    returned = {ast.unparse(x.value) for x in nodes if isinstance(x, ast.Return) and x.value}
    is_dropped = any(map(str.isidentifier, (raised & returned) - function.shared_names))
    return sorted({x.lineno for x in calls}) if is_dropped and not function.uses_its_results else []
