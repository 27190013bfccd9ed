"""The places where gin programs go wrong, through the site."""

import pytest

from engine.players import LEVELS
from play.models import Deal
from tests.site.deals import GIN, JUNK, KNOCK, NEARLY_FIVE, OUT, UNDERCUT, deck
from tests.site.rows import games


def test_an_undercut_that_ends_the_match_gives_the_defender_the_game_bonus(me, dealer, script):
    dealer.stack(UNDERCUT, deck("2C 3C 4C 6D 6H 6S JH QH KH AD", NEARLY_FIVE))
    assert me.new_game(target=50).play(OUT).showdown == ("undercut", 29, "you")
    me.press("Next hand").play(OUT)
    assert (me.phase, me.totals) == ("over", (0, 58 + 200 + 50))
    sum_ = "First to 50, by 58 points to 0. With bonuses, that is 308 to 0."
    assert sum_ in me["finale"].text


@pytest.mark.parametrize("level", LEVELS)
def test_the_computers_gin_before_my_first_move_is_a_normal_showdown(me, dealer, level):
    dealer.first = 0
    dealer.stack(deck("AS 2S 3S 4S 8C 8D 8H TD JD QD", JUNK, upcard="KH", stock="KC"))
    me.new_game(level=level, rules="simple")
    assert (me.phase, me.showdown) == ("showdown", ("gin", 91, "them"))
    assert len(set(me["showdown"].cards)) == 20
    assert me.press("Next hand").phase == "draw"


def test_the_computers_knock_straight_after_next_hand_is_scored_once(me, dealer, script):
    dealer.stack(KNOCK, KNOCK)
    script(OUT)
    me.new_game().play(OUT).press("Next hand")
    assert (me.showdown, me.reload().totals) == (("knock", 61, "them"), (61, 61))


@pytest.mark.parametrize(
    ("last", "shown"), [("knock", ("knock", 61, "you")), ("discard", ("wall", 0, None))]
)
def test_the_last_draw_may_knock_and_is_otherwise_the_wall(me, dealer, script, last, shown):
    stacked = deck(NEARLY_FIVE, JUNK, upcard="KH", last_draw="QD")
    dealer.stack(stacked)
    me.new_game(rules="simple")
    for card in stacked[21:49:2]:
        me.play(f"draw, discard {card}")
    assert me.play(f"draw, {last} KC").showdown == shown
    assert len(me["showdown"].cards) == 20


def test_a_refused_knock_leaves_the_hand_as_it_was(me, dealer):
    dealer.stack(KNOCK)
    hand, before = me.new_game().play("take").hand, games()
    assert me.tap("knock 8C").refusal
    assert (me.phase, me.hand, games()) == ("discard", hand, before)


def test_a_double_tap_on_the_stock_draws_once(me):
    again = me.new_game(rules="simple").tab()
    me.press("#stock")
    assert again.press("#stock").refusal
    assert again.press("#stock").refusal
    assert (len(again.hand), Deal.objects.get().moves) == (11, "draw")


def test_of_equal_spreads_the_knocker_shows_the_one_that_is_harder_to_extend(me, dealer):
    dealer.stack(deck("5C 5D 5H 5S 6S 7S AC AD 2D KC", "4S 3S 9C 9D 9H JH QH KH KD 2H", "8S"))
    assert me.new_game().play(OUT).showdown == ("knock", 19 - 4, "you")
    assert ["5C", "5D", "5H", "5S"] in [group.cards for group in me["showdown"].all("div")]


def test_lay_offs_chain_and_are_shown_in_the_meld_that_they_join(me, dealer):
    dealer.stack(deck(NEARLY_FIVE, "4S 5S 6H 9S JH KS 2C 7D QC 3H"))
    assert me.new_game().play(OUT).showdown == ("knock", 57 - 5, "you")
    assert ["AS", "2S", "3S", "4S", "5S"] in [group.cards for group in me["showdown"].all("div")]
    assert "KC" not in me["showdown"].cards


def test_after_two_passes_the_upcard_cannot_be_taken(me, script):
    assert me.new_game().press("Pass").phase == "draw"
    assert me.press("#pile").refusal


def test_knock_lights_up_only_for_a_card_that_allows_it(me, dealer):
    dealer.stack(KNOCK)
    assert "disabled" in me.new_game().press("Take it")["knock"]
    assert "disabled" in me.press("#card-8C")["knock"]
    assert "disabled" not in me.press("#card-KC")["knock"]
    assert me["knock"].text.startswith("Knock")


def test_a_second_tap_on_a_card_throws_it(me, dealer, script):
    dealer.stack(KNOCK)
    assert "KC" in me.new_game().play("take").press("#card-KC").hand
    assert "KC" not in me.press("#card-KC").hand


def test_throwing_away_gin_asks_once(me, dealer, script):
    dealer.stack(GIN)
    assert "KC" in me.new_game().play("take, discard KC").hand
    assert me["knock"].text.startswith("Gin")
    assert "KC" not in me.press("Discard").hand


def test_picking_and_sorting_are_not_moves(me, dealer):
    dealer.stack(KNOCK)
    assert me.new_game().play("take").hand[-2:] in (["5H", "KC"], ["KC", "5H"])
    before = games()
    assert me.press("#card-5H").press("#sort").press("#sort").hand[:4] == ["AS", "2S", "3S", "5H"]
    assert me.tap("order KS KC").hand[0] == "KC"
    assert games() == before
