"""Checking a list of moves: reading it, working out which puzzle it is for, and judging it."""

from array import array
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, filterfalse

from hanoi import limits
from hanoi.checker.caveats import near_total, only_the_end, open_start
from hanoi.checker.decoding import decode, source_code
from hanoi.checker.given import Given, Habits
from hanoi.checker.inferring import Found, likely_height, verdict_on, without_moves
from hanoi.checker.naming import UNNAMED
from hanoi.checker.readings import read
from hanoi.checker.remarks import heed_signs
from hanoi.checker.reports import heed_reports
from hanoi.checker.sections import every_run
from hanoi.checker.sizes import stated_size
from hanoi.checker.statements import Script
from hanoi.checker.strict import strict_listing
from hanoi.checker.totals import counts_beside, lone_count
from hanoi.checker.verdicts import Verdict
from hanoi.errors import HanoiError, whole_number
from hanoi.language.messages import Message

__all__ = ["Verdict", "check"]


def check(
    text: str | bytes,
    disks: int | None = None,
    pegs: int | None = None,
    target: str | None = None,
    *,
    search_limit: int = limits.SEARCH_POSITIONS,
    source: str | None = None,
    start: str | None = None,
    goal: str | None = None,
    rules: str = "classic",
    names: Sequence[str] = (),
    input_format: str | None = None,
    like: Verdict | None = None,
    moves_only: bool = False,
) -> Verdict:
    r"""Judge a list of moves, as a program in any language printed it.

    Moves may be in any wording, among prompts, titles and counts, or be shown only by the piles on
    the pegs. What is not given is inferred, and the verdict says so. Of several runs, the verdict
    is that of the first that fails, or else the last.

    Args:
        text: The list, up to 64 MB. Bytes may be UTF-8, UTF-16, CP949 or Windows-1252.
        disks: The height of the tower. Without it, a list that is cut short can pass for the
            solution of a smaller tower.
        pegs: From 3 to 26.
        target: The peg on which the tower must end, by the list's own name or by our letter.
            Without it, any peg but the first will do.
        search_limit: The most positions to search for the first wasted move on four pegs or more.
        source: The peg on which the tower starts, named like `target`. Once `disks` and `target`
            are given it is the first peg, unless that is the target.
        start: The position to start from, in place of a tower on `source`.
        goal: The position to end in, in place of a tower on `target`.
        rules: As for `count`.
        names: What the list calls the pegs, in order, if that is known.
        input_format: `"arrows"`, `"sentences"`, `"csv"`, `"judge"` or `"json"`, to accept exactly
            what `hanoi moves` writes in that format and guess nothing about the text.
        like: The verdict on another output of the same program. Lines of the same shape are read
            in the same way, which settles what a list of one or two disks leaves open.
        moves_only: Pass a solution even if the text names another target, or its last piles are
            not one tower in order. Otherwise such a text gets no verdict.

    Raises:
        HanoiError: We cannot tell, and the error says why: there are no moves, a line could be a
            move and cannot be read, or two readings of the list disagree.

    Examples:
        >>> verdict = check("A -> B\nA -> C\nB -> C")
        >>> verdict.disks, verdict.solved, verdict.shortest
        (2, True, True)
        >>> verdict = check("Move disk 1 from left to right\nMove disk 2 from left to right")
        >>> verdict.first_illegal, verdict.rule.code
        (2, 'rule.larger_on_smaller')
        >>> check("[(1, 2), (2, 3)]").first_wasted
        1
    """
    strict, habits = input_format is not None, like._source.habits if like else Habits()
    given = Given(
        disks, pegs, source, target, start, goal, rules, names, strict, habits
    ).completed()
    search_limit = whole_number(search_limit, "search_limit", 0, limits.SEARCH_POSITIONS)
    fixed = {
        "disks": given.disks,
        "pegs": names or pegs,
        "target": target if goal is None else goal,
    }
    assumed = tuple(name for name, value in fixed.items() if value is None)
    text = as_text(text)

    if input_format is not None:
        listing, counts = strict_listing(text, input_format, given.pegs)
        found = Found(text, [read(listing, given)] if listing.rows else [], counts, array("I"))
    else:
        are_words = all(name.isalnum() or name == UNNAMED for name in given.names)
        spoken = [name for name in given.names if name != UNNAMED or not are_words]
        found = _found_in(Script(text, [*filter(None, spoken)]), given)
    if not found.runs:
        return without_moves(found, given, assumed)
    verdict = _on_every_run(found, given, assumed, search_limit)
    if moves_only:
        return verdict
    heed_reports(verdict, found, given)
    if not found.script or len(found.runs) > 1:
        return verdict
    [run], script = found.runs, found.script
    notes = only_the_end(verdict, run) or open_start(verdict, run, script, given)
    return _with_notes(verdict, notes + near_total(verdict, run, script))


