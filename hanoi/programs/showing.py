"""What a program shows in place of the right moves that its function has handed it."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations, takewhile

from hanoi.checker.checking import Verdict
from hanoi.checker.statements import line_in
from hanoi.checker.verdicts import is_one_of_several
from hanoi.counting import count
from hanoi.errors import HanoiError, excerpt
from hanoi.language.messages import Message
from hanoi.programs.explaining import in_disks
from hanoi.programs.outline import Function, Outline
from hanoi.programs.runs import SMALL, TALLER, Run
from hanoi.programs.sighting import Way, check_moves
from hanoi.programs.subject import Subject
from hanoi.rules import LETTERS
from hanoi.solving import moves

TALL = 5  # disks
# Wrong moves between right piles, and right moves with odd numbers.
AT_ODDS = "notation.piles_disagree", "notation.unexplained_number"
_AN_OBJECT = re.compile(r"<(generator object|[\w.]{1,60} object)\b.{0,80} at 0x")
_AFTER_A_DISK = re.compile(r"(?i:\bdis[ck]o?|\bring) (\w+)")
_FIELD = re.compile(r"\{[^{},]{1,60}\}")

Pairs = list[tuple[str, ...]]


def other_moves(subject: Subject, way: Way, text: str, whole: Verdict | None) -> list[Message]:
    """Say so if a program shows something else in place of the right moves that it made."""
    done = subject.run(SMALL)
    fewest = count(SMALL, subject.terms.pegs)
    pairs = [] if done.printed.strip() else pairs_of_pegs(text, way.names)
    solver = subject.plan.function
    is_a_log = whole and solver and f"{solver.name}(" in (whole.illegal_text or "")
    if whole and not is_a_log and _belies(whole, done, fewest):
        return prints_otherwise(whole)
    if whole and not whole.solved and len(pairs) > 2 * fewest:
        return [Message("trial.prints_more", made=str(fewest), printed=str(len(pairs)))]
    if not whole and (slip := _in_another_order(pairs, done, way)):
        return [slip]
    if whole and whole.solved and (times := _repeats(text, whole)) >= fewest > SMALL:
        return [Message("trial.prints_more", made=str(fewest), printed=str(times * fewest))]
    if text.count("[3, 2, 1]") > 2 * SMALL and "[3, 2]" not in text and not done.printed:
        return [Message("trial.same_position")]
    if part := _prints_a_part(subject, text, whole, len(pairs)):
        return part
    if whole and whole.solved and (taller := _spoilt_when_taller(subject)):
        return prints_otherwise(taller)
    if not whole and (line := _prints_nothing(subject)):
        return [Message("trial.prints_nothing", line=str(line))]
    unread = why_unread(text)
    if unread and unread.code == "notation.direction" and not (whole or done.printed):
        return [unread]
    lost = None if whole else _lost_in_printing(subject.outline, text, done)
    reasons = why_unread(done.printed), unread, why_unread("\n".join(done.items or ()))
    shown = (each for each in reasons if each and each.code in AT_ODDS)
    return [doubt for doubt in (lost, *shown) if doubt][:1]


def _spoilt_when_taller(subject: Subject) -> Verdict | None:
    """Return the verdict on a longer output, if it has nearly every move and breaks a rule.

    Pages, or steps with two digits, show only then. A few moves may be an excerpt.
    """
    _, taller = whole_output(subject, TALL)
    is_long = taller and 4 * taller.length > 3 * count(TALL, subject.terms.pegs)
    return taller if taller and is_long and not (taller.legal or taller.rests_on_a_guess) else None


def _prints_nothing(subject: Subject) -> int:
    """Return a line that is to print what the call gives, if the whole output is empty."""
    done, solver = whole_output(subject)[0], subject.plan.function
    if not (done and solver and subject.run(SMALL).items) or done.printed.strip("[] \n"):
        return 0
    calls = {*subject.outline.own_calls_of(solver)}
    for node, _ in subject.outline.driving_nodes:
        match node:
            case ast.Call(ast.Name("print")) if calls & {*ast.walk(node)}:
                return node.lineno
            case ast.For(_, series) if calls & {*ast.walk(series)} and _takes_all(node):
                return node.lineno if "print(" in ast.unparse(node) else 0
    return 0


def prints_otherwise(whole: Verdict) -> list[Message]:
    """Return the sentences on a whole output that fails, though the call is right."""
    return [Message("trial.prints_otherwise", verdict=whole.headline()), *whole.details()]


def whole_output(subject: Subject, disks: int = SMALL) -> tuple[Run | None, Verdict | None]:
    """Return a run of the whole program, if it ends well, and the verdict on all that it prints."""
    if subject.plan.guessed or (done := subject.whole.run(disks)).failure:
        return None, None
    return done, verdict_on(done, subject.terms.pegs)


def verdict_on(done: Run, pegs: int) -> Verdict | None:
    """Return the checker's verdict on all that a run printed, if the run ended and it gives one."""
    with suppress(HanoiError):
        return None if done.failure else check_moves(done.printed, pegs=pegs)
    return None


