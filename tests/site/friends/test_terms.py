"""The short game, and how long a match may wait."""

import pytest

from engine.record.check import check
from play.models import Match
from tests.site.browser import Browser, seat_friends, words
from tests.site.deals import KNOCK, OUT


def test_a_short_game_ends_at_25_and_a_rematch_keeps_the_terms(dealer):
    dealer.stack(KNOCK)
    host = Browser().invite().press("Short").press("14 days")
    guest = Browser().open(host.invitation)
    assert all(term in guest.html for term in ("Standard to 25", "may wait two weeks"))
    guest.press("Join")
    assert host.reload().play(OUT).phase == "over"
    assert check(host.get(f"/m/{host.match_id}/record/").content).hands == 1
    host.press("Rematch")
    rematch = Match.objects.get(pk=guest.reload().press("Rematch").match_id)
    assert (rematch.status, rematch.rules["target"], rematch.patience) == ("playing", 25, 14)


@pytest.mark.parametrize("change", ["target 250", "wait 7"])
def test_a_guest_joins_only_on_terms_that_they_have_seen(change):
    host = Browser().invite()
    guest = Browser().open(host.invitation)
    host.tap(change)
    assert "changed the terms" in guest.press("Join", name="Bob").html
    assert guest.press("Join").phase == "waiting"


@pytest.mark.parametrize("tap", ["target 26", "target", "wait 15", "wait ٣", "wait -3"])
def test_only_the_terms_on_offer_are_taken(tap):
    assert Browser().invite().tap(tap).refusal
    assert (Match.objects.get().rules["target"], Match.objects.get().patience) == (100, 3)


def test_the_target_is_fixed_once_the_cards_are_dealt():
    assert seat_friends()[0].tap("target 25").refusal
    assert Match.objects.get().rules["target"] == 100


def test_in_play_the_wait_changes_only_when_both_agree(wait):
    ann, bob = seat_friends("Ann", "Bob")
    ann.press("14 days").tap("wait 14")
    assert "Ann proposes that a turn may wait two weeks" in words(bob.reload()["message"])
    assert "proposal" not in bob.press("No, thanks")
    assert Match.objects.get().patience == 3
    ann.reload().press("7 days")
    assert "A turn may wait a week" in words(bob.reload().press("Agree")["patience"])
    ann.play("pass")
    wait(days=6, hours=23)
    assert ann.reload().tap("close").refusal
    wait(hours=2)
    assert "It has been a week" in words(ann.reload()["message"])
    assert ann.press("Close this match").phase == "over"
