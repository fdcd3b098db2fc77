"""Sentences, looked up by code in the catalogue of a language.

The code `"player.pause"` is the entry `"pause"` of `locales/<language>/player.json`. An entry is
a whole sentence with `{placeholders}`, or `{"one": ..., "other": ...}`, of which the value named
`count` chooses one.
"""

import json
import os
from collections.abc import Callable
from functools import cache
from typing import Any

from hanoi.language.numerals import grouped

LOCALES = os.path.join(os.path.dirname(os.path.dirname(__file__)), "locales")
LANGUAGES = ("en", "ko")


class Message:
    """A sentence that has not been put into a language yet."""

    def __init__(self, code: str, /, **values: object) -> None:
        self.code = code
        self.values = values

    def __repr__(self) -> str:
        return f"Message({self.code!r}, **{self.values!r})"


class Verbatim(Message):
    """A sentence that is in no catalogue, such as a teacher's. `key` names it to its owner."""

    def __init__(self, key: str, text_in: Callable[[str], str]) -> None:
        super().__init__("exercise.own", key=key)
        self.text_in = text_in


@cache
def catalogue(language: str, section: str) -> dict[str, Any]:
    """Return the entries of one file. Asking our own loader works inside a zip file too."""
    loader: Any = __spec__.loader
    entries: dict[str, Any] = json.loads(
        loader.get_data(os.path.join(LOCALES, language, f"{section}.json"))
    )
    return entries


class Translate:
    """Turns codes into the sentences of one language.

    Whole numbers get their commas, and a value that is itself a `Message` is translated too.

    >>> Translate("en")("board.move_count", count=18433)
    '18,433 moves'
    """

    def __init__(self, language: str = "en") -> None:
        self.language = language

    def __call__(self, code: str, /, **values: object) -> str:
        section, _, key = code.partition(".")
        entry = catalogue(self.language, section)[key]
        if isinstance(entry, dict):
            entry = entry["one" if values["count"] == 1 else "other"]
        for name, value in values.items() if self.language == "ko" else ():
            if isinstance(value, str) and value.isdecimal():  # "A 기둥", but "1번 기둥"
                entry = entry.replace(f"{{{name}}} 기둥", f"{{{name}}}번 기둥")
        return str(entry).format_map({name: self.say(value) for name, value in values.items()})

    def has(self, code: str) -> bool:
        """Tell whether the section's file holds this code."""
        section, _, key = code.partition(".")
        return key in catalogue(self.language, section)

    def say(self, value: object) -> str:
        """Return a message, a number or anything else as text."""
        if isinstance(value, Verbatim):
            return value.text_in(self.language)
        if isinstance(value, Message):
            return self(value.code, **value.values)
        return grouped(value) if isinstance(value, int) else str(value)

    def aloud(self, number: int) -> str:
        """Return a large number as people say it, or `""` if it needs or has no such name.

        >>> Translate("en").aloud(2**64 - 1)
        'about 18.4 quintillion'
        >>> Translate("ko").aloud(18433)
        '1만 8433'
        """
        names = ["", *self("number.units").split()]
        base: int = 10 ** int(self("number.digits_per_unit"))
        if not int(self("number.smallest")) <= number < base ** len(names):
            return ""
        if self("number.style") == "exact":
            parts = [(number // base**power % base, name) for power, name in enumerate(names)]
            return " ".join(f"{part}{name}" for part, name in reversed(parts) if part)
        power = max(power for power in range(len(names)) if base**power <= number)
        amount = f"{number / base**power:.3g}".replace("1e+03", "1,000")
        return self("number.about", amount=amount, unit=names[power])
