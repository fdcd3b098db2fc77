"""A list is read alike whatever its pegs are called, and whatever words stand round them."""

import pytest

from hanoi import check
from tests.checker.outcomes import in_two_wordings, outcome, right
from tests.printouts import solution

IDENTIFIERS = [
    ("source", "extraSpace", "destination"),
    ("A", "auxiliary_rod", "C"),
    ("start", "temp_peg", "end"),
    ("leftTower", "middle", "rightTower"),
    ("SOURCE_PEG", "AUX", "TARGET_PEG"),
    ("origin", "tmp-rod", "goal"),
    ("A", "B", "finalDestination"),
]
PHRASES = [
    ("src", "spare peg", "dst"),
    ("Tower A", "helper", "Tower C"),
    ("New York", "Rome", "Oslo"),
]
WORDED = ["Move disk {d} from {s} to {t}", "From {s} to {t}."]
UNWORDED = ["{s} -> {t}", "{s} {t}", "('{s}', '{t}')", "Scheibe {d} von {s} nach {t}"]
CASES = [(x, y) for x in IDENTIFIERS for y in WORDED + UNWORDED]
CASES += [(x, y) for x in PHRASES for y in WORDED]


@pytest.mark.parametrize(("names", "template"), CASES)
@pytest.mark.parametrize("disks", [2, 3, 4])
def test_a_right_list(names, template, disks):
    assert outcome(right(template, names, disks)) == f"{disks} shortest"


@pytest.mark.parametrize(("names", "template"), CASES)
def test_a_move_that_is_turned_round_is_blamed(names, template):
    moves = list(solution(3))
    disk, source, target = moves[4]
    moves[4] = disk, target, source
    assert outcome(right(template, names, moves=moves)) == "3 illegal at 5"


@pytest.mark.parametrize("label", ["move_disk", "moveDisk", "top-disk"])
def test_an_identifier_that_never_changes_its_place_is_no_peg(label):
    assert outcome(right(label + "({d}, {s}, {t})")) == "3 shortest"


@pytest.mark.parametrize(
    ("remark", "wanted"),
    [
        ("Tip: 20 rings would take 1048575 moves", "3 shortest"),
        ("Tip: 3 rings would take 15 moves", "3 shortest, miscounted"),
        ("Failed moves: 0", "3 shortest"),
    ],
)
def test_a_count_of_something_else_is_not_held_against_the_list(remark, wanted):
    assert outcome(f"{remark}\n{right()}") == wanted


def test_a_word_among_two_letters_takes_the_missing_letters_place():
    assert check(right(names=("A", "spare_rod", "C")), target="C").names == ("A", "spare_rod", "C")
    assert outcome(right(names=("Goal", "B", "A")), disks=3, target="Goal") == "3 illegal at 1"


def slipped(disks, source, target, spare, slip):
    """Yield the moves of a recursion with one of three everyday slips."""
    if disks == 1:
        yield (1, target, source) if slip == "base" else (1, source, target)
        return
    parking = (spare, source, target) if slip == "park" else (source, spare, target)
    fetching = (target, spare, source) if slip == "fetch" else (spare, target, source)
    yield from slipped(disks - 1, *parking, slip)
    yield disks, source, target
    yield from slipped(disks - 1, *fetching, slip)


@pytest.mark.parametrize("slip", ["base", "park", "fetch"])
@pytest.mark.parametrize(
    ("template", "names"),
    [
        ("Przenieś krążek z {s} do {t}", "PQR"),
        ("mover disco de {s} a {t}", "123"),
        ("Langkah: piringan ke-{d} dari {s} ke {t}", "123"),
        ("{d}番の円盤を{s}から{t}に移動", "123"),
        ("Le disque va de {s} à l'arrivée {t}", "abc"),
        ("{s} -> {t}", "SAD"),
    ],
)
def test_a_wrong_list_is_blamed_as_it_would_be_in_plain_english(template, names, slip):
    moves = list(slipped(3, 0, 2, 1, slip))
    english = "Move disk {d} from {s} to {t}" if "{d}" in template else "From {s} to {t}"
    verdict = check(right(template, names, moves=moves))
    assert (verdict.names, verdict.length) == (tuple(names), 7)
    assert verdict.first_illegal == check(right(english, moves=moves)).first_illegal


def test_a_prompt_is_no_solution_beside_a_list_that_fails_at_once():
    moves = right("cakram {d} dari {s} ke {t}", "123", moves=list(slipped(3, 0, 2, 1, "base")))
    assert outcome("Jumlah cakram (N > 1): " + moves) == "3 illegal at 1"


