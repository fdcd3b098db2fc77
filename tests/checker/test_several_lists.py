"""One text, several lists: two solvers that print differently, or a list beside other output."""

from itertools import chain, permutations, product, zip_longest

import pytest

from hanoi import check
from tests.checker.corpus import positions
from tests.checker.outcomes import outcome, right
from tests.printouts import solution

THREE = solution(3)
WRONG = [*THREE[:4], (1, 1, 2), *THREE[5:]]  # disk 2 then lands on disk 1
STYLES = [
    ("Move disk {d} from {s} to {t}", "ABC"),
    ("Move disk {d} from {s} to {t}", "XYZ"),
    ("{s} -> {t}", "123"),
    ("('{s}', '{t}')", "ABC"),
    ("Mover disco {d} de {s} a {t}", ("left", "middle", "right")),
]
PAIRS = [*product(permutations(STYLES, 2), ["", "\nWith a loop:\n"])]


@pytest.mark.parametrize(("styles", "heading"), PAIRS)
def test_two_right_lists_pass_and_the_last_is_named(styles, heading):
    first, second = styles
    assert outcome(right(*first) + heading + right(*second, disks=4)) == "4 shortest"


@pytest.mark.parametrize(("styles", "heading"), PAIRS)
def test_a_wrong_list_is_blamed_on_either_side_of_a_right_one(styles, heading):
    first, second = styles
    above = check(right(*first, moves=WRONG) + heading + right(*second))
    below = check(right(*first) + heading + right(*second, moves=WRONG))
    assert (above.first_illegal, above.illegal_line) == (6, 6)
    assert (below.first_illegal, below.illegal_line) == (6, 13 + heading.count("\n"))


OTHER_OUTPUT = {
    "a table of counts": "n moves\n1 1\n2 3\n3 7\n4 15",
    "counts after arrows": "1 -> 1\n2 -> 3\n3 -> 7",
    "factorials": "1! = 1\n2! = 2\n3! = 6\n4! = 24",
    "a tally of disks": "Disk 1 moved 4 times\nDisk 2 moved 2 times\nDisk 3 moved 1 times",
    "a tally of pegs": "A: 4 out, 1 in\nB: 2 out, 2 in\nC: 1 out, 4 in",
    "permutations": "\n".join(" ".join(each) for each in permutations("abc")),
    "ordered pairs": "\n".join(map(str, permutations("ABC", 2))),
    "queens": "(0, 1)\n(1, 3)\n(2, 0)\n(3, 2)",
    "the smallest disk's moves": right("{s} goes to {t}", moves=THREE[::2]),
    "the moves by disk": right("#{d}: {s} goes to {t}", moves=sorted(THREE)),
    "the moves backwards": right("{s} goes to {t}", moves=THREE[::-1]),
}


@pytest.mark.parametrize("style", [*STYLES, ("{s} {t}", "123")])
@pytest.mark.parametrize("name", OTHER_OUTPUT)
def test_other_output_never_gets_a_right_list_blamed(name, style):
    moves, other = right(*style), OTHER_OUTPUT[name]
    for found in map(outcome, [f"{moves}\n{other}", f"{other}\n\n{moves}"]):
        assert found == "3 shortest" or not found[0].isdigit()


@pytest.mark.parametrize("name", ["a table of counts", "factorials", "permutations", "queens"])
def test_what_is_plainly_no_list_leaves_the_verdict_alone(name):
    assert outcome(right(*STYLES[0]) + OTHER_OUTPUT[name]) == "3 shortest"


def test_one_solution_in_two_forms_is_one_run():
    verdict = check(right("{s} {t}") + right("{s} {t}", "123"))
    assert (verdict.shortest, "verdict.run" in [x.code for x in verdict.notes()]) == (True, False)


def test_a_list_whose_wording_changes_halfway_is_one_list():
    first = right("Park disk {d} from {s} to {t}", moves=THREE[:3])
    second = right("Now {d}: {s} -> {t}", moves=THREE[3:])
    assert outcome(first + second) == outcome(first + second, disks=3) == "3 shortest"


