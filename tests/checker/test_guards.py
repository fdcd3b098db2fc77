"""Texts that lie just inside or just outside what a heuristic covers."""

import pytest

from hanoi import check
from tests.checker.corpus import positions, sideways
from tests.checker.outcomes import in_two_wordings, outcome, right
from tests.checker.test_conditions import CITIES, IN_ROWS, ROLES, THREE
from tests.checker.test_heuristics import PILES, SHUFFLED

TREES = ("Old Oak", "Birch", "Red Pine")
TOWERS = ("Tower 1", "Tower 2", "Tower 3")
TWO_RUNS = f"{right(disks=2)}\n{right()}"
STUCK = [(disk, 0, target) for disk, _, target in THREE]
ONE_LIKE_PILES = {"disks": 1, "like": check(PILES)}


def as_handed(n, source, spare, target):
    """Yield the piles after each move, in the order of each call's arguments."""
    if n:
        yield from as_handed(n - 1, source, target, spare)
        target.append(source.pop())
        yield f"{source} {spare} {target}\n"
        yield from as_handed(n - 1, spare, source, target)


FOUR_SHUFFLED = "".join(as_handed(4, [4, 3, 2, 1], [], []))
PADDED = "".join(
    " ".join(str(disk) for pile in piles for disk in [*pile, 0, 0, 0][:3]) + "\n"
    for piles in positions(3, THREE)[1:]
)

