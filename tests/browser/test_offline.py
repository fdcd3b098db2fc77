"""Reading without a network: visited pages, saved copies, upgrades, and the manual's policy."""

import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests import hosting
from tests.browser.reader import enter, live, press, write_code

NO_NETWORK = ("net::ERR_", "503", "fetching the script")
STATISTICS = "import statistics\nprint('median', statistics.median([1, 7, 9]))"
IS_STORED = "async (url) => Boolean(await caches.match(url))"
SAVED_COPIES = "async () => (await caches.keys()).filter((name) => name.startsWith('hanoi-saved'))"


class Forgetful(hosting.Host):
    """Keeps the browser's own cache out of it, so that what works offline is our doing."""

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


class Patchy(hosting.Host):
    """Lets pages be cached for an hour, and hangs up on a path that has the server's `cut`."""

    def do_GET(self):
        cut = getattr(self.server, "cut", None)
        if cut is None or cut not in self.path:
            super().do_GET()

    def end_headers(self):
        is_page = self.path.endswith("/")
        self.send_header("Cache-Control", "max-age=3600" if is_page else "no-store")
        super().end_headers()


@pytest.fixture
def arrive(visit):
    return lambda url, **settings: visit(url, service_workers="allow", **settings)


def until(page, script, argument=None):
    """Wait for an asynchronous function to return something true."""
    deadline = time.monotonic() + 30
    while not page.evaluate(script, argument):
        assert time.monotonic() < deadline, (script, argument)
        page.wait_for_timeout(100)


def until_kept(reader, path):
    """Wait for a page, and for the sealed worker, which is the last of its files to be kept."""
    until(reader.page, IS_STORED, reader.url + path)
    config = "JSON.parse(document.getElementById('hanoi-config').textContent)"
    name = reader.page.evaluate(f"{config}.runtime['sealed-worker'].name")
    until(reader.page, IS_STORED, f"{reader.url}assets/hanoi/{name}")


def panel(reader):
    return reader.page.locator(".hn-offline")


def save(reader):
    press(panel(reader), "Save for offline")
    expect(panel(reader).get_by_role("status")).to_have_text("Ready offline")


def run_statistics(code):
    write_code(code, STATISTICS)
    press(code, "Run")
    expect(code).to_contain_text("median 7")


def search(page, words):
    page.locator(".md-search__input").click()
    page.keyboard.type(words)
    expect(page.locator(".md-search-result__link").first).to_be_visible()


def test_a_saved_site_works_with_the_server_stopped_and_under_its_policy(arrive, site):
    policy = (site / "assets/hanoi/content-security-policy.txt").read_text().strip()
    assert "unsafe-inline" not in policy.partition("script-src")[2].partition(";")[0]

    class Strict(Forgetful):
        def end_headers(self):
            self.send_header("Content-Security-Policy", policy)
            super().end_headers()

    with hosting.serving(site, Strict) as server:
        reader = arrive(server.url, color_scheme="light")
        page = reader.page
        reader.open("teachers/", "builder")
        page.locator("[data-md-component=palette] label:visible").click()
        expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
        stated = int(panel(reader).locator(".hn-megabytes").inner_text())
        save(reader)
        assert reader.faults == []

    taken = page.evaluate(
        """async ([name]) => {
            const files = await (await caches.open(name)).matchAll();
            const blobs = await Promise.all(files.map((file) => file.blob()));
            return blobs.reduce((sum, { size }) => sum + size, 0);
        }""",
        page.evaluate(SAVED_COPIES),
    )
    assert stated - 1 < taken / 1e6 <= stated
    page.evaluate("caches.delete('hanoi-runtime:/some/course/assets/hanoi/')")

    answer = page.goto(reader.url + "four-pegs/")
    assert answer.headers["content-security-policy"] == policy
    live(page.locator("hanoi-widget").first)
    assert page.evaluate("document.fonts.load('1em KaTeX_Main').then((fonts) => fonts.length)")
    search(page, "Bousch")
    run_statistics(reader.open("playground/", "code"))
    expect(reader.open("embed/game/?disks=6", "game").locator(".hn-disk")).to_have_count(6)
    reader.open("")
    expect(panel(reader)).to_contain_text("Ready offline")
    reader.open("ko/legend/")
    expect(page.locator("h1")).to_have_text("이 기기에 저장되지 않은 페이지입니다")
    reader.forgive(*NO_NETWORK, "/ko/legend/")


