"""Drawing the form in which a teacher writes an exercise."""

from dataclasses import dataclass
from typing import Any

from hanoi.counting import count
from hanoi.errors import HanoiError
from hanoi.exercises import reading
from hanoi.exercises.sequences import sequence
from hanoi.language.messages import Translate
from hanoi.proofs.formulas import shown
from hanoi.widgets.kit import authoring, controls, programs, trials
from hanoi.widgets.kit.authoring import Desk, Review
from hanoi.widgets.kit.drafting import Draft
from hanoi.widgets.kit.fencing import fence
from hanoi.widgets.kit.markup import Child, Html, h, join

_LISTED = 15  # moves of a board's answer
_PLACEHOLDERS = {"pegs": "3", "trials": "AC CA", "roles": "size source target", "name": "week-3"}


def label(kind: str, name: str, t: Translate) -> str:
    """Return what the form for a type calls a field."""
    name = name.rstrip("0123456789")
    codes = f"authoring.{kind}_{name}", f"authoring.{name}", f"common.{name}"
    return next((t(code) for code in codes if t.has(code)), name)


def _worked_out(exercise: Any, t: Translate) -> str:
    """Say what students' answers will be held against."""
    spec = exercise.spec
    match exercise.TYPE:
        case "number" if "answer" in spec:
            return t("authoring.found_given", answer=exercise.value)
        case "number":
            return t("authoring.found_number", answer=exercise.value)
        case "formula" if exercise.model:
            code = "found_given" if "answer" in spec else "found_formula"
            return t(f"authoring.{code}", answer=exercise.model)
        case "formula":
            values = map(sequence(spec.text("recurrence") + ";"), range(1, 6))
            return t("authoring.found_values", values=", ".join(map(shown, values)))
        case "board":
            moves = [exercise.model[at : at + 2] for at in range(0, len(exercise.model), 2)]
            way = " ".join(moves[:_LISTED]) + " …" * (len(moves) > _LISTED)
            return t("authoring.found_board", fewest=len(moves), moves=way)
        case "function":
            source, target = trial = exercise.trials[0]
            fewest = count(3, exercise.pegs, source=source, target=target, rules=exercise.rules)
            call = exercise.written(*exercise.arguments(3, trial))
            ends = {"source": exercise.label(source), "target": exercise.label(target)}
            return t("authoring.found_function", call=call, fewest=fewest, **ends)
    return t("authoring.found_proof")


