"""The Run and Trace buttons: the job for the program's worker, and what its outcome means.

Besides what `kit.programs` lists, the outcome may have `packed` (all of a long output), `asked`
(see `programs.asking`), `trace` and `collected` (see `programs.collecting`).
"""

import re
import zlib
from binascii import a2b_base64, b2a_base64
from contextlib import nullcontext
from functools import lru_cache, partial
from typing import NamedTuple

from hanoi import limits
from hanoi.checker.checking import Verdict
from hanoi.counting import count
from hanoi.errors import HanoiError
from hanoi.language.messages import Message
from hanoi.programs.collecting import Collector
from hanoi.programs.roles import names_the_puzzle
from hanoi.programs.running import FILENAME, Flood, Program
from hanoi.programs.tracing import EVENTS, MOST_STEPS, Call, Step, Trace, recording
from hanoi.widgets.kit import replay
from hanoi.widgets.kit.shapes import fits
from hanoi.widgets.kit.widget import Json, Write

_MOST = limits.BROWSER_CHECK_BYTES
# A count of moves doubles, or calls itself twice for one less. A factorial does neither.
_DOUBLES = re.compile(r"\b2 ?\*|\* ?2\b|\b1 ?<<|pow\(2|- ?1\b[^\0]{0,999}- ?1\b")
_DOES_SOMETHING = re.compile(r"(?m)^(?!def |import |from |[#\s)]|\w+ ?=[^(\n]*$).")


class _Transcript:
    """Keeps all that a program prints, and passes the beginning on to the page."""

    def __init__(self, write: Write) -> None:
        self._write = write
        self._room = limits.PROGRAM_OUTPUT_BYTES
        self._flooded = False
        self._lines = 0
        self.pieces: list[str] = []
        self.cut = False

    def write(self, text: str | None) -> None:
        if text is None:
            if self._flooded:  # the program caught `Flood`, so only the page can end it
                self._write(None)
            self._flooded = True
            return
        self._lines += text.count("\n")
        if self._lines > limits.PROGRAM_OUTPUT_LINES:
            self.write(None)
            raise Flood
        self.pieces.append(text)
        if not self.cut:
            data = text.encode()
            self._write(data[: self._room].decode(errors="ignore"))
            self._room -= len(data)
            self.cut = self._room < 0


def work(job: Json, write: Write) -> Json:
    """Run the program, or trace it."""
    from hanoi.programs.asking import Watcher  # only the worker that runs a program needs this

    transcript = _Transcript(write)
    program = Program(job["code"], job["stdin"], transcript.write, output_limit=_MOST)
    watcher, collector = Watcher(program), Collector()
    watching = recording(FILENAME, lambda: program.output.lines, collector)
    with watching if job["trace"] else nullcontext() as trace, program.running():
        watcher.execute()
    outcome: Json = {"ending": program.ending, "detail": program.detail, "asked": watcher.asked()}
    if transcript.cut:
        # The outcome travels with every later click. Megabytes of moves pack into kilobytes.
        whole = "".join(transcript.pieces) if _ended_well(outcome) else ""
        outcome["packed"] = b2a_base64(zlib.compress(whole.encode())).decode()
    return outcome | {"trace": trace, "collected": collector.text()} if trace else outcome


def checked(sent: Json) -> Json:
    """Return the parts that `work` adds to an outcome. Raise `ValueError` if they are not sound."""
    shapes = {
        "asked": (range(1, limits.MOVE_DISKS + 1), bool),
        "packed": str,
        "collected": str,
        "trace": ([(int, str, str)], [(set(EVENTS), int, int, range(_MOST + 1), range(2**30))]),
    }
    parts = {key: sent[key] for key in shapes if sent.get(key) is not None}
    if not all(fits(parts[key], shapes[key]) for key in parts):
        raise ValueError("shape")
    calls, steps = parts.get("trace", ([], []))
    if not (
        len(calls) <= len(steps) <= MOST_STEPS
        and all(-1 <= parent < number for number, (parent, _, _) in enumerate(calls))
        and all(0 <= step[1] < len(calls) for step in steps)
    ):
        raise ValueError("trace")
    _unpacked(parts.get("packed", ""))
    return parts


@lru_cache(maxsize=2)
def _unpacked(packed: str) -> str:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(a2b_base64(packed), 3 * _MOST)  # a bad byte becomes three
    except zlib.error as error:
        raise ValueError("packed") from error
    return data.decode()


