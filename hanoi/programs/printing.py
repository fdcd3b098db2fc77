"""Holding a program's printed lines against its call's moves, one by one."""

from collections import Counter
from itertools import islice, pairwise

from hanoi.counting import count
from hanoi.language.messages import Message
from hanoi.programs.driving import skips_one_disk
from hanoi.programs.explaining import in_disks
from hanoi.programs.runs import SMALL, TALLER
from hanoi.programs.showing import TALL, Pairs, pairs_made, pairs_of_pegs, verdict_on, whole_output
from hanoi.programs.sighting import Way
from hanoi.programs.subject import Subject
from hanoi.programs.tasks import outermost, size_of


def _side_by_side(subject: Subject, way: Way, disks: int) -> tuple[Pairs, Pairs]:
    """Return the moves that the call gives, and the pairs of pegs that the whole program prints."""
    done = None if subject.plan.guessed else subject.whole.run(disks)
    calls = outermost(done.watch.top) if done else ()
    if (
        not done
        or done.failure
        or done.asks_again
        or [*filter(None, map(size_of, calls))] != [disks]
    ):
        return [], []
    return pairs_made(subject.run(disks), way), pairs_of_pegs(done.printed, way.names)


def _prints_each(subject: Subject, way: Way) -> bool:
    """Tell whether, for a small tower, the lines with two pegs are the moves and nothing else."""
    made, printed = _side_by_side(subject, way, SMALL)
    return bool(made) and made == printed and TALL in subject.passed


def misprinted_when_taller(subject: Subject, way: Way) -> Message | None:
    """Name the first move that is printed wrongly, if a taller tower has a line for each."""
    made, printed = _side_by_side(subject, way, TALL) if _prints_each(subject, way) else ([], [])
    _, taller = whole_output(subject, TALL) if made != printed else (None, None)
    if len(printed) < len(made) or (taller and taller.solved):
        return None
    return _first_difference(made, printed, TALL)


def _first_difference(made: Pairs, printed: Pairs, disks: int) -> Message | None:
    for step, (due, shown) in enumerate(zip(made, printed, strict=False), 1):
        if due != shown:
            pegs = dict(zip(("source", "target", "took", "put"), due + shown, strict=True))
            return Message("trial.prints_another", disks=in_disks(disks), step=step, **pegs)
    return None


def misprinted_when_typed(subject: Subject, way: Way) -> Message | None:
    """Say so if a program that reads its size does not print its function's moves for that."""
    if subject.plan.guessed or subject.plan.sizes or not subject.plan.function:
        return None
    made, printed = _typed(subject, way, SMALL)
    if made != printed:
        is_one_short = printed and printed == _typed(subject, way, SMALL - 1)[0]
        if is_one_short and _typed(subject, way, TALL)[1] == _typed(subject, way, TALL - 1)[0]:
            return Message("trial.types_other", asked=in_disks(SMALL), solved=in_disks(SMALL - 1))
        return None  # its lines with two pegs are not just its moves
    if _typed(subject, way, 1)[1] == printed:
        return None  # its question is not for the size
    for disks in (size for size in subject.passed if size < SMALL):
        made, printed = _typed(subject, way, disks)
        if len(printed) > len(made) and not _is_miscounted(subject, disks, len(printed)):
            continue  # on numbered pegs, "2 disks take 3 moves" names two
        if printed and (slip := _first_difference(made, printed, disks)):
            return slip
        if 0 < len(printed) != len(made):
            counts = {"printed": str(len(printed)), "made": str(len(made))}
            return Message("trial.types_miscount", disks=in_disks(disks), **counts)
    return None


def _typed(subject: Subject, way: Way, disks: int) -> tuple[Pairs, Pairs]:
    """Return the call's moves, and the pairs of pegs that are printed if this size is typed."""
    done = subject.as_written.run(disks)
    is_plain = not done.failure and sum(done.questions.values()) == 1
    printed = pairs_of_pegs(done.printed, way.names) if is_plain else []
    return pairs_made(subject.run(disks), way), printed


def _is_miscounted(subject: Subject, disks: int, pairs: int) -> bool:
    """Tell whether the checker too takes so many pairs for moves, or they are all alike."""
    done = subject.as_written.run(disks)
    whole, lines = verdict_on(done, subject.terms.pegs), done.printed.splitlines()
    return whole.length == pairs if whole else max(Counter(lines).values()) == pairs


def turns_down_one_disk(subject: Subject, way: Way) -> Message | None:
    """Say so if a program keeps one disk from its function, and prints no move in its place."""
    is_idle = skips_one_disk(subject) and not pairs_of_pegs(
        subject.as_written.run(1).printed, way.names
    )
    return Message("trial.turns_down") if is_idle else None


def prints_it_again(subject: Subject) -> Message | None:
    """Say so if, as it is written, it prints one solution twice with nothing between."""
    if subject.plan.guessed or not subject.plan.function or subject.outline.draws:
        return None
    done = subject.as_written.run(SMALL)
    for one, two in [] if done.answers > 1 else pairwise(islice(outermost(done.watch.top), 3)):
        size = size_of(one) or 0
        is_by_chance = done.answers and one.called_at != two.called_at  # we typed that size
        is_again = one.function is two.function and not is_by_chance
        if is_again and size == size_of(two) and 1 < size in subject.passed:
            text = subject.run(size).printed
            if text.count("\n") == count(size, subject.terms.pegs) and 2 * text in done.printed:
                return Message("trial.prints_again", line=str(two.called_at))
    return None


def skips_moves(subject: Subject, ways: list[Way]) -> Message | None:
    """Say so if a call makes its moves on lists, and prints over a third of them, but not all."""
    printed = next((way for way in ways if way.kind == "printed"), None)
    if not printed or ways[0].kind != "piles" or TALLER not in subject.passed:
        return None
    for disks in (SMALL, TALLER):
        shown, made = len(pairs_made(subject.run(disks), printed)), count(disks, subject.terms.pegs)
        if not made < 3 * shown < 3 * made:
            return None
    counts = {"printed": str(shown), "made": str(made)}
    return Message("trial.skips_moves", disks=in_disks(TALLER), **counts)


def shown_in_part(subject: Subject, way: Way) -> Message | None:
    """Say so if a program prints some of its moves. That may well be meant."""
    disks = TALL if _prints_each(subject, way) else SMALL
    made, printed = _side_by_side(subject, way, disks)
    _, whole = whole_output(subject, disks) if 0 < len(printed) < len(made) else (None, None)
    if not (whole and whole.length == len(printed)):
        return None
    counts = {"printed": str(len(printed)), "made": str(len(made))}
    return Message("trial.prints_a_part", disks=in_disks(disks), **counts)
