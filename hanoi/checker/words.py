"""Splitting a line into words, and giving each a one-character code.

Only a few words are known, and none is needed: an unknown word gets a code of its own, so two
lines have the same codes exactly when they differ in nothing but their numbers and peg names.

    Move disk 1 from A to C   ->   µD#F@T@
"""

import re
import unicodedata
from binascii import crc32
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

NUMBER, NAME = "#", "@"  # the values; a lone letter is a name, unless `learning` says otherwise
FROM, TO, ON, VIA = "FTOV"  # these stand before a peg
FROM_AFTER, TO_AFTER, VIA_AFTER = "ftv"  # Korean and Japanese particles, which follow it
ARROW, BACK_ARROW = "><"
DISK, STEP = "DS"
PLURAL, TOTAL, OVERVIEW = "PNW"  # these speak of the whole puzzle
BRACKET, COMMA, COLON = "],:"
LABEL = "L"  # a name such as "source" with a value after it, which is not a pair of pegs
_ROLE = "R"

CUE = re.compile("[FTOft<>]")  # in a shape: a word or an arrow that points at a peg
PLAIN = r"[^!-9;-~]"  # in a pattern over shapes: an unknown word, or a colon
_A_LABEL = re.compile(rf"{_ROLE}(?=:?[^\0-~]?[#@])")  # source: A, or source: peg A


def _by_word(table: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, listed in table.items() for word in listed.split()}


_SOURCES = "source src start starting origin initial begin beginning beg 출발 출발지 시작 시작점"
_SPARES = (
    "spare auxiliary auxillary aux helper temp temporary tmp buffer intermediate 보조 임시 경유"
)
_TARGETS = "target tgt destination dest dst goal end final finish 목표 목적 목적지 도착 도착지 끝"
TARGETS = f"{_TARGETS} ziel destino tujuan"
ROLES = _by_word({FROM: _SOURCES, VIA: _SPARES, TO: _TARGETS})
LEFT = "left 왼쪽 좌측 左 links gauche izquierda sinistra esquerda"
RIGHT = "right 오른쪽 우측 右 rechts droite derecha destra direita"
PLACES = _by_word(  # where a peg of this name stands in the row
    {
        "1": f"{_SOURCES} {LEFT} leftmost first one i 첫 첫째 sinistro quelle origen origem "
        "inicial asal",
        "2": f"{_SPARES} middle mid center centre second two ii 가운데 중간 중앙 두 둘째 中 "
        "mitte milieu centro medio centrale meio auxiliar sementara",
        "3": "third three iii 세 셋째",
        "4": "fourth four iv 네 넷째",
        "last": f"{TARGETS} {RIGHT} rightmost last 마지막 destro",
    }
)
_KNOWN = _by_word(
    {
        NAME: " ".join(PLACES) + " none null nil undefined",  # printed in place of a peg
        _ROLE: " ".join(ROLES),
        FROM: "from off out leaves",
        TO: "to onto into toward towards",
        ON: "on",
        VIA: "via using through help",
        FROM_AFTER: "에서 에서부터 부터 로부터 으로부터 의 から",
        TO_AFTER: "로 으로 에 에다 까지 に へ",
        VIA_AFTER: "거쳐 거쳐서 이용 이용해 이용하여 사용하여 통해 경유하여",
        DISK: "disk disc ring plate piece block smallest largest disco disque scheibe "
        "anneau schijf dysk krążek диск cakram piringan dia đĩa "
        "원판 원반 디스크 고리 접시 블록 링 판",
        STEP: "step turn iteration 단계 스텝 회차",
        PLURAL: "disks discs rings plates pieces blocks discos dischi disques scheiben 개",
        TOTAL: "total moves steps count movements movimientos movimentos pasos passos "
        "bewegungen züge 총 횟수 이동횟수",
        OVERVIEW: "all every entire whole solve solving solved finished done completed enter input "
        "hanoi 모든 모두 전체 입력 하노이",
    }
)
_CODES_BY_FORM = {
    NUMBER: r"-?\d{1,99}",
    NAME: r"[A-Za-z]\d?",
    BACK_ARROW: "[<←⟵⇐⬅⇦◀◄].*",
    ARROW: ".*[>→⟶⇒⟹➔➜➝➞➡⇨↦▶►]",
    BRACKET: r"[\])};]+",
    COMMA: "[,|.]",
    COLON: ":",
    "\xff": r".*\d",  # all fractions are one unknown word
}

