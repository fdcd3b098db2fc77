"""A stated number of moves is held against its own list, and against no other."""

import pytest

from hanoi import check
from tests.checker.corpus import positions
from tests.checker.outcomes import outcome, right
from tests.printouts import solution

TOTALS = [
    "Total moves: {}",
    "Puzzle solved in {} steps!",
    "총 이동 횟수: {}",
    "Es wurden {} Bewegungen benötigt.",
    "Pasos: {}",
    "Résolu en {} coups",
    "Numero di mosse: {}",
    "Всего ходов: {}",
    "Jumlah langkah = {}",
    "So buoc da di: {}",
    "Tổng số bước: {}",
    "完成任务需要移动{}步。",
    "一共移动了{}次。耗时 = 4.3336ms",
    "移動回数は{}回です",
]
PILES = "".join("A: {}\nB: {}\nC: {}\n\n".format(*x) for x in positions(3, solution(3)))


def runs(total, *counts, above=False):
    """Return runs for two disks, three and so on, each with its count."""
    parts = [[right(disks=n), total.format(x) + "\n"] for n, x in enumerate(counts, 2)]
    return "".join("Next tower\n" + "".join(x[::-1] if above else x) for x in parts)


@pytest.mark.parametrize("total", TOTALS)
@pytest.mark.parametrize("moves", [right(), right("{s} {t}", "123"), PILES])
def test_a_total_is_compared(total, moves):
    assert outcome(moves + total.format(7)) == "3 shortest"
    assert outcome(moves + total.format(8)) == "3 shortest, miscounted"


@pytest.mark.parametrize("total", TOTALS)
@pytest.mark.parametrize("above", [False, True])
def test_a_counter_that_is_never_set_back_shows_in_the_second_run(total, above):
    assert outcome(runs(total, 3, 7, 15, above=above)) == "4 shortest"
    verdict = check(text := runs(total, 3, 10, 25, above=above))
    [(line, stated)] = verdict.wrong_counts
    assert (verdict.shortest, verdict.disks, stated) == (True, 3, 10)
    assert text.splitlines()[line - 1] == total.format(10)


def test_the_verdict_is_still_on_the_size_that_was_asked_for():
    assert outcome(runs("Moves: {}", 3, 10, 15), disks=4) == "4 shortest"


@pytest.mark.parametrize(
    "total", ["Moves so far: {}", "Moves in all runs: {}", "누적 이동 횟수: {}"]
)
def test_a_total_may_say_that_it_covers_every_run(total):
    assert outcome(runs(total, 3, 10)) == "3 shortest"


@pytest.mark.parametrize("first", ["", "Moves: 3\n"])
def test_one_total_below_several_runs_is_no_runs_own(first):
    text = f"{right(disks=2)}{first}Next tower\n{right()}Total number of moves: 10"
    assert outcome(text) == "3 shortest"


def test_a_size_between_runs_is_no_total():
    assert outcome(f"2\n{right(disks=2)}3\n{right()}4\n{right(disks=4)}0\n") == "4 shortest"


@pytest.mark.parametrize(
    "remark",
    [
        "Déplacements du disque 1 : 4",
        "Coups vers C : 4",
        "Pour 10 disques il faut 1023 coups",
        "Il reste 0 coups",
        "No, it would take 15 moves.",
        "The monks have 64 disks.\nTotal moves for them: 18,446,744,073,709,551,615",
        "Le petit disque a fait 4 déplacements",
        "Numero massimo di mosse: 100",
        "Pozostało ruchów: 16",
        "Für vier Scheiben wären 15 Züge nötig",
        "Überflüssige Züge: 0",
        "Jumlah langkah ke tiang tujuan: 4",
        "最小的盘子移动了4次",
        "如果是四层汉诺塔，则需要15步",
        "函数共调用了15次",
        "递归调用共15次",
        "1. Risolvi\n2. Numero di mosse: 4\n3. Esci",
    ],
)
def test_a_number_of_something_else_is_left_alone(remark):
    assert outcome(right() + remark) == "3 shortest"


@pytest.mark.parametrize("total", [x for x in TOTALS if "da di" not in x])
@pytest.mark.parametrize("stated", [0, 3, 14])
def test_a_plain_total_is_compared_however_far_off(total, stated):
    assert outcome(right() + total.format(stated)) == "3 shortest, miscounted"


def test_a_total_that_names_its_size_is_no_move():
    moves = right("Memindahkan cakram dari Tower {s} ke Tower {t}", "123", disks=2)
    closing = "Langkah minimum untuk memindahkan 2 cakram yaitu: {}"
    assert outcome(moves + closing.format(3)) == "2 shortest"
    assert outcome(moves + closing.format(4)) == "2 shortest, miscounted"


AMONG_NUMBERS = [
    "Total moves: {} (expected 7)",
    "Moves: 7, minimum: {}",
    "Minimum moves: 7\nMoves made: {}",
    "Minimum moves: {}\nMoves made: 7",
    "Total moves = 2^3 - 1 = {}",
    "Moves: {}, time: 12 ms",
    "Moves: {}, recursive calls: 15",
    "n=3 moves={} calls=15 time=12ms",
    '{{"disks": 3, "moves": {}, "calls": 15, "elapsed_ms": 0.04}}',
    "Disks: 3, moves: {}, max depth: 4",
    "It took {} moves and 15 function calls to move 3 disks.",
    "원판 3개, 이동 횟수 {}회, 재귀 호출 15회",
    "Disks: 3, Moves: {}",
    "총 {}번 이동 (최소 7번)",
    "Moved the tower from A to C in {} moves",
    "Total des mouvements: {}",
]


@pytest.mark.parametrize("total", AMONG_NUMBERS)
def test_a_total_is_found_among_other_numbers(total):
    moves = right("Move disk {d} from {s} to {t}")
    assert outcome(moves + total.format(7)) == "3 shortest"
    assert [stated for _, stated in check(moves + total.format(10)).wrong_counts] == [10]


@pytest.mark.parametrize(
    "remark",
    [
        "Moves: 7\nDisks: 4, moves: 15",
        "Minimum moves: 7\nMinimum moves for 4 disks: 15",
        "Moves from A to C: 3",
        "Time for 7 moves: 12",
        "Guess the number of moves: 8",
        "Moves to 3: 4",
        "It took 7 moves in 2 min",
        "Moves: 7 (2^3 - 1), time: 0",
        "Moves: 7, limit: 100",
        "Disks: 3, total: 8",
        "1. Solve\n2. Minimum moves: 4\n3. Quit",
    ],
)
def test_other_numbers_beside_a_total_are_left_alone(remark):
    assert outcome(right() + remark) == "3 shortest"


@pytest.mark.parametrize("total", ["Moves: {} (minimum 3)", "Minimum moves: 3\nMoves made: {}"])
def test_a_detour_may_admit_that_fewer_moves_would_do(total):
    detour = "A -> C\nC -> B\nA -> C\nB -> C\n"
    assert outcome(detour + total.format(4)) == "2 solved"
    assert outcome(detour + total.format(5)) == "2 solved, miscounted"


def test_the_next_runs_ideal_is_not_this_runs_total():
    text = f"{right(disks=2)}Minimum moves: 3\nMinimum moves: 7\n{right()}Minimum moves: 7"
    assert outcome(text) == "3 shortest"


def test_a_nearer_total_in_other_words_comes_first():
    assert outcome(right() + "My moves: 8\nMinimum moves: 7") == "3 shortest, miscounted"


def test_the_moves_that_remain_are_no_total_though_one_off():
    assert outcome(right(disks=4) + "Pozostało ruchów: 16") == "4 shortest"
