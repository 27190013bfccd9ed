"""A tap whose reply was lost is sent again with the same id. It is made once, and not refused."""

import pytest

from play.models import Match, Visitor, new_token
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
