"""What the shape of a statement suggests, by itself or beside the usual shape of a move."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from hanoi.checker.fields import Layout
from hanoi.checker.statements import Values, Wording
from hanoi.checker.words import CUE, PLAIN


def sorts(shape: str) -> list[str]:
    """Return the codes of the values alone."""
    return re.findall("[#@]", shape)


def speaks_of_the_whole(shape: str) -> bool:
    """Heuristic: "disks", "total" or "using" speak of a task, unless the line names a disk."""
    return bool(re.search("[PNWVv]", shape)) and not re.search(f"D{PLAIN}*#(?!P)", shape)


def has_a_moves_words(shape: str, usual: str) -> bool:
    """Heuristic: a line with most of a move's words, or a disk and a peg, was meant as a move."""
    if speaks_of_the_whole(shape):
        return False
    shared = Counter(shape) & Counter(usual)
    is_like = 2 * shared.total() > max(len(shape), len(usual)) and len({*shared} - {*"#@:"}) > 1
    is_like |= bool(CUE.search(usual)) and shape.replace("@", "#") == usual  # `1 -> spare`
    return is_like or bool(re.search(f"D{PLAIN}*(#{PLAIN}*[FTO>]|[FT>]){PLAIN}*[#@]", shape))


def has_swapped_values(shape: str, usual: str) -> bool:
    """Heuristic: the usual words, with a peg where the disk's number stands, are a slip."""
    return sorted(shape) == sorted(usual) and shape.replace("#", "@") == usual.replace("#", "@")


def shares_a_line(shape: str, usual: str) -> bool:
    """Heuristic: a prompt before a move, or a remark after it, may lack its line break."""
    extra = shape.removesuffix(usual) if shape.endswith(usual) else shape.removeprefix(usual)
    return (
        extra != shape
        and bool(extra.strip("#@:<>"))
        and ("D#" not in extra or "D#" in usual)  # or it is a wording whose disk must be checked
        and not (usual in ("##", "@@") and shape.endswith(usual[0] * 3))
    )


def follows_a_prompt(shape: str, usual: str) -> bool:
    """Heuristic: a prompt may run into a move, even into its first word, but a title is no move."""
    ending = usual[1:] if len(shape) - 2 > len(usual) > 4 else usual
    return shape.endswith(ending) and not carries_disks(shape, usual)


def carries_disks(shape: str, usual: str) -> bool:
    """Heuristic: "Move 3 disks from A to C" is a title, though it ends as each move does."""
    return "#PF" in shape and "P" not in usual


def ends_a_prompt(shape: str, cued: bool) -> bool:
    """Heuristic: where just one move is due, it may be all that follows a prompt's colon."""
    prompt, _, rest = shape.rpartition(":")
    is_worded = cued and bool(prompt) and len(sorts(rest)) > 1 and not speaks_of_the_whole(rest)
    return is_worded or rest in ("##", "@@")


def words_cross(other: Wording, way: Layout, usual: Wording, layout: Layout) -> bool:
    """Heuristic: unknown words keep their meaning, so `til C fra A` is the move `fra A til C`."""
    sides = zip(_beside_the_pegs(other, way), _beside_the_pegs(usual, layout), strict=False)
    return any(
        source & arrives and target & leaves for (source, target), (leaves, arrives) in sides
    )


def _beside_the_pegs(wording: Wording, layout: Layout) -> Iterator[tuple[set[str], set[str]]]:
    """Yield the words before just the source and just the target, and then those after."""
    if layout.source is not None and not layout.cued:
        ends, values = (layout.source, layout.target), enumerate(next(iter(wording.indexes)))
        parts = [set[str]()]
        for code in wording.shape:
            slot, word = next(values) if code in "#@" else (None, code)
            if slot in ends:
                parts.append(set())
            else:
                parts[-1].add(word)
        for one, two in pairwise(parts):
            yield (one - two, two - one) if ends[0] < ends[1] else (two - one, one - two)


def names_just_two_pegs(shape: str, values: Values, pegs: set[str], usual: str, cued: bool) -> bool:
    """Heuristic: with no word to point at them, three pegs are a call, and numbers are piles."""
    if any(map(str.isdecimal, pegs)):
        return sorts(shape) == sorts(usual) and not cued
    return sum(value in pegs for value in values) == 2
