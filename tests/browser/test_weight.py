"""What the site costs to load, and installing it."""

import struct

from playwright.sync_api import expect

from engine.rules import Rules
from tests.browser.staging import LONG_NAME, UPCARD, Visitor, stage
from tests.support.positions import idle_until

KB = 1000


def transferred(request):
    sizes = request.sizes()
    return sizes["responseBodySize"] + sizes["responseHeadersSize"]


def test_a_cold_start_to_the_first_deal_is_at_most_80_kb(arrive, record_property):
    # Any further option brings a new browser profile, whose cache is empty.
    player = arrive(stranger=True, reduced_motion="reduce", locale="en-GB")
    player.open()
    player.tap("#new")
    weights = {request.url: transferred(request) for request in player.requests}
    # A headless browser may not fetch these, but a real one does.
    for link in player("link[rel=icon], link[rel=manifest]").all():
        reply = player.context.request.get(link.get_attribute("href"))
        headers = sum(len(name + value) + 4 for name, value in reply.headers.items())
        weights.setdefault(reply.url, int(reply.headers["content-length"]) + headers)
    assert min(weights.values()) > 0, "something came from a cache"
    record_property("bytes", sum(weights.values()))
    assert sum(weights.values()) <= 80 * KB, weights


def test_even_the_heaviest_taps_are_at_most_4_kb(arrive, server, record_property):
    player = arrive(settings={"tracker": True})
    late = idle_until(UPCARD._replace(rules=Rules.preset("standard", target=250)), 4)
    outcomes = ("knock", "undercut", "gin")
    pad = [(hand % 2, 5 + hand * 7 % 17, outcomes[hand % 3]) for hand in range(24)]
    weights = {}

    def weigh(label, *selectors):
        for selector in selectors:
            with player.page.expect_request("**/tap/") as sent:
                player.tap(selector)
            weights[f"{label} {selector}"] = transferred(sent.value)

    player.sit(late, pad=pad)
    weigh("late", "#card-KS", "#hint", "#sort", "#stock")
    nearly_won = [(0, 245 - sum(points for seat, points, _ in pad if seat == 0), "gin")]
    for label, extra in (("showdown", []), ("match end", nearly_won)):
        # A long hand of thrown-back draws, which ends on the card that lets seat 0 knock.
        deck = list(UPCARD.deck)
        deck[21], deck[47] = deck[47], deck[21]
        state = idle_until(UPCARD._replace(deck=tuple(deck), rules=late.rules), 4)
        match = stage(
            player.visitor, state, friend=Visitor(server), name=LONG_NAME, pad=pad + extra
        )
        player.open(f"/m/{match.id}/")
        weigh(label, "#card-KS", "#knock")
    record_property("bytes", weights)
    assert {tap: size for tap, size in weights.items() if size > 4 * KB} == {}


def test_the_site_can_be_installed(phone):
    phone.open()
    parsed = phone.devtools.send("Page.getAppManifest")
    assert parsed["errors"] == []
    manifest = phone.context.request.get(parsed["url"]).json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    expect(phone("meta[name=theme-color]")).to_have_attribute("content", manifest["theme_color"])
    for icon in manifest["icons"]:
        width, height = struct.unpack(">II", phone.context.request.get(icon["src"]).body()[16:24])
        assert icon["sizes"] == f"{width}x{height}"
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    assert phone.context.request.get(phone("[rel=apple-touch-icon]").get_attribute("href")).ok