def test_a_move_that_is_repeated_among_piles_is_no_new_run():
    shown = [
        "{}\n{}\n{}\n".format(
            *(f"{at}: {' '.join(map(str, pile))}" for at, pile in enumerate(piles, 1))
        )
        for piles in positions(3, THREE)
    ]
    moves = right("Move disk {d} from {s} to {t}", "123").splitlines(keepends=True)
    text = "".join(a + b for a, b in zip(shown, [*moves, moves[-1]], strict=True)) + shown[-1]
    assert outcome(text) == "piles_disagree"


@pytest.mark.parametrize("template", ["Move {d}th to {t}", "{d} -> {t}"])
def test_a_number_before_a_numbered_target_may_be_the_disk(template):
    assert outcome(right(template, "123")) == "3 shortest"
    assert outcome(right(template, "123", disks=2)) == "direction"
    assert outcome(right("Move from {d} to {t}", "123")) == "3 illegal at 2"


@pytest.mark.parametrize("heading", ["Moving 4 disks from 1 to 3 using 2", "請輸入層數: 4"])
def test_a_heading_may_give_a_larger_size(heading):
    assert outcome(f"{heading}\n{right(names='123')}") == "announced"


@pytest.mark.parametrize(
    "show",
    [
        lambda piles: " : ".join("".join(map(str, pile)).ljust(4) for pile in piles),
        lambda piles: "\n".join(
            f"{name}: " + " -> ".join([*map(str, pile[::-1]), "NULL"])
            for name, pile in zip("ABC", piles, strict=True)
        ),
    ],
    ids=["between colons", "as linked lists"],
)
def test_piles_are_read(show):
    assert outcome("\n".join(map(show, positions(3, THREE)))) == "3 shortest"
    assert outcome("\n".join(map(show, positions(3, WRONG)))) == "3 illegal at 6"


def test_a_numbered_heading_gives_the_size_too():
    assert outcome("Test case 1: 3 disks\n" + right(disks=2)) == "announced"
    assert outcome("Test case 4: 3 disks\n" + right()) == "3 shortest"


def test_runs_for_one_disk_may_stand_on_both_sides_of_a_longer_one():
    runs = (f"Case {at}: {n} disks\n{right(disks=n)}" for at, n in enumerate([1, 3, 1], 1))
    assert outcome("".join(runs)) == "1 shortest"


def test_a_wrong_run_is_blamed_from_the_peg_that_its_heading_names():
    first = "3 disks from A to C\n" + right(*STYLES[0])
    verdict = check(
        first
        + "3 disks from B to A\n"
        + right(STYLES[0][0], "BCA", moves=[THREE[0], (2, 0, 2), *THREE[2:]])
    )
    assert (verdict.first_illegal, verdict.name(verdict.source)) == (2, "B")


def test_a_trace_of_the_calls_names_no_start():
    traced = right("1 disks from {s} to {t}, says the call\n{s} -> {t}", "BCA", moves=THREE[:1] * 3)
    assert check(traced).first_illegal == 1


def test_a_list_that_is_cut_short_on_purpose_is_not_called_unfinished():
    shown = right(moves=solution(10)[:5])
    assert (outcome(shown + "..."), outcome(shown)) == ("cut_short", "3 unfinished")


def test_an_illegal_list_is_explained_at_the_size_that_was_asked_for():
    text = "How many disks? 3\n1: 3 2 1\n2:\n3:\n1 -> 3\n1 -> 2\n1 -> 3"
    verdict = check(text)
    assert (verdict.disks, verdict.rule.code) == (3, "rule.larger_on_smaller")


def test_a_menu_may_ask_again_between_runs():
    ask = "원반 수> {}\n".format
    text = (
        ask(3) + right("{d}번 원반: {s} -> {t}") + ask(2) + right("{d}번 원반: {s} -> {t}", disks=2)
    )
    assert outcome(text) == "2 shortest"


def test_a_matrix_above_bare_pairs_is_no_run():
    assert outcome("Transpose\n1 2\n3 4\nHanoi\n" + right("{s} {t}", "123")) == "another_list"


@pytest.mark.parametrize("styles", [*permutations(STYLES, 2)])
@pytest.mark.parametrize("disks", [3, 4])
def test_either_list_may_have_the_height_that_is_given(styles, disks):
    first, second = styles
    assert outcome(right(*first) + right(*second, disks=4), disks=disks) == f"{disks} shortest"
    assert outcome(right(*first, disks=4) + right(*second), disks=disks) == f"{disks} shortest"


