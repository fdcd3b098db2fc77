"""Getting to the right place. What search finds is tested in `tests/site/test_finding.py`."""

from playwright.sync_api import expect

from hanoi.site import policy
from tests import hosting
from tests.browser.reader import expect_position, live
from tests.browser.test_pages import ADDRESSES

# The newest observer is called last before a frame is painted, so it sees what the reader will.
UNDER_THE_HEADER = """new Promise((answer) => new ResizeObserver((_, observer) => {
    observer.disconnect();
    answer(document.activeElement.matches(".md-content :not(iframe)")
        && document.activeElement.getBoundingClientRect().top
            < document.querySelector(".md-header").getBoundingClientRect().bottom);
}).observe(document.body))"""


def test_a_result_on_this_page_opens_its_section_on_a_phone(phone):
    page = phone.page
    phone.open("positions/")
    page.evaluate("scrollTo(0, 300)")
    page.locator("[data-toggles=__search]").tap()
    page.locator("body[data-md-scrolllock] .md-search__input").fill("Sierpinski")
    page.locator(".md-search-result__link[href$='#sierpinski']").tap()
    page.wait_for_timeout(400)  # long enough for Material to scroll back
    expect(page.locator("#sierpinski")).to_be_in_viewport()


def test_the_language_switch_keeps_the_section_and_a_links_state(reader):
    page, switch = reader.page, reader.page.locator(".site-language")
    reader.open("four-pegs/#try-game?v=1&disks=3&pegs=4&moves=AB")
    game = page.locator("#try-game")
    expect_position(live(game), "BAA")
    switch.click()
    page.wait_for_url("**/ko/four-pegs/#try-game?*")
    expect_position(live(game), "BAA")

    for peg in "AC":  # playing on takes the link out of the address
        game.locator(f"button[data-peg={peg}]").click()
    expect_position(game, "BCA")
    switch.click()
    page.wait_for_url(f"{reader.url}four-pegs/#try-game")
    expect_position(live(game), "BCA")

    page.locator("#closed-form").evaluate("heading => heading.scrollIntoView()")
    switch.click()
    page.wait_for_url("**/ko/four-pegs/#closed-form")
    expect(page.locator("#closed-form")).to_be_in_viewport()


def test_the_404_page_leads_home_in_each_language_under_a_sub_path(visit, site):
    class Host(hosting.Host):
        def send_error(self, code, *_):
            self.send_response(code)
            self.send_header("Content-Type", "text/html")
            self.send_header("Content-Security-Policy", (site / policy.FILE).read_text().strip())
            self.end_headers()
            if self.command == "GET":
                self.wfile.write((site / "404.html").read_bytes())

    with hosting.serving(site, Host) as server:
        reader = visit(server.url)
        reader.open("recursoin/deeper/")
        for language, name, prefix in [("en", "Tower of Hanoi", ""), ("ko", "하노이의 탑", "ko/")]:
            link = reader.page.locator(f"section[lang={language}] a", has_text=name)
            expect(link).to_have_attribute("href", server.url + prefix)
        reader.forgive("404", "recursoin")


def test_shift_tab_at_double_zoom_keeps_the_focus_below_the_header(reader):
    page = reader.page
    page.set_viewport_size({"width": 640, "height": 360})
    reader.open("teachers/")
    page.locator(".md-footer a").first.focus()
    for _ in range(40):
        page.keyboard.press("Shift+Tab")
        assert not page.evaluate(UNDER_THE_HEADER)


def test_the_focus_stays_in_view_when_something_above_it_shrinks(reader):
    page = reader.page
    reader.open("legend/")
    page.evaluate(
        """document.querySelector("article").insertAdjacentHTML("afterbegin",
            `<div style="height: 900px"></div><div id="gap" style="height: 900px"></div>
            <button id="kept">Kept</button><button id="next">Next</button>`)"""
    )
    page.locator("#next").focus()
    page.keyboard.press("Shift+Tab")
    expect(page.locator("#kept")).to_be_focused()
    assert not page.evaluate(UNDER_THE_HEADER)
    page.locator("#gap").evaluate("(gap) => { gap.style.height = '100px' }")
    assert not page.evaluate(UNDER_THE_HEADER)

    page.evaluate("scrollBy(0, 200)")  # the reader reads on, and is not called back
    page.locator("#gap").evaluate("(gap) => { gap.style.height = '50px' }")
    assert page.evaluate(UNDER_THE_HEADER)


def test_no_page_scrolls_sideways_at_320_pixels(reader):
    reader.page.set_viewport_size({"width": 320, "height": 640})
    widths = {}
    for address in ADDRESSES:
        reader.open(address)
        widths[address] = reader.page.evaluate(
            """async () => {
                for (const fold of document.querySelectorAll("article details")) fold.open = true;
                await document.fonts.ready;
                return document.documentElement.scrollWidth;
            }"""
        )
    assert widths == dict.fromkeys(ADDRESSES, 320)
