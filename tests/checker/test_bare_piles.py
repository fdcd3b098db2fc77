"""Piles with no brackets or labels are read or refused, and never taken for wrong moves."""

from itertools import product

import pytest

from tests.checker.corpus import positions
from tests.checker.outcomes import outcome
from tests.printouts import solution

THREE = solution(3)
ONTO_A_SMALLER = [THREE[0], (2, 0, 2), (3, 0, 1)]


def drawn(disks, moves, inside, between, empty, order=1):
    return "\n".join(
        between.join(inside.join(map(str, pile[::order])) or empty for pile in pegs)
        for pegs in positions(disks, moves)
    )


def heights(disks, moves, template):
    return "\n".join(template.format(*map(len, pegs)) for pegs in positions(disks, moves))


@pytest.mark.parametrize(
    "style",
    [(" ", " | ", "-"), (",", ";", ""), ("", " ", "0"), ("-", " / ", "_"), (" ", "\t", "-")],
    ids=ascii,
)
def test_piles_between_marks_are_read(style):
    assert outcome(drawn(3, THREE, *style)) == "3 shortest"
    assert outcome(drawn(4, solution(4), *style, order=-1)) == "4 shortest"
    assert outcome(drawn(3, THREE[:5], *style)) == "3 unfinished"
    assert outcome(drawn(3, ONTO_A_SMALLER, *style)) == "3 illegal at 2"


@pytest.mark.parametrize("template", ["{} {} {}", "  {}  {}  {}", "A:{} B:{} C:{}", "({}, {}, {})"])
def test_the_heights_of_the_piles_show_the_moves(template):
    assert outcome(heights(3, THREE, template)) == "3 shortest"
    assert outcome(heights(5, solution(5), template).partition("\n")[2]) == "5 shortest"
    assert outcome(heights(3, THREE[:5], template)) == "3 unfinished"
    assert outcome(heights(3, ONTO_A_SMALLER, template)) == "3 illegal at 2"


@pytest.mark.parametrize(
    ("frame", "style"),
    [("{}|", (" ", "|", "-")), ("|{}|", (" ", "|", "-")), ("|{}|", ("", "|", "   "))],
    ids=ascii,
)
def test_a_bar_at_the_end_makes_no_fourth_peg(frame, style):
    text = "\n".join(map(frame.format, drawn(3, THREE, *style).split("\n")))
    assert outcome(text) == "3 shortest"


def test_heights_that_lose_a_disk_get_no_verdict():
    assert outcome(heights(4, solution(4), "{} {} {}").replace("1 1 2", "1 1 1")) == "no_reading"


@pytest.mark.parametrize("disks", [3, 4])
def test_no_right_solution_in_bare_piles_is_blamed(disks):
    insides, betweens = (" ", ",", "", ", ", "-"), (" | ", "  ", "\t", "\n", ";", " - ", " ")
    for style in product(insides, betweens, ("", "0", "-", "_"), (1, -1)):
        found = outcome(drawn(disks, solution(disks), *style))
        assert found == f"{disks} shortest" or not found[0].isdigit(), style


@pytest.mark.parametrize(
    ("text", "options", "wanted"),
    [
        ("[2, 1] [] []\n[2] [1] []\n[] [1, 2] []", {}, "2 illegal at 2"),
        ("1 -> 2\n2->1\n1 -> 2", {}, "1 solved"),
        ("1 3\n3 1\n1 3", {}, "1 solved"),
        ("1 0 2\n1 2 1\n1 1 2", {}, "1 solved"),
        ("7 1 2\n8 2 3", {"disks": 1}, "1 solved"),
        ("7: 1 -> 2\n8: 2 -> 3", {}, "1 solved"),
    ],
)
def test_short_lists_that_are_plain_enough_keep_their_verdict(text, options, wanted):
    assert outcome(text, **options) == wanted


@pytest.mark.parametrize("disks", [2, 3, 4])
def test_pictures_with_no_line_between_them_are_told_apart(disks):
    rows = (
        "".join(("*" * pile[at] if at < len(pile) else "").ljust(disks + 2) for pile in piles)
        for piles in positions(disks, solution(disks))
        for at in reversed(range(disks))
    )
    assert outcome("\n".join(rows)) == f"{disks} shortest"