def test_the_first_page_of_a_first_visit_is_kept_once_python_has_come(arrive, site):
    asked, release = threading.Event(), threading.Event()

    class Slow(Forgetful):
        def do_GET(self):
            if self.path.endswith(".wasm"):
                asked.set()
                release.wait(60)
            super().do_GET()

    with hosting.serving(site, Slow) as server:
        reader = arrive(server.url)
        page = reader.page
        reader.open("")  # and left before Python comes
        assert asked.wait(30)
        reader.open("embed/moves/")
        page.wait_for_timeout(1500)
        assert [path for path, _ in server.log if "hanoi-offline" in path] == []
        release.set()
        live(page.locator("hanoi-widget"))
        until_kept(reader, "")
        assert [path for path, _ in server.log if "stdlib" in path or "editor" in path] == []

    moves = reader.open("embed/moves/?pegs=4", "moves")
    enter(moves, disks=64)
    expect(moves.locator("[data-stat=total]")).to_have_text("18,433")
    reader.open("legend")
    expect(page.locator("h1")).to_have_text("This page is not on your device")
    page.get_by_role("link").click()  # the only lesson page that is kept
    expect(page).to_have_url(reader.url)
    live(page.locator("hanoi-widget"))
    reader.forgive(*NO_NETWORK, "/legend")


def test_saving_needs_no_python_shows_progress_and_can_be_stopped_and_undone(arrive, site):
    release = threading.Event()

    class Slow(Forgetful):
        def do_GET(self):
            if "stdlib" in self.path:
                release.wait(60)
            super().do_GET()

    with hosting.serving(site, Slow) as server:
        reader = arrive(server.url)
        reader.context.add_init_script("delete window.WebAssembly")
        reader.open("ko/")
        box = panel(reader)
        press(box, "오프라인용으로 저장")
        until(reader.page, "() => document.querySelector('.hn-offline progress').value > 0.5")
        expect(box.get_by_role("progressbar")).to_be_visible()
        press(box, "저장 중단")
        expect(box).to_have_attribute("data-saved", "unsaved")
        assert reader.page.evaluate(SAVED_COPIES) == []

        release.set()
        press(box, "오프라인용으로 저장")
        expect(box.get_by_role("status")).to_have_text("오프라인 준비 완료")
        (name,) = reader.page.evaluate(SAVED_COPIES)
        assert name.startswith("hanoi-saved:/some/course/:ko:")
        assert reader.page.evaluate(IS_STORED, reader.url + "ko/embed/graph/")
        assert not reader.page.evaluate(IS_STORED, reader.url + "legend/")
        press(box, "저장본 삭제")
        expect(box).to_have_attribute("data-saved", "unsaved")
        assert reader.page.evaluate(SAVED_COPIES) == []


def test_full_storage_is_named_and_the_site_still_works(arrive, server):
    reader = arrive(server.url)
    quota = {"origin": reader.origins[0].rstrip("/"), "quotaSize": 2_000_000}
    reader.context.new_cdp_session(reader.page).send("Storage.overrideQuotaForOrigin", quota)
    reader.open("", "game")
    press(panel(reader), "Save for offline")
    expect(panel(reader)).to_contain_text("storage is full")
    assert reader.page.evaluate(SAVED_COPIES) == []
    reader.open("embed/moves/", "moves")


def test_without_service_workers_the_button_says_why(arrive, server):
    reader = arrive(server.url)
    reader.context.add_init_script("delete Navigator.prototype.serviceWorker")
    reader.open("", "game")
    expect(panel(reader).get_by_role("button")).to_be_disabled()
    expect(panel(reader)).to_contain_text("no service workers")


@pytest.fixture(scope="module")
def releases(tmp_path_factory):
    """A small site, built twice: its pages, its package and its editor all differ."""
    folder = tmp_path_factory.mktemp("releases")
    shutil.copytree(hosting.ROOT / "hanoi", folder / "hanoi")
    (folder / "docs").mkdir()
    (folder / "mkdocs.yml").write_text(
        "site_name: Course\ntheme: {name: mkdocs, highlightjs: false}\n"
        "plugins: [search, {hanoi: {offline: true}}]\n"
    )
    for name in ("first", "second"):
        (folder / "docs/index.md").write_text(f"# {name}\n\n```hanoi offline\n```\n")
        for page, gap in {"code": "", "far": "<p style='height: 900vh'></p>"}.items():
            (folder / f"docs/{page}.md").write_text(f"# {name}\n\n{gap}\n\n```hanoi code\n```\n")
        with (folder / "hanoi/__init__.py").open("a") as package:
            package.write(f"\nRELEASE = {name!r}\n")
        with (folder / "hanoi/site/static/editor.js").open("a") as editor:
            editor.write(f"\nself.release = {name!r};\n")
        built = hosting.build(folder / name, folder / "mkdocs.yml")
        assert built.returncode == 0, built.stderr
    return folder


