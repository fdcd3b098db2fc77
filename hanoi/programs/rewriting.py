"""A copy of a program that takes its size from us and reports each step. Lines keep their numbers.

Hooks in the text, unlike `sys.settrace`, survive a bare `except:`, and cost little in Pyodide.
"""

import ast
import re
from collections.abc import Iterator
from types import CodeType
from typing import Any

from hanoi.programs.calling import WHOLE_PROGRAM, Plan
from hanoi.programs.drawing import is_drawing, names_bound
from hanoi.programs.outline import Outline, called_name, own_nodes, parsed
from hanoi.programs.running import FILENAME

WATCH, CALL, SIZE, BLANK = "__watch__", "__this_call__", "__disks__", "__blank__"
_MAIN = "__name__ == '__main__'", "'__main__' == __name__"
_PUSH = re.compile(r"(.+\.(?:push|append))\(([0-9]{1,2})\)")


def rewritten(outline: Outline, plan: Plan) -> list[CodeType]:
    """Return each statement of the top level, compiled apart so that one may fail alone."""
    return [*map(compiled, instrumented(parsed(outline.code), outline, plan))]


def compiled(block: list[ast.stmt]) -> CodeType:
    """Compile some statements of the top level."""
    return compile(ast.Module(block, []), FILENAME, "exec", dont_inherit=True)


def instrumented(tree: ast.Module, outline: Outline, plan: Plan) -> list[list[ast.stmt]]:
    """Put the hooks into a fresh tree, and return a block for each statement of its top level."""
    statements = [*_top_level(tree.body, plan), *_call_of_driver(outline, plan)]
    futures = [each for each in statements if getattr(each, "module", "") == "__future__"]
    rewriter = _Rewriter(outline, plan)
    return [
        ast.fix_missing_locations(ast.Module([*futures, *rewriter.block([each])], [])).body
        for each in statements
        if each not in futures
    ]


def _top_level(statements: list[ast.stmt], plan: Plan) -> Iterator[ast.stmt]:
    """Yield the statements, taking the branch for `"__main__"` and any that defines the solver.

    A homework file may keep each of its tasks in a branch of a menu.
    """
    line = plan.function.node.lineno if plan.function else 0
    for each in statements:
        if not isinstance(each, ast.If):
            yield each
        elif ast.unparse(each.test) in _MAIN or _spans(each.body, line):
            yield from _top_level(each.body, plan)
        else:
            yield from _top_level(each.orelse, plan) if _spans(each.orelse, line) else [each]


def _spans(block: list[ast.stmt], line: int) -> bool:
    return any(each.lineno <= line <= (each.end_lineno or 0) for each in block)


def _call_of_driver(outline: Outline, plan: Plan) -> list[ast.stmt]:
    """Return `main()`, if the own call is in there. It runs if the program never gets that far."""
    calls = outline.own_calls_of(plan.function)
    for node, driver in outline.driving_nodes:
        if node in calls[:1] and driver and not (driver.outer or driver.owner or driver.parameters):
            return ast.parse("\n" * (driver.node.lineno - 1) + f"{driver.name}()").body
    return []


def _place(node: Any) -> tuple[int, ...]:
    return node.lineno, node.col_offset, node.end_lineno, node.end_col_offset


def _pushes(outline: Outline) -> dict[tuple[int, ...], int]:
    """Find `a.push(3)`, `a.push(2)`, `a.push(1)` in the setting up: each one's place and disk."""
    calls = [
        (node, found[1], int(found[2]))
        for node, _ in outline.driving_nodes
        if isinstance(node, ast.Expr) and (found := _PUSH.fullmatch(ast.unparse(node)))
    ]
    whole = [disk for *_, disk in calls] == [*range(len(calls), 0, -1)]
    if len(calls) < 2 or not whole or len({method for _, method, _ in calls}) > 1:
        return {}
    return {_place(node): disk for node, _, disk in calls}


