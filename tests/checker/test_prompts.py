"""What was typed at a program's prompts binds its list, and prompts mark where runs begin."""

from itertools import permutations

import pytest

from tests.checker.outcomes import outcome, right
from tests.printouts import solution

PROMPTS = [
    "Enter the starting peg (A, B, or C): {}\nEnter the final peg (A, B, or C): {}\n",
    "Source peg?\n{}\nEnding peg?\n{}\nHere are the moves\n",
    "From which peg?\n{}\nTo which peg?\n{}\nThank you\n",
    "Masukkan tiang awal: {}\nMasukkan tiang tujuan: {}\n",
    "Start and end: {} {}\n",
    "Pino de origem: {}\nPino de destino: {}\n",
    "请输入起始柱(A-C)\n{}\n请输入目标柱(A-C)\n{}\n",
    "시작 기둥: {}\n도착 기둥: {}\n",
]


@pytest.mark.parametrize("prompts", PROMPTS)
@pytest.mark.parametrize("names", ["ABC", "CAB", "123", "231"])
def test_a_tower_must_end_on_the_peg_that_was_typed(prompts, names):
    (source, spare, target), moves = names, right("Move disk {d} from {s} to {t}", names)
    assert outcome(prompts.format(source, target) + moves) == "3 shortest"
    astray = prompts.format(source, spare) + moves
    assert outcome(astray) == "other_target"
    assert outcome(astray, target=target) == "3 shortest"


@pytest.mark.parametrize("prompts", PROMPTS)
def test_a_first_move_from_the_peg_that_was_typed_is_not_blamed(prompts):
    first, _, *rest = solution(3)
    moves = right("Move disk {d} from {s} to {t}", "CBA", moves=[first, (2, 0, 2), *rest])
    assert outcome(prompts.format("C", "A") + moves) == "3 illegal at 2"


@pytest.mark.parametrize("heading", ["Target peg: 2", "Goal: 7", "Start, spare and end: A", "End?"])
def test_an_answer_that_is_no_peg_of_the_list_binds_nothing(heading):
    assert outcome(f"{heading}\n{right()}") == "3 shortest"


def test_each_run_has_its_own_target():
    runs = "Final peg: C\n" + right() + "Final peg: B\n"
    assert outcome(runs + right(names="ACB")) == "3 shortest"
    assert outcome(runs + right()) == "other_target"


@pytest.mark.parametrize("prompt", ["Disks? ", "Wie hoch soll der Turm sein: "])
@pytest.mark.parametrize("sizes", [*permutations([2, 3, 4]), (5, 2, 4, 3)])
def test_runs_begin_at_a_prompt_whose_answer_is_not_shown(prompt, sizes):
    text = "".join(prompt + right(disks=disks) for disks in sizes)
    assert outcome(text + prompt) == f"{sizes[-1]} shortest"


@pytest.mark.parametrize(
    "names", ["origen auxiliar destino", "Asal Sementara Tujuan", "Quelle Ablage Ziel"]
)
def test_a_peg_that_is_called_the_target_in_another_language_is_it(names):
    source, spare, target = names.split()
    assert outcome(right(names=(source, spare, target))) == "3 shortest"
    assert outcome(right(names=(source, target, spare))).startswith("3 unfinished")


RETRIES = [
    "Source peg (A-C): D\nSource peg (A-C): A\nTarget peg (A-C): A\n"
    "The target (A) must differ from the source (A).\nTarget peg (A-C): {}\n",
    "Ingrese su torre de origen (A-C): a\nIngrese su torre de destino (A-C): {}\n\n",
    "请输入起始柱(A-C)\na\n请输入目标柱(A-C)\na\n目标柱(A)不能与起始柱(A)相同\n请输入目标柱(A-C)\n{}\n",
    "Start: A\nGoal: A\nYou cannot go from A to A\nGoal: {}\n",
    "С какого стержня: A\nНа какой стержень перенести: {}\n",
]


@pytest.mark.parametrize("dialogue", RETRIES)
@pytest.mark.parametrize("template", ["{s} -> {t}", "{k}. Move disk {d} from {s} to {t}"])
def test_nothing_above_the_last_prompt_is_a_move(dialogue, template):
    assert outcome(dialogue.format("C") + right(template)) == "3 shortest"
    assert outcome(dialogue.format("B") + right(template)) == "other_target"
    first, _, *rest = solution(3)
    wrong = right(template, moves=[first, (2, 0, 2), *rest])
    assert outcome(dialogue.format("C") + wrong) == "3 illegal at 2"