SETTLED = """async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.getRegistration();
    return !installing && !waiting && active.state === "activated";
}"""


@contextmanager
def handing_over(reader):
    """Leave this block only when a new service worker has taken over from the present one.

    A request that comes while the old worker is stopping starts it again. Chromium would stop it
    once it is idle, but never stops a worker that has a debugger attached, as all have here.
    """
    session, versions = reader.context.new_cdp_session(reader.page), []
    session.on("ServiceWorker.workerVersionUpdated", lambda news: versions.extend(news["versions"]))
    session.send("ServiceWorker.enable")
    yield
    deadline = time.monotonic() + 30
    while not reader.page.evaluate(SETTLED):
        assert time.monotonic() < deadline, versions
        session.send("ServiceWorker.stopWorker", {"versionId": versions[0]["versionId"]})
        reader.page.wait_for_timeout(100)
    session.detach()


def expect_release(page, name):
    expect(page.locator("h1")).to_have_text(name)
    code = live(page.locator("hanoi-widget"))
    write_code(code, "import hanoi\nprint('package', hanoi.RELEASE)")
    press(code, "Run")
    expect(code).to_contain_text(f"package {name}")
    assert page.evaluate("self.release") == name


def test_an_upgrade_with_an_interrupted_replacement_and_an_open_tab(arrive, releases, tmp_path):
    hosted = tmp_path / "hosted"
    hosted.symlink_to(releases / "first")
    with hosting.serving(hosted, Patchy) as server:
        reader = arrive(server.url)
        page = reader.page
        reader.open("")
        save(reader)
        (first,) = page.evaluate(SAVED_COPIES)
        old_tab = reader.context.new_page()
        old_tab.goto(reader.url + "far/")  # its widget is too far down to have woken

        with handing_over(reader):
            (tmp_path / "next").symlink_to(releases / "second")
            (tmp_path / "next").replace(hosted)
            server.cut = ".pack"
            reader.open("")
            expect(page.locator("h1")).to_have_text("second")
            expect(panel(reader)).to_contain_text("The update was interrupted")

        server.cut = "/"
        reader.open("code/")
        expect_release(page, "first")

        server.cut = None
        reader.open("")
        (second,) = set(page.evaluate(SAVED_COPIES)) - {first}
        complete = "async ([cacheName, url]) => Boolean(await caches.match(url, { cacheName }))"
        until(page, complete, [second, reader.url + "hanoi-complete"])

        server.cut = "/"
        page.evaluate("caches.delete('hanoi-runtime:/some/course/assets/hanoi/')")
        reader.open("code/")
        expect_release(page, "second")
        assert page.evaluate(SAVED_COPIES) == [first, second]
        old_tab.bring_to_front()
        expect_release(old_tab, "first")

        old_tab.close()
        reader.open("")
        until(page, "async (name) => !(await caches.has(name))", first)
        assert page.evaluate(SAVED_COPIES) == [second]
    reader.forgive(*NO_NETWORK)


def test_a_preview_removes_the_worker_that_was_at_its_address(arrive, releases):
    class AtTheTop(hosting.Host):
        def translate_path(self, path):
            return super().translate_path(hosting.SUB_PATH[:-1] + path)

    with hosting.serving(releases / "first", AtTheTop) as server:
        address = f"127.0.0.1:{server.server_port}"
        reader = arrive(f"http://{address}/")
        reader.open("")
        save(reader)

    command = [sys.executable, "-m", "mkdocs", "serve", "--no-livereload", "-q", "-a", address]
    with subprocess.Popen(command, cwd=releases) as preview:
        try:
            wait_for_host(reader.url, preview)
            reader.open("")
            expect(reader.page.locator("h1")).to_have_text("second")
            expect(panel(reader)).to_contain_text("off in this preview")
            until(reader.page, "async () => !(await navigator.serviceWorker.getRegistration())")
            assert reader.page.evaluate(SAVED_COPIES) == []
        finally:
            preview.terminate()


def wait_for_host(url, process):
    while process.poll() is None:
        try:
            return urlopen(url, timeout=60).close()
        except OSError:
            time.sleep(0.2)
    raise AssertionError("mkdocs serve has ended")
