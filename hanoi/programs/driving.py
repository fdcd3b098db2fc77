"""What a program does as it is written, once the call that we made has proved right.

We put `n` in place of the size, and step over errors in the setting up. That can mend a slip in
the lines that drive the function, and then a pass would be false.
"""

import ast
import re

from hanoi.checker.statements import line_in
from hanoi.errors import excerpt
from hanoi.language.messages import Message
from hanoi.programs.explaining import in_disks, on_failure
from hanoi.programs.failing import is_a_sure_slip
from hanoi.programs.gathering import shares_its_moves
from hanoi.programs.options import size_option
from hanoi.programs.outline import Function, Outline, called_name
from hanoi.programs.piles import numbered
from hanoi.programs.roles import role
from hanoi.programs.runs import SMALL, Run
from hanoi.programs.sizing import is_typed_text
from hanoi.programs.subject import Subject
from hanoi.programs.tasks import outermost, size_of
from hanoi.programs.watching import Call

_STUCK = 1000  # equal lines
_AFTERWARDS = re.compile(r"AssertionError|IndexError|KeyError|ValueError: .*(format|unpack)")
_READS = re.compile(r"\b(input|readline)\(")
_READS_UNSEEN = re.compile(r"stdin|argv|argparse|\bopen\(")
_HOW_MANY = re.compile(r"(?i)(many|number of) dis[ck]s")


def slips_in_driving(subject: Subject) -> tuple[Message | None, Message | None]:
    """Return why the program never gets its function to work, and else what goes wrong later."""
    function, outline = subject.plan.function, subject.outline
    if not function or outline.draws:
        return None, None
    if not subject.plan.guessed and (unused := _unused_size(subject, function)):
        return unused, None
    if slip := _crossed_pegs(outline, function) or _unused_loop(outline, function):
        return slip, None
    done = subject.as_written.run(SMALL)
    calls = [call for call in done.watch.calls() if call.function is function]
    if not calls and (slip := _never_called(outline, function)):
        return slip, None
    if not calls and _refuses_every_size(subject, function):
        return Message("trial.refuses_all"), None
    if slip := shares_its_moves(outline, done, function):
        return slip, None
    if calls and (slip := _forgotten_size(outline)):
        return None, slip
    if calls and not done.failure and (slip := _short_call(outline, function)):
        return None, slip
    if done.answers > 1:  # we guessed what to type, besides the size
        return None, None
    if calls and not done.failure and (slip := _fails_when_taller(subject.as_written, function)):
        return slip, None
    has_our_tower = [*range(SMALL, 0, -1)] in numbered(subject.run(SMALL).watch.first_items)
    if calls and has_our_tower and not done.failure and (slip := _moves_a_part(done, calls[0])):
        return slip, None
    error_text = done.failure.text if done.failure else ""
    always = bool(done.failure) and _fails_on_any_input(subject.as_written)
    is_sure = done.failure and is_a_sure_slip(outline, done.failure, on_any_input=always)
    if subject.plan.guessed and not (is_sure and (always or error_text.startswith("NameError"))):
        return None, None  # its own call may want input that we could not make up
    if done.failure and is_sure:
        error = on_failure(done.failure)
        if any(call.finished for call in calls):
            if "NoneType" in done.failure.text:
                return Message("trial.finds_none", error=error), None
            return None, Message("trial.fails_later", error=error)
        return Message("trial.fails_sooner", error=error), None
    if any(call.finished for call in calls) and (slip := _fails_in_printing(outline, done)):
        is_nested = (
            0 < len(subject.run(SMALL).items or ()) < 2**SMALL - 1 and "unpack" in error_text
        )
        return None, Message("trial.nested", error=slip.values["error"]) if is_nested else slip
    if calls and all(size_of(call) == 0 and not call.children for call in calls):
        return Message("trial.asks_for_none", line=str(calls[0].called_at)), None
    return None, _counts_like_c(outline)


def _fails_on_any_input(as_written: Subject) -> bool:
    """Tell whether it fails having read nothing, or alike whichever small number it is given."""
    done, code = as_written.run(SMALL), as_written.outline.code
    if _READS_UNSEEN.search(code) or (done.questions and "int(input(" not in code):
        return False
    return not done.questions or all(as_written.run(x).failure == done.failure for x in (1, 2))


