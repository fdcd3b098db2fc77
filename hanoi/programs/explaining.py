"""Putting a wrong run into words, and setting what it should have done beside what it did."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from hanoi.checker.verdicts import Verdict
from hanoi.errors import excerpt
from hanoi.judging import Judgement
from hanoi.language.messages import Message
from hanoi.programs.results import SHOWN_MOVES, Comparison
from hanoi.programs.runs import Failure
from hanoi.programs.tasks import Recursion, Slip, Task
from hanoi.programs.watching import Call
from hanoi.puzzle import Puzzle
from hanoi.rules import LETTERS, Attempt
from hanoi.solving import moves

MOST_SEARCHED = 4**7  # positions, for the first wasted move

Cause = tuple[int | None, Message]  # a slip, and its line if one line holds it


def marked(line: int, code: str) -> tuple[int, Message]:
    """Return a line, and the sentence with this code about it."""
    return line, Message(f"trial.{code}", line=str(line))


def on_lines(lines: Sequence[int], code: str, **facts: object) -> Cause | None:
    """Return the sentence about some lines with the same slip. A line that is alone is marked."""
    said = Message(f"trial.{code}", lines=", ".join(map(str, lines)), count=len(lines), **facts)
    return (lines[0] if len(lines) == 1 else None, said) if lines else None


def in_disks(number: int) -> Message:
    """Say "3 disks"."""
    return Message("verdict.disks", count=number)


def in_sizes(sizes: Sequence[int]) -> Message:
    """Say "1 to 8 disks"."""
    if len(sizes) == 1:
        return in_disks(sizes[0])
    if sizes[-1] - sizes[0] == len(sizes) - 1:
        return Message("trial.size_range", first=sizes[0], last=sizes[-1])
    return Message("trial.size_list", sizes=", ".join(map(str, sizes)))


def on_moves(judged: Judgement, names: Sequence[str], read: Verdict | None = None) -> list[Message]:
    """Say what is wrong with some moves, in the program's names for the pegs.

    The checker's verdict on them, `read`, also knows how the program numbers its disks.
    """
    named = dict(zip(LETTERS, names, strict=False))
    puzzle = judged.puzzle
    if judged.rule:
        values = {key: named.get(str(x), x) for key, x in judged.rule.values.items()}
        rule = Message(judged.rule.code, **values)
        if (
            read
            and read.rule
            and read.judgement.attempts == judged.attempts
            and read.source == puzzle.start[0]
        ):
            rule = read.rule
        return [Message("trial.illegal", step=judged.first_illegal, rule=rule)]
    target = named[puzzle.goal[0]]
    if not judged.length:
        return [Message("trial.no_move_made")]
    if judged.solved:
        said = [Message("trial.too_long", count=judged.length, fewest=puzzle.fewest)]
        if step := judged.first_wasted:
            _, source, to = judged.move(step)
            said.append(Message("trial.wasted", step=step, source=named[source], target=named[to]))
        return said
    if len(set(judged.position)) == 1:
        return [Message("verdict.elsewhere", peg=named[judged.position[0]], target=target)]
    left = puzzle.disks - judged.position.count(puzzle.goal[0])
    return [Message("trial.unfinished", count=left, target=target)]


def on_failure(failure: Failure) -> Message:
    """Say why a run ended early."""
    if failure.kind not in ("error", "surroundings"):
        return Message(f"trial.{failure.kind}")
    if failure.line is None:
        return Message("trial.call_failed", error=failure.text)
    return Message("trial.error", line=str(failure.line), error=failure.text)


def compared(
    call: str, task: Task, made: Sequence[Attempt], names: Sequence[str], rules: str
) -> Comparison:
    """Return a task with a right answer and the one that was made."""
    disks, source, target = task
    right = moves(disks, len(names), source=source, target=target, rules=rules)
    return Comparison(
        call,
        Puzzle(source * disks, target * disks, len(names), rules),
        tuple(names),
        tuple(Attempt(each.source, each.target, each.disk) for each in islice(right, SHOWN_MOVES)),
        tuple(made[:SHOWN_MOVES]),
    )


def compared_call(slip: Slip, recursion: Recursion) -> Comparison:
    """Return the same for a blamed call, on the pegs that it may use."""
    way, call = recursion.way, _written(slip.call, recursion)
    made = [recursion.moves[number] for number in recursion.moves_of(slip.call)]
    if len(way.names) == 3:
        return compared(call, slip.task, made, way.names, way.rules)
    pegs = sorted({*slip.pegs, *(peg for move in made for peg in move[:2])})
    letter = dict(zip(pegs, LETTERS, strict=False))
    task = Task(slip.task.disks, letter[slip.task.source], letter[slip.task.target])
    # Its disks need not be the smallest, so their numbers are left out.
    made = [Attempt(letter[move.source], letter[move.target], None) for move in made]
    return compared(call, task, made, [way.names[LETTERS.index(peg)] for peg in pegs], way.rules)


def _written(call: Call, recursion: Recursion) -> str:
    """Return a call with its values. A list is shown by its peg's or its parameter's name."""

    def shown(name: str, value: Any) -> str:
        if type(value) is int:
            return excerpt(value)
        if type(value) is str:
            return f'"{excerpt(value)}"'
        letter = recursion.letter(value)
        return recursion.way.names[LETTERS.index(letter)] if letter else name

    assert call.function
    values = {name: shown(name, value) for name, value in call.arguments.items()}
    receiver = f"{values.pop('self')}." if "self" in values else ""
    return f"{receiver}{call.function.name}({', '.join(values.values())})"
