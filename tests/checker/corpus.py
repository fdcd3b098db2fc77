"""The shapes in which public Tower of Hanoi programs print their moves.

The shapes follow public programs (homework, tutorials, judges' solutions and collections) in
structure, punctuation and human language. The wording and the code are model-written, and were
written without reference to our reader.

`CORPUS` holds shapes that print any list of (disk, source, target), with pegs 0, 1 and 2.
`WHOLE` holds finished outputs as (name, text, disks, truth). Of several runs, `disks` and `truth`
describe the last. Templates use the fields of `tests.printouts`.
"""

from collections.abc import Callable
from typing import NamedTuple

from tests.printouts import LOWER, ONE, PLACES, ZERO, Style, printed, solution

ABC = tuple("ABC")


class Shape(NamedTuple):
    name: str
    write: Callable[[int, list], str]
    prints_disks: bool = False  # Each move's line gives the number of its disk.


def lines(name, template, names=ABC, before="", after="\n", between="\n"):
    """A program with one format string."""
    style = Style(template, tuple(names), before, between, after)
    return Shape(name, lambda disks, moves: printed(style, moves, disks), "{d}" in template)


def two_formats(name, smallest, others, before=""):
    """A program whose base case has a format string of its own."""

    def write(disks, moves):
        return before.format(n=disks) + "".join(
            (smallest if d == 1 else others).format(d=d, s=ABC[s], t=ABC[t], k=k) + "\n"
            for k, (d, s, t) in enumerate(moves, 1)
        )

    return Shape(name, write, "{d}" in others)


def positions(disks, moves):
    """The piles, bottom first, at the start and after each move.

    The source's top disk moves whether or not it may. A move from an empty peg changes nothing.
    """
    pegs = [list(range(disks, 0, -1)), [], []]
    seen = [[pile[:] for pile in pegs]]
    for _, source, target in moves:
        if pegs[source]:
            pegs[target].append(pegs[source].pop())
        seen.append([pile[:] for pile in pegs])
    return seen


def piles(name, draw, before="", after_start="", shows_start=True):
    """A program that prints only the piles, each position by `draw(pegs, disks)`."""

    def write(disks, moves):
        start, *rest = (draw(pegs, disks) for pegs in positions(disks, moves))
        return before.format(n=disks) + (start if shows_start else "") + after_start + "".join(rest)

    return Shape(name, write)


def upright(pegs, disks):
    rows = (
        "".join(f" {pile[level]}" if level < len(pile) else "  " for pile in pegs)
        for level in range(disks, -1, -1)
    )
    return "\n".join(rows) + "\n-------\n"


def zero_padded(pegs, disks):
    rows = (
        f"{name}: " + "".join(f" {disk} " for disk in [0] * (disks - len(pile)) + pile[::-1])
        for name, pile in zip(ABC, pegs, strict=True)
    )
    return "\n".join(rows) + "\n" + "-" * 36 + "\n"


def sideways(pegs, _disks):
    return "".join("\n|" + "".join(f" {disk}" for disk in pile) for pile in pegs) + "\n"


def as_symbols(pegs, _disks):
    symbols = " .*xX#%&@$W"
    rows = (
        f"{name}: [{', '.join(symbols[disk] for disk in pile)}]\n"
        for name, pile in zip(ABC, pegs, strict=True)
    )
    return "".join(rows) + "\n"


def preceded(heading, shape):
    """`shape` after a heading that depends on the size, given by `heading(disks)`."""
    return shape._replace(write=lambda disks, moves: heading(disks) + shape.write(disks, moves))


def pyramid(disks):
    rows = (" " * (disks - width) + "[]" * width + "\r\n" for width in range(1, disks + 1))
    return "skolko kolec v bashne \r\n" + "".join(rows)


def directions(name, before=""):
    """A disk and the way it goes round the pegs: left of the first peg is the last."""
    ways = ("stays", "right", "left")

    def write(_disks, moves):
        return before + "".join(f"{d} {ways[(t - s) % 3]}\n" for d, s, t in moves)

    return Shape(name, write, True)


