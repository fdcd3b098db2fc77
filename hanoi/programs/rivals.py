"""A program with several solvers, as homework in parts has.

One that is right must not vouch for a second that the program also runs, and one for another
puzzle must not condemn the classic solver beside it.
"""

import ast
import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from hanoi.errors import excerpt
from hanoi.language.messages import Message
from hanoi.programs.calling import given, other_solvers, untested
from hanoi.programs.caveats import on_untested, withheld
from hanoi.programs.explaining import in_disks
from hanoi.programs.moveless import SHOWS_NO_MOVES
from hanoi.programs.outline import ABOUT_HANOI, Function, Outline, own_nodes
from hanoi.programs.results import Result
from hanoi.programs.showing import AT_ODDS

Variant = tuple[int, str]  # the number of pegs, and the rules
Trial = Callable[[str, Variant], Result]  # of the function with that name

CLASSIC = 3, "classic"
_MOST_TRIED = 2
_PLAIN_FAILURES = {"trial.deep", "trial.illegal", "trial.misspelt"}
_AT_ODDS = {"trial.ways_disagree", *AT_ODDS}
_OUT_OF_TURN = "trial.out_of_turn"
_ANOTHER_TASK = re.compile(  # homework has other parts with a solver's shape
    r"(?i)tree|calls|backward|revers|undo|cost|weigh|depth|bugg|wrong|broken|faulty"
    r"|[kn]_?th(?![a-z])|move_?at|of_?dis[ck]"
)
_NOT_THE_FEWEST = {"trial.too_long", "trial.wrong_count"}


def with_rivals(outline: Outline, first: Result, trial_of: Trial) -> Result:
    """Return the verdict on a program, given the `first`: that on its likeliest solver."""
    function = given(outline, first.call).function if first.call else None
    if function and _is_for_a_variant(function, first):
        classic = _classic_beside(outline, function, trial_of)
        first = classic or _alone(outline, function, first, trial_of)
    return _unless_another_fails(outline, first, trial_of) if first.status == "right" else first


def beside_a_script(
    outline: Outline,
    result: Result,
    as_a_whole: Callable[[], Result],
    with_line: Callable[[Result], Result],
) -> Result:
    """Return the verdict on a program whose own loop makes the moves, and not the function tried.

    That function is never called, so it can neither condemn the loop nor vouch for it.
    """
    function = given(outline, result.call).function if result.call else None
    loops = (x for x in own_nodes(outline.tree) if isinstance(x, ast.For | ast.While))
    if not (function and any("print(" in ast.unparse(each) for each in loops)):
        return result
    outside = {*ast.walk(outline.tree)} - {*ast.walk(function.node)}
    if any(function.name in (getattr(x, "id", ""), getattr(x, "attr", "")) for x in outside):
        return result
    whole = as_a_whole()
    if result.status != "right" and "trial.right" in whole.codes:
        return replace(whole, messages=whole.messages + on_untested([function.name]))
    if result.status == "right" and whole.failed_disks and whole.comparison:
        call, disks = excerpt(result.call, 100), in_disks(whole.failed_disks)
        said = Message("trial.beside_a_script", call=call, disks=disks)
        whole = with_line(whole)
        return replace(withheld(result.call, said, *whole.messages[1:]), line=whole.line)
    return result


def _is_for_a_variant(function: Function, result: Result) -> bool:
    by_its_shape = result.status != "right" and function.suggests_a_variant
    return by_its_shape or "trial.in_pairs" in result.codes


def _classic_beside(outline: Outline, variant: Function, trial_of: Trial) -> Result | None:
    """Return the verdict on a classic solver that is more than the variant's helper."""
    called = {each for _, each in outline.own_calls}
    others = [x for x in other_solvers(outline, variant) if x in called or x not in variant.reach]
    for other in [each for each in others if not each.suggests_a_variant][:_MOST_TRIED]:
        result = trial_of(other.name, CLASSIC)
        is_sure = result.line or "trial.right" in result.codes
        if is_sure and not _is_for_a_variant(other, result):
            return result
    return None


