"""Finding the line that keeps a recursion or a loop from ending, on any puzzle."""

import ast

from hanoi.errors import excerpt
from hanoi.language.messages import Message
from hanoi.programs.clauses import (
    base_lines,
    blind_test,
    changes_its_size,
    open_end,
    outside_its_branch,
    size_depends_on,
    split_line,
    workings,
)
from hanoi.programs.explaining import Cause, marked
from hanoi.programs.outline import declared_shared, own_nodes
from hanoi.programs.runs import Run
from hanoi.programs.tasks import size_of
from hanoi.programs.watching import Call


def runaway(done: Run, pegs: int) -> Cause | None:
    """Explain a recursion without end by its sizes alone."""
    calls = _under_way(done)
    recursive = [each.function for each in calls if each.function and each.function.recursive]
    function = recursive[-1] if recursive else None
    chain = [each for each in calls if each.function is function]
    usual = pegs == 3 and len(set(recursive)) == 1  # each call is to be for one disk fewer
    sizes = [size for each in chain if (size := size_of(each)) is not None]
    if not function or len(sizes) < max(len(chain), 20):
        return None
    if not (tests := base_lines(chain[-1])):
        if len(set(recursive[-20:])) > 1:
            return None  # the function that it takes turns with may have the base case
        if line := blind_test(function):
            return line, Message("trial.blind_base", line=str(line), name=function.size)
        if any(isinstance(node, ast.If | ast.IfExp | ast.BoolOp) for node in function.nodes):
            return None  # it has some other condition, which may be meant as the base case
        return function.node.lineno, Message("trial.no_base", function=function.name)
    for inner_call, before, size in zip(chain[1:], sizes, sizes[1:], strict=False):
        line, inputs = inner_call.called_at, size_depends_on(function, inner_call.called_at)
        direct = inner_call.parent and inner_call.parent.function is function
        if size == before and str(size) in (x.get(function.size or "") for x in function.handed_on):
            break  # `hanoi(1, ...)` is right, and the base case should have stopped it
        if direct and before > 0 and inputs and (size >= before or (usual and size < before - 1)):
            code, count = ("no_shrink", before) if size >= before else ("wrong_size", before - 1)
            message = Message(f"trial.{code}", line=str(line), given=size, count=count)
            if inputs == {function.size}:
                return None if changes_its_size(function) else line, message
            values = inner_call.parent.variables if inner_call.parent else {}
            zeros = {
                at
                for at, name, _ in workings(function, line)
                if name in inputs and type(values.get(name)) is int and values[name] == 0
            }
            if len(zeros) == 1:  # the r of `n - r`
                return zeros.pop(), message
            if usual and (at := split_line(function, inputs)):  # `rest = n`
                return at, Message("trial.because_of", slip=message, line=str(at))
            return None, message
    if sizes[-1] < 0:
        is_plain = usual and len(tests) == 1
        if is_plain and (leak := next(filter(None, map(past_its_base, chain)), None)):
            return leak
        is_to_blame = is_plain and sizes[0] >= done.disks  # or else its caller is
        return tests[0] if is_to_blame else None, Message("trial.past_base")
    return None


def stuck_loop(done: Run, tree: ast.Module) -> Cause | None:
    """Explain a `while` that compares numbers which nothing in it changes.

    Its line is marked only in a recursion, where an `if` was meant. Elsewhere a step is missing.
    """
    shared = declared_shared(ast.walk(tree))
    for call in reversed(_under_way(done)):
        function, values = call.function, call.variables if call.function else done.watch.shared
        for loop in own_nodes(function.node if function else tree):
            if isinstance(loop, ast.While) and loop.lineno <= call.line <= (loop.end_lineno or 0):
                names = _unchanged(loop)
                if names and all(type(values.get(x)) is int and x not in shared for x in names):
                    facts = {"line": str(loop.lineno), "names": excerpt(", ".join(names))}
                    if function and {*function.self_calls} & {*ast.walk(loop)}:
                        return loop.lineno, Message("trial.while_for_if", **facts)
                    return None, Message("trial.stuck_loop", **facts)
    return None


def _unchanged(loop: ast.While) -> list[str]:
    """Return the names in a loop's test, if it sets none of them and has no other way out."""
    names = [*dict.fromkeys(x.id for x in ast.walk(loop.test) if isinstance(x, ast.Name))]
    for node in ast.walk(loop):
        is_set = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node.id in names
        if is_set or isinstance(node, ast.Break | ast.Return | ast.Raise):
            return []
    return names


def _under_way(done: Run) -> list[Call]:
    """Return the calls that never finished, the outermost first."""
    calls = [done.watch.top]
    while inner := [each for each in calls[-1].children if not each.finished]:
        calls.append(inner[-1])
    return calls


def past_its_base(call: Call) -> tuple[int, Message] | None:
    """Explain a call that goes on past its base case, if the condition is not what is at fault."""
    assert call.function
    if line := outside_its_branch(call.function):
        return marked(line, "outside")
    return marked(line, "no_return") if (line := open_end(call)) else None
