"""A sentence that sends the tower elsewhere than its moves do earns no pass, in any language."""

import pytest

from hanoi.programs.trial import try_program
from tests.programs.test_beginners import CALL, PLAIN
from tests.programs.test_trial import said

HEADINGS = [
    "Mutăm 3 discuri de pe tija A pe tija {}",
    "Verschiebe 3 Scheiben von A nach {}",
    "Objetivo: levar tudo até a torre {}",
    "Цель: стержень {}",
    "すべての円盤を{}に移します",
]


@pytest.mark.parametrize("heading", HEADINGS)
@pytest.mark.parametrize("is_above", [True, False])
def test_a_sentence_that_sends_the_tower_to_the_spare_peg_withholds_the_pass(heading, is_above):
    def tried(peg):
        lines = [f"print({heading.format(peg)!r})\n", CALL]
        return try_program(PLAIN + "".join(lines if is_above else lines[::-1]))

    assert tried("C").status == "right"
    result = tried("B")
    assert (result.status, result.line) == ("unclear", None)
    assert f"“{heading.format('B')}”, and the tower ends on C" in said(result)


def test_rings_are_disks():
    result = try_program(PLAIN + 'print("Moving 3 rings from A to B")\n' + CALL)
    assert "but the tower ends on C" in said(result)


def test_the_order_of_the_pegs_in_an_unknown_language_says_nothing():
    code = PLAIN + 'print("Στόχος ο στύλος A, αφετηρία ο στύλος C")\nshift(3, "C", "B", "A")'
    assert try_program(code).status == "right"


@pytest.mark.parametrize(
    "remark",
    [
        "Hilfsstab ist B",
        "Using B as the spare",
        "Peg B is empty",
        "First park the top 2 disks on B",
        "Peg B was only borrowed.",
        "Il piolo B è servito solo da appoggio.",
        "Klart! Pinne B är tom igen.",
        "Von A nach C über B",
        "A     B     C",
    ],
)
def test_the_spare_peg_may_be_spoken_of(remark):
    result = try_program(PLAIN + f"print({remark!r})\n" + CALL)
    assert result.status == "right", said(result)


@pytest.mark.parametrize(
    "heading", ["Moving 3 disks from {} to {}", "원판 3개를 {}에서 {}로 옮깁니다"]
)
@pytest.mark.parametrize("ends", ["CA", "BC"])
def test_a_heading_with_another_source_withholds_the_pass(heading, ends):
    assert try_program(PLAIN + f"print({heading.format(*'AC')!r})\n" + CALL).status == "right"
    result = try_program(PLAIN + f"print({heading.format(*ends)!r})\n" + CALL)
    assert (result.status, result.line) == ("unclear", None)
    assert "but the tower goes from A to C" in said(result)


@pytest.mark.parametrize(
    "remark",
    [
        "To take all disks back from C to A, read the list upwards.",
        "In the second half the smaller disks go from B to C.",
        "In the second half 2 disks go from B to C.",
    ],
)
def test_another_journey_may_be_spoken_of(remark):
    result = try_program(PLAIN + CALL + f"print({remark!r})\n")
    assert result.status == "right", said(result)


def test_the_peg_on_which_disks_start_is_not_their_target():
    heading = 'print("Three disks start on A and must finish on C.")\n'
    assert try_program(PLAIN + heading + CALL).status == "right"
    assert try_program(PLAIN + heading + 'shift(3, "B", "C", "A")').status == "unclear"


IN_TURNS = """\
def solve(n):
    src, aux, dst = "A", "B", "C"
    pegs = {src: list(range(n, 0, -1)), aux: [], dst: []}
    if n % 2 == 0:
        aux, dst = dst, aux
    for turn in range(2**n - 1):
        x, y = [(src, dst), (src, aux), (aux, dst)][turn % 3]
        if not pegs[x] or (pegs[y] and pegs[y][-1] < pegs[x][-1]):
            x, y = y, x
        pegs[y].append(pegs[x].pop())
        print(x, "->", y)
solve(3)
"""


def test_a_variable_that_names_another_target_withholds_the_pass():
    assert try_program(IN_TURNS).status == "right"
    astray = IN_TURNS.replace("== 0", "== 1")
    result = try_program(astray)
    assert result.status == "unclear"
    assert "Line 2 sets “dst” to C, but the tower ends on B" in said(result)
    assert try_program(astray.replace("dst", "third")).status == "right"


@pytest.mark.parametrize(
    ("name", "status"), [("target", "unclear"), ("other", "right"), ("to", "right")]
)
def test_a_parameter_that_is_named_as_the_target_binds_though_none_is_named_as_the_source(
    name, status
):
    result = try_program(PLAIN.replace("b", name) + CALL)
    assert result.status == status, said(result)
    assert ("trial.against_names" in result.codes) == (status == "unclear")


def test_a_numbered_peg_in_such_a_variable_binds_too():
    code = IN_TURNS.replace('"A", "B", "C"', "1, 2, 3")
    assert try_program(code).status == "right"
    assert "sets “dst” to 3, but the tower ends on 2" in said(
        try_program(code.replace("== 0", "== 1"))
    )


def test_such_a_variable_does_not_bind_against_the_programs_own_words():
    code = IN_TURNS.replace("== 0", "== 1") + 'print("All disks are on B")'
    assert try_program(code).status == "right"


def test_nor_does_a_first_value_that_each_move_replaces():
    code = """\
n = 3
names, src, dst = "ABC" if n % 2 else "ACB", "A", "B"
for m in range(1, 2**n):
    src, dst = names[(m & m - 1) % 3], names[((m | m - 1) + 1) % 3]
    print(src, "->", dst)
"""
    assert try_program(code).status == "right"


def test_a_target_that_follows_the_size_is_not_said_to_be_the_first_sizes():
    result = try_program(IN_TURNS.replace("n % 2 == 0", "n > 99").replace("dst", "third"))
    assert (result.status, result.failed_disks) == ("wrong", 2)
    assert "ends on peg B, but with fewer disks it ended on peg C" in said(result)


def test_a_variable_that_remembers_the_last_move_names_no_target():
    remembering = """\
last_from = "A"
last_to = "B"
def note(move):
    global last_from, last_to
    start, end = move
    last_from = start
    last_to = end
"""
    assert try_program(remembering + PLAIN + CALL).status == "right"
