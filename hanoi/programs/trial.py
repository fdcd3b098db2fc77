"""Testing a student's function: call it for each number of disks, and judge its moves.

Like `running`, this is no sandbox. The work goes through these modules:

- `outline` finds the functions that `reaching` leaves, and `calling` the ways to call them, by
  `sizing` and `guessing`. `furnishing` makes pegs from the program's own class.
- `rewriting`, `watching` and `runs` run the program at one size, without its `drawing`.
  `options` gives that size on its command line.
- `sighting` and `piles` find its moves, and `examining` judges a `subject`'s sizes in turn.
  `retrying` changes how it is run where that settles nothing, as by larger `tables`.
- `doubting`, `failing` and `moveless` decide on a size that is not right, or on a mere count.
- `caveats` looks at what else a right program prints, by `showing`, `printing`, `claims`,
  `aiming`, `stepping`, `picturing` and `ending`, at how it starts, by `driving`, at a second round,
  by `repeating`, and at the rest of its menu, by `browsing`.
- `starting` finds a first call that is indented, and a tower that is written upside down.
- `answering` stands in for `input()`, with the choices that `menus` finds.
- `rivals` tries its other solvers, and `scripts` judges one that is written for a single size.
- `tasks`, `auditing`, `blaming` and `staging` find the line behind a wrong move, and `endless`,
  `crashes`, `spelling`, `remembering` and `mishandling` that behind other failures.
- Where they find none, `mending` has `searching` try the small changes that `varying` makes.
  `truths` tells whether one mends a fault outside the function. Failing that, `surveying` names
  every line that strays, `gathering` a slip in the list of moves, and `miscounting` the cause of a
  false count.
- `explaining` words the rest.
"""

import time
import warnings
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from hanoi import limits
from hanoi.checker.decoding import source_language
from hanoi.errors import HanoiError, excerpt, whole_number
from hanoi.language.messages import Message
from hanoi.programs.calling import WHOLE_PROGRAM, Plan, given, plans
from hanoi.programs.caveats import (
    with_a_fixed_number,
    with_our_call,
    with_our_pegs,
    with_unreached,
    withheld,
)
from hanoi.programs.crashes import with_a_remedy
from hanoi.programs.examining import examine
from hanoi.programs.mending import with_mending_line
from hanoi.programs.miscounting import with_the_cause_of_a_count
from hanoi.programs.outline import Outline
from hanoi.programs.results import Comparison, Result
from hanoi.programs.rivals import CLASSIC, Variant, beside_a_script, with_rivals
from hanoi.programs.running import FILENAME
from hanoi.programs.scripts import at_its_own_size
from hanoi.programs.sighting import WAYS
from hanoi.programs.starting import with_an_indented_start, with_an_inverted_tower
from hanoi.programs.subject import Examined, Terms
from hanoi.programs.surveying import with_every_slip
from hanoi.rules import LETTERS, known_rules

__all__ = ["Case", "Comparison", "Result", "known_sizes", "try_program"]

_MOST_IN_A_VARIANT = 6  # disks
_LACKS = ("trial.python_2", "trial.no_module", "trial.neighbour")


class Case(NamedTuple):
    """A call in `n`, and the names of the pegs between which it must carry the tower."""

    call: str
    source: str
    target: str


