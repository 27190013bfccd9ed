"""Chromium, and tabs that are used again: a new one costs more CPU than most tests do."""

import shutil
from collections import defaultdict
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

PATIENCE = 30_000
SENSES = Path(__file__).with_name("senses.js")
# The headless shell does the same work for half the CPU.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
THRIFT = (
    "--disable-background-networking",
    "--disable-gpu",
    "--disable-site-isolation-trials",
    "--js-flags=--no-opt --no-maglev",
)
# With no memory for pixels, a page is laid out and animated as ever, but a screenshot is blank.
NO_PIXELS = "--force-gpu-mem-available-mb=0"


@contextmanager
def chromium():
    """One that takes screenshots."""
    with sync_playwright() as playwright, launch(playwright.chromium) as browser:
        yield browser


def launch(kind, *flags):
    path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    # With none on PATH, Playwright looks for its own, and fails if that is missing too.
    return closing(kind.launch(executable_path=path, args=[*THRIFT, *flags]))


def new_tab(browser, server, touch, **options):
    options = {"service_workers": "block", **options}
    context = browser.new_context(base_url=server.url, has_touch=touch, is_mobile=touch, **options)
    context.set_default_timeout(PATIENCE)
    context.add_init_script(path=SENSES)
    return context.new_page()


class Tabs:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.free, self.reusable = defaultdict(list), {}

    def take(self, touch):
        if self.free[touch]:
            return self.free[touch].pop()
        page = new_tab(self.browser, self.server, touch)
        self.reusable[page] = touch
        for owner, method in (
            (page, "add_init_script"),
            (page.context, "add_init_script"),
            (page.context, "new_page"),
            (page.clock, "install"),
            (page.clock, "set_fixed_time"),
        ):
            setattr(owner, method, self._for_good(page, getattr(owner, method)))
        return page

    def _for_good(self, page, method):
        """What cannot be undone makes this test the tab's last."""

        def call(*arguments, **named):
            self.reusable.pop(page, None)
            return method(*arguments, **named)

        return call

    def put_back(self, page):
        if page.is_closed() or page not in self.reusable:
            page.context.close()
            return
        with suppress(Error):  # The page may be on its way to another.
            page.evaluate("try { localStorage.clear(); sessionStorage.clear() } catch {}")
        page.goto("about:blank")
        page.evaluate("window.name = ''")
        page.unroute_all(behavior="ignoreErrors")
        page.emulate_media(
            media="null", color_scheme="null", forced_colors="null", reduced_motion="null"
        )
        page.mouse.move(0, 0)
        page.context.unroute_all(behavior="ignoreErrors")
        page.context.set_offline(False)
        page.context.clear_cookies()
        page.context.clear_permissions()
        self.free[self.reusable[page]].append(page)
