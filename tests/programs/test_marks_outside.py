"""A fault outside a right function has its line marked, by a change that mends it."""

import pytest

from hanoi.programs.trial import try_program
from tests.programs.test_beginners import CALL, PLAIN, PRINT
from tests.programs.test_mending import tried
from tests.programs.test_reports import FOR_A_JUDGE, LABELLED, LISTED, REPLAYED, STEPS, showing
from tests.programs.test_showing import RETURNING
from tests.programs.test_trial import said

TALLY = "total = 0\n" + PLAIN.replace(PRINT, f"global total\n        total += 1\n        {PRINT}")
TALLY += CALL + 'print("Moves:", total)\n'
FROM_ONE = "step = 1\n" + PLAIN.replace(
    PRINT, 'global step\n        print(f"Step {step}: {a} -> {c}")\n        step += 1'
)
FROM_ONE += CALL + 'print("Moves:", step - 1)\n'
LAST_INDEX = RETURNING + (
    'for i, m in enumerate(steps):\n    print(f"({i + 1}) {m[0]} -> {m[1]}")\n'
    'print(f"Moves: {i + 1}")\n'
)
LOOPED = RETURNING + 'for a, c in steps:\n    print(a, "->", c)\n'
INDEXED = RETURNING + "for i in range(1, len(steps) + 1):\n    print(*steps[i - 1], sep=' -> ')\n"
HEADED = PLAIN + 'print("Moving 3 disks from A to C")\n' + CALL
STACKED = showing("p").replace('p = {"A": [3, 2, 1]', 'p = {"A": list(range(3, 0, -1))')
GUARDED = PLAIN + 'if __name__ == "__main__":\n    ' + CALL


@pytest.mark.parametrize(
    ("code", "old", "new"),
    [
        (TALLY, "total = 0", "total = 1"),
        (TALLY, "+= 1", "+= n"),
        (TALLY, "+= 1", "=+ 1"),
        (FROM_ONE, "step - 1", "step"),
        (LAST_INDEX, "Moves: {i + 1}", "Moves: {i}"),
        (STEPS, "+= 1", "+= 2"),
        (STEPS, "+= 1", "+ 1"),
        (STEPS, "{step}", "{n}"),
        (LISTED, "{i + 1}", "{i + 2}"),
        (LOOPED, "in steps", "in steps[1:]"),
        (LOOPED, "in steps", "in sorted(steps)"),
        (INDEXED, "len(steps) + 1", "len(steps)"),
        (LABELLED, '"C:", p["C"]', '"C:", p["B"]'),
        (showing("[x[:] for x in p.values()]"), "x[:]", "x[:-1]"),
        (REPLAYED, ".pop()", ".pop(0)"),
        (GUARDED, '"__main__"', '"_main_"'),
    ],
)
def test_the_line_of_the_slip_is_marked_and_the_status_stays(code, old, new):
    assert try_program(code).status == "right"
    result, line = tried(code, old, new)
    assert (result.status, result.line) == ("unclear", line), said(result)


@pytest.mark.parametrize(
    ("code", "old", "new"),
    [
        (FOR_A_JUDGE, "2**k - 1", "2**(k - 1)"),
        (FOR_A_JUDGE, "2**k - 1", "2**k"),
        (FOR_A_JUDGE, "2**k", "2*k"),
        (STACKED, "range(3, 0, -1)", "range(1, 3 + 1)"),
    ],
)
def test_what_may_be_meant_has_its_line_named_and_not_marked(code, old, new):
    result, line = tried(code, old, new)
    assert (result.status, result.line) == ("unclear", None), said(result)
    assert f"If the program is wrong, look at line {line}:" in said(result)


@pytest.mark.parametrize(
    "closing",
    [
        'print("The smallest disk made", 2**n // 2, "moves")',
        'print("Con 10 discos serían 1023 movimientos")',
        'for i, peg in enumerate("ABC"):\n    print(f"Moves onto peg {peg}:", 2**n // 3 + i)',
    ],
)
def test_a_count_of_something_else_is_no_total(closing):
    result = try_program(PLAIN + "n = int(input())\n" + CALL.replace("3", "n") + closing)
    assert result.status == "right", said(result)


@pytest.mark.parametrize("closing", ["", 'print("All disks are now on C")'])
def test_a_call_that_belies_its_heading_is_named_and_not_marked(closing):
    result, line = tried(HEADED + closing, CALL.strip(), 'shift(3, "A", "C", "B")')
    assert (result.status, result.line) == ("unclear", None), said(result)
    assert f"Look at line {line}:" in said(result)


def test_a_change_that_only_hides_a_false_count_is_no_mend():
    result, _ = tried(TALLY, '"Moves:", total', '"Moves:", len("ABC") ** total')
    assert (result.status, result.line) == ("unclear", None), said(result)


def test_two_lines_that_disagree_are_both_named():
    result, line = tried(LOOPED, "for a, c", "for c, a")
    assert result.line is None
    assert f"{line}, {line + 1}." in said(result)


def test_a_counter_named_like_a_size_keeps_its_value():
    code = """\
work, number = [(int(input()), "A", "C", "B")], 1
while work:
    k, a, c, b = work.pop()
    if k == 1:
        print(f"{number}) {a} -> {c}")
        number += 1
    else:
        work += [(k - 1, b, c, a), (1, a, c, b), (k - 1, a, b, c)]
print("Finished after", number - 1, "moves")
"""
    assert said(try_program(code)).startswith("Right for 1 to 8 disks")
