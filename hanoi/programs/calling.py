"""Working out how to call a program for any number of disks."""

import ast
import copy
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from hanoi.errors import HanoiError, excerpt
from hanoi.programs.outline import ABOUT_HANOI, Function, Outline, called_name
from hanoi.programs.roles import only, role
from hanoi.rules import LETTERS

WHOLE_PROGRAM = "run_program(n)"
_SIZE_AS_TEXT = "str(n)"
_LONGEST_CALL = 1_000
_MOST_FUNCTIONS = 4
_A_SOLVER = re.compile(r"(?!print|show).*(han[oö]i|toh|solve|iterat|하노이)", re.I)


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
    """

    call: str
    function: Function | None = None
    sizes: tuple[ast.Constant, ...] = ()
    guessed: bool = False
    tentative: bool = False
    as_written: bool = False

    @property
    def is_literal(self) -> bool:
        """Whether the call's arguments are all written out, and so owe nothing to `input()`."""
        names = {n.id for n in ast.walk(ast.parse(self.call)) if isinstance(n, ast.Name)}
        return self.function is not None and names <= {"n", self.function.name}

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
        names = (node for node in ast.walk(ast.parse(self.call)) if isinstance(node, ast.Name))
        return self.call != WHOLE_PROGRAM and any(node.id == "n" for node in names)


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

    if any(each.cores and _A_SOLVER.match(each.name) for each in found):
        found = [each for each in found if not _is_another_exercise(each)]
    found = sorted(found[-50:], key=likelihood, reverse=True)[:_MOST_FUNCTIONS]
    if pegs > 3:  # any other is likely to be its helper for three pegs
        found = found[:1]
    for function in found:
        if function in own:
            yield _own(outline, own[function], function)
            yield from _with_tower_resized(outline, own[function], function)
    whole = Plan(WHOLE_PROGRAM, None, _size_constants(outline, None))
    script = name is None and not any(function.cores for function in found)
    if script:  # its functions may be mere helpers of a loop at the top level
        yield whole
    for function in found:
        for text in _from_parameters(outline, function, pegs):
            yield given(outline, text)
    if name is None and not script:
        yield whole
    for driver in outline.drivers[-2:] if name is None else []:
        if not driver.outer and not driver.parameters and ABOUT_HANOI.search(driver.name):
            yield given(outline, f"{driver.name}()")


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
        return Plan(WHOLE_PROGRAM, None, _size_constants(outline, None))
    for call, callee in outline.own_calls:
        if callee is function:
            own = _own(outline, call, callee)
            same = ast.dump(ast.parse(own.call)) == ast.dump(ast.parse(text))
            return replace(own, call=text, guessed=not same)
    return Plan(text, function, _size_constants(outline, None), guessed=True)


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
    named = re.search(r"hanoi|solve|toh|iter|moves|count", function.name, re.I)
    return bool(named and (sized or loops)) or (sized and loops)


def _is_another_exercise(function: Function) -> bool:
    """Tell whether a recursion, such as `fibonacci`, has no room for pegs and no word of ours."""
    family = function.reach | {function}
    is_ours = any(
        ABOUT_HANOI.search(ast.unparse(each.node)) or _A_SOLVER.match(each.name) for each in family
    )
    return bool(function.cores) and not is_ours and all(len(x.parameters) < 3 for x in family)


def other_solvers(outline: Outline, function: Function) -> list[Function]:
    """Return the program's solvers, but for one."""
    return [
        each
        for each in outline.functions
        if _may_solve(each, outline) and not each.passes_on
        if _A_SOLVER.match(each.name) or any(len(core.parameters) > 2 for core in each.cores)
        if each.name not in (function.name, function.owner)
    ]


def untested(outline: Outline, plan: Plan) -> list[str]:
    """Return the names of the program's other solvers, which a plan does not run."""
    if not (function := plan.function):
        return []
    return [each.name for each in other_solvers(outline, function) if each not in function.reach]


