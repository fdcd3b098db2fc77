"""Showing a verdict, and replaying the judged moves on a board."""

from functools import lru_cache

from hanoi import limits
from hanoi.checker.checking import Verdict, check
from hanoi.errors import HanoiError
from hanoi.language.messages import Message, Translate
from hanoi.widgets.kit import controls, stepping
from hanoi.widgets.kit.board import board, describe_move, goal_board
from hanoi.widgets.kit.markup import Html, h, join

_WARNINGS = {  # the notes that a reader must not miss
    f"verdict.{x}"
    for x in ("wrong_count", "near_total", "solved_from", "open_start", "only_the_end")
}


@lru_cache(maxsize=4)
def judge(
    text: str,
    disks: int | None = None,
    pegs: int | None = None,
    target: str = "",
    *,
    start: str = "",
    goal: str = "",
    rules: str = "classic",
) -> Verdict | HanoiError:
    """Return the verdict on a list, or the reason that there is none."""
    try:
        most = limits.BROWSER_SEARCH_POSITIONS
        return check(
            text,
            disks,
            pegs,
            target.strip() or None,
            search_limit=most,
            start=start or None,
            goal=goal or None,
            rules=rules,
        )
    except HanoiError as error:
        return error.with_traceback(None)


def step_of_interest(verdict: Verdict) -> int:
    """Return the step to show first: the one before the first fault, or else the last."""
    return verdict.first_wasted - 1 if verdict.first_wasted else verdict.legal_steps


def _kind(verdict: Verdict) -> tuple[str, str]:
    """Return a word for the verdict, and the tone to say it in."""
    if verdict.bare_count is not None:
        right = verdict.bare_count == verdict.fewest
        return ("right-count", "good") if right else ("wrong-count", "bad")
    if verdict.solved:
        return "solved", "good" if verdict.shortest and not verdict.wrong_counts else "plain"
    return "unfinished" if verdict.legal else "illegal", "bad"


def unclear(reason: Message, t: Translate, role: str | None = None) -> Html:
    """Return the reason that there is no verdict. It is not red, since the moves may be right."""
    return controls.note(
        h("p", h("strong", t("replay.no_verdict"))),
        h("p", t.say(reason)),
        data_verdict="unclear",
        role=role,
    )


def summary(verdict: Verdict, t: Translate, remark: Message | None = None, tone: str = "") -> Html:
    """Return the verdict, its reasons, and what was assumed. A `remark` goes before it."""
    kind, usual_tone = _kind(verdict)
    every = verdict.notes()
    warnings = [note for note in every if note.code in _WARNINGS]
    notes = [note for note in every if note.code not in _WARNINGS]
    if any(note.code in ("verdict.from_zero", "verdict.largest_first") for note in notes):
        notes.append(Message("replay.own_numbers"))
    return controls.note(
        controls.case(verdict.disks, verdict.pegs, t, verdict.rules),
        h("p", t.say(remark)) if remark else None,
        h("p", h("strong", t.say(verdict.headline()))),
        [h("p", t.say(detail)) for detail in verdict.details() + warnings],
        h("p.hint", " ".join(map(t.say, notes))),
        tone=tone or usual_tone,
        data_verdict=kind,
    )


def describe(verdict: Verdict, step: int, t: Translate) -> str:
    """Return what the board shows after a step."""
    if step + 1 in (verdict.first_illegal, verdict.first_wasted):
        _, source, target = verdict.move(step + 1)
        code = "replay.illegal" if verdict.first_illegal else "replay.wasted"
        return t(code, step=step + 1, source=verdict.name(source), target=verdict.name(target))
    if step == 0:
        return t("replay.start")
    move = verdict.move(step)
    named = move._replace(source=verdict.name(move.source), target=verdict.name(move.target))
    return t("replay.moved", step=step, total=verdict.length, move=describe_move(named, t))


def picture(verdict: Verdict, step: int, t: Translate) -> Html:
    """Return the board after a step, with the next move marked if it is the first fault."""
    if verdict.disks > limits.BOARD_DISKS or verdict.pegs > limits.BOARD_PEGS:
        return h("p.hint", t("replay.too_large", disks=limits.BOARD_DISKS, pegs=limits.BOARD_PEGS))
    wrong, roles = 0, {}
    if step + 1 in (verdict.first_illegal, verdict.first_wasted):
        wrong, source, target = verdict.move(step + 1)
        roles = {target: t("replay.to"), source: t("replay.from")}
    position = verdict.position_after(step)
    pegs, names = verdict.pegs, verdict.names
    return join(
        board(position, pegs, t, wrong=wrong, names=names, roles=roles, rules=verdict.rules),
        goal_board(verdict.goal, pegs, t, names),
    )


def replay(verdict: Verdict, step: int, playing: bool, t: Translate) -> Html:
    """Return the board with the controls of `kit.stepping`. A bare count has nothing to replay."""
    if verdict.bare_count is not None:
        return join()
    total = verdict.legal_steps
    at_fault = step + 1 == verdict.first_illegal
    return join(
        picture(verdict, step, t),
        h("p.caption" + ".bad" * at_fault, describe(verdict, step, t)),
        controls.row(controls.stepper(step, total, playing, t), stepping.scrubber(step, total, t)),
    )
