"""What stands round a list can show that it is not the solution that it seems to be."""

import re

import pytest

from hanoi import HanoiError, check
from tests.checker.corpus import positions
from tests.checker.outcomes import outcome, right
from tests.printouts import solution


@pytest.mark.parametrize(
    "heading",
    [
        "Enter n: {}",
        "Steps to move {} disks from A to C:",
        "Tower of Hanoi (n={})",
        "Height: {}",
        "원판 개수: {}",
        "Podaj liczbę krążków: {}",
        "kim@mac hw % python3 hanoi.py {}",
        "PS C:\\hw2> java Hanoi {}",
        '>>> hanoi({}, "A", "C", "B")',
        'utop # hanoi {} "A" "B" "C";;',
        "user=> (toh {})",
    ],
)
def test_a_taller_tower_in_the_heading_withholds_the_verdict(heading):
    assert outcome(f"{heading.format(3)}\n{right()}") == "3 shortest"
    assert outcome(f"{heading.format(4)}\n{right()}") == "announced"


@pytest.mark.parametrize(
    "heading",
    [
        "Exercise: 4",
        "Option: 5",
        "Number of disks (max 5):",
        "# Hanoi 4",
        "$ cd week 4",
        "$ python hanoi4.py",
        "$ ./hanoi --pegs 4",
        "$ ./hanoi 4\n$ ./hanoi 3",
    ],
)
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


@pytest.mark.parametrize(
    "prefix",
    [
        "[pid 4321] ",
        "script.js:7 ",
        "VM123:5 ",
        "2024/03/01 10:11:12 main.go:14: ",
        "[2024-03-01T10:11:12Z INFO  app] ",
    ],
)
@pytest.mark.parametrize("style", [("{d}: {s} -> {t}", "ABC"), ("{d} {s} {t}", "123")])
def test_a_logs_prefix_changes_no_verdict(prefix, style):
    (template, names), moves = style, solution(3)
    assert outcome(right(prefix + template, names)) == "3 shortest"
    moves[5] = (1, *moves[5][1:])
    assert outcome(right(prefix + template, names, moves=moves)) == "3 illegal at 6"


def test_a_time_in_iso_form_names_no_pegs():
    assert outcome(right("2024-03-01T10:11:12Z {s} {t}", "123")) == "3 shortest"


def test_a_title_cannot_be_the_first_move_of_a_list_that_fails_late():
    moves = solution(4)
    title, template = "4 disks, from A to C\n", "{k}. disk {d} {s} to {t}"
    assert outcome(title + right(template, moves=moves[:9] + moves[10:])) == "4 illegal at 11"


@pytest.mark.parametrize("names", ["ABC", "123"])
@pytest.mark.parametrize(
    "template",
    ["Your move (from to): {s} {t}", "from->to: {s}->{t}", "(disk, from, to) = ({d}, {s}, {t})"],
)
def test_labels_that_come_before_all_their_values(template, names):
    moves = solution(3)
    assert outcome(right(template, names)) == "3 shortest"
    moves[4] = (1, 1, 2)
    assert outcome(right(template, names, moves=moves)) == "3 illegal at 6"


def test_the_bounds_of_a_search_are_no_second_list():
    search = "Exercise 4\nSearching from 0 to 9\nSearching from 5 to 9"
    assert outcome(right("Move from {s} to {t}") + search) == "3 shortest"


def test_a_program_that_hides_its_output_is_named_as_the_cause():
    program = """def hanoi(n, a, b, c):
    if n > 0:
        hanoi(n-1, a, c, b)
        print("Move disk", n, "from", a, "to", c)
        hanoi(n-1, b, a, c)
"""
    assert outcome(program + right("Move disk {d} from {s} to {t}")) == "source_code"


@pytest.mark.parametrize("disk", ["Disk({})", "Disk(size={})", "disk {}", "<Disk {}>", "'D{}'"])
@pytest.mark.parametrize("move", ["", "Move it from {} to {}\n"])
def test_piles_of_objects_that_print_their_size(disk, move):
    moves = solution(6)
    shown = [
        "".join(
            f"{peg}: [{', '.join(map(disk.format, pile))}]\n"
            for peg, pile in zip("ABC", piles, strict=True)
        )
        for piles in positions(6, moves)
    ]
    said = ["", *(move.format("ABC"[s], "ABC"[t]) for _, s, t in moves)]
    assert outcome("".join(map(str.__add__, said, shown))) == "6 shortest"


def test_a_lone_disk_in_brackets_is_no_pile():
    moves = [(1, source, target) for _, source, target in solution(3)]
    assert outcome(right("[Disk {d}] {s} -> {t}", moves=moves)) == "3 illegal at 2"


@pytest.mark.parametrize("disk", [r"<Disk \g<0>>", r"D\g<0>"])
def test_a_row_of_piles_of_objects_is_read_and_quoted_as_it_is_written(disk):
    def shown(moves):
        rows = ("{} {} {}".format(*piles) for piles in positions(3, moves))
        return [re.sub(r"\d", disk, row) for row in rows]

    assert outcome("\n".join(shown(solution(3)))) == "3 shortest"
    rows = shown([(1, 0, 2), (2, 0, 2)])
    assert check("\n".join(rows)).illegal_text == rows[2]


def test_a_commands_options_are_no_move():
    command, template = "$ python hanoi.py --disks 3 --from A --to C\n", "Move from {s} to {t}"
    assert outcome(command + right(template)) == "3 shortest"
    assert outcome(command + right(template, moves=solution(3)[1:])) == "3 illegal at 2"


