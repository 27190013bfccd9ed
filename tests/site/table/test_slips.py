"""A slip costs nothing: Undo, the coach's warnings, and the question before a meld is broken."""

import pytest

from engine.players import LEVELS, baseline
from play.models import Deal, Match, Visitor
from play.site.services import visitors
from play.table.services import moves
from play.table.services.moves import computer_rng
from tests.site import deals
from tests.site.browser import seat_friends, words

KINGS = deals.deck("KC KD KH 2S 3S 4S 9D 7C 5H JS", "2C 4D 6H 9S JH 8S 5C 7D QC 3H")


@pytest.fixture
def me(me, dealer, script):
    dealer.stack(KINGS)
    return me.new_game()


def prefer(**changes):
    visitors.prefer(Visitor.objects.get(), **changes)


def message(browser):
    return words(browser["message"])


def helped():
    return Deal.objects.get().hinted


def test_moves_are_taken_back_one_by_one_to_the_same_deal_and_that_is_help(me):
    assert "disabled" in me["undo"]
    assert "no move" in me.tap("undo").refusal
    seen, seal = [], me["table"]["data-seal"]
    for move in ("pass", "draw", "discard JS"):
        seen.append((me.phase, me.hand, me["pile"].cards))
        me.play(move)
    twice = me.tab()
    assert not helped()
    for earlier in reversed(seen):
        me.press("Undo")
        assert (me.phase, me.hand, me["pile"].cards) == earlier
        assert twice.tab().press("Undo").refusal
    assert (Deal.objects.get().moves, helped(), me["table"]["data-seal"]) == ("", True, seal)
    assert me.play("pass, draw").hand == seen[-1][1]


def test_the_same_move_gets_the_same_reply_however_often_it_is_taken_back(me, monkeypatch):
    def at_random(view, rng):
        if not view.throwing:
            return baseline.choose(view, rng)
        return rng.choice([move for move in view.legal_moves() if move.action == "discard"])

    me.play("pass, draw")
    monkeypatch.setattr(moves, "computer_rng", computer_rng)
    monkeypatch.setitem(LEVELS, "normal", at_random)
    replies = set()
    for _ in range(6):
        me.tap("discard JS")
        replies.add(Deal.objects.get().moves)
        me.press("Undo")
    assert len(replies) == 1


def test_undo_stops_at_a_showdown_and_at_the_moves_that_a_practice_was_given(me, dealer):
    dealer.stack(deals.GIN)
    me.new_game().play(deals.OUT)
    assert "too late" in me.tap("undo").refusal
    me.open(me.post(f"/m/{me.match_id}/hands/1/practice/", {"from": 1})["Location"])
    assert "disabled" in me["undo"]
    assert me.tap("undo").refusal
    me.tap("discard AS").press("Undo")
    assert (len(me.hand), "disabled" in me["undo"]) == (11, True)


def test_there_is_no_undo_and_no_warning_against_a_friend_or_in_the_daily_deal(me, dealer):
    dealer.stack(KINGS)
    host, guest = seat_friends()
    me.open("/daily/").press("Play")
    Visitor.objects.update(settings={"warnings": True})
    host.play("pass")
    guest.reload().play("pass")
    assert "KD" not in host.reload().play("draw, discard KD").hand
    for player in (host, me):
        assert "undo" not in player
        assert "cannot be taken back" in player.tap("undo").refusal


def test_the_coach_holds_a_costly_move_back_once_when_its_warnings_are_on(me):
    prefer(warnings=True)
    me.tap("pass").tap("draw")
    assert not helped()
    assert "That breaks your three kings." in message(me.play("discard KD"))
    assert ("KD" in me.hand, helped()) == (True, True)
    assert "three kings" not in message(me.press("#card-JS"))
    assert "three kings" in message(me.press("#card-KD"))
    assert "three kings" not in message(me.press("#hint"))
    assert "KD" not in me.press("#discard").hand


def test_the_coach_warns_against_a_pass_too_and_lets_a_good_move_by(me, dealer):
    dealer.stack(deals.GIN)
    prefer(warnings=True)
    assert "would give you gin" in message(me.new_game().press("#pass"))
    assert me.play(deals.OUT).showdown[0] == "gin"


@pytest.mark.parametrize(
    ("card", "quick", "asked"), [("3S", "on", True), ("3S", "", False), ("JS", "on", False)]
)
def test_only_a_quick_second_tap_on_a_melded_card_is_questioned(me, card, quick, asked):
    me.play("pass, draw").tap(f"discard {card}", quick=quick)
    assert (card in me.hand, "is in a meld" in message(me)) == (asked, asked)
    if asked:
        assert card not in me.tap(f"discard {card}", quick="on").hand
    assert not helped()


def test_under_the_setting_a_card_never_throws_itself(me):
    prefer(button_only=True)
    version = Match.objects.get().version + 2
    me.play("pass, draw").press("#card-JS").press("#card-JS")
    assert (Match.objects.get().version, message(me)) == (version, "Press Discard to throw it.")
    assert "JS" not in me.press("Discard").hand
