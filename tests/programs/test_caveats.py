"""A program whose moves are right is also told of what is amiss beside them."""

import pytest

from hanoi.programs.trial import try_program
from tests.programs.styles import STYLES
from tests.programs.test_beginners import CALL, NAMED, PLAIN, PRINT
from tests.programs.test_trial import said

COUNTING = """\
def shift(n, a, b, c):
    if n == 0:
        return 0
    before = shift(n - 1, a, c, b)
    print(a, "->", c)
    return before + 1 + shift(n - 1, b, a, c)
"""
SIZED = "n = 3\n" + PLAIN + CALL.replace("3", "n")
TALLYING = "total = 0\n" + PLAIN.replace(PRINT, f"global total; total += 1; {PRINT}")
TABLE = TALLYING + f"for n in range(1, 5):\n    total = 0\n    {CALL}".replace("3", "n")
TABLE += '    print("Zuege", total)'
RECORDING = "moves = []\n" + PLAIN.replace(PRINT, "moves.append((a, c))") + CALL
ON_LISTS = PLAIN.replace(PRINT, "c.append(a.pop()); print(TEXT)") + "shift(3, [3, 2, 1], [], [])"


@pytest.mark.parametrize(
    ("code", "slip", "words"),
    [
        (SIZED + 'print("Total moves:", 2**n - 1)', ("2**n - 1", "2**n"), "prints 8, and makes 7"),
        (COUNTING + CALL, ("+ 1 +", "+ 2 +"), "returns 14 and makes 7"),
        (SIZED + 'print("Coups :", 2**n - 1)', ("2**n", "2^n"), "prints 0, and makes 7"),
        (SIZED + 'print("手数", 2**n - 1)', ("2**n - 1", "2**(n - 1)"), "prints 4, and makes 7"),
        (SIZED + "print(2**n - 1)", ("2**n - 1", "2**n"), "the number 8 and makes 7"),
        (
            SIZED.replace("n = 3", "k = 3").replace('shift(n, "', 'shift(k, "')
            + 'print("Zuege", 2**k - 1)',
            ("2**k - 1", "2**k"),
            "the number 8",
        ),
        (
            TALLYING + CALL + 'print("Zuege:", total)',
            ("\nshift(3", "\ntotal = shift(3"),
            "“Zuege: None”",
        ),
        (TABLE, ("    total = 0", "    totl = 0"), "For 2 disks it prints the number 4"),
    ],
)
def test_a_wrong_count_is_named_and_a_right_one_is_not(code, slip, words):
    right, miscounting = try_program(code), try_program(code.replace(*slip))
    assert (right.status, len(right.messages)) == ("right", 1), said(right)
    assert (miscounting.status, miscounting.passed) == ("unclear", right.passed)
    assert words in said(miscounting)


@pytest.mark.parametrize(
    "code",
    [
        SIZED + 'print("Hoehe", n)',
        SIZED + 'print("Tiefe", n + 1)',
        SIZED + 'print("Largest stack size:", 2 * n + 1)',
        COUNTING.replace(
            "before + 1 + shift(n - 1, b, a, c)", "1 + max(before, shift(n - 1, b, a, c))"
        )
        + f'print("Depth:", {CALL})',
        SIZED + 'print("Aufrufe", 2 ** (n + 1) - 1)',
        SIZED + 'print("Zuege", 2**n - 1)\nprint("Stellungen", 3**n)',
        SIZED + 'import time\nprint("Zeit", 10 ** (n + 9) + time.monotonic_ns() % 10**9)',
        SIZED + "def fact(n):\n    return n * fact(n - 1) if n else 1\nprint(fact(n))",
    ],
)
def test_other_numbers_are_no_count(code):
    assert try_program(code).status == "right"


@pytest.mark.parametrize(
    "code",
    [
        PLAIN + "    return 0\n" + CALL,
        COUNTING.replace("c):", "c, k):")
        .replace("return 0", "return k")
        .replace("c, b)", "c, b, k)")
        .replace("before + 1 + shift(n - 1, b, a, c)", "shift(n - 1, b, a, c, before + 1)")
        + CALL.replace(")", ", 1)"),
    ],
)
def test_a_status_or_the_next_steps_number_is_only_remarked_on(code):
    result = try_program(code)
    assert result.status == "right"
    assert "If that is meant as the count" in said(result)


@pytest.mark.parametrize(
    "heading",
    ["Moving 3 disks from A to C", "Goal: all disks on peg C", "Target: C", "원판을 모두 C로"],
)
def test_a_tower_must_end_where_its_heading_says(heading):
    code = f"{PLAIN}print({heading!r})\n{CALL}"
    assert try_program(code).status == "right"
    result = try_program(code.replace('"B", "C"', '"C", "B"'))
    assert result.status == "unclear"
    assert f"“{heading}”, but the tower ends on B" in said(result)


@pytest.mark.parametrize(
    ("heading", "pegs"),
    [
        ("Move the other disks to B, and the largest to C", '"A", "B", "C"'),
        ("Disks on A: 3", '"A", "B", "C"'),
        ("Welcome to B", '"A", "B", "C"'),
        ("Works for all sizes up to 2 digits", "1, 2, 3"),
        ("Disks never lie on a smaller one", '"b", "a", "c"'),
    ],
)
def test_other_prose_names_no_target(heading, pegs):
    result = try_program(f"{PLAIN}print({heading!r})\nshift(3, {pegs})")
    assert result.status == "right", said(result)


