"""A recursion that is wrong on more than one line, as beginners' often are."""

import random
import re

from hanoi.programs.trial import Case, Result, try_program
from tests.programs.mutants import SIZES, first_failure, pairs_of_slips
from tests.programs.styles import STYLES
from tests.programs.test_trial import said

NEVER_SWAPS = """\
def carry(n, p, q, r):
    if n > 0:
        carry(n - 1, p, q, r)
        print(p, "->", r)
        carry(n - 1, p, q, r)
carry(3, "A", "B", "C")
"""


def named_lines(result):
    slips = (each for each in result.messages[2:] if each.code != "trial.error")
    return {int(each.values["line"]) for each in slips if "line" in each.values}


def test_each_line_that_strays_is_named_and_none_is_marked():
    result = try_program(NEVER_SWAPS)
    assert (result.status, result.failed_disks, result.line) == ("wrong", 2, None)
    assert said(result).startswith(
        "Wrong for 2 disks. It strays from the plan in more than one place. "
        "I take the parameter p for the source, and r for the target. "
        "Line 3 should park 1 disk on B, but moved it to C. "
        "Line 5 should bring the parked disk from B to C, but moved from A to C. "
    )
    assert result.comparison.call == 'carry(2, "A", "B", "C")'
    assert [move[:2] for move in result.comparison.made] == [("A", "C")] * 3


def test_the_target_of_an_exercise_decides_the_roles():
    case = Case('carry(n, "A", "B", "C")', "A", "B")
    result = try_program(NEVER_SWAPS, cases=[case], sizes=[2, 3])
    assert "p for the source, and q for the target" in said(result)
    assert named_lines(result) == {3, 4, 5}


def test_two_slips_are_likelier_than_one_with_an_odd_source():
    code = NEVER_SWAPS.replace("1, p, q, r)", "1, p, r, q)", 1).replace('p, "->", r', 'r, "->", p')
    result = try_program(code.replace("1, p, q, r)", "1, q, r, p)"))
    assert "p for the source, and r for the target" in said(result)
    assert named_lines(result) == {4, 5}


def test_one_fault_in_a_helper_is_not_taken_for_several():
    code = """\
def show(x, y):
    print(y, "->", x)
def carry(n, p, q, r):
    if n == 1:
        return show(p, r)
    carry(n - 1, p, r, q)
    show(p, q)
    carry(n - 1, q, p, r)
carry(3, "A", "B", "C")
"""
    assert "trial.several_slips" not in try_program(code).codes


def test_a_recursion_with_other_steps_is_given_the_plan():
    code = 'def carry(n, p, q, r):\n    if n == 1:\n        return print(p, "->", r)\n'
    result = try_program(code + '    carry(n - 1, p, q, r)\ncarry(3, "A", "B", "C")')
    assert said(result).endswith(
        "a call parks the smaller disks on B, one move takes the largest from A to C, and a call "
        "brings the smaller ones on top. In their place it makes 1 call and 0 moves."
    )


def test_named_roles_need_no_introduction():
    code = NEVER_SWAPS.replace("p,", "source,").replace("r)", "target)")
    assert "trial.takes_roles" not in (result := try_program(code)).codes
    assert named_lines(result) == {3, 5}


def test_calls_that_write_out_their_pegs():
    code = NEVER_SWAPS.replace("1, p, q, r)", '1, "A", "C", "B")', 1)
    assert "trial.fixed_pegs" not in try_program(NEVER_SWAPS).codes
    result = try_program(code.replace("1, p, q, r)", '1, "B", "A", "C")'))
    assert said(result).endswith("Pass the parameters on instead.")
    assert (result.failed_disks, result.comparison.call) == (3, 'carry(2, "A", "C", "B")')


def test_a_move_that_is_late_and_backwards():
    code = """\
def carry(n, source, spare, target):
    if n == 1:
        return print(source, "->", target)
    carry(n - 1, source, target, spare)
    carry(n - 1, spare, source, target)
    print(target, "->", source)
carry(3, "A", "B", "C")
"""
    assert (result := try_program(code)).line is None
    assert "The largest disk moves out of turn." in said(result)


