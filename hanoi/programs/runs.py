"""Running a program once, at one size, from a clean state."""

import os
import re
import sys
import time
import traceback
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from itertools import islice, pairwise
from types import CodeType
from typing import Any, NamedTuple

from hanoi.errors import excerpt
from hanoi.programs.answering import Question, Typist, Visit
from hanoi.programs.calling import WHOLE_PROGRAM, Plan
from hanoi.programs.drawing import blank
from hanoi.programs.furnishing import furnish
from hanoi.programs.options import command_line
from hanoi.programs.outline import Outline
from hanoi.programs.piles import Transfer, transfers
from hanoi.programs.rewriting import BLANK, CALL, SIZE, WATCH
from hanoi.programs.running import FILENAME, Flood, Program
from hanoi.programs.watching import Halt, Watch

SMALL = 3  # disks; no way of solving so few is slow or deep, so a run that is has no end
TALLER = SMALL + 1
_MOST_ITEMS = 100_000
_MOST_OUTPUT = 4 * 2**20  # bytes


class Failure(NamedTuple):
    """Why a run ended early: `endless`, `deep`, `flood`, `memory`, `surroundings` or `error`."""

    kind: str
    line: int | None = None
    text: str = ""

    @property
    def is_an_empty_pop(self) -> bool:
        """Whether the program took from a list that had nothing on it."""
        return "pop from" in self.text


@dataclass
class Run:
    """What a run did.

    Attributes:
        items: What the call returned or yielded, if that was a series, as a line of text each.
        yielders: The event in which each item was yielded.
        number: What it returned, if that was a number.
        records: The lines added to each list that only grew, by its index in `watch.lists`.
        setup_failure: The first error before the call.
        answers: How many answers to `input()` we made up.
        prompts: What it asked for them with.
        questions: How often it asked each.
        replies: What it printed after each size that we made up, until the next.
    """

    disks: int
    watch: Watch
    printed: str = ""
    items: list[str] | None = None
    yielders: list[int | None] = field(default_factory=list)
    number: int | float | None = None
    records: dict[int, list[str]] = field(default_factory=dict)
    failure: Failure | None = None
    setup_failure: Failure | None = None
    answers: int = 0
    prompts: list[str] = field(default_factory=list)
    questions: dict[Question, int] = field(default_factory=dict)
    replies: list[str] = field(default_factory=list)

    @property
    def asks_again(self) -> bool:
        """Whether it asked one question twice."""
        return any(times > 1 for times in self.questions.values())

    @cached_property
    def transfers(self) -> list[Transfer] | None:
        """The moves that it made on lists, or `None` if no lists behave as pegs do."""
        return transfers(self.watch, self.disks)


def run(
    outline: Outline, plan: Plan, parts: list[CodeType], watch: Watch, pegs: int, stdin: str
) -> Run:
    """Run the rewritten `parts` of a program, and make the plan's call."""
    disks = watch.disks
    done = Run(disks, watch)
    is_typed = re.search(r"\d", stdin) and not plan.visit
    typed = re.sub(r"\d+", str(disks), stdin, count=1) if is_typed else ""
    program = Program(outline.code, typed or f"{disks}\n", watch.write, output_limit=_MOST_OUTPUT)
    names = vars(program.module)
    names |= {WATCH: watch, CALL: watch.top, SIZE: disks, BLANK: blank(disks), "__file__": FILENAME}
    # A call of our own is made after the whole program, whose menu would go round for ever.
    visit = plan.visit or (Visit({}, rounds=2) if plan.guessed and plan.function else None)
    names["input"] = typist = Typist(typed, watch, pegs, outline.code, visit)
    quick = _without_waiting(command_line(outline, disks))
    with program.running(), quick, _own_loggers(), _same_luck(outline.code):
        try:
            if plan.call == WHOLE_PROGRAM:
                watch.begin(names)
                for part in parts:
                    watch.find_lists(names)
                    exec(part, names)
            else:
                _set_up(parts, names, done)
                scope = (watch.scope or {}) | {"n": disks}
                scope |= furnish(plan.peg_class, names, disks) if plan.peg_class else {}
                watch.begin(names)
                watch.find_lists(names | scope)
                _take(eval(plan.call, names | scope), done)
        except SystemExit:
            pass
        except (Exception, Halt, Flood) as error:
            done.failure = _failure(error, watch)
        watch.refill()
        watch.look()
        if not (done.failure and done.failure.kind == "memory"):  # as text they would be vaster
            _take_records(done)
    if program.ending != "done" and not done.failure:
        done.failure = Failure(
            "surroundings", None, excerpt(program.detail.strip().split("\n")[-1], 200)
        )
    done.printed, done.answers = "".join(watch.text), typist.made_up
    done.prompts, done.questions = typist.prompts, typist.questions
    done.replies = ["".join(watch.text[a:b]) for a, b in pairwise([*typist.sized, None])]
    return done


