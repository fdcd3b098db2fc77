"""Finding the slip of the pen behind a name that is not defined."""

import ast
from collections import Counter, defaultdict
from typing import NamedTuple

_COMMON = ("print", "input", "range", "return")


class Misspelling(NamedTuple):
    """A name that stands only on one line, and the name that was meant."""

    line: int
    name: str
    meant: str


def misspelling(tree: ast.AST, undefined: str) -> Misspelling | None:
    """Of an undefined name and the one most like it, blame the one that stands just once."""
    lines = defaultdict[str, list[int]](list, {word: [0, 0] for word in _COMMON})
    for node in ast.walk(tree):
        match node:
            case ast.Name(name) | ast.arg(name) | ast.FunctionDef(name):
                lines[name].append(node.lineno)

    def distance(other: str) -> int:  # in letters left out or added, whatever their order or case
        ours, theirs = Counter(undefined.lower()), Counter(other.lower())
        return (ours - theirs).total() + (theirs - ours).total()

    other = min((name for name in lines if name != undefined), key=distance)
    rare, usual = sorted((undefined, other), key=lambda name: len(lines[name]))
    is_near = distance(other) <= min(len(undefined) // 2, 2)
    if is_near and len(lines[rare]) == 1 < len(lines[usual]):
        return Misspelling(lines[rare][0], rare, usual)
    return None
