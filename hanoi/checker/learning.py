"""Learning from a text what it calls its pegs, so that any word, phrase or symbol can be one."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from itertools import chain, combinations, filterfalse, permutations, takewhile
from operator import eq
from string import ascii_letters

from hanoi.checker.words import DISK, NAME, PLAIN, Codes, is_unknown, spare_code, words

_EASTERN = r"\u3040-\ud7ff"  # Chinese, Japanese and Korean put no space beside a Latin word
_IDENTIFIER = re.compile(
    r"\b[A-Za-z]{2,20}(?:[_-][A-Za-z]{2,20}|(?<=[a-z])[A-Z][a-z]{1,20}){1,3}\b"
)
_FROM_TO = re.compile(r"(?i)\bfrom ([a-z][a-z _-]{0,30}?) to ([a-z][a-z _-]{0,30})[.!]?$")
_UNSPLIT = re.compile(rf"{_IDENTIFIER.pattern}|\w+|[-=]*>|:")


class Vocabulary:
    """The words of one text, in which each name of a peg is a single word with the code `NAME`.

    Attributes:
        given: The words that tell apart the names that the caller gave.
    """

    def __init__(self, opening: str, names: Collection[str]) -> None:
        """Learn from the opening of a text, and from the pegs' `names`, if they are known."""
        lines, self.codes = _sample(opening), Codes()
        sample = [[word for word in words(line) if word[0] not in "])};,|."] for line in lines]
        uses = Counter(word for name in names for word in set(words(name)))
        self.codes.update({x: spare_code(x) for x in little_words(sample) if x not in uses})
        self.given = {word for word in uses if uses[word] == 1}
        named = recurring(changing_words(sample), opening) | pointed_words(sample, self.codes)
        named |= self.given
        for name in filter(_IDENTIFIER.fullmatch, names):  # beside `spare_rod`, "rod" is no peg
            named -= {*words(name)} - {*names}
        self.codes.update({name: NAME for name in named if is_unknown(self.codes[name])})

        found = names or changing_phrases(lines, opening) or pointed_phrases(lines)
        phrases = with_their_noun({*filterfalse(str.isdecimal, found)}, opening)
        shapes = {self.codes.of(words(phrase)) for phrase in phrases}
        if shapes == {NAME} or (len(shapes) == 1 and not names and "" not in shapes):
            phrases = set()  # `Tower 1` and `Tower 2` fall apart alike
        phrases |= set() if names else identifiers(lines, opening) - {*" ".join(phrases).split()}
        self.codes.update(dict.fromkeys(phrases, NAME))
        self.given |= phrases & set(names)
        whole = [_alone(each) for each in sorted(phrases, key=len, reverse=True)]
        whole += glued_letters(opening)
        self._whole = re.compile(f"({'|'.join(whole)})") if whole else None

    def words(self, line: str) -> list[str]:
        """Return the words of a line."""
        if not self._whole or len(parts := self._whole.split(line)) == 1:
            return words(line)
        return [
            word for at, part in enumerate(parts) for word in ([part] if at % 2 else words(part))
        ]


def _alone(phrase: str) -> str:
    """Return the pattern of a phrase that is no part of a word, though a particle may follow."""
    letter = rf"[^\W{_EASTERN}]" if phrase.isascii() else r"\w"
    return f"(?<!{letter}){re.escape(phrase)}(?!{letter})"


def _sample(opening: str) -> list[str]:
    """Return the commonest lines, with every number made 1, and the parts of long ones."""
    lines = Counter(map(str.strip, re.sub(r"(?a)\b\d+|\d\d+", "1", opening).split("\n")))
    sample = [line for line, _ in lines.most_common(60)]
    for line in [line for line in lines if len(line) > 24][:3]:
        sample += re.split(r"[\])};]", line)[:12] + re.split("[,.]", line)[:12]
    return [line[:300] for line in dict.fromkeys(sample) if line]


def little_words(sample: list[list[str]]) -> set[str]:
    """Heuristic: with no `b` or `c` about, an `a` or `o` that never ends a line is a word."""
    found = set(chain(*sample))
    ends = {line[-1] for line in sample if line}
    return (found & {*"aeiouwyz"}) - ends if found.isdisjoint("bcdstx") else set()


def recurring(names: set[str], opening: str) -> set[str]:
    """Heuristic: beside names that keep coming back, one that does not is part of a prompt."""
    uses = {name: opening.count(name) for name in names}
    return {name for name in names if uses[name] > 1 or max(uses.values()) < 4}


def changing_words(sample: list[list[str]]) -> set[str]:
    """Heuristic: where like lines differ, and a word changes place between them, pegs are named."""
    swaps: set[frozenset[str]] = set()
    for one, other in combinations(sample, 2):
        changes = [pair for pair in _differences(one, other) if not (pair[0] + pair[1]).isdecimal()]
        here, there = {a for a, _ in changes}, {b for _, b in changes}
        moves_a_word = any(len(word) > 1 or not word.isascii() for word in here & there)
        is_like = len(one) == len(other) and len(here - there) <= 1 + (len(changes) < len(one))
        if is_like and len(changes) <= 4 and moves_a_word and ":" not in here | there:
            swaps.update(map(frozenset, changes))
    return set().union(*without_a_closed_pair(swaps))


def _differences(one: list[str], other: list[str]) -> list[tuple[str, str]]:
    """Return the words of two lines, at each place where they differ."""
    return [(a, b) for a, b in zip(one, other, strict=False) if a != b]


