"""Where a program says that the tower goes, in a heading, a prompt, a last line or a variable."""

import ast
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from hanoi.checker.aims import NOUNS, OF_A_PART, OF_THE_TOWER, other_target
from hanoi.checker.reports import remarks_in
from hanoi.checker.verdicts import Verdict, is_one_of_several
from hanoi.errors import HanoiError, excerpt
from hanoi.language.messages import Message
from hanoi.programs.roles import role
from hanoi.programs.runs import SMALL, Run
from hanoi.programs.showing import whole_output
from hanoi.programs.sighting import Way
from hanoi.programs.subject import Subject, seen
from hanoi.rules import LETTERS


def wrong_target(done: Run, whole: Verdict | None, around: Sequence[str] = ()) -> Message | None:
    """Say so if a heading names a target, and no line but the moves names the tower's last peg.

    `around` holds lines that the program prints besides those of the run.
    """
    if not (whole and whole.solved):
        return None
    remarks = [line[:200] for line in (*done.prompts, *around[:40])]
    remarks += remarks_in(done.printed, whole)
    source, target = (whole.names[LETTERS.index(peg)] for peg in (whole.source, whole.target))

    if aim := other_target(remarks, whole.names, source, target):
        code = "trial.announces" if aim.is_plain else "trial.may_announce"
        return Message(code, text=excerpt(aim.sentence.strip(), 100), target=target)
    if not is_one_of_several(whole) and (heading := _from_another_peg(remarks, whole)):
        text = excerpt(heading.strip(), 100)
        return Message("trial.announces_way", text=text, source=source, target=target)
    return None


def other_named_target(subject: Subject, way: Way) -> Message | None:
    """Say so if variables such as `src` and `dst` are each given one peg, and it ends elsewhere."""
    if subject.plan.guessed and "," in subject.plan.call:
        return None  # we chose the pegs
    with suppress(HanoiError):
        source, target = (way.names[LETTERS.index(x)] for x in seen(subject.run(SMALL), way).ends)
        every = [*_assignments(subject.outline.tree)]
        fixed = ((at, name, str(x.value)) for at, name, x in every if isinstance(x, ast.Constant))
        set_to = [x for x in fixed if x[2] in way.names]
        starts, ends = ([x for x in set_to if role(x[1]) == end] for end in ("source", "target"))
        if {x[2] for x in starts} == {source} and len(ends) == 1 and ends[0][2] != target:
            line, name, peg = ends[0]
            pegs = {each for _, each, _ in set_to}
            pegs |= {each for _, each, value in every if ast.unparse(value) in pegs}  # for a swap
            values = (x for _, each, x in every if each == name and not isinstance(x, ast.Constant))
            is_worked_out = not pegs.issuperset(map(ast.unparse, values))
            if is_worked_out or _is_announced(subject, way, target):
                return None
            facts = {"line": str(line), "name": excerpt(name), "peg": peg, "target": target}
            return Message("trial.named_target", **facts)
    return None


def _is_announced(subject: Subject, way: Way, target: str) -> bool:
    """Tell whether the program says that the tower goes where it does."""
    done, whole = whole_output(subject)
    remarks = remarks_in(done.printed, whole) if done and whole else []
    return any(other_target(remarks, way.names, "", x) for x in way.names if x != target)


def _assignments(tree: ast.AST) -> Iterator[tuple[int, str, ast.expr]]:
    """Yield the line, the variable and the value, for each variable that is set."""
    for node in (each for each in ast.walk(tree) if isinstance(each, ast.Assign)):
        sides = (getattr(side, "elts", [side]) for side in (node.targets[0], node.value))
        pairs = zip(*sides, strict=False)
        yield from ((node.lineno, x.id, value) for x, value in pairs if isinstance(x, ast.Name))


def _from_another_peg(remarks: list[str], whole: Verdict) -> str | None:
    """Return the only sentence that carries disks between two pegs, if it has another source."""
    peg = "|".join(map(re.escape, whole.names))
    noun = rf"(?:the )?(?:(?:{NOUNS}) )?['\"]?"
    way = re.compile(
        rf"(?i:\bfrom {noun})({peg})\b.{{0,20}}(?i:\bto {noun})(?:{peg})\b"
        rf"|({peg}) ?(?:기둥)?에서 ?(?:{peg}) ?(?:기둥)?으?로"
    )
    found = [(line, match[1] or match[2]) for line in remarks for match in way.finditer(line)]
    if len({*found}) != 1 or found[0][1] == whole.name(whole.source):
        return None
    line, known = found[0][0], {*whole.names, str(whole.disks), str(whole.length)}
    is_of_a_part = OF_A_PART.search(line) or not known.issuperset(re.findall(r"\d+", line))
    return line if OF_THE_TOWER.search(line) and not is_of_a_part else None