def test_the_results_of_both_calls_are_thrown_away():
    code = NEVER_SWAPS.replace('print(p, "->", r)', "made = [(p, r)]")
    code = code.replace("\ncarry(3", "\n        return made\n    return []\ncarry(3")
    result = try_program(
        code.replace("1, p, q, r)", "1, p, r, q)", 1).replace("1, p, q", "1, q, p")
    )
    assert [x.values["line"] for x in result.messages if x.code == "trial.lost_result"] == [
        "3",
        "5",
    ]


def test_self_that_is_passed_twice():
    method = NEVER_SWAPS.partition("carry(3")[0].replace("carry(n,", "carry(self, n,")
    method += 'def go(self, n):\n    self.carry(self, n, "A", "B", "C")\n'
    lines = method.replace("  carry(", "  self.carry(").splitlines(keepends=True)
    result = try_program(f"class Tower:\n    {'    '.join(lines)}Tower().go(3)")
    assert (result.line, result.messages[1].code) == (8, "trial.passes_self")


def test_seeded_pairs_of_slips():
    wrong = on_a_slip = several = 0
    for name, style in STYLES.items():
        for mutant in random.Random(name).sample([*pairs_of_slips(style)], 6):
            result = Result.from_json(try_program(mutant.code, sizes=SIZES).to_json())
            is_right = first_failure(style, mutant.code) is None
            assert (result.status == "right") == is_right, mutant.code
            wrong += not is_right
            assert result.line in {None, *mutant.lines}, mutant.code
            on_a_slip += result.line in mutant.lines
            if "trial.several_slips" in result.codes:
                assert named_lines(result) == mutant.lines, mutant.code
                several += 1
    assert several >= 10
    assert on_a_slip + several >= 0.95 * wrong


COLLECTS = """\
made = []
def carry(n, p, q, r):
    global made
    FIRST
    if n > 0:
        carry(n - 1, p, r, q)
        made.append((p, r))
        carry(n - 1, q, p, r)
carry(3, "A", "B", "C")
print(made)
"""


def test_a_list_of_moves_that_every_call_empties():
    assert try_program(COLLECTS.replace("FIRST", "pass")).status == "right"
    result = try_program(COLLECTS.replace("FIRST", "made.clear()").replace("q, p, r", "q, r, p"))
    assert (result.line, result.messages[1].code) == (4, "trial.empties_moves")


RETURNS = """\
def carry(n, p, q, r):
    if n == 1:
        return [(p, r)]
    made = []
    made += carry(n - 1, p, r, q)
    made.append((p, q))
    made += carry(n - 1, q, p, r)
    return made
print(carry(3, "A", "B", "C"))
"""


def test_moves_that_are_nested_are_not_lost():
    code = re.sub(r"made \+= (.*)", r"made.append(\1)", RETURNS)
    assert "trial.lost_result" not in try_program(code).codes


def test_a_call_that_returns_nothing_lacks_no_step():
    result = try_program(RETURNS.replace("    return made\n", ""))
    assert (result.status, result.messages[1].code) == ("wrong", "trial.returns_none")


def test_the_programs_own_objects_are_never_asked_whether_they_are_empty():
    box = "class Box:\n    def __len__(self):\n        raise ValueError\n"
    result = try_program(box + NEVER_SWAPS.replace("\ncarry(3", "\n    return Box()\ncarry(3"))
    assert (result.status, named_lines(result)) == ("wrong", {6, 8})


def test_too_many_moves_for_one_disk_point_at_the_base_case():
    base = 'if n <= 2:\n        print(f"{p} -> {q}\\n{p} -> {r}\\n{q} -> {r}")\n    else:'
    result = try_program(NEVER_SWAPS.replace("if n > 0:", base))
    assert "One disk needs one move, and it makes 3." in said(result)