def _alone(outline: Outline, variant: Function, result: Result, trial_of: Trial) -> Result:
    """Add the rules under which a solver is right. Its name may hide an earlier, classic one."""
    others = ("adjacent", "cyclic") if "trial.too_long" in result.codes else ()
    suits = next((x for x in others if trial_of(variant.name, (3, x)).status == "right"), None)
    said = [Message(f"trial.suits_{suits}")] if suits else []
    if [(x.name, x.owner) for x in outline.functions].count((variant.name, variant.owner)) > 1:
        said.insert(0, Message("trial.redefined", function=excerpt(variant.name)))
        return Result("unclear", [Message("trial.unclear"), *said], result.call)
    return replace(result, messages=result.messages + said)


def _unless_another_fails(outline: Outline, right: Result, trial_of: Trial) -> Result:
    """Return the verdict `right`, unless another solver that the program calls fails its trial.

    That one is `wrong` only with a marked line and a failure that shows. Any other failure is
    `unclear`, and counts only if the function made moves or seems to be a solver.
    """
    others = untested(outline, plan := given(outline, right.call))
    used = {x.id for x, _ in outline.driving_nodes if isinstance(x, ast.Name)}  # in a menu's dict
    called = {each.name: each for each in outline.functions if each.name in used and not each.owner}
    called |= {each.name: each for _, each in outline.own_calls}
    others = [each for each in others if not re.search(rf"\b{re.escape(each)}\(", right.call)]
    unused = None if plan.function in called.values() else plan.function
    tried = [x for x in others if x in called and not _has_another_task(called[x])]
    for name in tried[:_MOST_TRIED]:
        variants = _variants(called[name])
        result = _furthest(trial_of(name, each) for each in variants)
        if result.status == "right":
            ran = {name, *(each.name for each in called[name].reach)}
            others = [each for each in others if each not in ran]
            continue
        codes = result.codes
        if "trial.in_pairs" in codes or (codes & _NOT_THE_FEWEST and variants != [CLASSIC]):
            continue  # it may follow rules that we do not know, or not aim at the fewest moves
        if result.line and (len(variants) > 1 or codes & _NOT_THE_FEWEST):
            # Its calls may have been held against another puzzle's plan, so leave the blame out.
            result = replace(result, line=None, messages=result.messages[:1] + result.messages[2:])
        owes_moves = not (outline.draws or _only_counts(called[name]))
        fails = result.status == "wrong" or bool(codes & _AT_ODDS)
        fails |= owes_moves and bool(codes & SHOWS_NO_MOVES)
        said = Message("trial.rival", call=excerpt(right.call, 100), function=excerpt(name))
        is_plain = result.comparison or codes & _PLAIN_FAILURES
        if result.line and is_plain and _OUT_OF_TURN not in codes:  # it may list the calls
            return result.adding(said)
        stands_in = unused and {*unused.parameters} == {*called[name].parameters}
        if fails and (result.comparison or stands_in or _seems_a_solver(called[name])):
            messages = [Message("trial.unclear"), said, *result.messages[1:]]
            return Result("unclear", messages, result.call)
    kept = [each for each in right.messages if each.code != "trial.untested"]
    return replace(right, messages=kept + on_untested(others))


def _has_another_task(function: Function) -> bool:
    """Tell by its name, or by a power of 2 in a silent recursion, as for the k-th move."""
    code = ast.unparse(function.node)
    picks_a_move = function.recursive and re.search(r"2 \*\* |1 << ", code) and "print(" not in code
    return bool(_ANOTHER_TASK.search(function.name) or (picks_a_move and function.handed_round))


def _seems_a_solver(function: Function) -> bool:
    return bool(ABOUT_HANOI.search(function.name)) or len(function.handed_round) > 2


def _only_counts(function: Function) -> bool:
    return bool(function.cores) and all(len(each.parameters) < 3 for each in function.cores)


def _variants(function: Function) -> list[Variant]:
    """Return the puzzles that a solver may be for, going by its shape."""
    if function.pegs > 3:
        return [(function.pegs, "classic")]
    if function.suggests_a_variant or _only_counts(function):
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