def _short_call(outline: Outline, function: Function) -> Message | None:
    """Say so if a call of the solver that our run did not reach lacks an argument."""
    guards = (x for x, _ in outline.driving_nodes if isinstance(x, ast.Try | ast.With))
    guarded = {node for guard in guards for node in ast.walk(guard)}  # it may be a test
    names = [each.name for each in outline.functions]
    for call, callee in outline.own_calls:
        node = callee.node
        is_plain = not (callee.owner or node.decorator_list) and names.count(callee.name) == 1
        if is_plain and function in callee.reach | {callee} and call not in guarded:
            positional = [each.arg for each in node.args.posonlyargs + node.args.args]
            needed = {*positional[: len(positional) - len(node.args.defaults)]}
            if needed - {*callee.arguments(call)} and "*" not in ast.unparse(call):
                return Message("trial.odd_call", line=str(call.lineno))
    return None


def _moves_a_part(done: Run, call: Call) -> Message | None:
    """Say so if the program's only call is for fewer disks than its tower has."""
    size, is_alone = size_of(call), len([*outermost(done.watch.top)]) == 1
    piles = zip(done.watch.first_items, done.watch.lists, strict=True)
    for before, after in (each for each in map(numbered, piles) if len(each) == 2):
        is_a_tower = before == [*range(len(before), 0, -1)]
        if is_alone and is_a_tower and size and after and after == before[:-size]:
            facts = {"line": str(call.called_at), "disks": in_disks(size), "tower": str(before)}
            return Message("trial.moves_a_part", **facts)
    return None


def _refuses_every_size(subject: Subject, function: Function) -> bool:
    """Tell whether a program asks only for a number, and ends without its call whatever that is."""
    code, runs = subject.outline.code, map(subject.as_written.run, (1, 2, SMALL, 5, 8))
    names = re.findall(r"(\w+) *= *int\(input\(", code)
    is_one_number = code.count("input(") == code.count("int(input(") == 1
    asks_again = len(names) == code.count("input(") == 2 and names[0] == names[1]
    if subject.plan.guessed or not (is_one_number or (asks_again and role(names[0]) == "size")):
        return False
    return all(
        (done.answers > 2 if asks_again else len(done.prompts) == 1 and not done.failure)
        and not any(call.function is function for call in done.watch.calls())
        for done in runs
    )


def _fails_in_printing(outline: Outline, done: Run) -> Message | None:
    """Say so if what follows the finished moves fails, or never goes on to the next of them."""
    failure, open_calls = done.failure, [x for x in done.watch.calls() if not x.finished]
    if not (failure and failure.line):
        return None
    if failure.kind == "deep" and open_calls and _counts_below_zero(open_calls[-1]):
        return Message("trial.fails_later", error=on_failure(failure))
    if any(call.function and call.function.recursive for call in open_calls):
        return None  # another solver has a trial of its own
    is_ours = "argv" in outline.code or _READS.search(line_in(outline.code, failure.line))
    if _AFTERWARDS.match(failure.text) and not is_ours:
        return Message("trial.fails_later", error=on_failure(failure))
    last = done.printed.splitlines()[-_STUCK - 1 : -1]  # the very last may be cut short
    if failure.kind in ("endless", "flood") and last and last.count(last[0]) == _STUCK:
        return Message("trial.prints_for_ever", text=excerpt(last[0], 100))
    return None


def _counts_below_zero(call: Call) -> bool:
    """Tell whether a function of the size alone has missed its base case. A solver has a trial."""
    return len(call.arguments) == 1 and (size_of(call) or 0) < 0


def skips_one_disk(subject: Subject) -> bool:
    """Tell whether the program reads a size, and calls its function for 3 disks but not for 1."""

    def is_solved(disks: int) -> bool:
        calls = subject.as_written.run(disks).watch.calls()
        return any(x.function is subject.plan.function and size_of(x) == disks for x in calls)

    is_asked = subject.plan.function and 1 in subject.terms.sizes and not subject.plan.sizes
    is_asked = is_asked and subject.outline.asks and not subject.outline.draws
    is_asked = is_asked and is_solved(SMALL) and not is_solved(1)
    # A second number may have been taken for a choice.
    return bool(is_asked) and len(subject.as_written.run(SMALL).replies) < 2


