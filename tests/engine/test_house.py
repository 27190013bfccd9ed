"""House rules, Hollywood and scoring from counts, each worked out by hand."""

from dataclasses import asdict, fields
from random import Random

import pytest

from engine import Rules, cards, settle, tally
from engine.bits import deadwood
from engine.card import card, mask_of
from engine.counts import MOST_DEADWOOD, CountError, Impossible, settle_counts
from engine.expert.certainty import surely_wins
from engine.house import OFFERED, OutOfRangeError, differences, house_rules, out_of_range
from engine.match import Match
from engine.pad import AfterTheEndError
from engine.round import shuffled
from engine.rules import PRESETS
from engine.view import view_of
from tests.support.positions import OKLAHOMA, STANDARD, WITH_BIG_GIN, sure_knock

NINE_MELDED = "2C 3C 4C 9D 9H 9S JH QH KH"
ONE, SIX, GIN = f"{NINE_MELDED} AS", f"{NINE_MELDED} 6D", f"{NINE_MELDED} 9C"
# 23, or 18 once 5C is laid off; and 7, or 2.
LOOSE, TIGHT = "5C 7S 7D 7H TS JS QS 8D 6H 4S", "5C 7S 7D 7H TS JS QS KS AD AH"
HOLLYWOOD = Rules(hollywood=True)
EVENING = [(0, 60), (0, 45), (1, 30), (1, 20), (0, 70), (1, 90)]


@pytest.mark.parametrize(
    ("values", "upcard", "knocker", "defender", "points"),
    [
        ({"gin_bonus": 20}, "8S", GIN, LOOSE, 20 + 23),
        ({"big_gin": True, "big_gin_bonus": 50}, "8S", f"{GIN} AC", LOOSE, 50 + 23),
        ({"undercut_bonus": 10}, "8S", SIX, TIGHT, 10 + 6 - 2),
        ({"knock_limit": 6}, "8S", SIX, LOOSE, 18 - 6),
        ({"spades_double": True}, "2S", SIX, LOOSE, 2 * 12),
        ({"upcard_sets_limit": True, "knock_limit": 0}, "6S", SIX, LOOSE, 12),
        ({"upcard_sets_limit": True, "ace_limit": 1}, "AH", ONE, LOOSE, 18 - 1),
    ],
)
def test_a_value_changes_a_showdown(values, upcard, knocker, defender, points):
    result = settle(cards(knocker), cards(defender), Rules(**values), upcard=card(upcard))
    assert result.points == points


@pytest.mark.parametrize(
    ("values", "limit"),
    [
        ({"knock_limit": 5}, 5),
        ({"knock_limit": 5, "ace_limit": 1}, 5),
        ({"upcard_sets_limit": True}, 0),
        ({"upcard_sets_limit": True, "ace_limit": 1}, 1),
    ],
)
def test_the_limit_under_an_ace(values, limit):
    with pytest.raises(ValueError, match=f"needs {limit} or less"):
        settle(cards(SIX), cards(LOOSE), Rules(**values), upcard=card("AH"))


@pytest.mark.parametrize(("offer", "phase"), [(True, "upcard"), (False, "draw")])
def test_the_upcard_offer_stands_by_itself(offer, phase):
    assert Match(Rules(upcard_offer=offer), 0).deal(shuffled(Random(0))).phase == phase


@pytest.mark.parametrize(
    ("values", "hands", "totals", "doubling"),
    [
        ({}, [(0, 60), (0, 45)], (355, 0), (0, 0)),
        ({"shutout_bonus": 100, "shutout_doubles": "points"}, EVENING[:2], (360, 0), (105, 0)),
        ({"shutout_bonus": 100, "shutout_doubles": "total"}, EVENING[:2], (510, 0), (255, 0)),
        ({"shutout_doubles": "total"}, [(0, 5), (1, 100)], (30, 225), (0, 0)),
        ({"target": 25, "game_bonus": 7}, [(0, 24), (1, 25)], (24 + 25, 25 + 7 + 25), (0, 0)),
        ({"target": 1000}, [(0, 999)], (999, 0), (0, 0)),
        ({"hand_bonus": 20}, [(0, 5), (0, 5), (1, 100)], (10 + 40, 100 + 100 + 20), (0, 0)),
        # A level undercut with no bonus scores nothing, but it is a hand won.
        ({"undercut_bonus": 0}, [(0, 0), (1, 100)], (25, 225), (0, 0)),
    ],
)
def test_a_value_changes_the_totals(values, hands, totals, doubling):
    final = tally(hands, Rules(**values))
    assert (final.totals, final.doubling) == (totals, doubling)


