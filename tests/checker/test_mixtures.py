"""Programs with two print statements, and piles as other languages print their lists."""

import random
from itertools import product

import pytest

from hanoi import check
from tests.checker.corpus import positions
from tests.checker.outcomes import in_two_wordings, outcome, right
from tests.checker.test_corpus import spoiled, truth_of
from tests.printouts import solution

SENTENCES = [
    "Move disk {d} from rod {s} to rod {t}",
    "Mova o disco {d} da Torre {s} para a Torre {t}",
    "Sposta il disco {d} da {s} a {t}",
    "Chuyển đĩa {d} từ cọc {s} sang cọc {t}",
    "Přesuň disk {d} z {s} na {t}",
]
LISTS = {  # the opening, the separator, the close, and an empty list if it differs
    "OCaml": ("[", "; ", "]"),
    "F# array": ("[|", "; ", "|]"),
    "Lisp": ("(", " ", ")", "NIL"),
    "Lua": ("{", ", ", "}"),
    "Scala": ("List(", ", ", ")"),
    "deque": ("deque([", ", ", "])"),
    "Smalltalk": ("#(", " ", ")"),
    "strings": ("['", "', '", "']", "[]"),
    "NumPy": ("[", ". ", ".]", "[]"),
    "Julia": ("[", ", ", "]", "Int64[]"),
}
POSITIONS = ["{} {} {}", "({}, {}, {})", "A: {}  B: {}  C: {}", "Peg A: {}\nPeg B: {}\nPeg C: {}\n"]


def rewordings(sentence):
    """Yield the sentence with one word more or, if it is no value, one fewer."""
    words = sentence.split()
    for at, word in enumerate(words):
        yield " ".join([*words[:at], "numero", *words[at:]])
        if "{" not in word and word not in ("from", "to"):
            yield " ".join(words[:at] + words[at + 1 :])


@pytest.mark.parametrize("names", ["ABC", "123", "012"])
@pytest.mark.parametrize("sentence", SENTENCES, ids=ascii)
def test_a_base_case_that_differs_by_a_word(sentence, names):
    chance = random.Random(sentence + names)
    for other in rewordings(sentence):
        pair = chance.sample([sentence, other], 2)
        assert outcome(in_two_wordings(*pair, names, solution(4))) == "4 shortest", pair
        if truth_of(4, made := spoiled(4, chance)) == "illegal":
            assert not outcome(in_two_wordings(*pair, names, made)).endswith(
                ("shortest", "solved")
            ), pair


@pytest.mark.parametrize("names", ["ABC", "012", ("left", "middle", "right")], ids="".join)
def test_only_some_moves_name_their_source(names):
    pair = ["Move disk {d} from {s} to {t}", "Move disk {d} to {t}"]
    for smallest, others in (pair, pair[::-1]):
        assert outcome(in_two_wordings(smallest, others, names)) == "3 shortest"


def test_the_words_before_a_target_are_no_peg():
    text = in_two_wordings("Move disk 1 to {t}", "{s} to {t}", ("src", "tmp", "dst"))
    assert outcome(text) == "3 shortest"


@pytest.mark.parametrize("names", ["ABC", "012"])
@pytest.mark.parametrize(
    "wordings",
    [
        ("{s} {t}", "{s} -> {t}"),
        ("Mover disco 1 de {s} a {t}", "move {s} {t}"),
        ("{s} {t}", "{s} {t}\nDone: {s} to {t}"),
    ],
)
def test_the_larger_disks_do_not_vouch_for_a_wrong_move_of_the_smallest(wordings, names):
    for at in range(0, 15, 2):
        made = solution(4)
        disk, source, target = made[at]
        made[at] = (disk, target, source)
        assert not outcome(in_two_wordings(*wordings, names, made)).endswith(
            ("shortest", "solved")
        ), at


