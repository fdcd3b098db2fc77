"""A program's other solvers: one that is right must not vouch for a second that it also runs."""

import ast
from collections.abc import Callable
from dataclasses import replace

from hanoi.errors import excerpt
from hanoi.language.messages import Message
from hanoi.programs.calling import given, untested
from hanoi.programs.caveats import on_untested
from hanoi.programs.outline import ABOUT_HANOI, Function, Outline
from hanoi.programs.results import Result

_MOST_TRIED = 2


def with_rivals(outline: Outline, right: Result, trial_of: Callable[[str], Result]) -> Result:
    """Return the verdict `right`, unless another solver that the program calls fails its trial.

    That one is `wrong` only with a marked line and moves that differ from the plan's. Any other
    failure is `unclear`, and counts only if the function has a name such as `hanoi`.
    """
    others = untested(outline, given(outline, right.call))
    called = {each.name for _, each in outline.own_calls if _may_be_classic(each)}
    for name in [each for each in others if each in called][:_MOST_TRIED]:
        result = trial_of(name)
        said = Message("trial.rival", call=excerpt(right.call, 100), function=excerpt(name))
        fails = result.status == "wrong" or any(x.code == "trial.no_moves" for x in result.messages)
        if result.status == "right":
            others.remove(name)
        elif result.line and result.comparison:
            return replace(result, messages=[*result.messages, said])
        elif fails and ABOUT_HANOI.search(name):
            messages = [Message("trial.unclear"), said, *result.messages[1:]]
            return Result("unclear", messages, result.call)
    kept = [each for each in right.messages if each.code != "trial.untested"]
    return replace(right, messages=kept + on_untested(others))


def _may_be_classic(function: Function) -> bool:
    """Tell a solver from one for a variant, which has a fourth peg, a third call or a partner."""
    cores = function.cores
    return len(cores) < 2 and all(len(x.parameters) < 5 and _smaller_calls(x) == 2 for x in cores)


def _smaller_calls(function: Function) -> int:
    """Count the calls of a function to itself, but for those that move a single disk."""
    sizes = (function.arguments(call).get(function.size or "") for call in function.self_calls)
    return sum(not isinstance(size, ast.Constant) for size in sizes)
