"""The command, run as a user runs it."""

import json
import os
import subprocess
import sys
from decimal import Decimal, localcontext
from pathlib import Path

import pytest

COMMAND = [sys.executable, "-m", "hanoi"]
ROOT = Path(__file__).parent.parent


def run(*arguments, stdin=""):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT,
        timeout=120,
    )


@pytest.mark.parametrize(
    ("arguments", "output"),
    [
        ("count 64", "18446744073709551615\n"),
        ("count 64 --pegs 4", "18433\n"),
        ("count 64 --json", '{"disks": 64, "pegs": 3, "count": "18446744073709551615"}\n'),
        ("count 3 --rules adjacent", "26\n"),
        ("moves 1 --rules cyclic", "A --> B\nB --> C\n"),
        ("at 3 26 --rules adjacent", "B --> C\n"),
        ("moves 0", ""),
        ("moves 2", "A --> B\nA --> C\nB --> C\n"),
        ("moves 1 --format sentences", "Move disk 1 from A to C.\n"),
        ("moves 1 --format csv --pegs 4", "disk,source,target\n1,A,D\n"),
        ("moves 2 --format judge", "3\n1 2\n1 3\n2 3\n"),
        ("--language ko at 1 1 --format sentences", "1번 원판을 A 기둥에서 C 기둥으로 옮깁니다.\n"),
        ("at 64 9,223,372,036,854,775,808 --format csv", "64,A,C\n"),
        ("at 3 2", "A --> B\n"),
    ],
)
def test_output(arguments, output):
    result = run(*arguments.split())
    assert (result.returncode, result.stdout, result.stderr) == (0, output, "")


def test_a_count_of_any_length():
    with localcontext(prec=7000):
        assert run("count", 20_000).stdout == f"{Decimal(2) ** 20_000 - 1:f}\n"


def test_json():
    assert json.loads(run("moves", 0, "--json").stdout) == []
    assert json.loads(run("moves", 2, "--json").stdout)[1] == {
        "disk": 2,
        "source": "A",
        "target": "C",
    }
    last = json.loads(run("at", 64, 2**64 - 1, "--json").stdout)
    assert (last["step"], last["position"]) == (str(2**64 - 1), "C" * 64)


def test_disk_counts_from_standard_input():
    result = run("moves", stdin="1\n\nmany 0\n")
    assert result.stdout == "A --> C\nTotal moves: 1\nTotal moves: 0\n"
    assert result.returncode == 2
    assert "'many'" in result.stderr


def test_a_closed_pipe_ends_quietly():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "moves", "10000"], cwd=ROOT, **pipes) as process:
        assert process.stdout.readline() == b"A --> B\n"
        process.stdout.close()
        assert (process.stderr.read(), process.wait(60)) == (b"", 0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "required"),
        ("count -1", "negative"),
        ("count 2.5", "whole number"),
        ("count 1000001", "1,000,000"),
        pytest.param("count " + "9" * 5000, "4,000 digits", id="endless"),
        ("moves 10001", "10,000"),
        ("moves --pegs 27", "26"),
        ("moves 3 --json --format csv", "not allowed"),
        ("moves --rules linear", "“linear”"),
        ("count 3 --pegs 4 --rules cyclic", "exactly three pegs"),
        ("check a.txt b.txt --start AA --goal CCC", "same length"),
        ("at 3 8", "at most 7"),
        ("check missing.txt", "missing.txt"),
        ("check -", "No moves"),
        ("check - --language ko", "이동을 하나도"),
    ],
)
def test_misuse(arguments, cause):
    result = run(*arguments.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("text", "options", "status", "start"),
    [
        ("A C", [], 0, "1 disk: legal and solved"),
        ("A B\nB C", [], 0, "1 disk: legal and solved in 2 moves, but"),
        ("A C", ["--disks", 2], 1, "2 disks: legal, but not solved"),
        ("A C", ["--target", "B"], 1, "1 disk: legal, but not solved"),
        ("B C", ["--disks", 1, "--target", "C"], 1, "1 disk: step 1, on line 1, is illegal."),
        ("B C", ["--source", "B"], 0, "1 disk: legal and solved"),
        ("B C", ["--start", "ba", "--goal", "ca"], 0, "2 disks: legal and solved"),
        ("A C\nA C", [], 1, "2 disks: step 2, on line 2, is illegal."),
    ],
)
def test_exit_status(text, options, status, start):
    result = run("check", "-", *options, stdin=text)
    assert result.returncode == status
    assert result.stdout.startswith(start)


