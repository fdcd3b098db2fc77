"""Working out how to call a program for any number of disks."""

import ast
import copy
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from hanoi.errors import HanoiError, excerpt
from hanoi.programs.answering import Visit
from hanoi.programs.furnishing import PEGS, PegClass, peg_class
from hanoi.programs.guessing import from_parameters
from hanoi.programs.outline import ABOUT_HANOI, Function, Outline
from hanoi.programs.sizing import (
    POWER_OF_TWO,
    assigned_values,
    is_a_count,
    is_a_tower,
    is_ever_set,
    is_typed_text,
    size_argument,
    size_constants,
)

WHOLE_PROGRAM = "run_program(n)"
_SIZE_AS_TEXT = "str(n)"
_LONGEST_CALL = 1_000
_MOST_FUNCTIONS = 4
_A_SOLVER = re.compile(r"(?!print|show|draw|set_).*(han[oö]i|toh|solve|iterat|하노이)", re.I)


class Table(NamedTuple):
    """A variable with an entry for each disk, its value in the text, and how many it suits."""

    name: str
    value: ast.expr
    fits: int


@dataclass(frozen=True)
class Plan:
    """One way to run a program at a size `n`.

    The program runs as far as its own call, so that whatever it sets up is there, and `call` is
    made in that call's place. With `WHOLE_PROGRAM` it simply runs to its end.

    Attributes:
        call: A Python expression in `n`.
        function: The function that it calls.
        sizes: The numbers in the program's text that stand for its number of disks.
        guessed: Whether the arguments are not the program's own, so that an error may be theirs.
        tentative: Whether they are so much of a guess that wrong moves may be theirs too.
        as_written: Whether a tower that is written out keeps its height.
        tables: The tables that are made long enough for the size.
        tower: A tower of named or unevenly numbered disks, which is made as tall as the size.
        follows_locals: Whether the lists that a function makes for itself may be the pegs.
        visit: What to answer its menu, and when to leave.
        peg_class: The class from which to make the pegs that the call names.
    """

    call: str
    function: Function | None = None
    sizes: tuple[ast.Constant, ...] = ()
    guessed: bool = False
    tentative: bool = False
    as_written: bool = False
    tables: tuple[Table, ...] = ()
    tower: ast.expr | None = None
    follows_locals: bool = False
    visit: Visit | None = None
    peg_class: PegClass | None = None

    @property
    def names(self) -> set[str]:
        """The variables and functions that the call names."""
        return {node.id for node in ast.walk(ast.parse(self.call)) if isinstance(node, ast.Name)}

    @property
    def is_literal(self) -> bool:
        """Whether the call's arguments are all written out, and so owe nothing to `input()`."""
        return self.function is not None and self.names <= {"n", self.function.name}

    @property
    def unpacks(self) -> bool:
        """Whether the call has a `*`, so that the number of its arguments may depend on input."""
        return any(isinstance(node, ast.Starred) for node in ast.walk(ast.parse(self.call)))

    @property
    def size_is_text(self) -> bool:
        """Whether the size is given as `input()` gives it, without `int`."""
        return _SIZE_AS_TEXT in self.call

    @property
    def takes_size(self) -> bool:
        """Whether the call itself is given `n`, so that the size is sure to arrive."""
        return self.call != WHOLE_PROGRAM and "n" in self.names