# Only what the group captures is a word. The alternatives before it are skipped.
_WORD = re.compile(
    r"""
    ["'(\[{]*+ (?:
      \d{4}[-/]\d\d[-/]\d\d T? | \d\d:\d\d:\d\d (?:[.,]\d+)? (?:Z\b)?   # a log's dates and times
    | 0x (?<!\w0x) [\dA-Fa-f]{5,}+ \b                        # an object's address
    | (?<=\d) (?: \.0+\b | (?:st|nd|rd|th)(?![a-z]) )        # 3.0, 3rd
    | (?<=\w[('’]) s\b \)?                                   # disk(s), A's
    | \b [ld] ['’] (?=[aeiouhéè]\w)                         # l'arrivée, d'origine
    | \b (?i: xx++ | oo++ ) \b                               # a disk, drawn in letters
    | ( (?i:aux|spare|te?mp|helper)\d+ | (?a:\b[A-Za-z]\d\b) # names that end in a digit
      | (?<![^\W\d]) (?: [A-DLMRSX-Z](?=[A-DLMRSX-Z]\b) | [a-cx-z](?=[a-cxz]\b) )  # AC is two pegs
      | [A-Z]?[a-z]++ (?![^\W\d_A-Za-z\u0900-\u0e7f\u2000-\uffff])  # fromAtoC has four words,
      | [A-Z]++ (?![^\W\d_\u0900-\u0e7f\u2000-\uffff])       # but none ends before an accent
      | \d+\.\d*[1-9][\d.]*+ (?!-+>) | (?<!\S)-\d++ | \d++
      | (?<=\d)[+*×^](?=\d)                                  # a sum is no move
      | <[-=]++(?!>) | [-=~–—−─]{1,40}+>++ | (?<![<\w])>++ | (?<=\w)>(?=\w)
      | [←⟵⇐⬅⇦◀◄→⟶⇒⟹➔➜➝➞➡⇨↦▶►]
      | [\])};]++ | [,|] | [.:](?!\S)
      | [\u4e00-\u9fff] | [가-힣]++ | [\u3040-\u30ff]++      # Chinese, Korean and Japanese
      | (?: (?!\d) [\u0900-\u0963\u0966-\u0e7f] )++          # Indic and Thai, with vowel signs
      | [A-Z](?=[A-Z][a-z]) | [^\W\d_\u3040-\ud7ff]++ )
    | [-=~─_*\#]++ | )
    """,
    re.VERBOSE,
)

