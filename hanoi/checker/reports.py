"""Holding a solution against the rest of its text: the target that is named, and the last piles.

Right moves can come from a wrong program. Then neither a pass nor blame would be the whole truth.
"""

import re
from bisect import bisect
from itertools import chain, groupby, islice
from operator import attrgetter

from hanoi.checker.aims import OF_A_GOAL, other_target, other_way
from hanoi.checker.given import Given
from hanoi.checker.inferring import Found
from hanoi.checker.pictures import PATIENCE, Pile
from hanoi.checker.piles import positions_in
from hanoi.checker.prompts import typed_pegs
from hanoi.checker.readings import Reading
from hanoi.checker.runs import FEW_RUNS
from hanoi.checker.statements import Script, line_in, lines_of, refusal
from hanoi.checker.verdicts import Verdict
from hanoi.rules import LETTERS

_MOST_REMARKS = 40
_A_SIZE = re.compile(r"(?i)\d+ dis[ck]|(?<=dis[ck]s)(?:.*[:?=] ?\d+$)")


def heed_reports(verdict: Verdict, found: Found, given: Given) -> None:
    """Raise an error if a tower is solved, and the text says or shows something else."""
    if not verdict.solved or given.strict or given.start or given.goal:
        return
    text, runs = found.text, found.runs
    if found.script:
        _heed_answers(runs, found.script, given)
    if not given.target and (missed := _missed_target(verdict, runs, text)):
        raise refusal("other_target", missed[0], text, target=missed[1])
    may_show_piles = verdict.passed_over or "[" in text
    has_only_moves = not any(run.listing.disks for run in runs)
    if may_show_piles and has_only_moves and (line := piles_amiss(runs, text, given)):
        raise refusal("piles_amiss", line, text)


def _heed_answers(runs: list[Reading], script: Script, given: Given) -> None:
    """Raise an error if a run goes between other pegs than those that were typed above it."""
    for run in runs[:FEW_RUNS]:
        typed = typed_pegs(run.listing, script)
        places = {role: run.naming.find(answer.peg) for role, answer in typed.items()}
        if places.get("target") is None:
            continue  # then the answers do not name the pegs as the list does
        start, end = LETTERS.index(run.source), run.listing.rows[-1].target
        is_shown = given.leaves_the_start_open and run.listing.rows[0].source
        if not given.target and places["target"] != run.naming.find(end):
            raise refusal("other_target", typed["target"].line, script.text, target=end)
        if is_shown and places.get("source") not in (None, start):
            source = run.naming.names[start]
            raise refusal("other_source", typed["source"].line, script.text, source=source)


def remarks_in(text: str, verdict: Verdict) -> list[str]:
    """Return the start of each of the first lines that a verdict passes over."""
    return [line_in(text, line)[:200] for line in verdict.passed_over[:_MOST_REMARKS]]


def _missed_target(verdict: Verdict, runs: list[Reading], text: str) -> tuple[int, str] | None:
    """Return the line of a remark that names a target, and the other peg on which a run ends."""
    if len({run.listing.rows[-1].target for run in runs}) > 1:
        return unheralded_end(verdict, runs, text)
    line = _aims_elsewhere(verdict, runs[0], text)
    return (line, verdict.name(verdict.target)) if line else None


def _aims_elsewhere(verdict: Verdict, first: Reading, text: str) -> int:
    """Return the line that names another target than the one that every run reaches."""
    lines, remarks = verdict.passed_over, remarks_in(text, verdict)
    aim = other_target(remarks, verdict.names, *map(verdict.name, (verdict.source, verdict.target)))
    if aim and (aim.is_plain or OF_A_GOAL.search(aim.sentence)):  # not "Group A, Section B"
        return lines[remarks.index(aim.sentence)]
    above = bisect(lines, first.listing.lines[0])
    last_move = line_in(text, first.listing.lines[-1])[:200]
    heading = first.listing.rows[0].source and other_way(remarks, above, first, last_move)
    return lines[remarks.index(heading)] if heading else 0


def unheralded_end(verdict: Verdict, runs: list[Reading], text: str) -> tuple[int, str] | None:
    """Heuristic: a target holds for each run from its source, if no remark names that run's end.

    Return the line that names it, and the other peg on which a run ends.
    """
    lines, remarks = verdict.passed_over, remarks_in(text, verdict)
    source = runs[0].listing.rows[0].source
    for run in (each for each in runs[:FEW_RUNS] if each.listing.rows[0].source == source):
        end = run.listing.rows[-1].target
        aim = other_target(remarks, run.naming.names, source, end)
        mention = re.compile(rf"(?ai)(?<!\w){re.escape(end)}(?!\w)")
        is_named = any(mention.search(_A_SIZE.sub("", line)) for line in remarks)
        if aim and aim.is_plain and not is_named:
            return lines[remarks.index(aim.sentence)], end
    return None


def piles_amiss(runs: list[Reading], text: str, given: Given) -> int:
    """Heuristic: piles that begin as a tower, and end above or below the moves, end as one too."""
    first_move, last_move = runs[0].listing.lines[0], runs[-1].listing.lines[-1]
    skipped = max(last_move - PATIENCE, 0)  # only the start and the end of a long list are read
    head, tail = (islice(lines_of(text), at, at + PATIENCE) for at in (0, skipped + PATIENCE))
    lines = [line[:2000] for line in chain(head, tail)]
    for _, run in groupby(positions_in(lines, runs[-1].naming.names, given), attrgetter("run")):
        start, *later = run
        *others, _ = sorted(len(pile.disks) for pile in start.piles)
        if later and sum(others) <= 1 and not _is_a_tower(later[-1].piles):
            line = later[-1].line + skipped * (later[-1].line > PATIENCE)
            if line >= last_move or line < first_move <= PATIENCE:
                return line
    return 0


def _is_a_tower(piles: list[Pile]) -> bool:
    """Tell whether the disks are in order on one peg. Piles may be a move ahead, or one behind."""
    *others, tower = sorted((pile.disks for pile in piles if pile.disks), key=lambda x: (len(x), x))
    in_order = [*tower] in (sorted(tower), sorted(tower, reverse=True))
    return in_order and all(len(others) == len(x) == 1 and x[0] < min(tower) for x in others)
