"""From a reading to its verdict: inferring the puzzle that the writer meant, and judging it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from hanoi import limits
from hanoi.checker.given import Given, Habits
from hanoi.checker.listing import Listing
from hanoi.checker.naming import Naming, key
from hanoi.checker.readings import Numbering, Reading
from hanoi.checker.remarks import seems_to_be
from hanoi.checker.statements import Script, as_written, line_in
from hanoi.checker.verdicts import Source, Verdict
from hanoi.checker.words import TARGETS
from hanoi.counting import count
from hanoi.errors import HanoiError, excerpt, whole_number
from hanoi.judging import Judgement, judge
from hanoi.language.messages import Message
from hanoi.puzzle import Puzzle
from hanoi.rules import LETTERS, objection
from hanoi.search import within_reach


class Found(NamedTuple):
    """What a text holds: its runs, the line and value of its counts, and the other lines.

    Of several runs, each has one count, or none has any.
    `sizes` has the height that the text states for a run that fails, by the run's first line.
    A text in a strict format needs no `script`.
    """

    text: str
    runs: list[Reading]
    counts: list[tuple[int, int]]
    passed_over: Sequence[int]
    sizes: Mapping[int, int] = MappingProxyType({})
    script: Script | None = None


def without_moves(found: Found, given: Given, assumed: tuple[str, ...]) -> Verdict:
    """Return the verdict on an empty list, if the puzzle needs no move or the text is its count."""
    nothing_to_do = given.disks == 0 or (given.start is not None and given.start == given.goal)
    if given.disks is None or not (nothing_to_do or found.counts):
        raise HanoiError("notation.no_moves", seems=seems_to_be(found.text, given.disks))
    naming = Naming(tuple(given.names or LETTERS[: given.pegs or 3]))
    source = LETTERS[naming.peg_called(given.source or "A", "source")]
    start = given.start or source * given.disks
    empty = Reading(Listing((), ()), naming, Numbering(), source, start, given.rules)
    if nothing_to_do:
        return verdict_on(empty, found, given, assumed, 0)
    verdict = verdict_on(empty, found._replace(counts=[]), given, assumed, limits.SEARCH_POSITIONS)
    return replace(verdict, bare_count=found.counts[-1][1])


def verdict_on(
    reading: Reading, found: Found, given: Given, assumed: tuple[str, ...], search_limit: int
) -> Verdict:
    listing, names = reading.listing, reading.naming.names
    lines = listing.lines
    attempts, step = list(reading.attempts()), reading.reach + 1
    line = None if reading.legal else lines[step - 1]
    if line and not reading.played.rule:
        known = {"", *map(key, names)}
        stray = next(name for name in listing.rows[step - 1][:2] if key(name) not in known)
        if stray.isdecimal():
            stray = str(as_written(int(stray), found.text, line))
        facts = {"line": str(line), "peg": excerpt(stray), "names": ", ".join(names)}
        raise HanoiError("notation.stray_peg", **facts)
    disks = given.disks
    if disks is None:
        disks = listing.disks or found.sizes.get(lines[0]) or likely_height(reading)
        disks = whole_number(disks, "disks", 0, limits.MOVE_DISKS)
    start = given.start or reading.source * disks

    def judged(target: str) -> Judgement:
        puzzle = Puzzle(start, given.goal or target * disks, len(names), given.rules)
        if start != puzzle.goal and not puzzle.moves_a_tower:
            within_reach(disks, len(names), search_limit)
        if not (reading.legal or reading.height <= disks <= len(reading.start)):
            return judge(puzzle, attempts, search_limit)
        # These moves have been replayed already, perhaps on a tower of another height.
        moved, end, _ = reading.played
        end = end[:disks] + start[len(end) :]
        rule = None if reading.legal else objection(end, attempts[step - 1], given.rules)
        return Judgement(puzzle, attempts, moved, end, rule, search_limit)

    target, *rivals = _targets(reading, given, start)
    judgement = judged(target)
    for other in rivals:  # the tower is bound for the peg towards which it went the longest
        if judgement.first_wasted is None:
            break
        rival = judged(other)
        if (rival.first_wasted or len(lines) + 1) > judgement.first_wasted:
            judgement, target = rival, other

    return Verdict(
        legal=judgement.legal,
        solved=judgement.solved,
        shortest=judgement.shortest,
        length=len(lines),
        fewest=judgement.puzzle.fewest,
        disks=disks,
        pegs=len(names),
        source=reading.source,
        target=target,
        names=names,
        assumed=assumed,
        first_illegal=judgement.first_illegal,
        illegal_line=line,
        illegal_text=excerpt(line_in(found.text, line), 100) if line else None,
        rule=judgement.rule and _in_their_words(judgement.rule, reading, found.text),
        first_wasted=judgement.first_wasted,
        passed_over=found.passed_over,
        wrong_counts=tuple(each for each in found.counts if each[1] != len(lines)),
        judgement=judgement,
        _source=Source(
            lines,
            _how_read(reading, given),
            _habits(reading, judgement.solved and disks > 2),
            listing.layout.guessed,
            bool(found.sizes.get(lines[0])) if lines else False,
        ),
    )


def _habits(reading: Reading, is_proof: bool) -> Habits:
    listing, (smallest, step) = reading.listing, reading.numbering or Numbering()
    remarks, disks = frozenset(listing.left_out), [row.disk for row in listing.rows[:7]]
    is_proof |= disks == [1, 2, 1, 3, 1, 2, 1] and not listing.layout.guessed
    if not is_proof:
        return Habits({}, remarks)
    return Habits(listing.layouts, remarks, bool(listing.disks), smallest if step > 1 else 1)


def _how_read(reading: Reading, given: Given) -> list[Message]:
    """Return the notes on whatever is unusual about a reading."""
    listing, notes = reading.listing, []
    if (
        reading.source != "A"
        and given.source is given.start is None
        and (given.target or given.goal)
    ):
        name = reading.naming.names[LETTERS.index(reading.source)]
        notes.append(Message("verdict.assumed_source", source=name))
    if _by_its_own_name(reading, given):
        other = reading.naming.names[LETTERS.index(str(given.target).upper())]
        notes.append(Message("verdict.own_name", peg=given.target, other=other))
    if listing.note:
        notes.append(Message(f"verdict.{listing.note}"))
    elif listing.layout.source is None:
        notes.append(Message("verdict.no_source"))
    elif not listing.layout.cued and listing.shape.count("#") > 2 and "@" not in listing.shape:
        source, target = listing.layout.source + 1, listing.layout.target + 1
        notes.append(Message("verdict.columns", source=source, target=target))
    if reading.numbering is None:
        notes.append(Message("verdict.ignored_number"))
    elif reading.numbering != Numbering():
        code = "verdict.from_zero" if reading.numbering.step > 0 else "verdict.largest_first"
        notes.append(Message(code, smallest=reading.numbering.smallest))
    return notes


def likely_height(reading: Reading) -> int:
    """Return the number of disks that the writer had in mind."""
    seen, length, numbering = reading.height, len(reading.listing.rows), reading.numbering
    rows = reading.listing.uses
    if numbering and numbering.step < 0:  # the largest disk is called 1, or 0
        return max(seen, numbering.smallest + any(row.disk == 0 for row in rows))
    if reading.legal:
        return length.bit_length() if only_base_cases(reading) else seen

    def needs(disks: int) -> int:
        return count(disks, len(reading.naming.names), rules=reading.rules)

    # A wrong program usually still prints the right number of moves, or the right disks.
    fitting = max(seen, 1)
    while needs(fitting) < length and fitting < limits.MOVE_DISKS:
        fitting += 1
    stated = {numbering.ours(row.disk) for row in rows if row.disk and numbering}
    if names_a_taller_tower(reading, stated) and fitting < max(stated) <= limits.MOVE_DISKS:
        return max(stated)
    if needs(fitting) == length:
        return fitting
    if length & (length + 1) == 0:  # 2**n - 1: the classic solution
        return max(seen, length.bit_length())
    if stated and max(stated) <= len(stated) + 1:
        return max(seen, *stated, 1)
    is_nearer = length - needs(fitting - 1) < needs(fitting) - length
    return max(seen, fitting - is_nearer)


def names_a_taller_tower(reading: Reading, stated: set[int]) -> bool:
    """Heuristic: a list that lacks disk 1, or moves a few disks once each, has lost moves."""
    rows = reading.listing.rows
    is_in_a_row = bool(stated) and min(stated) < 3 and max(stated) - min(stated) < len(stated)
    return is_in_a_row and (1 not in stated or len(stated) == len(rows) < 5)


def only_base_cases(reading: Reading) -> bool:
    """Heuristic: a lone disk that circles 4, 8 or 16 times is the smallest of a taller tower."""
    rows, pairs = reading.listing.rows, {row[:2] for row in reading.listing.uses}
    circles = reading.height == 1 and len(pairs) == len(dict(pairs)) == 3
    return circles and reading.rules == "classic" and len(rows).bit_count() == 1


def _targets(reading: Reading, given: Given, start: str) -> list[str]:
    """Return the pegs for which the largest disk may be bound, the likeliest first."""
    names, source = reading.naming.names, reading.source
    letters = LETTERS[: len(names)]
    if given.goal:
        return [given.goal[-1]]
    if _by_its_own_name(reading, given):
        return [reading.played.position[0]]
    if given.target is not None:
        # An illegal move is illegal whichever peg is meant, so then the order does not matter.
        naming = reading.naming if reading.legal else Naming(names)
        peg = letters[naming.peg_called(given.target, "target")]
        if peg == source and not given.start:
            raise HanoiError("error.same_ends", peg=names[letters.index(source)])
        return [peg]
    called = [peg for peg, x in zip(letters, names, strict=True) if x.lower() in TARGETS.split()]
    if called and called[-1] != source:  # it is called "destination"
        return called[-1:]
    end = reading.played.position[: reading.height] + start[reading.height :]
    if end and (end[-1] != source or (len(set(end)) == 1 and end != start)):
        return [end[-1]]  # where the largest disk has gone, or where the others have joined it
    return [peg for peg in reversed(letters) if peg * len(start) != start or peg != source]


def _by_its_own_name(reading: Reading, given: Given) -> bool:
    """Tell whether the tower ends on the list's peg C, of L, C and R say, and C is the target."""
    letters, target = LETTERS[: len(reading.naming.names)], (given.target or "").upper()
    own = reading.naming.find(target) if target in tuple(letters) else None
    if own is None or letters[own] == target or not (reading.naming.ordered and reading.rebuilds):
        return False
    return reading.played.position[0] == letters[own]


def _in_their_words(rule: Message, reading: Reading, text: str) -> Message:
    """Return the rule that the first illegal move breaks, in the writer's names and numbers."""
    values, numbering = dict(rule.values), reading.numbering or Numbering()
    for name, value in rule.values.items():
        if isinstance(value, str):
            values[name] = reading.naming.names[LETTERS.index(value)]
        elif isinstance(value, int):
            values[name] = numbering.smallest + (value - 1) * numbering.step
    stated = reading.listing.rows[reading.reach].disk
    if stated is not None and reading.numbering:
        values["disk"] = as_written(stated, text, reading.listing.lines[reading.reach])
    return Message(rule.code, **values)
