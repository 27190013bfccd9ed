"""A browser without scripts: it reads the HTML, and presses the buttons of the real forms."""

import re
from functools import cached_property
from urllib.parse import urlencode, urlsplit

from django.test import Client
from django.test.client import ClientHandler
from selectolax.lexbor import LexborHTMLParser

from engine import best_melds, cards
from play.statistics.wording import FIGURES

# Shared, because building one reads every static file.
HANDLER = ClientHandler(enforce_csrf_checks=True)


class Element(dict):
    """Its items are its attributes."""

    def __init__(self, node):
        self.node, self.tag = node, node.tag
        self.update(node.attributes if node.is_element_node else {})

    def __bool__(self):
        return True

    def all(self, tag=None, having=None):
        found = self.node.css((tag or "*") + (f"[{having}]" if having else ""))
        return [Element(node) for node in found if node.mem_id != self.node.mem_id]

    @property
    def parent(self):
        return self.node.parent and Element(self.node.parent)

    @property
    def children(self):
        """Elements and text."""
        nodes = [node for node in self.node.iter(include_text=True) if not node.is_comment_node]
        return [node.text() if node.is_text_node else Element(node) for node in nodes]

    def lineage(self):
        return [self, *(self.parent.lineage() if self.parent else ())]

    @property
    def text(self):
        return self.node.text()

    @property
    def cards(self):
        return [each["data-card"] for each in self.all(having="data-card")]

    @property
    def rows(self):
        """The text of each cell, row by row."""
        cells = [[it for it in row.all() if it.tag in ("th", "td")] for row in self.all("tr")]
        return [[cell.text.strip() for cell in row] for row in cells]


class Document:
    """A page or a partial, without its drawings."""

    def __init__(self, html):
        # The parser would hide what a <template> holds, which scripts show to the player.
        tree = LexborHTMLParser(re.sub("<(/?)template", r"<\1script-words", html))
        tree.strip_tags(["svg"])
        self.root = Element(tree.root.parent)
        self.ids = {each["id"]: each for each in self.root.all(having="id")}


def fields_of(form):
    return {
        field["name"]: field.get("value", "on")
        for field in form.all("input", "name")
        if field["type"] not in ("radio", "checkbox") or "checked" in field
    }


