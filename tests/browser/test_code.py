from playwright.sync_api import expect

import hanoi
from tests.browser.reader import enter, expect_position, live, press, write_code
from tests.programs.test_marks_outside import TALLY
from tests.programs.test_mending import BINARY
from tests.test_running import STREAMS
from tests.widgets.test_code import WRONG
from tests.widgets.test_runs import LISTED, PRINTS, YIELDS
from tests.widgets.test_testing import MENDED, SWAPPED


def run(widget, code):
    write_code(widget, code)
    press(widget, "Run")


def test_a_wrong_program_shows_its_first_illegal_move_and_can_be_traced(reader):
    code = reader.open("playground/", "code")
    code.locator("[name=stdin]").fill("4")
    run(code, WRONG)
    expect(code.locator("[data-verdict=illegal]")).to_contain_text("4 disks")
    expect(code).to_contain_text("just before step 3")
    expect_position(code, "BCAA")
    press(code, "Trace")
    expect(code.locator(".hn-frames")).to_contain_text("hanoi(n=4, a='A', b='B', c='C')")
    press(code, "Next", "Next", "Next")
    expect(code.locator(".hn-frames")).to_contain_text("hanoi(n=3, a='A', b='C', c='B')")


def test_the_standard_library_and_hanoi_at_its_limits(reader):
    code = reader.open("playground/", "code")
    write_code(
        code,
        """import hanoi, statistics, importlib, inspect, email.message
importlib.invalidate_caches()
print(statistics.mean([1, 2, 6]), "é".encode("cp1252"), "<b>x</b>", __name__)
print("def count" in inspect.getsource(hanoi.count), hanoi.count(10**6).bit_length())
print(hanoi.count(10**6, 1000), next(hanoi.moves(10_000, 26)).disk)
print(hanoi.distance("A" * 100_000, "C" * 100_000).bit_length())
hanoi.count(10**6 + 1)""",
    )
    reader.page.keyboard.press("Control+Enter")
    output = code.get_by_role("group", name="Output")
    expect(output).to_contain_text("3 b'\\xe9' <b>x</b> __main__ True 1000000")
    expect(output).to_contain_text(f"{hanoi.count(10**6, 1000)} 1 100000")
    error = code.locator("[data-ending=error]")
    expect(error).to_contain_text('File "your_program.py", line 7')
    expect(error).to_contain_text("at most 1,000,000")
    expect(error).not_to_contain_text("counting.py")


def test_every_bad_ending_is_explained_and_harms_nothing(reader):
    code = reader.open("playground/", "code")
    checker = live(reader.page.locator("hanoi-widget[kind=checker]"))
    flood = "while True:\n    try: print('spam')\n    except BaseException: pass"
    deep = "import functools\n@functools.cache\ndef f(n): return f(n + 1)\nf(0)"
    for program, ending in [
        (flood, "[data-ending=flood]"),
        ("def f(): f()\nf()", "[data-ending=recursion]"),
        ("x = []\nwhile True: x.append(bytearray(10**7))", "[data-ending=memory]"),
        ("exit()", "[data-ending=exit]"),
        ("import os; os._exit(1)", "[data-ending=crashed]"),
        (deep, "[data-ending=recursion]"),
        ("while True: print('spam' * 20)", "[data-ending=flood]"),
        ("print('so far')\nwhile True: pass", "[data-ending=timeout]"),
    ]:
        run(code, program)
        expect(code.locator(ending)).to_be_visible()
        expect(code.locator("[name=code]")).to_have_value(program)
    expect(code.get_by_role("group", name="Output")).to_have_text("so far")

    press(code, "Run")
    checker.locator("[name=text]").fill("A -> C")
    expect(checker.locator("[data-verdict=solved]")).to_be_visible()
    press(code, "Stop")
    expect(code.locator("[data-ending=stopped]")).to_be_visible()
    run(code, "print(6 * 7)")
    expect(code.get_by_role("group", name="Output")).to_have_text("42")
    reader.forgive("fatal error", "cause of the fatal", "Stack (most", "RangeError", "ExitStatus")


