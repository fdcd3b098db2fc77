"""Reasons not to trust a reading: a line that it passes over, or a number that it ignores."""

import re
from bisect import bisect
from collections import Counter
from functools import partial
from operator import ne, sub

from hanoi.checker.listing import Listing, Row
from hanoi.checker.phrases import foreign_total
from hanoi.checker.prompts import typed_pegs
from hanoi.checker.readings import Reading
from hanoi.checker.shapes import follows_a_prompt, has_a_moves_words, speaks_of_the_whole
from hanoi.checker.statements import Script, Wording, line_in
from hanoi.checker.words import CUE, DISK, ROLES, TOTAL

_NEAR = 30  # lines from a list, within which its dialogue and its total stand
# Before any "from" or "to", where "tower" would be a peg.
_THE_WHOLE = re.compile(
    r"(?i)((?!\b(from|to)\b).)*?(tower|hanoi|puzzle|goal|solution|solving|everything)"
)
_TITLE = re.compile(
    r"(?i)\W*(the )?((towers? of )?hanoi|task|goal|problem|solving (for )?\d+ dis[ck]s)"
    r"\W+(from )?\w+\W+(to )?\w+\W*$"
)
_ASKS = re.compile(r"(?i)[:?：？=]|(?<![-=>])>|\b(enter|input|many|number)|입력")
_END_OF_A_PROMPT = re.compile(r"(:|(\?|[^\W\d]{2}>|[가-힣]>)\s*\d*)$")


def doubt_about(runs: list[Reading], whole: Listing, script: Script) -> tuple[str, int] | None:
    """Return why the runs of a listing cannot be trusted, and the line that is the cause."""
    if any(run.legal and run.numbering is None and looks_like_disks(run) for run in runs):
        return "unexplained_number", whole.lines[0]
    if not runs[0].legal and mixes_in_a_trace(whole, script):
        return "could_be_move", whole.lines[0]
    if starts_with_a_title(whole, script):
        return "could_be_move", whole.lines[0]
    if line := next(filter(None, (breaks_off(run, script) for run in runs)), 0):
        return "unreadable", line
    spans, scraps = [run.listing.lines for run in runs], scraps_of_moves(whole, script)
    for shape, rows in whole.left_out.items():
        wording, is_damaged = script.wordings[shape], has_a_moves_words(shape, whole.shape)
        if holds_the_smallest_disk(wording, whole, script):
            return "could_be_move", wording.lines[0]
        if not (rows or is_damaged or shape in scraps) or is_a_trace(wording, whole, script):
            continue
        if not rows and announces_a_move(wording, runs, script):
            continue
        inside = next((n for n in wording.lines if any(s[0] <= n <= s[-1] for s in spans)), 0)
        is_above = wording.lines[0] < whole.lines[0] and not inside
        if is_above and (is_a_header(wording) or (not rows and is_a_prompt(wording, script))):
            continue
        if rows:
            is_doubtful = not _is_no_move(wording, rows, bool(inside), runs, script)
        else:
            ends_badly = wording.lines[-1] > whole.lines[-1] and len(shape) == len(whole.shape)
            is_doubtful = bool(is_damaged or inside or ends_badly or CUE.search(shape))
        if is_doubtful and not (
            precedes_a_prompt(wording, runs[0], script) or _is_a_total(wording, runs[-1], script)
        ):
            return "could_be_move" if rows else "unreadable", inside or wording.lines[0]
    return None


def _is_no_move(
    wording: Wording, rows: dict[int, Row], inside: bool, runs: list[Reading], script: Script
) -> bool:
    """Tell whether a wording that names two pegs is a task, a title or a closing sentence."""
    line, usual = line_in(script.text, wording.lines[0]), runs[0].listing
    if ends_with_a_move(wording.shape, usual, line):
        return False
    if not inside and not all(run.legal for run in runs):
        return True  # outside the list, it cannot mend an illegal move
    return is_a_task(wording, runs) or (
        not inside and (lacks_the_usual_cues(wording, usual) or sums_up(wording, rows, runs, line))
    )


def precedes_a_prompt(wording: Wording, first: Reading, script: Script) -> bool:
    """Heuristic: no move is made until the last peg has been typed, whatever the dialogue says."""
    if not 0 < first.listing.lines[0] - wording.lines[-1] < _NEAR:
        return False
    return any(wording.lines[-1] <= x.line for x in typed_pegs(first.listing, script).values())