_SHORT_NAME = "[a-c]|left|right|middle|cent..|source|target|dest|aux|temp"
_IN_THE_MIDDLE = r"[A-Z]\d ?[-=]+> ?[A-Z]\d|\d\d ?[-=]+> ?[A-Za-z]"
_AFTER_A_STEP = r"(?:[.)](?!\d+[,\d]|0)|\])(?=.)"
# Spellings that would otherwise fall apart into the wrong words, and a text that each must contain.
_RESPELLINGS = [
    (sign, re.compile(pattern), replacement)
    for sign, pattern, replacement in [
        ("[1] ", r'^\[1\] (?=")', ""),  # what R puts before a text
        ("(", r"\((\d+ ?(-|~|to|\.\.) ?\d+|(?<=[a-z] \()A-C)\)(?= ?[:?>])", ""),  # a prompt's range
        ("(", r"(?i)((?:enter|input|输入|입력)[^:?\d(]{0,40})\([a-z] ?[-~] ?[a-z]\)", r"\1"),
        (". ", r"^(\W*\d)\. (?=(\D{3})\D*\d\. \2\D*$)", r"\1 "),  # 1. Turm nach 3. Turm
        ("", rf"^(\W*\d+){_AFTER_A_STEP}", r"\1: "),  # a step's number
        ("1", rf"([:?=]\s++\W?1){_AFTER_A_STEP}", r"\1: "),  # the same, after a prompt
        *[(of, rf"(?<=\d){of}\d+(?=[:\]) ])", "") for of in ("/", " of ")],  # step 3 of 7
        ("|", r"^(\d)\|(?=( \d+)* *$)", r"\1:"),  # a numbered peg, and its pile
        ("盘", r"(\d) ?号(?:圆?盘子?)", r"disk \1 "),
        ("epth", r"\b([Dd]epth)[ :=]*\d+", r"\1"),  # that of the recursion, and no disk
        ("]", r"(?<=\w)\[\d+\](?= ?=(?![=>]))", ""),  # an index, as in peg[0] = 3
        (": ", r"<\w++\.(\w++): [^<>]{1,20}>", r"\1"),  # a member of an Enum: <Peg.A: 1>
        ("--", r"--from[ =]\w+ --to[ =]\w+", ""),  # a command's options
        ("NULL", r"(:|^) *+(?:\d++ ?-> ?)*+NULL\b", r"\1"),  # a pile, as a linked list
        ("=", r"\b[nN] ?=(?![=>])", "size: "),  # this n is no peg
        (" on ", r"\b(was|started|previously|formerly) on\b", "from"),
        (" up ", r"\b(to )?end(s|ed)? up (on|at)\b", "to"),  # this "end" is no peg
        (" dis", r"(\d(?<!\w\d)\d*+)(?:st|nd|rd|th) dis[ck]\b", r"disk \1"),
        ("> [", r"\[(\w++)\] ?([-=]++>) \[(\w++)\]", r"\1 \2 \3;"),  # one move, in two brackets
        (" [", r"\b(from|to) \[(\w++)\]", r"\1 \2"),  # nor do these brackets part two moves
        (">", r"\A(?:(PS )?[A-Z]:\\[^>]*>|>>>)", " "),  # a terminal's prompt
        ("@", r"(?<=\b[A-C1-3])[a-z][\w.-]{0,30}@[\w.-]+:\S*[$#]\s*$", ""),  # one after a peg
        ("=> ", r"^=> nil$", ""),  # what Ruby's prompt shows after a call
        ("+", r"(^|: +)\+(\w++),? -(\w++)\s*$", r"\1\3 -> \2"),  # one peg gains a disk,
        ("+", r"(^|: +)-(\w++),? \+(\w++)\s*$", r"\1\2 -> \3"),  # and one loses it
        ("->", r"\b(\w++) ?-++\(?(\d+)\)?-+>", r"disk \2: \1 ->"),
        ("<-", r"\b(\w++) ?<-++[(\[]?(?:disk )?(\d+)[)\]]?-+", r"disk \2: \1 <- "),
        (" ", r" (?<=[^\W\d] )(?:<+~*|[«‹👈]+|:=) (?=[^\W\d])", " <- "),
        (" ", r" (?:(?<=\d )([+*×^]) (?=\d)|(?<=[-=~–—−─] )(?=>)|(?<=\.\d )(?=-+>))", r"\1"),
        # A->BA->C, with no line breaks; but not 1->T1->T3, nor A->10->C
        (">", rf"> ?(?!{_IN_THE_MIDDLE})([A-Z\d])(?=[A-Z\d] ?[-=]+>)", r"> \1 "),
        ("T", r"^\s*([ADST])([ADST])\s*$", r"\1 \2"),  # elsewhere, AT is a word
        ("<", r"</?(br|p|li|div) ?/?>", ";"),
        ("n", r"[\\/]n(?=[A-Z\d\"]|$)", ";"),  # a line break, mistyped
    ]
]
_GLUED = [  # the same, for text between spaces
    (re.compile(rf"\b(from)?({_SHORT_NAME})to({_SHORT_NAME})\b"), r"\1 \2 to \3"),
    (re.compile(r"to(?<=[A-Z\d]to)(?![a-z])"), " to "),
    (re.compile(r"\bfrom(?=[A-Z]\d)"), "from "),
    (re.compile(r"\bD(?=\d\b)"), "disk "),
    (re.compile("中[间間央]|真ん中"), "中"),
]

