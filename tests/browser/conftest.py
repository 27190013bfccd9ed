"""One server and one browser for all these tests; each test has its own visitors."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.accessibility import AUDIT, AXE
from tests.browser.player import DESKTOP, PATIENCE, PHONE, Player
from tests.browser.staging import Visitor
from tests.browser.tabs import NO_PIXELS, Tabs, launch
from tests.support.servers import Server

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as running:
        yield running


# Not the session: Django refuses database work while Playwright's event loop is running.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright, launch(playwright.chromium, NO_PIXELS) as launched:
        yield launched


@pytest.fixture
def photographed(browser, server):
    """A phone in a browser of its own, which draws its pixels."""
    with launch(browser.browser_type) as drawing:
        player = Player(drawing, server, Visitor(server), PHONE, touch=True)
        yield player
        assert player.faults() == []


@pytest.fixture(scope="package")
def tabs(browser, server):
    return Tabs(browser, server)


@pytest.fixture
def arrive(browser, server, tabs):
    """Bring players. Any console error, or a request to another host, fails the test."""
    players = []

    def bring(size=PHONE, *, touch=None, settings=None, stranger=False, at=server, **options):
        visitor = None if stranger else Visitor(at, **settings or {})
        touch = size != DESKTOP if touch is None else touch
        if at is server and options.keys() <= {"reduced_motion"}:
            page = tabs.take(touch)
            page.emulate_media(**options)
            options = {"page": page}
        players.append(Player(browser, at, visitor, size, touch, **options))
        return players[-1]

    yield bring
    for player in players:
        player.leave()
        tabs.put_back(player.page)
    assert [fault for player in players for fault in player.faults()] == []


@pytest.fixture
def phone(arrive):
    return arrive(PHONE)


@pytest.fixture
def desktop(arrive):
    return arrive(DESKTOP)


@pytest.fixture(params=[PHONE, DESKTOP], ids=["touch", "mouse"])
def player(request, arrive):
    return arrive(request.param)


@pytest.fixture
def audit(player):
    """Audits what is on the screen at both sizes. Every fault is reported together at the end."""
    faults = []

    def run(label, sizes=(DESKTOP, PHONE)):
        # What the debugger evaluates is outside the content security policy, which stays on.
        if player.page.evaluate("typeof axe") == "undefined":
            player.devtools.send("Runtime.evaluate", {"expression": AXE})
        for size in sizes:
            player.resize(size)
            faults.extend(f"{label} at {size}: {fault}" for fault in player.page.evaluate(AUDIT))

    yield run
    assert not faults, "\n".join(faults)
