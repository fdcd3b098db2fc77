"""A program's other solvers: one that is right must not vouch for a second that it also runs."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from hanoi.errors import excerpt
from hanoi.language.messages import Message
from hanoi.programs.calling import given, untested
from hanoi.programs.caveats import on_untested
from hanoi.programs.outline import ABOUT_HANOI, Function, Outline
from hanoi.programs.results import Result

Variant = tuple[int, str]  # the number of pegs, and the rules

CLASSIC = 3, "classic"
_MOST_TRIED = 2
_PLAIN_FAILURES = {"trial.deep", "trial.illegal"}
_NOT_THE_FEWEST = {"trial.too_long", "trial.wrong_count"}


def with_rivals(
    outline: Outline, right: Result, trial_of: Callable[[str, Variant], Result]
) -> Result:
    """Return the verdict `right`, unless another solver that the program calls fails its trial.

    That one is `wrong` only with a marked line and a failure that shows. Any other failure is
    `unclear`, and counts only if the function has a name such as `hanoi`.
    """
    others = untested(outline, given(outline, right.call))
    called = {each.name: each for _, each in outline.own_calls}
    for name in [each for each in others if each in called][:_MOST_TRIED]:
        variants = _variants(called[name])
        result = _furthest(trial_of(name, each) for each in variants)
        codes = {each.code for each in result.messages}
        said = Message("trial.rival", call=excerpt(right.call, 100), function=excerpt(name))
        if codes & _NOT_THE_FEWEST and variants != [CLASSIC]:
            continue  # it may follow rules that we do not know, or not aim at the fewest moves
        if result.line and (len(variants) > 1 or codes & _NOT_THE_FEWEST):
            # Its calls may have been held against another puzzle's plan, so leave the blame out.
            result = replace(result, line=None, messages=result.messages[:1] + result.messages[2:])
        fails = result.status == "wrong" or "trial.no_moves" in codes
        if result.status == "right":
            ran = {name, *(each.name for each in called[name].reach)}
            others = [each for each in others if each not in ran]
        elif result.line and (result.comparison or codes & _PLAIN_FAILURES):
            return replace(result, messages=[*result.messages, said])
        elif fails and ABOUT_HANOI.search(name):
            messages = [Message("trial.unclear"), said, *result.messages[1:]]
            return Result("unclear", messages, result.call)
    kept = [each for each in right.messages if each.code != "trial.untested"]
    return replace(right, messages=kept + on_untested(others))


def _variants(function: Function) -> list[Variant]:
    """Return the puzzles that a solver may be for, going by its shape."""
    if function.pegs > 3:
        return [(function.pegs, "classic")]
    only_counts = function.cores and all(len(each.parameters) < 3 for each in function.cores)
    if function.suggests_a_variant or only_counts:
        return [CLASSIC, (3, "adjacent"), (3, "cyclic")]
    return [CLASSIC]


def _furthest(results: Iterable[Result]) -> Result:
    """Return the first result that is right, or else the first with the most sizes passed."""
    failed = []
    for result in results:
        if result.status == "right":
            return result
        failed.append(result)
    return max(failed, key=lambda each: len(each.passed))
