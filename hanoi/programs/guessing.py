"""Making up calls for a function, going by its parameters."""

import ast
import re
from collections.abc import Iterator
from itertools import product

from hanoi.programs.furnishing import PEGS, peg_class
from hanoi.programs.outline import Function, Outline
from hanoi.programs.roles import only, role
from hanoi.programs.sizing import assigned_values, used_as_list
from hanoi.rules import LETTERS


def from_parameters(outline: Outline, function: Function, pegs: int) -> Iterator[str]:
    """Yield calls with pegs as names, as numbers from 1 and from 0, as lists, and as objects."""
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
    if size and used_as_list(function, size):
        size = None
    others = [name for name in needed if name not in (size, function.switch)]
    records = [name for name in others if re.search(r"moves|result|steps|log|out|ans|acc", name)]
    objects = peg_class(outline, function) if pegs == len(PEGS) else None
    own = ["source"] if objects and function.owner == objects.name else []  # it is `self`
    places = _places(own + [name for name in others if name not in records], pegs)
    if places is None:
        return
    if len(places) == 1:  # one peg is no use; it may be the number of pegs
        values = dict.fromkeys(places, str(pegs)) | dict.fromkeys(records, "[]")
        yield f"{prefix}{function.name}({', '.join(values.get(name, 'n') for name in needed)})"
        return
    from_one = [str(number) for number in range(1, pegs + 1)]
    kinds = [[f'"{letter}"' for letter in LETTERS[:pegs]], from_one, [*map(str, range(pegs))]]
    if re.search(r"range\(1, [34]\)|\b6 - ", ast.unparse(function.node)):  # it works out the spare
        kinds = [from_one]
    # The top of a list may be its end or its front.
    towers = ["list(range(n, 0, -1))", "list(range(1, n + 1))"]
    lists = [[tower] + ["[]"] * (pegs - 1) for tower in towers]
    if any(used_as_list(each, name) for each in function.reach for name in each.parameters):
        kinds = lists + kinds
    else:
        kinds += lists
    if own:
        prefix, kinds = f"{PEGS[0]}.", [[*PEGS]]
    elif objects:
        kinds.insert(0, [*PEGS])
    keywords = {each.arg for each in arguments.kwonlyargs}
    orders = [places]
    if len(places) == pegs == 3 and not only(places, "target"):  # some rules tell B from C
        orders.append({name: (0, 2, 1)[place] for name, place in places.items()})
    may_count_them = bool(places) and _defaults_to_none(function, size)
    for kind, order in product(kinds if places else kinds[:1], orders):
        values = {name: kind[place] for name, place in order.items()}
        counts_them = may_count_them and kind in (*lists, [*PEGS])
        values |= dict.fromkeys(records, "[]") | ({size: "n"} if size and not counts_them else {})
        values |= {function.switch: "True"} if function.switch else {}
        written = [
            values[name] if name in needed and name not in keywords else f"{name}={values[name]}"
            for name in function.parameters
            if name in values
        ]
        yield f"{prefix}{function.name}({', '.join(written)})"


def _defaults_to_none(function: Function, name: str | None) -> bool:
    """Tell whether a parameter is `None` unless it is given, as a size that is worked out is."""
    return bool(re.search(rf"\b{name}(:[^=]*)?= ?None\b", ast.unparse(function.node.args)))


def _for_constructor(outline: Outline, method: Function) -> str:
    """Return the arguments for a method's class: the size, or the window that the program gives."""
    makers = [each for each in outline.functions if each.name == method.owner]
    if not (makers and makers[-1].parameters):
        return ""
    for call, callee in outline.own_calls if outline.draws and not makers[-1].size else []:
        values = assigned_values(outline, call.args)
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
