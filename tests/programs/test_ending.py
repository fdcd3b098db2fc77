"""Right moves earn no pass if what follows them says that they went elsewhere, or failed."""

import pytest

from hanoi.programs.trial import try_program
from tests.programs.test_beginners import CALL, PLAIN, PRINT
from tests.programs.test_reports import withheld_after
from tests.programs.test_showing import RETURNING
from tests.programs.test_trial import said

MOVE = "p[c].append(p[a].pop())"
PEGS = 'p = {"A": [3, 2, 1], "B": [], "C": []}\n'
ON_LISTS = PEGS + PLAIN.replace(PRINT, f"{MOVE}\n        {PRINT}")


def ending(*lines, start=""):
    return ON_LISTS + start + CALL + "\n".join(lines)


COPYING = "old = {name: x[:] for name, x in p.items()}\n"
IN_KOREAN = (
    ending('print("C", p["C"])')
    .replace('"A"', '"왼쪽"')
    .replace('"B"', '"중간"')
    .replace('"C"', '"오른쪽"')
)


def test_a_final_display_of_the_wrong_pile_is_marked():
    code = ending('print("最後のCの状態:", p["C"])')
    assert try_program(code).status == "right"
    result = try_program(code.replace(', p["C"])', ', p["A"])'))
    assert (result.status, result.line) == ("unclear", code.count("\n") + 1)
    assert "shows “最後のCの状態: []”, but by then the whole tower is on C" in said(result)


@pytest.mark.parametrize(
    ("code", "slip", "words"),
    [
        (ending("print(p)"), (MOVE, "pass"), "the whole tower is on C"),
        (ending("print(p)", start="print(p)\n"), (MOVE, "pass"), "the same pegs after"),
        (
            ending("print(*p.values())", start="print(*p.values())\n"),
            (MOVE, "pass"),
            "the same pegs after",
        ),
        (
            ending('print("Before:", old)', 'print("After:", p)', start=COPYING),
            ("x[:]", "x"),
            "but that is the last position",
        ),
        (IN_KOREAN, ('p["오른쪽"])', 'p["중간"])'), "“오른쪽 []”"),
        (ending('print("Peg B:", p["B"])'), (':", p["B"]', ':", p["C"]'), "“Peg B: [3, 2, 1]”"),
        (ending('print("Solved:", p["C"] == [3, 2, 1])'), ("== [3", "== [4"), "“Solved: False”"),
        (ending('print("Gelöst:", p["C"] == [3, 2, 1])'), ("== [3", "== [4"), "“Gelöst: False”"),
        (ending('print("Solved" if p["C"] else "Not solved")'), ('if p["C', 'if p["B'), "“Not so"),
        (ending('print("성공" if p["C"] else "실패")'), ('if p["C', 'if p["B'), "“실패”"),
        (ending('assert p["C"] == [3, 2, 1]'), ("== [3, 2, 1]", "== [1, 2, 3]"), "AssertionError"),
        (ending('print(f"Moved {3} disks in {7} moves")'), ("{7}", "{3}"), "it prints 3, and"),
        (ending('print("Nombre total de coups :", 7)'), (", 7)", ", 0)"), "it prints 0, and"),
        (ending('print("Anzahl der Züge:", 7)'), (", 7)", ", 3)"), "it prints 3, and makes 7"),
    ],
)
def test_a_false_ending_withholds_the_pass_and_marks_no_innocent_line(code, slip, words):
    result = withheld_after(code, slip, words)
    assert result.line in (None, code[: code.index(slip[0])].count("\n") + 1)
    assert slip[1] != "pass" or "small change" not in said(result)


def test_a_printing_loop_that_fails_inside_main_withholds_the_pass():
    solver = RETURNING.rpartition("steps =")
    main = f"def main():\n    steps ={solver[2]}    for i in range(1, len(steps) + 1):\n"
    code = solver[0] + main + "        print(steps[i - 1])\nmain()"
    assert try_program(code).status == "right"
    result = try_program(code.replace("i - 1", "i"))
    assert result.status == "unclear"
    assert "IndexError" in said(result)


