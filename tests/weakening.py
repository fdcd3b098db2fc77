"""Weaken each condition of the reader in turn, and list those that fail no test.

    make weaken
    make weaken ARGS="piles pictures"

To weaken a condition is to leave one operand out of an `and` or an `or`. The tests run once to
show which operands each of them rests on, and then only those run again, the quickest first.
"""

import ast
import re
import resource
import signal
import sys
import time
from collections import defaultdict
from contextlib import suppress
from copy import deepcopy
from importlib.machinery import PathFinder, SourceFileLoader
from pathlib import Path

import pytest
from _pytest.runner import runtestprotocol

PACKAGE = "hanoi.checker."
SECONDS = 60  # for one test, since a weakened loop may not end
MEMORY = 2 * 2**30  # bytes, since such a loop may fill a list


class Conditions:
    """Every operand, which of them is left out, and which have cut their condition short."""

    def __init__(self):
        self.places, self.left_out, self.decisive = [], None, set()

    def watch(self, number, stops_on, is_last, value):
        is_the_result = is_last and not isinstance(value, bool | re.Match)  # as in `x or 0`
        if is_the_result or bool(value) == stops_on:
            self.decisive.add(number)
        return value


CONDITIONS = Conditions()


class Switches(ast.NodeTransformer):
    """Rewrites `a and b` so that it can be `a`, `b` or both while the program runs."""

    def __init__(self, path):
        self.name = Path(path).name

    def visit_BoolOp(self, node):
        first, stops_on = len(CONDITIONS.places), isinstance(node.op, ast.Or)
        CONDITIONS.places += [f"{self.name}:{v.lineno}: {ast.unparse(v)}" for v in node.values]
        values = [self.visit(value) for value in node.values]
        watched = []
        for number, value in enumerate(values, first):
            is_last = value is values[-1]
            watched.append(expression(f"CONDITIONS.watch({number}, {stops_on}, {is_last})"))
            watched[-1].args.append(value)
        whole = ast.BoolOp(node.op, watched)
        for at in range(len(values)):
            rest = deepcopy(values[:at] + values[at + 1 :])
            weaker = ast.BoolOp(node.op, rest) if len(rest) > 1 else rest[0]
            whole = ast.IfExp(expression(f"CONDITIONS.left_out == {first + at}"), weaker, whole)
        return whole


def expression(code):
    return ast.parse(code, mode="eval").body


class Loader(SourceFileLoader):
    def exec_module(self, module):
        tree = Switches(self.path).visit(ast.parse(self.get_data(self.path)))
        module.CONDITIONS = CONDITIONS
        exec(compile(ast.fix_missing_locations(tree), self.path, "exec"), vars(module))


class Trial:
    """An import hook for the chosen modules, and a pytest plugin that runs the tests."""

    def __init__(self, modules):
        self.modules = modules

    def find_spec(self, name, path, target=None):
        if not name.startswith(PACKAGE):
            return None
        spec = PathFinder.find_spec(name, path)
        if not self.modules or name.removeprefix(PACKAGE) in self.modules:
            spec.loader = Loader(name, spec.origin)
        return spec

    def pytest_runtestloop(self, session):
        resting, seconds = defaultdict(list), {}
        for test in session.items:
            CONDITIONS.decisive, start = set(), time.perf_counter()
            if not passes(test):
                pytest.exit(f"{test.nodeid} fails with nothing weakened", 1)
            seconds[test] = time.perf_counter() - start
            for number in CONDITIONS.decisive:
                resting[number].append(test)
        unmissed = 0
        for number, place in enumerate(CONDITIONS.places):
            CONDITIONS.left_out = number
            if all(map(passes, sorted(resting[number], key=seconds.get))):
                print(place, flush=True)
                unmissed += 1
        print(f"Of {len(CONDITIONS.places)} weakened conditions, {unmissed} fail no test.")
        return True


def passes(test):
    for name, module in [*sys.modules.items()]:
        for value in vars(module).values() if name.startswith(PACKAGE) else []:
            if hasattr(value, "cache_clear"):
                value.cache_clear()
    signal.alarm(SECONDS)
    reports = runtestprotocol(test, log=False)
    signal.alarm(0)
    return not any(report.failed for report in reports)


if __name__ == "__main__":
    trial = Trial(sys.argv[1:])
    with suppress(ValueError, OSError):  # macOS does not limit address space
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    sys.meta_path.insert(0, trial)
    signal.signal(signal.SIGALRM, lambda *_: pytest.fail("The test does not end."))
    sys.exit(pytest.main(["-qqs", "--tb=no", "tests/checker"], plugins=[trial]))
