"""Verdicts, compared with slow and obvious answers."""

import random
from contextlib import suppress

import pytest

from hanoi import HanoiError, check, limits, moves, shortest_path
from hanoi.language.messages import Translate
from tests import oracles
from tests.checker.test_heuristics import SHUFFLED
from tests.fuzz.move_lists import trial


def text_of(moves):
    return "\n".join(f"{source} {target}" for *_, source, target in moves)


def words(verdict, language="en"):
    messages = [verdict.headline(), *verdict.details(), *verdict.notes()]
    return [Translate(language).say(message) for message in messages]


@pytest.mark.parametrize(("disks", "pegs"), [(3, 3), (4, 3), (4, 4), (5, 4), (4, 5)])
def test_random_solutions_against_breadth_first_search(disks, pegs):
    chance = random.Random(disks * pegs)
    goal = "ABCDE"[pegs - 1]
    distance = oracles.distances_from(goal * disks, pegs)
    outcomes = set()
    for _ in range(60):
        position, made, positions, wasted = "A" * disks, [], ["A" * disks], None
        while distance[position]:
            options = list(oracles.steps_from(position, pegs))
            if chance.random() > 0.1:
                options = [each for each in options if distance[each[1]] < distance[position]]
            move, after = chance.choice(options)
            made.append(move)
            positions.append(after)
            if distance[after] >= distance[position]:
                wasted = wasted or len(made)
            position = after
        verdict = check(text_of(made), pegs=pegs)
        assert (verdict.solved, verdict.disks, verdict.target) == (True, disks, goal)
        assert (verdict.shortest, verdict.first_wasted) == (wasted is None, wasted)
        assert verdict.fewest == distance["A" * disks]
        assert [verdict.position_after(step) for step in range(len(made) + 1)] == positions
        outcomes.add(verdict.shortest)
    assert outcomes == {True, False}


@pytest.mark.parametrize("step", range(1, 16))
def test_every_illegal_move_is_found_at_its_step(step):
    right = list(moves(4))
    position = oracles.end_of("AAAA", right[: step - 1], 3)
    legal = {move[1:] for move, _ in oracles.steps_from(position, 3)}
    for source, target in {(s, t) for s in "ABC" for t in "ABC"} - legal:
        verdict = check(text_of([*right[: step - 1], (source, target), *right[step:]]), disks=4)
        assert (verdict.first_illegal, verdict.illegal_line) == (step, step)
        assert verdict.illegal_text == f"{source} {target}"
        assert not (verdict.legal or verdict.solved or verdict.shortest)
        assert verdict.position_after(step - 1) == position
        assert verdict.move(step) == (position.find(source) + 1, source, target)
        rule = "larger_on_smaller" if source in position else "empty_peg"
        assert verdict.rule.code == f"rule.{'same_peg' if source == target else rule}"


def test_the_verdict_speaks_in_the_lists_own_names_and_numbers():
    verdict = check("Hanoi\nring 0: left -> right\nring 1: left -> right\nring 0: right -> middle")
    assert verdict.names == ("left", "middle", "right")
    assert words(verdict) == [
        "2 disks: step 2, on line 3, is illegal.",
        "Line 3 reads: ring 1: left -> right",
        "Disk 1 cannot go on disk 0: a larger disk may never lie on a smaller one.",
        "Assumed 2 disks, judging by the moves.",
        "Assumed 3 pegs: left, middle, right.",
        "Assumed that the tower goes from peg left to peg right.",
        "The disks are numbered upwards from 0, the smallest.",
        "Passed over line 1, which is not a move.",
    ]
    assert words(verdict, "ko")[0] == "원판 2개: 2단계(3번째 줄)가 규칙에 어긋납니다."


@pytest.mark.parametrize("stated", [0, 2, 123456])
def test_a_stated_disk_is_checked(stated):
    verdict = check(f"disk 1: A -> B\ndisk 2: A -> C\ndisk {stated}: B -> C")
    assert (verdict.first_illegal, verdict.rule.values["disk"]) == (3, stated)


def test_a_list_cut_short_passes_only_for_a_smaller_tower():
    half = text_of(list(moves(4))[:7])
    assert words(check(half))[0].startswith("3 disks: legal and solved")
    assert not check(half, disks=4).solved
    assert check(half, disks=4).first_wasted is None
    assert words(check(half, target="C"))[1] == "The tower ends on peg B, but the target is peg C."
    assert check(half, disks=3, pegs=3, target="b").assumed == ()


def test_too_few_disks_leave_the_source_empty():
    verdict = check(text_of(moves(3)), disks=2)
    assert (verdict.first_illegal, verdict.rule.code) == (4, "rule.empty_peg")