def test_a_damaged_move_below_the_last_prompt_still_counts():
    assert outcome("Target: C\nA => => B\n" + right()) in ("could_be_move", "unreadable")


@pytest.mark.parametrize(("names", "wanted"), [("123", "2 shortest"), ("132", "other_target")])
def test_a_size_is_no_mention_of_a_peg(names, wanted):
    prompt = "Enter the number of disks to be moved from peg 1 to 3: {}\n"
    text = prompt.format(3) + right(names="123") + prompt.format(2) + right(names=names, disks=2)
    assert outcome(text) == wanted


@pytest.mark.parametrize(("heading", "names"), [("Und nun nach B:", "ACB"), ("Back:", "CBA")])
def test_a_second_run_may_have_a_task_of_its_own(heading, names):
    text = f"Moving 3 disks from A to C\n{right()}{heading}\n{right(names=names)}"
    assert outcome(text) == "3 shortest"


def test_a_wrong_list_above_a_prompt_is_still_judged():
    first, _, *rest = solution(3)
    wrong = right("Move disk {d} from {s} to {t}", moves=[first, (2, 0, 2), *rest])
    assert outcome(f"{wrong}Target: C\n{right()}") == "3 illegal at 2"


LEGENDS = [
    "Tower of Hanoi: {0} (source), {1} (spare), {2} (target)\n",
    "{0} is the source, {1} is the spare and {2} is the target.\n",
    "起始柱：{0}，辅助柱：{1}，目标柱：{2}\n",
    "移動元: {0} 作業用: {1} 移動先: {2}\n",
    "The disks start on peg {0} and must end on peg {2}\n",
]


@pytest.mark.parametrize("legend", LEGENDS)
@pytest.mark.parametrize("template", ["Move disk {d} from {s} to {t}", "Put disk {d} on peg {t}"])
@pytest.mark.parametrize("names", ["ABC", "BCA", "CAB"])
def test_a_legend_of_the_pegs_binds_the_list(legend, template, names):
    heading, (source, spare, target) = legend.format(*names), names
    assert outcome(heading + right(template, names)) == "3 shortest"
    assert outcome(heading + right(template, (source, target, spare))) == "other_target"
    wrong = right(template, names, moves=[(1, 0, 2), (2, 0, 1), (1, 2, 0), *solution(3)[3:]])
    assert outcome(heading + wrong) == "3 illegal at 4"


def test_a_trace_of_the_calls_is_no_legend():
    def traced(n, a, b, c):
        call = f"source={a}, spare={b}, target={c}\n"
        move = f"Move disk {n} from {a} to {c}\n"
        return call + (traced(n - 1, a, c, b) + move + traced(n - 1, b, a, c) if n > 1 else move)

    for disks in (2, 3, 4):
        assert outcome(traced(disks, *"ABC")) == f"{disks} shortest"


@pytest.mark.parametrize("prompts", PROMPTS)
def test_a_tower_must_start_on_the_peg_that_was_typed(prompts):
    text = prompts.format("B", "C") + right("Move disk {d} from {s} to {t}")
    assert outcome(text) == "other_source"
    assert (
        outcome(text, source="A", target="C") == outcome(text, disks=3, target="C") == "3 shortest"
    )


@pytest.mark.parametrize(
    "asked",
    ["Initial disks: 3", "Starting height: 3", "How many to start with? 3", "시작 원판 수: 3"],
)
def test_a_size_is_not_the_start(asked):
    assert outcome(f"{asked}\nTarget peg: 3\n{right(names='123')}") == "3 shortest"


def test_pegs_may_be_typed_from_1_and_printed_from_0():
    assert outcome("Source peg: 1\nTarget peg: 3\n" + right(names="012")) == "3 shortest"


def test_the_size_and_the_pegs_may_be_typed_on_one_line():
    assert outcome("Enter n, source, target: 3 A C\n" + right()) == "3 shortest"
    assert outcome("Enter n, source, target: 3 A B\n" + right()) == "other_target"


def test_a_prompt_that_comes_again_is_no_second_list():
    asked = "Target peg: D\nNo such peg.\nTarget peg: C\n"
    assert outcome(asked + right("Move disk {d} from {s} to {t}")) == "3 shortest"


def test_a_start_that_is_only_assumed_belies_no_answer():
    assert outcome("Source: 2, Target: 1\nMove disk 1 to 1") == "1 shortest"