def _is_a_total(wording: Wording, last: Reading, script: Script) -> bool:
    """Tell whether a wording is a total in another language, below a solution."""
    is_below = last.is_a_solution and 0 < wording.lines[0] - last.listing.lines[-1] < _NEAR
    return is_below and bool(foreign_total(line_in(script.text, wording.lines[0]), last.height))


def looks_like_disks(run: Reading) -> bool:
    """Heuristic: a number that we ignore must be too large to have been meant as the disk."""
    return all((row.disk or 0) <= run.height + 1 for row in run.listing.uses)


def mixes_in_a_trace(whole: Listing, script: Script) -> bool:
    """Heuristic: if just half of an illegal list is in the usual wording, the rest may be calls."""
    usual = len(script.wordings[whole.shape].lines)
    smallest = sum(times for row, times in whole.uses.items() if row.disk == 1)
    return len(whole.rows) == 2 * usual != 2 * smallest  # but disk 1 makes over half of the moves


def starts_with_a_title(whole: Listing, script: Script) -> bool:
    """Heuristic: `Hanoi: A -> C` may be a title or the first move, if the tower ends on C.

    So may a first move with more words than the others, if those are few and it has no prompt.
    """
    first, last = whole.rows[0], whole.rows[-1]
    if first.disk is not None or first.target != last.target or len(whole.rows) < 3:
        return False
    one, two = (_TITLE.match(line_in(script.text, line)[:200]) for line in whole.lines[:2])
    is_worded_apart = (
        script.wordings[whole.shape].lines[0] > whole.lines[0] and len(whole.shape) < 6
    )
    asks = _ASKS.search(line_in(script.text, whole.lines[0])[:200])
    return (bool(one) and not two) or (is_worded_apart and not asks)


def breaks_off(run: Reading, script: Script) -> int:
    """Heuristic: below an unfinished list, a line that starts as its moves do is a damaged one.

    It may be cut short, or run into a shell's prompt, as `A -> Cuser@lab:~$` does. One whose
    wording also stands among the moves, as a pile's does, is not.
    """
    first, end = run.listing.lines[0], run.listing.lines[-1]
    place = bisect(script.lines, end)
    closing = script.table[script.order[place - 1]][0]
    if closing in run.listing.left_out and len(script.wordings[closing].lines) == 1:
        place, end = place - 1, first - 1  # it ends the line of the last move, and has no like
    if run.rebuilds or not run.legal or place == len(script.lines):
        return 0
    (last, _), (shape, values) = (script.table[script.order[at]] for at in (place - 1, place))
    opening, alike = re.sub("[#@][^#@]*$", "", last), script.wordings[shape].lines
    if opening in ("", "#") or bisect(alike, first - 1) != bisect(alike, end):
        return 0
    is_damaged = shape.startswith(opening) and run.listing.pegs.keys() & values
    return script.lines[place] if is_damaged else 0


def scraps_of_moves(whole: Listing, script: Script) -> set[str]:
    """Heuristic: `A ->` is a damaged move, unless such lines come at every step, as piles do."""
    bare = ":>#" if whole.shape.strip("#:<>") else ":>"  # numbers are no scraps of words or names
    others = script.wordings.keys() - {whole.shape, *whole.layouts}
    found = {s for s in others if s.strip(bare) and {*s} <= {*whole.shape, *"#@"}}
    if whole.shape.count("@") > 1 and whole.shape.strip("#@:"):
        found = {s for s in found if not re.fullmatch("@@@|@:?##+", s)}  # a call, or a pile
    times = sum(len(script.wordings[shape].lines) for shape in found)
    return found if 2 * times <= max(len(whole.rows), 4) else set()


def holds_the_smallest_disk(wording: Wording, whole: Listing, script: Script) -> bool:
    """Heuristic: lines that take turns with the moves, and keep changing a peg, may be moves too.

    The larger disks' moves alone solve a smaller tower, so such a list does not vouch for itself.
    """
    lines, moves = wording.lines, whole.lines
    if not 2 < len(moves) <= len(lines) or whole.rows[0].disk == 1:
        return False
    places = [0, *map(partial(bisect, lines), moves), len(lines)]
    gaps = [*map(sub, places[1:], places)]
    slips = len(moves) - max(map(gaps[:-1].count, (1, 2))) + (gaps[-1] != 1)
    if slips > 1 or not (gaps[0] and gaps[-1]):
        return False
    columns = zip(*script.first_rows(wording), strict=True)
    pegs = (column for column in columns if whole.pegs.keys() >= {*column})
    return any(5 * sum(map(ne, column, column[1:])) > 3 * (len(column) - 1) for column in pegs)