def test_a_wrong_list_in_two_wordings_is_not_taken_for_a_list_and_its_trace():
    made = solution(3)
    text = in_two_wordings(
        "Move disk 1 from {s} to {t}", "Disk {d}: {s} -> {t}", "ABC", made[:2] + made[1:]
    )
    assert outcome(text) == "3 illegal at 3"


def test_an_echo_is_not_blamed_but_a_line_that_is_printed_twice_is():
    assert outcome(right("({s}, {t}) {s} {t}")) == "could_be_move"
    assert outcome(right("{s} {t}\n{s} {t}")).endswith("illegal at 2")
    assert outcome(right("{s}->{t} {s}->{t}", between=" ")).endswith("illegal at 2")


def test_a_detour_printed_twice_is_two_runs():
    assert outcome(right(moves=[(1, 0, 1), (1, 1, 2), *solution(3)[1:]]) * 2) == "3 solved"


def listed(pile, opening, separator, close, empty=None):
    return opening + separator.join(map(str, pile)) + close if pile or not empty else empty


def drawn(language, layout, disks, moves, order=1):
    return [
        layout.format(*(listed(pile[::order], *LISTS[language]) for pile in position))
        for position in positions(disks, moves)
    ]


@pytest.mark.parametrize("layout", POSITIONS, ids=ascii)
@pytest.mark.parametrize("language", LISTS)
def test_piles_in_any_brackets(language, layout):
    for disks, order in product((2, 3, 4), (1, -1)):
        shown = drawn(language, layout, disks, solution(disks), order)
        assert outcome("\n".join(shown)) == f"{disks} shortest"
    wrong = [(1, 0, 2), (2, 0, 2), *solution(3)[2:]]
    assert outcome("\n".join(drawn(language, layout, 3, wrong))) == "3 illegal at 2"


@pytest.mark.parametrize("layout", POSITIONS[:3], ids=ascii)
@pytest.mark.parametrize("language", LISTS)
def test_piles_beside_each_move_or_all_on_one_line(language, layout):
    shown = drawn(language, layout, 3, solution(3))
    beside = zip(right("{s} {t}", "123").splitlines(), shown[1:], strict=True)
    assert outcome("\n".join(map("  ".join, beside))) == "3 shortest"
    assert outcome(f"[{', '.join(shown)}]") == "3 shortest"


def test_a_long_line_of_positions_is_read_to_its_end():
    assert outcome(str(positions(8, solution(8)))) == "8 shortest"
    assert outcome(str(positions(8, solution(8)[:-1]))) == "8 unfinished"


def test_a_move_without_a_source_is_played_in_a_list_that_is_read_like_another():
    wordings = "Disk {d}: {s} -> {t}", "Put disk {d} on {t}"
    model = check(in_two_wordings(*wordings, "ABC", solution(3)))
    assert check(in_two_wordings(*wordings, "ABC", solution(2)), like=model).shortest


def traced(move, call, names):
    """Return a solution for two disks, with a line for each call as it returns."""
    found = []

    def solve(disks, s, t):
        if disks:
            solve(disks - 1, s, 3 - s - t)
            found.append(move.format(d=disks, s=names[s], t=names[t]))
            solve(disks - 1, 3 - s - t, t)
        found.append(call.format(d=disks, s=names[s], t=names[t], v=names[3 - s - t]))

    solve(2, 0, 2)
    return "\n".join(found)


def test_lines_round_the_moves_that_are_not_the_smallest_disks():
    assert outcome(traced("{s} -> {t}", "free {v}", "ABC")) == "2 shortest"
    assert outcome(right("{s} -> {t}\nfree {v}")) == "3 shortest"
    assert outcome("free B\n" + right("Disk {d}: {s} -> {t}\nfree {v}")) == "3 shortest"
    assert outcome("free B\nA -> C\nfree A") == "1 shortest"


def test_a_word_in_place_of_the_disks_number_swaps_nothing():
    text = in_two_wordings("Move disk one from {s} to {t}", "Move disk {d} from {s} to {t}")
    assert outcome(text) == "3 shortest"
