"""What a verdict says besides its outcome: the puzzle it assumed, its notes, and its reasons."""

import pytest

from hanoi import HanoiError, check
from tests.checker.outcomes import outcome, right
from tests.checker.test_conditions import THREE

BROKEN = [*THREE[:6], THREE[5]]
SENTENCE = "Move disk {d} from {s} to {t}"


def codes(messages):
    return [message.code.partition(".")[2] for message in messages]


def refusal(text, **options):
    with pytest.raises(HanoiError) as raised:
        check(text, **options)
    return raised.value.message


@pytest.mark.parametrize("options", [{"pegs": 3}, {"names": "ABC"}])
def test_pegs_that_are_given_are_not_assumed(options):
    assert check(right()).assumed == ("disks", "pegs", "target")
    assert check(right(), **options).assumed == ("disks", "target")


@pytest.mark.parametrize(
    ("text", "options", "facts"),
    [
        ("D -> A", {"start": "DA", "pegs": 5}, {"pegs": 5}),
        ("Z -> A", {"start": "Z"}, {"pegs": 26}),
        ("Moves for 5 disks: 7\n" + right(), {}, {"passed_over": []}),
        ("Go\n7\n" + right(), {}, {"passed_over": [1]}),
        ("A -> D", {"goal": "D"}, {"pegs": 4}),
        (right(names="BCD", disks=2), {}, {"pegs": 3}),
        ("disk 1 to 2", {}, {"names": ("1", "2", "3")}),
        ("A B\nB C\nA B", {}, {"target": "B"}),
        ("C -> A", {"start": "BCA"}, {"target": "A"}),
        ("A B\nA C\nA D", {"input_format": "arrows", "pegs": 5}, {"pegs": 5}),
    ],
)
def test_the_puzzle_that_is_inferred(text, options, facts):
    verdict = check(text.replace(" ", " --> ") if "input_format" in options else text, **options)
    assert {name: type(facts[name])(getattr(verdict, name)) for name in facts} == facts


@pytest.mark.parametrize("text", ["A B\nA C\nC B", "7 A B\n9 A C\n8 C B"])
def test_a_broken_rule_names_the_true_disk_if_the_list_names_none(text):
    assert check(text).rule.values["disk"] == 2


def test_a_broken_rule_is_told_in_the_writers_names():
    assert check("1 -> 3\n2 -> 3").rule.values["source"] == "2"


@pytest.mark.parametrize(
    ("text", "options", "wanted"),
    [
        ("A B\nA C", {}, ["not_home"]),
        ("A B", {"target": "C"}, ["elsewhere", "wasted"]),
        ("A B\nB A", {"disks": 1}, ["elsewhere", "wasted"]),
        (right(), {}, []),
    ],
)
def test_the_details_of_a_legal_list(text, options, wanted):
    assert codes(check(text, **options).details()) == wanted


def test_between_positions_the_fewest_moves_are_certain_on_any_pegs():
    assert check("B -> A", start="BA", goal="AA", pegs=5).headline().code == "verdict.shortest"


@pytest.mark.parametrize(
    ("text", "options", "absent"),
    [
        ("B -> A", {"start": "BA", "target": "A"}, "assumed_gathering"),
        (right(names="XQB"), {"target": "B"}, "own_name"),
        (right("{k} {k} {d} {s} {t}"), {}, "columns"),
    ],
)
def test_a_note_that_does_not_apply_is_left_out(text, options, absent):
    verdict = check(text, **options)
    assert verdict.solved
    assert absent not in codes(verdict.notes())


@pytest.mark.parametrize(
    ("template", "moves", "guessed"),
    [
        ("{s} {t} {v}", BROKEN, True),
        ("{s} {t} {v}", THREE, False),
        ("{s} -> {t} {v}", BROKEN, False),
    ],
)
def test_only_a_failure_among_rival_columns_rests_on_a_guess(template, moves, guessed):
    assert check(right(template, moves=moves)).rests_on_a_guess is guessed


@pytest.mark.parametrize("last", ["Then go from C to B", "Move disk 1 to"])
def test_a_doubtful_line_after_the_list_is_named(last):
    assert refusal(right(SENTENCE) + last).values["line"] == "8"


@pytest.mark.parametrize(
    ("text", "seems"),
    [("alpha 5\nbeta 6\nwe\nsay\nno more", "words"), ("one\nday\nwe\nsaw 5", "words")],
)
def test_a_few_numbers_among_words_are_no_table_and_no_count(text, seems):
    assert refusal(text).values["seems"].code == f"notation.seems_{seems}"


def test_a_long_program_is_refused_as_source_code():
    names = (chr(0x4E00 + n // 99) + " " + chr(0x5E00 + n % 99) for n in range(5100))
    text = "def hanoi(n):\n    pass\n" + "".join(f"print('{name}')\n" for name in names)
    assert refusal(text).code == "notation.source_code"


def test_the_header_of_a_table_may_only_come_first():
    text = "1,A,C\ndisk,source,target"
    assert refusal(text, input_format="csv").code == "notation.not_in_format"


@pytest.mark.parametrize(
    ("template", "moves", "vouches"),
    [
        ("{s} {t}", THREE, True),
        ("{s} {t}", BROKEN, False),
        ("{s} {t}", THREE[:3], False),
        ("{d} {s} {t}", [*THREE[:6], (1, 1, 2)], True),
        ("{d} {s} {t} {v}", [*THREE[:6], (1, 1, 2)], False),
    ],
)
def test_only_three_disks_solved_or_in_their_rhythm_vouch_for_a_wording(template, moves, vouches):
    words = "wir tragen jetzt "
    like = check(right(words + template, moves=moves))
    found = outcome(right(words + template, "PQR", disks=1), like=like)
    assert (found == "1 shortest") is vouches


def test_a_wording_that_is_vouched_for_is_no_plan():
    template = "Move {d} of the 2 disks from {s} to {t}"
    assert outcome(right(template, disks=2)) == "plan"
    assert outcome(right(template, disks=2), like=check(right(template))) == "2 shortest"


def test_a_wording_that_is_vouched_for_need_not_stand_out():
    text = "1 3\n7 7 7\n7 7 7"
    assert outcome(text) == "no_moves"
    assert outcome(text, like=check(right("{s} {t}", "123"))) == "1 shortest"
