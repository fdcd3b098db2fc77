"""Each rule of thumb in the reader has an example that goes wrong without it."""

import pkgutil
import re
from importlib import import_module
from itertools import product

import pytest

import hanoi.checker
from hanoi import check
from hanoi.checker import pictures, piles, remarks, statements
from hanoi.checker.readings import Numbering
from tests.checker.corpus import positions, upright
from tests.checker.outcomes import in_two_wordings, outcome, right
from tests.printouts import solution

MODULES = [
    import_module(f"hanoi.checker.{found.name}")
    for found in pkgutil.iter_modules(hanoi.checker.__path__)
]
HEURISTICS = {
    name
    for module in MODULES
    for name, value in vars(module).items()
    if callable(value) and (value.__doc__ or "").startswith("Heuristic:")
}
THREE = solution(3)
ROLES = ("src", "aux", "dst")
CITIES = ("Paris", "Rome", "Oslo")
TWO_WORDINGS = "".join(
    f"Move {d} disk{'s' * (d > 1)} from {'ABC'[s]} to {'ABC'[t]}\n"
    for d, s, t in [THREE[0], (2, 0, 2), *THREE[2:]]
)
FROM_ZERO = "".join(  # two piles change places at each move
    " ".join(str([disk - 1 for disk in pegs[at * (-1) ** step]]) for at in range(3)) + "\n"
    for step, pegs in enumerate(positions(4, solution(4)))
)
LABELLED = "".join(
    f"{picture}\n 0    1    2\n\n"
    for picture in ["***   *    |", " |    *   ***", " |    |    *\n |    |   ***"]
)
NUMBERED_ROWS = "".join(
    f"2:  {upper}\n1:  {lower}\n\n"
    for upper, lower in [
        (" ▄    ║    ║", "▄▄▄   ║    ║"),
        (" ║    ║    ║", "▄▄▄   ▄    ║"),
        (" ║    ║    ║", " ║    ▄   ▄▄▄"),
        (" ║    ║    ▄", " ║    ║   ▄▄▄"),
    ]
)
TOUCHING = "1  |  |\n2  |  |\n\n2  1  |\n\n|  1  2\n|  |  1\n|  |  2\n"  # the last two pictures
JUMBLE = "\n".join(map(("," + " " * 400).join, product("A1", repeat=8)))
CALLS = "2 from B to C via A\nzieh\n1 from B to A via C\nzieh\n1 from B to C via A\nzieh"
PILES = "\n".join("{} {} {}".format(*piles) for piles in positions(3, THREE))
LABELLED_PILES = "".join("A: {}\nB: {}\nC: {}\n".format(*x) for x in positions(3, THREE))
SHUFFLED = "\n".join(  # as print(source, spare, target) shows the piles
    [
        "[3, 2] [] [1]",
        "[3] [1] [2]",
        "[] [3] [2, 1]",
        "[] [2, 1] [3]",
        "[2] [3] [1]",
        "[] [1] [3, 2]",
        "[] [] [3, 2, 1]",
    ]
)
LOGGED = in_two_wordings("{s} -> {t}", "{s} -> {t}\nlarger disk: {s} to {t}")
WORDY = right("Move disk {d} from {s} to {t}")
PREORDER = right("call {d} {s} {t}", moves=[THREE[at] for at in (3, 1, 0, 2, 5, 4, 6)])
SAME = object()  # in place of an answer: hand back the first argument

