"""The number of moves that a text states, beside a list or in place of one."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from hanoi.checker.given import Given
from hanoi.checker.phrases import (
    OF_THE_IDEAL,
    foreign_total,
    is_plainly_a_total,
    numbers_but_times,
    totals_among_numbers,
)
from hanoi.checker.readings import Reading
from hanoi.checker.runs import FEW_RUNS
from hanoi.checker.statements import Script, as_written, line_in
from hanoi.checker.words import Codes, words
from hanoi.counting import count

Count = tuple[int, int]  # its line and its value

_NEAR = 4  # statements
OF_ALL_RUNS = re.compile(
    r"(?i)session|so far|overall|cumul|grand|running total|history|all.time|lifetime|since|across"
    r"|\ball (the )?(game|round|puzzle|run|tower)s|누적|지금까지"
)
_COUNT = re.compile(  # `7`; `7 moves`; `Total for 3 disks: 7`
    "#|[^#@]*#N[^#@]*|(?=.*N)[^#@DP]*(?:#P[^#@DP]*)?#(?![DP])[^#@DP]*(?:#P[^#@DP]*)?"
)
_OF_MOVES = re.compile(
    r"(?i)move|step|movim|pas+os|bewegungen|züge|이동|총 ?\d"
    r"|^[^\w|]*((total|count)\W*)?[\d,]+[^\w|]*$"
)
_IN_OUR_WORDS = re.compile(r"(?i)\b(moves?|movements?|steps?|count)\b|[가-힣]")
_OF_SOME = re.compile(
    r"(?i)remain|s left|illegal|invalid|wasted|failed|bad|wrong|extra|guess|남은"
    r"|(first|last|final|처음|마지막) \d+ ?(moves|개|번)|moves of dis[ck] \d"
)
OF_ONE_DISK = re.compile(r"(?i)\b(?:small|larg|bigg)est(?! (?:possible|number|count|amount))")
_SIZE = Codes().of(words("n = 3"))
_MENU_ITEM = re.compile(r"(?i)(\W*(?:(?:press|enter|type) )?)(\d)([^\w,]+)[^\W\d][^>]*$")


def counted_disks(stated: int, line: str, run: Reading) -> int:
    """Heuristic: a count that suits one disk more is what a list without its smallest disk has."""
    rows, taller = run.listing.rows, run.height + 1
    fits = stated == count(taller, len(run.naming.names), rules=run.rules) != len(rows)
    names_the_size = run.height in numbers_but_times(line)
    return taller if fits and not names_the_size and rows[0].disk != 1 else 0


def counts_beside(runs: list[Reading], script: Script) -> list[Count]:
    """Return the nearest count on each side of a list, or one for each of several runs."""
    if len(runs) > 1:
        return totals_alike(runs, script)
    [run], ([above], [below]) = runs, _sides(runs, script)
    found = _own(run, above, script) + _own(run, below, script)
    wordings = {re.sub(r"\d+", "", line_in(script.text, line)[:200]) for line, _ in found}
    if len(wordings) == 1 and found[0][1] == 1:
        found = found[-1:]  # the same words above it close a run for one disk, which we have missed
    return [each for each in found if is_surely_the_total(*each, run, script)]


def totals_alike(runs: list[Reading], script: Script) -> list[Count]:
    """Heuristic: a total is a run's own if every run has one in those words, on the same side."""
    if len(runs) > FEW_RUNS:
        return []
    above, below = _sides(runs, script)
    for side in (below, above):
        found = [_own(run, places, script) for run, places in zip(runs, side, strict=True)]
        texts = [line_in(script.text, line)[:200] for each in found for line, _ in each]
        wordings = {re.sub(r"[\W\d]|s\b", "", text) for text in texts}
        if all(found) and len(wordings) == 1 and any(wordings) and not OF_ALL_RUNS.search(texts[0]):
            totals = [total for [total] in found]
            pairs = ((*total, run) for total, run in zip(totals, runs, strict=True))
            return totals if any(is_surely_the_total(*each, script) for each in pairs) else []
    return []


def is_surely_the_total(line: int, stated: int, run: Reading, script: Script) -> bool:
    """Heuristic: in words whose qualifiers we do not know, a total is plain, or nearly right."""
    text, length = line_in(script.text, line)[:200], len(run.listing.rows)
    is_near = abs(stated - length) <= (length > 3) and length > 1
    return is_near or bool(_IN_OUR_WORDS.search(text)) or is_plainly_a_total(text)


def _sides(runs: list[Reading], script: Script) -> tuple[list[range], list[range]]:
    """Return the statements above each run, and those below each, the nearest first."""
    firsts = [bisect_left(script.lines, run.listing.lines[0]) for run in runs]
    ends = [bisect_right(script.lines, run.listing.lines[-1]) for run in runs]
    gaps = [*map(range, [0, *ends], [*firsts, len(script.lines)])]
    return [gap[::-1] for gap in gaps[:-1]], gaps[1:]


def _own(run: Reading, places: range, script: Script) -> list[Count]:
    """Return the nearest count among some statements, if it is a total of this run."""
    plain = among_other_numbers(run, places, script)
    found = plain or in_other_words(run, places, script) or _nearest(script, places)
    found = [each for each in found if not keeps_count(each[0], run.listing.lines, script)]
    return [each for each in found if not is_other_output(*each, run, script)]


def in_other_words(run: Reading, places: range, script: Script) -> list[Count]:
    """Heuristic: near a list, "8 coups" is its total if no peg or other number qualifies it."""
    for place in places[:_NEAR]:
        shape, values = script.table[script.order[place]]
        if "#" in shape and run.listing.pegs.keys().isdisjoint(filter(str.isalpha, values)):
            line = script.lines[place]
            stated = foreign_total(line_in(script.text, line), run.height)
            if stated is not None and not is_in_a_menu(place, script):
                return [(line, stated)]
    return []