class Browser:
    """One tab. With `htmx`, taps are sent as the page's script sends them."""

    tap_id = ""
    """Set it to send a tap as one that may come again."""

    def __init__(self, htmx=True, address="127.0.0.1"):
        self.htmx, self.address = htmx, address
        self.client = Client(REMOTE_ADDR=address)
        self.client.handler = HANDLER

    def tab(self):
        """Another tab, with the same cookies, that shows what this one shows now."""
        other = Browser(self.htmx, self.address)
        other.client.cookies = self.client.cookies
        return other._show(self.response)

    def get(self, url, htmx=False):
        return self.client.get(url, headers={"HX-Request": "true"} if htmx else {})

    def post(self, url, data=(), htmx=False):
        """Send any values at all, with a good CSRF token."""
        if "csrftoken" not in self.client.cookies:
            self.get("/")
        token = self.client.cookies["csrftoken"].value
        return self._send(url, {"csrfmiddlewaretoken": token, **dict(data)}, htmx)

    def _send(self, url, data, htmx):
        headers = {"HX-Request": "true"} if htmx else {}
        kind = "application/x-www-form-urlencoded"
        return self.client.post(url, urlencode(data), kind, headers=headers)

    def _show(self, response):
        while response.status_code == 302:
            response = self.get(response["Location"])
        self.response, self.status = response, response.status_code
        self.html, self.path = response.content.decode(), response.request["PATH_INFO"]
        self.__dict__.pop("document", None)
        return self

    def open(self, url="/"):
        return self._show(self.get(url))

    def reload(self):
        return self.open(f"/m/{self.match_id}/")

    @cached_property
    def document(self):
        return Document(self.html)

    def __getitem__(self, element_id):
        return self.document.ids[element_id]

    def __contains__(self, element_id):
        return element_id in self.document.ids

    def all(self, tag=None, having=None):
        return self.document.root.all(tag, having)

    def button(self, name):
        """By `#id`, or by the start of its words. What a question covers cannot be pressed."""
        for button in [self[name[1:]]] if name[0] == "#" else self.all("button"):
            covered = any("inert" in each for each in button.lineage())
            if not covered and (name[0] == "#" or button.text.strip().startswith(name)):
                return button
        raise AssertionError(f"there is no {name} button")

    def press(self, name, /, **typed):
        button = self.button(name)
        assert "disabled" not in button, f"{name} is disabled"
        if button.get("name") == "tap":
            assert typed.keys() <= {field["name"] for field in self["table"].all("input", "name")}
            return self.tap(button["value"], **typed)
        form = next(each for each in button.lineage() if each.tag == "form")
        pressed = {button["name"]: button["value"]} if "name" in button else {}
        data = fields_of(form) | pressed | typed
        return self._show(self._send(form.get("action", self.path), data, htmx=False))

    def tap(self, value, **changes):
        """Submit the table's form with this tap, whether or not a button offers it."""
        data = fields_of(self["table"]) | {"tap": value, "id": self.tap_id} | changes
        return self._show(self.post("/tap/", data, self.htmx))

    @property
    def phase(self):
        return self["table"]["data-phase"]

    @property
    def match_id(self):
        return self["match"]["value"]

    @property
    def hand(self):
        return self["hand"].cards

    @property
    def refusal(self):
        return self["table"]["data-say"] if "data-refused" in self["table"] else None

    @property
    def showdown(self):
        shown = self["showdown"]
        return shown["data-outcome"], int(shown["data-points"]), shown.get("data-knocker")

    @property
    def totals(self):
        """The last line of the score pad: mine, then theirs."""
        return tuple(map(int, self.all("tfoot")[0].rows[-1][1:]))

    @property
    def invitation(self):
        return urlsplit(self["invite"]["value"]).path

    def new_game(self, **choices):
        return self._start("New game", choices)

    def invite(self, **choices):
        return self._start("Play a friend", choices)

    def _start(self, button, choices):
        self.open("/new/").press(button, **choices)
        assert self.refusal is None
        return self

    def play(self, moves):
        """Make moves, written as the engine writes them, by pressing what a player would."""
        for move in moves.split(","):
            verb, _, card = move.strip().partition(" ")
            if card and self[f"card-{card}"]["aria-pressed"] == "false":
                self.press(f"#card-{card}")
            self.press({"take": "#pile", "draw": "#stock"}.get(verb, f"#{verb}"))
            assert self.refusal is None, move
        return self

    def step(self):
        """One sensible decision, from nothing but the page."""
        if self.phase == "showdown":
            return self.press("#next")
        if self.phase == "discard":
            if "big-gin" in self:
                return self.play("big-gin")
            best = min(self["hand"].all(having="data-leaves"), key=lambda c: int(c["data-leaves"]))
            return self.play(
                f"{'knock' if 'data-knock' in best else 'discard'} {best['data-card']}"
            )
        (top,) = self["pile"].cards
        melds = cards(top)[0] not in best_melds(cards(" ".join([*self.hand, top]))).loose
        if melds and "open" in self["pile"]["class"].split():
            return self.play("take")
        return self.play("pass" if "pass" in self else "draw")

    def play_until(self, *phases):
        for _ in range(3000):
            if self.phase in phases:
                return self
            self.step()
        raise AssertionError(f"never reached {phases}")

    def statistics(self):
        """Each row of figures by its label: overall, easy, normal, expert, friends, any others.

        The page leaves out rows and columns of zeros, and Overall if there is only one opponent.
        """
        page = self.tab().open("/statistics/")
        (_, *shown), *rows = page["every-figure"].rows if "every-figure" in page else [[""]]
        found = {label: dict(zip(shown, map(int, row), strict=True)) for label, *row in rows}
        columns = dict.fromkeys(["Overall", "Easy", "Normal", "Expert", "Friends", *shown])
        names = [*shown[:1], *list(columns)[1:]] if shown else columns
        return {
            label: tuple(found.get(label, {}).get(name, 0) for name in names)
            for label in FIGURES.values()
        }

    def listed(self, url):
        """The rows of a list of matches, as match id and the words in its last column."""
        links = [a for a in self.tab().open(url).all("a") if a["href"].startswith("/m/")]
        return [(link["href"].split("/")[2], link.all("span")[-1].text) for link in links]


def seat_friends(host_name="", guest_name="", htmx=True, **choices):
    host = Browser(htmx).invite(**choices)
    if host_name:
        host.press("#save-name", name=host_name)
    guest = Browser(htmx).open(host.invitation).press("Join", name=guest_name)
    return host.reload(), guest


def words(element):
    return " ".join(element.text.split())


def speaking(language):
    browser = Browser()
    browser.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    return browser
