"""What a verdict leaves open: where its list begins, and whether a number is its total.

Each gets a note with an "if", which is true whatever the writer meant.
"""

from bisect import bisect_right

from hanoi.checker.given import Given
from hanoi.checker.naming import are_alike
from hanoi.checker.phrases import numbers_but_times
from hanoi.checker.prompts import above
from hanoi.checker.readings import Reading
from hanoi.checker.statements import Script, line_in
from hanoi.checker.totals import is_in_a_menu, keeps_count
from hanoi.checker.verdicts import Verdict
from hanoi.checker.words import FROM, ROLES
from hanoi.language.messages import Message
from hanoi.solving import moves

_NEAR = 12  # statements


def open_start(verdict: Verdict, run: Reading, script: Script, given: Given) -> list[Message]:
    """Say how a list fares from the peg that it first leaves, if nothing names another start."""
    source = run.listing.rows[0].source
    place = run.naming.find(source) if source else None
    if place is None or verdict.first_illegal != 1 or not given.leaves_the_start_open:
        return []
    start = verdict.name(verdict.source)
    is_named = any(start in values for _, _, values in above(run.listing, script, _NEAR))
    if is_named or ROLES.get(start.lower()) == FROM:
        return []
    rival = run.starting_on(place)
    if rival.rebuilds and rival.height == verdict.disks:
        return [Message("verdict.solved_from", source=source)]
    begins_well = rival.reach > 2 - rival.legal  # any first move suits its own source
    return [Message("verdict.open_start", source=source, count=rival.reach)] * begins_well


def only_the_end(verdict: Verdict, run: Reading) -> list[Message]:
    """Say so if an illegal list is the end of a solution, as a terminal's last lines are."""
    rows = run.listing.rows
    if verdict.legal or len(rows) < 5 or (verdict.pegs, verdict.rules) != (3, "classic"):
        return []
    backwards = (row[1::-1] for row in reversed(rows))  # a solution played back is one too
    opening = ((move.source, move.target) for move in moves(len(rows).bit_length()))
    is_the_end = not run.listing.is_full and are_alike(backwards, opening)
    return [Message("verdict.only_the_end", count=len(rows))] * is_the_end


def near_total(verdict: Verdict, run: Reading, script: Script) -> list[Message]:
    """Point at an 8 below seven moves, in any words, if no 7 is there. `2 ** n` gives that."""
    steps, length = run.listing.lines, verdict.length
    if not verdict.shortest or verdict.wrong_counts or length < 7:
        return []
    lines = dict[int, int]()  # where each number first stands
    for place in range(bisect_right(script.lines, steps[-1]), len(script.lines))[:_NEAR]:
        line = script.lines[place]
        if not (keeps_count(line, steps, script) or is_in_a_menu(place, script)):
            lines = dict.fromkeys(numbers_but_times(line_in(script.text, line)), line) | lines
    if length in lines or length + 1 not in lines:
        return []
    line = lines[length + 1]
    return [Message("verdict.near_total", line=str(line), stated=length + 1, count=length)]