def node_list(_disks, moves):
    """Pairs as Node prints them: in two columns when there are more than six."""
    pairs = [f"[ '{ABC[s]}', '{ABC[t]}' ]" for _, s, t in moves]
    if len(pairs) <= 6:
        return f"[ {', '.join(pairs)} ]\n"
    rows = (", ".join(pairs[first : first + 2]) for first in range(0, len(pairs), 2))
    return "[\n  " + ",\n  ".join(rows) + "\n]\n"


# A shape to a line or two reads as a table; the formatter would give most of them seven.
# fmt: off
CORPUS = [
    lines("signs, the gain first", "+{t} -{s}"),
    lines("signs, the loss first", "{k}: -{s} +{t}", ONE),
    lines("no spaces round the pegs", "en ustteki halkayi al{s}dan{t}ya"),
    # Few words or none.
    lines("judge's count, then pairs", "{s} {t}", ONE, "{total}\n", "\n\n"),
    lines("judge's count, then triples", "{d} {s} {t}", ONE, "{total}\n"),
    lines("pairs counted from zero", "{s} {t}", ZERO),
    lines("arrows from zero, then a total", "{s} -> {t}", ZERO, after="\nSteps taken: {total}\n"),
    lines("one-character arrow, bare count last", "{s}>{t}", after="\n{total}"),
    lines("disk between two arrows", "{s}->{d}->{t}", LOWER),
    lines("source in brackets before the disk", "({s}): {d} => {t};"),
    lines("pegs with two digits", "{d}[{s} -> {t}]", ("20", "21", "22")),
    lines("places with arrows", "{s} -> {t}", ("left", "mid", "right")),
    lines("places with to", "{s} to {t}", PLACES),
    lines("line ends the wrong way round", "{s} -> {t}", ABC, "rings: ", "\n\r", "\n\r"),
    lines("words glued to numbered pegs", "went from{s}to{t}", ZERO),
    lines("slash typed for backslash", "Go from {s} to {t}/n", ONE, after="", between=""),
    # English sentences.
    lines("a constant 1 that is no disk", "Carry 1 ring from {s} to {t}", ONE),
    lines("ordinal set apart", "{d} th Ring taken from {s} to {t}"),
    lines("ordinal, to and an arrow", "shifted {d}'th ring from {s}  to --> {t}"),
    lines("roles as words and as names", "Put ring {d} from source {s} to destination {t}",
          ("Begin", "Temp", "End")),
    lines("initials out of order, newline first", "\nShift ring {d} from {s} to {t}", "STD",
          after="", between=""),
    lines("an article, pegs T1 to T3", "Carry a ring from {s} to {t}.", ("T1", "T2", "T3")),
    lines("blank line after each move", "Lifting hoop {d} from {s} to {t}\n"),
    lines("full stop after each peg", "One ring goes from place {s}. to {t}.", ONE,
          "Say how many rings you want to shift: "),
    lines("peg glued to its noun", "shift ring {d} from post{s} to post{t}", ONE,
          "Type how many rings you own:", "\nThe sum of all the shifts is:{total}"),
    lines("garbled prompt", "Carry slab from {s} to {t}", ABC, "Key in the count of slabˇG",
          "\n\nAltogether {total} steps\n\n"),
    lines("closing formula", "Carry disk {d} from {s} to {t}", ABC,
          "Disks to use: \nAnswer for {n} disks:\n\n",
          "\n\nMoves made: {total}\nCheck: 2^n - 1 = {total}\n"),
    lines("total that starts like a move", "set number {d} ring from {s} to {t}", ABC,
          "type the count of rings: ", "\nmove {total} times\n"),
    lines("prompt with an arrow", "shift disk {d} from {s} to {t}.", ABC, "Tower height? -> \n"),
    lines("Windows batch file", "Lift upper ring from post {s} to post {t}.",
          ("BEGIN", "HELPER", "END"), "", "\r\n\r\nHit a key to go on . . . \r\n", "\r\n"),
    lines("numbered menu", "\tShift disc {d} from {s} to {t}", ABC,
          "1. Run the puzzle\n2. See your scores\n3. Leave\nPick one : \n"
          "**The Towers**\nHow tall is the tower :\n\n"),
    lines("menu twice, and the pegs' names", "Shift disc {d} from {s} to {t}", ABC,
          "Type 1 to play.\nType 0 to stop.\nDiscs to use : A B C\n",
          "\nType 1 to play.\nType 0 to stop.\nBye.\n"),
    lines("picture of empty pegs", "Shift {d} from {s} to {t}", ABC,
          "\n   |   |   |\n   |   |   |\n___|___|___|___\n   A   B   C\n\nBlocks to stack : "),
    # Other languages.
    lines("Spanish, a for to", "pasar aro de {s} a {t}"),
    lines("Spanish, boxes, depots", "Llevar la caja {d} del deposito {s} hacia el deposito {t}",
          before="Escriba cuantas cajas hay que llevar: "),
    lines("Portuguese, web page", "Leve a argola {d} de {s} para {t} <br>", after="", between=""),
    lines("Portuguese, step 0 last", "Leve a peça do pino [{s}] para o pino [{t}]\tVez[{k0}]",
          before="Quantas peças: ", after="\n\nSoma das jogadas: {total}\n"),
    lines("Portuguese, another exercise follows", "Leve a argola {d} de {s} para {t}", ABC,
          "Resposta do quebra-cabeça:\n", "\n\nBuscar dois valores:\nValores achados: (3, 9)\n"),
    lines("Portuguese, noun given once", "\nLeve a argola {d} do pino {s} para o {t}",
          after="", between=""),
    lines("Italian, prompt on the first move", "porta dal paletto {s} al paletto {t}", ONE,
          "quanto e' alta la torre da portare? "),
    lines("Italian, indented, newline first", "\n Porta l'anello {d} dal palo {s} al palo {t}", ABC,
          "Quanti anelli: \nQuesti sono i passi per una torre con {n} anelli:", "", ""),
    lines("French, a constant 1 and double spaces", "porter 1 anneau de  {s}  vers  {t}"),
    lines("French, one word", "{s} vers {t}"),
    lines("French, numbered names", "Porter anneau {d} de la {s} vers {t}",
          ("tige1", "tige2", "tige3")),
    lines("German, names with dashes", "Trage Ring von {s} nach {t}",
          ("A - Anfang", "B - Ablage", "C - Ende")),
    lines("German, all numbers", "Setze Ring {d} von {s} nach {t}", ONE),
    lines("Dutch, prompt like an arrow", "Breng ring {d} van paal {s} naar paal {t}", ONE,
          "hoeveel ringen\n>> "),
    lines("Dutch, count starts the last line", "Ring {d} van {s} naar {t}",
          after="\n{total} zetten nodig\n"),
    lines("Polish, initials", "Przełóż dysk {d} z {s} do {t}", "SPC"),
    lines("Polish, bare step and all numbers", "{k} przełóż dysk {d} z {s} na {t}", ONE),
    lines("Polish, None at the end", "Przełóż dysk z pala {s} na pal {t}", after="\nNone\n"),
    lines("Polish, numbered heading", "   Przełóż dysk {d} z {s} na {t}", ABC,
          "7. Łamigłówka dla {n} dysków:\n", "\n   Razem kroków: {total}\n"),
    lines("Russian, two prompts", "Переложить кольцо {d} с оси {s} на ось {t}", ONE,
          "Сколько колец в башне :На какую ось её переложить :"),
    lines("Indonesian, banner", "{k}. Geser piring {d} dari tonggak {s} ke tonggak {t}", ABC,
          f"{'=' * 40}\n{'MENARA PIRING':^40}\n{'=' * 40}\n", "\nJumlah geseran ialah {total}\n"),
    lines("Indonesian, prompt with a bound", "Tahap {k}: Geser Piring {d} dari {s} ke {t}",
          before="Berapa banyak piring (N > 1): "),
    lines("Vietnamese, heading names two pegs", "\t{s}------->{t}",
          before="So vong la: Thu tu dua cac vong tu coc A sang C\n"),
    lines("Vietnamese, no accents", "\nDua vong {d} tu {s} sang {t}", after="", between=""),
    lines("Tamil letters as pegs", "வளையம் {d}ஐ \t  ({s}  —> {t}) கம்பத்திற்கு மாற்றுக.", "அஇஆ"),
    lines("Chinese, arrow", "第{d}号圆环搬动:{s}--->{t}"),
    lines("Chinese, spaced", "第 {d} 个环从 {s} 到 {t}"),
    lines("Chinese, unspaced", "把序号为{d}的圆环从{s}杆子搬到{t}杆子", before="请给出圆环的数目:"),
    lines("Japanese, closing line names pegs", "{k} 回目：輪 {d} を {s} から {t} へ動かす", ONE,
          "輪はいくつ？ ", "\n輪 {n} 個を棒 1 から棒 3 へ動かすと計 {total} 回です。\n"),
    lines("Korean, counter word on one peg", "{s}번에서 {t}로 보냄", ONE),
    lines("Korean, braces and a bare count", "{{{d}}}번 고리를 {{{s}}}에서 {{{t}}}로 보냄",
          after="\n{total}\n"),
    lines("Korean, words as pegs", "{d}번 고리를 {s}에서 {t}으로 보냅니다.",
          ("처음", "쉼터", "도착지")),
    lines("Korean, initials", "{d}번 고리를 {s}에서 {t}로 보냅니다.", "sed"),
    lines("Korean, count first", "{d}번 고리를 {s}에서 {t}로 보낸다.",
          before="필요한 횟수: {total}\n"),
    lines("Korean, after other exercises", "{s} 번 막대의 {d} 번 고리를 {t} 번 막대에 놓습니다.",
          ONE, "합계:310, 평균 77.5\n\n*** 재귀 연습 ***\n120\n"),
    # Two format strings.
    two_formats("base case, no from", "Shift Ring 1 {s} to {t}", "Shift Ring {d} from {s} to {t}"),
    two_formats("Spanish, base case has a full stop", "Pasando aro 1 de {s} a {t}.",
                "Pasando aro {d} de {s} a {t}", "Respuesta con {n} aros (A -> C).\n"),
    two_formats("Polish, one more word for big disks", "Przełóż dysk z pala {s} na pal {t}.",
                "Przełóż dolny dysk z pala {s} na pal {t}."),
    two_formats("German, base case shows a count", "Setze Ring 1 von Stab {s} auf Stab {t}\n{k}",
                "Setze Ring {d} von Stab {s} auf Stab {t}"),
    # No source peg: a wrong source cannot show as such.
    lines("target only", "Send {d} ring to {t}", LOWER, "give n : "),
    directions("direction only"),
    directions("direction only, after stray numbers", "120\n8\n"),
    # Piles and pictures.
    piles("piles only, three lists", lambda pegs, _: "{} {} {} \n\n".format(*pegs),
          shows_start=False),
    piles("piles only, upright", upright),
    piles("piles only, padded with zeros", zero_padded,
          "The puzzle worked out for {n} Disks\n\nAt first:\n", "\n\nAfter each move:\n\n"),
    piles("piles only, behind bars", sideways),
    piles("piles only, symbols for disks", as_symbols),
    preceded(pyramid, lines("Russian in Latin letters, after a picture",
                            "Nesem kolco {d} iz osi {s} na {t}. ", ONE)),
    preceded(lambda disks: f"Pinos no começo:\n{positions(disks, [])[0]}\n\nComo resolver:\n",
             lines("Portuguese, after the first piles",
                   "Etapa {k}: Leve a argola do pino {s} para o pino {t}", ONE)),
    # Lists as other languages print them.
    lines("Haskell list", '("{s}","{t}")', LOWER, "[", "]\n", ","),
    lines("Clojure sequence", "[:{s} -> :{t}]", LOWER, "(", ")\n", " "),
    lines("BQN character table", "Shift ring from post {s} to post {t}", ONE, '┌─\n╵"',
          '"\n' + " " * 35 + "┘\n", "\n  "),
    Shape("Node list in two columns", node_list),
]
# fmt: on