def test_a_list_far_down_the_text_learns_its_own_names():
    cities = right("{s} -> {t}", ("Paris", "Rome", "Oslo"), moves=WRONG)
    verdict = check(right(*STYLES[0], disks=11) + cities)
    assert (verdict.first_illegal, verdict.illegal_line) == (6, 2047 + 6)


def test_a_heading_may_name_a_start_that_is_also_one_of_our_letters():
    moves = right(STYLES[0][0], "CLR", moves=[THREE[0], (2, 0, 2), *THREE[2:]])
    assert outcome("3 disks from C to R\n" + moves) == "3 illegal at 2"


def test_words_of_letters_and_digits_are_no_list():
    assert outcome(right() + "Output: [A1B2 A1b2 a1B2 a1b2]") == "3 shortest"


def test_a_long_list_that_fails_is_blamed_whatever_follows():
    moves = solution(11)
    verdict = check(right(moves=moves[:1500] + moves[1499:]) + right("({s}, {t})", "123"))
    assert verdict.first_illegal == 1501


TWO, FOUR = right(disks=2), right("{s} {t}", disks=4)
FROM_B = right(STYLES[0][0], "BCA", moves=[THREE[0], (2, 0, 2), *THREE[2:]])
CALLS = [THREE[at] for at in (3, 1, 0, 2, 5, 4, 6)]


def among_piles(pairs):
    shown = ["{} {} {}".format(*piles) for piles in positions(2, solution(2))]
    return "\n".join(filter(None, chain(*zip_longest(shown, pairs.split(",")))))


EDGES = {
    "given names leave other lists alone": (
        right() + right(names="123", moves=WRONG).replace("->", "and"),
        "3 shortest",
        {"names": "ABC"},
    ),
    "so do a program's habits": (
        right() + right("{s} {t}", "123", moves=WRONG),
        "3 shortest",
        {"like": check(right())},
    ),
    "a lone list keeps the height that is given": (
        right() + OTHER_OUTPUT["factorials"],
        "2 illegal at 4",
        {"disks": 2},
    ),
    "one list does not overrule a refusal": ("2 A B C\n  1 A C B\n  A B\nA C", "could_be_move"),
    "the calls in a pasted program are no list": (
        f"def hanoi(n, a, b, c):\n  hanoi(n-1, a, c, b)\n  hanoi(n-1, b, a, c)\n{TWO}"
        + right("move {d}: {s} -> {t}", "012", 2),
        "source_code",
    ),
    "rows of a picture are no list": (TWO + "At last\n0   0   1\n0   0   2", "2 shortest"),
    "nor are all ordered pairs": (
        right("{s} {t}", "123", 2) + OTHER_OUTPUT["ordered pairs"],
        "2 shortest",
    ),
    "nor pairs that stay put": (TWO + "fib(0) = 0\nfib(1) = 1\nfib(2) = 1", "2 shortest"),
    "moves in the order of the calls are no log": (
        right() + right("disk {d} {s} {t}", moves=CALLS),
        "another_list",
    ),
    "nor are they without sizes": (right() + right("{s} {t}", moves=CALLS), "another_list"),
    "nor is a list with other moves": (
        right() + right("call {d} {s} {t}", moves=[*CALLS[:6], (1, 1, 2)]),
        "3 illegal at 3",
    ),
    "three moves that fail may be the last ones": (
        right("{s} {t}", "123") + right(moves=THREE[:2] + THREE[:1]),
        "another_list",
    ),
    "so may eight": (FOUR + right("ring {d} {s} {t}", moves=solution(4)[-8:]), "another_list"),
    "eight legal moves may be the first": (FOUR + right(moves=solution(4)[:8]), "another_list"),
    "a count for one disk more is only wrong if disk 1 moves": (
        "7\n" + right(*STYLES[0], disks=2),
        "2 shortest, miscounted",
    ),
    "right pairs may stand among piles": (among_piles("1 2,1 3,2 3"), "2 shortest"),
    "and in the piles' own names": (among_piles("A B,A C,B C"), "2 shortest"),
    "wrong pairs belie the piles": (among_piles("1 2,1 2,2 3"), "piles_disagree"),
    "so does one too many": (among_piles("1 2,1 3,2 3,2 3"), "piles_disagree"),
    "a disk and its target do not": (among_piles("1 1,2 3,1 3"), "2 shortest"),
    "nor do pairs of other numbers": (among_piles("7 40,8 50,9 60"), "2 shortest"),
    "a refusal keeps its own reason beside pairs that recur": (
        FOUR[:28] + "Largest: A to C\n" + right(names="BAC", disks=3)[:-7],
        "could_be_move",
    ),
    "three different pairs that fail are a run": (
        f"n = 3\n{right()}n = 2\nA -> B\nA -> C\nC -> B",
        "2 illegal at 3",
    ),
    "a legal list may have a gap": (
        right(moves=THREE[:3]) + "Now the big one\n" + right(moves=THREE[3:5]),
        "3 unfinished",
    ),
    "other pegs between two gaps are no moves": (
        "4 1\nHanoi\n" + right("{s} {t}", "123") + "Next\n2 4",
        "another_list",
    ),
    "a heading's start counts only if the list leaves it": (
        "3 disks from C to A\n" + FROM_B,
        "3 illegal at 1",
    ),
    "nor against a given source": ("3 disks from B\n" + FROM_B, "3 illegal at 1", {"source": "A"}),
    "nor against a fixed puzzle": (
        "3 disks from B\n" + FROM_B,
        "3 illegal at 1",
        {"disks": 3, "target": "C"},
    ),
    "a size alone leaves the start open": (
        "3 disks from B\n" + FROM_B,
        "3 illegal at 2",
        {"disks": 3},
    ),
    "a question below the list may be a damaged move": (
        right(*STYLES[0]) + "Move disk 1 from C to:",
        "unreadable",
    ),
}