def _on_every_run(
    found: Found, given: Given, assumed: tuple[str, ...], search_limit: int
) -> Verdict:
    """Judge each run at its own height. One of them must have the height that was asked for."""
    if len(found.runs) == 1:
        return verdict_on(found.runs[0], found, given, assumed, search_limit)
    free = given.any_height
    own = [found._replace(counts=found.counts[at : at + 1]) for at in range(len(found.runs))]
    verdicts = [
        verdict_on(x, own[at], free, assumed, search_limit) for at, x in enumerate(found.runs)
    ]
    if given.disks not in (None, *(each.disks for each in verdicts)):
        last = read(found.runs[-1].listing, given)
        verdicts[-1] = verdict_on(last, own[-1], given, assumed, search_limit)
    failed = [each for each in verdicts if not each.solved][:1]
    detours = [each for each in verdicts if not each.shortest]
    asked = [each for each in verdicts if given.disks in (None, each.disks)]
    miscounted = [each for each in asked if each.wrong_counts][:1]
    verdict = (failed or detours or miscounted or asked)[-1]
    number = next(place for place, each in enumerate(verdicts, 1) if each is verdict)
    note = Message("verdict.run", number=number, count=len(verdicts), line=str(verdict.line_of(1)))
    return _with_notes(verdict, [note])


def _with_notes(verdict: Verdict, notes: list[Message]) -> Verdict:
    source = verdict._source
    return replace(verdict, _source=source._replace(notes=[*notes, *source.notes]))


def _found_in(script: Script, given: Given) -> Found:
    try:
        runs = every_run(script, given)
    except HanoiError as error:  # a program that is pasted with its output is the likelier cause
        raise source_code(script.text) or error from None
    counts = counts_beside(runs, script) if runs else lone_count(script, given)
    if runs:
        heed_signs(runs, counts, script, given)
    accounted = bytearray(script.text.count("\n") + 2)
    for line in chain(dict(counts), *(run.listing.lines for run in runs)):
        accounted[line] = True
    others = array("I", dict.fromkeys(filterfalse(accounted.__getitem__, script.lines)))
    shows_piles = runs and runs[0].listing.disks  # then a move takes up several lines
    illegal = (run for run in runs if not run.legal)
    sizes = {run.listing.lines[0]: stated_size(script, run, likely_height(run)) for run in illegal}
    return Found(script.text, runs, counts, array("I") if shows_piles else others, sizes, script)


def as_text(text: object) -> str:
    """Return the input as text with plain line endings, if it is within the limit."""
    if not isinstance(text, str | bytes | bytearray):
        raise HanoiError("notation.not_text", kind=type(text).__name__)
    size = len(text)
    if isinstance(text, str) and size <= limits.CHECK_BYTES and not text.isascii():
        size = len(text.encode(errors="replace"))
    if size > limits.CHECK_BYTES:
        raise HanoiError("notation.too_large", megabytes=limits.CHECK_BYTES // 2**20)
    text = text if isinstance(text, str) else decode(bytes(text))
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