def run(template, disks, names=ABC, before="", after="\n"):
    return printed(Style(template, names, before, after=after), solution(disks), disks)


def calls(disks, source="A", target="C", spare="B"):
    """The arguments of every call, a line each."""
    line = f"{disks} {source} {target} {spare}\n"
    if disks == 1:
        return line
    return line + calls(disks - 1, source, spare, target) + calls(disks - 1, spare, target, source)


def by_neighbours(disks, source=0, target=2):
    """The long way, on which every disk stops at the middle peg."""
    if not disks:
        return []
    over, back = by_neighbours(disks - 1, source, target), by_neighbours(disks - 1, target, source)
    return [*over, (disks, source, 1), *back, (disks, 1, target), *over]


def fixed_spare(disks, source=0, target=2):
    """A bug: the middle peg is always taken as the spare."""
    if not disks:
        return []
    move = (disks, source, target)
    return [*fixed_spare(disks - 1, source, 1), move, *fixed_spare(disks - 1, 1, target)]


def unswapped(disks, source=0, spare=1, target=2):
    """A bug: the first call passes its pegs on as they came."""
    if not disks:
        return []
    first = unswapped(disks - 1, source, spare, target)
    return [*first, (disks, source, target), *unswapped(disks - 1, spare, target, source)]


def listing(template, moves, names=ABC):
    return printed(Style(template, names), moves, 3)