# What must hold: the text, its right outcome, and any arguments of `check`.
EXAMPLES = {
    # What is given
    "two names are too few": (right(), "too_small", {"names": "AB"}),
    "other rules need three pegs": (right(), "rules_need_three", {"pegs": 4, "rules": "cyclic"}),
    "a start may show a fourth peg": ("D -> A", "2 shortest", {"start": "DA", "goal": "AA"}),
    "a position that is the goal needs no search": (
        "",
        "2 shortest",
        {"start": "AB", "goal": "AB", "pegs": 4, "search_limit": 0},
    ),
    "a start holds for every run": (TWO_RUNS, "2 illegal at 4", {"start": "AA"}),
    "and so does a goal": (TWO_RUNS, "3 unfinished", {"goal": "CCC"}),
    "shuffled piles do not show a source": (SHUFFLED, "no_moves", {"source": "A"}),
    "nor a start": (SHUFFLED, "no_moves", {"start": "AAA"}),
    "nor a goal": (SHUFFLED, "no_moves", {"goal": "CCC"}),
    "four disks may be shuffled too": (FOUR_SHUFFLED, "4 shortest"),
    "but not under other rules": (FOUR_SHUFFLED, "no_moves", {"rules": "adjacent"}),
    "a pair among many numbers is no list": (
        PADDED + "from A to C\n1 0 0\n0 0 1\nfrom A to C",
        "3 shortest",
    ),
    "a trace may have a line for each move": (
        "A -> C\ndepth 1 0\nA -> B\ndepth 2 1\ndepth 1 0\nC -> B\ndepth 3 1\nA -> C",
        "3 unfinished",
    ),
    "one shared word turns no move round": (
        "1 fra A til B\n2 nu til A op C\n1 fra B til C",
        "2 shortest",
    ),
    "runs that shrink after one move are one list": (
        "A -> B\n\nA -> C\nB -> C\nA -> B\nC -> A\n\nA -> B\nA -> B\nA -> C",
        "3 illegal at 7",
    ),
    "a last run that is whole may stand apart": (f"n = 3\n{right()}\nn = 1\nA -> B", "1 shortest"),
    "nor the pegs' names": (SHUFFLED, "no_moves", {"names": "ABC"}),
    "nor the way round": (SHUFFLED, "no_moves", {"rules": "cyclic"}),
    "two positions may have other rules": (
        "B -> C",
        "1 shortest",
        {"start": "B", "goal": "C", "rules": "cyclic"},
    ),
    "a position has only the pegs that are given": (
        "A -> B",
        "peg_in_position",
        {"start": "D", "pegs": 3},
    ),
    "names say how many pegs there are": (
        "A -> B",
        "rules_need_three",
        {"names": "ABCD", "rules": "cyclic"},
    ),
    "a strict list has no sizes": (
        right("{d},{s},{t}").replace("2", "22").replace("3", "333"),
        "3 illegal at 2",
        {"input_format": "csv", "disks": 3},
    ),
    "a target must be a peg": (right(), "unknown_target", {"target": "3"}),
    "nor may it be empty": (right(), "unknown_target", {"target": ""}),
    "numbered names have an order": (
        right(names=("T1", "T2", "T3")),
        "3 shortest",
        {"target": "C"},
    ),
    "two letters are not all the pegs": ("P to Q", "1 shortest"),
    "an idle first peg stays if it is the source": (
        right(names="BCD"),
        "no_reading",
        {"source": "A"},
    ),
    "or if the tower starts there": (right(names="BCD"), "no_reading", {"start": "AAA"}),
    "our letters count from it": (right(names="BCD"), "3 unfinished", {"target": "C"}),
    "in a goal too": (right(names="BCD"), "no_reading", {"goal": "CCC"}),
    "a target past a gap is a peg": ("A -> B", "1 unfinished", {"target": "D"}),
    "four pegs may be plain": ("B A\nB C\nA D", "2 illegal at 1", {"pegs": 4}),
    "a source may be called the destination": (
        right(names=ROLES[::-1]),
        "3 shortest",
        {"source": "target"},
    ),
    "disks may join the largest the long way": ("B -> C\nC -> A", "2 solved", {"start": "BA"}),
    "a list that fails does not settle which C is meant": (
        "L to R\nL to C\nR to C\nR to C",
        "two_meanings",
        {"target": "C"},
    ),
    "names that are given need not recur": ("Old Oak -> Red Pine", "1 shortest", {"names": TREES}),
    "nor be among few words": (
        "wir tragen jetzt Paris hinüber nach Oslo",
        "1 shortest",
        {"names": CITIES},
    ),
    "a name that is given must be whole": (
        right(names=TOWERS).replace("-> Tower 1", "-> 1"),
        "unreadable",
        {"names": TOWERS},
    ),
    "letters that are given do not cut an arrow": (
        right("{s} --{d}--> {t}").replace("3", "2"),
        "3 illegal at 4",
        {"names": "ABC"},
    ),
    "one disk starts on the first peg": ("B -> C", "1 illegal at 1", {"disks": 1}),
    "also if only the names are given": ("B -> C", "1 illegal at 1", {"names": "ABC"}),
    # The height of a list that fails
    "seven moves on four pegs were meant for three disks": (
        "A B\nA B\nA C\nA D\nA B\nA C\nA D",
        "3 illegal at 2",
    ),
    "one move too many adds no disk": (
        "A B\nB C\nA B\nC B\nB A\nB C\nA B\nB C\nB C",
        "2 illegal at 9",
        {"rules": "adjacent"},
    ),
    "a wild number is not the height": (
        "Disk 1: A C\nDisk 3: A B\nDisk 1: C B\nDisk 6: A C",
        "2 illegal at 2",
    ),
    "no tower is taller than the limit": ("A -> B\n" * 300_000, "10000 illegal at 2", {"pegs": 26}),
    "two disks that move are no base cases": ("A -> C\nC -> B\nA -> C\nB -> A", "2 unfinished"),
    "one disk may circle under the cyclic rules": (
        "A B\nB C\nC A\nA B",
        "1 solved",
        {"rules": "cyclic"},
    ),
    # Fields
    "words bind though a peg moves in the disks' rhythm": (
        right("disk {s} from {d} to {t}", "123"),
        "direction",
    ),
    "an arrow binds the target": (right("{s} {t} -> {v}"), "direction"),
    "a target may come first": (right("to {t} {s}"), "3 shortest"),
    "three pairs may be disks with their targets": ("1 2\n2 3\n1 3", "direction"),
    "a disk is never the target": ("Put disk 2 on 1", "no_reading"),
    "a letter before the disk is no sure source": (
        right("Group A: disk {d} reaches {t}"),
        "direction",
    ),
    "a role can be a stuck source": (right("{d} {s} {t}", ROLES, moves=STUCK), "3 illegal at 3"),
    "two rows show no spare": ("1 X Y\n1 X Y", "1 illegal at 2"),
    "labels bind in a single row": ("disk=1 src=2 dst=3", "1 illegal at 1"),
    "many values are a picture": (
        "disco 1 de L x R L -> C disco 1 de L x C L -> R disco 1 de L x L",
        "no_moves",
    ),
    "two moves that were not cut apart are not one": (
        "Move from A to B then go from A to C",
        "no_moves",
    ),
    "a header's words are no names": (
        "to,from,disk\n" + right("{s} nach {t}", TREES, 2),
        "2 shortest",
    ),
    "two wordings of two letters make no phrase": (
        "A B C\n" + in_two_wordings("move {s} {t}", "{s} -> {t}"),
        "3 shortest",
    ),
    "names that fall apart alike stay apart": (
        in_two_wordings("{s} -> {t}", "disk {d} from Tower{s} to Tower{t}"),
        "3 shortest",
    ),
    "pegs with no order are tried in each, if no source shows it": (
        "disk 1 to T\ndisk 2 to B\ndisk 1 to B",
        "2 shortest",
    ),
    "disks from the largest leave no gap": ("disk 3 A B\ndisk 1 A C\ndisk 3 B C", "2 illegal at 1"),
    "four legal moves do not excuse another start": (
        right(names="BAC", moves=[*THREE[:6], THREE[5]]),
        "3 illegal at 1",
    ),
    "one word changing sides turns no move round": (
        in_two_wordings("{d} da {s} para {t}", "{d} para {s} rumo {t}"),
        "3 shortest",
    ),
    "unknown words do not overrule an arrow": (
        in_two_wordings("ring fra {s} -> til {t}", "disk {d} til {s} -> fra {t}"),
        "3 shortest",
    ),
    "a line may hold a thousand statements": ("[" + "(0)," * 1200 + "(A, C)]", "no_moves"),
    "lists that all begin with 1 are moves": ("[1, 2] [1, 3] [1, 4]", "3 unfinished"),
    "a size belongs to one disk": (
        right("disk {d} {s} {t}").replace("2", "22", 1).replace("3", "333"),
        "3 illegal at 2",
    ),
    "and a larger disk has a larger one": (
        right("disk {d} {s} {t}").replace("2", "55").replace("3", "44"),
        "3 illegal at 2",
    ),
    "a size is the same on every move": (
        right("disk {d} {s} {t}")
        .replace("2", "22", 1)
        .replace("2 B", "23 B")
        .replace("3 A", "333 A"),
        "3 illegal at 2",
    ),
    "the top disk is followed though it is not named": (
        "disk 1 to B\nA -> C\ndisk 1 to A\nC -> B\ndisk 2 to C\ndisk 1 to C",
        "2 solved",
    ),
    "a number that explains nothing is heeded": ("1 C A\n1 B C", "1 illegal at 1"),
    "only a position may hide disk 0 at first": (
        "disk 1 A C\ndisk 2 A B\ndisk 0 C B",
        "2 illegal at 3",
    ),
    "two sources in a row are two moves": (
        '{"disk": 1, "from": "A", "to": "B"}, [2] A -> C, {"disk": 1, "from": "B", "to": "C"}',
        "no_moves",
    ),
    # One move
    "one that is due is no title": ("1 -> 3\nA:\nB:\nC:\n1", "1 shortest", {"disks": 1}),
    "nor is one that names its disk": ("Move disk 1 from A to B\nA:\nB:\n1\nC:", "1 shortest"),
    "values alone are no prompt": ("1 1 3\nC: [3, 2, 1]\nA: 3 2 1", "1 shortest", {"disks": 1}),
    "a disk vouches for unknown words": ("Trage Ring von Paris from A to C", "1 shortest"),
    "so does the number 1": ("Dua vong 1 tu A sang B", "1 shortest"),
    "but only from the first peg": ("Geser Piring 1 dari B ke A", "no_moves"),
    "and with no third letter": ("disco de A x P", "no_reading"),
    "a first peg has a small number": ("1 20 10", "no_moves"),
    "and a target has a short one": ("1 500", "no_moves"),
    "roles with a number are no header": ("src dst 1", "1 shortest"),
    "a prompt may be followed by a worded move": ("Enter n: 1 to 3", "1 shortest", {"disks": 1}),
    "only where one is due": ("Ziel der ganzen Aufgabe: 1 3", "no_moves"),
    "and not by any two values": (
        "Tower of Hanoi with 1 disks: move(2, 3)",
        "no_moves",
        {"disks": 1},
    ),
    "a step's label speaks of no whole": ("1 steps: disk 1 1 -> 3", "1 shortest"),
    "a typed pair does not hide a legal move": ("3 3\ndisk 1 to b", "1 shortest"),
    "nor one with a word for its disk": ("3 3\n1 ring 1 3\nTotal -> 1", "1 shortest"),
    "a closing line is no rival": (
        "Move 1 disks from L to C\nFinished moving from A to C",
        "1 shortest",
    ),
    "piles are no bare values": ("a nach b\n[] [1] []", "1 shortest"),
    "a small letter with no word after it is a peg": ("source,target\ns\td", "1 shortest"),
    "a title yields to letters that do not play": (
        "Goal: A -> C\nA nach T\nA nach B",
        "could_be_move",
    ),
    "one illegal move is not blamed beside another": ("B -> C\n1 nach 2", "could_be_move"),
    "nor one move of a taller tower": ("1 to 3\nweiter 2 nach 7", "could_be_move", {"disks": 2}),
    "words make a lone move plain": ("Carry 1 ring from 2 to 1", "1 illegal at 1"),
    # Blame
    "an ignored number does not excuse an illegal move": ("2 A B\n3 A C\n2 C B", "2 illegal at 3"),
    "a disk before the usual wording is no prompt": (
        in_two_wordings("{s} {t}", "ring 4 {s} {t}"),
        "3 illegal at 2",
    ),
    "a wording may lack the ignored number": (
        in_two_wordings("{s} -> {t}", "{s} 3 -> {t}"),
        "unexplained_number",
    ),
    "worded moves are blamed at once": ("2 to 1\n1 nach 3\n2 to 3", "2 illegal at 1"),
    "so are two letters among numbers": ("1 1 C A\n2 2 A B\n3 1 C B", "2 illegal at 1"),
    "and numbers beside a disk": (
        right("Ring {d} von {s} nach {t}", "213", moves=THREE[1:]),
        "3 illegal at 1",
    ),
    "and many bare pairs": (right("{t} {t}", "123"), "3 illegal at 1"),
    "a list that is one short may follow a size": ("n = 2\nA B\nA B", "2 illegal at 2"),
    "only numbers are taken for the input": ("B A\n" + right("{s} {t}", disks=2), "2 illegal at 1"),
    "and only if they do not recur": ("1 3\n" + right("{s} {t}", "123"), "3 illegal at 2"),
    "a place that never changes is no article": (
        right(
            "from: {s}, to: {t}, disk: {d}",
            ("left", "left", "right"),
            moves=[(1, 0, 2), (2, 0, 2), (1, 0, 2)],
        ),
        "2 illegal at 2",
    ),
    "a line before every move hides none": (
        right("at 0 and 0\n{s} to {t}", moves=THREE[:5]),
        "3 unfinished",
    ),
    "legal lines with 'via' are no calls": (
        right("{k}\nMove from {s} to {t} via {v}"),
        "3 shortest",
    ),
    "letters with 'disks' are no table of counts": (right("{d} disks {s} {t}"), "3 shortest"),
    "unfinished piles contradict nothing": (
        "1 to 3\n[2] [] [1]\n1 to 2\n[] [2] [1]",
        "2 unfinished",
    ),
    "single moves are no runs": ("A -> B\n\nA -> B\nB -> C", "2 illegal at 2"),
    "a detour in any run is reported": ("A -> B\nB -> C\n\n" + right(), "1 solved"),
    "arrows are blamed among any numbers": ("1. 2 -> 2\n2. 3 -> 3\n3. 3 -> 3", "2 illegal at 1"),
    "a number may be ignored where only some lines have one": (
        "0: A -> B\nA -> C\n2: B -> C\n\n0: A -> C\nA -> B\n2: C -> B",
        "unexplained_number",
    ),
    "headed runs need not be whole": ("Run\nA B\nA C\nB A\nRun\nA C\nA B", "2 unfinished"),
    # Lines that are passed over
    "a long header is no damaged move": (
        '"Step";"Disk";"From peg";"To peg"\nMove 1 from C to A',
        "1 illegal at 1",
        {"disks": 1},
    ),
    "a question with two pegs may be a move": ("Move from B to A:\n" + right(), "could_be_move"),
    "a row above the list is not its damaged end": (
        "A B C\n" + right("{s} to {t}", "123"),
        "3 shortest",
    ),
    "a plain pair among the moves may be one": (
        right().replace("\n", "\nklein B C\n", 1),
        "could_be_move",
    ),
    "a foreign title must name the ends": (
        "Scheibe von B nach A\n" + right("{s} -> {t}"),
        "could_be_move",
    ),
    "a header shares few of a move's words": ("Step Disk From To\ndisk 1 to C", "1 shortest"),
    "a move with a stray word is not read past": (
        right("{s} to {t}").replace("A to B", "A to 4 B"),
        "unreadable",
    ),
    "several runs are no plan": (
        right("Moving {d} disks from {s} to {t}", disks=2)
        + "\n"
        + right("Moving {d} disks from {s} to {t}", disks=2),
        "2 shortest",
    ),
    # Piles and counts
    "a line of words is no row of a picture": (
        "  =    |    |  \n\n1) 1 red->blue\n  |    |    =  \n",
        "1 shortest",
    ),
    "piles behind bars are no pairs": (
        "".join(sideways(piles, 3) for piles in positions(3, THREE)),
        "3 shortest",
    ),
    "one position alone shows no move": ("[] [] [1]", "no_moves", {"disks": 1}),
    "nor does it for two disks": ("[] [] [1]", "no_moves", ONE_LIKE_PILES | {"disks": 2}),
    "nor with two disks in it": ("[] [] [2, 1]", "no_moves", ONE_LIKE_PILES),
    "nor on the first peg": ("[1] [] []", "no_moves", ONE_LIKE_PILES),
    "shuffled piles may not go on past the end": (SHUFFLED + "\n[1] [] [3, 2]", "no_moves"),
    "numbers between positions start no run": (
        "2 1 | |\n1 1\n2 | 1 |\n2 2\n | 1 | 2\n1 3\n | | 2 1",
        "2 shortest",
    ),
    "dots may pad a pile": (
        "A: 1 2 B: . . C: . .\nA: . 2 B: . 1 C: . .\nA: . . B: . 1 C: . 2\nA: . . B: . . C: 1 2",
        "2 shortest",
    ),
    "disks may be drawn in letters, and off centre": (
        "\nweiter\n".join(
            [
                "    x\n   xxx",
                "   xxx       x",
                "             x        xxx",
                "                     x\n                      xxx",
            ]
        ),
        "2 shortest",
    ),
    "pairs that are cut from several rows are a picture": (
        "2 2 1 1 2 2\n3 3 1 3 2 1",
        "no_reading",
    ),
    "a long number on a line of its own is a stray peg": (
        right(names="123").replace("-> 2", "-> 21", 1),
        "stray_peg",
    ),
    "and on many pegs it is a peg": ("1 -> 12, 12 -> 2, 2 -> 12", "1 solved", {"pegs": 12}),
    "a count is for the pegs that are named": (
        "antal drag 5",
        "3 count 5",
        {"disks": 3, "names": "ABCD"},
    ),
    "a size before the moves is no count": ("For n = 3 the moves follow\n" + right(), "3 shortest"),
    "nor is a number that shares its line": (right() + "ok (1, 2), ok (3, 4), (9)", "3 shortest"),
    "words are no position": ("nothing to show", "no_moves", ONE_LIKE_PILES),
    "letters cut from several rows are no picture": ("(B, C), (A, C)\n(B, C)", "2 illegal at 1"),
    "runs of whole lengths need no heading": (
        "A B\nA C\nB A\n\nA C\nA B\nC A\nA C\nB C\nB A\nC B",
        "2 unfinished",
    ),
    "a noun may change its case": (
        right("Move disk {d} from Tower {s} to tower {t}"),
        "3 shortest",
    ),
    "one lone number is no counter": ("A:\n1\nB:\nC:\nA:\nB:\nC: 1", "1 shortest"),
    "the last of several numbers is no count": (right() + "[1], [2], [9]", "3 shortest"),
    "a heading may hold a wrong count": (
        "These are the 9 moves:\n" + right(),
        "3 shortest, miscounted",
    ),
    "a total may wrongly be the size": (right() + "Total moves: 3", "3 shortest, miscounted"),
    "a count beside piles may count positions": (IN_ROWS + "Total positions: 4", "2 shortest"),
    "a count for three disks may follow a 2": (
        "Platten 2 0 1 4\nantal 7",
        "3 count 7",
        {"disks": 3},
    ),
    "a count for two may follow their number": ("antal 2 skivor ger 3", "2 count 3", {"disks": 2}),
    "a count is for the pegs that are given": (
        "antal drag 5",
        "3 count 5",
        {"disks": 3, "pegs": 4},
    ),
    "two disks twice with nothing between may be a slip": (right(disks=2) * 2, "direction"),
    "two disks twice with a gap are two runs": (
        right(disks=2) + "\n" + right(disks=2),
        "2 shortest",
    ),
    "a move's first words may be the other moves": (
        "Mover Disco de A a C\n" + "Mover Disco\n" * 3,
        "could_be_move",
    ),
    "a first move may stand above its piles": (
        "A -> B (2)\n(1)\nNIL\nA -> C NIL\n(1)\n(2)\nB -> C NIL\nNIL\n(2 1)",
        "could_be_move",
    ),
    "four bare pairs that fail at once may be piles": (
        "2-1 . .\n2 1 .\n. 1 2\n. . 2-1",
        "no_reading",
    ),
    "the same pairs are piles if a dash is an empty peg": (
        "2-1 - -\n2 1 -\n- 1 2\n- - 2-1",
        "2 shortest",
    ),
    "four bare pairs that begin well are moves": ("1 3\n1 3\n1 2\n3 2", "2 illegal at 2"),
    "an arrow alone is a prompt": (right() + "More?\n->", "3 shortest"),
    "an arrow may stand before each pile": (
        "".join(
            f"--> {pile}\n" for pile in ([2, 1], [], [], [2], [1], [], [], [1], [2], [], [], [2, 1])
        ),
        "2 shortest",
    ),
    "a call with three pegs states the size": (
        "?- move(4,left,right,centre).\n" + right(),
        "announced",
    ),
    "a call with numbers alone does not": ("add(4, 1, 2, 3)\n" + right(), "3 shortest"),
    "a second list may break off": (
        right("From {s} to {t}") + "again:\n" + right()[:-3],
        "unreadable",
    ),
    "a count below bare pairs is no broken move": (
        right("{s} {t}", "123", moves=THREE[:2]) + "2 moves",
        "2 unfinished",
    ),
    "a word below bare pairs is none": (
        right("{s} {t}", moves=THREE[:6]) + "I give up",
        "3 unfinished",
    ),
    "an illegal list is illegal however it ends": (
        right(moves=STUCK) + "A -> Cuser@lab:~$",
        "3 illegal at 3",
    ),
    "a task may stand in for the first move": (
        "Task: A -> C\n" + right(moves=THREE[1:]),
        "could_be_move",
    ),
    "a remark with a peg brings no blame": (
        right("({s}, {t}) - now 1 on {t}", ("left", "middle", "right")),
        "direction",
    ),
    "a wrong disk is blamed though the pegs are right": (
        right("{s} -> {t}, disk {d}", moves=[(1, s, t) for _, s, t in THREE]),
        "3 illegal at 2",
    ),
    "so are moves that all point backwards": (
        right("{s} <- {t}", disks=4),
        "4 illegal at 1",
    ),
    "a numbered peg keeps its number among Chinese words": (
        right("将第{d}个盘子从{s}移动到{t}, count = {k}", ("T1", "T2", "T3")),
        "3 shortest",
    ),
    "guessed columns do not solve one disk in two moves": (
        "Thread-1: 1 1 2\nThread-1: 2 1 3",
        "no_reading",
    ),
    "one disk's moves are an excerpt": (
        right() + "Moves of disk 1:\n" + right(moves=THREE[::2]),
        "3 shortest",
    ),
    "so is the list in reverse": (
        right() + "In reverse:\n" + right(moves=THREE[::-1]),
        "3 shortest",
    ),
    "but not other moves under such a title": (
        right() + "In reverse:\n" + right(moves=STUCK),
        "3 illegal at 3",
    ),
    "nor the same under another title": (
        right() + "By a loop:\n" + right(moves=THREE[:-1]),
        "3 unfinished",
    ),
    "a peg may be a member of an Enum": (
        right("Move(disk={d}, src=<Peg.{s}: 1>, dst=<Peg.{t}: 1>)"),
        "3 shortest",
    ),
    "a noun may stand between a label and its peg": (
        right("disk: {d}, source: peg {s}, target: peg {t}"),
        "3 shortest",
    ),
    "a disk leaves its source": (
        right("Disk {d} leaves {s}, skips {v}, lands on {t}"),
        "3 shortest",
    ),
    "moves that remain are no total": (right() + "Moves remaining: 0", "3 shortest"),
    "a long text does not end in a count": ("ord 7 " + "ord\n" * 300, "no_moves", {"disks": 3}),
    "a count for another size may still be right": (right() + "Moves for 5 disks: 7", "3 shortest"),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_outcome_at_the_edge_of_a_heuristic(name):
    text, wanted, *arguments = EXAMPLES[name]
    assert outcome(text, **dict(*arguments)) == wanted
