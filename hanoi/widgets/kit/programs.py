"""What the widgets that run a reader's program have in common.

The page answers a `run` effect with the action `finished`. Its value is a JSON object with
`output`, `ending` and `detail`, and whatever else the widget's `work` returned. The endings are
those of `running.Program`, and four that only the page can know: `stopped`, `timeout`, `crashed`
and `unavailable`.
"""

import json
import re
from collections.abc import Callable

from hanoi import limits
from hanoi.errors import excerpt
from hanoi.language.messages import Translate
from hanoi.widgets.kit import controls
from hanoi.widgets.kit.markup import Html, h, join
from hanoi.widgets.kit.shapes import fits
from hanoi.widgets.kit.widget import Json

MOST_CODE = 100_000  # characters
_AN_ERROR = re.compile(r"(?m)^[\w.]*(?:Error|Exception)\b.*")
_ENDINGS = {
    *("done", "exit", "error", "syntax", "recursion", "memory", "no_input", "flood", "overlong"),
    *("stopped", "timeout", "crashed", "unavailable"),
}


def outcome(value: str, source: str, checked: Callable[[Json], Json]) -> Json:
    """Return what `finished` brings, with the `source` that was run, having checked all of it.

    `checked` returns the widget's own parts, or raises `ValueError`. A reply that is not what our
    code sends means that the program has broken its Python.
    """
    try:
        sent = json.loads(value)
        if fits(sent, {"ending": _ENDINGS, "detail": str, "output": str}):
            known = {
                "ending": sent["ending"],
                "detail": sent["detail"][:5000],
                "output": sent["output"][: 2 * limits.PROGRAM_OUTPUT_BYTES],
            }
            return checked(sent) | known | {"source": source}
    except (ValueError, RecursionError):
        pass
    return {"ending": "crashed", "detail": "", "output": "", "source": source}


def editor(name: str, code: str, action: str, t: Translate, marked: int | None = None) -> Html:
    """Return the editor, with the line `marked` at fault. Ctrl+Enter in it sends `action`."""
    rows = min(max(code.count("\n") + 1, 4), 22)
    area = controls.area(name, t("program.code"), code, rows, data_editor=True, data_enter=action)
    return join(
        h("div", area, data_marked_line=marked, style=f"--line:{marked}" if marked else None),
        h("p.hint.screen.keys", t("program.keys")),
    )


def output(text: str, label: str) -> Html:
    """Return printed text, shown as text."""
    return controls.scroller(label, h("pre.output", text))


def foreign(source: str) -> str:
    """Return the language of a program that Python cannot read, if it seems to be another."""
    from hanoi.checker.decoding import source_language  # most pages never need the checker

    language = source_language(source)
    return "" if language == "Python" else language


def explain(ending: str, detail: str, t: Translate) -> str:
    """Return how a program ended, in a sentence."""
    if ending == "unavailable":
        return detail
    if ending == "exit" and detail:
        return t("program.exit_with", value=detail)
    most = {"megabytes": limits.BROWSER_CHECK_BYTES // 2**20, "lines": limits.PROGRAM_OUTPUT_LINES}
    return t(f"program.{ending}", seconds=limits.PROGRAM_SECONDS, **most)


def report(ending: str, detail: str, t: Translate) -> Html | None:
    """Return a note on any ending but the ordinary one, with the traceback if there is one."""
    if ending in ("", "done"):
        return None
    has_traceback = detail and ending not in ("exit", "unavailable")
    # On a phone, the end of a traceback is out of sight.
    errors = _AN_ERROR.findall(detail) if ending in ("error", "syntax") else []
    return controls.note(
        h("p", explain(ending, detail, t)),
        h("p", h("code", excerpt(errors[-1], 200))) if errors else None,
        output(detail, t("program.traceback")) if has_traceback else None,
        tone="plain" if ending in ("exit", "stopped", "overlong") else "bad",
        data_ending=ending,
    )
