"""A reader with a browser, who notices console errors, missing files and outside requests."""

from playwright.sync_api import expect


class Reader:
    def __init__(self, context, url):
        self._context, self.url = context, url
        self.origins = ["/".join(url.split("/")[:3]) + "/"]
        self.faults = []
        self._listeners = {
            "console": lambda note: note.type == "error" and self.faults.append(note.text),
            "weberror": lambda error: self.faults.append(str(error.error)),
            "response": lambda got: got.status >= 400 and self.faults.append(got.url),
            "request": self._requested,
        }
        for event, listener in self._listeners.items():
            context.on(event, listener)
        self.page = context.new_page()

    @property
    def context(self):
        return self._context

    def _requested(self, request):
        if not request.url.startswith((*self.origins, "blob:", "data:")):
            self.faults.append(f"outside request: {request.url}")

    def forgive(self, *words):
        """Forget the faults that a test caused on purpose."""
        self.faults[:] = [fault for fault in self.faults if not any(w in fault for w in words)]

    @property
    def pythons(self):
        """The workers that answer this reader's widgets, be they shared or a page's own."""
        session = self.context.new_cdp_session(self.page)
        profile = session.send("Target.getTargetInfo")["targetInfo"]["browserContextId"]
        found = self.context.browser.new_browser_cdp_session().send("Target.getTargets")
        own = [each for each in found["targetInfos"] if each.get("browserContextId") == profile]
        return [each["targetId"] for each in own if "/hanoi/worker." in each["url"]]

    def open(self, path, kind=None):
        """Go to a page. With a kind, return the first such widget once it is live."""
        self.page.goto(self.url + path)
        return kind and live(self.page.locator(f"hanoi-widget[kind={kind}]").first)


class ReturningReader(Reader):
    """A reader in a profile that other tests use too, so that Python is running already.

    They get a new tab and no stored work. Only downloaded files and the shared worker carry over.
    """

    def __init__(self, context, url):
        super().__init__(context, url)
        session = context.new_cdp_session(self.page)
        kinds = "cookies,file_systems,indexeddb,local_storage"
        origin = self.origins[0].rstrip("/")
        session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": kinds})
        session.detach()

    @property
    def context(self):
        raise AssertionError("This profile is shared with other tests. Use `newcomer` or `visit`.")

    def leave(self):
        for event, listener in self._listeners.items():
            self._context.remove_listener(event, listener)
        for page in self._context.pages:
            # A page may store things as it closes, which must be over before the next test clears.
            page.goto("about:blank")
            page.close()


def live(widget):
    widget.evaluate("(widget) => widget.closest('details')?.setAttribute('open', '')")
    widget.scroll_into_view_if_needed()
    expect(widget).to_have_attribute("data-status", "live")
    return widget


def unfold(widget):
    """Open the folds that hold the rest of a widget's controls."""
    for summary in widget.locator(".hn-fold > summary").all():
        summary.click()
    return widget


def press(widget, *names):
    for name in names:
        widget.get_by_role("button", name=name, exact=True).click()


def enter(widget, **texts):
    """Type into the controls with these names."""
    for name, text in texts.items():
        control = widget.locator(f"[name={name}]")
        control.fill(str(text))
        control.press("Enter")


def write_code(widget, code, label="Code"):
    """Replace what the editor holds."""
    expect(widget.locator(".cm-content")).to_be_visible()
    widget.get_by_role("textbox", name=label, exact=True).click()
    widget.page.keyboard.press("ControlOrMeta+a")
    widget.page.keyboard.insert_text(code)


def expect_position(widget, position):
    expect(widget.locator(".hn-board").first).to_have_attribute("data-position", position)