_HANGUL = re.compile(r"[가-힣]+(?:\((?:으|을|를|이|가)\)[가-힣]*)?|\(으\)")
_FILLERS = {"번", "번째", "째", "을", "를", "은", "는", "이", "기둥", "막대", "탑"}
_STEMS = sorted((word for word in [*_KNOWN, *_FILLERS] if _HANGUL.match(word)), key=len)
_STEM = re.compile("|".join(word for word in reversed(_STEMS) if word != "이"))
_ENDING = re.compile("(.+?)(에서|으로|로)?")


def words(line: str) -> list[str]:
    """Return the words, arrows and separating marks of a line.

    >>> words("disk1fromAtoC"), words("1번 원판을 A에서")
    (['disk', '1', 'from', 'A', 'to', 'C'], ['1', '원판', 'A', '에서'])
    """
    if not line.strip(" ,0123456789"):  # a judge's output, and quick
        return line.replace(",", " , ").split()
    if not line.isascii():
        line = unicodedata.normalize("NFKC", line)
        line = re.sub("의 ?(?=기둥|막대|탑|(맨 )?위[로에])", " ", line)  # "of 1", and not "from 1"
        line = re.sub(r"^(\W*)탑을", r"\1전체 ", line)  # elsewhere, this tower is a peg
        line = _HANGUL.sub(
            lambda run: _spaced(run[0]), re.sub("에 ?(있는|있던|놓인)", "에서 ", line)
        )
    for sign, pattern, replacement in _RESPELLINGS:
        if sign in line and pattern.search(line):  # both only save time
            line = pattern.sub(replacement, line)
    return list(chain.from_iterable(map(_words_between_spaces, line.split())))


@lru_cache(maxsize=2**14)
def _words_between_spaces(text: str) -> list[str]:
    for pattern, replacement in _GLUED if not text.isdigit() else []:
        text = pattern.sub(replacement, text)
    return list(filter(None, _WORD.findall(text)))


@lru_cache(maxsize=2**14)
def _spaced(hangul: str) -> str:
    """Put spaces into a run of Hangul, where particles and often nouns have none between them."""
    run, parts = re.sub(r"\(.\)", "", hangul), []
    while stem := _STEM.match(run):
        parts.append(stem[0])
        run = run[stem.end() :]
    if rest := _ENDING.fullmatch(run):
        parts += filter(None, rest.groups())
    return " ".join(["", *(part for part in parts if part not in _FILLERS), ""])


def spare_code(word: str) -> str:
    """Return the code of a word that we do not know. Two may share one, and are taken as alike."""
    return chr(0x100 + crc32(word.lower().encode()) % 0xD000)


def is_unknown(code: str) -> bool:
    """Tell whether a code is that of a word that we do not know."""
    return code > "~"


def has_two_values(codes: str) -> bool:
    """Tell whether some codes have room for a move."""
    return codes.count(NUMBER) + codes.count(NAME) > 1


class Codes(dict[str, str]):
    """The code of each word of one text. Set a word's code to `NAME` once it is known to be one.

    >>> Codes().of(words("Disk 1: left -> right"))
    'D#:@>@'
    """

    def of(self, found: Iterable[str]) -> str:
        """Return the codes of some words."""
        codes = "".join(map(self.__getitem__, found))
        return _A_LABEL.sub(LABEL, codes).replace(_ROLE, NAME) if _ROLE in codes else codes

    def __missing__(self, word: str) -> str:
        forms = (code for code, form in _CODES_BY_FORM.items() if re.fullmatch(form, word))
        known = _KNOWN.get(word.lower().rstrip("0123456789"))
        self[word] = known or next(forms, spare_code(word))
        return self[word]