def trace_of(outcome: Json) -> Trace | None:
    """Return the trace, if there is one with any steps."""
    calls, steps = outcome.get("trace") or ([], [])
    return Trace([Call(*c) for c in calls], [Step(*s) for s in steps]) if steps else None


def _ended_well(outcome: Json) -> bool:
    return (outcome["ending"], outcome["detail"]) in [("done", ""), ("exit", ""), ("exit", "0")]


class Finding(NamedTuple):
    """The verdict on a run's output, a `remark` to put first, and the `tone` to say it in.

    A run that did not end well gets no verdict, unless it made an illegal move first. Its moves
    can still be `traced` on a board, and so can moves that are `unprinted`.
    """

    verdict: Verdict | None = None
    remark: Message | None = None
    tone: str = ""
    traced: Verdict | None = None
    unprinted: bool = False


def finding(outcome: Json, rules: str, pegs: int) -> Finding:
    """Judge all that a run printed, against the number of disks that it asked for."""
    found = _of_output(outcome, rules, pegs)
    if found.traced or not outcome.get("collected"):
        return found
    moves = replay.judge(outcome["collected"], rules=rules)
    if isinstance(moves, Verdict) and (moves.solved or moves.length == moves.fewest):
        return found._replace(traced=moves, unprinted=True)
    return found


def _of_output(outcome: Json, rules: str, pegs: int) -> Finding:
    text = _unpacked(outcome.get("packed", "")) or outcome["output"]
    disks, sure = outcome.get("asked") or (0, False)
    if not _ended_well(outcome):
        text = text[: text.rfind("\n") + 1]  # its last line may be cut short
    if not text.strip():
        return Finding()
    judge = partial(replay.judge, text, pegs=pegs if pegs > 3 else None, rules=rules)
    verdict, remark = judge(), None
    # The length of a list without end says nothing about its tower.
    is_cut_off = isinstance(verdict, Verdict) and not (verdict.legal or _ended_well(outcome))
    if isinstance(verdict, Verdict) and sure and (verdict.disks < disks or is_cut_off):
        goal = ""
        if verdict.solved:
            remark = Message("code.too_few", asked=disks, count=verdict.disks)
            goal = verdict.target * disks if verdict.source == "A" else ""
        verdict = judge(disks, goal=goal)
    if isinstance(verdict, HanoiError):
        if not _ended_well(outcome):
            return Finding()
        if verdict.code != "notation.no_moves":
            return Finding(remark=verdict.message)
        return _counted(text, disks, pegs, rules, outcome["source"])
    if verdict.legal and not _ended_well(outcome):
        return Finding(traced=verdict)
    if verdict.solved and verdict.disks != disks:
        code = "code.other_size" if disks else "code.unknown_size"
        return Finding(verdict, Message(code, asked=disks), "plain", verdict)
    if verdict.first_illegal == 1 and verdict.names[0].isdecimal():
        return Finding(verdict, Message("code.maybe_numbers"), "plain", verdict)
    return Finding(verdict, remark, "", verdict)


def never_called(source: str) -> str:
    """Return the last function of a program that does nothing but define things, or `""`."""
    names = re.findall(r"(?m)^def (\w+)", source)
    return str(names[-1]) if names and not _DOES_SOMETHING.search(source) else ""


def _counted(text: str, disks: int, pegs: int, rules: str, source: str) -> Finding:
    """Judge an output that has a number and no moves. It may be about anything at all."""
    if not disks:
        is_count = text.strip().isdecimal() and _DOUBLES.search(source)
        return Finding(remark=Message("code.count_of_what")) if is_count else Finding()
    verdict = replay.judge(text, disks, pegs, rules=rules)
    if isinstance(verdict, HanoiError):
        return Finding()
    if verdict.bare_count == verdict.fewest:
        return Finding(verdict)
    if verdict.bare_count == disks:  # an echo
        return Finding()
    if not names_the_puzzle(source):
        doubt = Message("code.maybe_count", count=disks)
        return Finding(verdict, doubt, "plain") if _DOUBLES.search(source) else Finding()
    for other in range(3, limits.BOARD_PEGS + 1):
        if rules == "classic" and verdict.bare_count == count(disks, other):
            return Finding(verdict, Message("code.other_pegs", pegs=pegs, other=other), "plain")
    return Finding(verdict, Message("code.taken_as_count", count=disks))
