"""Programs that state their size in unusual ways, or are written for just one."""

import pytest

from hanoi.programs.trial import try_program
from tests.programs.test_beginners import CALL, PLAIN, PRINT
from tests.programs.test_mending import tried
from tests.programs.test_trial import said

FOR_THREE = """\
pegs = {"A": [3, 2, 1], "B": [], "C": []}
for turn in range(7):
    x, y = ["AC", "AB", "BC"][turn % 3]
    if not pegs[x] or (pegs[y] and pegs[y][-1] < pegs[x][-1]):
        x, y = y, x
    pegs[y].append(pegs[x].pop())
    print("Move disk", pegs[y][-1], "from", x, "to", y)
"""
NAMED_DISKS = """\
def carry(pile, start, end, rest):
    if pile:
        carry(pile[1:], start, rest, end)
        print("Put the", pile[0], "disk from", start, "onto", end)
        carry(pile[1:], rest, end, start)
carry(["large", "medium", "small"], "A", "C", "B")
"""
TOP_FIRST = NAMED_DISKS.replace("[1:]", "[:-1]").replace("pile[0]", "pile[-1]")
JOBS = """\
jobs = [{"k": 3, "a": "A", "c": "C", "b": "B"}]
while jobs:
    j = jobs.pop()
    if j["k"] == 1:
        print(j["a"], "->", j["c"])
    else:
        jobs.append({"k": j["k"] - 1, "a": j["b"], "c": j["c"], "b": j["a"]})
        jobs.append(j | {"k": 1})
        jobs.append({"k": j["k"] - 1, "a": j["a"], "c": j["b"], "b": j["c"]})
"""
IN_FINNISH = """\
kiekot = 4
siirrot = []
for _ in range(kiekot):
    ennen = [x.translate(str.maketrans("BC", "CB")) for x in siirrot]
    siirrot = ennen + ["A -> C"] + [x.translate(str.maketrans("AB", "BA")) for x in siirrot]
print(*siirrot, sep="\\n")
"""
DIGITS = 'p = {"A": "321", "B": "", "C": ""}\n' + (
    PLAIN.replace(PRINT, f"p[c] += p[a][-1]; p[a] = p[a][:-1]; {PRINT}") + CALL
)
SPARE_BY_SUM = """\
def shift(n, a, c):
    if n:
        b = 6 - a - c
        shift(n - 1, a, b)
        print(a, c)
        shift(n - 1, b, c)
shift(int(input()), 1, 3)
"""


@pytest.mark.parametrize("code", [NAMED_DISKS, TOP_FIRST, JOBS, IN_FINNISH, DIGITS, SPARE_BY_SUM])
def test_the_size_reaches_the_program(code):
    result = try_program(code)
    assert (result.status, result.passed) == ("right", tuple(range(1, 9))), said(result)


@pytest.mark.parametrize(
    ("code", "old", "new"),
    [
        (JOBS, '"a": j["b"], "c": j["c"], "b": j["a"]', '"a": j["a"], "c": j["c"], "b": j["b"]'),
        (IN_FINNISH, '"A -> C"', '"A -> B"'),
        (DIGITS, "b, a, c)", "a, b, c)"),
    ],
)
def test_a_slip_in_such_a_program_is_wrong(code, old, new):
    assert tried(code, old, new)[0].status == "wrong"


def test_a_slip_among_named_disks_earns_no_pass():
    assert tried(NAMED_DISKS, "rest, end, start", "start, end, rest")[0].status != "right"


def test_a_script_for_one_size_is_neither_passed_nor_blamed_for_our_sizes():
    result = try_program(FOR_THREE)
    assert (result.status, result.passed, result.line) == ("unclear", (), None)
    assert "it carries 3 disks from A to C in the fewest moves" in said(result)
    assert "Error" not in said(result)
    assert try_program(FOR_THREE, call=result.call).to_json() == result.to_json()


def test_its_heading_is_held_against_its_moves():
    result = try_program('print("Goal: move 3 disks from A to B")\n' + FOR_THREE)
    assert "but the tower ends on C" in said(result)


def test_an_illegal_move_at_its_own_size_is_wrong_and_marked():
    result, line = tried(FOR_THREE, "[-1] < pegs", "[-1] > pegs")
    assert (result.status, result.failed_disks, result.line) == ("wrong", 3, line), said(result)


def test_moves_that_are_written_out_are_judged_as_they_stand():
    code = "\n".join(f'print("{a} -> {c}")' for a, c in ["AC", "AB", "CB", "AC", "BA", "BC", "AC"])
    assert "it carries 3 disks from A to C" in said(try_program(code))
    result, line = tried(code, "B -> A", "B -> C")
    assert (result.status, result.failed_disks) == ("wrong", 3), said(result)
    assert result.line in (None, line)


def test_no_size_is_named_if_the_moves_do_not_show_it():
    code = "\n".join(f'print("{a} -> {c}")' for a, c in ["AB", "AC", "AB", "AC", "BC"])
    result = try_program(code)
    assert (result.status, result.failed_disks) == ("wrong", None)
    assert said(result).startswith("Wrong for its own tower. I could not give it another number")


def test_a_program_that_makes_the_first_split_itself_is_tried_as_a_whole():
    code = PLAIN + (
        'n = int(input())\nshift(n - 1, "A", "C", "B")\nprint("A", "->", "C")\n'
        'shift(n - 1, "B", "A", "C")'
    )
    right = try_program(code)
    assert (right.status, right.call) == ("right", "run_program(n)"), said(right)
    assert tried(code, 'n - 1, "A"', 'n, "A"')[0].status == "wrong"


def test_a_program_that_cannot_be_read_gets_a_hint_and_no_mark():
    result, line = tried(SPARE_BY_SUM, "6 - a - c", "6 - a + c")
    assert (result.status, result.line) == ("unclear", None), said(result)
    assert f"If the program is wrong, look at line {line}:" in said(result)


def test_pegs_in_a_list_of_lists_are_named_by_their_places():
    code = "p = [[3, 2, 1], [], []]\n" + PLAIN.replace(PRINT, "p[c].append(p[a].pop())")
    assert "from 0 to 2" in said(try_program(code + "shift(3, 0, 1, 2)"))


def test_but_the_names_that_it_prints_come_first():
    moving = 'p[c].append(p[a].pop()); print("ABC"[a], "->", "ABC"[c])'
    code = "p = [[3, 2, 1], [], []]\n" + PLAIN.replace(PRINT, moving) + "shift(3, 0, 1, 2)"
    assert "from A to C" in said(try_program(code))


@pytest.mark.parametrize(("check", "status"), [("n < 1", "right"), ("n >= 1", "unclear")])
def test_a_check_that_turns_down_every_number_withholds_the_pass(check, status):
    asking = f'n = int(input("Disks? "))\nif {check}:\n    print("No")\nelse:\n    '
    result = try_program(PLAIN + asking + CALL.replace("3", "n"))
    assert result.status == status, said(result)
    assert ("whichever number is typed" in said(result)) == (status == "unclear")