def try_program(
    code: str,
    *,
    sizes: Iterable[int] | None = None,
    pegs: int = 3,
    rules: str = "classic",
    function: str | None = None,
    call: str | None = None,
    stdin: str = "",
    progress: Callable[[int, str], object] | None = None,
    so_far: Callable[[Sequence[int]], object] | None = None,
    cases: Sequence[Case] = (),
    names: Sequence[str] = (),
    ways: Sequence[str] = (*WAYS, "count"),
    allow_package: bool = True,
) -> Result:
    """Try a program at each size, each time from a clean state.

    Args:
        code: The program.
        sizes: The numbers of disks: by default 1 to 8, or 1 to 21 on four pegs or more.
        pegs: From 3 to 26.
        rules: As for `count`.
        function: The name of the function to test. Without it, the likeliest is chosen.
        call: How to call it: a Python expression in `n`, such as `hanoi(n, "A", "C", "B")`.
        stdin: Lines for `input()`. The first number in them is replaced by the size.
        progress: Is given the size and the call before each run.
        so_far: Is given the sizes that have passed, before each run, in case that run hangs.
        cases: Calls that must all be right, each with its source and target, in place of `call`.
        names: What the pegs must be called, in order. With `cases`, the default is A, B, C...
        ways: How the moves may be given: `"printed"`, `"returned"` (or yielded), `"recorded"` in
            a list, made on `"piles"`, or as a mere `"count"`. Any other way is `unclear`.
        allow_package: Whether the program may import `hanoi`.

    Raises:
        HanoiError: `sizes`, `pegs` or `rules` is not valid. Nothing about the program raises.

    Examples:
        >>> code = '''def hanoi(n, a, c, b):
        ...     if n > 0:
        ...         hanoi(n - 1, a, c, b)
        ...         print(a, "->", c)
        ...         hanoi(n - 1, b, c, a)
        ... hanoi(3, "A", "C", "B")'''
        >>> result = try_program(code)
        >>> result.status, result.call, result.failed_disks, result.line
        ('wrong', 'hanoi(n, "A", "C", "B")', 2, 3)
    """
    pegs = whole_number(pegs, "pegs", 3, limits.MOVE_PEGS)
    names = tuple(names or (LETTERS[:pegs] if cases else ()))
    chosen = known_sizes(sizes, pegs)
    rules = known_rules(rules, pegs)
    deadline = time.monotonic() + limits.MENDING_SECONDS
    terms = Terms(chosen, pegs, rules, stdin, names, None, ways, progress, so_far)
    try:
        with warnings.catch_warnings(action="ignore"):
            outline = _outline(code)
            if not allow_package and (line := outline.uses_package()):
                raise HanoiError("trial.uses_package", line=str(line))
            if cases:
                return _of_cases(outline, function, cases, terms)
            with_line = partial(with_mending_line, outline, terms, deadline=deadline)
            if call and call.strip():
                typed = given(outline, call)
                result = with_a_fixed_number(typed, examine(outline, typed, terms).result)
            else:
                result = _of_plans(outline, plans(outline, pegs, rules, function), terms)
                if function is None and (pegs, rules) == CLASSIC:
                    of_a_rival = partial(_of_a_rival, outline, terms, deadline)
                    result = with_rivals(outline, result, of_a_rival)
                    whole = partial(_of_plans, outline, [given(outline, WHOLE_PROGRAM)], terms)
                    result = beside_a_script(outline, result, whole, with_line)
            is_whole = not (function or call) or result.call == WHOLE_PROGRAM
            if is_whole and (pegs, rules) == CLASSIC:
                result = at_its_own_size(outline, terms, result)
            result = result if call else with_an_inverted_tower(outline, terms, result)
            result = with_an_indented_start(outline, result)
            result = with_a_remedy(with_every_slip(outline, terms, with_line(result)))
            result = with_our_pegs(outline, with_the_cause_of_a_count(outline, result))
            return with_unreached(outline, with_our_call(outline, result))
    except HanoiError as error:
        return Result(
            "unclear", [Message("trial.unclear"), error.message], excerpt(call or "", 999)
        )
    except RecursionError:  # an expression nested too deeply to be walked
        return Result("unclear", [Message("trial.unclear"), Message("trial.too_tangled")])


def known_sizes(sizes: Iterable[int] | None, pegs: int) -> list[int]:
    """Return the sizes to try, in order, if each is small enough to be tried."""
    if sizes is None:
        return list(range(1, 9 if pegs == 3 else 22))
    most = limits.TRIAL_DISKS if pegs == 3 else limits.BOARD_DISKS
    if not (chosen := sorted({whole_number(size, "disks", 1, most) for size in sizes})):
        raise HanoiError("trial.no_sizes")
    return chosen


