"""A tap that cannot be applied changes nothing, and gets the table with one sentence."""

import re

import pytest

from tests.site.browser import Browser, seat_friends
from tests.site.deals import GIN, KNOCK, OUT
from tests.site.rows import games

ILLEGAL = ["draw", "take", "pass", "discard QD", "pick QD", "discard KS", "pick KS", "knock AS"]
MISPLACED = ["big-gin", "next 1", "next 7", "again", "rematch", "resign now", "close", "cancel"]
MALFORMED = ["", "dance", "discard", "discard 1Z", "pick", "next x", "sort up", "order AS AS", "\0"]
PLAY = ["draw", "take", "pass", "pick 2C", "discard 2C", "knock 2C", "hint", "big-gin"]


def assert_refused(browser, taps, status, **fields):
    phase, before = browser.phase, games()
    for tap in taps:
        browser.tap(tap, **fields)
        assert re.fullmatch(r"[A-Z][^.]+\.", browser.refusal or ""), tap
        assert (browser.status, browser.phase) == (200 if browser.htmx else status, phase), tap
        assert games() == before, tap


@pytest.mark.parametrize("htmx", [True, False])
def test_illegal_malformed_and_stale_taps_are_refused(dealer, htmx):
    dealer.stack(KNOCK)
    me = Browser(htmx).new_game().play("take")
    assert_refused(me, ILLEGAL + MISPLACED, 409)
    assert_refused(me, MALFORMED, 400)
    for version in ("0", "2", "", "one"):
        assert_refused(me, ["knock KC", "pick KC", "hint"], 409, version=version)
    assert me.play("knock KC").phase == "showdown"


def test_a_take_of_a_card_that_is_not_on_top_is_refused(me, dealer):
    dealer.stack(KNOCK)
    assert_refused(me.new_game(), ["take QH"], 409)


def test_nothing_is_played_out_of_turn(dealer):
    dealer.stack(GIN)
    host, guest = seat_friends()
    assert_refused(guest, PLAY, 409)
    host.play("take")
    assert_refused(guest.reload(), [*PLAY, "discard KC", "knock KC"], 409)


@pytest.mark.parametrize("target", [50, 100])
def test_nothing_is_played_at_a_showdown(me, dealer, target):
    dealer.stack(GIN)
    assert_refused(me.new_game(target=target).play(OUT), [*PLAY, "discard AS"], 409)


def test_nothing_is_played_before_a_friend_joins(me):
    assert_refused(me.invite(), [*PLAY, "next 1", "sort rank", "rematch", "resign", "close"], 409)


def test_choices_that_were_not_offered_start_nothing(me):
    me.open()
    for choice in ({"level": "baseline"}, {"rules": "mine"}, {"target": "1"}):
        assert_refused(me, ["new", "invite"], 400, **choice)
    assert_refused(me, ["draw"], 400)


def test_two_tabs_cannot_score_twice_or_deal_twice(me, dealer, script):
    dealer.stack(KNOCK)
    other = me.new_game().play("take").press("#card-KC").tab()
    me.press("Knock")
    assert other.press("Knock").refusal
    assert other.totals == (61, 0)
    me.press("Next hand")
    before = games()
    assert other.press("Next hand").refusal
    assert (other.hand, games()) == (me.hand, before)


def test_a_tap_on_a_replaced_match_does_not_land_on_the_new_one(me):
    old = me.new_game().tab()
    me.new_game()
    before = games()
    assert old.press("Pass").refusal
    assert (old.match_id, games()) == (me.match_id, before)


def test_a_table_is_sent_again_only_when_it_has_changed(me):
    url = f"/m/{me.new_game().match_id}/?since={me['version']['value']}"
    assert me.get(url, htmx=True).status_code == 204
    assert me.play("take").get(url, htmx=True).status_code == 200
