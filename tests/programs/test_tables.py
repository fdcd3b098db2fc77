"""A table that suits the program's own size is no reason to withhold its pass."""

import pytest

from hanoi.programs.trial import try_program
from tests.programs.test_beginners import CALL, PLAIN, PRINT
from tests.programs.test_trial import PUSHED, said


def looking_up(table, use):
    return f"table = {table}\n" + PLAIN.replace(PRINT, f"{use}; {PRINT}") + CALL


NAMED = looking_up('["small", "medium", "large"]', "name = table[n - 1]")


@pytest.mark.parametrize(
    "code",
    [
        NAMED,
        looking_up('"sml"', "name = table[n - 1]"),
        looking_up("[0] * 4", "table[n] += 1"),
        looking_up('{d: ["A"] for d in (1, 2, 3)}', "assert table[n][-1] == a; table[n] += c"),
    ],
)
def test_a_table_is_lengthened_and_the_verdict_says_so(code):
    result = try_program(code)
    assert (result.status, result.passed) == ("right", tuple(range(1, 9))), said(result)
    assert "The variable table has room for only 3 disks" in said(result)
    assert try_program(code, call=result.call).status == "right"


def test_two_tables():
    code = "tally = [0] * 5\n" + NAMED.replace(PRINT, f"tally[n] += 1; {PRINT}")
    assert "The variable tally has room for only 4 disks" in said(try_program(code))


@pytest.mark.parametrize(
    "slip",
    [
        ("shift(3", "shift(int(input())"),
        ("shift(3", "shift(4"),
        ("table[n - 1]", "table[n]"),
        (PRINT, f"n > 5 or {PRINT}"),
    ],
)
def test_a_table_that_fails_the_program_itself_or_hides_a_slip_earns_no_pass(slip):
    assert slip[0] in NAMED
    assert try_program(NAMED.replace(*slip)).status != "right"


def stacking(tower):
    moving = PLAIN.replace(PRINT, f"p[c] += p[a][-1:]; p[a] = p[a][:-1]; {PRINT}; p[c][-1]")
    empty = type(tower)()
    return f"p = { ({'A': tower, 'B': empty, 'C': empty})!r}\n" + moving + CALL


@pytest.mark.parametrize("tower", [[50, 25, 10], (3, 2, 1), ["atlas", "novel", "diary"]])
def test_a_tower_of_the_programs_own_disks_takes_the_size(tower):
    result = try_program(stacking(tower))
    assert result.status == "right", said(result)


@pytest.mark.parametrize("tower", [[10, 25, 50], ["small", "medium", "large"]])
def test_one_that_stands_on_its_head_does_not(tower):
    assert try_program(stacking(tower)).status == "unclear"


def test_a_tower_that_cannot_be_resized_is_not_blamed_for_its_end():
    moving = "d, p[a] = p[a]; p[c] = d, p[c]; print('Disk', d, 'from', a, 'to', c)"
    pegs = 'p = {"A": (1, (2, (3, None))), "B": None, "C": None}\n'
    result = try_program(pegs + PLAIN.replace(PRINT, moving) + CALL)
    assert (result.status, result.passed) == ("unclear", (1, 2, 3)), said(result)


def test_a_false_total_is_still_seen():
    result = try_program(NAMED + 'print("Total moves:", 2**3)')
    assert result.status == "unclear"
    assert "it prints 8, and makes 7 moves" in said(result)


def test_the_list_of_moves_is_found_behind_a_list_for_each_disk():
    recording = PLAIN.replace(PRINT, "made.append((a, c)); trail[n].append(c)")
    setting_up = "n = 3\ntrail = {d: [] for d in range(1, n + 1)}\nmade = []\n"
    result = try_program(setting_up + recording + CALL.replace("3", "n"))
    assert result.status == "right", said(result)


def test_a_tower_that_a_constructor_writes_out_takes_the_size():
    code = """class Puzzle:
    def __init__(self):
        self.p = {"X": [3, 2, 1], "Y": [], "Z": []}
    def solve(self, n, a, b, c):
        if n:
            self.solve(n - 1, a, c, b)
            self.p[c].append(self.p[a].pop())
            self.solve(n - 1, b, a, c)
Puzzle().solve(3, "X", "Y", "Z")"""
    assert try_program(code).status == "right"
    result = try_program(code.replace("pop()", "pop(0)"))
    assert (result.status, result.line) == ("wrong", 7)


def test_an_index_into_a_table_of_disks_may_count_from_zero():
    code = """place = [1, 1, 1, 1]
def bring(d, target):
    if d >= 0:
        if place[d] != target:
            bring(d - 1, 6 - place[d] - target)
            print("from", place[d], "to", target)
            place[d] = target
        bring(d - 1, target)
bring(3, 3)"""
    result = try_program(code)
    assert result.status == "unclear"
    assert "counting from 0" in said(result)


def test_a_tower_may_be_set_up_by_a_method_of_any_name():
    pushes = "one.push(3)\none.push(2)\none.push(1)"
    assert pushes in PUSHED
    code = PUSHED.replace(pushes, "for size in (3, 2, 1):\n    one.push(size)").replace(
        "push", "lay"
    )
    assert try_program(code).status == "right"
