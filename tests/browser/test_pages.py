"""Every page, as people with phones, screen readers, keyboards and printers meet it."""

import pytest
from playwright.sync_api import expect

from hanoi.site import node
from tests.browser.reader import live, press
from tests.site.test_pages import PAGES, PREFIXES, address_of

ADDRESSES = [prefix + address_of(name) for prefix in PREFIXES for name in PAGES]

# Each element that pokes out of the page, and is not inside a box that scrolls.
POKING_OUT = """() => [...document.querySelectorAll("article *")].filter((element) => {
    const box = element.getBoundingClientRect();
    if (box.right <= document.body.clientWidth + 1 || !element.checkVisibility()) return false;
    for (let up = element.parentElement; up.localName !== "article"; up = up.parentElement) {
        if (getComputedStyle(up).overflowX !== "visible") return false;
    }
    return true;
}).map((element) => element.outerHTML.slice(0, 80))"""

CUT_OFF = """() => [...document.querySelectorAll("article *")].filter((element) =>
    element.checkVisibility() && element.clientWidth > 1 && element.localName !== "input"
    && getComputedStyle(element).overflowX !== "visible" && !element.closest(".katex")
    && (element.scrollWidth > element.clientWidth + 2
        || element.scrollHeight > element.clientHeight + 8)
).map((element) => element.outerHTML.slice(0, 80))"""


def axe(page):
    page.evaluate((node.packages(dev=True) / "axe-core/axe.min.js").read_text("utf-8") + ";0")
    found = page.evaluate(
        """async () => (await axe.run({
            iframes: false, preload: false, resultTypes: ["violations"],
            rules: {"target-size": {enabled: true}},
        })).violations"""
    )
    return "\n".join(
        f"{rule['id']}: {item['html'][:150]}" for rule in found for item in rule["nodes"][:3]
    )


def wake_all(page):
    for widget in page.locator("hanoi-widget").all():
        live(widget)
    page.evaluate("scrollTo(0, 0)")


def expect_scheme(page, scheme):
    name = {"light": "default", "dark": "slate"}[scheme]
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", name)


@pytest.mark.parametrize("address", ADDRESSES)
def test_a_page_is_accessible_fits_a_phone_and_prints(reader, address):
    # The two editions share their styles, so each takes one colour scheme to the phone.
    schemes = ["dark", "light"] if address.startswith("ko/") else ["light", "dark"]
    page = reader.page
    page.emulate_media(color_scheme=schemes[0], reduced_motion="reduce")
    reader.open(address)
    expect_scheme(page, schemes[0])
    wake_all(page)
    assert axe(page) == ""

    page.locator("[data-md-component=palette] label:visible").click()
    expect_scheme(page, schemes[1])
    page.set_viewport_size({"width": 360, "height": 740})
    page.wait_for_function("!document.getAnimations().length")
    assert page.evaluate(POKING_OUT) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert axe(page) == ""

    page.set_viewport_size({"width": 658, "height": 990})  # A4, less the margins
    page.emulate_media(media="print")
    assert page.locator("article button:not(.hn-peg):visible, article textarea:visible").all() == []
    # .hn-shown copies a scene, for the screen, and folded controls are not for paper either.
    printed = page.locator(".hn-board:not(.hn-shown *, .hn-fold *)")
    assert page.locator(".hn-board:visible").count() == printed.count()
    assert page.locator(".hn-solution:visible").count() == 0
    assert page.evaluate(POKING_OUT) + page.evaluate(CUT_OFF) == []


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_widget_in_use_is_accessible(reader, theme):
    code = reader.open(f"embed/code/?theme={theme}", "code")
    code.locator(".cm-content").fill("def f(n):\n    print('A -> C')\n    f(n - 1 // n)\nf(1)")
    press(code, "Trace", "Share")
    expect(code.locator("[data-ending=error]")).to_be_visible()
    assert axe(reader.page) == ""


def test_the_menu_and_the_search_by_keyboard_at_double_zoom(visit):
    reader = visit(viewport={"width": 640, "height": 400}, device_scale_factor=2)
    page = reader.page
    reader.open("reference/")
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".md-nav--primary a.md-nav__link").first).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("[data-toggles=__drawer]")).to_be_focused()
    page.locator("[data-toggles=__search]").press("Enter")
    expect(page.locator(".md-search__input")).to_be_focused()
    page.keyboard.type("Bousch")
    expect(page.locator(".md-search-result__link").first).to_be_visible()