def behind_a_menu(subject: Subject) -> Message | None:
    """Say which answers led to the program's call, if we chose any, or else that none did."""
    function, outline = subject.plan.function, subject.outline
    choices = subject.visit.choices.values() if subject.visit else ()
    if chosen := [f"“{answer}”" for each in choices for answer in each if answer]:
        return Message("trial.through_a_menu", answers=", ".join(chosen))
    if not (outline.reads and outline.own_calls_of(function)) or outline.draws:
        return None
    done = subject.as_written.run(SMALL)
    if done.failure and done.failure.kind == "error":  # that is no choice of the program's
        return None
    is_reached = any(call.function is function for call in done.watch.calls())
    return None if is_reached else Message("trial.behind_a_menu")


def left_idle(subject: Subject) -> Message | None:
    """Say so if a program prints or asks something, and nothing in it leads to its solver."""
    function, outline = subject.plan.function, subject.outline
    if not (function and subject.plan.guessed) or outline.draws:
        return None
    leading = _leading_to(function, outline)
    used = {getattr(x, "id", "") or getattr(x, "attr", "") for x, _ in outline.driving_nodes}
    done = subject.as_written.run(SMALL)
    is_run = any(call.function is function for call in done.watch.calls())
    is_idle = (done.printed.strip() or done.prompts) and not (
        done.failure or is_run or leading & used
    )
    return Message("trial.left_idle", function=excerpt(function.name)) if is_idle else None


def _counts_like_c(outline: Outline) -> Message | None:
    for node in ast.walk(outline.tree):
        if isinstance(node, ast.Expr) and (text := ast.unparse(node)).startswith("++"):
            return Message("trial.plus_plus", line=str(node.lineno), name=excerpt(text[2:]))
    return None


def _crossed_pegs(outline: Outline, function: Function) -> Message | None:
    """Say so if the program's only call gives its `target` for the spare peg, and the reverse."""
    calls = outline.own_calls_of(function)
    given = function.arguments(calls[0]).items() if len(calls) == 1 else ()
    names = ((to, ast.unparse(x)) for to, x in given if isinstance(x, ast.Name | ast.Attribute))
    roles = {(role(to), role(name)): (to, name) for to, name in names}
    if not {("spare", "target"), ("target", "spare")} <= roles.keys():
        return None
    parameter, name = map(excerpt, roles["spare", "target"])
    return Message("trial.crossed", line=str(calls[0].lineno), name=name, parameter=parameter)


def _leading_to(function: Function, outline: Outline) -> set[str]:
    """Return the names of a function and of those that reach it."""
    return {each.name for each in outline.functions if function in each.reach | {each}}


def _never_called(outline: Outline, function: Function) -> Message | None:
    """Name the line that keeps a program from its own call, whatever is typed."""
    leading = _leading_to(function, outline)
    for node, _ in outline.driving_nodes:
        match node:
            case ast.Expr(ast.Name(name) | ast.Attribute(_, name)) if name in leading:
                return Message("trial.uncalled", line=str(node.lineno), function=excerpt(name))
            case ast.While(ast.Constant(True)) if _holds_back(outline, node, function):
                return Message("trial.no_way_out", line=str(node.lineno))
            case ast.If(test) if re.match("__name__ == (?!'__main__')", ast.unparse(test)):
                return Message("trial.false_guard", line=str(node.lineno))
            case ast.If(ast.Compare(typed, [ast.Eq()], [ast.Constant(int())]), body):
                calls = (x for each in body for x in ast.walk(each) if isinstance(x, ast.Call))
                if is_typed_text(outline, typed) and leading & {*map(called_name, calls)}:
                    return Message("trial.text_for_number", line=str(node.lineno))
    return None


