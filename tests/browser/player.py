"""A person at a browser: what they do, and what they can see and hear."""

import re
import shutil
import time
from contextlib import contextmanager, nullcontext
from random import Random

from playwright.sync_api import expect, sync_playwright

from engine.moves import Action
from engine.players import baseline
from engine.view import view_of
from tests.browser.staging import Match, stage

PATIENCE = 30_000
# The headless shell does the same work for half the CPU.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
PHONE, DESKTOP = (390, 664), (1280, 720)
NETWORK_FAILURE = re.compile("net::ERR_|Failed to fetch|htmx:error: timeout|status of 50[23]")

SETTLED = """patience => new Promise((resolve, reject) => {
  const check = () => {
    const table = document.querySelector("#play[data-htmx-powered] #table:not([aria-busy])");
    if (table) { watcher.disconnect(); resolve(table.dataset.phase); }
  };
  const watcher = new MutationObserver(check);
  watcher.observe(document, { attributes: true, subtree: true });
  setTimeout(reject, patience, new Error("the table stayed busy"));
  check();
})"""

# Notes what is played and what is animated, and lets a test hide the tab, which headless never is.
SENSES = """
window.heard = [];
const start = AudioScheduledSourceNode.prototype.start;
OscillatorNode.prototype.start = function (at) {
  heard.push(Math.round(this.frequency.value));
  start.call(this, at);
};
AudioBufferSourceNode.prototype.start = function (at) { heard.push("card"); start.call(this, at); };

window.motions = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
  const card = this.closest("[data-card]")?.dataset.card;
  const path = Array.isArray(frames) ? frames.map((frame) => frame.transform).filter(Boolean) : [];
  const face = this.parentNode?.matches(".stage") && this.querySelector(":scope > .face use");
  motions.push({ card, path, flown: face ? face.getAttribute("href") : null, ...timing });
  const animation = animate.call(this, frames, timing);
  if (window.frozen) animation.pause();
  return animation;
};

window.hide = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
"""


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    with sync_playwright() as playwright:
        # With none on PATH, Playwright looks for its own, and fails if that is missing too.
        browser = playwright.chromium.launch(
            executable_path=path, args=["--disable-background-networking", "--disable-gpu"]
        )
        yield browser
        browser.close()


class Player:
    def __init__(self, browser, server, visitor, size, touch, **options):
        self.server, self.visitor, self.touch = server, visitor, touch
        self.scripted = options.get("java_script_enabled", True)
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(
            base_url=server.url, viewport=viewport, has_touch=touch, is_mobile=touch, **options
        )
        self.context.set_default_timeout(PATIENCE)
        self.context.add_init_script(SENSES)
        if visitor:
            self.context.add_cookies(
                [{"name": k, "value": v, "url": server.url} for k, v in visitor.cookies.items()]
            )
        self.errors, self.excused, self.requests = [], [], []
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(f"uncaught {error}"))
        self.page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        self.page.on("request", lambda request: self.requests.append(request))
        self.devtools = self.context.new_cdp_session(self.page)

    def __call__(self, selector):
        return self.page.locator(selector)

    def faults(self):
        errors = [e for e in self.errors if not any(re.search(ok, e) for ok in self.excused)]
        strays = [r.url for r in self.requests if not r.url.startswith(f"{self.server.url}/")]
        return errors + [f"asked another host for {url}" for url in strays]

    def excuse_network_failures(self):
        self.excused.append(NETWORK_FAILURE)

    def open(self, path="/"):
        self.page.goto(path)
        return self.settle()

    def sit(self, state, **options):
        match = stage(self.visitor, state, **options)
        self.open(f"/m/{match.id}/")
        return match

    def reload(self):
        self.page.reload()
        return self.settle()

    def settle(self):
        """Wait until every tap is answered and shown; give the phase."""
        if self.scripted:
            return self.page.evaluate(SETTLED, PATIENCE)
        self.page.wait_for_load_state()
        return self("#table").get_attribute("data-phase")

    def until(self, condition):
        """Wait for something that no locator can express."""
        deadline = time.monotonic() + PATIENCE / 1000
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            self.page.wait_for_timeout(10)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def poke(self, *selectors):
        """Tap or click, without waiting for the replies."""
        for selector in selectors:
            self(selector).tap() if self.touch else self(selector).click()

    def tap(self, *selectors):
        for selector in selectors:
            with nullcontext() if self.scripted else self.page.expect_navigation():
                self.poke(selector)
            phase = self.settle()
        return phase

    def type(self, *keys):
        """Press keys at full speed."""
        for key in keys:
            self.page.keyboard.press(key)

    def press(self, *keys):
        for key in keys:
            self.type(key)
            phase = self.settle()
        return phase

    def centre(self, selector):
        box = self(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click_again(self, point):
        """The second click of a double click, however long the first took to answer."""
        self.page.mouse.move(*point)
        self.page.mouse.down(click_count=2)
        self.page.mouse.up(click_count=2)

    def drag(self, *points):
        if not self.touch:
            self.page.mouse.move(*points[0])
            self.page.mouse.down()
            for point in points[1:]:
                self.page.mouse.move(*point, steps=3)
            return self.page.mouse.up()
        for place, (x, y) in enumerate(points):
            kind = "touchMove" if place else "touchStart"
            touch = {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            self.devtools.send("Input.dispatchTouchEvent", touch)
        end = {"type": "touchEnd", "touchPoints": []}
        return self.devtools.send("Input.dispatchTouchEvent", end)

    def choose(self, setting):
        """Change a setting in the menu."""
        self.poke("#open-menu")
        with self.page.expect_response("**/settings/"):
            self.poke(f"#settings {setting}")
        self.poke("#menu [command=close]")
        self.page.wait_for_selector("#table:not([aria-busy]), body:not(:has(#table))")

    def hide_tab(self, hidden):
        self.page.evaluate("hidden => hide(hidden)", hidden)

    def sees_phase(self, phase):
        expect(self("#table")).to_have_attribute("data-phase", phase)
        self.settle()

    def _codes(self, selector):
        return self(selector).evaluate_all("cards => cards.map(card => card.dataset.card)")

    @property
    def hand(self):
        return self._codes("#hand [data-card]")

    @property
    def lifted(self):
        return self._codes("#hand [aria-pressed=true]")

    @property
    def focus(self):
        return self.page.evaluate("document.activeElement.id")

    @property
    def match(self):
        return Match(self.server, self("#match").input_value())

    @property
    def taps_sent(self):
        return [r.post_data_json["tap"] for r in self.requests if r.url.endswith("/tap/")]

    def heard(self):
        """The sounds since the last call: "card", or a note's frequency."""
        return self.page.evaluate("heard.splice(0)")

    def motions(self):
        return self.page.evaluate("motions.splice(0)")

    def make(self, move):
        """Make a move by tapping; give the phase that follows."""
        if move.action in (Action.DISCARD, Action.KNOCK):
            return self.tap(f"#card-{move.card}", f"#{move.action}")
        return self.tap({"draw": "#stock", "take": "#pile", "pass": "#pass"}[move.action])


def sensible_move(match):
    state = match.state
    return baseline.choose(view_of(state, state.turn), Random(0))


class Gate:
    """Holds a player's taps on their way to the server, until it is opened."""

    def __init__(self, player, pattern="**/tap/"):
        self.player, self.held, self.shut = player, [], True
        player.page.route(pattern, lambda r: self.held.append(r) if self.shut else r.continue_())

    def next(self):
        self.player.until(lambda: self.held)
        return self.held.pop(0)

    def open(self):
        self.shut = False
        while self.held:
            self.held.pop(0).continue_()
        return self.player.settle()