@pytest.mark.parametrize("names", ["ABC", "123"])
@pytest.mark.parametrize("disks", [2, 3, 4])
@pytest.mark.parametrize(
    "template",
    [
        "Mover disco de tamanho {d} do pino {s} para o pino {t}",
        "Mover o disco de número {d} para o pino {t}",
    ],
)
def test_a_foreign_from_before_the_disk_points_at_no_peg(template, names, disks):
    assert outcome(right(template, names, disks)) == f"{disks} shortest"


def test_the_disk_that_a_move_lands_on_is_not_the_one_that_moves():
    assert outcome(right("Put disk {d} from {s} onto {t}, over disk 9")) == "3 shortest"


def test_coins_may_be_named_by_their_worth():
    moves = [((5, 10, 25)[disk - 1], *pegs) for disk, *pegs in solution(3)]
    text = "\n".join(f"Moeda {d} vai de {'ABC'[s]} para {'ABC'[t]}" for d, s, t in moves)
    assert outcome(text) == "3 shortest"


def test_numbered_pegs_beside_a_named_one_are_not_judged_without_it():
    assert outcome(right(names=("1", "aux", "3"))) == "unreadable"


def test_a_part_of_a_given_name_is_no_peg():
    names = ("A", "spare_rod", "C")
    assert outcome("From rod A to rod C", disks=1, names=names) == "1 shortest"


@pytest.mark.parametrize("disks", [2, 3, 4])
@pytest.mark.parametrize(
    "template",
    [
        "Put disk {d} on {t} (it was on {s})",
        "Disk {d} is on {s} and goes on {t}",
        "The next thing to do: {s} -> {t}",
        "Tire o disco {d} do pino {s} e coloque em cima de {t}",
        "Prendre le disque à {s} et le poser au sommet de {t}",
        "На {s} взять диск и положить сверху с края {t}",
        "Disk {d} na {t} (z {s})",
        "{s}의 원판을 {t}의 맨 위로",
        "{t}に{s}から円盤{d}を移す",
    ],
)
def test_a_small_word_with_another_meaning_does_not_turn_a_right_list_round(template, disks):
    assert outcome(right(template, disks=disks)) == f"{disks} shortest"


@pytest.mark.parametrize(
    ("template", "names"),
    [
        ("{s}{t}", "STD"),
        ("{d}. diski {s}'dan {t}'ye taşı", "LMR"),
        ("Move disk {d} from{s}to{t}", ("T1", "T2", "T3")),
        ("{s}から{t}へ", ("1st", "2nd", "3rd")),
        ("{t} ⬅ {s}", "ABC"),
        *[(f"{{t}} {arrow} {{s}}", "ABC") for arrow in ("<", "<<<", "«", "👈", ":=")],
        ("{t} <--{d}-- {s}", "ABC"),
    ],
)
def test_joined_names_and_arrows_that_point_left(template, names):
    assert outcome(right(template, names)) == "3 shortest"


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (right("Move from {s} to {t}", ("from-pole", "by-pole", "to-pole")), "3 shortest"),
        (in_two_wordings("dysk 1 z {s} na {t}", "dysk {s} z {d} na {t}"), "unreadable"),
        ("Disco 1 de A a B\nDisco 2 de A a C\nDisco 1 de A a C", "2 illegal at 3"),
    ],
)
def test_texts_that_more_than_one_heuristic_settles(text, wanted):
    assert outcome(text) == wanted


def test_a_name_that_ends_in_a_digit_stays_whole_between_two_arrows():
    assert outcome(right("{d} ->{s}->{t}", ("T1", "T2", "T3"))) == "3 shortest"
    assert outcome(right("{d}->{s}->{t}", between="")) == "3 shortest"


def test_an_empty_name_matches_no_part_of_a_text():
    text = "Disk 0 A -> C\nDisk B range(0, 0) -> C\nDisk A  -> C\nDisk 1 A -> C\n"
    text += "Disk B range(0, 1) -> C\nDisk A  -> C\nDisk 0  -> C\nDisk 2 A -> C\n"
    text += "Disk B range(0, 2) -> C\nDisk A  -> C\nDisk 0  -> C\nDisk 1  -> C\n"
    assert "shortest" not in outcome(text, disks=3, names=["", "A", "B"])
    assert outcome("A -> B", disks=1, names=["", "A", "B"]) == "1 shortest"


def test_a_noun_that_is_misspelt_on_one_side_is_no_peg():
    assert outcome(right("Step {k}: plate {d} from clolum {s} to colum {t}")) == "3 shortest"