def test_a_tower_may_start_elsewhere_if_the_list_bears_that_out():
    verdict = check(text_of(moves(3, source="C", target="A")))
    assert (verdict.shortest, verdict.source, verdict.target) == (True, "C", "A")
    assert check("B C").rule.code == "rule.empty_peg"


def test_a_grader_who_fixes_the_disks_and_the_target_has_fixed_the_source():
    from_b = text_of(moves(3, source="B", target="C"))
    assert check(from_b, target="C").shortest
    verdict = check(from_b, disks=3, pegs=3, target="C")
    assert (verdict.source, verdict.first_illegal, verdict.rule.code) == ("A", 1, "rule.empty_peg")
    assert check(from_b, disks=3, target="C", source="b").shortest
    assert not check(text_of(moves(3)), source="B").legal
    assert check("C A", disks=1, target="A").shortest


@pytest.mark.parametrize(
    ("pegs", "rules"), [(3, "classic"), (4, "classic"), (3, "adjacent"), (3, "cyclic")]
)
def test_any_start_and_goal(pegs, rules):
    chance = random.Random(f"{pegs} {rules}")
    for _ in range(40):
        start, goal = chance.sample(oracles.positions(4, pegs), 2)
        path = list(shortest_path(start, goal, pegs, rules=rules))
        puzzle = {"start": start, "goal": goal, "pegs": pegs, "rules": rules}
        for text in (text_of(path), "\n".join("Disk {} from {} to {}".format(*m) for m in path)):
            verdict = check(text, **puzzle)
            assert (verdict.shortest, verdict.start, verdict.goal) == (True, start, goal)
            assert verdict.fewest == oracles.distances_from(start, pegs, rules)[goal]
        if len(path) > 1:
            verdict = check(text_of(path[:-1]), **puzzle)
            assert (verdict.legal, verdict.solved, verdict.first_wasted) == (True, False, None)
            assert words(verdict, "ko")


def test_a_start_alone_asks_for_a_tower_and_a_goal_alone_begins_with_one():
    assert check("B A", start="BAA").shortest
    assert "gathered on peg A" in words(check("B A", start="BAA"))[-1]
    assert check("A C\nA B", goal="CBA").shortest
    unfinished = words(check("A C", goal="CBA"))
    assert unfinished[1] == "The moves end in the position CAA, but the goal is CBA."


@pytest.mark.parametrize("rules", ["adjacent", "cyclic"])
def test_a_variant_is_judged_by_its_own_rules(rules):
    perfect = text_of(moves(3, rules=rules))
    assert (check(perfect, rules=rules).shortest, check(perfect).shortest) == (True, False)
    verdict = check("left -> right\nleft -> middle\nright -> middle", rules=rules)
    assert (verdict.first_illegal, verdict.rule.code) == (1, f"rule.{rules}")
    assert "from left to right" in words(verdict)[2]


def test_the_target_by_either_name():
    assert check("1 3", target="3").solved
    assert check("1 3", target="C").solved
    assert not check("1 3", target="2").solved


def test_five_pegs_are_compared_with_the_best_known_count():
    best = list(moves(6, 5))
    assert "best known" in words(check(text_of(best)))[0]
    assert "best known" in words(check(text_of([*best, "EB", "BE"])))[0]
    assert "known" not in words(check(text_of(moves(6, 4))))[0]


def test_the_search_for_a_wasted_move_is_bounded():
    text = text_of([*moves(6, 4), "DB", "BD"])
    assert check(text, search_limit=4**6).first_wasted == 18
    verdict = check(text, search_limit=4**6 - 1)
    assert (verdict.solved, verdict.shortest, verdict.first_wasted) == (True, False, None)
    assert [message.code for message in verdict.details()] == ["verdict.wasted_unknown"]


def test_the_tallest_tower():
    verdict = check(text_of(moves(limits.MOVE_DISKS, 26)))
    assert (verdict.shortest, verdict.disks) == (True, limits.MOVE_DISKS)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"disks": -1}, "error.negative"),
        ({"disks": 10_001}, "error.too_large"),
        ({"pegs": 27}, "error.too_large"),
        ({"pegs": 3.0}, "error.not_whole"),
        ({"target": "A"}, "error.same_ends"),
        ({"target": "north"}, "notation.unknown_target"),
        ({"source": "north"}, "notation.unknown_source"),
        ({"source": "C", "target": "C"}, "error.same_ends"),
        ({"start": "AA", "goal": "CCC"}, "error.unequal_positions"),
        ({"start": "AA", "disks": 3}, "error.other_height"),
        ({"start": "AD", "pegs": 3}, "error.peg_in_position"),
        ({"goal": "AD", "rules": "cyclic"}, "error.peg_in_position"),
        ({"start": "AA", "source": "A"}, "error.tower_or_position"),
        ({"goal": "CC", "target": "C"}, "error.tower_or_position"),
        ({"start": "AB" * 6, "goal": "D" * 12}, "error.search_too_large"),
        ({"text": None}, "notation.not_text"),
    ],
)
def test_bad_arguments(options, code):
    with pytest.raises(HanoiError) as caught:
        check(**{"text": "A C"} | options)
    assert caught.value.code == code


