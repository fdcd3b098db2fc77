"""A program's other solvers: one that is right must not vouch for a second that it also runs."""

from collections.abc import Callable
from dataclasses import replace

from hanoi.errors import excerpt
from hanoi.language.messages import Message
from hanoi.programs.calling import given, untested
from hanoi.programs.outline import ABOUT_HANOI, Outline
from hanoi.programs.results import Result

_MOST_TRIED = 2


def with_rivals(outline: Outline, right: Result, trial_of: Callable[[str], Result]) -> Result:
    """Return the verdict `right`, unless another solver that the program calls fails its trial.

    Only a marked line makes that one `wrong`: it may be meant for some other puzzle.
    """
    plan, called = given(outline, right.call), {each.name for _, each in outline.own_calls}
    others = untested(outline, plan)
    for name in [each for each in others if each in called and ABOUT_HANOI.search(each)][
        :_MOST_TRIED
    ]:
        result = trial_of(name)
        said = Message("trial.rival", call=excerpt(right.call, 100), function=excerpt(name))
        if result.status == "right":
            others.remove(name)
        elif result.line:
            return replace(result, messages=[*result.messages, said])
        elif result.status == "wrong" or any(x.code == "trial.no_moves" for x in result.messages):
            return Result(
                "unclear", [Message("trial.unclear"), said, *result.messages[1:]], result.call
            )
    kept = [each for each in right.messages if each.code != "trial.untested"]
    left = Message("trial.untested", functions=excerpt(", ".join(others), 100))
    return replace(right, messages=kept + [left] * bool(others))