@pytest.mark.parametrize(
    ("next_dealer", "dealers"),
    [("alternate", [1, 0, 1, 0, 1]), ("winner", [0, 1, 1, 1, 0]), ("loser", [1, 0, 0, 0, 1])],
)
def test_who_deals_next(next_dealer, dealers):
    match, dealt = Match(Rules(next_dealer=next_dealer), dealer=0), []
    for hand in [(0, 5), (1, 5), (None, 0), (1, 5), (0, 5)]:
        match = match.after(*hand)
        dealt.append(match.dealer)
    assert dealt == dealers


def test_classic_scores_as_the_older_books_do():
    classic = Rules.preset("classic")
    assert settle(cards(GIN), cards(LOOSE), classic).points == 20 + 23
    assert settle(cards(SIX), cards(TIGHT), classic).points == 10 + 4
    assert tally([(0, 60), (1, 14), (0, 43)], classic).totals == (103 + 100 + 40, 14 + 20)
    assert tally([(1, 100)], classic).totals == (0, 100 + 200 + 20)


def test_a_hollywood_pad_is_three_games():
    final = tally(EVENING, HOLLYWOOD)
    assert final.entered == ((0,), (0, 1), (1,), (1, 2), (1, 2), (2,))
    assert [game.points for game in final.games] == [(105, 0), (115, 50), (70, 110)]
    assert [game.totals for game in final.games] == [(355, 0), (265, 100), (95, 260)]
    assert [game.shutout for game in final.games] == [True, False, False]
    assert (final.winner, final.games_won, final.hands_won) == (0, (2, 1), (3, 3))
    assert final.totals == (715, 360)


def test_hollywood_goes_on_until_all_three_games_close_and_no_longer():
    so_far = tally([*EVENING[:5], (None, 0)], HOLLYWOOD)
    assert (so_far.winner, so_far.games_won, so_far.entered[-1]) == (None, (2, 0), ())
    with pytest.raises(AfterTheEndError) as refused:
        tally([*EVENING, (0, 1)], HOLLYWOOD)
    assert refused.value.hand == 7


def test_two_games_win_hollywood_even_with_the_lower_total():
    final = tally([(1, 1), (1, 98), (0, 100), (0, 100), (1, 900)], HOLLYWOOD)
    assert (final.winner, final.totals) == (0, (450, 149 + 123 + 1125))


def test_hollywood_is_played_from_its_first_open_game_and_only_the_last_can_decide():
    match, seen = Match(HOLLYWOOD, 0), []
    for hand in EVENING:
        state = match.deal(shuffled(Random(0)))
        seen.append((match.score, match.view(state, 0).deciding, match.view(state, 1).deciding))
        match = match.after(*hand)
    early = [(0, 0), (60, 0), (45, 0), (45, 30), (45, 50)]
    assert seen == [*((score, False, False) for score in early), ((70, 20), True, False)]
    assert not view_of(state, 0).deciding


@pytest.mark.parametrize(
    ("pad", "sure"),
    [
        ([(0, 99)], False),
        ([(1, 100), (0, 1), (0, 99)], True),
        ([(1, 100), (1, 100), (0, 99)], False),
    ],
)
def test_in_hollywood_a_knock_surely_wins_only_if_its_game_decides_the_match(pad, sure):
    match = Match(HOLLYWOOD, 1, tuple(pad))
    view = match.view(sure_knock()._replace(rules=HOLLYWOOD), 0)
    assert view.score[0] == 99
    assert surely_wins(view, view.hand ^ 1 << card("QS")) == sure


