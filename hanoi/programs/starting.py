"""Slips in the lines that set the tower up and start the recursion, which our own call hides."""

import ast
import re
from dataclasses import replace

from hanoi.language.messages import Message
from hanoi.programs.calling import given
from hanoi.programs.caveats import withheld
from hanoi.programs.clauses import blocks
from hanoi.programs.outline import Function, Outline
from hanoi.programs.piles import largest_goes_first
from hanoi.programs.results import Result
from hanoi.programs.runs import SMALL
from hanoi.programs.subject import Subject, Terms
from hanoi.programs.tasks import outermost, size_of

_TALLEST = 8  # disks


def with_an_indented_start(outline: Outline, result: Result) -> Result:
    """Blame the lines that should start the recursion, if they have slipped into its end."""
    solver = given(outline, result.call).function if result.call else None
    if not solver or not (first := _first_starting_line(solver)):
        return result
    last = solver.node.end_lineno or first
    said = Message("trial.indented_call", line=str(first), last=str(last), count=last - first + 1)
    if result.status == "wrong":
        return replace(result, messages=[result.messages[0], said], line=first, comparison=None)
    return replace(withheld(result.call, said), line=first)


def _first_starting_line(solver: Function) -> int:
    """Return the first line below the plan that reads the size, or calls with pegs by name."""

    def names_its_pegs(call: ast.Call) -> bool:
        pegs = [*map(solver.arguments(call).get, solver.handed_round)]
        return len(pegs) > 1 and all(isinstance(peg, ast.Constant) for peg in pegs)

    def starts(line: ast.stmt) -> bool:
        is_a_call = any(x.lineno == line.lineno for x in solver.self_calls if x not in plan)
        return is_a_call or ast.unparse(line).startswith(f"{solver.size} = int(input(")

    plan = [call for call in solver.self_calls if not names_its_pegs(call)]
    if len(plan) < 2:
        return 0
    end = max(call.lineno for call in plan)
    # In a branch of their own, or below a return, such lines ask again for a size that was refused.
    beside = (x for block in blocks(solver) if block and block[0].lineno <= end for x in block)
    first = min((x.lineno for x in beside if x.lineno > end and starts(x)), default=0)
    returns = (x.lineno for x in solver.nodes if isinstance(x, ast.Return))
    return 0 if any(end <= line < first for line in returns) else first


def with_an_inverted_tower(outline: Outline, terms: Terms, result: Result) -> Result:
    """Say so if a tower that is written out as 1, 2, 3 loses its 3 first, as the program prints."""
    plan = given(outline, result.call) if result.call else None
    is_open = result.status != "wrong" and "trial.upside_down" not in result.codes
    if not (plan and plan.function and is_open) or outline.reads or outline.draws:
        return result
    if not re.search(r"\[1, 2\b|range\(1, \d\)", ast.unparse(outline.tree)):
        return result
    program = Subject(outline, plan, terms.unreported).as_written
    disks = next(filter(None, map(size_of, outermost(program.run(SMALL).watch.top))), 0)
    if not 1 < disks <= _TALLEST or (done := program.run(disks)).failure:
        return result
    prints_each = done.printed.count("\n") >= 2**disks - 1
    if prints_each and largest_goes_first(done.watch, done.transfers):
        return withheld(result.call, Message("trial.upside_down"))
    return result