def _holds_back(outline: Outline, loop: ast.While, function: Function) -> bool:
    """Tell whether a loop at the top level has no way out, and every own call is below it."""
    calls = outline.own_calls_of(function)
    is_above = loop in outline.tree.body and all(x.lineno > (loop.end_lineno or 0) for x in calls)
    return bool(calls) and is_above and not any(isinstance(x, ast.Break) for x in ast.walk(loop))


def _fails_when_taller(as_written: Subject, function: Function) -> Message | None:
    """Say so if a size is read, and the solver runs out of disks when one more is typed."""
    taller = as_written.run(SMALL + 1)
    is_inside = any(x.function is function and not x.finished for x in taller.watch.calls())
    if not (taller.failure and is_inside and taller.failure.is_an_empty_pop):
        return None
    error = on_failure(taller.failure)
    return Message("trial.fails_taller", disks=in_disks(taller.disks), error=error)


def _unused_loop(outline: Outline, function: Function) -> Message | None:
    """Say so if a loop prints its variable as the number of disks, and never passes it on."""
    for loop, _ in outline.driving_nodes:
        if isinstance(loop, ast.For) and isinstance(loop.target, ast.Name):
            name, nodes = loop.target.id, [x for each in loop.body for x in ast.walk(each)]
            uses = [x for x in nodes if isinstance(x, ast.Name) and x.id == name]
            calls = [call for call in outline.own_calls_of(function) if call in nodes]
            heading = re.search(rf"\b{name}(}} |, ' ?|\) \+ ' )dis[ck]", ast.unparse(loop))
            if calls and heading and len(uses) == 1:
                return Message("trial.ignores_loop", line=str(calls[0].lineno), name=excerpt(name))
    return None


def _forgotten_size(outline: Outline) -> Message | None:
    """Say so if a number of disks is read into a variable that nothing uses, as a misspelt one."""
    names = (x for x in ast.walk(outline.tree) if isinstance(x, ast.Name))
    used = {name.id for name in names if isinstance(name.ctx, ast.Load)}
    for node in ast.walk(outline.tree):
        match node:
            case ast.Assign([ast.Name(name)], value) if name not in used:
                if _READS.search(text := ast.unparse(value)) and _HOW_MANY.search(text):
                    return Message("trial.forgets_size", line=str(node.lineno), name=excerpt(name))
    return None


def _unused_size(subject: Subject, function: Function) -> Message | None:
    """Say so if a size is read into a variable, and every call has a number in its place."""
    own_calls = subject.outline.own_calls
    calls = [call for call, callee in own_calls if function in callee.reach | {callee}]
    sizes = [function.arguments(call).get(function.size or "") for call in calls]
    if not all(isinstance(size, ast.Constant) for size in sizes):
        return None
    loops = (x for x, _ in subject.outline.driving_nodes if isinstance(x, ast.While | ast.For))
    users = [call for call, _ in own_calls] + [
        x.test if isinstance(x, ast.While) else x.iter for x in loops
    ]
    nodes = (node for user in users for node in ast.walk(user))
    given = {node.id for node in nodes if isinstance(node, ast.Name)}
    given |= {x.id for x in function.nodes if isinstance(x, ast.Name)} - {*function.parameters}
    every = list(ast.walk(subject.outline.tree))
    prints = [x for x in every if isinstance(x, ast.Call) and called_name(x) == "print"]
    echoed = {x for call in prints for x in call.args}
    read = {x.id for x in {*every} - echoed if isinstance(x, ast.Name) and type(x.ctx) is ast.Load}
    for node, _ in subject.outline.driving_nodes:
        match node:
            case ast.Assign([ast.Name(name)], value) if name not in given:
                text = ast.unparse(value)
                is_size = role(name) == "size" or (text.startswith("int(") and name not in read)
                is_size |= bool(_HOW_MANY.search(text))
                if is_size and _READS.search(text):
                    line = str(calls[0].lineno)
                    return Message("trial.ignores_size", line=line, name=excerpt(name))
    name = size_option(subject.outline).lstrip("-").replace("-", "_")
    shown = {x for call in prints for x in ast.walk(call)}
    if name and calls and all(x in shown for x in every if getattr(x, "attr", "") == name):
        return Message("trial.ignores_size", line=str(calls[0].lineno), name=excerpt(name))
    return None
