"""What a trial of a program found, as data that can leave the process in which the program ran."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from hanoi import limits
from hanoi.errors import HanoiError
from hanoi.language.messages import Message, Translate
from hanoi.puzzle import Puzzle
from hanoi.rules import LETTERS, Attempt

Status = Literal["right", "wrong", "unclear"]

SHOWN_MOVES = 1_000
LONGEST_TEXT = 4_000
_SECTIONS = ("trial", "rule", "verdict", "notation", "error", "program", "exercise")


@dataclass(frozen=True)
class Comparison:
    """What the blamed call should have done, beside what it did. Pegs are our letters.

    Attributes:
        call: The call with its values, such as `hanoi(2, "A", "C", "B")`.
        puzzle: Its task: only the disks that it was asked to move.
        names: The program's name for each peg.
        expected: A shortest solution, cut off after `SHOWN_MOVES`.
        made: Its moves, cut off likewise. They may be illegal: replay them with `judge`.
    """

    call: str
    puzzle: Puzzle
    names: tuple[str, ...]
    expected: tuple[Attempt, ...]
    made: tuple[Attempt, ...]


@dataclass(frozen=True)
class Result:
    """The outcome of `try_program`.

    Attributes:
        status: `unclear` whenever neither `right` nor `wrong` is certain.
        messages: The verdict first, then its explanation.
        call: How the program was called; `""` if it never was. It can be given back as `call=`.
        failed_disks: The smallest size that is wrong.
        line: The one line that explains the failure, if there is one.
        passed: The sizes that were right, before any that was not.
        comparison: The blamed call's task and moves, if it made any that could be read.
    """

    status: Status
    messages: list[Message]
    call: str = ""
    failed_disks: int | None = None
    line: int | None = None
    passed: tuple[int, ...] = ()
    comparison: Comparison | None = None

    @property
    def codes(self) -> set[str]:
        """The codes of its messages."""
        return {message.code for message in self.messages}

    def adding(self, *said: Message) -> "Result":
        """Return the same with more sentences at its end."""
        return replace(self, messages=[*self.messages, *said])

    def to_json(self) -> dict[str, Any]:
        """Return plain data, ready for `json.dumps`."""
        shown = self.comparison
        return {
            "status": self.status,
            "messages": [_plain(message) for message in self.messages],
            "call": self.call,
            "failed_disks": self.failed_disks,
            "line": self.line,
            "passed": list(self.passed),
            "comparison": shown
            and {
                "call": shown.call,
                "start": shown.puzzle.start,
                "goal": shown.puzzle.goal,
                "rules": shown.puzzle.rules,
                "names": list(shown.names),
                "expected": [list(move) for move in shown.expected],
                "made": [list(move) for move in shown.made],
            },
        }

    @staticmethod
    def from_json(data: Any) -> "Result":
        """Rebuild a result from `to_json`'s data, or from that data as JSON text.

        A student's code ran where the data was made, so none of it is trusted.

        Raises:
            HanoiError: The data is not a result.
        """
        try:
            return _result(json.loads(data) if isinstance(data, str | bytes) else data)
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
            raise HanoiError("trial.bad_result") from error


def cut_off(code: str, disks: int, call: str, passed: Sequence[int] = ()) -> Result:
    """Return the result of a trial that never came back from a size. `code` says why."""
    facts = {"disks": Message("verdict.disks", count=disks), "seconds": limits.PROGRAM_SECONDS}
    said = [Message("trial.unclear"), Message(code, **facts)]
    return Result("unclear", said, call, passed=tuple(passed))


def _plain(value: object) -> object:
    if isinstance(value, Message):
        return {"code": value.code, "values": {k: _plain(v) for k, v in value.values.items()}}
    return value if type(value) is int else str(value)[:LONGEST_TEXT]


def _result(data: Any) -> Result:
    messages = [_message(each) for each in _list(data["messages"], 20)]
    _require(data["status"] in get_args(Status) and bool(messages))
    for message in messages:
        Translate().say(message)  # fails if the sentence is unknown, or lacks a value
    return Result(
        data["status"],
        messages,
        _text(data["call"]),
        None if data["failed_disks"] is None else _whole(data["failed_disks"], limits.MOVE_DISKS),
        None if data["line"] is None else _whole(data["line"], limits.PROGRAM_SOURCE_BYTES),
        tuple(_whole(size, limits.MOVE_DISKS) for size in _list(data["passed"], 100)),
        None if data["comparison"] is None else _comparison(data["comparison"]),
    )


def _message(data: Any, depth: int = 0) -> Message:
    _require(depth < 4 and _text(data["code"]).partition(".")[0] in _SECTIONS)
    values: dict[str, object] = {}
    for name, value in data["values"].items():
        if type(value) is int:
            _require(abs(value) < 10**100)
            values[name] = value
        else:
            values[name] = _message(value, depth + 1) if isinstance(value, dict) else _text(value)
    return Message(data["code"], **values)


def _comparison(data: Any) -> Comparison:
    names = tuple(_text(name) for name in _list(data["names"], limits.MOVE_PEGS))
    puzzle = Puzzle(_text(data["start"]), _text(data["goal"]), len(names), data["rules"])
    _require(puzzle.moves_a_tower and puzzle.disks <= limits.BOARD_DISKS)

    def moves(rows: object) -> tuple[Attempt, ...]:
        made = tuple(Attempt(*_list(row, 3)) for row in _list(rows, SHOWN_MOVES))
        for source, target, disk in made:
            _require({source, target} <= set(LETTERS[: len(names)]))
            _require(disk is None or (type(disk) is int and abs(disk) < 10**100))
        return made

    return Comparison(
        _text(data["call"]), puzzle, names, moves(data["expected"]), moves(data["made"])
    )


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError


def _text(value: Any) -> str:
    _require(type(value) is str and len(value) <= LONGEST_TEXT)
    return str(value).encode(errors="replace").decode()


def _whole(value: Any, most: int) -> int:
    _require(type(value) is int and 1 <= value <= most)
    return int(value)


def _list(value: Any, most: int) -> Sequence[Any]:
    _require(type(value) is list and len(value) <= most)
    return list(value)