@pytest.mark.parametrize(
    "code",
    [
        ending('print("Start: A =", [3, 2, 1], "C =", [])', 'print("End: C =", p["C"])'),
        ending("print(p)", PEGS, 'print("Reset:", p)', start="print(p)\n"),
        ending('print("A:", p["A"], "B:", p["B"])'),
        ending('print("C:", p["C"][::-1], "B:", p["B"])'),
        ending('print("C:", [d - 1 for d in p["C"]], "B:", p["B"])'),
        ending('print("C:", [2 * d - 1 for d in p["C"]], "B:", p["B"])'),
        ending('print("Disks that landed on C:", [1, 3, 2, 1])'),
        ending('print("Top of C:", p["C"][-1:])'),
        ending('print("B is empty again, and the tower is", p["C"])'),
        ending('print("Disks that B has seen:", [1, 2], "and C:", p["C"])'),
        PEGS + PLAIN.replace(PRINT, f"{PRINT}\n        print(p)\n        {MOVE}") + CALL,
        ending('print("Solved:", bool(p["C"]))', start='print("Solved:", bool(p["C"]))\n'),
        ending('print("My list is valid: True")', 'print("A bad list is valid: False")'),
        ending('print("Any illegal move:", False)'),
        ending('print("Disks left on A:", len(p["A"]) > 0)'),
        ending('print("Failed moves: 0")'),
        ending('print("2 disks could be done in 3 moves; these took 7 moves")'),
        ending('print("Moved 3 disks in 7 moves, and 2 disks in 3 moves")'),
        ending("print(*zip(p.values(), p))"),
        ending('print("C: før", [], "efter", p["C"])'),
        ending('print(2 ** len(p["C"]) // 2, "of the 7 moves were short")'),
        ending('print("As before, but on C:", p)'),
        ending('print("Sum of sizes:", sum(p["C"]))'),
        ending("k = len(p['C'])", "print(f'One more disk would need {2 ** (k + 1) - 1} moves')"),
        ending(
            "h = 2 ** len(p['C']) // 2 - 1",
            "print('Zuerst', h)",
            "print(h, 1, h, 2 * h + 1, sep=' / ')",
        ),
        ending('print("2 disks could be done in 3 moves")'),
        ending('print("Peg B received 2 moves, and peg A gave up 3 moves")'),
        ending('print("The smallest disk was home in 3 moves")'),
    ],
)
def test_other_endings_are_left_alone(code):
    result = try_program(code)
    assert result.status == "right", said(result)


TALLIED = PLAIN.replace(PRINT, 'print("Disk", n, "from", a, "to", c)') + (
    'n = 3\nshift(n, "A", "B", "C")\nfor d in range(1, n + 1):\n    print({})'
)


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ('f"Disk {d} moved {2 ** (n - d)} times"', "right"),
        ('f"Disk {d} moved {2 ** (d - 1)} times"', "unclear"),
        ('f"Disk {d - 1}: {2 ** (n - d)} moves"', "unclear"),
        ('f"Disk {d}: {2 ** d - 1} moves"', "right"),
        ('f"Disk {d} weighs {2 ** d} kg"', "right"),
        ('f"Ring {d} from the bottom moved {2 ** (d - 1)} times"', "right"),
    ],
)
def test_a_tally_for_each_disk_is_held_against_the_list(line, status):
    result = try_program(TALLIED.format(line))
    assert result.status == status, said(result)
    assert ("for that disk" in said(result)) == (status == "unclear")


def test_the_line_of_a_false_tally_is_marked():
    code = TALLIED.format('f"Disk {d} moved {2 ** (n + d)} times"')
    assert try_program(code).line == code.count("\n") + 1


def test_another_exercises_answer_is_no_count():
    squaring = 'side = int(input("Side? "))\nk = int(input("Factor? "))\nprint(k * side)\n'
    assert try_program(squaring + PLAIN + CALL).status == "right"


def test_a_check_that_suits_only_the_programs_own_size_is_made_at_that_size():
    code = ending('print("Solved:", len(p["C"]) == 4)').replace("[3,", "[4, 3,")
    assert try_program(code.replace("shift(3", "shift(4")).status == "right"