def ends_by_parity(subject: Subject, whole: Verdict | None) -> Message | None:
    """Say so if the last of several solutions ends on another peg when it has one more disk."""
    if not (whole and whole.solved and whole.disks == SMALL and is_one_of_several(whole)):
        return None
    _, taller = whole_output(subject, TALLER)
    if not (taller and taller.solved and taller.disks == TALLER and taller.source == whole.source):
        return None
    if taller.target == whole.target:
        return None
    return Message("trial.ends_by_parity", odd=in_disks(SMALL), even=in_disks(TALLER))


def solution_in(text: str, pegs: int) -> Verdict | None:
    """Return the checker's verdict on a text, if it is a solution for a small tower or more."""
    with suppress(HanoiError):
        verdict = check_moves(text, pegs=pegs)
        return verdict if verdict.solved and verdict.disks >= SMALL else None
    return None


def _belies(whole: Verdict, done: Run, fewest: int) -> bool:
    """Tell whether printed moves that fail are the program's answer, and not a log of its calls."""
    if whole.solved or whole.length <= SMALL:
        return False
    is_as_long = whole.length == fewest and not whole.legal
    lacks_one = whole.length == fewest - 1 and (whole.legal or _lacks_the_first(whole, fewest))
    return is_as_long or lacks_one or not done.printed.strip()


def pairs_of_pegs(text: str, names: tuple[str, ...]) -> Pairs:
    """Return the pegs on each line that names just two. That takes no knowledge of its language."""
    pegs = ([x for x in re.findall(r"\w+", line) if x in names] for line in text.splitlines())
    return [tuple(each) for each in pegs if len(each) == len(set(each)) == 2]


def _repeats(text: str, whole: Verdict) -> int:
    """Return how often a line that holds a whole solution is printed."""
    first, last = whole.line_of(1), whole.line_of(whole.length)
    return text.split("\n").count(line_in(text, first)) if first == last else 1


def _in_another_order(pairs: Pairs, done: Run, way: Way) -> Message | None:
    """Say so if pairs of pegs are the moves of a run, each turned round or all shuffled."""
    made = pairs_made(done, way)
    if pairs and pairs == [move[::-1] for move in made]:
        return Message("trial.prints_backwards", source=made[0][0], target=made[0][1])
    if pairs != made and sorted(pairs) == sorted(made):
        return Message("trial.prints_shuffled")
    return None


def pairs_made(done: Run, way: Way) -> Pairs:
    """Return the pegs of each move that a call gave, in the program's names."""
    name = dict(zip(LETTERS, way.names, strict=False))
    with suppress(HanoiError):
        return [tuple(name.get(x or "", "") for x in move[:2]) for move in way.see(done).moves]
    return []


def why_unread(text: str, pegs: int | None = None) -> Message | None:
    """Return the checker's reason, if it gives no verdict on a text."""
    try:
        check_moves(text, pegs=pegs)
    except HanoiError as error:
        return error.message
    return None


def _lacks_the_first(whole: Verdict, fewest: int) -> bool:
    """Tell whether a list is a shortest solution that begins at its second move."""
    made = [move[:2] for move in whole.judgement.attempts]
    return fewest == 2**SMALL - 1 and any(
        made == [(move.source, move.target) for move in moves(SMALL, source=a, target=b)][1:]
        for a, b in permutations("ABC", 2)
    )


def _lost_in_printing(outline: Outline, text: str, done: Run) -> Message | None:
    """Say what a text without moves has in their place."""
    if found := _AN_OBJECT.search(text):
        return Message("trial.prints_object", text=f"<{found[1]} …>")
    is_kept_back = any(len(each) > SMALL for each in done.records.values()) and not done.items
    if text.splitlines().count("None") > (0 if is_kept_back else SMALL):
        return Message("trial.prints_none", text="None")
    return _used_up(outline) or lacks_an_f(outline, text, times=SMALL + 1)


def _used_up(outline: Outline) -> Message | None:
    """Say so if a program keeps a generator in a variable, and loops over it after using it."""
    makers = [call for call, callee in outline.own_calls if callee.is_generator]
    nodes = [node for node, _ in outline.driving_nodes]
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(name)], value) if value in makers:
                uses = [x for x in nodes if isinstance(x, ast.Name) and x.id == name]
                if [type(x.ctx) for x in uses] == [ast.Store, ast.Load, ast.Load]:
                    return Message("trial.used_up", line=str(uses[2].lineno), name=excerpt(name))
    return None


def lacks_an_f(outline: Outline, text: str, times: int = 1) -> Message | None:
    """Say so if a string is printed as it stands, so many times, with a variable in braces."""
    nodes, lines = list(ast.walk(outline.tree)), Counter(text.splitlines())
    variables = {x.id for x in nodes if isinstance(x, ast.Name) and isinstance(x.ctx, ast.Store)}
    variables |= {x.arg for x in nodes if isinstance(x, ast.arg)}
    for node in nodes:
        match node:
            case ast.Constant(str(string)) if lines[string.strip("\n")] >= times:
                for field in _FIELD.findall(string):
                    if variables.intersection(re.findall(r"\w+", field)):
                        return Message("trial.unfilled", line=str(node.lineno), field=field)
    return None