def test_a_title_is_in_doubt_only_where_it_could_be_the_whole_task():
    assert outcome("Hanoi: " + right(disks=4)) == "4 shortest"
    assert outcome(right("hanoi: {s} -> {t}")) == "3 shortest"
    assert outcome("Hanoi: A -> C\n" + right()) == "3 shortest"


def test_a_few_bare_calls_among_moves_in_words_are_passed_over():
    template = "Leve o disco do pino {s} para o pino {t}"
    first, second = (right(template, moves=part) for part in (solution(3)[:4], solution(3)[4:]))
    assert outcome(f"A B C\nA C B\n{first}B A C\n{second}") == "3 shortest"


def test_the_value_at_rubys_prompt_is_no_move():
    assert outcome(right() + "=> nil") == "3 shortest"


@pytest.mark.parametrize(
    "text",
    [
        right("{k}. {s}-->{t}") + "A: []\nB: []\nC: [3, 2, 1]",
        "A B C\n" + right() + "A B C",
        "The tower stands on A and has to end up on C.\n" + right(),
        right("{k}: {s} -> {t}") + "Return trip: C to A\n" + right("{k}: {s} -> {t}", "CBA"),
    ],
)
def test_piles_labels_and_headings_beside_arrows_are_no_moves(text):
    assert outcome(text) == "3 shortest"


@pytest.mark.parametrize(("before", "peg"), [("Move disk 3", "B"), ("Move disk 2 from B", "C")])
def test_a_move_without_a_source_heralds_only_the_middle_move_to_its_peg(before, peg):
    text = right("Move disk {d} from {s} to {t}")
    assert outcome(text.replace(before, f"Largest disk to {peg}\n{before}")) == "unreadable"


def test_a_scrap_without_values_above_the_middle_move_heralds_nothing():
    text = right("Move disk {d} from {s} to {t}")
    assert outcome(text.replace("Move disk 3", "Move disk from to\nMove disk 3")) == "unreadable"


@pytest.mark.parametrize("names", ["ABC", "012", "BCA"])
@pytest.mark.parametrize("smallest", [0, 1])
def test_lines_that_build_the_tower_are_no_moves(names, smallest):
    def pushed(moves):
        pushes = [(3, 0, 0), (2, 0, 0), (1, 0, 0), *moves]
        return "".join(
            f"Adding disk {d - 1 + smallest} to Tower: {names[t]}\n" for d, _, t in pushes
        )

    assert outcome(pushed(solution(3))) == "3 shortest"
    assert check(pushed(solution(3))).passed_over.tolist() == [1, 2, 3]
    if names[0] != "B":  # an unusual start must prove itself
        assert outcome(pushed([(1, 0, 2), (2, 0, 2), *solution(3)[2:]])) == "3 illegal at 2"


@pytest.mark.parametrize("push", ["Pushing disk {} onto A", "Disk {} placed on A"])
@pytest.mark.parametrize("template", ["Move disk {d} from {s} to {t}", "{s} -> {t}", "{push}"])
def test_a_tower_that_is_built_must_be_the_one_that_moves(push, template):
    template = template.replace("{push}", push.format("{d}").replace(" A", " {t}"))
    built = "".join(push.format(disk) + "\n" for disk in (4, 3, 2, 1))
    assert outcome(built + right(template, disks=4)) == "4 shortest"
    assert outcome(built + right(template)) == "announced"
    wrong = right(template, moves=[(1, 0, 1), (2, 0, 1), *solution(4)[2:]])
    assert outcome(built + wrong) == "4 illegal at 2"


def test_a_depth_is_not_said_to_be_a_disk():
    text = "".join(f"(depth {3 - d}) {'ABC'[s]} -> {'ABC'[t]}\n" for d, s, t in solution(3))
    assert check(text).shortest
    assert "verdict.largest_first" not in [note.code for note in check(text).notes()]


@pytest.mark.parametrize("push", ["  push {} on A\n", "A.push({})\n"])
def test_pushes_in_any_words_announce_a_tower(push):
    built = "".join(map(push.format, (4, 3, 2, 1))) + "Solving\n"
    assert outcome(built + right("Move disk {d} from {s} to {t}", disks=4)) == "4 shortest"
    assert outcome(built + right("Move disk {d} from {s} to {t}")) == "announced"


@pytest.mark.parametrize("names", ["123", "012"])
@pytest.mark.parametrize("heading", ["Next\n", "Disks: {}\n"])
def test_the_last_moves_of_a_run_build_no_tower_for_the_next(names, heading):
    runs = (heading.format(n) + right("{s} -> {t}", names, disks=n) for n in (4, 3, 1))
    assert outcome("".join(runs)) == "1 shortest"


def test_a_shells_prompt_may_follow_moves_that_lack_their_line_breaks():
    text = right("Move disk {d} from {s} to {t}", between="").rstrip()
    assert outcome(text + "kim@laptop:~/hw3$ ") == "3 shortest"


def test_a_move_may_have_a_line_for_each_field():
    assert outcome(right("Disk: {d}\nFrom: {s}\nTo: {t}")) == "3 shortest"
    assert outcome("Disk: 3\nFrom: A\nTo: C\n" + right()) == "3 shortest"  # these were typed


def test_a_crash_before_any_move_is_named():
    with pytest.raises(HanoiError, match="seems to have crashed"):
        check("Segmentation fault (core dumped)")
