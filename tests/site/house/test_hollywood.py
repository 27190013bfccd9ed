"""Matches under Hollywood and other house rules, as the table tells them."""

import pytest

from engine.pad import tally
from engine.rules import Rules
from play.models import Deal, Match
from play.table.wording import hollywood
from tests.site.browser import words
from tests.site.house.steps import make
from tests.support.positions import position

RULES = Rules(hollywood=True)
# Seat 0 draws AC and knocks with 8, and the other seat has 8 too.
LEVEL = position(
    "3H 4H 5H 9C 9D 9S AS 2C 4D KS", "JC JD JH QC QD QH KC KD KH 8D", upcard="7S", stock="AC"
)


@pytest.mark.parametrize(
    ("hands", "told"),
    [
        ([(None, 0)], ""),
        ([(0, 1), (0, 1), (0, 1)], "Scored in all three games."),
        ([(0, 1), (0, 1), (0, 100)], "Scored in all three games. You win all three!"),
        ([(1, 1), (1, 100)], "Scored in games 1 and 2. Bob wins games 1 and 2."),
        ([(0, 100), (1, 0)], "Scored in game 2."),
    ],
)
def test_a_showdown_says_where_the_points_went(hands, told):
    assert hollywood.entered(tally(hands, RULES), 0, "Bob") == told


def test_the_winner_of_two_games_can_be_behind_on_the_totals():
    bare = Rules(hollywood=True, game_bonus=0, shutout_bonus=0, hand_bonus=0)
    assert hollywood.result(tally([(0, 100), (0, 100), (1, 201)], bare), 0, "Bob") == (
        "By two games to one. Over all three, Bob is 1 point ahead. "
        "The games decide the match, and not the totals."
    )


def test_a_match_against_the_computer_ends_with_all_three_games(me):
    make(me, target="25", hollywood="yes").press("New game", level="easy").play_until("over")
    final = tally([line[:2] for line in Match.objects.get().pad], Rules(target=25, hollywood=True))
    assert [it.text for it in me["finale"].all("dd")] == [str(it) for it in final.totals]
    assert hollywood.result(final, 0, "Computer") in words(me["finale"])
    listed = words(me.tab().open("/history/").all("main")[0])
    assert "Hollywood to 25" in listed
    assert "{}–{}".format(*final.games_won) in listed
    assert "hollywood" in me.get(f"/m/{me.match_id}/record/").content.decode().lower()


@pytest.mark.parametrize(("next_dealer", "seat"), [("winner", 1), ("loser", 0)])
def test_a_hand_won_for_nothing_still_has_a_winner(me, dealer, script, next_dealer, seat):
    dealer.stack(LEVEL.deck)
    make(me, undercut_bonus="0", next_dealer=next_dealer).press("New game")
    me.play("pass, draw, knock KS")
    assert me.showdown == ("undercut", 0, "you")
    assert me.all("tbody")[0].rows[0][1:] == ["", "0"]
    me.press("#next")
    assert Deal.objects.get(number=2).dealer == seat
