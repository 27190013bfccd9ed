"""What a table says to a player who has been away, and of one who is."""

from datetime import UTC, datetime

import pytest

from play.models import Seat
from play.table.services import presence
from tests.site.browser import Browser, seat_friends, words
from tests.site.deals import KNOCK


@pytest.fixture
def friends(dealer, time_machine):
    time_machine.move_to(datetime(2031, 3, 4, 22, 30, tzinfo=UTC))
    dealer.stack(KNOCK)
    return seat_friends("Ann", "Bob")


def told(browser):
    return [words(it) for it in browser["missed"].all() if it.tag in ("small", "b")]


def test_the_table_tells_what_was_missed_until_the_next_move(friends, wait):
    ann, bob = friends
    wait(hours=1)
    ann.play("take, discard KC").press("Well played")
    wait(hours=1)
    assert told(bob.reload()) == ["While you were away", "Ann took Q and threw K"]
    assert len(bob["so-far"].all("li")) == 2
    assert "Ann says: Well played" in bob.html
    wait(seconds=1)
    presence.renew_seats(set(Seat.objects.values_list("match", "visitor")))
    assert told(bob.tap("show"))[0] == "While you were away"
    assert "missed" not in bob.play("draw")


def test_a_move_that_was_seen_or_was_ones_own_is_no_news(friends, wait):
    ann, bob = friends
    wait(seconds=1)
    ann.play("pass")
    wait(seconds=1)
    assert "missed" not in bob.reload()
    wait(seconds=30)
    assert "missed" not in bob.reload()
    assert "missed" not in ann.reload()
    wait(hours=1)
    assert told(bob.reload()) == ["Nothing new since you looked", "Ann passed Q"]


def test_a_tap_with_no_stream_counts_as_coming_back(friends, time_machine):
    time_machine.move_to(datetime(2031, 3, 5, tzinfo=UTC), tick=True)
    assert "missed" not in friends[0].play("take")
    assert words(friends[1].reload()["presence"]) == "Away"


def test_a_host_is_told_that_the_match_began(wait):
    host = Browser().invite().reload()
    wait(hours=1)
    Browser().open(host.invitation).press("Join")
    assert told(host.reload()) == ["While you were away", "The match began"]


@pytest.mark.parametrize(
    ("hours", "zone", "since"),
    [
        (1, "UTC", "22:30"),
        (2, "UTC", "yesterday"),
        (2, "Asia/Tokyo", "07:30"),
        (72, "UTC", "Tuesday"),
        (240, "UTC", "4 Mar 2031"),
    ],
)
def test_away_says_since_when_in_the_readers_time(friends, wait, hours, zone, since):
    ann = friends[0]
    ann.client.cookies["tz"] = zone
    wait(hours=hours)
    assert words(ann.reload()["presence"]) == f"Away since {since}"