def test_every_value_of_the_rules_is_on_offer_and_every_preset_is_in_range():
    assert {"name", *OFFERED} == {field.name for field in fields(Rules)}
    for rules in PRESETS.values():
        assert (out_of_range(asdict(rules)), differences(rules)) == ([], {})


@pytest.mark.parametrize(
    ("field", "good", "bad"),
    [
        ("target", (25, 1000), (24, 1001, "100", 100.0, None)),
        ("knock_limit", (0, 10), (-1, 11, True)),
        ("gin_bonus", (0, 100), (101,)),
        ("shutout_bonus", (0, 500), (501,)),
        ("ace_limit", (0, 1), (2,)),
        ("next_dealer", ("loser",), ("me", [])),
        ("hollywood", (True,), (1, "yes")),
    ],
)
def test_a_value_out_of_range_is_refused_by_name(field, good, bad):
    for value in good:
        assert getattr(house_rules("simple", {field: value}), field) == value
    for value in bad:
        with pytest.raises(OutOfRangeError, match=field) as refused:
            house_rules("simple", {field: value})
        assert refused.value.field == field


def test_only_what_differs_from_the_preset_is_listed():
    rules = house_rules("oklahoma", {"target": 150, "ace_limit": 1, "spades_double": False})
    assert differences(rules) == {"ace_limit": 1, "spades_double": False}


def test_python_may_go_beyond_the_ranges_but_not_misspell_a_choice():
    assert tally([(0, 5)], Rules(name="ours", target=5, game_bonus=9000)).winner == 0
    with pytest.raises(ValueError, match="nothing, points, total"):
        Rules(shutout_doubles="totals")
    with pytest.raises(ValueError, match="'traget' is not a rule"):
        house_rules("standard", {"traget": 50})


@pytest.mark.parametrize(
    ("rules", "counts", "facts", "scored"),
    [
        (STANDARD, (6, 18), {"spade": True}, ("knock", 12, 0)),
        (STANDARD, (8, 8), {}, ("undercut", 25, 1)),
        (STANDARD, (10, 0), {}, ("undercut", 35, 1)),
        (STANDARD, (0, 0), {}, ("gin", 25, 0)),
        (WITH_BIG_GIN, (0, 14), {"big_gin": True}, ("gin", 45, 0)),
        (OKLAHOMA, (4, 9), {"upcard_value": 4, "spade": True}, ("knock", 10, 0)),
        (Rules(spades_double=True), (0, 98), {"spade": True}, ("gin", 246, 0)),
    ],
)
def test_a_hand_is_scored_from_its_counts(rules, counts, facts, scored):
    score = settle_counts(*counts, rules, **facts)
    assert (score.outcome, score.points, score.winner(0)) == scored


@pytest.mark.parametrize(
    ("rules", "counts", "facts", "kind", "most"),
    [
        (STANDARD, (11, 20), {}, Impossible.OVER_THE_LIMIT, 10),
        (OKLAHOMA, (1, 20), {"upcard_value": 1}, Impossible.OVER_THE_LIMIT, 0),
        (OKLAHOMA, (1, 20), {}, Impossible.UPCARD_NEEDED, 10),
        (OKLAHOMA, (1, 20), {"upcard_value": 11}, Impossible.UPCARD_NEEDED, 10),
        (STANDARD, (-1, 20), {}, Impossible.KNOCKER_COUNT, 10),
        (STANDARD, (5, 99), {}, Impossible.DEFENDER_COUNT, 98),
        (STANDARD, (5, -1), {}, Impossible.DEFENDER_COUNT, 98),
        (STANDARD, (0, 20), {"big_gin": True}, Impossible.NO_BIG_GIN, None),
        (WITH_BIG_GIN, (2, 20), {"big_gin": True}, Impossible.BIG_GIN_WITH_DEADWOOD, 0),
    ],
)
def test_impossible_counts_get_their_reason(rules, counts, facts, kind, most):
    with pytest.raises(CountError) as refused:
        settle_counts(*counts, rules, **facts)
    assert (refused.value.kind, refused.value.most) == (kind, most)


def test_a_real_hand_has_the_highest_count():
    assert deadwood(mask_of(cards("KC KD QH QS JC JD TH TS 9C 9D"))) == MOST_DEADWOOD
