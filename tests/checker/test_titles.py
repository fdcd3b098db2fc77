"""A title that is worded like a move is neither a run of its own nor a list's missing move."""

import pytest

from hanoi import check
from tests.checker.outcomes import outcome, right
from tests.printouts import solution

TITLES = ["Goal: move all {} disks from A to C\n", "Move {} disks from A to C\n\n"]
TITLES += ["Solving for {} disks: A -> C\n"]
WORDINGS = ["{s} to {t}", "{s} -> {t}", "Move from {s} to {t}"]


@pytest.mark.parametrize("title", TITLES)
@pytest.mark.parametrize("wording", WORDINGS)
@pytest.mark.parametrize("disks", [2, 3, 4])
def test_it_is_passed_over(title, wording, disks):
    verdict = check(title.format(disks) + right(wording, disks=disks))
    assert (verdict.shortest, verdict.disks, [*verdict.passed_over]) == (True, disks, [1])
    assert "verdict.run" not in [note.code for note in verdict.notes()]


@pytest.mark.parametrize(
    ("title", "wording"),
    [
        ("Move the tower from A to C\n", "{s} to {t}"),
        ("Bewege den Turm von A nach C\n", "von {s} nach {t}"),
    ],
)
def test_a_title_without_a_number_is_no_move_either(title, wording):
    assert outcome(title + right(wording)) == "3 shortest"
    assert outcome(title + right(wording, moves=solution(3)[1:])) == "could_be_move"


def test_a_korean_title_that_differs_from_a_move_by_one_word_is_not_blamed():
    assert outcome("탑을 A에서 C로 이동\n" + right("{s}에서 {t}로 이동")) == "could_be_move"


@pytest.mark.parametrize("prompt", ["Disks? ", "Enter the number of disks ", "Scheiben: ", "n> "])
def test_but_a_prompt_may_run_into_the_first_move(prompt):
    assert outcome(prompt + right("from {s} to {t}")) == "3 shortest"


@pytest.mark.parametrize("title", TITLES)
@pytest.mark.parametrize("wording", WORDINGS)
def test_it_does_not_stand_in_for_the_first_move(title, wording):
    assert outcome(title.format(3) + right(wording, moves=solution(3)[1:])) == "could_be_move"