@pytest.mark.parametrize("name", EDGES)
def test_the_outcome_at_an_edge(name):
    text, wanted, *arguments = EDGES[name]
    assert outcome(text, **dict(*arguments)) == wanted


@pytest.mark.parametrize("styles", [STYLES[:3:2], STYLES[2::-2]])
def test_two_long_lists_are_each_judged(styles):
    first, second = styles
    slipped = [*solution(10)[:-1], (1, 1, 1)]
    assert outcome(right(*first, disks=10) + right(*second, disks=11)) == "11 shortest"
    above = check(right(*first, disks=10, moves=slipped) + right(*second, disks=11))
    below = check(right(*first, disks=11) + right(*second, disks=10, moves=slipped))
    assert (above.first_illegal, above.illegal_line) == (1023, 1023)
    assert (below.first_illegal, below.illegal_line) == (1023, 2047 + 1023)


def as_piles(moves, template="{} {} {}\n"):
    return "".join(template.format(*piles) for piles in positions(3, moves))


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("template", ["{} {} {}\n", "A: {}\nB: {}\nC: {}\n\n"])
@pytest.mark.parametrize(
    ("moves", "wanted"),
    [
        (THREE, "3 shortest"),
        (THREE[:-1], "3 unfinished"),
        ([*WRONG[:6], (1, 2, 0)], "3 illegal at 6"),
    ],
)
def test_a_run_that_is_shown_by_its_piles_counts_beside_a_list(style, template, moves, wanted):
    piles = as_piles(moves, template)
    assert outcome(f"{right(*style)}With a loop\n{piles}") == wanted
    assert outcome(f"{piles}By recursion\n{right(*style)}") == wanted


def test_piles_that_rebuild_only_part_of_their_tower_are_not_passed_over():
    assert outcome(right(*STYLES[0]) + as_piles(THREE[:3])) == "another_list"


def test_piles_that_skip_a_move_beside_a_list_get_no_verdict():
    lines = as_piles(THREE).splitlines(keepends=True)
    assert outcome(right(*STYLES[0]) + "".join(lines[:4] + lines[6:])) == "another_list"


@pytest.mark.parametrize("template", ["A: {}\nB: {}\nC: {}\n", "Peg A: {}\nPeg B: {}\nPeg C: {}\n"])
def test_the_piles_after_a_move_may_come_before_its_line(template):
    start, *later = positions(3, THREE)
    lines = right(*STYLES[0]).splitlines(keepends=True)
    show = template.format
    text = "".join(show(*piles) + line for piles, line in zip(later, lines, strict=True))
    assert outcome(show(*start) + text) == "3 shortest"


