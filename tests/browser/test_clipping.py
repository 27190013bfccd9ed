"""On the narrowest phone, in every language, no text is cut or lies on other text."""

import time
from datetime import UTC, datetime
from itertools import chain
from pathlib import Path

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.browser import tour, tour_states
from tests.support.servers import Server

NARROW = (320, 454)
CHECK = Path(__file__).with_name("clipping.js").read_text()
UNFOLD = "document.querySelectorAll('details').forEach(part => part.open = true)"
STILL_LOADING = "[hx-trigger^='load delay']"
NOT_WALKED = {"watch-table", "app-manifest", "app-start", "club-return"}
"""No link leads to these: a part of a page, a file and two redirects."""
NOON = datetime(2026, 9, 24, 12, tzinfo=UTC)
"""The longest names of days are this one's and the day before's, and the month's is long too."""


@pytest.fixture
def seeded(server, tmp_path, time_machine):
    """A server that no other test has left anything on. Its clock and ours start at `NOON`."""
    own = {
        "DJANGO_SETTINGS_MODULE": "tests.browser.seeded",
        "SECONDS_AHEAD": str(NOON.timestamp() - time.time()),
    }
    time_machine.move_to(NOON, tick=True)
    with Server(tmp_path, static_from=server, **own) as running:
        yield running


def faults(player):
    player.page.evaluate("document.fonts.ready")
    return player.page.evaluate(CHECK, tour.NAMES)


def test_every_screen_in_every_language(seeded, arrive):
    player = arrive(NARROW, at=seeded, settings={"tracker": True}, reduced_motion="reduce")
    player.page.clock.set_system_time(NOON)
    player.excused.append("status of (400|404|409)")
    known, pages, met, found = tour.live_a_little(player), [], set(), []

    def check(screen):
        expect(player(STILL_LOADING)).to_have_count(0)
        player.page.evaluate(UNFOLD)
        found.extend(f"{language}, {screen}: {fault}" for fault in faults(player))

    for language, _ in settings.LANGUAGES:
        player.visitor.post("/language/", language=language)
        for state in chain(
            tour_states.at_the_table(player, language),
            tour_states.with_a_stranger(player),
            tour_states.after_a_form(player),
        ):
            check(state)
        assert player("html").get_attribute("lang") == language
        for address in pages:
            player.page.goto(address)
            check(address)
        if not pages:
            for address in tour.find_pages(player, known, met):
                pages.append(address)
                check(address)
    missed = set(tour.never_met(player, met)) - NOT_WALKED
    found += [f"the tour never reaches the route {name}" for name in missed]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<p>Computer</p><p style='width: 30px; overflow: hidden'>Grandma</p>", []),
        ("<p style='width: 30px; overflow: hidden'>Computer</p>", ["“Computer” is cut"]),
        ("<p style='height: 20px; overflow: hidden'>Gin<br>Knock</p>", ["“Knock” is cut"]),
        ("<p style='margin-left: 300px'>Computer</p>", ["“Computer” is cut"]),
        ("<button style='width: 30px'>Computer</button>", ["“Computer” is cut"]),
        (
            "<p style='width: 50px; overflow-wrap: anywhere'>dispositivo</p>",
            ["“dispositivo” is broken in two"],
        ),
        ("<p>Gin</p><p style='margin-top: -30px'>Knock</p>", ["“Gin” runs into “Knock”"]),
        (
            "<table cellspacing=0 cellpadding=0><td>10<td>Knock</table>",
            ["“10” runs into “Knock”"],
        ),
        (
            "<p style='width: 30px; overflow: hidden'>Grandma<br>Grandpa</p>",
            ["Grandma and Grandpa are both cut"],
        ),
    ],
)
def test_the_check_finds_each_kind_of_fault(arrive, html, expected):
    player = arrive(NARROW, touch=False, stranger=True)
    player.page.set_content(html)
    assert faults(player) == expected