@dataclass(frozen=True)
class Form:
    """The form for one draft. Each part keeps its place, so that the focus stays where it is."""

    draft: Draft
    desk: Desk
    review: Review
    t: Translate

    def _label(self, name: str) -> str:
        return label(self.draft.type, name, self.t)

    def _text(self, name: str) -> str:
        return self.draft.text(name, self.t)

    def _line(self, name: str, width: int) -> Html:
        invalid = "true" if name == self.review.field else None
        more = {"placeholder": _PLACEHOLDERS.get(name), "aria_invalid": invalid}
        return controls.field(name, self._label(name), self._text(name), width, **more)

    def _menu(self, name: str, usual: str, *others: str) -> Html:
        """Choosing the `usual` word leaves the field out of the spec."""
        words = {"": usual} | {word: word for word in others}
        choices = {value: self._label(word) for value, word in words.items()}
        return controls.select(name, self._label(name), self._text(name), choices)

    def _part(self, names: str, *children: Child, help_: str = "") -> Html:
        """Return some controls, with the reason if one of `names` is at fault."""
        is_faulty = self.review.field in names.split()
        reason = self.review.reason
        if is_faulty and " " in names:
            reason = f"{self._label(self.review.field)}: {reason}"
        return h(
            "div.entry" + ".faulty" * is_faulty,
            h("div.row", *children),
            h("div", h("p.error", reason, role="alert") if is_faulty else None),
            h("p.hint", self.t(f"authoring.help_{help_}")) if help_ else None,
        )

    def _prose(self, name: str, help_: str) -> Html:
        text = self._text(name)
        area = h("textarea", text, name=name, rows=3, autocomplete="off")
        caption = h("span.label", self._label(name))
        return self._part(name, h("label.field.wide.writing", caption, area), help_=help_)

    def _code(self, name: str, **more: object) -> Html:
        area = controls.area(name, self._label(name), self._text(name), 5, data_editor=True, **more)
        return self._part(name, area, help_=f"function_{name}")

    def _folded(self, title: str, names: str, *children: Child) -> Html:
        """Return a part that opens by itself when it holds a fault."""
        is_open = self.review.field.rstrip("0123456789") in names.split()
        summary = h("summary", self.t(f"authoring.{title}"))
        return h("details.details", summary, h("div.stack", *children), open=is_open)

    def _puzzle(self) -> Html:
        kind, rules = self.draft.type, self._menu("rules", "classic", "adjacent", "cyclic")
        sizes = self._line("disks", 4), self._line("pegs", 4), rules
        ends = self._line("start", 10), self._line("goal", 10)
        return join(
            self._part("disks pegs rules", sizes),
            self._part("start goal", ends, help_="positions"),
            self._part("answer", self._line("answer", 24), help_=f"{kind}_answer"),
        )

    def _check(self) -> Html:
        """Return the button that tries the model answer, and what it found."""
        t, desk = self.t, self.desk
        found: Child = h("p.hint", t("program.running")) if desk.running else None
        if result := desk.result:
            trial = trials.result_in(result)
            is_told = result["ending"] in ("no_input", "overlong") and trial
            found = (
                trials.verdict(trial, result["source"], t) if trial else None,
                None if is_told else programs.report(result["ending"], result["detail"], t),
            )
        old = t("authoring.changed") if result and desk.tried != self.draft.task else ""
        buttons = (
            controls.button("run", t("authoring.run"), enabled=authoring.can_run(self.draft)),
            controls.button("stop", t("program.stop"), enabled=desk.running),
        )
        return join(h("div.buttons", buttons), controls.result(found, old=old))

    def _function(self) -> Html:
        rules = self._menu("rules", "classic", "adjacent", "cyclic")
        gives = self._menu("gives", "either", "printed", "returned")
        labels = self._menu("labels", "fitting", "numbers", "letters")
        return join(
            self._part("function", self._line("function", 36), help_="function"),
            self._part("rules pegs gives", rules, self._line("pegs", 4), gives),
            self._folded(
                "calls",
                "labels roles trials",
                self._part("labels", labels),
                self._part("roles", self._line("roles", 28), help_="roles"),
                self._part("trials", self._line("trials", 20), help_="trials"),
            ),
            self._code("starter"),
            self._code("answer", data_enter="run"),
            self._check(),
        )

    def _task(self) -> Html:
        recurrence = self._part("recurrence", self._line("recurrence", 40), help_="recurrence")
        match self.draft.type:
            case "function":
                return self._function()
            case "proof":
                return join(recurrence, self._part("claim", self._line("claim", 24)))
            case "formula":
                return join(
                    recurrence,
                    self._part("rules", self._menu("rules", "no_puzzle", "classic", "adjacent")),
                    self._part("answer", self._line("answer", 24), help_="formula_answer"),
                )
        return self._puzzle()

    def _mistakes(self) -> Html | None:
        if self.draft.type == "proof":  # the checker itself names the mistake in each line
            return None
        rows = [
            self._part(f"{answer} {reply}", self._line(answer, 16), self._line(reply, 40))
            for answer, reply in self.draft.mistake_rows
        ]
        return self._part("mistakes", h("div.stack.mistakes", rows), help_="mistakes")

    def _earlier(self) -> Html:
        t, reason = self.t, ""
        if self.desk.refused:
            try:
                self.draft.with_link(self.desk.earlier)
            except HanoiError as error:
                reason = t.say(error.message)
        row = controls.row(
            controls.field(
                "earlier", t("authoring.earlier"), self.desk.earlier, 36, data_enter="take"
            ),
            controls.button("take", t("authoring.take"), data_discards=True),
            h("p.error", reason, role="alert") if reason else None,
        )
        return self._folded("edit_earlier", "", row)

    def view(self) -> Html:
        """Return the form, down to the answer that was worked out."""
        t, kind, exercise = self.t, self.draft.type, self.review.exercise
        types = {each: t(f"authoring.type_{each}") for each in reading.COMMON_TYPES}
        reset = controls.button(
            "reset", t("authoring.reset"), enabled=not self.draft.is_example, data_discards=True
        )
        fields = h(
            "div.stack",
            self._part("title", self._line("title", 40)),
            self._prose("question", "question"),
            self._task(),
            self._folded(
                "extras",
                "hints mistakes mistake reply solution name",
                self._prose("hints", "hints"),
                self._mistakes(),
                self._prose("solution", "proof_solution" if kind == "proof" else "solution"),
                self._part("name", self._line("name", 16), help_="name"),
            ),
            data_key=kind,
        )
        return join(
            controls.row(controls.select("type", t("authoring.type"), kind, types), reset),
            self._earlier(),
            h("div", fields),
            h(
                "div",
                controls.note(_worked_out(exercise, t), data_found=True) if exercise else None,
            ),
        )

    @property
    def refusal(self) -> str:
        """The sentence that stands in for the link."""
        field = self._label(self.review.field)
        return self.t("authoring.no_link", field=field, reason=self.review.reason)

    def handing_out(self) -> Html:
        """Return what goes with the link: the warning, and the fence."""
        t = self.t
        return join(
            controls.note(t("authoring.no_secret")),
            self._folded(
                "fence",
                "",
                programs.output(fence(self.draft.spec(t)), t("authoring.fence")),
                h("div.buttons", controls.button("fence", t("authoring.copy_fence"))),
            ),
        )
