"""The shapes of public programs' output, as right programs print them and as wrong ones do."""

import random
from itertools import product

import pytest

from hanoi import HanoiError, check
from tests import oracles
from tests.checker.corpus import CORPUS, WHOLE
from tests.printouts import solution

UNREAD = "piles only, symbols for disks"  # nothing says which symbol is the larger
READ = [shape for shape in CORPUS if shape.name != UNREAD]
each_shape = pytest.mark.parametrize("shape", READ, ids=lambda shape: ascii(shape.name))


def outcome(text, **options):
    try:
        verdict = check(text, **options)
    except HanoiError as error:
        return "no moves" if error.code.startswith("notation.no_") else "cannot tell"
    if verdict.bare_count is not None:
        return "count"
    if not verdict.solved:
        return "unfinished" if verdict.legal else "illegal"
    return "shortest" if verdict.shortest else "solved"


@each_shape
@pytest.mark.parametrize("disks", [2, 3, 4, 7])
def test_a_right_list_is_shortest(shape, disks):
    verdict = check(shape.write(disks, solution(disks)))
    assert (verdict.shortest, verdict.disks, verdict.wrong_counts) == (True, disks, ())


@each_shape
def test_no_list_with_one_wrong_target_is_called_shortest(shape):
    right, outcomes = solution(4), []
    for step, (disk, source, target) in enumerate(right):
        moves = [*right[:step], (disk, source, 3 - source - target), *right[step + 1 :]]
        outcomes.append(outcome(shape.write(4, moves), disks=4))
    assert "shortest" not in outcomes
    # Its other wording alone is a right list for three disks, so a wrong small move leaves doubt.
    two_wordings = shape.name == "Polish, one more word for big disks"
    assert outcomes.count("illegal") + outcomes.count("unfinished") >= (8 if two_wordings else 12)


@each_shape
@pytest.mark.parametrize("missing", [1, 2])
def test_a_list_cut_short_is_unfinished(shape, missing):
    could_end_it = shape.name == "Japanese, closing line names pegs"
    wanted = "cannot tell" if could_end_it else "unfinished"
    assert outcome(shape.write(4, solution(4)[:-missing])) == wanted


@each_shape
def test_a_detour_is_legal(shape):
    verdict = check(shape.write(3, [(1, 0, 1), (1, 1, 2), *solution(3)[1:]]))
    assert (verdict.solved, verdict.shortest, verdict.first_wasted) == (True, False, 1)


def test_what_cannot_be_read_gets_no_verdict():
    (shape,) = (shape for shape in CORPUS if shape.name == UNREAD)
    assert {outcome(shape.write(n, solution(n))) for n in (2, 3, 4)} <= {"no moves", "cannot tell"}


@pytest.mark.parametrize(("name", "text", "disks", "truth"), WHOLE, ids=lambda x: ascii(x)[:30])
def test_a_whole_output(name, text, disks, truth):
    assert outcome(text, disks=disks) == truth


def truth_of(disks, made):
    try:
        end = oracles.end_of("A" * disks, [(d, "ABC"[s], "ABC"[t]) for d, s, t in made], 3)
    except (AssertionError, IndexError):
        return "illegal"
    if len(set(end)) > 1 or end[0] == "A":
        return "unfinished"
    return "shortest" if len(made) == 2**disks - 1 else "solved"


def spoiled(disks, chance):
    """Return the solution with a move dropped, doubled, turned round or sent elsewhere."""
    made = solution(disks, 0, chance.choice([1, 2]))
    at = chance.randrange(len(made))
    disk, source, target = move = made[at]
    instead = [[], [move, move], [(disk, target, source)], [(disk, source, 3 - source - target)]]
    return [*made[:at], *chance.choice(instead), *made[at + 1 :]]


@each_shape
def test_a_spoiled_list_is_never_called_solved_unless_it_is(shape):
    chance = random.Random(shape.name)
    for disks in [2, 3, 3, 3, 4, 4] * 2:
        made = spoiled(disks, chance)
        text = shape.write(disks, made)
        if truth_of(disks, made) in ("illegal", "unfinished") and shows_every_slip(shape):
            assert outcome(text, disks=disks) not in ("shortest", "solved"), text


MISPRINTS = {  # what a print statement with a wrong variable makes of each move's pegs
    "the first peg as every source": lambda source, target: (0, target),
    "the last peg as every target": lambda source, target: (source, 2),
    "the spare as the source": lambda source, target: (3 - source - target, target),
    "the spare as the target": lambda source, target: (source, 3 - source - target),
    "the target twice": lambda source, target: (target, target),
}


@each_shape
def test_a_print_statement_with_a_wrong_variable_never_solves(shape):
    for disks, misprint in product((2, 3, 4), MISPRINTS.values()):
        text = shape.write(disks, [(disk, *misprint(*pegs)) for disk, *pegs in solution(disks)])
        if shows_every_slip(shape) and text != shape.write(disks, solution(disks)):
            assert outcome(text, disks=disks) not in ("shortest", "solved"), text


@each_shape
def test_the_size_in_place_of_each_disk_never_solves(shape):
    for disks in (2, 3, 4):
        text = shape.write(disks, [(disks, *pegs) for _, *pegs in solution(disks)])
        if shape.prints_disks and shows_every_slip(shape):
            assert outcome(text, disks=disks) not in ("shortest", "solved"), text


# Swapping the pegs of the first call so, a misreading of the columns can outlast the true reading.
ROTATED = [(1, 1, 0), (2, 2, 1), (1, 0, 1), (3, 0, 2), (1, 2, 0), (2, 1, 2), (1, 0, 2)]


@each_shape
def test_a_list_that_fails_at_once_is_not_blamed_for_a_later_move(shape):
    text = shape.write(3, ROTATED)
    if shows_every_slip(shape) and outcome(text, disks=3) == "illegal":
        assert check(text, disks=3).first_illegal <= 2, text  # 2, if the pegs' names have no order


def shows_every_slip(shape):
    """Piles, directions and bare targets can print a wrong move just as they print a right one."""
    return " only" not in shape.name