def test_swapped_arguments_get_their_line_marked(phone):
    code = phone.open("playground/", "code")
    marked = code.locator(".cm-line.hn-marked")
    write_code(code, SWAPPED)
    press(code, "Test my function")
    expect(marked).to_have_text("shift(height - 1, here, there, helper)")
    expect(code.locator("[data-verdict=wrong]")).to_contain_text("Wrong for 2 disks.")
    expect(code.locator(".hn-compared .hn-board")).to_have_count(2)
    expect(code.locator("[name=call]")).to_have_value('shift(n, "left", "right", "middle")')
    assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    write_code(code, "import turtle; turtle.Turtle().forward(9)\n" + MENDED)  # Pyodide has none
    expect(marked).to_have_count(0)
    enter(code, call="shift(n, 1, 2, 3)")
    expect(code.locator("[data-verdict=right]")).to_contain_text("from 1 to 2")


def test_a_false_total_gets_its_line_marked(phone):
    code = phone.open("playground/", "code")
    write_code(code, TALLY.replace("total = 0", "total = 1"))
    press(code, "Test my function")
    expect(code.locator(".cm-line.hn-marked")).to_have_text("total = 1")
    expect(code.locator("[data-verdict=unclear]")).to_contain_text("it prints 8, and makes 7 moves")


def test_a_slip_in_a_loop_gets_its_line_marked(reader):
    code = reader.open("playground/", "code")
    write_code(code, BINARY.replace("2**n", "2*n"))
    press(code, "Test my function")
    expect(code.locator(".cm-line.hn-marked")).to_have_text("for k in range(1, 2*n):")
    expect(code.locator("[data-verdict=wrong]")).to_contain_text("Look at line 3")


def test_streams_and_caches_work_as_in_cpython(reader):
    code = reader.open("playground/", "code")
    output = code.get_by_role("group", name="Output")
    run(code, STREAMS)
    expect(output).to_have_text("['3'] é first second")
    run(
        code,
        """from functools import cache, lru_cache
@cache
def f(n): return n and f(n - 1) + 1
@lru_cache(maxsize=9)
def g(n): return n and min(g(m) for m in [n - 1]) + 1
print(f(700), g(400), f.cache_info().currsize)
g(10**6)""",
    )
    expect(output).to_have_text("700 400 701")
    expect(code.locator("[data-ending=recursion]")).to_be_visible()


def test_a_long_run_is_judged_whole_and_an_endless_one_is_traced(reader):
    code = reader.open("playground/", "code")
    run(code, PRINTS + "hanoi(16, *'ABC')")
    expect(code.locator(".hn-good")).to_contain_text("16 disks: legal and solved in 65,535 moves")
    write_code(code, YIELDS + LISTED)
    press(code, "Trace")
    expect(code.get_by_role("img", name="In all: 15.")).to_be_visible()
    write_code(code, "def spin(n):\n    while True: print(n)\nspin(3)")
    press(code, "Trace")
    expect(code.locator("[data-ending=overlong]")).to_be_visible()
    expect(code.locator(".hn-frames")).to_contain_text("spin(n=3)")


def test_the_editor_loads_only_where_it_is_used_and_lets_the_keyboard_out(newcomer, server):
    server.log.clear()
    newcomer.open("recurrence/", "moves")
    assert not [path for path, _ in server.log if "editor" in path or "stdlib" in path]
    code = newcomer.open("recursion/", "code")
    expect(code.locator(".cm-content")).to_be_visible()  # Python may be live before the editor is
    code.get_by_role("textbox", name="Code", exact=True).click()
    expect(code.locator(".cm-content")).to_be_focused()
    newcomer.page.keyboard.press("Escape")
    newcomer.page.keyboard.press("Tab")
    expect(code.locator("summary").first).to_be_focused()
