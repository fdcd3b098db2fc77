"""How a total of moves is worded among other numbers, or in other languages than our own two.

We cannot know every word that makes a number something else, such as a limit or one disk's share.
So we list the words that leave it a total.
"""

import re

MOVES = (
    "züge|bewegungen|zügen|schritte|schritten|coups|déplacements|mouvements|étapes|mosse|spostamenti"
    "|movimi?entos|pas+os|zetten|stappen|ruchów|tahů|hamle|ходов|шагов|перемещений"
)
_TOTAL = re.compile(
    rf"(?i)(?<![\d.,])(\d{{1,9}}) (?:{MOVES}|langkah|bước)\b"
    rf"|\b(?:{MOVES}|(?:jumlah|total|banyak) langkah|langkah minim[ua]\w|hamle sayısı"
    r"|s[ốo] b[ưu][ớo]c)\b[^:=]{0,40}[:=] ?(\d{1,9})\W*$"
    r"|(?:移[动動]|需要?|共|用了|合計)[^\d第]{0,4}(\d{1,9}) ?[步次回手]"
    r"|(?:步骤?[数數]|移[动動]的?[次回][数數]|手数)[^\d第]{0,4}(\d{1,9})"
)
_OF_THE_REST = re.compile(
    r"(?i)pozosta|zbýv|restan|riman|übrig|verbleib|kalan|sisa|còn|остал|[剩残]"
)
_TIME = re.compile(
    r"(?i)\d+\.\d+(e-?\d+)?( ?[mnµu]?s\b)?|\d+ ?([mnµu]?s\b|se[ck]|milli|초|秒|毫秒)"
)
_PLAIN_WORDS = re.compile(
    rf"(?i){MOVES}|n[uú]mero|nombre|cantidad|quantidade|anzahl|aantal|liczba|ilość|počet|jumlah"
    r"|banyak|количество|число|s[ốo]|sayısı|langkah|b[ưu][ớo]c"
    r"|tota+l\w*|(ins)?gesamt\w*|łączn\w+|celkem|toplam|всего|итого|общее|t[ổo]ng"
    r"|m[ií]nim\w+|минимальное|résolu|risolto|gelöst|res[uo]e?l\w+|terminé|opgelost|решено"
    r"|n[eé]ce[sc]+\w+|requerid\w+|benötigt\w*|nötig|nodig|realiza\w+|effectués|effettuat[ei]|gedaan"
    r"|d[eiu]|de[irs]|delle|l[ae]|el|es|se|en|em|in|wurden|für|pour|para|per"
    r"|untuk|memindahkan|yaitu|adalah|за|для|là"
    r"|dis[ck]o?s|dischi|disques|scheiben|cakram|дисков"
    r"|[一共总總计計合需要了移动動次步骤数數回手是为為完成任务最少的层層个個盘子耗时用はです]+"
)
OF_THE_IDEAL = re.compile(r"(?i)expected|optim\w+|\bminim\w+|theor\w+|formula|2\^|최소|예상")
_OUR_PLAIN_WORDS = re.compile(
    rf"(?i){OF_THE_IDEAL.pattern}|total|number|of|moves?|steps|count|actual|made|taken|took|used"
    r"|required|needed|solved|completed|finished|done|moved|puzzle|tower|hanoi|all|the|it|is|was"
    r"|in|for|with|and|ok|[총이동횟수번회최소예상실제는은입니다완료]+"
)
_SIZE = re.compile(r"(?i)\b(?:n|dis[ck]s) ?[:=] ?(\d+)|(\d+) dis[ck]s?\b|원[판반] ?(\d+)개")
_ASIDE = re.compile(  # the formula, the calls, a time with no unit, the pegs
    r"(?i)2 ?(?:\^|\*\*) ?\w+ ?[-−] ?1\b|(?:[a-z]+ )?(?:calls|depth) ?[:=] ?\d+"
    r"|\d+ (?:recursive |function )?calls(?! ?[:=])|(?:재귀 )?호출[^\d,]{0,9}\d+"
    r"|(?:time|elapsed)[a-z_ ]{0,9}[:=] ?\d*"
    r"|to move\b|(?:from (?:peg |rod )?\w |(?<=moved ))to (?:peg |rod )?\w(?= in \d)"
)
_WORD = re.compile(r"[^\W\d]+")


def numbers_but_times(text: str) -> list[int]:
    """Return the whole numbers of a short text, except those that say how long something took."""
    return [*map(int, re.findall(r"\d+", _TIME.sub("", text[:1000])))]


def foreign_total(line: str, disks: int) -> int | None:
    """Return the number of moves in a line that has no other number but the tower's height."""
    if not (match := _TOTAL.search(line := line[:200])) or _OF_THE_REST.search(line):
        return None
    stated = int(match[match.lastindex or 0])
    return stated if {*numbers_but_times(line)} <= {stated, disks} else None


def totals_among_numbers(line: str, disks: int) -> list[int]:
    """Heuristic: in "n = 3, moves: 8 (expected 7), calls: 15", the totals are 8 and 7."""
    line = line[:200].replace('"', "")
    if {int("".join(each)) for each in _SIZE.findall(line)} - {disks}:
        return []
    rest = _ASIDE.sub("", _TIME.sub("", _SIZE.sub("", line)))
    totals = numbers_but_times(rest)
    is_plain = all(map(_OUR_PLAIN_WORDS.fullmatch, _WORD.findall(rest)))
    is_of_moves = re.search("(?i)moves|steps|move count|이동", rest)
    most = 2 if OF_THE_IDEAL.search(line) else 1
    return totals if is_plain and is_of_moves and len(totals) <= most else []


def is_plainly_a_total(line: str) -> bool:
    """Heuristic: "Nombre de coups" is a total, and with a word that we do not know may be none."""
    return all(map(_PLAIN_WORDS.fullmatch, _WORD.findall(_TIME.sub("", line[:200]))))
