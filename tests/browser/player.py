"""A person at a browser: what they do, and what they can see and hear."""

import re
import time
from contextlib import contextmanager, nullcontext, suppress
from functools import cached_property
from random import Random

from playwright.sync_api import Error, expect

from engine.moves import Action
from engine.players import baseline
from engine.view import view_of
from tests.browser.staging import Match, stage
from tests.browser.tabs import PATIENCE, chromium, new_tab

__all__ = ["DESKTOP", "PATIENCE", "PHONE", "Gate", "Player", "chromium", "sensible_move"]

PHONE, DESKTOP = (390, 664), (1280, 720)
NETWORK_FAILURE = re.compile("net::ERR_|status of (429|50[234])")

SETTLED = """patience => new Promise((resolve, reject) => {
  const check = () => {
    const table = document.querySelector("#play[data-htmx-powered] #table:not([aria-busy])");
    if (!table || document.readyState !== "complete") return;
    watcher.disconnect();
    resolve(table.dataset.phase);
  };
  const watcher = new MutationObserver(check);
  watcher.observe(document, { attributes: true, subtree: true });
  addEventListener("load", check);
  setTimeout(reject, patience, new Error("the table stayed busy"));
  check();
})"""

# Where to press, if that is plain at once. Playwright's own checks cost more than the tap does.
AIM = """selector => {
  let found = [];
  try { found = document.querySelectorAll(selector); } catch {}
  if (found.length !== 1 || found[0].matches(":disabled, [aria-disabled=true]")) return null;
  const { left, top, width, height } = found[0].getBoundingClientRect();
  const point = [left + width / 2, top + height / 2];
  return document.readyState === "complete"
    && found[0].contains(document.elementFromPoint(...point))
    && !found[0].closest("a, form:not([hx-post]), dialog") ? point : null;
}"""


class Player:
    def __init__(self, browser, server, visitor, size, touch, *, page=None, **options):
        self.server, self.visitor, self.touch = server, visitor, touch
        self.scripted = options.get("java_script_enabled", True)
        self.page = page or new_tab(browser, server, touch, **options)
        self.context = self.page.context
        self.resize(size)
        if visitor:
            self.context.add_cookies(
                [{"name": k, "value": v, "url": server.url} for k, v in visitor.cookies.items()]
            )
        self.errors, self.excused, self.requests = [], [], []
        self._listeners = {
            "pageerror": lambda error: self.errors.append(f"uncaught {error}"),
            "console": lambda line: line.type == "error" and self.errors.append(line.text),
            "request": lambda request: self.requests.append(request),
        }
        for event, listener in self._listeners.items():
            self.page.on(event, listener)

    @cached_property
    def devtools(self):
        return self.context.new_cdp_session(self.page)

    def leave(self):
        for event, listener in self._listeners.items():
            self.page.remove_listener(event, listener)
        if "devtools" in vars(self) and not self.page.is_closed():
            self.devtools.detach()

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

    def _aim(self, selector):
        with suppress(Error):  # The page is on its way to another.
            return self.scripted and self.page.evaluate(AIM, selector)

    def poke(self, *selectors):
        """Tap or click, without waiting for the replies."""
        for selector in selectors:
            if point := self._aim(selector):
                self.poke_at(point)
            else:
                # A page's scripts hold what arrives under the finger, so they must have run.
                self(selector).wait_for(state="attached")
                self.page.wait_for_load_state()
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

    def poke_at(self, point):
        """Tap or click a place, whatever is there by now."""
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*point)

    @contextmanager
    def in_an_instant(self):
        """Stop the page's timers and animations, so that a busy machine cannot make a test slow."""
        self.page.evaluate("freeze()")
        yield
        self.page.evaluate("thaw()")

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
        self.page.wait_for_function("() => !document.querySelector('[aria-busy]')", polling=50)

    def hide_tab(self, hidden):
        self.page.evaluate("hidden => hide(hidden)", hidden)

    def sees_phase(self, phase):
        expect(self("#table")).to_have_attribute("data-phase", phase)
        self.settle()

    def _codes(self, selector):
        codes = "all => [...document.querySelectorAll(all)].map(card => card.dataset.card)"
        return self.page.evaluate(codes, selector)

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