def without_a_closed_pair(swaps: set[frozenset[str]]) -> set[frozenset[str]]:
    """Heuristic: a peg stands in for two others. Words that only trade places are no pegs."""
    partners = Counter(word for swap in swaps for word in swap)
    return {swap for swap in swaps if any(partners[word] > 1 for word in swap)}


def pointed_words(sample: list[list[str]], codes: Codes) -> set[str]:
    """Heuristic: in "from the red peg to the blue peg", what differs is the pegs' names."""
    names: set[str] = set()
    for line in sample:
        match = re.search(f"(?:F|D#:)((?:{PLAIN}|@)+)[Tf]((?:{PLAIN}|@)+)t?$", codes.of(line))
        if match and len(match[1]) == len(match[2]):
            source, target = (set(line[slice(*match.span(side))]) for side in (1, 2))
            if sum(codes[word] == NAME for word in source ^ target) > 1:
                continue  # the pegs are plain, and their noun is misspelt on one side
            nouns = {*map(str.lower, source)} & {*map(str.lower, target)}  # Tower A, tower B
            names |= {word for word in source | target if word.lower() not in nouns}
    return names


def identifiers(lines: list[str], opening: str) -> set[str]:
    """Heuristic: `spare_rod` or `spareRod` is one name, if it stands where a plain name does."""
    if not (found := {*_IDENTIFIER.findall(opening)}):
        return set()
    sample = [_UNSPLIT.findall(line) for line in lines]
    named = recurring(changing_words(sample) | pointed_words(sample, Codes()), opening)
    for one, other in (x for x in permutations(sample, 2) if len(x[0]) == len(x[1])):
        changes = _differences(one, other)
        if len(changes) == 1 and changes[0][0] in found and Codes().of(changes[0][1:]) == NAME:
            named.update(changes[0])
    are_alike = len({Codes().of(words(name)) for name in named}) == 1
    return set() if are_alike else named & found


def changing_phrases(lines: list[str], opening: str) -> set[str]:
    """Heuristic: beside `A to C` stand `A to B` and `B to C`, whatever A, B and C are made of."""
    plain = dict.fromkeys(re.sub(r"""[\s\[\](){}"',.;:]+""", " ", f" {line} ") for line in lines)
    sample = [re.findall(rf"[^\W{_EASTERN}]+|[{_EASTERN}]+|\W", line) for line in plain][:30]
    found = {name for line in sample for name in _three_names(line, sample)}
    parts = {name: set(re.findall(r"\w+|\S", name)) for name in recurring(found, opening)}
    found = {name for name in parts if not any(part < parts[name] for part in parts.values())}
    is_odd = len(found & set(ascii_letters)) > 1  # beside two letters, "from C" is no third name
    is_odd |= any(DISK in Codes().of(words(name)) for name in found)  # nor is "Move disk 1"
    return found if 2 < len(found) < 5 and not is_odd else set()


def pointed_phrases(lines: list[str]) -> set[str]:
    """Heuristic: if just three phrases, of any length, follow "from" and "to", they are names."""
    pairs = [match.groups() for line in lines if (match := _FROM_TO.search(line))]
    found = {name for pair in pairs for name in pair}
    parts = [set(name.split()) for name in [*found, "from", "to"]]
    are_apart = not any(one <= other for one, other in permutations(parts, 2))
    return found if len(found) == 3 and are_apart else set()


def with_their_noun(phrases: set[str], opening: str) -> set[str]:
    """Heuristic: in "from from-pole to to-pole", only the noun tells a name from a cue."""
    word = r"(?!from\b|to\b)[a-z]++"
    doubled = rf"(?i)\b(from|to) ({word}[ -])?\1\b([ -]{word})?"
    if not (match := re.search(doubled, opening)):
        return phrases
    _, before, after = match.groups("")
    longer = {before + phrase + after for phrase in phrases}
    return longer if all(phrase in opening for phrase in longer) else phrases


def _three_names(line: list[str], sample: list[list[str]]) -> Iterator[str]:
    """Yield two separate parts of a line, and the phrase that other lines have in place of each."""
    replaced = defaultdict(set)
    for other in sample:
        start = _shared(line, other)
        end = _shared(line[start:][::-1], other[start:][::-1])
        own, theirs = ("".join(each[start : len(each) - end]).strip() for each in (line, other))
        replaced[theirs].add(own)
    for theirs, parts in replaced.items():
        for pair in permutations(parts - {""}, 2) if theirs and len(parts) < 4 else []:
            if re.search(".+".join(map(re.escape, pair)), "".join(line)):
                yield from (theirs, *pair)


def _shared(one: list[str], other: list[str]) -> int:
    """Return the length of the beginning that two lines share."""
    return sum(takewhile(bool, map(eq, one, other)))


def glued_letters(text: str) -> list[str]:
    """Heuristic: in `Anach` and `Bnach` a peg runs into a word, and in `Tmove` into a line."""
    ends = Counter(word[1:] for word in set(re.findall(r"(?<![A-Z])[A-C][a-z]+", text)))
    found = [rf"(?<![A-Z])[A-D](?={end}(?![a-z]))" for end in ends if ends[end] > 1][:9]
    verbs = set(re.findall(r"(?m)^[a-z]{3,}", text)) & set(re.findall(r" [A-Z]([a-z]+)", text))
    return found + [rf"(?<= )[A-Z](?={verb}\b)" for verb in sorted(verbs)[:9]]
