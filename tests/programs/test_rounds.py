"""What a program does behind its menu, and when it is asked for a second tower."""

from textwrap import indent

import pytest

from hanoi.programs.trial import try_program
from tests.programs.test_trial import said

COUNTING = """\
count = 0
def towers(n, a, b, c):
    global count
    if n > 0:
        towers(n - 1, a, c, b)
        count += 1
        print("Move disk", n, "from", a, "to", c)
        towers(n - 1, b, a, c)
"""
LISTING = """\
def towers(n, a, b, c, moves=[]):
    if n > 0:
        towers(n - 1, a, c, b, moves)
        moves.append((a, c))
        towers(n - 1, b, a, c, moves)
    return moves
"""
STACKING = """\
pegs = {"A": [], "B": [], "C": []}
def towers(n, a, b, c):
    if n > 0:
        towers(n - 1, a, c, b)
        pegs[c].append(pegs[a].pop())
        print(a, "->", c)
        towers(n - 1, b, a, c)
"""
SIZE = 'n = int(input("How many disks? "))\n'
CALL = 'towers(n, "A", "B", "C")\n'
RESET, TOTAL = "count = 0\n", 'print("Total moves:", count)\n'
PRINTING = 'for a, c in towers(n, "A", "B", "C", []):\n    print(a, "->", c)\n'

# Each has one round's work at the indentation of `WORK`.
SHELLS = {
    "numbered menu": """\
while True:
    print("1. Solve\\n2. Rules\\n3. Quit")
    choice = input("Choice: ")
    if choice == "3":
        break
    elif choice == "2":
        print("One disk at a time.")
    elif choice == "1":
        WORK
""",
    "numbers, and a bare except": """\
while True:
    try:
        choice = int(input("11. Solve 12. Leave: "))
    except:
        continue
    if choice == 12:
        break
    if choice == 11:
        WORK
        input("Press Enter")
""",
    "a helper asks": """\
def ask(prompt):
    return input(prompt).strip().lower()
while ask("Go on? ") in ("y", "yes"):
    if ask("Which puzzle? ").startswith("h"):
        WORK
""",
    "match": """\
while True:
    match input("> "):
        case "quit":
            break
        case "solve":
            WORK
""",
    "again, if yes": 'again = "y"\nwhile again == "y":\n    WORK\n    again = input("Again? ")\n',
    "again, unless no": 'while True:\n    WORK\n    if input("Again? ") == "n":\n        break\n',
    "for ever": "while True:\n    WORK\n",
}
each_shell = pytest.mark.parametrize("shell", SHELLS)


def tried(solver, shell, work):
    before, after = SHELLS[shell].split("WORK\n")
    head = before.rstrip(" ")
    return try_program(solver + head + indent(work, before[len(head) :]) + after)


@each_shell
def test_a_counter_must_be_set_back(shell):
    assert tried(COUNTING, shell, SIZE + RESET + CALL + TOTAL).status == "right"
    result = tried(COUNTING, shell, SIZE + CALL + TOTAL)
    assert (result.status, result.line) == ("unclear", None)
    assert "“Total moves: 14” where it first printed “Total moves: 7”" in said(result)


@each_shell
def test_a_false_total_is_found_and_marked(shell):
    result = tried(COUNTING, shell, SIZE + "count = 1\n" + CALL + TOTAL)
    assert result.status == "unclear"
    assert "it prints 8" in said(result)
    assert result.line == (COUNTING + SHELLS[shell]).partition("WORK")[0].count("\n") + 2


@each_shell
def test_the_moves_must_be_printed_as_they_are(shell):
    assert tried(LISTING, shell, SIZE + PRINTING).status == "right"
    assert tried(LISTING, shell, SIZE + PRINTING.replace("a, c in", "c, a in")).status == "unclear"


def test_a_default_list_that_keeps_the_last_towers_moves():
    result = tried(LISTING, "again, if yes", SIZE + PRINTING.replace(", []", ""))
    assert (result.status, result.messages[1].code) == ("unclear", "trial.longer_again")


def test_steps_that_go_on_from_the_last_tower():
    solver = COUNTING.replace('"Move disk"', 'f"Step {count}: disk"')
    result = tried(solver, "numbered menu", SIZE + CALL + TOTAL.replace("count", "2**n - 1"))
    assert "“Step 8: disk 1 from A to C”" in said(result)


def test_pegs_that_are_set_up_only_once():
    fill = 'pegs["A"] = list(range(n, 0, -1))\n'
    result = tried(STACKING + SIZE + fill, "again, if yes", CALL)
    assert (result.status, result.messages[1].code) == ("unclear", "trial.fails_again")
    result = tried(STACKING, "again, if yes", SIZE + fill + CALL + "print(pegs)\n")
    assert (result.status, result.messages[1].code) == ("unclear", "trial.differs_again")


@pytest.mark.parametrize(
    "report",
    [
        'print("Moves so far:", count)\n',
        'print("Moves:", count - before)\nprint("Together:", count)\n',
        'print("Round", count // (2**n - 1), "took", count / 9000, "s")\n',
    ],
)
def test_a_sum_over_the_rounds_may_be_meant(report):
    work = f"{SIZE}before = count\n{CALL}{report}"
    assert tried(COUNTING, "numbered menu", work).status == "right"


def test_the_formula_does_not_excuse_the_counter():
    work = SIZE + CALL + TOTAL + 'print("Minimum moves:", 2**n - 1)\n'
    assert "trial.differs_again" in tried(COUNTING, "numbered menu", work).codes


def test_it_says_what_it_answered():
    assert "by answering “y”, “h”." in said(tried(COUNTING, "a helper asks", SIZE + CALL))
    assert "trial.through_a_menu" not in tried(COUNTING, "for ever", SIZE + CALL).codes


def test_a_closing_summary_is_no_second_list():
    shell = f"for _ in range(2):\n{indent(SIZE + RESET + CALL, '    ')}print('Bye\\n' * 9)"
    assert try_program(COUNTING + shell).status == "right"


def test_a_total_that_never_grows_is_found_though_our_size_asks_for_several_rounds():
    shell = f"for _ in range(int(input('Rounds? '))):\n{indent(SIZE + CALL + TOTAL, '    ')}"
    result = try_program(COUNTING.replace("+= 1", "=+ 1") + shell)
    assert (result.status, result.line) == ("unclear", 6)


def test_a_count_of_the_calls_is_no_number_of_moves():
    solver = COUNTING.replace("        count += 1\n", "").replace("count\n", "count; count += 1\n")
    runs = f"for n in (2, 3):\n{indent(RESET + CALL + TOTAL, '    ')}"
    assert try_program(solver + runs).status == "unclear"
    assert try_program(solver + runs.replace("moves", "calls")).status == "right"


def test_no_answer_is_chosen_to_steer_round_an_error():
    other = 'size = int(input())\nif size != 1:\n    misspelt(size)\ntowers(3, "A", "B", "C")'
    assert try_program(COUNTING + other).status == "unclear"


def test_an_item_of_the_menu_is_no_total():
    shell = SHELLS["numbered menu"].replace("Rules", "Number of moves")
    work = indent(SIZE + CALL, " " * 8).lstrip()
    assert try_program(COUNTING + shell.replace("WORK\n", work)).status == "right"