def announces_a_move(wording: Wording, runs: list[Reading], script: Script) -> bool:
    """Heuristic: in a solution, "Now the largest to C" only heralds the next line's move to C."""
    if len(wording.lines) > len(runs) or not all(run.is_a_solution for run in runs):
        return False
    moves = {x.listing.lines[len(x.listing.rows) // 2]: x.listing.rows for x in runs}
    for line, values in zip(wording.lines, script.first_rows(wording), strict=False):
        rows = moves.get(line + 1)
        if not rows or (rows[len(rows) // 2].target,) != values[-1:]:
            return False
    return True


def is_a_header(wording: Wording) -> bool:
    """Heuristic: `from, to` or `Source -> Target` above the list only names what it holds."""
    names = {value.lower() for values in wording.indexes for value in values}
    return not wording.shape.strip("FTDS>@") and names <= ROLES.keys()


def is_a_prompt(wording: Wording, script: Script) -> bool:
    """Heuristic: a question above the list is no damaged move, whatever its words."""
    return bool(_END_OF_A_PROMPT.search(line_in(script.text, wording.lines[0])[-99:]))


def is_a_trace(wording: Wording, whole: Listing, script: Script) -> bool:
    """Heuristic: lines that between them repeat every move are a trace of the calls, or an echo."""
    if not 2 < len(whole.rows) <= len(wording.lines):
        return False
    rows = whole.left_out[wording.shape]
    pairs, made = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for index, row in rows.items():
        pairs[row[:2]] += script.uses[index]
    for row, times in whole.uses.items():
        made[row[:2]] += times
    is_even = pairs in (made, made + made)  # as a line before each move, and one after it, are
    return pairs >= made and (is_even or not repeats_a_neighbour(whole, rows, script))


def repeats_a_neighbour(whole: Listing, rows: dict[int, Row], script: Script) -> bool:
    """Heuristic: if each move only repeats a longer list's line beside it, that is the list."""
    for move, line in zip(whole.rows[:64], whole.lines, strict=False):
        place = bisect(script.lines, line - 1)
        beside = script.order[max(place - 1, 0) : place + 2]
        if move[:2] not in [rows[index][:2] for index in beside if index in rows]:
            return False
    return True


def ends_with_a_move(shape: str, usual: Listing, line: str) -> bool:
    """Heuristic: a move may follow a prompt on its line. But `A -> C` may also end a title."""
    suits_a_title = usual.layout.cued and len(usual.shape) <= 4
    follows_a_colon = shape.endswith(":" + usual.shape) and not _THE_WHOLE.match(line)
    return follows_a_prompt(shape, usual.shape) and (follows_a_colon or not suits_a_title)


def is_a_task(wording: Wording, runs: list[Reading]) -> bool:
    """Heuristic: "3 disks from A to C" is no move, unless such lines are all that moves disk 2."""
    if len(wording.lines) == 1:
        return speaks_of_the_whole(wording.shape)
    moves_one_disk = all(run.height < 2 for run in runs)
    # A word such as "steps" on many lines is more likely the label of a counter.
    return speaks_of_the_whole(wording.shape.replace(TOTAL, "")) and not moves_one_disk


def lacks_the_usual_cues(wording: Wording, usual: Listing) -> bool:
    """Heuristic: beside moves with "to" or an arrow, one line with neither is not a move."""
    is_plain = not CUE.search(wording.shape) and DISK not in wording.shape
    return usual.layout.cued and len(wording.lines) == 1 and is_plain


def sums_up(wording: Wording, rows: dict[int, Row], runs: list[Reading], line: str) -> bool:
    """Heuristic: a title names the tower's two ends; a closing sentence also names the tower."""
    heads = runs[-1] if all(run.rebuilds for run in runs) else runs[0]  # or it may mend a run
    is_before = wording.lines[0] < heads.listing.lines[0]
    is_english = re.search(r"(?i)\bto\b|->", line)  # in other languages we cannot ask for a word
    if DISK in wording.shape:
        return is_before and not is_english and _names_the_ends(rows, runs)
    fits = re.search(r"[^\W\d]{2}", line) and (
        is_before or not is_english or _THE_WHOLE.match(line)
    )
    return bool(fits) and (_names_the_ends(rows, runs) or (is_before and not runs[0].rebuilds))


def _names_the_ends(rows: dict[int, Row], runs: list[Reading]) -> bool:
    lists = [run.listing.rows for run in runs if run.rebuilds]
    return {row[:2] for row in rows.values()} <= {(ls[0].source, ls[-1].target) for ls in lists}
