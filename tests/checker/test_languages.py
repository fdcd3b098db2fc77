"""A pair of words for "from" and "to" settles the direction, whichever comes first."""

import pytest

from tests.checker.corpus import positions
from tests.checker.outcomes import in_two_wordings, outcome, right
from tests.printouts import solution

SENTENCES = [
    "Scheibe von {s} nach {t}",
    "Scheibe {d} nach {t} von {s}",
    "Déplacer le disque {d} de la tour {s} vers la tour {t}",
    "Przenieś krążek z {s} na {t}",
    "Переложить диск {d} с {s} на {t}",
    "Flyt til {t} fra {s}",
    "把盘子从{s}移到{t}",
]


@pytest.mark.parametrize("names", ["ABC", "123"])
@pytest.mark.parametrize("sentence", SENTENCES)
def test_moves_that_are_all_turned_round_are_not_taken_for_another_word_order(sentence, names):
    turned = [(disk, target, source) for disk, source, target in solution(3)]
    assert outcome(right(sentence, names)) == "3 shortest"
    assert outcome(right(sentence, names, moves=turned)).startswith(("1 illegal", "2 ill", "3 ill"))


@pytest.mark.parametrize(
    "sentence",
    [
        "Mover o disco de cima na torre {s} para a torre de destino {t}",
        "Van de paal {s} naar de paal {t}",
    ],
)
def test_a_word_that_also_means_of_or_the_points_at_nothing(sentence):
    assert outcome(right(sentence)) == "3 shortest"


@pytest.mark.parametrize("prompt", ["", "Escolha uma pilha para o primeiro disco (2 ou 3): "])
@pytest.mark.parametrize("names", ["ABC", "123"])
@pytest.mark.parametrize("disks", [2, 3])
@pytest.mark.parametrize(
    "sentence",
    [
        "Mova o disco {d} para a pilha {t}",
        "Mover disco {d} a la torre {t}",
        "Mover disco {d} a {t}",
    ],
)
def test_a_word_of_one_letter_is_no_source(sentence, disks, names, prompt):
    assert outcome(prompt + right(sentence, names, disks)) == f"{disks} shortest"


def test_a_target_that_has_not_changed_yet_is_still_a_target():
    text = "Pila (2 o 3): " + right("Sposta il disco {d} sul piolo {t}", disks=2)
    assert outcome(text) == "2 shortest"


def test_a_second_wording_that_swaps_the_two_words_is_illegal():
    text = in_two_wordings("disk 1 fra {s} til {t}", "disk {d} til {s} fra {t}")
    assert outcome(text) == "3 illegal at 2"


def test_the_letter_a_may_be_the_word_for_to():
    assert outcome(right("Mover a {t} desde {s}")) == "3 shortest"


@pytest.mark.parametrize("ways", [("rechts", "links"), ("droite", "gauche"), ("右", "左")])
def test_a_disk_may_go_left_or_right_in_other_languages(ways):
    lines = [f"{d} {ways[(t - s) % 3 - 1]}" for d, s, t in solution(3)]
    assert outcome("\n".join(lines)) == "3 shortest"
    assert outcome("\n".join(lines).replace(f"3 {ways[1]}", f"3 {ways[0]}")) == "3 illegal at 4"


def test_a_dash_is_an_empty_peg():
    rows = (
        ",".join(map(str, pile)) or "-" for piles in positions(3, solution(3)) for pile in piles
    )
    assert outcome("\n".join(rows)) == "3 shortest"


WITH_VOWEL_SIGNS = {
    "डिस्क की संख्या दर्ज करें: 3\n": "डिस्क {d} को {s} से {t} पर ले जाएँ",
    "ใส่จำนวนแผ่น: 3\n": "ย้ายแผ่นที่ {d} จากเสา{s}ไปเสา{t}",
}


@pytest.mark.parametrize("names", ["ABC", "abc", "123"])
@pytest.mark.parametrize(("prompt", "sentence"), WITH_VOWEL_SIGNS.items(), ids=["Hindi", "Thai"])
def test_a_vowel_sign_stays_in_its_word_and_a_peg_does_not(prompt, sentence, names):
    wrong = [*solution(3)[:4], (1, 1, 2), *solution(3)[5:]]
    assert outcome(prompt + right(sentence, names)) == "3 shortest"
    assert outcome(prompt + right(sentence, names, moves=wrong)) == "3 illegal at 6"


@pytest.mark.parametrize(
    ("heading", "template"),
    [
        ("Cac buoc di chuyen tu cot a sang cot c:", "Di chuyen dia {d} tu cot {s} sang cot {t}"),
        ("Siirrot tangosta A tankoon C", "Levy {d} tangosta {s} tankoon {t}"),
    ],
)
def test_a_heading_in_the_words_of_the_moves_names_their_target(heading, template):
    assert outcome(f"{heading}\n{right(template)}") == "3 shortest"
    assert outcome(f"{heading}\n{right(template, 'ACB')}") in ("other_target", "could_be_move")


def test_a_number_after_von_is_no_disk():
    moves = [(1, 0, 2), (2, 0, 2), (1, 1, 2)] * 2 + [(1, 0, 2)]
    assert outcome(right("Scheibe von {s} nach {t}", "123", moves=moves)) == "3 illegal at 2"


def test_disks_that_come_as_1_1_2_are_no_counter():
    moves = [(1, 0, 2), (1, 2, 1), (2, 0, 2), (1, 1, 0), (1, 0, 2), (2, 2, 1), (3, 0, 2)]
    assert outcome(right("{d} を {s} から {t} に移動", moves=moves)) == "3 illegal at 6"


@pytest.mark.parametrize("names", ["ABC", "BCA", "BAC", "CAB", "312", "231"])
@pytest.mark.parametrize(
    "template",
    ["Move disk {d} to peg {t}", "Krok {k}: krążek {d} na słupek {t}", "把{d}号盘移到{t}号柱"],
)
def test_a_tower_whose_source_is_not_printed_may_start_on_any_peg(template, names):
    assert outcome(right(template, names)) == "3 shortest"
    assert outcome(right(template, names, disks=4)) == "4 shortest"


@pytest.mark.parametrize("heading", ["Turm von A über B nach C", "将3个盘子从A借助B移动到C："])
def test_a_heading_may_name_the_spare_on_the_way_to_its_target(heading):
    assert outcome(f"{heading}\n{right('Scheibe {d}: {s} => {t}')}") == "3 shortest"
    assert outcome(f"{heading}\n{right('Scheibe {d}: {s} => {t}', 'ACB')}") == "other_target"