def plans(outline: Outline, pegs: int, rules: str, name: str | None) -> Iterator[Plan]:
    """Yield the ways to call a program, the likeliest first. `name` chooses the function."""
    own: dict[Function, ast.Call] = {}
    for call, function in outline.own_calls:
        own.setdefault(function, call)
    if name is None:
        found = [each for each in outline.functions if _may_solve(each, outline)]
    else:
        found = [each for each in outline.functions if name in (each.name, _full_name(each))][-1:]
        if not found:
            raise HanoiError("trial.no_function", function=excerpt(name))

    def likelihood(function: Function) -> tuple[bool, ...]:
        helper = any(function in each.reach and each not in function.reach for each in found)
        most = max(len(each.parameters) for each in function.cores | {function})
        return (
            (most > 4) == (pegs > 3) or (pegs == 3 and function in own),
            function in own and bool(most > 2 or ABOUT_HANOI.search(function.name)),
            function.suggests_a_variant == (pegs > 3 or rules != "classic"),
            bool(function.cores),
            not helper,
            most > 2,
            bool(ABOUT_HANOI.search(function.name)),
            function in own,
        )

    hands_pegs_round = any(core.handed_round for each in found for core in each.cores)
    if hands_pegs_round or any(each.cores and _A_SOLVER.match(each.name) for each in found):
        found = [each for each in found if not _is_another_exercise(each)]
    if hands_pegs_round or any(_A_SOLVER.match(each.name) for each in found):
        found = [each for each in found if not _is_unlike_a_solver(each)]
    found = sorted(found[-50:], key=likelihood, reverse=True)[:_MOST_FUNCTIONS]
    if pegs > 3:  # any other is likely to be its helper for three pegs
        found = found[:1]
    whole = Plan(WHOLE_PROGRAM, None, size_constants(outline, None))
    partial = [each for each in found if name is None and _does_only_a_part(outline, each)]
    if partial:
        yield whole
    for function in found:
        if function in own and function not in partial:
            yield _own(outline, own[function], function)
            yield from _with_tower_resized(outline, own[function], function)
    script = name is None and not any(function.cores for function in found)
    if script:  # its functions may be mere helpers of a loop at the top level
        yield whole
    for function in found:
        for text in from_parameters(outline, function, pegs):
            yield given(outline, text)
    if name is None and not script:
        yield whole
    for driver in outline.drivers[-2:] if name is None else []:
        if not driver.outer and not driver.parameters and ABOUT_HANOI.search(driver.name):
            yield given(outline, f"{driver.name}()")


def _does_only_a_part(outline: Outline, function: Function) -> bool:
    """Tell whether no one call solves every size, since the program picks or adds to its calls."""
    calls = outline.own_calls_of(function)
    branches = (x for x, _ in outline.driving_nodes if isinstance(x, ast.If | ast.IfExp))
    by_parity = (x for x in branches if re.search(r"% 2\b|& 1\b", ast.unparse(x.test)))
    is_picked = any(node in calls for each in by_parity for node in ast.walk(each))
    return is_picked or _is_split_by_hand(outline, function)


def _is_split_by_hand(outline: Outline, function: Function) -> bool:
    """Tell whether the program itself parks `n - 1` disks and fetches them, with a call each."""
    calls = [function.arguments(call) for call in outline.own_calls_of(function)]
    sizes = [ast.unparse(x) for each in calls for name, x in each.items() if name == function.size]
    pegs = outline.other_arguments(function)
    return len(sizes) == len(pegs) == 2 and any(x.endswith(" - 1") for x in sizes)


def given(outline: Outline, text: str) -> Plan:
    """Return the plan for a call that someone has written out."""
    text = text.strip()
    try:
        if len(text) > _LONGEST_CALL:
            raise ValueError
        compile(text, "call", "eval", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise HanoiError("trial.bad_call", call=excerpt(text)) from None
    calls = (node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call))
    function = next(filter(None, (_callee(outline, call) for call in calls)), None)
    if text == WHOLE_PROGRAM:
        return Plan(WHOLE_PROGRAM, None, size_constants(outline, None))
    if function and PEGS[0] in Plan(text).names and (kind := peg_class(outline, function)):
        return Plan(text, function, guessed=True, peg_class=kind)
    for call, callee in outline.own_calls:
        if callee is function:
            own = _own(outline, call, callee)
            same = ast.dump(ast.parse(own.call)) == ast.dump(ast.parse(text))
            return replace(own, call=text, guessed=not same)
    return Plan(text, function, size_constants(outline, None), guessed=True)