@pytest.mark.parametrize("length", [2, 3, 4, 5])
def test_no_edges_under_a_title_get_a_solution_below_them_blamed(length):
    edges = [f"{a} -> {b}\n" for a, b in permutations("ABC", 2)]
    for chosen in permutations(edges, length):
        found = outcome(f"Edges\n{''.join(chosen)}\nHanoi\n{right()}")
        assert found in ("3 shortest", "3 solved") or not found[0].isdigit(), chosen


@pytest.mark.parametrize("heading", ["Two disks", "n = 2", "Hanoi again"])
def test_a_short_run_that_is_headed_like_a_tower_is_blamed(heading):
    assert outcome(f"n = 3\n{right()}{heading}\nA -> B\nA -> B\nB -> C") == "2 illegal at 2"


def test_a_run_as_long_as_the_solution_is_blamed_under_any_title():
    text = f"Recursive\n{right(disks=2)}Iterative\nA -> B\nA -> B\nB -> C"
    assert outcome(text) == "2 illegal at 2"


@pytest.mark.parametrize("style", STYLES)
def test_a_run_for_one_disk_does_not_supply_a_missing_move(style):
    one = right(*style, disks=1)
    assert outcome(f"Test 1\n{right(*style, moves=THREE[:-1])}Test 2\n{one}") == "another_list"
    assert outcome(f"Test 1\n{one}Test 2\n{right(*style, moves=THREE[1:])}") == "another_list"


def test_a_base_case_may_announce_itself_above_the_first_move_and_the_last():
    assert outcome("base\nA -> B\nA -> C\nbase\nB -> C") == "2 shortest"


@pytest.mark.parametrize("template", ["{s} -> {t}", "{k} {d} {s} {t}"])
def test_a_very_long_list_below_a_short_one_is_read_to_its_end(template):
    text = right(*STYLES[0]) + right(template, "123", 13, moves=solution(13)[:-1])
    assert outcome(text) == "13 unfinished"


def test_piles_without_labels_may_show_a_list_again_in_another_order():
    text = right(*STYLES[0]) + "History\n" + as_piles(THREE, "{0} {2} {1}\n")
    assert outcome(text, disks=3, target="C") == "3 shortest"


def test_piles_that_end_on_the_peg_called_spare_are_blamed_beside_a_right_list():
    moves = right(STYLES[0][0], ("start", "spare", "end"))
    rightly, wrongly = (
        as_piles(THREE, f"start: {{0}} spare: {x}\n") for x in ("{1} end: {2}", "{2} end: {1}")
    )
    assert outcome(moves + rightly) == "3 shortest"
    assert outcome(moves + wrongly) == "3 unfinished"


def test_a_line_between_two_runs_may_be_the_first_ones_last_move():
    text = f"n = 3\n{right(moves=THREE[:-1])}Finalmente A -> C\nn = 2\n{right(disks=2)}"
    assert "unfinished" not in outcome(text)


def test_a_short_run_in_sentences_is_blamed_under_any_title():
    wrong = right(*STYLES[0], moves=[(1, 0, 1), (2, 0, 1), (1, 1, 2)])
    assert outcome(f"{right(*STYLES[0])}Iterative\n{wrong}") == "2 illegal at 2"


def test_a_short_solution_passes_under_any_title():
    assert outcome(f"Recursive\n{right()}Iterative\n{right(disks=2)}") == "2 shortest"


def test_piles_for_another_size_are_a_run_of_their_own():
    piles = "".join("{} {} {}\n".format(*each) for each in positions(4, solution(4)))
    assert outcome(right(*STYLES[0]) + piles) == "4 shortest"


def test_piles_as_long_as_a_list_are_blamed_if_their_last_move_strays():
    assert outcome(right(*STYLES[0]) + as_piles([*THREE[:-1], (1, 0, 1)])) == "3 unfinished"


def test_a_long_list_that_fails_at_once_is_blamed_below_a_short_one():
    wrong = [(1, 0, 1), *solution(13)[1:]]
    assert (
        outcome(right(*STYLES[0]) + right("{s} -> {t}", "123", 13, moves=wrong))
        == "13 illegal at 2"
    )


def test_piles_in_the_lists_own_names_that_repeat_it_are_no_second_run():
    moves = right(STYLES[0][0], "XYZ")
    verdict = check(moves + as_piles(THREE, "X: {} Y: {} Z: {}\n"))
    assert (verdict.shortest, verdict.line_of(1)) == (True, 1)