def _outline(code: str) -> Outline:
    if len(code.encode(errors="replace")) > limits.PROGRAM_SOURCE_BYTES:
        raise HanoiError("trial.too_large", megabytes=limits.PROGRAM_SOURCE_BYTES // 2**20)
    code = code.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    try:
        compile(code, FILENAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, MemoryError) as error:
        if (language := source_language(code)) and language != "Python":
            raise HanoiError("trial.other_language", language=language) from None
        reason = excerpt(getattr(error, "msg", None) or str(error), 200)
        line = str(getattr(error, "lineno", None) or 1)
        if "call to 'print'" in reason:
            raise HanoiError("trial.python_2", line=line, old="print …", new="print(…)") from None
        raise HanoiError("trial.syntax", line=line, error=reason) from None
    return Outline(code)


def _of_cases(
    outline: Outline, function: str | None, cases: Sequence[Case], terms: Terms
) -> Result:
    """Return the failure with the fewest disks, or else the first case's result."""
    if function and function not in outline.names:
        raise HanoiError("trial.no_function", function=function)
    results: list[Result] = []
    for call, *ends in cases:
        source, target = (LETTERS[terms.names.index(name)] for name in ends)
        asked = replace(terms, ends=(source, target))
        plan = replace(given(outline, call), guessed=False)  # the function must take these
        results.append(with_every_slip(outline, asked, examine(outline, plan, asked).result))
    failures = [each for each in results if each.status != "right"]
    return min(failures, key=lambda r: (r.status != "wrong", len(r.passed)), default=results[0])


def _of_a_rival(
    outline: Outline, terms: Terms, deadline: float, name: str, variant: Variant
) -> Result:
    """Try another of the program's solvers. A variant's moves multiply, so it gets few disks."""
    pegs, rules = variant
    if variant != CLASSIC:
        sizes = range(1, min(terms.sizes[-1], _MOST_IN_A_VARIANT) + 1)
        terms = replace(terms, sizes=sizes, pegs=pegs, rules=rules, names=())
    result = _of_plans(outline, plans(outline, pegs, rules, name), terms)
    breaks_a_rule = (
        variant == CLASSIC and result.status == "wrong" and "trial.illegal" in result.codes
    )
    solver = given(outline, result.call).function if breaks_a_rule else None
    is_classic = solver and not solver.suggests_a_variant  # or else a mend would suit other rules
    return with_mending_line(outline, terms, result, deadline) if is_classic else result


def _through_a_wrapper(outline: Outline, outer: Examined, terms: Terms) -> Result:
    """Return the verdict on the recursion alone, if it fails at the same size and shows the line.

    A wrapper that prints or copies the moves hides which call made each.
    """
    result = outer.result
    if result.status != "wrong" or result.line or not outer.inner_call:
        return result
    inner = examine(outline, given(outline, outer.inner_call), terms).result
    return inner if inner.line and inner.failed_disks == result.failed_disks else result


def _out_of_a_series(outline: Outline, outer: Examined, terms: Terms) -> Result | None:
    """Return the verdict on the recursion alone, if a wrapper calls it for each size up to `n`.

    A wrapper that spoils the moves of a right recursion must not pass.
    """
    if not (outer.inner_call and "trial.several_runs" in outer.result.codes):
        return None
    inner = examine(outline, given(outline, outer.inner_call), terms).result
    return inner if outer.solves_each or inner.status == "wrong" else None


def _of_plans(outline: Outline, candidates: Iterable[Plan], terms: Terms) -> Result:
    """Return the verdict of the first plan that leads to one. Moves count for more than counts."""
    results: list[tuple[tuple[int, ...], Result]] = []
    tried: set[str] = set()
    suspect = None  # a function that was wrong with arguments of ours; others may suit it better
    chosen = None  # a function that the program calls, and whose moves we could not read
    bad_call = None  # why the program's own call cannot be made
    for plan in candidates:
        if plan.call in tried or (suspect and plan.function is not suspect):
            continue
        if chosen and plan.function not in (chosen, None):
            continue
        tried.add(plan.call)
        examined = examine(outline, plan, terms)
        result = examined.result
        if alone := _out_of_a_series(outline, examined, terms):
            return alone
        if chosen and plan.guessed and result.status == "wrong":
            continue  # its own call may be right, and ours ill suited to it
        bad_call = bad_call or examined.bad_own_call
        if bad_call and examined.worked:
            return withheld(result.call, Message("trial.own_call_fails", error=bad_call))
        final = examined.worked or not (plan.guessed or examined.may_be_miscalled)
        if examined.saw_moves and final:
            return _through_a_wrapper(outline, examined, terms)
        # A solver that never gets as far as a move must not be passed over for its helper.
        solver = plan.function and any(len(each.parameters) > 2 for each in plan.function.cores)
        if result.status == "wrong" and (examined.saw_moves or solver):
            if not plan.guessed:
                return result
            suspect = plan.function
        if solver and examined.unreadable and not plan.guessed:
            chosen = plan.function
        # Moves that we could not judge outrank a count, which says nothing about them.
        shows_moves = examined.saw_moves or examined.unreadable
        # A guess at the call under which some sizes pass is better than one that fails at once.
        # One size can pass by chance, since a lone move names too few pegs to contradict it.
        merit = result.status == "right", max(len(result.passed), 1), result.status == "wrong"
        names_a_lack = result.messages[-1].code in _LACKS
        explains = result.line or any(code.startswith("trial.lacks_") for code in result.codes)
        takes_the_size = "trial.fixed_size" not in result.codes or not shows_moves
        rank = shows_moves, *merit, bool(explains), names_a_lack, takes_the_size
        results.append((rank, result))
    return max(results, key=lambda each: each[0])[1]
