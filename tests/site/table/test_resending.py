"""A tap whose reply was lost is sent again with the same id. It is made once, and not refused."""

import pytest

from play.models import Match, ScorePad, Visitor, new_token
from tests.site.browser import Browser, seat_friends
from tests.site.deals import GIN, KNOCK, OUT
from tests.site.rows import games


def assert_made_once(browser, button):
    again = browser.tab()
    browser.tap_id = again.tap_id = new_token()
    first, after = browser.press(button), games()
    assert first.refusal is None
    assert again.press(button).refusal is None
    assert (again["table"].text, games()) == (first["table"].text, after)


@pytest.mark.parametrize(
    ("deck", "before", "button"),
    [
        (KNOCK, [], "Pass"),
        (KNOCK, [], "Hint"),
        (KNOCK, ["#pile"], "#card-KC"),
        (KNOCK, ["#pile", "#card-KC"], "Discard"),
        (GIN, ["#pile", "#card-KC"], "Discard"),
        (KNOCK, ["#pile", "#card-KC"], "Knock"),
        (KNOCK, ["#pile", "#card-KC", "Knock"], "Next hand"),
        (KNOCK, ["#open-setup"], "New game"),
        (KNOCK, ["#open-setup"], "Play a friend"),
    ],
)
def test_against_the_computer(me, dealer, script, deck, before, button):
    dealer.stack(deck)
    me.new_game()
    for each in before:
        me.press(each)
    assert_made_once(me, button)


def test_new_game_at_the_end(me, dealer):
    dealer.stack(GIN)
    assert_made_once(me.new_game(target=50).play(OUT), "#again")


def test_resigning_and_both_halves_of_a_rematch():
    host, guest = seat_friends()
    assert_made_once(host.press("Resign"), "#resign-now")
    assert_made_once(guest.reload(), "Rematch")
    assert_made_once(host.reload(), "Rematch")


def test_a_move_that_the_friend_has_already_answered():
    host, guest = seat_friends()
    again = host.tab()
    host.tap_id = again.tap_id = "a1"
    host.press("Pass")
    guest.reload().press("Pass")
    assert (again.press("Pass").refusal, again.phase) == (None, "draw")


def test_another_tap_at_an_old_version_is_still_refused(me):
    other = me.new_game().tab()
    me.tap_id, other.tap_id = "a1", "b2"
    me.press("Take it")
    assert other.press("Pass").refusal


def test_a_newcomer_who_never_got_the_cookie_finds_the_same_match(me):
    me.tap_id = "a1"
    again, stranger = me.open().tab(), Browser().open()
    again.tap_id = stranger.tap_id = "a1"
    me.press("New game")
    del me.client.cookies["gin_session"]
    assert again.press("New game").match_id == again.open().match_id == me.match_id
    assert Match.objects.count() == Visitor.objects.count() == 1
    assert stranger.press("New game").match_id != me.match_id


def test_a_newcomers_form_whose_reply_was_lost_makes_one_visitor_and_one_pad(me):
    again = me.open("/scorepad/").tab()
    me.press("#start", press="a1")
    del me.client.cookies["gin_session"]
    assert again.press("#start", press="a1").path == me.path
    assert Visitor.objects.count() == ScorePad.objects.count() == 1


@pytest.mark.parametrize(
    "address",
    ["/m/{}/hands/1/practice/", "/analysis/play/?hand=2C+3C+4C+9D+9H+9S+AS+5H+6H+KD&they_threw=KS"],
)
def test_a_form_that_starts_practice_starts_it_once(me, dealer, address):
    dealer.stack(GIN)
    address = address.format(me.new_game().play(OUT).match_id)
    first, again, another = (
        me.post(address, {"from": "swap", "press": press})["Location"]
        for press in ("a1", "a1", "b2")
    )
    assert (first == again != another, Match.objects.count()) == (True, 3)


def test_a_key_whose_page_was_lost_is_shown_again_until_another_is_made(me):
    again, late = me.new_game().open("/devices/").tab(), me.tab()
    key = me.press("Make a recovery key", press="a1")["key"]["value"]
    assert again.press("Make a recovery key", press="a1")["key"]["value"] == key
    assert me.open("/devices/").press("Make a recovery key", press="b2")["key"]["value"] != key
    assert late.press("Make a recovery key", press="a1").status == 409


def test_a_script_is_told_where_a_form_leads(me):
    me.client.defaults["HTTP_SCRIPT_REDIRECTS"] = "true"
    reply = me.post("/statistics/reset/")
    assert (reply.status_code, reply["Location"]) == (204, "/statistics/")