def _callee(outline: Outline, call: ast.Call) -> Function | None:
    return next(filter(None, (outline.callee(call, at) for at in [None, *outline.drivers])), None)


def _full_name(function: Function) -> str:
    return f"{function.owner}.{function.name}"


def _may_solve(function: Function, outline: Outline) -> bool:
    """Tell a function that could make all the moves from one that makes or draws just one."""
    if function in outline.drivers or function.name.startswith(("__", "test")):
        return False
    if function.outer and function.outer not in outline.drivers:
        return False
    if function.cores:
        return True
    if re.search(r"draw|display|show|init|setup|create|make|valid|legal|check", function.name):
        return False
    loops = any(
        isinstance(node, ast.For | ast.While | ast.comprehension)
        for each in function.reach | {function}
        for node in each.nodes
    )
    sized = bool(function.size) or len(function.parameters) == 1
    named = re.search(r"hano|solve|toh|iter|moves|count", function.name, re.I)
    counts_moves = re.search(rf"{POWER_OF_TWO}[\w.]+\)? - 1", ast.unparse(function.node))
    return bool(named and (sized or loops)) or (bool(sized or counts_moves) and loops)


def _is_another_exercise(function: Function) -> bool:
    """Tell whether a recursion, such as `fibonacci`, has no room for pegs and no word of ours."""
    family = function.reach | {function}
    return _recurses_in_other_words(function) and all(len(x.parameters) < 3 for x in family)


def _is_unlike_a_solver(function: Function) -> bool:
    """Tell whether a recursion, such as `permute`, has no plan, pegs or word like ours."""
    has_a_plan = any(x.handed_round or len(x.self_calls) > 1 for x in function.reach | {function})
    return not has_a_plan and _recurses_in_other_words(function)


def _recurses_in_other_words(function: Function) -> bool:
    """Tell whether a function leads to a recursion, and nothing on the way has a word of ours."""
    return bool(function.cores) and not any(
        _A_SOLVER.match(each.name) or ABOUT_HANOI.search(ast.unparse(each.node))
        for each in function.reach | {function}
    )


def other_solvers(outline: Outline, function: Function) -> list[Function]:
    """Return the program's solvers, but for one."""
    return [
        each
        for each in outline.functions
        if _may_solve(each, outline) and not each.passes_on
        if _A_SOLVER.match(each.name)
        or any(len(core.parameters) > 2 for core in each.cores)
        or _is_called_alike(outline, each, function)
        if each.name != function.owner and _full_name(each) != _full_name(function)
    ]


def _is_called_alike(outline: Outline, other: Function, solver: Function) -> bool:
    """Tell whether a loop of any name gets the solver's size, and its pegs too or pops a list.

    Beside a solver that is never called, it must have the same parameters.
    """
    if outline.own_calls_of(other) and not outline.own_calls_of(solver):
        return len(other.parameters) > 3 and {*other.parameters} == {*solver.parameters}
    calls = [call for each in (other, solver) for call in outline.own_calls_of(each)[:1]]
    given = [[*map(ast.unparse, call.args)] for call in calls if call.args]
    if len(given) < 2 or given[0][0] != given[1][0]:
        return False
    has_the_pegs = len(given[0]) > 3 and sorted(given[0]) == sorted(given[1])
    loops = (x for x in other.nodes if isinstance(x, ast.For | ast.While))
    return any(has_the_pegs or ".pop(" in ast.unparse(each) for each in loops)


def untested(outline: Outline, plan: Plan) -> list[str]:
    """Return the names of the program's other solvers, which a plan does not run."""
    if not (function := plan.function):
        return []
    others = (each for each in other_solvers(outline, function) if each not in function.reach)
    return [_full_name(x) if x.owner and x.name == function.name else x.name for x in others]


