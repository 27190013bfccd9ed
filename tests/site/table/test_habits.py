"""Expert and the coach are told how the other player plays, from finished hands alone."""

import pytest

from engine.coach.judge import Judgement
from engine.habits import KNOWN, STRANGER, habits_of
from engine.players import LEVELS
from engine.rules import Rules
from play.analysis.presenters import board as board_presenters
from play.models import Deal, Match, PuzzleProfile, Seat
from play.review.storage import PlayedHand
from play.table.queries.seats import find
from play.table.storage import conversions
from tests.site.browser import Browser, fields_of, seat_friends
from tests.site.deals import GIN, KNOCK, NARROW, OUT


def known_to(browser, seat=0):
    """What the coach of this seat knows of the other."""
    visitor = Seat.objects.get(match=browser.match_id, index=seat).visitor_id
    return find(visitor, browser.match_id).view.opponent


def shown_by(seat):
    finished = Deal.objects.exclude(finished_at=None).order_by("pk")
    return habits_of("", [conversions.round_of(each, Rules()) for each in finished], seat)


def analysed(review):
    """The board's choice of opponent, on the way from a review."""
    board = review.tab().open(review["analyse"]["href"])
    return board, fields_of(board["set-up"])["against"]


@pytest.fixture
def told(monkeypatch):
    """What Expert was told of its opponent at each move."""
    found, expert = [], LEVELS["expert"]
    monkeypatch.setitem(
        LEVELS, "expert", lambda view, rng: found.append(view.opponent) or expert(view, rng)
    )
    return found


@pytest.mark.parametrize("level", ["easy", "casual", "normal"])
def test_a_level_is_known_at_the_table_in_the_review_in_practice_and_on_the_board(
    me, dealer, script, level
):
    dealer.stack(KNOCK)
    assert known_to(me.new_game(level=level)) == KNOWN[level]
    review = me.play(OUT).tab().open(f"/m/{me.match_id}/hands/1/?step=1")
    assert known_to(me.press("Next hand")) == KNOWN[level]
    assert known_to(review.tab().press("Try again")) == KNOWN[level]
    assert known_to(review.tab().press("Swap seats"), seat=1) == KNOWN[level]
    board, against = analysed(review)
    assert against == level
    assert known_to(board.press(f"Play on against {level.title()}")) == KNOWN[level]


def test_the_board_judges_against_the_opponent_that_is_chosen(me, monkeypatch):
    seen, analyse = [], board_presenters.analyse
    monkeypatch.setattr(board_presenters, "analyse", lambda it: seen.append(it) or analyse(it))
    for level in ("easy", "expert", ""):
        me.open(f"/analysis/?hand=2C+3C+4C+9D+9H+9S+AS+2H+3D+4H+KD&against={level}")
    assert [view.opponent for view in seen] == [KNOWN["easy"], STRANGER, STRANGER]


@pytest.mark.parametrize("against", ["baseline", "1,2", "nan," * 13 + "nan", "-1," * 13 + "0"])
def test_the_board_names_an_opponent_that_it_does_not_know(me, against):
    me.open(f"/analysis/?hand=2C+3C+4C+9D+9H+9S+AS+2H+3D+4H+KD&against={against}")
    assert (me.status, "Opponent: " in me.html) == (400, True)


def test_expert_learns_from_finished_hands_and_remembers_in_the_next_match(me, dealer, told):
    dealer.stack(NARROW)
    me.new_game(level="expert").play(OUT).press("Next hand")
    assert told[-1] == shown_by(0) != STRANGER
    me.step().new_game(level="expert").play("pass")
    assert told[-1] == shown_by(0), "the hand that was left in play shows nothing"
    first = me.get("/data/download/").json()["matches"][0]["hands"][0]
    assert first["your_habits"] == []


def test_a_hand_played_with_help_teaches_expert_nothing(me, dealer, told):
    dealer.stack(NARROW)
    me.new_game(level="expert").press("Hint").play(OUT).press("Next hand")
    assert set(told) == {STRANGER}


def test_a_person_is_known_only_from_the_hands_that_the_two_have_played(dealer):
    dealer.stack(GIN, NARROW)
    host, guest = seat_friends(target=50)
    review = f"/m/{host.play(OUT).match_id}/hands/1/"
    host.press("Rematch")
    assert known_to(guest.reload().press("Rematch"), seat=1) == shown_by(0) != STRANGER
    assert analysed(guest.tab().open(review))[1] == "expert", "a review never changes"
    newcomer = Browser().open(host.tab().invite().invitation).press("Join")
    assert known_to(newcomer, seat=1) == STRANGER


def test_chances_against_a_person_are_about_so_much_and_a_shared_hand_keeps_none(dealer):
    dealer.stack(NARROW, NARROW)
    host, guest = seat_friends()
    host.play(OUT).press("Next hand")
    guest.reload().press("Next hand").play(OUT)
    board, against = analysed(guest.open(f"/m/{guest.match_id}/hands/2/?step=1"))
    assert against.count(",") == 13
    assert "Undercut: about" in board["options"].text
    deal = Deal.objects.get(number=2)
    assert PlayedHand.of(deal.match, deal, 1).alone().habits == (STRANGER, STRANGER)


def test_my_own_mistake_is_judged_against_its_opponent_and_a_puzzle_against_nobody(
    me, dealer, script
):
    dealer.stack(GIN)
    me.new_game(level="easy").play("pass").play_until("showdown")
    assert known_to(me.open("/puzzles/").press("My mistakes")) == KNOWN["easy"]
    view = find(PuzzleProfile.objects.get().visitor_id, me.match_id).view
    assert "put right" in me.play(str(Judgement(view).best))["standing"].text
    assert known_to(me.open("/puzzles/").press("#begin")) == STRANGER
    assert Match.objects.count() == 2
