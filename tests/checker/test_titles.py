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


@pytest.mark.parametrize("title", TITLES)
@pytest.mark.parametrize("wording", WORDINGS)
def test_it_does_not_stand_in_for_the_first_move(title, wording):
    assert outcome(title.format(3) + right(wording, moves=solution(3)[1:])) == "could_be_move"
