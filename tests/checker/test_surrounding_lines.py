"""What stands round a list can show that it is not the solution that it seems to be."""

import pytest

from tests.checker.outcomes import outcome, right


@pytest.mark.parametrize(
    "heading",
    [
        "Enter n: {}",
        "Steps to move {} disks from A to C:",
        "Tower of Hanoi (n={})",
        "Height: {}",
        "원판 개수: {}",
        "Podaj liczbę krążków: {}",
    ],
)
def test_a_taller_tower_in_the_heading_withholds_the_verdict(heading):
    assert outcome(f"{heading.format(3)}\n{right()}") == "3 shortest"
    assert outcome(f"{heading.format(4)}\n{right()}") == "announced"


@pytest.mark.parametrize("heading", ["Exercise: 4", "Option: 5", "Number of disks (max 5):"])
def test_other_numbers_in_the_heading_do_not(heading):
    assert outcome(f"{heading}\n{right()}") == "3 shortest"


def test_labelled_piles_show_a_second_disk():
    assert outcome("A -> C\nFinal state:\nA: [2] B: [] C: [1]") == "announced"


def test_a_row_of_piles_is_no_heading_of_a_new_run():
    rows = ["21 | - | -", "A -> B", "2 | 1 | -", "A -> C", "- | 1 | 2", "B -> C", "- | - | 21"]
    assert outcome("\n".join(rows)) == "2 shortest"
    assert "shortest" not in outcome("\n".join(rows + rows[-2:]))


def test_piles_before_each_bare_move_do_not_lose_the_last():
    text = "A: 2 1\nB:\nC:\nA B\nA: 2\nB: 1\nC:\nA C\nA:\nB: 1\nC: 2\nB C"
    assert outcome(text) == "2 shortest"


def test_a_pile_after_an_arrow_is_no_damaged_move():
    assert outcome("A -> B\nA -> 2\nB -> 1\nA -> C\nB -> 1\nC -> 2\nB -> C") == "2 shortest"


def test_a_games_questions_are_not_blamed_as_moves_among_five_pegs():
    log = right("Enter source peg: {s}\nEnter destination peg: {t}", "SAD", disks=2)
    assert outcome(log) == "no_reading"
