"""`checker`: paste or drop a program's output, and see where it goes wrong."""

from binascii import a2b_base64
from dataclasses import dataclass, replace
from typing import Annotated

from hanoi import limits
from hanoi.checker import decode
from hanoi.checker.checking import Verdict
from hanoi.checker.given import Given
from hanoi.errors import HanoiError, whole_number
from hanoi.language.messages import Translate
from hanoi.widgets.kit import controls, replay, setup, stepping
from hanoi.widgets.kit.markup import Child, Html, h, join
from hanoi.widgets.kit.options import PRIVATE, Action, Flag, Text, Whole, assign
from hanoi.widgets.kit.widget import Widget

_MOST = limits.BROWSER_CHECK_BYTES
_MOST_SHOWN = 200_000  # characters of a file or a paste; a text box grows sluggish with more
_POSITION = setup.Position(limits.MOVE_DISKS, limits.MOVE_PEGS)


@dataclass(frozen=True)
class State:
    text: Annotated[str, Text(_MOST)] = ""
    disks: Annotated[int | None, Whole(0, limits.MOVE_DISKS, optional=True)] = None
    pegs: Annotated[int | None, Whole(3, limits.MOVE_PEGS, optional=True)] = None
    target: Annotated[str, Text(40)] = ""
    step: Annotated[int | None, Whole(0, _MOST, optional=True)] = None  # blank: at the first fault
    rules: Annotated[str, setup.RULE_NAMES] = "classic"
    start: Annotated[str, _POSITION] = ""
    goal: Annotated[str, _POSITION] = ""
    long_file: Annotated[str, Text(_MOST), PRIVATE] = ""
    playing: Annotated[bool, Flag(), PRIVATE] = False

    def __post_init__(self) -> None:
        target, start, goal = (
            text or None for text in (self.target.strip(), self.start, self.goal)
        )
        Given(self.disks, self.pegs, None, target, start, goal, self.rules).completed()  # or raises
        if self.step:
            whole_number(self.step, "step", 0, self.last_step)

    @property
    def verdict(self) -> Verdict | HanoiError | None:
        text = self.long_file or self.text
        if not text or text.isspace():
            return None
        return replay.judge(
            text,
            self.disks,
            self.pegs,
            self.target,
            start=self.start,
            goal=self.goal,
            rules=self.rules,
        )

    @property
    def last_step(self) -> int:
        return self.verdict.legal_steps if isinstance(self.verdict, Verdict) else 0

    @property
    def shown_step(self) -> int:
        if self.step is None and isinstance(self.verdict, Verdict):
            return replay.step_of_interest(self.verdict)
        return self.step or 0


def _within_limit(data: bytes) -> bytes:
    if len(data) > _MOST:
        raise HanoiError("checker.too_large", megabytes=_MOST // 2**20)
    return data


def _holding(state: State, text: str) -> State:
    if len(text) > _MOST_SHOWN:
        return replace(state, text="", long_file=text)
    return replace(state, text=text, long_file="")


def update(state: State, action: Action) -> State:
    if action.name in stepping.ACTIONS:
        return stepping.advance(replace(state, step=state.shown_step), action, state.last_step)
    state = replace(state, step=None, playing=False)
    match action.name:
        case "check":
            if state.verdict is None:
                raise HanoiError("checker.empty")
            return state
        case "example":
            return replace(state, text=action.value, long_file="")
        case "file":
            return _holding(state, decode(_within_limit(a2b_base64(action.value))))
        case "paste":
            _within_limit(action.value.encode(errors="replace"))
            return _holding(state, action.value)
        case "text":
            _within_limit(action.value.encode(errors="replace"))
            return assign(state, action, long_file="")
    return assign(state, action)


def announce(state: State, t: Translate) -> str:
    verdict = state.verdict
    if not isinstance(verdict, Verdict):
        return ""
    if state.step is not None and verdict.bare_count is None:
        return replay.describe(verdict, state.step, t)
    return " ".join(t.say(message) for message in [verdict.headline(), *verdict.details()])


def _result(state: State, t: Translate) -> Child:
    verdict = state.verdict
    if isinstance(verdict, HanoiError):
        return replay.unclear(verdict.message, t, role="alert")
    if verdict is None:
        return None
    return replay.summary(verdict, t), replay.replay(verdict, state.shown_step, state.playing, t)


def view(state: State, t: Translate) -> Html:
    auto = t("checker.auto")
    empty = state.verdict is None
    sample = t("checker.sample")
    example = controls.button("example", t("checker.example"), value=sample, data_sets="text")
    return join(
        controls.area(
            "text",
            t("checker.text"),
            state.text,
            7,
            placeholder=t("checker.placeholder"),
            data_enter="check",
            data_most_shown=_MOST_SHOWN,
        ),
        h("p.hint", t("checker.long_file"), hidden=not state.long_file),
        controls.row(
            h(
                "div.buttons",
                controls.button("check", t("checker.check"), primary=True),
                controls.file_button("file", t("checker.file"), _MOST),
                example if empty else None,
            ),
            controls.field("disks", t("common.disks"), state.disks, placeholder=auto),
            controls.field("pegs", t("common.pegs"), state.pegs, placeholder=auto),
            controls.field("target", t("checker.target"), state.target, 6, placeholder=auto),
        ),
        setup.panel(state.rules, t, start=(state.start, auto), goal=(state.goal, auto)),
        h("div.stack", _result(state, t), data_too_long=bool(state.long_file)),  # to be shared
        controls.tick(600 if state.playing else None),
    )


WIDGET = Widget(State, update, view, announce, clicker=stepping.clicker)
