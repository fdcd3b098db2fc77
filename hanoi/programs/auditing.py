"""Holding each call of a recursion against the classic plan, with its own arguments.

A call for k disks is to park k - 1 on the spare peg, move the largest, and bring the k - 1 back on
top. A call that was given the wrong task is not at fault for doing it, so the blame stays with the
line that gave it.
"""

from collections.abc import Iterator

from hanoi.checker.naming import UNNAMED
from hanoi.errors import excerpt
from hanoi.language.messages import Message
from hanoi.programs.clauses import (
    base_for,
    base_lines,
    dropped_calls,
    early_return,
    feeding,
    guards_the_calls,
    is_under_a_test,
    left_to_its_default,
    lost_return,
    may_be_misled,
    names_on,
    size_depends_on,
    skipping_test,
    takes_a_disk,
    unreachable,
    unreturned,
    workings,
    yielded_calls,
)
from hanoi.programs.endless import past_its_base
from hanoi.programs.explaining import Cause, marked, on_lines
from hanoi.programs.remembering import needless_cache, remembering_test
from hanoi.programs.roles import only
from hanoi.programs.tasks import Part, Recursion, Slip, Task, named_roles, size_of
from hanoi.programs.watching import Call
from hanoi.rules import LETTERS
from hanoi.solving import moves

_STAGES = ("park", "largest", "fetch")


def _lost_step(call: Call) -> tuple[int, Message] | None:
    """Explain a call that does too little, if the step is in its text all the same."""
    assert call.function
    if line := needless_cache(call.function):
        return marked(line, "cached")
    if line := unreachable(call.function):
        is_cut = call.line == early_return(call.function)
        return marked(call.line, "cuts_off") if is_cut else marked(line, "unreachable")
    if (line := unreturned(call.function)) and line in call.lines:
        return marked(line, "unreturned")
    return None


def _unopened(call: Call) -> Cause | None:
    """Explain a call that yields its inner calls as they are."""
    assert call.function
    return on_lines([x for x in yielded_calls(call.function) if x in call.lines], "yields_a_call")