def test_the_limit_is_in_bytes():
    assert check("A C\n".ljust(limits.CHECK_BYTES)).solved
    for text in (b" " * (limits.CHECK_BYTES + 1), "가" * (limits.CHECK_BYTES // 3 + 1)):
        with pytest.raises(HanoiError, match="64 MB"):
            check(text)


def test_random_input_is_judged_or_refused():
    judged = 0
    for seed in range(500):
        with suppress(HanoiError):
            trial(random.Random(seed))
            judged += 1
    assert 100 < judged < 500


def test_a_comma_inside_a_move_does_not_cut_it():
    verdict = check("take A, put B\ntake A, put C\ntake B, put C")
    assert (verdict.disks, verdict.shortest) == (2, True)


def test_the_pegs_contents_are_passed_over_when_no_pile_is_short():
    verdict = check("Move disk 1 from A to C\n{'A': [7, 6], 'B': [5, 4, 3], 'C': [2, 1]}")
    assert (verdict.length, list(verdict.passed_over)) == (1, [2])


@pytest.mark.parametrize(
    ("text", "options", "notes"),
    [
        ("A -> B\nA -> C\nB -> C", {"target": "C"}, []),
        ("B -> A\nB -> C\nA -> C", {"target": "C"}, ["assumed_source"]),
        ("B -> A\nB -> C\nA -> C", {"target": "C", "source": "B"}, []),
        ("B -> A\nB -> C\nA -> C", {}, []),
        ("B -> A", {"goal": "A"}, ["assumed_source"]),
        ("[1] [] []\n[] [] [1]", {}, ["from_piles"]),
        (SHUFFLED, {}, ["shuffled"]),
        ("Put disk 1 on C", {}, ["no_source"]),
        ("1 2\n1 3\n2 3", {}, []),
        ("1 1 2\n2 1 3\n1 2 3", {}, ["columns"]),
        ("1: 1 -> 2\n2: 1 -> 3\n1: 2 -> 3", {}, []),
        ("9 A B\n7 A C\n9 B C", {}, ["ignored_number"]),
        ("0 A B\n1 A C\n0 B C", {}, ["from_zero"]),
        ("2 A B\n1 A C\n2 B C", {}, ["largest_first"]),
    ],
)
def test_an_unusual_reading_is_explained(text, options, notes):
    verdict = check(text, **options)
    usual = {"assumed_disks", "assumed_pegs", "assumed_target"}
    codes = [note.code.removeprefix("verdict.") for note in verdict.notes()]
    assert (verdict.shortest, [code for code in codes if code not in usual]) == (True, notes)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("a c", "a b c"),
        ("A C", "A B C"),
        ("L R", "L ? R"),
        ("1 left\n2 right\n1 left", "A B C"),
        ("Peg x: [1]\nPeg y: []\nPeg z: []\nPeg x: []\nPeg y: []\nPeg z: [1]", "x y z"),
    ],
)
def test_the_names_of_the_pegs(text, names):
    assert check(text).names == tuple(names.split())


@pytest.mark.parametrize(
    ("text", "options", "target"),
    [
        ("A -> B", {"disks": 2}, "C"),
        ("A -> C", {"disks": 2}, "B"),
        ("A -> C\nC -> B\nA -> C", {"disks": 3}, "C"),
        ("A -> B\nB -> A", {}, "B"),
        ("B -> A", {"start": "BA"}, "A"),
        ("A -> B", {"disks": 2, "goal": "BB"}, "B"),
    ],
)
def test_an_unfinished_tower_is_bound_for_where_it_went_the_longest(text, options, target):
    assert check(text, **options).target == target


def test_a_count_is_compared_on_the_puzzle_that_is_given():
    assert check("5", 3, pegs=4).fewest == 5
    assert check("1", start="BC", goal="CC").fewest == 1
    verdict = check("7", 3, source="y", names="xyz")
    assert (verdict.names, verdict.source) == (("x", "y", "z"), "B")


def test_a_wrong_list_keeps_the_height_of_the_classic_solution_under_other_rules():
    assert check(text_of(moves(4)), rules="adjacent").disks == 4


def test_a_position_on_a_fourth_peg_makes_four_pegs():
    assert check("A C", start="AD").pegs == check("A C", goal="CD").pegs == 4