# fmt: off
WHOLE = [
    ("two runs with nothing between", run("went from{s}to{t}", 3, ZERO) * 2, 3, "shortest"),
    ("two runs in two formats",
     run("{s}-->{t}", 3) + run("shifted {d}'th ring from {s}  to --> {t}", 3), 3, "shortest"),
    ("two runs under headings",
     "".join(run("Geser piring {d} dari {s} ke {t}", 3, before=f"\n=== Menara ({way}) ===\n")
             for way in ("Rekursif", "Berulang")), 3, "shortest"),
    ("three runs, each with a bare count",
     "---\n".join(run("{d}번 고리: {s} -> {t}", n, after="\n{total}\n") for n in (1, 2, 3)),
     3, "shortest"),
    ("five runs, each with its size",
     "".join(run("{d}번 고리를 {s}에서 {t}로 보냄", n, ONE, "N = {n}\n") for n in range(1, 6)),
     5, "shortest"),
    ("two runs with sizes in words",
     "\n".join(run("Shift ring {d} from post {s} to post {t}", n, ONE, f"{word} rings\n\n")
               for n, word in ((3, "Three"), (4, "Four"))) + "Hit a key to leave\n", 4, "shortest"),
    ("call trace, then a list", calls(4) + node_list(4, solution(4)), 4, "shortest"),
    ("a count alone", str(len(solution(4))), 4, "count"),
    ("the last piles alone", "[]\n[1, 2, 3]\n[]\n", 3, "no moves"),
    ("the last pile of three runs", "[1, 2]\n[1, 2, 3]\n[1, 2, 3, 4]\n", 4, "no moves"),
    ("moves between neighbours only",
     listing("Llevar la caja {d} del deposito {s} hacia el deposito {t}", by_neighbours(3)),
     3, "solved"),
    ("the spare is always peg 2",
     listing("One ring goes from place {s}. to {t}.", fixed_spare(3), ONE), 3, "illegal"),
    ("pegs not swapped in the first call", listing("{s} -> {t}", unswapped(3)), 3, "illegal"),
    ("no spare at all", "Shift ring from 1 to 3\n" * 7, 3, "illegal"),
]
# fmt: on
