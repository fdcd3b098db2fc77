"""A function may return the right moves to a program that then shows too little of them."""

import pytest

from hanoi.programs.trial import try_program
from tests.programs.test_beginners import CALL, PLAIN
from tests.programs.test_driving import assert_withholds_the_pass
from tests.programs.test_trial import said

RETURNING = """\
def plan(n, a, c, b):
    if n == 0:
        return []
    return plan(n - 1, a, b, c) + [(a, c)] + plan(n - 1, b, c, a)
n = 3
steps = plan(n, "A", "C", "B")
"""
EACH = 'for a, c in steps:\n    line = f"{a} -> {c}"\n    print(line)\n'
FRENCH = EACH.replace("{a} -> {c}", "Déplacer de {a} vers {c}")
FINNISH = EACH.replace("{a} -> {c}", "siirrä {a} tappiin {c}")
JOINED = """\
def worded(steps):
    text = ""
    for a, c in steps:
        text += f"{a} -> {c}\\n"
    return text
print(worded(steps))
"""
INDEXED = 'for i in range(len(steps)):\n    print(steps[i][0], "->", steps[i][1])\n'


@pytest.mark.parametrize(
    ("printing", "slip", "words"),
    [
        (EACH, ("(line)\n", "(line)\n    break\n"), "line 10 leaves the loop"),
        (JOINED, ("    return", "        return"), "line 11 leaves the loop"),
        (EACH, ("    print", "print"), "variable “line”, and line 9 sees only its last"),
        (EACH, ("    print(line)", 'print(a, "->", c)'), "variable “a”, and line 9"),
        (JOINED, ("+=", "="), "variable “text”, and line 11"),
        (EACH, ("    print(line)", 'print("Done")\nprint(line)'), "variable “line”, and line 10"),
        (
            JOINED.replace("{a} -> {c}", "van {a} naar {c}"),
            ("    return", "        return"),
            "line 11 leaves the loop",
        ),
        (EACH, ("in steps", "in steps[1::2]"), "not those that the whole program prints"),
        (
            'print(*(f"{a} -> {c}" for a, c in steps), sep="\\n")',
            ("*", ""),
            "prints <generator object …> in place",
        ),
        (
            "class Step(list):\n    pass\nfor each in steps:\n    print(Step(each))",
            ("pass", "__repr__ = object.__repr__"),
            "prints <__main__.Step object …> in place",
        ),
        (
            'def worded(a, c):\n    return a + " -> " + c\nfor x in steps:\n    print(worded(*x))',
            ("return ", ""),
            "It prints “None”",
        ),
        (FRENCH, ("    print", "print"), "variable “line”, and line 9"),
        (FRENCH, ("in steps", "in steps[::-1]"), "step 2, on line 2, is illegal"),
        (FINNISH, ("in steps", "in steps[::-1]"), "prints its moves in another order"),
        (
            'text = ""\nfor a, c in steps:\n    text += f"{a} -> {c}\\n"\nprint(text)',
            ("print", "    print"),
            "where it makes 7 moves, the program prints 28",
        ),
        (
            FINNISH,
            ("a, c in", "c, a in"),
            "prints each move with its target first",
        ),
        (FRENCH, ("a, c in", "c, a in"), "step 1, on line 1, is illegal"),
        (EACH, ("print(line)", "print(steps)"), "where it makes 7 moves, the program prints 49"),
        (
            'def worded(steps):\n    for a, c in steps:\n        yield f"{a} -> {c}"\n'
            'print(*worded(steps), sep="\\n")',
            ('yield f"{a} -> {c}"\nprint(*', 'return f"{a} -> {c}"\nprint('),
            "line 9 leaves the loop",
        ),
        (INDEXED, ("len(steps)", "n"), "the loop on line 7 goes round once for each disk"),
        (EACH, ('line = f"{a} -> {c}"\n    print(line)', 'print("{a} -> {c}")'), "8 prints {a}"),
        (EACH, ('f"', '"'), "Line 8 prints {a} as it stands"),
    ],
)
def test_a_loop_that_fails_to_print_the_moves_withholds_the_pass(printing, slip, words):
    assert_withholds_the_pass(RETURNING + printing, RETURNING + printing.replace(*slip), words)


