"""Signs in a text that its list is not what it seems: a crash, a gap, another size."""

import re
from bisect import bisect_right
from itertools import islice

from hanoi.checker.given import Given
from hanoi.checker.phrases import numbers_but_times
from hanoi.checker.piles import taller_tower
from hanoi.checker.readings import Reading
from hanoi.checker.runs import FEW_RUNS
from hanoi.checker.sizes import announced_disks, size_beside
from hanoi.checker.statements import Script, line_in, lines_of, refusal
from hanoi.checker.totals import Count, counted_disks
from hanoi.checker.words import TOTAL
from hanoi.language.messages import Message

SIGNS = {  # each is named by the message with which it withholds a verdict
    "format_string": r"(%[cds]|\{\w+\}|\$\w).*(%[cds]|\{\w+\}|\$\w)",
    "plan": r"(?i)(\bn ?[-−] ?1|\b(?!1\b|1개)\d+ ?(dis[ck]s|rings|개)"
    r"|\b(tower|stack|pile|rest)(?= from)).{0,99}(\bto\b|->|에서)",
    "elided": r"^\s*(\.{3,6}|…)\s*$",
    "undirected": r"(?i)\bbetween\b.{1,40}\band\b|<[-=]+>|[↔⇄⟷]",
    "refused_move": r"(?i)invalid|illegal|can ?not|can't|not (allowed|valid)|잘못|수 없",
    "crashed": r"Traceback \(most|Exception in thread|Segmentation fault|core dumped"
    r"|panicked at|Unhandled exception|^\w+Error: ",
}


def heed_signs(runs: list[Reading], counts: list[Count], script: Script, given: Given) -> None:
    """Raise an error if the text itself shows that its list is not what it seems to be."""

    def lines_with(sign: str, first: int, last: int) -> list[int]:
        lines = islice(enumerate(lines_of(script.text), 1), first - 1, last)
        shows_it = re.compile(SIGNS[sign]).search
        return [number for number, line in lines if shows_it(line[:300])]

    run = next((run for run in runs if not run.rebuilds), runs[-1])
    lines, found = run.listing.lines, {}
    if len({row[:2] for row in run.listing.uses}) == 1:
        found["format_string"] = lines_with("format_string", lines[0], lines[0])
    if len(runs) == 1 and len(lines) <= 3 and not given.habits.layouts:
        # Two of the plan's three steps carry several disks.
        found["plan"] = lines_with("plan", 1, 200)[:-1]
    if not run.legal:
        illegal = lines[run.reach]
        if "..." in script.text or "…" in script.text:  # only saves time
            found["elided"] = lines_with("elided", lines[0], illegal)
        found["undirected"] = lines_with("undirected", lines[0], lines[0])
        found["refused_move"] = [illegal for _ in lines_with("refused_move", illegal, illegal + 2)]
    elif not run.rebuilds:
        found["cut_short"] = lines_with("elided", lines[-1], lines[-1] + 1)
    elif (given.disks or 0) <= run.height:
        found["crashed"] = lines_with("crashed", lines[-1], lines[-1] + 5000)
        found["idle_run"] = idle_runs(script, lines[-1])
    for sign, numbers in found.items():
        if numbers:
            raise refusal(sign, numbers[0], script.text, count=run.height)
    if given.disks is None and all(run.rebuilds for run in runs):
        sizes = [(run, announced_disks(script, run)) for run in runs]
        if not (run := max(runs, key=lambda run: run.height)).listing.disks:
            sizes.append((run, taller_tower(script.text, given, run.height)))
        for line, stated in counts if len(runs) == 1 else ():
            if disks := counted_disks(stated, line_in(script.text, line), runs[0]):
                raise refusal("counted", line, script.text, disks=disks, count=runs[0].height)
        if skips_a_disk(runs, given):
            raise refusal("skips_a_disk", runs[0].listing.lines[1], script.text)
        for run, disks in (x for x in sizes if x[1] and not _is_solved_later(*x, runs)):
            line = run.listing.lines[0]
            raise refusal("announced", line, script.text, disks=disks, count=run.height)
        for run in runs[:FEW_RUNS]:
            height = run.listing.disks or run.height
            asked = size_beside(script, run, height)
            if asked and not _is_solved_later(run, asked[1], runs):
                raise refusal("other_size", asked[0], script.text, disks=asked[1], count=height)


def skips_a_disk(runs: list[Reading], given: Given) -> bool:
    """Heuristic: disks 1, 3, 1 may be widths, or three disks under a base case of `n <= 2`."""
    disks = [row.disk for run in runs[:2] for row in run.listing.rows[:4]]
    return disks == [1, 3, 1] and bool(runs[0].numbering) and not given.habits.layouts


def _is_solved_later(run: Reading, disks: int, runs: list[Reading]) -> bool:
    """Tell whether a size that stands above one run may be meant for a later one."""
    return any(x.height == disks and x.listing.lines[0] > run.listing.lines[0] for x in runs)


def idle_runs(script: Script, last_move: int) -> list[int]:
    """Heuristic: below a list and its total, the same total of 0 is another run's, which failed."""
    totals = (x for x in script.wordings.values() if TOTAL in x.shape)
    below = [x.lines[bisect_right(x.lines, last_move) :][:9] for x in totals]
    return [
        at
        for lines in below
        for at in lines[1:]
        if numbers_but_times(line_in(script.text, at)) == [0]
    ]


def seems_to_be(text: str, disks: int | None) -> Message:
    """Say what a text without moves is, going by how many of its first lines have a number."""
    lines = [line for line in text[:20_000].split("\n") if line.strip()]
    if any(re.search(SIGNS["crashed"], line[:300]) for line in lines):
        return Message("notation.seems_crash")
    numbered = sum(bool(re.search(r"\d", line)) for line in lines)
    if numbered > 1 and 2 * numbered >= len(lines):
        return Message("notation.seems_numbers")
    if numbered == 1 and len(lines) <= 3 and disks is None:
        return Message("notation.seems_count")
    has_words = any(re.search(r"[^\W\d_]", line) for line in lines)
    return Message("notation.seems_words" if has_words else "notation.seems_nothing")