def _set_up(parts: list[CodeType], names: dict[str, Any], done: Run) -> None:
    """Run the program up to its own call. What fails here may not matter to the function."""
    stuck = 0
    for part in parts:
        try:
            exec(part, names)
        except (Exception, SystemExit, Halt, Flood) as error:
            if done.watch.scope is None:
                done.setup_failure = done.setup_failure or _failure(error, done.watch)
                stuck += isinstance(error, Halt)
                done.watch.refill()
        if done.watch.scope is not None or stuck > 2:
            return


def _take(value: Any, done: Run) -> None:
    """Note what the call gave. A generator is run, since that is the program's work too."""
    if isinstance(value, tuple) and len(value) == 2:  # perhaps the moves and their number
        series = [part for part in value if not isinstance(part, int)]
        value = series[0] if len(series) == 1 and isinstance(series[0], list) else value
    if isinstance(value, int | float) and not isinstance(value, bool):
        done.number = value
    elif isinstance(value, str):
        done.items = value.splitlines()
    elif isinstance(value, list | tuple | deque | Iterator):
        if any(value is each for each in done.watch.lists):
            done.watch.top.returned = value
        done.items, most = [], _MOST_ITEMS if done.disks > SMALL else _MOST_ITEMS // 20
        for item in islice(value, most):
            done.items.append(as_line(item))
            done.yielders.append(None if done.watch.is_altered else done.watch.yielder)
            done.watch.yielder = None
        if len(done.items) == most:
            raise Halt("endless")


def _take_records(done: Run) -> None:
    watch = done.watch
    lengths = [len(items) for items in watch.first_items]
    shrunk = set()
    for event in watch.events:
        for index, (length, _) in event.lists.items():
            if length < lengths[index]:
                shrunk.add(index)
            lengths[index] = length
    for index, items in enumerate(watch.lists):
        added = list(islice(items, len(watch.first_items[index]), _MOST_ITEMS))
        if added and index not in shrunk:
            done.records[index] = [as_line(item) for item in added]


def as_line(item: Any) -> str:
    """Return one move of a list as a program would print it, for the checker to read.

    >>> as_line(["A", "C"]), as_line("A -> C\\n")
    ("('A', 'C')", 'A -> C')
    """
    if isinstance(item, list | tuple) and not hasattr(item, "_fields"):
        plain = (int, str, list, tuple)
        item = tuple(part if type(part) in plain else str(part) for part in item)
    return " ".join(str(item).split())


def _failure(error: BaseException, watch: Watch) -> Failure:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME]
    line = lines[-1] if lines else None
    if isinstance(error, Halt):
        return Failure(error.args[0], line)
    kinds = {
        Flood: "flood",
        RecursionError: "deep",
        MemoryError: "memory",
        ImportError: "surroundings",
        OSError: "surroundings",
        EOFError: "surroundings",
    }
    kind = next((kinds[each] for each in kinds if isinstance(error, each)), "error")
    watch.refill()  # the error's text may come from the program's own `__str__`
    return Failure(kind, line, excerpt(traceback.format_exception_only(error)[-1].strip(), 200))


@contextmanager
def _without_waiting(arguments: list[str]) -> Iterator[None]:
    """Give the command its arguments, and leave out pauses and clearing the screen."""
    saved = sys.argv, time.sleep, os.system, sys.getrecursionlimit()
    quick: Any = lambda *_: 0  # noqa: E731
    sys.argv, time.sleep, os.system = [FILENAME, *arguments], quick, quick
    try:
        yield
    finally:
        sys.argv, time.sleep, os.system = saved[:3]
        sys.setrecursionlimit(saved[3])


@contextmanager
def _same_luck(code: str) -> Iterator[None]:
    """Give each run the same random numbers, so that a program always gets the same verdict."""
    if not re.search(r"import .*\brandom\b|from random\b", code):  # a browser must fetch it
        yield
        return
    random = import_module("random")
    state = random.getstate()
    random.seed(0)
    try:
        yield
    finally:
        random.setstate(state)


@contextmanager
def _own_loggers() -> Iterator[None]:
    """Undo the log levels and handlers that a run sets, which would outlast it."""

    def settings() -> dict[Any, tuple[int, list[Any]]]:
        logging = sys.modules.get("logging")
        loggers = [logging.root, *logging.root.manager.loggerDict.values()] if logging else []
        return {x: (x.level, [*x.handlers]) for x in loggers if hasattr(x, "handlers")}

    before = settings()
    for root in (logger for logger in before if not logger.parent):
        root.handlers = []  # or else `basicConfig` would do nothing
    try:
        yield
    finally:
        for logger in settings():
            level, logger.handlers = before.get(logger, (0 if logger.parent else "WARNING", []))
            logger.setLevel(level)