def _top_first(outline: Outline) -> tuple[int, ...]:
    """Find the `[1, 2, 3]` that is set up beside two empty pegs, if disks leave from the front."""
    lists = [node for node, _ in outline.driving_nodes if isinstance(node, ast.List)]
    rising = [x for x in lists if x.elts[1:] and _numbers(x) == [*range(1, len(x.elts) + 1)]]
    empty = sum(not each.elts for each in lists) + outline.code.count("deque()")
    is_drawn_on = re.search(r"\.pop(\(0|left\()\)", outline.code)
    return _place(rising[0]) if is_drawn_on and empty > 1 and len(rising) == 1 else ()


def _towers_of_digits(outline: Outline) -> set[tuple[int, ...]]:
    """Find the `"321"` that is set up beside two empty strings."""
    texts = [x for x, _ in outline.driving_nodes if isinstance(x, ast.Constant)]
    towers = {_place(x) for x in texts if x.value in ("321", "4321", "54321")}
    return towers if sum(x.value == "" for x in texts) > 1 else set()


def _asides(outline: Outline) -> Iterator[tuple[int, ...]]:
    """Find each `print` to `sys.stderr` in a function that also prints its answer: it is a log."""
    for function in outline.functions:
        prints = [
            x for x in function.nodes if isinstance(x, ast.Call) and called_name(x) == "print"
        ]
        logs = [x for x in prints if re.search(r"file=(sys\.)?stderr", ast.unparse(x))]
        yield from map(_place, logs if len(logs) < len(prints) else [])


def _choices(outline: Outline, plan: Plan) -> Iterator[tuple[tuple[int, ...], bool]]:
    """Find each test such as `choice == 1` on the way to the own call, and the answer it needs."""
    for call in outline.own_calls_of(plan.function)[:1] if outline.reads else []:
        for node, _ in outline.driving_nodes:
            match node:
                case ast.If(ast.Compare(_, [ast.Eq()], [ast.Constant()]), body, orelse):
                    if _spans([*body, *orelse], call.lineno):
                        yield _place(node), _spans(body, call.lineno)


def _fills(outline: Outline, node: ast.AST) -> bool:
    """Tell whether a loop does nothing but hand its variable to a pile, by a method of any name."""
    match node:
        case ast.For(ast.Name(item), _, [ast.Expr(ast.Call(ast.Attribute(), [given]) as call)]):
            method = outline.callee(call)
            return ast.unparse(given) == item and not (method and method.cores)
    return False


def _numbers(node: ast.List) -> list[object]:
    return [getattr(each, "value", None) for each in node.elts]


def hook(name: str, at: ast.AST, *arguments: ast.expr | int) -> ast.expr:
    """Return a call to a method of the watch, on the line of `at`."""
    values = [ast.Constant(each) if isinstance(each, int) else each for each in arguments]
    method = ast.Attribute(_name(WATCH), name, ast.Load())
    return ast.copy_location(ast.Call(method, values, []), at)


def _name(name: str) -> ast.expr:
    return ast.Name(name, ast.Load())


