"""Where a program says that the tower goes, in a heading, a prompt or a closing sentence."""

import re
from collections.abc import Sequence
from itertools import filterfalse

from hanoi.checker.statements import line_in
from hanoi.checker.verdicts import Verdict, is_one_of_several
from hanoi.errors import excerpt
from hanoi.language.messages import Message
from hanoi.programs.runs import Run
from hanoi.rules import LETTERS

_OF_THE_TOWER = re.compile(
    r"(?i)dis[ck]s|\brings|\ball\b|tower from|the tower|goal|target|destination|원[판반]|탑"
)
_OF_A_PART = re.compile(r"(?i)\bpark|\btop \d|\bsmaller dis[ck]s|\bback\b|\bagain\b")
_OF_THE_SPARE = re.compile(
    r"(?i)spare|aux|help|hilf|temp|via\b|using|through|empty|free|보조|임시|경유|辅助|借助"
)
_OF_A_GOAL = re.compile(
    r"(?i)\b(ob[ji]e[ct]*ti[fv]o?|ziel|цель|alle|tod[oa]s|tudo|tous|tutti|все|tất cả)\b"
    r"|すべて|全部|所有"
)
_IN_ENGLISH = re.compile(r"(?i)\b(the|and|peg)\b")  # there we know the words that name a target
_NOUNS = "peg|rod|tower|pole|post|pillar|stack"
_AIM = (
    r"(?i:\b(?:to|onto|(?<!start )(?<!starts )on|target|destination)\b[ :=]*(?:is )?(?:the )?"
    r"(?:(?:{nouns})[ :=]*){times})['\"]?{peg}\b|{peg} ?(?:기둥)?으?로"
)


def wrong_target(done: Run, whole: Verdict | None, around: Sequence[str] = ()) -> Message | None:
    """Say so if a heading names a target, and no line but the moves names the tower's last peg.

    `around` holds lines that the program prints besides those of the run.
    """
    if not (whole and whole.solved):
        return None
    remarks = [line_in(done.printed, number) for number in whole.passed_over[:40]]
    remarks = [line[:200] for line in (*done.prompts, *around[:40], *remarks)]
    source, target = (whole.names[LETTERS.index(peg)] for peg in (whole.source, whole.target))

    def naming(peg: str) -> list[str]:
        times = "+" if peg.isdecimal() or peg == "a" else "*"  # "up to 3", "on a larger one"
        aim = re.compile(_AIM.format(peg=re.escape(peg), nouns=_NOUNS, times=times))
        return [line for line in remarks if aim.search(_without_a_cue(line, peg, whole.names))]

    others = [line for peg in whole.names if peg not in (source, target) for line in naming(peg)]
    if others:  # in words that we know
        of_all = filterfalse(_OF_A_PART.search, filter(_OF_THE_TOWER.search, others))
        code, heading = "trial.announces", next(of_all, None)
    else:
        code, heading = "trial.may_announce", _in_any_language(remarks, whole.names, source, target)
    if heading and not naming(target):
        return Message(code, text=excerpt(heading.strip(), 100), target=target)
    if not is_one_of_several(whole) and (heading := _from_another_peg(remarks, whole)):
        text = excerpt(heading.strip(), 100)
        return Message("trial.announces_way", text=text, source=source, target=target)
    return None


def _without_a_cue(line: str, peg: str, names: Sequence[str]) -> str:
    """Leave out the word "target" where it is another peg's name, as in `target spare`."""
    for name in names:
        if name != peg and name.lower() in ("target", "destination"):
            line = line.replace(name, "-")
    return line


def _from_another_peg(remarks: list[str], whole: Verdict) -> str | None:
    """Return the only sentence that carries disks between two pegs, if it has another source."""
    peg = "|".join(map(re.escape, whole.names))
    noun = rf"(?:the )?(?:(?:{_NOUNS}) )?['\"]?"
    way = re.compile(
        rf"(?i:\bfrom {noun})({peg})\b.{{0,20}}(?i:\bto {noun})(?:{peg})\b"
        rf"|({peg}) ?(?:기둥)?에서 ?(?:{peg}) ?(?:기둥)?으?로"
    )
    found = [(line, match[1] or match[2]) for line in remarks for match in way.finditer(line)]
    if len({*found}) != 1 or found[0][1] == whole.name(whole.source):
        return None
    line, known = found[0][0], {*whole.names, str(whole.disks), str(whole.length)}
    is_of_a_part = _OF_A_PART.search(line) or not known.issuperset(re.findall(r"\d+", line))
    return line if _OF_THE_TOWER.search(line) and not is_of_a_part else None


def _in_any_language(
    remarks: list[str], names: Sequence[str], source: str, target: str
) -> str | None:
    """Return a sentence that seems to send the tower to the spare peg, if none names the target.

    It must also name the source, or have a word for "goal" or "all": a sentence about the spare peg
    alone is usually true. Numbers and small letters are left out, since they need not be pegs.
    """
    sentences = [x for x in remarks if re.search(r"[^\W\d]{3}", x)]  # not a picture's labels

    def naming(peg: str) -> list[str]:
        return [x for x in sentences if re.search(rf"(?a)(?<!\w){re.escape(peg)}(?!\w)", x)]

    spares = [peg for peg in names if peg not in (source, target)]
    if len(spares) != 1 or naming(target) or not re.fullmatch(r"[A-Z]|[^\W\d]{4,}", spares[0]):
        return None
    found = naming(spares[0])
    if len(found) > 2 or any(_OF_THE_SPARE.search(x) or _IN_ENGLISH.search(x) for x in found):
        return None
    return next((x for x in found if x in naming(source) or _OF_A_GOAL.search(x)), None)
