"""Letting no one in."""

import gzip
import re

import pytest

from play.friends import services
from play.models import Match, RateLimitHit
from tests.site.browser import Browser, seat_friends
from tests.site.deals import GIN, OUT
from tests.site.rows import games, routes, row_counts, urls


@pytest.fixture
def host(dealer):
    """Has just won a match against a friend, so that every route has something to show."""
    dealer.stack(GIN)
    return seat_friends(target=50)[0].play(OUT)


@pytest.mark.parametrize("has_played", [True, False])
def test_another_visitors_match_is_not_found_on_any_route(host, has_played):
    stranger = Browser().new_game() if has_played else Browser()
    before, missing = games(), stranger.get(f"/m/{'0' * 24}/")
    private = [url for url in urls(host.match_id) if host.match_id in url]
    assert len(private) == sum("{match_id}" in route for route in routes()) >= 6
    for url in private:
        reads = host.get(url).status_code == 200
        reply = stranger.get(url) if reads else stranger.post(url, {"from": "swap"})
        assert (reply.status_code, reply.content) == (404, missing.content), url
    for tap in ("show", "rematch", "draw", "new", "setup"):
        assert stranger.post("/tap/", {"match": host.match_id, "tap": tap}).status_code == 404
    assert games() == before


def test_no_route_takes_a_write_without_the_csrf_token(host):
    before = games(), row_counts()
    for url in urls(host.match_id):
        reply = host.client.post(url, {"match": host.match_id, "tap": "rematch", "from": "swap"})
        assert reply.status_code == 403, url
    assert host.client.post("/tap/", headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    assert (games(), row_counts()) == before


def test_every_page_has_a_strict_policy_nothing_inline_and_is_not_stored(host):
    replies = [host.get(url) for url in [*urls(host.match_id), "/nowhere/"]]
    replies += [host.response, Browser().get("/"), host.invite().response]
    replies += [Browser().get(host.invitation), host.new_game().reload().response]
    for reply in replies:
        policy = reply["Content-Security-Policy"]
        assert "default-src 'self'" in policy
        assert "unsafe" not in policy
        if reply["Content-Type"].startswith("text/html"):
            assert reply["Cache-Control"] == "no-store"
            inline = r"<style|<script(?![^>]* src=)|<[^>]*\s(style|on[a-z]+|hx-on\S*)=|javascript:"
            assert not re.search(inline, reply.text), reply.request["PATH_INFO"]


def test_a_match_that_never_was_is_not_found_and_the_start_page_still_opens(me):
    me.new_game()
    Match.objects.all().delete()
    assert me.get(f"/m/{me.match_id}/").status_code == me.tab().tap("pass").status == 404
    assert me.open().match_id == ""


def test_there_is_no_admin_site(me):
    assert me.get("/admin/").status_code == 404


def test_gets_create_no_rows_and_move_no_cards(host):
    host.get(f"/m/{host.match_id}/report/")  # A report stores the coach's findings, once.
    crawler, before = Browser(), (games(), row_counts())
    for url in urls(host.match_id):
        for browser in (crawler, host):
            browser.get(f"{url}?tap=rematch&match={host.match_id}")
    assert (games(), row_counts()) == before
    assert "gin_session" not in crawler.client.cookies


def test_a_visitor_may_start_only_so_many_matches_in_an_hour(settings, wait):
    settings.STARTS_PER_VISITOR = 2
    me = Browser(htmx=False).new_game().new_game()
    before = games()
    for button in ("New game", "Play a friend"):
        assert me.open("/new/").press(button).status == 429
        assert "2" in me.refusal
    assert games() == before
    assert me.play("take").phase == "discard"
    assert Browser().new_game().phase == "upcard"
    wait(minutes=61)
    assert me.new_game().phase == "upcard"
    assert RateLimitHit.objects.count() == 2, "only the visitor's and the address's latest"


def test_rematches_count_against_the_limit(host, settings):
    settings.STARTS_PER_VISITOR = 1
    before = games()
    assert host.press("Rematch").refusal
    assert games() == before


@pytest.mark.parametrize(
    ("first", "same", "other"),
    [("192.0.2.1", "192.0.2.1", "192.0.2.2"), ("2001:db8::1", "2001:db8::2", "2001:db8:1::1")],
)
def test_an_address_may_start_only_so_many_whatever_it_claims(settings, first, same, other):
    settings.STARTS_PER_ADDRESS = 1
    link = Browser(address=first).invite().invitation
    second, before = Browser(htmx=False, address=same), row_counts()
    second.client.defaults["HTTP_X_FORWARDED_FOR"] = other
    assert second.open().press("New game").status == 429
    assert second.open(link).press("Join").status == 429
    assert row_counts() == before
    assert Browser(address=other).new_game().phase == "upcard"


def test_newcomers_who_only_save_something_are_limited_apart_and_stop_no_game(settings):
    settings.STARTS_PER_ADDRESS = 1
    assert Browser().post("/settings/", {"pace": "normal"}).status_code == 302
    second, before = Browser(), row_counts()
    assert second.open("/data/").press("Save", name="Ann").status == 429
    assert second.post("/settings/", {"pace": "normal"}).status_code == 429
    assert row_counts() == before
    assert second.new_game().post("/settings/", {"pace": "normal"}).status_code == 302


def test_a_visitor_may_have_only_so_many_open_invitations(me, monkeypatch):
    monkeypatch.setattr(services, "MOST_INVITATIONS", 2)
    last = me.invite().invite().tab()
    assert "2 open invitations" in me.open("/new/").press("Play a friend").refusal
    last.press("#cancel")
    assert me.invite().phase == "waiting"


def test_a_partial_is_compressed(client):
    plain = client.get("/", headers={"HX-Request": "true"})
    packed = client.get("/", headers={"HX-Request": "true", "Accept-Encoding": "gzip, br, zstd"})
    assert packed["Content-Encoding"] == "gzip"
    assert gzip.decompress(packed.content) == plain.content


@pytest.mark.parametrize("key", ["short", '"aaaaaaaa\\000b"', "a" * 32, "a" * 500])
def test_a_damaged_session_cookie_is_a_new_visitor(me, key):
    me.new_game()
    reply = Browser().client.get("/", headers={"cookie": f"gin_session={key}"})
    assert 'data-phase="start"' in reply.text
