"""`code`: edit a program, and run, trace or test it."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any

from hanoi import limits
from hanoi.checker.checking import Verdict
from hanoi.errors import excerpt
from hanoi.language.messages import Translate
from hanoi.programs.running import FILENAME
from hanoi.programs.tracing import MOST_STEPS, Trace
from hanoi.rules import known_rules
from hanoi.widgets.kit import controls, programs, replay, runs, setup, stepping, tracer, trials
from hanoi.widgets.kit.markup import Child, Html, h, join
from hanoi.widgets.kit.options import PRIVATE, Action, Data, Flag, Text, Whole, assign
from hanoi.widgets.kit.widget import Effect, Json, Widget, Write

_EXAMPLE = "import hanoi\n\nfor move in hanoi.moves(3):\n    print(move)\n"
_FAILURES = ("error", "recursion", "no_input", "flood", "timeout")
_MAYBE_UNBEGUN = ("unavailable", "syntax", "stopped")  # endings of a program that may not have run


@dataclass(frozen=True)
class State:
    code: Annotated[str, Text(programs.MOST_CODE)] = _EXAMPLE
    stdin: Annotated[str, Text(programs.MOST_CODE)] = ""
    check: Annotated[bool, Flag()] = True
    rules: Annotated[str, setup.RULE_NAMES] = "classic"
    pegs: Annotated[int, Whole(3, 4)] = 3
    call: Annotated[str, Text(1000)] = ""  # for the test; blank: work it out
    used_call: Annotated[str | None, Data(), PRIVATE] = None  # once there has been a test
    starter: Annotated[tuple[str, str] | None, Data(), PRIVATE] = None  # code and stdin, for Reset
    running: Annotated[bool, Flag(), PRIVATE] = False
    tried: Annotated[str, Text(programs.MOST_CODE), PRIVATE] = ""  # the code last run
    tried_stdin: Annotated[str, Text(programs.MOST_CODE), PRIVATE] = ""
    tried_call: Annotated[str, Text(1000), PRIVATE] = ""
    result: Annotated[dict[str, Any] | None, Data(), PRIVATE] = None  # see kit.programs
    step: Annotated[int, Whole(0, 10**6), PRIVATE] = 0
    playing: Annotated[bool, Flag(), PRIVATE] = False
    by: Annotated[str, tracer.STRIDES, PRIVATE] = "line"

    def __post_init__(self) -> None:
        known_rules(self.rules, self.pegs)


def begin(state: State) -> State:
    return replace(state, starter=(state.code, state.stdin))


def work(job: Json, write: Write) -> Json:
    if "test" not in job:
        return runs.work(job, write)
    from hanoi.programs.trial import try_program  # only the worker that runs a program needs this

    result = try_program(
        job["code"], stdin=job["stdin"], progress=trials.reporter(write), **job["test"]
    )
    return {"ending": "done", "detail": "", "trial": result.to_json()}


def _checked(sent: Json) -> Json:
    return trials.checked(sent) | runs.checked(sent)


def _trace(state: State) -> Trace | None:
    return runs.trace_of(state.result) if state.result else None


def _finding(state: State) -> runs.Finding:
    if not (state.check and state.result):
        return runs.Finding()
    return runs.finding(state.result, state.rules, state.pegs)


def _moves(state: State) -> Verdict | None:
    return _finding(state).verdict


def _last_step(state: State) -> int:
    if trace := _trace(state):
        return len(trace.steps) - 1
    return verdict.legal_steps if (verdict := _moves(state)) else 0


def _rewound(state: State) -> State:
    """Return the state at the step to show first."""
    verdict = None if _trace(state) else _moves(state)
    return replace(state, step=replay.step_of_interest(verdict) if verdict else 0)


def update(state: State, action: Action) -> State:
    match action.name:
        case "run" | "trace" | "test":
            used = (state.used_call or "") if action.name == "test" else None
            state = replace(state, used_call=used, tried_stdin=state.stdin, tried_call=state.call)
            return replace(
                state, running=True, tried=state.code, result=None, step=0, playing=False
            )
        case "stop":
            return state
        case "reset":
            code, stdin = state.starter or (state.code, state.stdin)
            return State(code, stdin, state.check, state.rules, state.pegs, starter=state.starter)
        case "finished" if state.running:
            result = programs.outcome(action.value, state.tried, _checked)
            if state.used_call is not None:
                result |= trials.timed_out(result)
            state = _rewound(replace(state, running=False, result=result))
            return (
                replace(state, used_call=tested.call)
                if (tested := trials.result_in(state.result))
                else state
            )
        case "rules" | "pegs" if state.used_call is not None:  # that test was of another puzzle
            return assign(state, action, running=False, result=None, used_call="")
        case "rules" | "pegs":  # the same output gets another verdict
            return _rewound(assign(state, action, playing=False))
        case "finished":
            return state
        case "code" | "stdin":
            return assign(state, action, playing=False)
        case name if name in tracer.ACTIONS and (trace := _trace(state)):
            found = _finding(state)
            made = partial(_made, trace, found=found) if found.traced else None
            return tracer.advance(state, action, trace, made)
        case "over":
            return state
        case name if name in stepping.ACTIONS:
            return stepping.advance(state, action, _last_step(state))
    return assign(state, action)


def effect(state: State, action: Action, t: Translate) -> Effect | None:
    if action.name in ("run", "trace"):
        return {"run": {"code": state.code, "stdin": state.stdin, "trace": action.name == "trace"}}
    if action.name == "test":
        test = {"pegs": state.pegs, "rules": state.rules, "call": state.call.strip() or None}
        return {"run": {"code": state.code, "stdin": state.stdin, "test": test}}
    return {"stop": True} if action.name in ("stop", "reset") else None


def _foreign(result: dict[str, Any], t: Translate) -> str:
    """Return advice for a program in another language, if that is why it did not run."""
    unread = result["ending"] == "syntax" or ("trial" in result and not result["trial"]["call"])
    language = programs.foreign(result["source"]) if unread else ""
    return t("code.foreign", language=language) if language else ""


def _why_old(state: State, t: Translate) -> str:
    """Return what has changed since the run that gave the result, if anything has."""
    if not state.result:
        return ""
    if state.code != state.tried:
        return t("program.changed")
    tested = state.used_call is not None
    other_call = tested and state.call not in (state.tried_call, state.used_call)
    return t("program.input_changed") if other_call or state.stdin != state.tried_stdin else ""


def clicker(state: State, by: int) -> Action | None:
    """Run the program, then step through the result. One that makes no moves is traced."""
    if state.running:
        return None
    if by > 0 and (not state.result or state.code != state.tried):
        return Action("run" if state.check else "trace")
    return stepping.clicker(state, by)


def announce(state: State, t: Translate) -> str:
    if not state.result:
        return t("program.running") if state.running else ""
    if old := _why_old(state, t):
        return old
    if tested := trials.result_in(state.result):
        return _foreign(state.result, t) or " ".join(map(t.say, tested.messages))
    trace, (verdict, remark, *_) = _trace(state), _finding(state)
    if trace and state.step:
        return tracer.describe(trace, state.step, t)
    if verdict and not trace and state.step != replay.step_of_interest(verdict):
        return replay.describe(verdict, state.step, t)
    ending = programs.explain(state.result["ending"], state.result["detail"], t)
    said = [_foreign(state.result, t) or ending, remark, verdict and verdict.headline()]
    return " ".join(map(t.say, filter(None, said)))


def _made(trace: Trace, step: int, found: runs.Finding) -> int:
    """Return the number of moves made by a step of a trace: printed, or collected."""
    verdict = found.traced
    assert verdict
    if found.unprinted:
        return min(trace.steps[step].collected, verdict.legal_steps)
    moves = range(1, verdict.legal_steps + 1)
    printed = bisect_right(moves, trace.steps[step].printed, key=verdict.line_of)
    last = trace.steps[-1]
    cut_before_printing = len(trace.steps) == MOST_STEPS and last.printed < verdict.line_of(1)
    if last.collected == verdict.length or cut_before_printing:
        return max(printed, min(trace.steps[step].collected, verdict.legal_steps))
    return printed


def _judged(state: State, result: dict[str, Any], t: Translate) -> Child:
    """Return the verdict, and the replay or the trace that goes with it."""
    trace, found = _trace(state), _finding(state)
    verdict, remark, tone, traced, _ = found
    if verdict:
        summary = replay.summary(verdict, t, remark, tone)
    else:
        summary = replay.unclear(remark, t) if remark else join()
    said = [remark, *([*verdict.details(), *verdict.notes()] if verdict else [])]
    if any(each and "line" in each.values for each in said):
        summary = join(summary, h("p.hint", t("code.output_lines")))
    if not trace:
        return summary, replay.replay(verdict, state.step, state.playing, t) if verdict else None
    board = replay.picture(traced, _made(trace, state.step, found), t) if traced else None
    cut = len(trace.steps) == MOST_STEPS
    return (
        summary,
        h("p.hint", t("code.no_calls")) if trace.calls[0].text == FILENAME else None,
        tracer.tracer(trace, state.step, state.playing, state.by, result["source"], board, t),
        h("p.hint", t("code.trace_cut", most=MOST_STEPS)) if cut else None,
    )


def _on_silence(result: dict[str, Any], t: Translate) -> Child:
    if result["ending"] in _MAYBE_UNBEGUN:
        return None
    idle = runs.never_called(result["source"]) if result["ending"] == "done" else ""
    why = t("code.never_called", function=excerpt(idle)) if idle else ""
    return h("p.hint", f"{t('program.silent')} {why}".strip())


def _result(state: State, t: Translate) -> Child:
    if not (result := state.result):
        return h("p.hint", t("program.running")) if state.running else None
    if advice := _foreign(result, t):
        return controls.note(h("p", advice), data_ending="foreign")
    if tested := trials.result_in(state.result):
        case = h("p.asked", t("code.case", pegs=state.pegs, rules=t(f"common.{state.rules}")))
        return case, trials.verdict(tested, result["source"], t)
    if state.used_call is not None:  # a test that was cut short
        return programs.report(result["ending"], result["detail"], t)
    printed, kilobytes = result["output"], limits.PROGRAM_OUTPUT_BYTES // 1024
    has_failed = result["ending"] in _FAILURES and "def " in result["source"]
    return (
        programs.output(printed, t("program.output")) if printed else _on_silence(result, t),
        h("p.hint", t("code.shown_part", kilobytes=kilobytes)) if "packed" in result else None,
        programs.report(result["ending"], result["detail"], t),
        h("p.hint", t("code.try_test")) if state.check and has_failed else None,
        _judged(state, result, t),
    )


def _call(state: State, t: Translate) -> Child:
    """Return the call that the test makes, for the reader to correct."""
    tested = trials.result_in(state.result)
    is_unread = tested and "trial.syntax" in tested.codes  # then no call would help
    if (state.used_call is None or is_unread) and not state.call:
        return None
    call, example = state.call or state.used_call, 'hanoi(n, "A", "B", "C")'
    field = controls.field("call", t("code.call"), call, 30, placeholder=example, data_enter="test")
    return (
        controls.row(field, controls.button("test", t("code.test_again"))),
        h("p.hint.screen", t("code.call_help")),
    )


def view(state: State, t: Translate) -> Html:
    reads = bool(state.stdin) or any(sign in state.code for sign in ("input(", "stdin", "open(0"))
    tested = trials.result_in(state.result)
    marked = tested.line if tested and state.code == state.tried else None
    return join(
        programs.editor("code", state.code, "run", t, marked),
        h(
            "details.details" + ".screen" * (not state.stdin),
            h("summary", t("code.input_box")),
            controls.area("stdin", t("code.stdin"), state.stdin, 2, data_enter="run"),
            open=reads,
        ),
        setup.panel(state.rules, t, state.pegs) if state.check else None,
        h(
            "div.buttons",
            controls.button("run", t("program.run"), primary=True),
            controls.button("test", t("code.test")) if state.check else None,
            controls.button("stop", t("program.stop"), enabled=state.running),
            controls.button("trace", t("code.trace")),
            controls.button("reset", t("common.reset"), data_discards=True),
        ),
        controls.result(_result(state, t), old=_why_old(state, t)),
        h("div.stack", _call(state, t)),
        controls.tick(600 if state.playing else None),
    )


WIDGET = Widget(
    State,
    update,
    view,
    announce,
    page="playground",
    kept=("code", "stdin"),
    begin=begin,
    effect=effect,
    work=work,
    clicker=clicker,
)
