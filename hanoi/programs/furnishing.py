"""Making pegs from a program's own class, for a solver that takes such objects."""

import ast
import re
from typing import Any, NamedTuple

from hanoi.programs.outline import Function, Outline, called_name
from hanoi.programs.roles import role

PEGS = "A", "B", "C"

_ADDS = re.compile(r"(?i)(push|add|put|place)(_?(dis[ck]|ring|plate))?")
_FROM_THE_FRONT = re.compile(r"\.pop\(0\)|\.popleft\(")
_A_PLACE = re.compile(r"i|idx|index|id|no|num|number|pos|position")
_A_CAPACITY = re.compile(r"(?i)cap|max|limit")


class PegClass(NamedTuple):
    """The name of a class of pegs, and whether the top of a pile is the front of its list."""

    name: str
    top_is_first: bool


def peg_class(outline: Outline, solver: Function) -> PegClass | None:
    """Return the class that has all that a solver uses on its pegs, if the program makes none."""
    used = {
        node.attr
        for function in solver.reach | {solver}
        for node in function.nodes
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) in _pegs_of(function, solver)
    }
    if used <= {*dir(list), *dir(str)}:
        return None
    found = [name for name, members in _members_by_class(outline.tree).items() if used <= members]
    name = solver.owner if solver.owner in found else next(reversed(found), None)
    if not name or _has_its_own(outline, solver, name):
        return None
    return PegClass(name, bool(_FROM_THE_FRONT.search(outline.code)))


def _pegs_of(function: Function, solver: Function) -> list[str]:
    """Return the parameters that may be pegs, of a solver or of a helper beside it."""
    return function.parameters if function.owner in (None, solver.owner) else []


def _members_by_class(tree: ast.Module) -> dict[str, set[str]]:
    """Return the methods and fields of each class, with those that it inherits."""
    members = {"list": {*dir(list)}}
    for node in (each for each in tree.body if isinstance(each, ast.ClassDef)):
        own = re.findall(r"(?m)(?:\bself\.|^    (?:def )?)(\w+)", ast.unparse(node))
        members[node.name] = {*own}.union(*(members.get(ast.unparse(x), ()) for x in node.bases))
    del members["list"]
    return members


def _has_its_own(outline: Outline, solver: Function, kind: str) -> bool:
    """Tell whether the program uses our names, or makes pegs for the solver outside a test."""
    driving = [node for node, within in outline.driving_nodes if not _is_a_test(within)]
    callers = (each for each in outline.functions if solver in each.reach and not _is_a_test(each))
    nodes = driving + [node for each in callers for node in each.nodes]
    makes_pegs = any(isinstance(x, ast.Call) and called_name(x) == kind for x in nodes)
    return makes_pegs or any(isinstance(x, ast.Name) and x.id in PEGS for x in driving)


def _is_a_test(function: Function | None) -> bool:
    return bool(function and function.name.startswith("test"))


def furnish(kind: PegClass, names: dict[str, Any], disks: int) -> dict[str, Any]:
    """Return three new pegs by name, the first with the tower. `names` are the program's."""
    make = names[kind.name]
    pegs = {name: make(*_arguments(make, name, disks)) for name in PEGS}
    first, tower = pegs[PEGS[0]], range(disks, 0, -1)
    if adds := next(filter(_ADDS.fullmatch, dir(first)), None):
        for disk in tower:
            getattr(first, adds)(disk)
    else:
        fields = [first, *vars(first).values()]
        for pile in [each for each in fields if hasattr(each, "extend")][:1]:
            pile.extend(tower[::-1] if kind.top_is_first else tower)
    return pegs


def _arguments(make: Any, name: str, disks: int) -> list[object]:
    """Return what a constructor needs to make the peg of this name."""
    if not (code := getattr(make.__init__, "__code__", None)):
        return []
    needed = code.co_varnames[1 : code.co_argcount - len(make.__init__.__defaults__ or ())]
    return [_argument(each, name, disks) for each in needed]


def _argument(parameter: str, name: str, disks: int) -> object:
    """Return a peg's place, the size or the peg's name, going by what a parameter is called."""
    if _A_PLACE.fullmatch(parameter):
        return PEGS.index(name)
    return disks if role(parameter) == "size" or _A_CAPACITY.match(parameter) else name