def among_other_numbers(run: Reading, places: range, script: Script) -> list[Count]:
    """Heuristic: near a solution, plain words may give its total beside its size or the ideal.

    Below the last run, the ideal may also have a line of its own.
    """
    found, length = list[Count](), len(run.listing.rows)
    is_below_all = places.stop == len(script.lines)
    for place in places[:_NEAR] if run.rebuilds else ():
        text = line_in(script.text, line := script.lines[place])
        totals = [] if is_in_a_menu(place, script) else totals_among_numbers(text, run.height)
        found += [(line, each) for each in totals]
        is_a_count = counts_moves(text) and numbers_but_times(text)
        if (found or is_a_count) and not (totals and is_below_all and OF_THE_IDEAL.search(text)):
            break
    is_shortest = length == count(run.height, len(run.naming.names), rules=run.rules)
    return sorted(found, key=lambda each: (each[1] == length) == is_shortest)[:1]


def lone_count(script: Script, given: Given) -> list[Count]:
    """Return the count that a text gives in place of any moves."""
    valued = (each.lines for each in script.wordings.values() if () not in each.indexes)
    is_alone = sum(map(len, valued)) <= 4  # among many values, it is part of what we cannot read
    found = _nearest(script, range(len(script.order))[::-1]) if is_alone else []
    return found or closing_count(script.text, given)


def keeps_count(line: int, moves: Sequence[int], script: Script) -> bool:
    """Heuristic: a count whose wording also stands between the moves is a counter, not a total."""
    shape, _ = script.table[script.order[bisect_left(script.lines, line)]]
    return any(moves[0] < other < moves[-1] for other in script.wordings[shape].lines)


def _nearest(script: Script, places: range) -> list[Count]:
    for place in places[:200]:
        shape, values = script.table[script.order[place]]
        line = script.lines[place]
        is_count = _COUNT.fullmatch(shape) and not (place and script.lines[place - 1] == line)
        is_count = is_count and _SIZE not in shape and counts_moves(line_in(script.text, line))
        if is_count and not is_in_a_menu(place, script):
            follows_the_size = bool(re.search("#P.*#", shape))  # "3 disks take 7 moves"
            return [(line, as_written(int(values[follows_the_size]), script.text, line))]
    return []


def is_in_a_menu(place: int, script: Script) -> bool:
    """Heuristic: `2. Number of moves` beside `1. Solve` or `3. Quit` is a choice, and no count."""

    def label(at: int) -> tuple[str, int] | None:
        found = _MENU_ITEM.match(line_in(script.text, script.lines[at])[:200])
        return (found[1] + found[3], int(found[2]) - at) if found else None

    beside = (at for at in (place - 1, place + 1) if 0 <= at < len(script.lines))
    others = (at for at in beside if "@" not in script.table[script.order[at]][0])
    return bool(own := label(place)) and own in map(label, others)


def closing_count(text: str, given: Given) -> list[Count]:
    """Heuristic: in any words, the right count may come last, or beside the size and a time."""
    if not given.disks or len(text) > 1000 or not re.search(r"[^\W\d]", text):
        return []
    fewest = count(given.disks, given.pegs or 3, rules=given.rules)
    numbers = numbers_but_times(text)
    *others, last = [-1, *numbers]
    last = fewest if {*numbers} - {0, given.disks} == {fewest} else last
    counts_up = fewest - 1 in others and fewest > 3  # as the steps of a list that we cannot read do
    may_be_a_peg = fewest == 3 and len(set(others)) > 2
    return [(1, last)] if last == fewest > 1 and not (counts_up or may_be_a_peg) else []


def counts_moves(line: str) -> bool:
    """Heuristic: a total that says of what must say moves, and not calls, or only some moves."""
    return bool(_OF_MOVES.search(line)) and not (_OF_SOME.search(line) or OF_ONE_DISK.search(line))


def is_other_output(line: int, stated: int, run: Reading, script: Script) -> bool:
    """Heuristic: a count may be for another tower. A bare number must also open or end the text,
    next to the list, and not be the size that was typed."""
    length, text = len(run.listing.rows), line_in(script.text, line)
    if run.listing.disks and not (run.rebuilds_its_piles and re.search(r"[^\W\d]{2}", text)):
        return True  # it may be a pile, or count a move that no pile shows
    sizes = {*numbers_but_times(text)} - {run.height}
    if stated > 1 and stated & (stated + 1) == 0:  # it is the count for some tower
        is_a_guess = "would" in text and run.height not in numbers_but_times(text)
        before = line_in(script.text, line - 1) if line - 1 > run.listing.lines[-1] else ""
        sizes |= {*map(int, re.findall(r"(\d{1,5}) dis[ck]s", before[:200]))} - {run.height}
        if stated.bit_length() in sizes or is_a_guess:
            return True  # in any words, "20 rings take 1048575 moves"
    if size := re.search(r"(?i)(\d{1,5}) (dis[ck]o?s|dischi|disques|scheiben)", text):
        return stated != length and int(size[1]) != run.height
    if stated == run.height != length and text.endswith(":"):  # "Steps for 3 ringz:"
        return True
    is_a_size = stated <= max(run.height, len(run.naming.names), length.bit_length())
    ends = {script.lines[0]: script.lines[1], script.lines[-1]: script.lines[-2]}
    is_apart = is_a_size or ends.get(line) not in (run.listing.lines[0], run.listing.lines[-1])
    return stated != length and is_apart and not re.search(r"[^\W\d]", text)