@pytest.mark.parametrize(
    "printing",
    [
        'print("First move:", steps[0])',
        EACH.replace("steps", "steps[:3]"),
        EACH.replace("steps", "steps[:1]").replace("    print", "print"),
        EACH + '    if c == "C":\n        break\n',
        INDEXED.replace("len(steps)", "3"),
        'for a, c in steps:\n    pass\nprint(a, "->", c)',
        "rest = iter(steps)\nfor _ in range(4):\n    step = next(rest)\nprint(*step)",
        "for i, step in enumerate(steps):\n    if i == 3:\n        middle = step\nprint(*middle)",
        'total = 0\nfor step in steps:\n    total = total + 1\nprint("A -> C")\nprint(total)',
        'for a, c in steps:\n    print("{a} -> {c}".format(a=a, c=c))',
        EACH + "print(input().split()[1])",
        EACH + "while True:\n    pass",
        'for n in range(1, 30):\n    print(len(plan(n, "A", "C", "B")))',
        'print("Pegs: {A, B, C}")\n' + EACH,
    ],
)
def test_a_program_may_pick_some_moves_out(printing):
    result = try_program(RETURNING + printing)
    assert result.status == "right", said(result)


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (("i < len", "i <= len"), "Line 9 stops with an error: IndexError"),
        (("    i += 1", "i += 1"), "It prints “A -> C” over and over"),
    ],
)
def test_a_loop_over_the_moves_must_end_well(slip, words):
    code = RETURNING + 'i = 0\nwhile i < len(steps):\n    print(*steps[i], sep=" -> ")\n    i += 1'
    assert try_program(code).status == "right"
    result = try_program(code.replace(*slip))
    assert result.status == "unclear"
    assert words in said(result)


def test_a_closing_sentence_that_lacks_its_f_leaves_the_sizes_passed():
    code = "n = 3\n" + PLAIN + CALL.replace("3", "n") + 'print(f"That took {2**n - 1} moves")'
    right, result = try_program(code), try_program(code.replace('f"That', '"That'))
    assert (right.status, result.status, result.passed) == ("right", "unclear", right.passed)
    assert "prints {2**n - 1} as it stands" in said(result)


PAGED = """\
for first in range(0, len(steps), 10):
    for a, c in steps[first : first + 10]:
        print(a, "->", c)
"""


def test_a_slip_that_shows_only_on_the_second_page_withholds_the_pass():
    assert try_program(RETURNING + PAGED).status == "right"
    result = try_program(RETURNING + PAGED.replace("+ 10", "+ 9"))
    assert result.status == "unclear"
    assert "5 disks: step" in said(result)


def test_the_first_and_last_moves_of_a_tall_tower_may_be_picked_out():
    picking = EACH.replace("in steps", "in steps if n < 5 else steps[:6] + steps[-6:]")
    assert try_program(RETURNING + picking).status == "right"


@pytest.mark.parametrize(
    "printing", ["print(worded({call}))", "for line in worded({call}):\n    print(line)"]
)
def test_moves_that_are_lost_on_the_way_to_print_withhold_the_pass(printing):
    worded = "def worded(steps):\n    lines = []\n    for x in steps:\n        lines += [x]\n"
    code = RETURNING.partition("steps =")[0] + worded + "    return lines\n"
    code += printing.format(call='plan(n, "A", "C", "B")')
    assert try_program(code).status == "right"
    result = try_program(code.replace("+=", "+"))
    assert result.status == "unclear"
    assert "line 11 prints none of them" in said(result)


def test_a_target_that_follows_the_parity_is_wrong_though_the_list_is_printed():
    code = """\
def solve(n):
    return [((k & k - 1) % 3, ((k | k - 1) + 1) % 3) for k in range(1, 2**n)]
for a, c in solve(3):
    print(a, "->", c)
"""
    assert try_program(code).failed_disks == 2


@pytest.mark.parametrize(
    ("printing", "words"),
    [
        (PAGED.replace("first + 10", "10"), "5 disks, the program itself prints only 10 of the 31"),
        (EACH.replace("steps", "steps[:3]"), "3 disks, the program itself prints only 3 of the 7"),
    ],
)
def test_a_pass_says_so_if_only_some_moves_are_printed(printing, words):
    result = try_program(RETURNING + printing)
    assert result.status == "right"
    assert words in said(result)
    assert "trial.prints_a_part" not in try_program(RETURNING + PAGED).codes


def test_a_page_that_is_printed_again_in_place_of_the_next_withholds_the_pass():
    paged = PAGED.replace("10", "20").replace("\n", '\n    print("Page", first // 20 + 1)\n', 1)
    assert try_program(RETURNING + paged).status == "right"
    result = try_program(RETURNING + paged.replace("first : first + ", ":"))
    assert result.status == "unclear"
    assert "for 5 disks the program prints move 21 from A to C, where" in said(result)


def test_a_program_that_waits_for_a_key_is_not_said_to_print_only_some_moves():
    waiting = EACH + '    if input("Next? ") == "q":\n        break\n'
    result = try_program(RETURNING.replace("n = 3", "n = int(input())") + waiting)
    assert (result.status, "trial.prints_a_part" in result.codes) == ("right", False)