class _Rewriter(ast.NodeTransformer):
    def __init__(self, outline: Outline, plan: Plan) -> None:
        self._tree = outline.tree
        self._sizes = {_place(node) for node in plan.sizes}
        self._tables = {_place(each.value): each.fits for each in plan.tables}
        self._tower = _place(plan.tower) if plan.tower else ()
        self._numbers = {_place(each.node): i for i, each in enumerate(outline.functions)}
        driving = [node for node, _ in outline.driving_nodes]
        setting_up = (x for x in outline.functions if x.owner and not (x.parameters or x.cores))
        driving += [node for method in setting_up for node in method.nodes]
        self._driving = {_place(x) for x in driving if type(x) is ast.List or _fills(outline, x)}
        self._driving |= _towers_of_digits(outline)
        self._pushes = _pushes(outline)
        self._top_first = _top_first(outline)
        if plan.as_written:
            self._driving, self._pushes = set(), {}
        self._hooks = dict.fromkeys(_asides(outline), "skip")
        is_led = plan.call == WHOLE_PROGRAM or plan.visit
        self._choices = {} if is_led else dict(_choices(outline, plan))
        if plan.function in outline.drivers:
            for node in own_nodes(outline.tree):
                if isinstance(node, ast.Call) and outline.callee(node) is plan.function:
                    self._hooks[_place(node)] = "arrive"
        elif plan.function and plan.call != WHOLE_PROGRAM:
            for call, callee in outline.own_calls:
                if callee is plan.function:
                    self._hooks[_place(call)] = "arrive"
                elif callee.cores & plan.function.cores or plan.function in callee.reach:
                    self._hooks[_place(call)] = "skip"  # it would leave its moves behind

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        """Return some statements, with a step reported before each."""
        block: list[ast.stmt] = []
        for each in statements:
            if not (isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant)):
                step = hook("step", each, _name(CALL), each.lineno)
                block.append(ast.copy_location(ast.Expr(step), each))
            if isinstance(each, ast.Import | ast.ImportFrom):
                block += self._without_drawing(each)
            else:
                block.append(self.visit(each))
        return block

    def _without_drawing(self, node: ast.Import | ast.ImportFrom) -> list[ast.stmt]:
        """Give a stand-in to each variable that would come from a drawing module."""
        drawn = [name for name in node.names if is_drawing(node, name)]
        node.names = [name for name in node.names if name not in drawn]
        blanks: list[ast.stmt] = [
            ast.copy_location(ast.Assign([ast.Name(each, ast.Store())], _name(BLANK)), node)
            for name in drawn
            for each in names_bound(name, self._tree)
        ]
        return [*blanks, node] if node.names else blanks

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.expr) and _place(node) == self._tower:
            return hook("restacked", node, node)
        return super().visit(node)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        blocks = {
            name: value
            for name, value in ast.iter_fields(node)
            if isinstance(value, list) and value and isinstance(value[0], ast.stmt)
        }
        for name in blocks:
            setattr(node, name, [])
        super().generic_visit(node)
        for name, statements in blocks.items():
            setattr(node, name, self.block(statements))
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        start = 0 if ast.get_docstring(node) is None else 1
        self.generic_visit(node)
        entering = hook("enter", node, self._numbers[_place(node)])
        item = ast.withitem(entering, ast.Name(CALL, ast.Store()))
        body = ast.With([item], node.body[start:] or [ast.Pass()])
        node.body[start:] = [ast.copy_location(body, node)]
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        """Make a tower that is pushed disk by disk as tall as the size, all at its last push."""
        if (disk := self._pushes.get(_place(node))) is None:
            return self.generic_visit(node)
        assert isinstance(node.value, ast.Call)
        node.value = hook("push", node, node.value.func) if disk == 1 else ast.Constant(None)
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        """Make a table with an entry for each disk long enough for the size."""
        fits = self._tables.get(_place(node.value))
        self.generic_visit(node)
        if fits:
            node.value = hook("lengthened", node, node.value, fits)
        return node

    def visit_If(self, node: ast.If) -> ast.AST:
        """Take a menu's way to the own call. Its test is still made, since it may read a line."""
        self.generic_visit(node)
        if (answer := self._choices.get(_place(node))) is not None:
            both = ast.Tuple([node.test, ast.Constant(answer)], ast.Load())
            node.test = ast.Subscript(both, ast.Constant(1), ast.Load())
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        if node.value:
            node.value = hook("returns", node, _name(CALL), self.visit(node.value))
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        if node.value:
            node.value = hook("yields", node, _name(CALL), self.visit(node.value))
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name = self._hooks.get(_place(node))
        return hook(name, node) if name else self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        if _place(node) in self._driving:
            return hook("digits", node)
        sized = type(node.value) is int and _place(node) in self._sizes
        return ast.copy_location(_name(SIZE), node) if sized else node

    def visit_For(self, node: ast.For) -> ast.AST:
        """Treat the tuple in `for disk in (3, 2, 1)` as a list, if the loop sets the tower up."""
        if isinstance(node.iter, ast.Tuple) and _place(node) in self._driving:
            node.iter = ast.copy_location(ast.List(node.iter.elts, ast.Load()), node.iter)
            self._driving.add(_place(node.iter))
        return self.generic_visit(node)

    def visit_List(self, node: ast.List) -> ast.AST:
        """Make a tower that is written out, `[3, 2, 1]`, as tall as the size."""
        is_falling = len(node.elts) > 1 and _numbers(node) == [*range(len(node.elts), 0, -1)]
        if _place(node) in self._driving and (is_falling or _place(node) == self._top_first):
            return hook("tower", node, 1 if is_falling else -1)
        return self.generic_visit(node)