def spells_the_size(function: Function | None, text: str) -> Message | None:
    """Say so if moves name "disk n", with the parameter's letter in place of its value."""
    if not (function and function.size and len(function.size) == 1):
        return None
    spelt = re.compile(rf"\b[Dd]is[ck] {function.size}\b")
    strings = (x for x in function.nodes if isinstance(x, ast.Constant) and type(x.value) is str)
    lines = [x.lineno for x in strings if spelt.search(str(x.value))]
    is_shown = lines and len(spelt.findall(text)) >= SMALL and re.search(r"[Dd]is[ck] 1\b", text)
    return (
        Message("trial.spells_size", line=str(lines[0]), name=function.size) if is_shown else None
    )


def misnames_a_disk(text: str, whole: Verdict | None) -> Message | None:
    """Say so if a move has `None` for its disk, or a peg that is not always the same disk's."""
    if not (whole and whole.solved and whole.disks == SMALL and whole.length < 2**SMALL):
        return None
    named = dict[tuple[int, str], str]()
    for step in range(1, whole.length + 1):
        line = line_in(text, whole.line_of(step))[:200]
        if found := _AFTER_A_DISK.search(line):
            pegs = [x for x in re.findall(r"\w+", line) if x in whole.names and x.isalpha()]
            if found[1] == "None" or (len(pegs) == 3 and found[1] == pegs[0]):
                named.setdefault((whole.move(step).disk, found[1]), line)
    disks, names = ({each[at] for each in named} for at in (0, 1))
    if len(disks) == len(names) == len(named) in (0, SMALL):  # its disks are called A, B and C
        return None
    return Message("trial.misnames_disk", text=excerpt(next(iter(named.values())), 100))


def _prints_a_part(subject: Subject, text: str, whole: Verdict | None, pairs: int) -> list[Message]:
    """Say so if it prints a few moves, and has not picked them out on purpose."""
    printed = whole.length if whole else len(text.splitlines())
    if not 0 < printed <= SMALL:
        return []
    loops = list(_loops(subject.outline))
    is_one_move = (whole.length if whole else pairs) == 1
    for loop, following in loops:
        if (not whole or is_one_move) and (slip := _goes_round_once(loop)):
            return [slip]
        if is_one_move and (slip := _keeps_the_last(loop, following)):
            return [slip]
    if not whole or subject.run(SMALL).printed:  # that may be a log of its calls
        return []
    _, taller = whole_output(subject, TALL)
    if not (taller and printed < taller.length < count(TALL, subject.terms.pegs)):
        return []
    indexing = [loop for loop, _ in loops if _prints_by_index(loop)]
    if (printed, taller.length, len(indexing)) == (SMALL, TALL, 1):
        return [Message("trial.loop_by_disks", line=str(indexing[0].lineno))]
    return prints_otherwise(taller)


def _loops(outline: Outline) -> Iterator[tuple[ast.For, list[ast.stmt]]]:
    """Yield each loop outside the recursion, with the statements that follow it."""
    recursion = {x for each in outline.functions if each.recursive for x in each.nodes}
    for node in ast.walk(outline.tree):
        body = getattr(node, "body", None)
        block: list[ast.stmt] = body if isinstance(body, list) else []
        for place, loop in enumerate(block, 1):
            if isinstance(loop, ast.For) and loop not in recursion:
                yield loop, block[place:]


def _goes_round_once(loop: ast.For) -> Message | None:
    *work, last = loop.body
    words_it = isinstance(last, ast.Return) and isinstance(last.value, ast.JoinedStr | ast.BinOp)
    if (work or words_it) and isinstance(last, ast.Break | ast.Return) and _takes_all(loop):
        return Message("trial.leaves_loop", line=str(last.lineno))
    return None


def _keeps_the_last(loop: ast.For, following: list[ast.stmt]) -> Message | None:
    """Say so if each round overwrites a variable that is shown only after the loop."""
    if not _takes_all(loop) or isinstance(loop.body[0], ast.Pass):
        return None
    assignments = (each for each in loop.body if isinstance(each, ast.Assign))
    fresh = [{ast.unparse(x.targets[0])} - _names(x.value) for x in assignments]
    overwritten = _names(loop.target).union(*fresh)
    for after in takewhile(lambda each: isinstance(each, ast.Expr | ast.Return), following):
        if shown := _names(after) & overwritten:
            return Message("trial.keeps_last", line=str(after.lineno), name=excerpt(min(shown)))
    return None


def _takes_all(loop: ast.For) -> bool:
    """Tell whether a loop goes through a whole series, and treats every item alike."""
    picks = re.search(r"\[|slice|range\((?!len)", ast.unparse(loop.iter))
    return not picks and not any(isinstance(x, ast.If | ast.IfExp) for x in ast.walk(loop))


def _prints_by_index(loop: ast.For) -> bool:
    text = ast.unparse(loop)
    is_counting = ast.unparse(loop.iter).startswith("range(")
    return is_counting and "print(" in text and f"[{ast.unparse(loop.target)}]" in text


def _names(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
