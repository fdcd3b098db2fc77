"""A table with an entry for each disk, such as its name or its tally, that our sizes outgrow.

It suits the size that the program was written for, so its end is no fault of the solver's.
"""

import ast
from dataclasses import replace

from hanoi.programs.calling import Plan, Table
from hanoi.programs.runs import SMALL
from hanoi.programs.subject import Subject

_MOST_TABLES = 3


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