def _own(outline: Outline, call: ast.Call, function: Function) -> Plan:
    """Return the program's own call, with `n` in place of its size."""
    size = _size_argument(call, function)
    if isinstance(size, ast.Name) and not _is_ever_set(outline, size.id):
        size = None  # `n` in its place would hide the slip
    if size and _is_a_count(outline, size):
        size = None  # the number of disks is whatever that is worked out from
    sizes = _size_constants(outline, size)
    places = {_place(node) for node in [*sizes, *([size] if size else [])]}

    stand_in = _SIZE_AS_TEXT if size and _is_typed_text(outline, size) else "n"

    class Sized(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            if isinstance(node, ast.expr) and _place(node) in places:
                return ast.parse(stand_in, mode="eval").body
            return self.generic_visit(node)

    return Plan(_written(Sized().visit(copy.deepcopy(call))), function, sizes)


def _written(call: ast.AST) -> str:
    text = ast.unparse(call)
    text = text if '"' in text or "\\" in text else text.replace("'", '"')
    return text if len(text) <= _LONGEST_CALL else WHOLE_PROGRAM


def _values(outline: Outline, arguments: list[ast.expr]) -> list[ast.expr]:
    """Return an own call's arguments, with what was last assigned to each in place of its name."""
    assigned = {
        ast.unparse(node.targets[0]): node.value
        for node, _ in outline.driving_nodes
        if isinstance(node, ast.Assign)
    }
    return [assigned.get(ast.unparse(each), each) for each in arguments]


def _is_a_count(outline: Outline, size: ast.expr) -> bool:
    """Tell whether a value is the number of moves: it has `2 ** n`, or comes from a recursion."""
    (value,) = _values(outline, [size])
    callee = outline.callee(value) if isinstance(value, ast.Call) else None
    counts = callee and callee.recursive and callee.size
    return bool(counts or re.search(r"\b(2 \*\*|1 <<) [^\W\d]", ast.unparse(value)))


def _with_tower_resized(outline: Outline, call: ast.Call, function: Function) -> Iterator[Plan]:
    """Yield the own call with `n` disks in place of a list such as `[1, 2, 3]` or `[2, 1, 0]`."""
    values = _values(outline, call.args)
    lists = [each for each in values if isinstance(each, ast.List) and len(each.elts) > 1]
    if len(lists) != 1:
        return
    height = len(lists[0].elts)
    for tower, disks, largest in [
        ("1, n + 1", range(1, height + 1), "n"),
        ("n", range(height), "n - 1"),
        ("n - 1, -1, -1", range(height)[::-1], "n - 1"),
    ]:
        if (listed := ast.unparse(lists[0])) == str(list(disks)):
            texts = {
                listed: f"list(range({tower}))",
                str(max(disks)): largest,
                str(len(disks)): "n",
            }
            resized = copy.copy(call)
            resized.args = [
                ast.Name(texts.get(ast.unparse(value), ast.unparse(each)))
                for each, value in zip(call.args, values, strict=True)
            ]
            yield Plan(_written(resized), function, guessed=True, tentative=True)


def _is_ever_set(outline: Outline, name: str) -> bool:
    names = (node for node in ast.walk(outline.tree) if isinstance(node, ast.Name))
    known = {node.id for node in names if isinstance(node.ctx, ast.Store)} | outline.names
    return bool({name, "*"} & known.union(*(each.parameters for each in outline.drivers)))


def _is_typed_text(outline: Outline, value: ast.expr) -> bool:
    """Tell whether a value is `input(...)`, or a variable that is never set to anything else."""
    if "input" in outline.names:  # the program has its own, which may give a number
        return False
    if not isinstance(value, ast.Name):
        return isinstance(value, ast.Call) and ast.unparse(value.func) == "input"
    nodes = [node for node, _ in outline.driving_nodes]
    typed = [
        target
        for node in nodes
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Call)
        if _is_typed_text(outline, node.value)
        for target in node.targets
    ]
    stores = [
        node
        for node in nodes
        if isinstance(node, ast.Name) and node.id == value.id and isinstance(node.ctx, ast.Store)
    ]
    return bool(stores) and all(node in typed for node in stores)


def _place(node: ast.expr) -> tuple[int | None, ...]:
    return node.lineno, node.col_offset, node.end_lineno, node.end_col_offset


def _size_argument(call: ast.Call, function: Function) -> ast.expr | None:
    arguments = {k: x for k, x in function.arguments(call).items() if k not in function.counted_up}
    if function.size:
        size = arguments.get(function.size)
    else:
        numbers = [each for each in arguments.values() if _is_size(each)]
        named = [each for each in arguments.values() if role(getattr(each, "id", "")) == "size"]
        size = next(iter(named or (numbers if len(numbers) == 1 else [])), None)
    if isinstance(size, ast.BinOp) and ast.unparse(size) == f"{getattr(size.left, 'id', '')} - 1":
        size = size.left  # the disks count from 0
    # Any other sum, or a list of disks, must stay as it is.
    if isinstance(size, ast.BinOp | ast.List) or _used_as_list(function, function.size):
        return None
    return size


def _used_as_list(function: Function, name: str | None) -> bool:
    for node in function.nodes:
        if isinstance(node, ast.Subscript) and getattr(node.value, "id", "") == name:
            return True
        if isinstance(node, ast.Call) and ast.unparse(node) in (f"len({name})", f"{name}.pop()"):
            return True
    return False


def _is_size(node: ast.AST | None) -> bool:
    return isinstance(node, ast.Constant) and type(node.value) is int and node.value > 0


def _size_constants(outline: Outline, size: ast.expr | None) -> tuple[ast.Constant, ...]:
    """Find the 3 of `disks = 3` and of `Towers(3)`. `size` is the own call's, if any."""
    found: list[ast.AST | None] = []
    limits = {name for function in outline.functions for name in function.limits}
    for node, within in outline.driving_nodes:
        if isinstance(node, ast.Assign | ast.AnnAssign):
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            pairs = [(target, node.value)]
            if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
                pairs = list(zip(target.elts, node.value.elts, strict=False))
            for name, value in ((getattr(left, "id", ""), right) for left, right in pairs):
                is_size = role(name) == "size" or name in limits
                if name == size.id if isinstance(size, ast.Name) else is_size:
                    found.append(value)
        elif isinstance(node, ast.Call):
            if function := outline.callee(node, within):
                if function.cores or function.size or function.name == function.owner:
                    found.append(_size_argument(node, function))
            elif called_name(node) == "range" and [*map(ast.unparse, node.args[1:])] == ["0", "-1"]:
                found.append(node.args[0])
    constants = [node for node in found if isinstance(node, ast.Constant) and _is_size(node)]
    if isinstance(size, ast.Constant):
        constants = [node for node in constants if node.value == size.value]
    return (*constants, *_repeated_in_methods(outline, constants))


