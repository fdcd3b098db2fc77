import json
import sys

import pytest

from tests.widgets.driver import Driver

WRONG = """\
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        print(f"Move disk {n} from {a} to {c}")
        hanoi(n - 1, a, b, c)

hanoi(int(input("Disks? ")), "A", "B", "C")
"""


def run(code, stdin="", action="run"):
    return Driver("code").do("code", code).do("stdin", stdin).run(action)


def test_the_example_is_a_shortest_solution():
    widget = Driver("code").run("run")
    assert "3 disks: legal and solved in 7 moves" in widget.text
    assert widget.do("back").positions == ["ACC"]


def test_a_wrong_program_stops_at_its_first_illegal_move():
    widget = run(WRONG, "3")
    assert "Disks? 3" in widget.text
    assert "just before step 3" in widget.text
    assert widget.positions == ["CBA"]


def test_a_trace_keeps_the_board_in_step():
    widget = run(WRONG.replace("n - 1, a, b, c", "n - 1, b, a, c"), "3", "trace")
    assert "hanoi(n=3, a='A', b='B', c='C')" in widget.text
    assert widget.do("over").do("over").do("over").positions == ["BBA"]
    assert widget.do("code", "").do("over").positions == ["BBC"]


def test_a_trace_that_is_too_long_or_too_deep():
    assert "first 3,000 steps" in run(WRONG, "10", "trace").text
    widget = run("def f(n):\n    f(n + 1)\nf(0)", action="trace")
    assert "went too deep" in widget.do("scrub", 1000).text


def test_a_trace_says_when_no_function_was_called():
    assert "called no function of its own" in run("print(1)", action="trace").text


def test_a_traceback_has_only_the_readers_frames():
    text = run("import hanoi\ndef f():\n    hanoi.count(-1)\nf()").text
    assert 'File "your_program.py", line 3, in f' in text
    assert text.count("File ") == 2
    assert "disks cannot be negative" in text


@pytest.mark.parametrize(
    ("code", "explanation"),
    [
        ("print(", "syntax error"),
        ("\0", "syntax error"),
        ("while True: print('x' * 99)", "output limit is 5 MB"),
        ("print('x' * 10**7)", "output limit is 5 MB"),
        ("def f(): f()\nf()", "went too deep"),
        ("raise MemoryError", "out of memory"),
        ("import sys; sys.exit(3)", "exit(3)"),
        ("input()", "more input than the input box"),
        ("raise KeyboardInterrupt", "stopped with an error"),
        ("pass", "printed nothing"),
    ],
)
def test_each_ending_is_explained(code, explanation):
    stdout = sys.stdout
    widget = run(code)
    assert explanation in widget.text
    assert (widget.state["code"], sys.stdout) == (code, stdout)


def test_output_may_reach_the_limit_but_not_pass_it():
    assert "first 64 kB" not in run("print('x' * 65535)").text
    assert "first 64 kB" in run("print('x' * 65536)").text
    assert "output limit" not in run("print('x' * (5 * 2**20 - 1))").text
    assert "output limit" in run("print('x' * 5 * 2**20)").text
    assert "output limit" not in run("print(end='\\n' * 300_000)").text
    assert "output limit" in run("print(end='\\n' * 300_001)").text


def test_output_stays_text_and_is_judged_only_if_it_has_moves():
    widget = run("import sys; print('<img onerror=alert>', sys.stdin.read())", "é")
    assert "<img" not in widget.html.replace("&lt;img", "")
    assert "<img onerror=alert> é" in widget.text
    assert not widget.positions


def test_reset_brings_back_the_example_and_drops_a_late_result():
    widget = Driver("code", code="print(1)").do("code", "x").do("run").do("reset")
    assert (widget.state["code"], widget.effect) == ("print(1)", {"stop": True})
    late = json.dumps({"ending": "stopped", "detail": "", "output": "late"})
    assert "late" not in widget.do("finished", late).text


def test_a_link_shows_code_and_does_not_run_it():
    widget = Driver("code").do("link", json.dumps([["code", "print(42)"]]))
    assert (widget.state["code"], widget.effect) == ("print(42)", None)
    assert "no option" in widget.do("link", json.dumps([["_running", "yes"]])).error


def test_a_table_of_numbers_is_not_flatly_called_illegal():
    assert "data-verdict" not in run("for n in range(1, 5): print(n, 2**n - 1)").html
    assert 'data-verdict="illegal"' in run(WRONG, "3").html


@pytest.mark.parametrize(
    "opening",
    [
        "pass",
        "sys.stdout.reconfigure(encoding='utf-8')",
        "sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')",
        "sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')",
    ],
)
def test_all_of_the_output_is_judged_however_it_is_written(opening):
    code = f"import io, sys\n{opening}\nsys.stdout.write('A → B\\nA → C\\nB → C')\nsys.exit()"
    assert "2 disks: legal and solved" in run(code).text


RIGHT = WRONG.replace("n - 1, a, b, c", "n - 1, b, a, c")


def test_an_error_is_named_above_its_traceback():
    text = run("def f():\n    return 1 / 0\nf()").text
    assert text.index("ZeroDivisionError") < text.index("Traceback (most")
    assert "can often name the cause" in text
    assert "can often name the cause" not in run("1 / 0").text


def test_a_false_total_takes_the_green_away():
    assert "hn-good" in run(RIGHT + 'print("Total moves: 7")', "3").html
    widget = run(RIGHT + 'print("Total moves: 1")', "3")
    assert "hn-good" not in widget.html
    assert "<p>Line 9 seems to give the count 1, but the list has 7.</p>" in widget.html


def test_a_verdict_that_names_a_line_says_that_it_is_the_outputs():
    assert "count the lines of the output" in run(WRONG, "3").text
    assert "count the lines of the output" not in run(RIGHT, "3").text


@pytest.mark.parametrize(
    ("rest", "is_idle"),
    [
        ("", True),
        ("size = 3  # no call\n", True),
        ("    f()\n", True),
        ("f()\n", False),
        ("result = f()\n", False),
        ("if __name__ == '__main__':\n    f()\n", False),
    ],
)
def test_a_silent_program_is_told_if_it_never_calls_its_function(rest, is_idle):
    assert ("It defines f, but" in run("def f():\n    pass\n" + rest).text) == is_idle


def test_a_list_without_end_is_judged_on_the_tower_that_was_asked_for():
    assert "3 disks: step 2" in run(RIGHT.replace("if n:", "while n:"), "3").text


def test_a_run_is_judged_on_four_pegs_if_those_are_chosen():
    assert "the shortest solution takes 5" in run(RIGHT, "3").do("pegs", "4").text


def test_disks_that_count_from_zero_are_matched_with_the_board():
    assert "The board numbers them from 1" in run(RIGHT.replace("{n}", "{n - 1}"), "3").text


def test_no_call_is_asked_for_if_the_program_cannot_be_read():
    assert "The call to test" not in run("def f(:", action="test").text
    assert "The call to test" in run("x = 1", action="test").text
