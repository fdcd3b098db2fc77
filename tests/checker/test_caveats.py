"""A verdict says what it leaves open: another start, or a number that may be the total."""

import pytest

from hanoi import check
from tests.checker.outcomes import right
from tests.printouts import solution

CAVEATS = [f"verdict.{x}" for x in ("solved_from", "open_start", "near_total", "only_the_end")]
FROM_B = right(names="BCA", moves=solution(3)[:4]) + "B -> A\n"


def caveats(text, **options):
    notes = check(text, **options).notes()
    return [(note.code.partition(".")[2], note.values) for note in notes if note.code in CAVEATS]


@pytest.mark.parametrize(
    ("text", "source"), [("B -> C", "B"), ("Move disk 1 from middle to left", "middle")]
)
def test_a_lone_move_from_another_peg_is_a_solution_from_there(text, source):
    assert caveats(text) == [("solved_from", {"source": source})]
    assert check(text, source=source).shortest


def test_a_list_that_fails_from_both_pegs_says_how_far_it_gets_from_its_own():
    assert caveats(FROM_B) == [("open_start", {"source": "B", "count": 4})]
    assert check(FROM_B, source="B").first_illegal == 5


def test_two_legal_moves_are_enough_if_they_are_the_whole_list():
    assert caveats("B -> A\nB -> C") == [("open_start", {"source": "B", "count": 2})]


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("B -> C", {"source": "A"}),
        ("B -> C", {"disks": 1, "target": "C"}),
        ("B -> C", {"disks": 3}),
        ("The tower stands on A.\nB -> C", {}),
        ("spare -> target\nspare -> source\ntarget -> source\ntarget -> source", {}),
        ("B -> A\nB -> C\nB -> C", {}),
        ("C -> R\nC -> L\nC -> L", {}),
        ("A -> B\nA -> B\nB -> C", {}),
    ],
)
def test_no_other_start_is_offered_if_it_is_known_or_does_not_help(text, options):
    assert not check(text, **options).legal
    assert caveats(text, **options) == []


@pytest.mark.parametrize(
    ("closing", "line"),
    [
        ("number of chances taken : 8", "8"),
        ("Siirtoja yhteensä 8", "8"),
        ("n   moves   calls   seconds\n3   8       15      0.001", "9"),
    ],
)
def test_one_too_many_below_a_solution_may_be_its_total(closing, line):
    assert caveats(right() + closing) == [("near_total", {"line": line, "stated": 8, "count": 7})]


@pytest.mark.parametrize(
    "text",
    [
        right() + "Total moves: 8",  # this one is surely false, and has a note of its own
        right() + "7 siirtoa, 8 asemaa",
        right() + "Took 8 ms",
        right() + "8. Help\n9. Quit",
        right(disks=2) + "Siirtoja yhteensä 4",
        right(moves=[*solution(3), (1, 2, 0)]) + "Siirtoja yhteensä 9",
        right("{s} -> {t}\nVapaana 8 kt"),
    ],
)
def test_other_numbers_are_left_alone(text):
    assert caveats(text) == []


@pytest.mark.parametrize("kept", [5, 20, 30])
def test_the_end_of_a_solution_may_have_lost_its_beginning(kept):
    text = right("Disk {d} from {s} to {t}", moves=solution(5)[-kept:])
    assert caveats(text) == [("only_the_end", {"count": kept})]


def test_a_list_that_ends_otherwise_has_not_just_lost_its_beginning():
    assert caveats(right("Disk {d} from {s} to {t}", moves=solution(5)[-20:-1])) == []


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (right("Disk {d} from {s} to {t}", moves=solution(3)[-4:]), {}),  # too few to be sure
        (right(names="BAC"), {"source": "A"}),  # a whole solution, from another peg
        (right(moves=solution(3)[-6:]), {"rules": "cyclic"}),
        (right(moves=solution(3)[-5:]), {"start": "CBA"}),  # legal from there
    ],
)
def test_no_beginning_is_missed_without_good_reason(text, options):
    assert "only_the_end" not in dict(caveats(text, **options))
