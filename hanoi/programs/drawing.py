"""Leaving a program's drawing out of its trial, which has no window to draw in."""

import ast
import builtins
from collections.abc import Iterator
from typing import Any

_MODULES = {"turtle", "tkinter", "pygame", "matplotlib", "colorama"}


def blank(disks: int) -> Any:
    """Return a stand-in for a drawing module and all that comes from it. It accepts anything.

    As a condition it is false, as text it is empty, and as a number it is `disks`, since a window
    may have a box for the size.

    >>> pen = blank(5).Turtle()
    >>> bool(pen.xcor() > 10 - pen.size), pen.color + "A -> C", int(pen.box.get())
    (False, 'A -> C', 5)
    """

    class Blank:
        def __init__(self, *_: object, **__: object) -> None:
            pass

        def _new(self, *_: object, **__: object) -> "Blank":
            return Blank()

        def _joined(self, other: object) -> object:
            return other if isinstance(other, str) else Blank()

        __call__ = __getitem__ = __setitem__ = __lt__ = __le__ = __gt__ = __ge__ = __neg__ = _new
        __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __floordiv__ = __or__ = _new
        __add__ = __radd__ = _joined

        def __getattr__(self, name: str) -> "Blank":
            if name.startswith("_"):
                raise AttributeError(name)
            return Blank()

        def __mro_entries__(self, _: object) -> tuple[type]:  # for `class Disk(Turtle)`
            return (Blank,)

        def __iter__(self) -> Iterator["Blank"]:  # for `figure, axes = subplots()`
            return iter((Blank(), Blank()))

        def __bool__(self) -> bool:
            return type(self) is not Blank  # the program's own objects are true

        def __index__(self) -> int:
            return disks

        def __str__(self) -> str:
            return ""

    return Blank()


def is_drawing(node: ast.AST, name: ast.alias) -> bool:
    """Tell whether one name of an `import` statement comes from a drawing module."""
    return (getattr(node, "module", None) or name.name).partition(".")[0] in _MODULES


def draws(tree: ast.Module) -> bool:
    """Tell whether a program imports a drawing module."""
    imports = (x for x in ast.walk(tree) if isinstance(x, ast.Import | ast.ImportFrom))
    return any(is_drawing(node, name) for node in imports for name in node.names)


def names_bound(name: ast.alias, tree: ast.Module) -> list[str]:
    """Return the variables that an imported name sets. `*` sets all that nothing else does."""
    if name.name != "*":
        return [name.asname or name.name.partition(".")[0]]
    used, bound = set[str](), set(vars(builtins))
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            (used if isinstance(node.ctx, ast.Load) else bound).add(node.id)
        else:
            bound |= {getattr(node, field, None) or "" for field in ("name", "asname", "arg")}
    return sorted(each for each in used - bound if not each.startswith("__"))
