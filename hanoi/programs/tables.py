"""Values with an entry for each disk that our sizes outgrow: a table of names, or a pile of coins.

They suit the size that the program was written for, so their end is no fault of the solver's.
"""

import ast
import re
from dataclasses import replace

from hanoi.programs.calling import Plan, Table
from hanoi.programs.runs import SMALL
from hanoi.programs.subject import Subject

_MOST_TABLES = 3
_SMALL = re.compile(r"(?i)small|tiny|little|작은")


def with_its_own_disks(subject: Subject) -> Plan | None:
    """Return a plan that resizes a tower such as `[50, 25, 10]`, set up beside two empty pegs."""
    outline, plan = subject.outline, subject.plan
    if plan.tower or plan.guessed or outline.reads:
        return None
    for node, _ in outline.driving_nodes:
        pegs = node.values if isinstance(node, ast.Dict) else getattr(node, "elts", [])
        if len(pegs) != 3:
            continue
        held = [each for each in pegs if ast.unparse(each) not in ("[]", "()")]
        if len(held) == 1 and _is_a_tower(held[0], subject.own_sizes):
            return replace(plan, tower=held[0])
    return None


def _is_a_tower(node: ast.expr, heights: set[int]) -> bool:
    """Tell whether a value has different names or falling numbers, the largest disk first."""
    disks = [getattr(each, "value", None) for each in getattr(node, "elts", [])]
    names, sizes = [x for x in disks if type(x) is str], [x for x in disks if type(x) is int]
    if len(disks) < 2 or len(set(names or sizes)) != len(disks) or len(disks) not in heights:
        return False
    return not _SMALL.search(names[0]) if names else sizes == sorted(sizes, reverse=True)


def with_a_longer_table(subject: Subject, fits: int) -> Plan | None:
    """Return a plan that lengthens the table in which a disk above `fits` was looked up in vain.

    There is none if the program reads its size: then the table must suit whatever is typed.
    """
    outline, plan, failure = subject.outline, subject.plan, subject.run(fits + 1).failure
    if not (failure and failure.text.startswith(("IndexError", "KeyError"))) or outline.reads:
        return None
    if len(plan.tables) == _MOST_TABLES or subject.as_written.run(SMALL).failure:
        return None
    lookups = (x for x in ast.walk(outline.tree) if isinstance(x, ast.Subscript))
    names = {ast.unparse(each.value) for each in lookups if each.lineno == failure.line}
    for node, _ in outline.driving_nodes:
        match node:
            case ast.Assign([ast.Name(name)], value) if name in names:
                longer = replace(plan, tables=(*plan.tables, Table(name, value, fits)))
                if subject.with_plan(longer).run(fits + 1).failure != failure:
                    return longer
    return None