def _own(outline: Outline, call: ast.Call, function: Function) -> Plan:
    """Return the program's own call, with `n` in place of its size."""
    size = size_argument(call, function)
    if isinstance(size, ast.Name) and not is_ever_set(outline, size.id):
        size = None  # `n` in its place would hide the slip
    if size and (is_a_count(outline, size) or is_a_tower(outline, size)):
        size = None  # the number of disks is whatever that is worked out from
    sizes = size_constants(outline, size)
    places = {_place(node) for node in [*sizes, *([size] if size else [])]}

    stand_in = _SIZE_AS_TEXT if size and is_typed_text(outline, size) else "n"

    class Sized(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            if isinstance(node, ast.expr) and _place(node) in places:
                return ast.parse(stand_in, mode="eval").body
            return self.generic_visit(node)

    sized = Sized().visit(copy.deepcopy(call))
    assert isinstance(sized, ast.Call)
    return Plan(_written(_showing_moves(sized, function)), function, sizes)


def _showing_moves(call: ast.Call, function: Function) -> ast.Call:
    """Give `True` for a parameter such as `verbose`, if the moves are printed only when it is."""
    if not (name := function.switch) or "*" in ast.unparse(call):
        return call
    on, given = ast.Constant(True), function.arguments(call).get(name)
    if given in call.args:
        return ast.Call(call.func, [on if x is given else x for x in call.args], call.keywords)
    others = [each for each in call.keywords if each.arg != name]
    return ast.Call(call.func, call.args, [*others, ast.keyword(name, on)])


def _written(call: ast.AST) -> str:
    text = ast.unparse(call)
    text = text if '"' in text or "\\" in text else text.replace("'", '"')
    return text if len(text) <= _LONGEST_CALL else WHOLE_PROGRAM


def _with_tower_resized(outline: Outline, call: ast.Call, function: Function) -> Iterator[Plan]:
    """Yield the own call with `n` disks in place of a list such as `[2, 1, 0]`, or of names."""
    values = assigned_values(outline, call.args)
    values = [*map(_written_out, values)]
    lists = [each for each in values if isinstance(each, ast.List) and len(each.elts) > 1]
    if len(lists) != 1:
        return
    for texts in _resizings(lists[0], may_be_named=len(call.args) > 3):  # the pegs come after them
        resized = copy.copy(call)
        resized.args = [
            ast.Name(texts.get(ast.unparse(value), ast.unparse(each)))
            for each, value in zip(call.args, values, strict=True)
        ]
        yield Plan(_written(resized), function, guessed=True, tentative=True)


def _written_out(value: ast.expr) -> ast.expr:
    """Return `[1, 2, 3]` for `range(1, 4)`, and any other value as it is."""
    if found := re.fullmatch(r"(?:list\()?range\((?:([01]), )?(\d\d?)\)+", ast.unparse(value)):
        return ast.List([*map(ast.Constant, range(int(found[1] or 0), int(found[2])))])
    return value


def _resizings(pile: ast.List, *, may_be_named: bool) -> Iterator[dict[str, str]]:
    """Yield what to write, in terms of `n`, for a list of disks and the numbers that go with it."""
    listed, height = ast.unparse(pile), len(pile.elts)
    words = {x.value for x in pile.elts if isinstance(x, ast.Constant) and type(x.value) is str}
    if may_be_named and len(words) == height:  # either end may be the top
        yield {listed: "list(range(n, 0, -1))"}
        yield {listed: "list(range(1, n + 1))"}
    for tower, disks, largest in [
        ("1, n + 1", range(1, height + 1), "n"),
        ("n", range(height), "n - 1"),
        ("n - 1, -1, -1", range(height)[::-1], "n - 1"),
    ]:
        if listed == str(list(disks)):
            yield {listed: f"list(range({tower}))", str(max(disks)): largest, str(height): "n"}


def _place(node: ast.expr) -> tuple[int | None, ...]:
    return node.lineno, node.col_offset, node.end_lineno, node.end_col_offset
