"""Recording what a running function does, line by line and call by call."""

import reprlib
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from opcode import opname
from types import FrameType
from typing import Any, NamedTuple

from hanoi import limits
from hanoi.programs.collecting import Collector
from hanoi.programs.running import Overlong

MOST_STEPS = 3000
_MOST_EVENTS = 100 * MOST_STEPS  # recorded or not; an endless loop soon gets this far
_TOP_LEVEL = "<module>"
EVENTS = ("call", "line", "return", "fail", "yield", "resume")


class Call(NamedTuple):
    """One call: the index of the call that made it (or -1), and how to write it."""

    parent: int
    text: str
    size: str  # its first whole-number argument


class Step(NamedTuple):
    """A moment: a `call` has begun, a `line` is about to run, or a call will `return` or `fail`.

    A generator is one call, which may `yield` and `resume` many times.
    """

    event: str
    call: int
    line: int
    printed: int  # lines of output so far
    collected: int = 0  # moves so far, in a program that prints them only at the end


class Trace(NamedTuple):
    """The first `MOST_STEPS` steps of a run, and the calls that they belong to.

    A program that calls no function of its own is one call, whose text is its file's name.
    """

    calls: list[Call]
    steps: list[Step]

    def stack(self, index: int) -> list[int]:
        """Return the calls that are open at a step, the outermost first."""
        open_calls = [self.steps[index].call]
        while (parent := self.calls[open_calls[-1]].parent) >= 0:
            open_calls.append(parent)
        return open_calls[::-1]

    def step_over(self, index: int) -> int:
        """Return the first step after the call that this step is about to make, or has begun."""
        around = self.stack(index)
        if self.steps[index].event in ("call", "resume"):
            around = around[:-1] or around
        later = range(index + 1, len(self.steps))
        if self.steps[index].event in ("return", "fail", "yield"):
            return later[0] if later else index
        return next((i for i in later if self.steps[i].call in around), len(self.steps) - 1)


def _describe(frame: FrameType, parent: int) -> Call:
    code = frame.f_code
    if code.co_name == _TOP_LEVEL:
        return Call(parent, code.co_filename, "")
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    values = {name: frame.f_locals.get(name) for name in names}
    arguments = ", ".join(f"{name}={_brief(value)}" for name, value in values.items())
    size = next((_brief(value) for value in values.values() if type(value) is int), "")
    return Call(parent, f"{code.co_name}({arguments})", size if len(size) <= 3 else "…")


def _brief(value: object) -> str:
    try:
        return reprlib.repr(value)[:60]
    except ValueError:  # an integer past Python's limit on digits
        return "…"


def _is_suspended(frame: FrameType) -> bool:
    """Tell a generator's `yield` from its end. Python reports both as a return."""
    return opname[frame.f_code.co_code[frame.f_lasti]] in ("YIELD_VALUE", "RESUME")


class _Recorder:
    """`watch` is the function that Python calls at each event."""

    def __init__(self, filename: str, printed: Callable[[], int], collector: Collector) -> None:
        self.trace = Trace([], [])
        self._filename, self._printed, self._collector = filename, printed, collector
        self._events = 0
        self._deadline = time.monotonic() + limits.TRACE_SECONDS
        self._begin(at_top_level=True)

    def _begin(self, *, at_top_level: bool) -> None:
        """Start afresh. The top level is recorded only until a function is called."""
        for recorded in (*self.trace, self._collector):
            recorded.clear()
        self._at_top_level = at_top_level
        self._numbers: dict[FrameType, int] = {}  # of the calls that are not over
        self._first_steps: list[int] = []
        self._open = [-1]
        self._raising = False

    def watch(self, frame: FrameType, event: str, argument: Any) -> Any:
        if frame.f_code.co_filename != self._filename:
            return None
        self._events += 1
        if self._events > _MOST_EVENTS or time.monotonic() > self._deadline:
            raise Overlong
        name = frame.f_code.co_name
        if self._at_top_level and not name.startswith("<"):
            self._begin(at_top_level=False)
        if name.startswith("<") and not (self._at_top_level and name == _TOP_LEVEL):
            return self.watch  # a lambda, a comprehension, or the top level between calls
        if event == "exception":
            self._raising = not issubclass(argument[0], StopIteration)
        elif len(self.trace.steps) < MOST_STEPS:
            self._record(frame, event, argument)
        elif event == "return" and frame in self._numbers:
            self._finish(frame, argument, MOST_STEPS)
        return self.watch

    def _record(self, frame: FrameType, event: str, value: object) -> None:
        calls, steps = self.trace
        if event == "call":
            if frame in self._numbers:
                event = "resume"
            else:
                self._numbers[frame] = len(calls)
                self._first_steps.append(len(steps))
                calls.append(_describe(frame, self._open[-1]))
            self._open.append(self._numbers[frame])
        call = self._open[-1]
        if event == "return":
            self._open.pop()
            if self._raising or not _is_suspended(frame):
                event = "fail" if self._raising else event
                self._finish(frame, value, len(steps))
            else:
                event = "yield"
                self._collector.yielded(call, value, len(steps))
        self._raising = False
        self._collector.look(len(steps), frame)
        steps.append(Step(event, call, frame.f_lineno or 1, self._printed()))

    def _finish(self, frame: FrameType, value: object, step: int) -> None:
        call = self._numbers.pop(frame)
        self._collector.returned(call, value, self._first_steps[call], step)


@contextmanager
def recording(
    filename: str, printed: Callable[[], int], collector: Collector | None = None
) -> Iterator[Trace]:
    """Record the functions of one file while the block runs. `printed` counts lines of output.

    A run that goes on far beyond what is recorded is ended with `Overlong`. Give a `collector` to
    ask it afterwards for the moves that were not printed.
    """
    collector = collector or Collector()
    recorder, previous = _Recorder(filename, printed, collector), sys.gettrace()
    calls, steps = recorder.trace
    sys.settrace(recorder.watch)
    try:
        yield recorder.trace
    finally:
        sys.settrace(previous)
    counts = collector.counts([call.parent for call in calls], len(steps))
    steps[:] = [step._replace(collected=count) for step, count in zip(steps, counts, strict=True)]


@contextmanager
def bounded(filename: str) -> Iterator[None]:
    """Record nothing, but end the block with `Overlong` once one file's code has run too long."""
    events, previous = 0, sys.gettrace()

    def watch(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal events
        if frame.f_code.co_filename != filename:
            return None
        events += 1
        if events > _MOST_EVENTS:
            raise Overlong
        return watch

    sys.settrace(watch)
    try:
        yield
    finally:
        sys.settrace(previous)