# The heuristic: its answer when it is taken out, the text, the right outcome, and any arguments.
EXAMPLES = {
    # learning and statements
    "changing_phrases": (set(), right("{s} to {t}", "@#$"), "3 shortest"),
    "with_their_noun": (
        SAME,
        right("Move from {s} to {t}", ("from pole", "by pole", "to pole")),
        "3 shortest",
    ),
    "pointed_phrases": (
        set(),
        "From New York to Rome\nFrom New York to Rome\nFrom Oslo to Rome",
        "2 illegal at 2",
    ),
    "identifiers": (set(), right(names=("A", "auxiliary_rod", "C")), "3 shortest"),
    "recurring": (SAME, "Vector(" + right("({s},{t})", CITIES, between=", "), "3 shortest"),
    "repeated_verb": (
        "",
        "move the disk 1 from A to B\nmove disk 2 from A to C move the disk 1 from B to C",
        "2 shortest",
    ),
    "without_piles": (SAME, "A C [2] [] [1]\nA B [] [2] [1]\nC B [] [2, 1] []", "2 shortest"),
    "labels_of_bare_piles": (
        (),
        "A -> B  A 2 B 1 C\nA -> C  A B 1 C 2\nB -> C  A B C 2 1",
        "2 shortest",
    ),
    "shows_piles": (True, right("[{d}] [{s}] [{t}]", "123"), "3 shortest"),
    "glued_letters": ([], right("von {s}nach {t}"), "3 shortest"),
    "changing_words": (set(), right("{s} {t} {v}", CITIES), "3 shortest"),
    "without_a_closed_pair": (
        SAME,
        in_two_wordings("{d} fra {s} til {t}", "{d} til {t} fra {s}"),
        "3 shortest",
    ),
    "pointed_words": (set(), "Move disk 1 from the red peg to the blue peg", "1 shortest"),
    "separating_mark": ("", "[(1,2),(1,),(2,3)]", "unreadable"),
    "repeated_shape": ("", right("{s}->{t}", between=" "), "3 shortest"),
    # fields
    "rises": (False, "1 2\n2 3\n3 4\n4 5\n5 6", "no_moves"),
    "may_be_disks": (False, right("3: {s} -> {t}"), "unexplained_number"),
    "disks_by_rhythm": ({}, right("{d}->[{s},{t}]", "123"), "3 shortest"),
    "is_the_spare": (False, right("{s} {t} {v}", "123"), "3 shortest"),
    "is_labelled_row": (False, "1: 2\n2: 3", "no_moves"),
    "labels_as_cues": (SAME, right("target={t} source={s}", "123"), "3 shortest"),
    "header_roles": ({}, "to,from\n" + right("{t},{s}"), "3 shortest"),
    # listing
    "speaks_of_the_whole": (False, "Moving 3 disks from A to C using B", "no_moves"),
    "looks_like_moves": (True, "1 500\n1 750\n2 900", "no_moves"),
    "plainly_a_move": (True, "We took the train from Bern to Basel", "no_moves"),
    "takes_a_word_for_a_peg": (
        False,
        "von S nach Ziel H\nvon S nach Ziel Z\nvon S nach Ziel Z",
        "2 illegal at 3",
        {"names": "SHZ", "disks": 2},
    ),
    "without_header": (SAME, "Source -> Destination\n" + right(), "3 shortest"),
    "may_be_the_input": (False, "3 3\n" + right("{s} {t}", "123"), "direction"),
    "shares_a_line": (False, "Hanoi with 3 disks: " + right("{s} {t}", "123"), "3 shortest"),
    "has_swapped_values": (
        False,
        in_two_wordings("dysk 1 od {s} do {t}", "dysk {s} od {d} do {t}"),
        "unreadable",
    ),
    "follows_a_prompt": (
        True,
        "Now: going from A to C\n" + right(moves=THREE[1:]),
        "could_be_move",
    ),
    "ends_a_prompt": (False, "Enter n: 1 3", "1 shortest", {"disks": 1}),
    "words_cross": (
        False,
        in_two_wordings("disk 1 od {s} do {t}", "disk {d} do {s} od {t}"),
        "3 illegal at 2",
    ),
    "foreign_ends": (None, right("Till {t} från {s}"), "3 shortest"),
    "names_just_two_pegs": (True, "Pegs A, B and C\n" + right("{s} {t}"), "3 shortest"),
    # naming
    "usual_series": ([], "B C", "1 illegal at 1"),
    "pegs_before_a_gap": (3, "A B\nA C\nA D\nC D\nB D", "3 shortest"),
    "known_order": ([], "right -> middle\nright -> middle\nleft -> middle", "2 illegal at 1"),
    # readings and runs
    "numbering_of": (Numbering(), right("Disk {big} from {s} to {t}"), "3 shortest"),
    "proves_itself": (True, "B C", "1 illegal at 1"),
    "mostly_disks": (False, right("{d} {s} {t}", moves=[*THREE[:6], (2, 0, 2)]), "3 illegal at 7"),
    "gives_directions": (False, "1 right\n2 left\n1 right", "2 shortest"),
    "marked_starts": ([], f"Try\n{right()}Try\n{right(moves=THREE[:4])}", "3 unfinished"),
    "set_apart": (0, right(disks=2) + "\nA -> C", "another_list"),
    "under_a_like_heading": (0, f"n = 3\n{right(moves=THREE[:-1])}n = 1\nA -> C", "another_list"),
    "told_apart_by_case": (False, right(names="aAb"), "letter_case"),
    "piles_beside": ([], f"{WORDY}Again\n{PILES.rpartition(chr(10))[0]}", "3 unfinished"),
    "may_be_another_exercise": (False, f"{right()}Edges\nA -> B\nB -> C\nC -> A", "another_list"),
    "shows_again": (False, f"{WORDY}Again\n{PILES}\nTotal moves: 8", "3 shortest, miscounted"),
    "piles_amiss": (0, f"[3, 2, 1] [] []\n{WORDY}[] [] [2, 1, 3]", "piles_amiss"),
    "other_target": (None, f"All disks to peg B\n{WORDY}", "other_target"),
    "other_way": (None, f"Mover 3 discos de A a B usando C\n{WORDY}", "other_target"),
    "announces_a_move": (
        False,
        WORDY.replace("Move disk 3", "Largest disk to C\nMove disk 3"),
        "3 shortest",
    ),
    "takes_in_a_heading": (
        0,
        "".join(
            "Tous les disques de A vers C\n" + right("Coup {k}: {s} => {t}", moves=solution(n)[:-1])
            for n in (1, 2, 3)
        ),
        "could_be_move",
    ),
    "holds_a_solution": (0, right("{s} {t}", "123") + "Fibonacci\n1 1\n2 1\n3 2", "another_list"),
    "is_a_table": (False, right() + "\nA -> B\nA -> C\nB -> A\nB -> C", "another_list"),
    "renamed_starts": ([], right() + right(names="XYZ", disks=4), "4 shortest"),
    "sections": ([], WORDY + right("{s} {t}", "123", moves=THREE[:-1]), "3 unfinished"),
    "is_a_list": (True, right() + "gcd(48, 18)\ngcd(18, 12)\ngcd(12, 6)", "3 shortest"),
    "repeats": (False, f"{right()}Calls\n{PREORDER}", "3 shortest"),
    "may_be_a_report": (False, f"{WORDY}At first\n{right(moves=THREE[:4])}", "another_list"),
    "goes_on_from": (
        False,
        right("Disk {d}: {s} -> {t}", moves=THREE[:3])
        + "the big one A C\n"
        + right(moves=THREE[4:]),
        "could_be_move",
    ),
    "names_its_start": (
        False,
        "3 disks from B to A\n"
        + right("Move disk {d} from {s} to {t}", "BCA", moves=[THREE[0], (2, 0, 2), *THREE[2:]]),
        "3 illegal at 2",
    ),
    "keeps_repeating": (
        False,
        right() + "1 3\n" * 7,
        "another_list",
    ),
    "pass_for_pegs": (
        False,
        PILES + "\n" + right("{s} {t}", "123", moves=THREE[:1] + THREE),
        "piles_disagree",
    ),
    "asked_for": (0, "$ ./a.out 4\n" + right(), "announced"),
    "counted_disks": (0, "15\n" + right("{s} {t}", "123"), "counted"),
    "unmarked_starts": ([], right(disks=2) + right(), "3 shortest"),
    "are_separate_runs": (True, "A C\n\nA C\nC B\nB C\nC B\n\nA C", "3 illegal at 2"),
    "share_a_heading": (False, f"n = 3\n{right()}n = 1\nA -> C", "1 shortest"),
    "states_sizes": (
        False,
        right("disk {d} from {s} to {t}").replace("2", "22").replace("3", "333"),
        "3 shortest",
    ),
    # doubts
    "looks_like_disks": (False, "2 A B\n3 A C\n2 B C", "unexplained_number"),
    "mixes_in_a_trace": (False, "go A -> C\nB -> A\ngo A -> B\nC -> A", "could_be_move"),
    "has_a_moves_words": (False, right() + "Move disk 1 to B", "unreadable"),
    "starts_with_a_title": (False, "Tower of Hanoi: " + right(), "could_be_move"),
    "breaks_off": (0, right().rstrip() + "bash-3.2$ ", "unreadable"),
    "scraps_of_moves": (set(), "A -> B\nA ->\nB -> C", "unreadable"),
    "is_a_header": (False, "from,to\n" + right("Move from {s} to {t}"), "3 shortest"),
    "is_a_trace": (False, right("n={d}, from={s}, to={t}\n{s} -> {t}"), "3 shortest"),
    "ends_with_a_move": (False, "How many disks: A -> C\n" + right(), "could_be_move"),
    "is_a_task": (False, "3 disks go from C to B\n" + right(), "3 shortest", {"target": "C"}),
    "lacks_the_usual_cues": (False, "Group A, Section B\n" + right(), "3 shortest"),
    "sums_up": (False, right() + "The tower has gone from A to C.", "3 shortest"),
    # options, objections and choosing
    "stands_out": (True, "1\n2\n3\n2\n3 1\n3 2 1\n2 3\n1 2 3\n1 3", "no_moves"),
    "without_lone_lines": (
        SAME,
        "Disk 1 is small, disk 2 is large.\nA -> C\nA -> C\nA -> B",
        "2 illegal at 2",
    ),
    "rivals_disagree": (False, "1 1 2\n2 1 3", "ambiguous"),
    "might_be_right": (False, right("{t} prende da {s}"), "direction"),
    "piles_show_a_solution": (
        False,
        "A -> B\n[2] [1] []\nA -> B\n[] [1] [2]\nB -> C\n[] [] [2, 1]",
        "piles_disagree",
    ),
    "runs_into_a_number": (
        0,
        right("{k}. Disc {d} from {s} to {t}", ("65", "66", "67"), between=""),
        "unreadable",
    ),
    "lost_move": (0, "1 -> 3\n1 -> 2\nthen 3 and 2\n1 -> 3\n2 -> 1", "could_be_move"),
    "only_calls": (0, CALLS, "could_be_move"),
    "too_little_to_blame": (0, "klein A B\ngross A C statt B\nklein B C", "could_be_move"),
    "list_under_a_title": (0, "Goal: A -> C\nring 1 up\nring 2 up\nring 1 up", "could_be_move"),
    "outranks_piles": (False, "A B\nA C\nB C\n[2, 1] [] []\n[2] [1] []", "2 shortest"),
    "shows_the_moves": (True, "[3, 2, 1] [] []\n[3, 1] [2] []", "no_moves"),
    "hidden_first_move": (0, "B A C\n" + right("{s} {t}", moves=THREE[1:]), "could_be_move"),
    "is_a_jumble": (False, JUMBLE, "too_wordy"),
    "other_words_solve": (False, right("({s}, {t}) (spare {v})", ROLES), "direction"),
    "goes_far_backwards": (False, right("{t}.push({s}.pop())", moves=THREE[:5] * 2), "either_way"),
    "carries_disks": (
        False,
        "Goal: 3 disks from A to C\n" + right("{s} to {t}", moves=THREE[1:]),
        "could_be_move",
    ),
    "names_a_taller_tower": (
        False,
        right("Move disk {d} from {s} to {t}", moves=THREE[1::2]),
        "3 illegal at 1",
    ),
    "lists_the_calls": (
        False,
        "call 2 A B C\nMove A to C\ncall 1 A C B\nMove A to B\ncall 1 B A C\nMove B to C",
        "2 illegal at 3",
    ),
    "size_beside": (None, "Jumlah: 3\n" + right(disks=4), "other_size"),
    "typed_pegs": ({}, "Ending peg?\nB\n" + right(), "other_target"),
    "prompted_starts": ([], "".join(f"Disks? {right(disks=n)}" for n in (3, 4, 2)), "2 shortest"),
    "may_be_sources": (False, "".join(f"Move disc {x} to 2\n" for x in "1131331"), "disk_or_peg"),
    "unheralded_end": (
        None,
        f"Moving 3 disks from A to C\n{right()}Iterative:\n{right(names='ACB')}",
        "other_target",
    ),
    "is_an_excerpt": (False, right() + "Last 3 moves:\n" + right(moves=THREE[-3:]), "3 shortest"),
    "surely_the_fields": (True, "3 2 1\n2 3 1\n3 3 2\n2 2 1", "no_reading"),
    "is_only_a_picture": (
        False,
        "1 2 3 _ _\n2 3 _ 1\n3 2 1\n3 1 2 _\n_ 1 2 3\n1 2 3\n1 _ 2 3\n_ _ 1 2 3",
        "no_reading",
    ),
    "wanders_by_chance": (False, "[1, 2, 3]\n[2, 3, 4]", "no_reading"),
    # piles, pictures and remarks
    "is_too_bare": (False, "2 1 0\n0 1 2\n0 0 2 1", "could_be_move"),
    "shuffled_solution": (None, SHUFFLED, "3 shortest"),
    "piles_up_objects": (False, re.sub(r"\d", r"Disk(\g<0>)", LABELLED_PILES), "3 shortest"),
    "without_a_counter": (
        SAME,
        "".join(
            f"{upright(piles, 3)}{k}\n".replace("-------\n", "")
            for k, piles in enumerate(positions(3, THREE))
        ),
        "3 shortest",
    ),
    "only_move": ([], "[] [] [1]", "1 shortest", {"disks": 1, "like": check(PILES)}),
    "closing_count": ([], "Mosse necessarie: 15", "4 count 15", {"disks": 4}),
    "is_a_position": (True, "[7, 2, 1] [] []\n[7, 2] [1] []\n[7] [1] [2]", "no_moves"),
    "shows_disks_by_number": (True, NUMBERED_ROWS, "2 shortest"),
    "without_an_idle_peg": (SAME, right(names="BDC"), "3 shortest"),
    "without_a_logs_numbers": (
        SAME,
        right("app.js:7 {d}: {s} -> {t}", moves=[THREE[0], (1, 0, 1), *THREE[2:]]),
        "3 illegal at 2",
    ),
    "stuck_sources": ({}, "Dysk 1 od A do B\nDysk 2 od A do C\nDysk 1 od A do C", "2 illegal at 3"),
    "without_a_double_on": (SAME, right("Disk {d} is now on {t}, not on {s}"), "direction"),
    "surely_the_ends": (False, right("Bewege Scheiben von {s} nach {t}", "123"), "3 shortest"),
    "numbers_the_move": (
        False,
        "".join(
            f"Disk move #{i}: {'ABC'[s]} -> {'ABC'[t]}\n" for i, (_, s, t) in enumerate(THREE, 1)
        ),
        "3 shortest",
    ),
    "runs_together": (0, "A1BA2CB1C", "unreadable", {"disks": 2, "names": "ABC"}),
    "belying_pairs": (
        0,
        "A: [2, 1] B: [] C: []\nA B\nA: [2] B: [1] C: []\nA B\nA: [] B: [1] C: [2]\nB C\n"
        "A: [] B: [] C: [2, 1]",
        "piles_disagree",
    ),
    "amid_numbers": (
        0,
        "1 -> 2 1\n2 -> empty\n3 -> empty\n1 -> 2\n1 -> 3\n2 -> 3\n"
        "1 -> empty\n2 -> empty\n3 -> 2 1",
        "could_be_move",
    ),
    "outnumbered": (
        False,
        "enter 2 1 2 3\nenter 1 1 3 2\n1 2\n1 2\nexit 1 1 3 2\n1 3\n"
        "enter 1 2 1 3\n2 3\n2 3\nexit 1 2 1 3\nexit 2 1 2 3",
        "ambiguous",
    ),
    "too_short_to_split": (False, right(disks=1) + right(disks=2), "direction"),
    "ends_a_wrapped_list": (None, "A-C A-B C-B A-C B-A\nB-C A-C", "3 shortest"),
    "without_articles": (SAME, right("Disk {d} goes on a peg {t}", "abc"), "3 shortest"),
    "little_words": (
        set(),
        "Pilha (2 ou 3): " + right("Mover disco {d} a {t}", disks=2),
        "2 shortest",
    ),
    "mistakes_an_article": (
        False,
        "(c) Kim\n" + right("Disk {d} goes on a peg {t}", CITIES),
        "could_be_move",
    ),
    "is_a_prompt": (False, "Which disk to start with?\n" + right("disk {s} to {t}"), "3 shortest"),
    "only_base_cases": (False, right(moves=THREE[::2]), "3 unfinished"),
    "taller_tower": (0, right(disks=2) + "A: [3]\nB: []\nC: [2, 1]", "announced"),
    "labels_under": ([], LABELLED, "2 shortest"),
    "moves_a_zero": (False, FROM_ZERO, "4 shortest"),
    "is_in_a_menu": (False, "1. Solve\n2. Count the moves\n" + right("{s} -> {t}"), "3 shortest"),
    "keeps_count": (False, "0 moves\n" + right("{s} -> {t}\n{k} moves"), "3 shortest"),
    "holds_the_smallest_disk": (
        False,
        "0 1\n0 -> 2\n1 0\n0 -> 1\n2 0\n2 -> 1\n0 1",
        "could_be_move",
    ),
    "repeats_a_neighbour": (False, LOGGED.replace("B -> A\n", "B -> A\n" * 3), "could_be_move"),
    "echoed": (0, right("{s} {t}\n({s}, {t})"), "could_be_move"),
    "only_the_larger_disks": (
        False,
        in_two_wordings("skiva 1 från A till {t}", "{d} från {s} till {t}"),
        "3 illegal at 3",
    ),
    "in_square_brackets": (SAME, PILES.replace("[", "{").replace("]", "}"), "3 shortest"),
    "is_a_whole_game": (False, str(positions(3, THREE)), "3 shortest"),
    "idle_runs": ([], right() + "Moves: 7\nBy a loop\nMoves: 0", "idle_run"),
    "totals_alike": ([], f"{right()}Moves: 7\n{right()}Moves: 14", "3 shortest, miscounted"),
    "in_other_words": ([], right() + "Résolu en 8 coups", "3 shortest, miscounted"),
    "among_other_numbers": ([], right() + "n = 3, moves: 8", "3 shortest, miscounted"),
    "totals_among_numbers": ([], right() + "8 moves (expected 7)", "3 shortest, miscounted"),
    "is_laid_out_evenly": (
        True,
        "[9] [9] [1]\n[2] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]",
        "2 shortest",
    ),
    "is_a_search": (False, "[1] [] []\n[] [1] []\n[] [] [1]\n" * 2, "no_moves"),
    "piles_go_on": (0, TOUCHING, "piles_jump"),
    "precedes_a_prompt": (False, "No way from A to A\nTarget: C\n" + right(), "3 shortest"),
    "skips_a_disk": (0, "Disk 1: A -> B\nDisk 3: A -> C\nDisk 1: B -> C", "skips_a_disk"),
    "legend_in": ({}, "A (source), C (spare), B (target)\n" + right(), "other_target"),
    "setting_up": (
        0,
        "Disk 2 to A\nDisk 1 to A\n" + right("Disk {d} to {t}", disks=2),
        "2 shortest",
    ),
    "has_a_foreign_target": (
        False,
        in_two_wordings("диск 1 на стержень {t}", "диск {d} со стержня {s} на стержень {t}", "123"),
        "3 shortest",
    ),
    "pegs_among": (
        [],
        "1. A-B\n[2] [1] []\n2. B-C\n[] [1] [2]\n3. B-C\n[] [] [2, 1]",
        "piles_disagree",
    ),
    "is_plainly_a_total": (False, right() + "Liczba ruchów: 3", "3 shortest, miscounted"),
    "is_surely_the_total": (True, right() + "Limit ruchów: 31", "3 shortest"),
    "unprinted_starts": ([], right("Move disk {d} to peg {t}", "BCA"), "3 shortest"),
    "only_builds": (False, "Disk 3 on A\nDisk 2 on A\nDisk 1 on A\n" + WORDY, "3 shortest"),
    "starts_like_the_rest": (
        False,
        "".join(f"Next\n{right(names='BCA', disks=n)}" for n in (1, 2, 3)),
        "3 shortest",
    ),
    "counts_moves": (True, right() + "Call count: 15", "3 shortest"),
    "announced_disks": (0, "Number of disks: 4\n" + right(), "announced"),
    "is_other_output": (False, "Factorial:\n120\n" + right(), "3 shortest"),
}
SIGNS = {
    "format_string": "Move disk from %c to %c\n" * 7,
    "plan": "n-1 disks: A -> B\nThe last: A -> C\nn-1 disks: B -> C",
    "elided": "A -> C\nA -> B\n...\nB -> C\nA -> C",
    "refused_move": "A -> C\nA -> C\nInvalid move!\nA -> B\nC -> B",
    "undirected": "Move between A and C\nMove between A and B\nMove between B and C",
    "crashed": right(disks=2) + "Segmentation fault",
}


def forget():
    statements._cutter.cache_clear()
    pictures._cells.cache_clear()
    piles._best_way_in.cache_clear()


def test_every_heuristic_has_an_example():
    assert set(EXAMPLES) == HEURISTICS


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_example_needs_its_heuristic(name, monkeypatch):
    answer, text, wanted, *arguments = EXAMPLES[name]
    assert outcome(text, **dict(*arguments)) == wanted
    for module in MODULES:
        if name in vars(module):
            monkeypatch.setattr(module, name, lambda first, *_: first if answer is SAME else answer)
    forget()
    without = outcome(text, **dict(*arguments))
    forget()
    assert without != wanted


@pytest.mark.parametrize("sign", remarks.SIGNS)
def test_each_sign_withholds_a_verdict(sign, monkeypatch):
    assert outcome(SIGNS[sign]) == sign
    monkeypatch.setitem(remarks.SIGNS, sign, "(?!)")
    assert outcome(SIGNS[sign])[0].isdigit()


def test_lines_that_alone_move_the_larger_disks_are_moves_though_they_say_disks():
    assert outcome(TWO_WORDINGS) == "3 illegal at 2"
