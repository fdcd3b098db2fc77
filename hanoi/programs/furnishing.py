"""Making pegs from a program's own class, for a solver that takes such objects."""

import ast
import re
from typing import Any, NamedTuple

from hanoi.programs.outline import Function, Outline

PEGS = "A", "B", "C"

_FROM_THE_FRONT = re.compile(r"\.pop\(0\)|\.popleft\(")
_A_LIST = re.compile(r"\[\]|\b(list|deque)\(")


class PegClass(NamedTuple):
    """A class whose objects hold one list, and the method that adds a disk to it, if any."""

    maker: Function
    pile: str
    push: str | None
    top_is_first: bool


def peg_class(outline: Outline, solver: Function) -> PegClass | None:
    """Return the class whose list or methods a solver uses on its pegs, if our names are free."""
    if any(isinstance(node, ast.Name) and node.id in PEGS for node, _ in outline.driving_nodes):
        return None
    family = solver.reach | {solver}
    used = {
        node.attr
        for each in family
        for node in each.nodes
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) in each.parameters
    }
    for maker in (each for each in outline.functions if each.node.name == "__init__"):
        methods = [each for each in outline.functions if each.owner == maker.owner]
        piles = _lists_made_by(maker)
        if len(piles) == 1 and used & {*piles, *(each.name for each in methods)}:
            pushes = (each.name for each in methods if _adds_to(piles[0], each))
            return PegClass(
                maker, piles[0], next(pushes, None), bool(_FROM_THE_FRONT.search(outline.code))
            )
    return None


def _lists_made_by(maker: Function) -> list[str]:
    """Return the fields to which a constructor gives a list."""
    fields = (
        target
        for node in maker.nodes
        if isinstance(node, ast.Assign | ast.AnnAssign)
        if node.value and _A_LIST.search(ast.unparse(node.value))
        for target in (node.targets if isinstance(node, ast.Assign) else [node.target])
    )
    return [*{each.attr for each in fields if isinstance(each, ast.Attribute)}]


def _adds_to(pile: str, method: Function) -> bool:
    adds = re.search(rf"self\.{pile}\.(append|insert)", ast.unparse(method.node))
    return bool(adds) and len(method.parameters) == 1 and ".pop(" not in ast.unparse(method.node)


def furnish(kind: PegClass, names: dict[str, Any], disks: int) -> dict[str, Any]:
    """Return three new pegs by name, the first with the tower. `names` are the program's."""
    make, maker = names[kind.maker.name], kind.maker
    needs_a_name = len(maker.parameters) > len(maker.node.args.defaults)
    pegs = {name: make(name) if needs_a_name else make() for name in PEGS}
    first, tower = pegs[PEGS[0]], range(disks, 0, -1)
    if kind.push:
        for disk in tower:
            getattr(first, kind.push)(disk)
    else:
        getattr(first, kind.pile).extend(tower[::-1] if kind.top_is_first else tower)
    return pegs
