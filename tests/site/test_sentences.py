"""Sentences that depend on the rules, on what was played, or on a language's grammar."""

import pytest
from django.utils import translation

from engine import Rules, cards
from engine.coach.facts import Kind, Reason
from engine.coach.reasons import explain
from engine.moves import parse_move
from engine.scoring import settle
from engine.view import view_of
from play.models import Seat
from play.review.wording import hand
from play.site.wording.cards import any_of, meld_name
from play.table.wording import coach, house_rules, players, showdown, third_person
from tests.site import deals
from tests.site.browser import Browser, seat_friends
from tests.site.seekers import seat_one_stranger
from tests.support.positions import position

NO_BONUSES = Rules(gin_bonus=0, undercut_bonus=0, big_gin=True, big_gin_bonus=0, shutout_bonus=0)
GIN = "3H 4H 5H 6H 9C 9D 9S AS 2S 3S"
JUNK = "7C 2C 5S 8C TD JC KD QS JD 4D"


@pytest.mark.parametrize("kind", [Kind.GIN, Kind.BIG_GIN, Kind.WAIT_FOR_GIN])
def test_the_coach_names_a_bonus_only_where_there_is_one(kind):
    state = position(GIN, JUNK, upcard="8S", stock="KH", moves="pass, pass, draw")
    reason = explain(view_of(state, 0), parse_move("knock KH"), None)
    paid, unpaid = (
        coach.reason_text(reason._replace(kind=kind, cards=cards("7H"), numbers=(bonus,)))
        for bonus in (25, 0)
    )
    assert "bonus of 25" in paid
    assert "bonus" not in unpaid


def test_house_rules_name_no_bonus_of_nothing():
    assert [it for it in house_rules.changes(NO_BONUSES) if " 0" in it] == []


@pytest.mark.parametrize(
    ("knocker", "defender", "told"),
    [
        (GIN, "7C 7D 7S TC JC QC KC 2D 4D 5C", "11 − 0 = 11 to you"),
        ("3H 4H 5H 9C 9D 9S AS 2S 3S 8D", "7C 7D 7S TC JC QC KC AD 2D 2C", "8 − 5 = 3 to you"),
    ],
)
def test_a_showdown_adds_no_bonus_of_nothing(knocker, defender, told):
    result = settle(cards(knocker), cards(defender), NO_BONUSES)
    assert showdown.arithmetic(result, True, "Ann") == told


def test_a_review_tells_a_throw_from_a_knock_with_the_same_card():
    throw = parse_move("discard 7C")
    reason = Reason(throw, parse_move("knock 7C"), Kind.JUDGEMENT, (), ())
    assert hand.better(reason) == "Better: throw 7♣ and play on"
    assert hand.better(reason._replace(ends_hand=True)) == "Better: let the hand end"
    assert hand.better(reason._replace(rival=parse_move("discard 8C"))) == "Better: throw 7♣"


def test_french_tells_three_of_a_kind_from_four():
    with translation.override("fr"):
        assert meld_name(tuple(cards("AC AD AH"))) == "brelan d’as"
        assert meld_name(tuple(cards("KC KD KH KS"))) == "carré de rois"


def test_spanish_conjunctions_suit_the_sound_that_follows():
    with translation.override("es"):
        assert any_of(cards("8H 4H")) == "4♥ u 8♥"
        assert any_of(cards("8H 9H")) == "8♥ o 9♥"
        assert " y " not in third_person.both(("Ana", "Isabel"))


@pytest.mark.parametrize(
    ("language", "name", "marked"),
    [
        ("fr", "Ordi", True),
        ("fr", "L'Ordi", True),
        ("fr", "Jordi", False),
        ("es", "máquina 2", True),
    ],
)
def test_the_computers_name_is_known_without_its_article(language, name, marked):
    with translation.override(language):
        assert ("(" in players.opponent(Seat(name=name))) == marked


def test_resigning_says_when_it_would_only_call_the_match_off():
    stranger, friend = seat_one_stranger()[0], seat_friends()[0]
    assert "called off" in stranger.tap("resign")["question"].text
    assert "called off" not in friend.tap("resign")["question"].text
    assert stranger.tap("resign now")["verdict"].text == "Match called off"


def test_two_on_one_device_need_give_no_names():
    table = Browser().open("/one-device/").press("#start")
    assert "Pass the device to Player 1" in table["table"].text


def test_a_mistake_from_a_friends_match_names_the_friend(dealer):
    dealer.stack(deals.GIN)
    me, friend = seat_friends(guest_name="Bo")
    me.play("pass")
    friend.reload().play("pass")
    me.reload().play("draw, discard 8C")
    while "showdown" not in (me.reload().phase, friend.reload().phase):
        (friend if me.phase == "waiting" else me).step()
    me.open("/puzzles/").press("My mistakes")
    for _ in ("asked", "answered"):
        assert "Bo dealt" in me["story"].text
        assert "Computer" not in me["table"].text + me["table"]["data-say"]
        if me.phase != "over":
            me.step()


@pytest.mark.parametrize(("deck", "did"), [(deals.GIN, "went gin"), (deals.KNOCK, "knocked")])
def test_gin_is_not_told_as_a_knock(dealer, deck, did):
    dealer.stack(deck, deck)
    host, guest = seat_friends("Ann")
    one_device = Browser().open("/one-device/").press("#start", first="Ann", second="Bob")
    assert f"and {did}, throwing K" in host.play(deals.OUT)["moves"].all("li")[-1].text
    for reader in (guest.reload(), one_device.press("#uncover").play(deals.OUT)):
        assert reader["moves"].all("li")[-1].text.endswith(f"and {did}")
    for player, name in ((host, "You"), (guest, "Ann")):
        last_step = player.open(f"/m/{player.match_id}/hands/1/?step=2")
        assert last_step["told"].text.startswith(f"{name} {did}, throwing K")
