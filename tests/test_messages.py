import json
import re
from pathlib import Path
from string import Formatter

import pytest

from hanoi.language.messages import LOCALES, Translate
from hanoi.language.numerals import digits, grouped
from tests.hosting import ROOT

LANGUAGES = sorted(path.name for path in Path(LOCALES).iterdir())
OTHERS = [language for language in LANGUAGES if language != "en"]


def entries(language):
    """Each code, with the list of its forms."""
    return {
        f"{path.stem}.{key}": list(entry.values()) if isinstance(entry, dict) else [entry]
        for path in Path(LOCALES, language).glob("*.json")
        for key, entry in json.loads(path.read_bytes()).items()
    }


def placeholders(forms):
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}


@pytest.mark.parametrize("language", OTHERS)
def test_every_message_and_placeholder_exists_in_each_language(language):
    english, other = entries("en"), entries(language)
    assert sorted(other) == sorted(english)
    assert [
        code for code in english if placeholders(english[code]) != placeholders(other[code])
    ] == []


def test_every_code_in_the_source_is_in_the_catalogue():
    known = entries("en")
    sections = "|".join({code.partition(".")[0] for code in known})
    used = set()
    for path in (ROOT / "hanoi").rglob("*.py"):
        pattern = rf'(?:\bt|Message|HanoiError)\(\s*"((?:{sections})\.[\w.-]+)"'
        used |= set(re.findall(pattern, path.read_text("utf-8")))
    for path in (ROOT / "hanoi/site/static").rglob("*.js"):
        used |= {f"shell.{key}" for key in re.findall(r'say\("(\w+)"', path.read_text("utf-8"))}
    assert len(used) > 150
    assert used - set(known) == set()


def test_no_korean_particle_depends_on_a_placeholder():
    varying = re.compile(r"\}[”)`]?(?:[을를은는과와]|[이가](?= )|으?로(?= ))")
    assert [code for code, forms in entries("ko").items() if varying.search(forms[0])] == []


@pytest.mark.parametrize(
    ("number", "korean", "english"),
    [
        (9999, "", ""),
        (10**4, "1만", ""),
        (100_000_001, "1억 1", "about 100 million"),
        (999_999_999, "9억 9999만 9999", "about 1,000 million"),
        (584_554_049_253, "5845억 5404만 9253", "about 585 billion"),
        (10**60, "", ""),
    ],
)
def test_numbers_aloud(number, korean, english):
    assert (Translate("ko").aloud(number), Translate("en").aloud(number)) == (korean, english)


def test_numbers_past_pythons_limit_on_digits():
    assert digits(10**9000 + 7) == "1" + "0" * 8999 + "7"
    assert digits(-(10**5000 - 1)) == "-" + "9" * 5000
    assert all(grouped(n) == f"{n:,}" for n in (0, -1000, 999, 2**64, 3**5000))


def test_a_numbered_peg_takes_its_counter_in_korean():
    said = Translate("ko")("verdict.assumed_target", source="1", target="C")
    assert "1번 기둥에서 C 기둥으로" in said