@pytest.mark.parametrize(("rules", "count"), [("adjacent", 26), ("cyclic", 21)])
def test_a_variants_moves_pass_its_check(rules, count):
    result = run("check", "-", "--rules", rules, stdin=run("moves", 3, "--rules", rules).stdout)
    assert result.stdout.startswith(f"3 disks: legal and solved in {count} moves, the shortest")


def test_a_class_is_graded_past_a_bad_file(tmp_path):
    files = [tmp_path / name for name in ("empty.txt", "missing.txt", "wrong.txt", "right.txt")]
    files[0].write_text("")
    files[2].write_text("A C\nA C")
    files[3].write_text("A에서 C로", encoding="utf-16")
    result = run("check", *files)
    headlines = [line for line in result.stdout.splitlines() if not line.startswith(" ")]
    assert [line.partition(": ")[0] for line in headlines] == list(map(str, files))
    assert result.returncode == 2

    reports = [json.loads(line) for line in run("check", "--json", *files).stdout.splitlines()]
    assert [each.get("error") for each in reports[:2]] == ["notation.no_moves", "cli.cannot_read"]
    assert (reports[2]["first_illegal"], reports[2]["position"]) == (2, "CA")
    assert reports[3]["shortest"] is True


def test_a_file_cannot_steer_the_terminal():
    shown = run("check", "-", stdin="A -> A \x1b[2J\x1b#\a").stdout
    assert "A -> A \\x1b#\\x07" in shown  # a colour or a cleared screen is left out altogether
    assert "\x1b" not in shown


@pytest.mark.parametrize("command", ["", "count", "moves", "at", "check"])
@pytest.mark.parametrize(("language", "word"), [("en", "move"), ("ko", "이동")])
def test_help(command, language, word):
    result = run(*command.split(), "--help", "--language", language)
    assert result.returncode == 0
    assert word in result.stdout


@pytest.mark.parametrize("command", ["--help", "check --help", "grade --help", "count x"])
def test_korean_in_an_encoding_without_it(command):
    arguments = [*COMMAND, "--language", "ko", *command.split()]
    narrow = os.environ | {"PYTHONIOENCODING": "cp1252"}
    result = subprocess.run(arguments, capture_output=True, cwd=ROOT, env=narrow)
    assert "니다" in (result.stdout + result.stderr).decode()


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("count 3 >&-", "cannot be written"),
        ("moves 3 >&-", "cannot be written"),
        ("check - <&-", "input is closed"),
        ("moves <&-", "input is closed"),
    ],
)
def test_a_closed_stream(command, words):
    arguments = ["sh", "-c", f'"$@" {command}', "sh", *COMMAND]
    result = subprocess.run(arguments, capture_output=True, text=True, cwd=ROOT)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert words in result.stderr


def test_wildcards_that_the_shell_left(tmp_path):
    (folder := tmp_path / "class [1]").mkdir()
    for name in ("b.txt", "a.txt", "c.csv"):
        (folder / name).write_text("A -> C")
    rows = run("check", "--json", folder / "*.txt", folder / "*.doc").stdout.splitlines()
    found = [(Path(row["file"]).name, row.get("solved")) for row in map(json.loads, rows)]
    assert found == [("a.txt", True), ("b.txt", True), ("*.doc", None)]


def test_a_strict_format():
    assert run("check", "-", "--input-format", "arrows", stdin="A --> C").returncode == 0
    result = run("check", "-", "--input-format", "csv", stdin="A --> C")
    assert result.returncode == 2
    assert "not in the format csv" in result.stderr


@pytest.mark.parametrize(
    ("text", "status", "count"), [("7", 2, "7"), ("8", 1, "8"), ("A C", 1, None)]
)
def test_a_bare_count_is_never_solved(text, status, count):
    result = run("check", "-", "--disks", 3, "--json", stdin=text)
    assert (result.returncode, json.loads(result.stdout)["bare_count"]) == (status, count)