@pytest.mark.parametrize(
    ("total", "ends", "status"),
    [(6, "1, 3", "right"), (3, "0, 2", "right"), (6, "0, 2", "unclear")],
)
def test_a_spare_peg_that_is_worked_out_must_be_in_the_row(total, ends, status):
    code = f"""\
def shift(n, a, c):
    if n > 0:
        shift(n - 1, a, {total} - a - c)
        print("from", a, "to", c)
        shift(n - 1, {total} - a - c, c)
shift(3, {ends})
"""
    result = try_program(code)
    assert (result.status, "Check that sum" in said(result)) == (status, status == "unclear")


def test_positions_that_are_kept_for_later_must_be_copies():
    code = "pegs, seen = [[3, 2, 1], [], []], []\n" + PLAIN.replace(
        PRINT, "pegs[c].append(pegs[a].pop()); seen.append([peg[:] for peg in pegs])"
    )
    code += "shift(3, 0, 1, 2)\nfor each in seen:\n    print(each)"
    assert try_program(code).status == "right"
    result = try_program(code.replace("[peg[:] for peg in pegs]", "pegs[:]"))
    assert result.status == "unclear"
    assert "the same position at every step" in said(result)


def test_a_prompt_may_name_the_target_too():
    code = PLAIN + CALL.replace("3", 'int(input("Disks to move from A to C: "))')
    assert try_program(code).status == "right"
    assert try_program(code.replace('"B", "C"', '"C", "B"')).status == "unclear"


def test_a_tower_with_a_disk_too_many_withholds_the_pass():
    code = PLAIN.replace(PRINT, f"pegs[c].append(pegs[a].pop()); {PRINT}") + (
        'n = 3\npegs = {"A": list(range(n, 0, -1)), "B": [], "C": []}\n' + CALL.replace("3", "n")
    )
    assert try_program(code).status == "right"
    assert try_program(code.replace("range(n, 0", "range(n + 1, 0")).status == "unclear"
    result = try_program(code.replace("0, -1", "-1, -1"))
    assert result.status == "unclear"
    assert "[3, 2, 1, 0], with one disk too many" in said(result)


def test_a_disk_that_is_printed_as_none_withholds_the_pass():
    result = try_program(PLAIN.replace("print(a", 'print("disk", [].sort(), "from", a') + CALL)
    assert result.status == "unclear"
    assert "“disk None”" in said(result)


def test_moves_that_are_recorded_rightly_must_also_be_printed_rightly():
    printing = RECORDING + 'for number, (a, c) in enumerate(moves):\n    print(a, "->", c)'
    assert try_program(printing).status == "right"
    result = try_program(printing.replace('print(a, "->", c)', 'print("A", "->", c)'))
    assert (result.status, result.passed) == ("unclear", ()), said(result)
    assert "not those that the whole program prints" in said(result)


def test_text_that_could_not_be_read_is_said_to_be_untested():
    result = try_program(ON_LISTS.replace("TEXT", '"one more"'))
    assert result.status == "right"
    assert "that was not tested" in said(result)
    assert "could not read" not in said(try_program(ON_LISTS.replace("; print(TEXT)", "")))
    assert "not tested" not in said(try_program(STYLES["returned, never called"].code))


def test_a_solver_that_was_not_run_is_named():
    result = try_program(
        PLAIN + PLAIN.replace("shift", "other").replace("b, a, c", "a, b, c") + CALL
    )
    assert result.status == "right"
    assert said(result).endswith("Only the call shown was tested. Functions not tested: other")
    helpers = "def print_hanoi(n):\n    for _ in range(n):\n        pass\n" + PLAIN + CALL
    assert len(try_program(helpers).messages) == 1


@pytest.mark.parametrize(
    ("code", "slip", "status"),
    [
        (
            ON_LISTS.replace("; print(TEXT)", "").replace("[3, 2, 1]", "list(range(3, 0, -1))"),
            ("list(range(3, 0, -1))", "[4 - k for k in range(3, 0, -1)]"),
            "right",
        ),
        (
            "x, y, z = list(range(3, 0, -1)), [], []\n"
            + ON_LISTS.replace("TEXT", "x, y, z").replace("[3, 2, 1], [], []", "x, y, z"),
            ("list(range(3, 0, -1))", "list(range(1, 3 + 1))"),
            "unclear",
        ),
        (
            "disks = 3\n"
            + PLAIN.replace(PRINT, 'print("disk", n, a, "->", c)')
            + CALL.replace("3", "disks"),
            ('", n,', '", disks + 1 - n,'),
            "right",
        ),
    ],
)
def test_disks_that_are_numbered_from_the_largest_may_be_upside_down(code, slip, status):
    assert len(try_program(code).messages) == 1
    result = try_program(code.replace(*slip))
    assert result.status == status
    assert "upside down" in said(result)


def test_a_program_that_never_gets_the_moves_back_does_not_pass():
    asking = "def solve(n):\n    shift(n, 'A', 'B', 'C')\n    return moves\nprint(*solve(3))"
    code = RECORDING.replace(CALL, asking)
    assert try_program(code).status == "right"
    result = try_program(code.replace("return moves", "moves"))
    assert result.status != "right"
    assert "NoneType" in said(result)


@pytest.mark.parametrize(
    ("driver", "slip", "words"),
    [
        ('if __name__ == "__main__":\n    ' + CALL, ("__main__", "main"), "on line 6 is false"),
        ("maisu = int(input())\n" + CALL.replace("3", "maisu"), ("(maisu", "(3"), "never reaches"),
        (
            'start, via, goal = "ABC"\nshift(3, start, via, goal)',
            ("3, start, via, goal", "3, start, goal, via"),
            "line 7 gives goal for its parameter spare",
        ),
    ],
)
def test_a_right_function_does_not_pass_if_it_is_started_wrongly(driver, slip, words):
    assert try_program(NAMED + driver).status == "right"
    result = try_program(NAMED + driver.replace(*slip))
    assert result.status == "unclear"
    assert words in said(result)