class Audit:
    """Holds calls against the plan, for one choice of source and target parameters."""

    def __init__(self, recursion: Recursion, roles: tuple[str, str]) -> None:
        self._recursion, self._roles = recursion, roles

    def slips(self, call: Call, task: Task) -> Iterator[Slip]:
        """Yield the slips of a call, and of the inner calls that it asked rightly."""
        parts = self._recursion.parts[call]
        if task.disks == 0:
            if parts:
                yield self._base(call, task, "base_zero" if parts[0].inner is None else "base_on")
            return
        if task.disks == 1:  # a call for no disks is idle, whichever pegs it is given
            idle = [part.inner for part in parts if part.inner and self._is_idle(part.inner)]
            if idle and self._overruns(call, parts):
                yield self._base(call, task, "base_on")
                return
            for each in idle:
                yield from self.slips(each, task._replace(disks=0))
            parts = [part for part in parts if not (part.inner and self._is_idle(part.inner))]
            if inner := [part for part in parts if part.inner]:
                if call.function and not size_depends_on(call.function, inner[0].line):
                    yield self._base(call, task, "base_on")
                else:
                    yield self._wrong_part(call, task, inner[0], task._replace(disks=0), "park")
                return
        yield from self._against_plan(call, task, parts)

    def _is_idle(self, call: Call) -> bool:
        """Tell whether a call is for no disks, or for fewer still and does no harm."""
        size, is_harmless = size_of(call), call.finished and not self._recursion.parts[call]
        return size == 0 or (size is not None and size < 0 and is_harmless)

    def _overruns(self, call: Call, parts: list[Part]) -> bool:
        """Tell whether a call for one disk made its move and then went on past its base case."""
        own = [part for part in parts if not part.inner]
        return parts[0].inner is None and (len(own) > 1 or not call.finished)

    def _against_plan(self, call: Call, task: Task, parts: list[Part]) -> Iterator[Slip]:
        disks, source, target = task
        spare = _third(task)
        plan = [Task(disks - 1, source, spare), Task(1, source, target)]
        plan.append(Task(disks - 1, spare, target))
        stages = [(s, t) for s, t in zip(_STAGES, plan, strict=True) if t.disks]
        if disks == 1:
            stages = [("only", task)]
        did = [self._did(part) for part in parts]
        recursed = any(part.inner for part in self._recursion.parts[call])
        dropped = (
            [x for x in dropped_calls(call.function) if x in call.lines] if call.function else []
        )
        if call.finished and disks > 1 and len(parts) < len(stages) and (lost := _lost_step(call)):
            yield Slip(call, task, *lost)
        elif self._forgets_to_return(call):
            yield Slip(call, task, *marked(call.line, "returns_none"))
        elif disks > 1 and len(parts) < len(stages) and (unopened := _unopened(call)):
            yield Slip(call, task, *unopened)
        elif dropped and disks > 1:
            message = Message("trial.dropped", line=str(dropped[0]))
            yield Slip(call, task, dropped[0] if len(dropped) == 1 else None, message)
        elif not recursed and disks > 1 and len(parts) >= 2**disks - 1:  # written out, or a loop
            if did != [
                Task(1, x.source, x.target) for x in moves(disks, source=source, target=target)
            ]:
                yield Slip(call, task, None, None)
        elif call.finished and not recursed and (disks > 1 or not parts):
            yield self._base(call, task, "base_early" if disks > 1 else "base_idle")
        elif len(parts) > len(stages):
            yield self._surplus(call, task, parts, did, [each for _, each in stages])
        elif len(parts) < len(stages) and call.finished:
            yield self._lacking(call, task, did, stages)
        elif disks > 1 and any(not part.inner for part in parts[::2]):
            yield self._reordered(call, task, did, plan)
        elif did == plan[::-1] and parts[0].line != parts[2].line:
            lines = {"first": str(parts[0].line), "second": str(parts[2].line)}
            yield Slip(call, task, None, Message("trial.exchanged", **lines))
        else:
            for part, done, (stage, wanted) in zip(parts, did, stages, strict=False):
                if done != wanted:
                    yield self._wrong_part(call, task, part, wanted, stage)
                elif part.inner and wanted.disks > 1 and (slip := self._spare(call, task, part)):
                    yield slip
                elif part.inner and self._has_another_record(call, part.inner):
                    yield Slip(call, task, *marked(part.inner.called_at, "other_list"))
                elif part.inner:
                    yield from self._within(call, task, part, wanted)
            if len(parts) < len(stages) and stages[len(parts)][0] in ("only", "largest"):
                yield from self._empty_handed(call, task)

    def _within(self, call: Call, task: Task, part: Part, wanted: Task) -> Iterator[Slip]:
        """Yield the slips of an inner call, unless it only lacks a switch that the others get."""
        assert call.function and part.inner
        slips, name = (
            [*self.slips(part.inner, wanted)],
            left_to_its_default(call.function, part.line),
        )
        is_silent = slips and not self._recursion.moves_of(part.inner)
        if is_silent and name and call.arguments.get(name) is not part.inner.arguments.get(name):
            facts = {"line": str(part.line), "name": excerpt(name)}
            slips = [Slip(call, task, part.line, Message("trial.not_passed_on", **facts))]
        yield from slips

    def _forgets_to_return(self, call: Call) -> bool:
        """Tell whether a call gets results from its inner calls, and ends with none."""
        gets = any(x.returned is not None for x in call.children if x.function is call.function)
        is_due = self._recursion.way.kind == "returned" and call.finished
        assert call.function
        return is_due and gets and call.returned is None and call.function.uses_its_results

    def _reordered(self, call: Call, task: Task, did: list[Task | None], plan: list[Task]) -> Slip:
        """Explain a call that does not make its move between its two calls."""
        parts = self._recursion.parts[call]
        own = [part for part in parts if not part.inner]
        inner = [each for part, each in zip(parts, did, strict=True) if part.inner]
        if len(own) != 1 or inner != plan[::2]:
            return Slip(call, task, None, None)
        if self._did(own[0]) != plan[1]:  # that is not the only slip
            return Slip(call, task, None, Message("trial.out_of_turn"))
        is_yielded = any(self._recursion.run.yielders[:1])
        is_joined = self._recursion.way.kind == "returned" and not is_yielded
        return Slip(call, task, None if is_joined else own[0].line, Message("trial.out_of_turn"))

    def _has_another_record(self, call: Call, inner: Call) -> bool:
        """Tell whether a call was given the list of moves, and hands an inner call another."""
        way, lists = self._recursion.way, self._recursion.run.watch.lists
        assert call.function
        is_idle = inner.called_at in (each.lineno for each in call.function.idle_calls)
        is_kept = way.kind == "recorded" or (way.kind == "returned" and is_idle)
        record = lists[way.lists[0]] if is_kept and way.lists and way.lists[0] < len(lists) else way
        names = (name for name, value in call.arguments.items() if value is record)
        others = (inner.arguments.get(name) for name in names)
        return any(type(each) is list and each is not record for each in others)

    def _spare(self, call: Call, task: Task, part: Part) -> Slip | None:
        """Check the spare peg that an inner call is given, if the function takes one."""
        recursion = self._recursion
        assert part.inner and recursion.root
        others = set(recursion.peg_parameters(recursion.root)) - set(self._roles)
        if len(others) != 1 or not (asked := self._did(part)):
            return None
        given, free = recursion.letter(part.inner.arguments[others.pop()]), _third(asked)
        if given in (free, ""):
            return None
        return self._wrong_spare(call, task, part, given, free)

    def _wrong_spare(self, call: Call, task: Task, part: Part, given: str, free: str) -> Slip:
        facts = {"line": str(part.line), "given": self._name(given), "free": self._name(free)}
        return Slip(call, task, self._culprit(call, task, part), Message("trial.spare", **facts))

    def _empty_handed(self, call: Call, task: Task) -> Iterator[Slip]:
        """Yield a slip if a call's move was due, and it drew on an empty list instead."""
        done = self._recursion.run
        lists = (x for x in done.watch.first_items if {*map(type, x)}.isdisjoint({str, list}))
        failure, had_a_tower = done.failure, done.disks in map(len, lists)
        here = failure and failure.line == call.line and all(x.finished for x in call.children)
        helper = next((x for x in call.children if not x.finished and x.function), None)
        if helper and helper not in self._recursion.parts and all(named_roles(helper)):
            here = self._misinformed(helper, task)
        if not (failure and here and had_a_tower and failure.is_an_empty_pop):
            return
        drew_before = sum(call.line in each.lines for each in done.watch.calls()) > 1
        is_seen = self._recursion.moves and self._recursion.way.kind == "piles"
        if is_seen or not drew_before:  # or else an earlier disk may have been dropped
            facts = {"source": self._name(task.source), "target": self._name(task.target)}
            yield Slip(call, task, call.line, Message("trial.empty", line=str(call.line), **facts))

    def _did(self, part: Part) -> Task | None:
        if part.inner:
            return self._recursion.task(part.inner, self._roles)
        assert part.move is not None
        return Task(1, *self._recursion.moves[part.move][:2])

    def _name(self, peg: str) -> str:
        return self._recursion.way.names[LETTERS.index(peg)]

    def _base(self, call: Call, task: Task, code: str) -> Slip:
        assert call.function
        if not (tests := base_lines(call)):
            return Slip(call, task, None, None)
        if code in ("base_on", "base_zero") and (leak := past_its_base(call)):
            return Slip(call, task, *leak)
        if code in ("base_idle", "base_early") and call.line == early_return(call.function):
            return Slip(call, task, *marked(call.line, "cuts_off"))
        if code in ("base_idle", "base_early") and (memo := remembering_test(call)):
            return Slip(call, task, *marked(memo, "cached"))
        if code == "base_idle" and call.line == lost_return(call.function):
            return Slip(call, task, *marked(call.line, "returns_in_generator"))
        is_kept = self._recursion.way.kind == "printed" and type(call.returned) in (str, tuple)
        if code == "base_idle" and is_kept and call.line in self._recursion.peg_lines(call):
            return Slip(call, task, *marked(call.line, "returns_its_move"))
        if code == "base_idle" and self._is_a_bare_pair(call.returned):
            return Slip(call, task, *marked(call.line, "bare_pair"))
        line = tests[-1]
        if code == "base_on" and len(tests) == 1 and (size := base_for(call.function, line)) > 1:
            return Slip(call, task, line, Message("trial.base_too_high", line=str(line), size=size))
        if code == "base_idle" and len(tests) > 1:  # they may only guard the calls
            code = "lacks_move"
        if code == "base_early" and any(x.lineno in call.lines for x in call.function.self_calls):
            return Slip(call, task, None, None)  # it did get as far as its calls
        if code == "base_early" and len(tests) > 1 and guards_the_calls(call.function, line):
            code = "skips_all"
        facts = {"source": self._name(task.source), "target": self._name(task.target)}
        message = Message(f"trial.{code}", line=str(line), count=task.disks, **facts)
        # A base case that does something with its pegs is not to be blamed for its condition.
        tries = code == "base_idle" and max(self._recursion.peg_lines(call), default=0) > line
        return Slip(call, task, line if len(tests) == 1 and not tries else None, message)

    def _is_a_bare_pair(self, value: object) -> bool:
        """Tell whether a base case's list is its move, and not a list of moves."""
        pegs = {*map(self._recursion.letter, value[-2:] if type(value) is list else ())}
        return len(pegs - {""}) == 2

    def _wrong_part(self, call: Call, task: Task, part: Part, wanted: Task, stage: str) -> Slip:
        done, line = self._did(part), self._culprit(call, task, part)
        if not (done and done.source and done.target and part.line):
            return Slip(call, task, None, None)
        if UNNAMED in map(self._name, (*wanted[1:], *done[1:])):
            return Slip(call, task, None, None)
        facts: dict[str, object] = {"line": str(part.line), "count": wanted.disks}
        facts |= {"source": self._name(wanted.source), "target": self._name(wanted.target)}
        facts |= {"took": self._name(done.source), "put": self._name(done.target)}
        if done.disks >= task.disks and part.inner and part.inner.function is call.function:
            if part.inner.finished:  # it did meet a base case, so we have mistaken its size
                return Slip(call, task, None, None)
            code, facts = "no_shrink", facts | {"count": task.disks}
        elif done.disks != wanted.disks:
            code = "wrong_size"
        elif stage == "park" and done.source == wanted.source:
            code = "park_elsewhere"
        else:
            code = stage
        message = Message(f"trial.{code}", given=done.disks, **facts)
        helper = part.helper
        if inside := self._let_down_at(part, task, done):
            facts = {
                "line": str(inside),
                "function": helper and helper.function and helper.function.name,
            }
            return Slip(call, task, inside, Message("trial.in_helper", slip=message, **facts))
        if line and line != part.line:
            message = Message("trial.because_of", slip=message, line=str(line))
            helper = next((each for each in call.children if each.called_at == line), None)
            line = None if helper else line
        if not line and helper and helper.function:
            message = Message("trial.through", slip=message, function=helper.function.name)
        return Slip(call, task, line, message)

    def _surplus(
        self, call: Call, task: Task, parts: list[Part], did: list[Task | None], plan: list[Task]
    ) -> Slip:
        """Explain a call that does more than the plan."""
        facts = {"source": self._name(task.source), "target": self._name(task.target)}
        lines = {
            line
            for line in {part.line for part in parts}
            if [each for part, each in zip(parts, did, strict=True) if part.line != line] == plan
        }
        if len(lines) == 1 and (line := lines.pop()):
            return Slip(call, task, line, Message("trial.extra", line=str(line)))
        own = [(part, each) for part, each in zip(parts, did, strict=True) if not part.inner]
        if len(own) == 2 and (first := own[0][1]) and (second := own[1][1]) and own[0][0].line:
            way = first.source, first.target == second.source, second.target
            if way == (task.source, True, task.target) and len(parts) == len(plan) + 1:
                line, via = own[0][0].line, self._name(first.target)
                message = Message("trial.detour", line=str(line), via=via, **facts)
                return Slip(call, task, line, message)
        return Slip(call, task, None, None)

    def _lacking(
        self, call: Call, task: Task, did: list[Task | None], stages: list[tuple[str, Task]]
    ) -> Slip:
        """Explain a call that leaves out a part of the plan. Only a condition can be marked."""
        for stage, wanted in stages:
            if did == [each for other, each in stages if other != stage]:
                facts = {"source": self._name(wanted.source), "target": self._name(wanted.target)}
                code = "trial.lacks_move" if stage == "only" else f"trial.lacks_{stage}"
                message = Message(code, count=wanted.disks, **facts)
                if stage in ("park", "fetch") and (line := skipping_test(call)):
                    return Slip(
                        call, task, line, Message("trial.skipped", slip=message, line=str(line))
                    )
                return Slip(call, task, None, message)
        return Slip(call, task, None, None)

    def _culprit(self, call: Call, task: Task, part: Part) -> int | None:
        """Return the line to mark for a wrong part: its own, unless it was misled or let down."""
        assert call.function
        if part.helper and (part.inner or not self._misinformed(part.helper, task)):
            return None
        assert self._recursion.root
        pegs = self._recursion.peg_parameters(self._recursion.root)
        needed = feeding(call.function, part.line, pegs, is_a_call=bool(part.inner))
        needed -= call.function.counters
        if may_be_misled(call, part.line, needed, is_a_call=bool(part.inner)):
            return None
        suspects, done = set(), self._did(part)
        took_rightly = not part.inner and done and done.source == task.source
        for line, name, from_size in workings(call.function, part.line):
            is_a_disk = took_rightly and takes_a_disk(call.function, line)
            is_sound = is_a_disk or self._is_sound(task, call.variables.get(name), from_size)
            if name in needed and line in call.lines and not is_sound:
                suspects.add(line)
        if any(is_under_a_test(call.function, line) for line in suspects):
            return None
        if not (suspects or part.inner or part.helper) and self._is_garbled(call, task, part.line):
            return None
        return part.line if not suspects else suspects.pop() if len(suspects) == 1 else None

    def _is_garbled(self, call: Call, task: Task, line: int | None) -> bool:
        """Tell whether a line names the right pegs in turn, and uses a shared table or format."""
        assert call.function
        named = [x for x in names_on(call.function, line) if x not in call.function.not_pegs]
        pegs = [self._recursion.letter(call.arguments.get(name)) for name in named]
        shared = [x for x in named if x not in call.variables and x != "print"]
        is_printed = self._recursion.way.kind == "printed"
        return is_printed and bool(shared) and tuple(filter(None, pegs)) == task[1:]

    def _let_down_at(self, part: Part, task: Task, done: Task) -> int | None:
        """Return the line on which a helper that was given the right pegs made a wrong move."""
        helper = part.helper
        if not (helper and helper.function and part.made_at) or self._misinformed(helper, task):
            return None
        given = [*filter(None, map(self._recursion.letter, helper.arguments.values()))]
        is_reversed = done[1:] == (task.target, task.source)
        # Unless names show the roles, its parameters may just be in another order.
        if not all(named_roles(helper)) and (is_reversed or sorted(given) != sorted(task[1:])):
            return None
        is_alone = not (workings(helper.function, part.made_at) or helper.children)
        return (
            part.made_at if is_alone and not self._is_garbled(helper, task, part.made_at) else None
        )

    def _is_sound(self, task: Task, value: object, from_size: bool) -> bool:
        """Tell whether a value that a call worked out is one that its plan needs."""
        one_fewer = from_size and type(value) is int and value == task.disks - 1
        return one_fewer or self._recursion.letter(value) == _third(task)

    def _misinformed(self, helper: Call, task: Task) -> bool:
        """Tell whether a helper that made a wrong move was given wrong pegs, as far as we know."""
        pegs = {name: self._recursion.letter(value) for name, value in helper.arguments.items()}
        source, target = only(pegs, "source"), only(pegs, "target")
        if source and target and pegs[source] and pegs[target]:
            return (pegs[source], pegs[target]) != task[1:]
        given = set(pegs.values()) - {""}
        return bool(given) and not {task.source, task.target} <= given


def _third(task: Task) -> str:
    return LETTERS[:3].replace(task.source, "").replace(task.target, "")