def _repeated_in_methods(outline: Outline, known: list[ast.Constant]) -> list[ast.Constant]:
    """Find the 5s of `def __init__(self, n=5)` and of `self.move(5, ...)`, if they agree."""
    defaults: list[ast.AST | None] = []
    repeated: list[ast.AST | None] = []
    for method in (each for each in outline.functions if each.owner and not each.recursive):
        if method.name == method.owner:
            given = zip(method.parameters[::-1], method.node.args.defaults[::-1], strict=False)
            defaults += [value for name, value in given if name == method.size]
        for call in (node for node in method.nodes if isinstance(node, ast.Call)):
            if (callee := outline.callee(call, method)) and callee.recursive:
                repeated.append(_size_argument(call, callee))
    stated = {ast.unparse(node) for node in known or defaults if node}
    return [
        node
        for node in defaults + repeated
        if isinstance(node, ast.Constant) and _is_size(node) and {ast.unparse(node)} == stated
    ]


def _from_parameters(outline: Outline, function: Function, pegs: int) -> Iterator[str]:
    """Yield calls with pegs as names, as numbers from 1 and from 0, and as lists."""
    if function.outer or function.counted_up:
        return
    is_method = function.owner and function.name != function.owner
    prefix = f"{function.owner}({_for_constructor(outline, function)})." if is_method else ""
    arguments = function.node.args
    optional = len(arguments.defaults) + sum(each is not None for each in arguments.kw_defaults)
    needed = function.parameters[: len(function.parameters) - optional]
    size = function.size or next((name for name in needed if not role(name)), None)
    if size and function.takes_as_a_peg(size):
        return  # the size is held elsewhere
    if size and _used_as_list(function, size):
        size = None
    others = [name for name in needed if name != size]
    records = [name for name in others if re.search(r"moves|result|steps|log|out|ans|acc", name)]
    places = _places([name for name in others if name not in records], pegs)
    if places is None:
        return
    if len(places) == 1:  # one peg is no use; it may be the number of pegs
        values = dict.fromkeys(places, str(pegs)) | dict.fromkeys(records, "[]")
        yield f"{prefix}{function.name}({', '.join(values.get(name, 'n') for name in needed)})"
        return
    kinds = [
        [f'"{letter}"' for letter in LETTERS[:pegs]],
        [str(number) for number in range(1, pegs + 1)],
        [str(number) for number in range(pegs)],
    ]
    # The top of a list may be its end or its front.
    towers = ["list(range(n, 0, -1))", "list(range(1, n + 1))"]
    lists = [[tower] + ["[]"] * (pegs - 1) for tower in towers]
    if any(_used_as_list(each, name) for each in function.reach for name in each.parameters):
        kinds = lists + kinds
    else:
        kinds += lists
    keywords = {each.arg for each in arguments.kwonlyargs}
    orders = [places]
    if len(places) == pegs == 3 and not only(places, "target"):  # some rules tell B from C
        orders.append({name: (0, 2, 1)[place] for name, place in places.items()})
    for kind, order in product(kinds if places else kinds[:1], orders):
        values = {name: kind[place] for name, place in order.items()}
        values |= dict.fromkeys(records, "[]") | ({size: "n"} if size else {})
        written = [
            values[name] if name in needed and name not in keywords else f"{name}={values[name]}"
            for name in function.parameters
            if name in values
        ]
        yield f"{prefix}{function.name}({', '.join(written)})"


def _for_constructor(outline: Outline, method: Function) -> str:
    """Return the arguments for a method's class: the size, or the window that the program gives."""
    makers = [each for each in outline.functions if each.name == method.owner]
    if not (makers and makers[-1].parameters):
        return ""
    for call, callee in outline.own_calls if outline.draws and not makers[-1].size else []:
        values = _values(outline, call.args)
        if callee is makers[-1] and all(isinstance(each, ast.Call) for each in values):
            return ", ".join(map(ast.unparse, values))
    return "n"


def _places(names: list[str], pegs: int) -> dict[str, int] | None:
    """Give each parameter a peg: the first to the source, and the last to the target."""
    if len(names) > pegs:
        return None
    ends = {only(names, "source"): 0, only(names, "target"): pegs - 1}
    places = {name: place for name, place in ends.items() if name}
    free = [place for place in range(pegs) if place not in places.values()]
    rest = sorted((name for name in names if name not in places), key=lambda n: role(n) == "spare")
    if len(rest) > 1 and 0 in free and (len(names) < pegs or role(rest[-1]) == "spare"):
        free.insert(1, free.pop())
    return places | dict(zip(rest, free, strict=False))
