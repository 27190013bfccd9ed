"""Points worked out by hand, for each preset and option."""

import pytest

from engine import Rules, cards, settle, tally
from engine.card import card, text
from engine.rules import TARGETS
from tests.support.positions import GIN_ONLY, OKLAHOMA, SIMPLE, STANDARD, WITH_BIG_GIN

NINE_MELDED = "2C 3C 4C 9D 9H 9S JH QH KH"
SIX, GIN, ELEVEN = f"{NINE_MELDED} 6D", f"{NINE_MELDED} 9C", f"{NINE_MELDED} 9C AC"
# 5C can be laid off, which leaves 8 + 6 + 4 = 18 of 23.
LOOSE = "5C 7S 7D 7H TS JS QS 8D 6H 4S"
# Here laying off 5C leaves 2 of 7.
TIGHT = "5C 7S 7D 7H TS JS QS KS AD AH"
OKLAHOMA_BIG = Rules.preset("oklahoma", big_gin=True)


@pytest.mark.parametrize(
    ("rules", "upcard", "knocker", "defender", "outcome", "points", "winner"),
    [
        (STANDARD, "8S", SIX, LOOSE, "knock", 18 - 6, 0),
        (STANDARD, "8S", SIX, TIGHT, "undercut", 25 + 6 - 2, 1),
        (STANDARD, "8S", GIN, LOOSE, "gin", 25 + 23, 0),
        (SIMPLE, "8S", SIX, LOOSE, "knock", 12, 0),
        (SIMPLE, "8S", SIX, TIGHT, "undercut", 29, 1),
        (SIMPLE, "8S", GIN, LOOSE, "gin", 48, 0),
        (OKLAHOMA, "6C", SIX, LOOSE, "knock", 12, 0),
        (OKLAHOMA, "6S", SIX, LOOSE, "knock", 2 * 12, 0),
        (OKLAHOMA, "6S", SIX, TIGHT, "undercut", 2 * 29, 1),
        (OKLAHOMA, "AS", GIN, LOOSE, "gin", 2 * 48, 0),
        (GIN_ONLY, "8S", GIN, TIGHT, "gin", 25 + 7, 0),
        (WITH_BIG_GIN, "8S", GIN, LOOSE, "gin", 48, 0),
        (WITH_BIG_GIN, "8S", ELEVEN, LOOSE, "gin", 31 + 23, 0),
        (OKLAHOMA_BIG, "8S", ELEVEN, LOOSE, "gin", 2 * 54, 0),
    ],
)
def test_a_showdown_scores(rules, upcard, knocker, defender, outcome, points, winner):
    result = settle(cards(knocker), cards(defender), rules, upcard=card(upcard))
    assert (result.outcome, result.points, result.winner(0)) == (outcome, points, winner)


def test_lay_offs_are_listed_beside_the_melds_that_take_them():
    result = settle(
        cards("5H 6H 7H 8C 8D 8S JS QS KS 4C"), cards("8H 9H AD 2D 3D TC JC QC TS AS"), STANDARD
    )
    shown = zip(result.knocker.melds, result.layoffs, strict=True)
    assert {text(meld): text(laid) for meld, laid in shown} == {
        "5H 6H 7H": "8H 9H",
        "8C 8D 8S": "",
        "JS QS KS": "TS",
    }


@pytest.mark.parametrize(
    ("rules", "knocker", "defender", "message"),
    [
        (STANDARD, LOOSE, SIX, "10 or less deadwood, not 23"),
        (GIN_ONLY, SIX, LOOSE, "0 or less deadwood, not 6"),
        (STANDARD, ELEVEN, LOOSE, "ten cards, not 11 and 10"),
        (WITH_BIG_GIN, f"{SIX} AC", LOOSE, "ten cards, not 11 and 10"),
        (STANDARD, SIX, "5C 7S", "ten cards, not 10 and 2"),
        (STANDARD, f"{NINE_MELDED} 5C", LOOSE, "5C is there twice"),
        (OKLAHOMA, SIX, LOOSE, "need the first upcard"),
    ],
)
def test_an_impossible_showdown_is_refused(rules, knocker, defender, message):
    with pytest.raises(ValueError, match=message):
        settle(cards(knocker), cards(defender), rules)


@pytest.mark.parametrize(
    ("rules", "hands", "winner", "totals"),
    [
        (STANDARD, [(0, 60), (1, 39)], None, (60, 39)),
        (STANDARD, [(0, 90), (1, 80), (1, 25)], 1, (90 + 25, 105 + 100 + 50)),
        (SIMPLE, [(0, 60), (1, 12), (0, 40)], 0, (100, 12)),
        (SIMPLE, [(1, 104)], 1, (0, 104)),
        (OKLAHOMA, [(0, 96), (0, 53)], None, (149, 0)),
        (OKLAHOMA, [(0, 96), (1, 24), (0, 58)], 0, (154 + 100 + 50, 24 + 25)),
        (GIN_ONLY, [(None, 0), (1, 48), (1, 52)], 1, (0, 100 + 200 + 50)),
    ],
)
def test_bonuses_come_only_at_the_end_of_a_match(rules, hands, winner, totals):
    final = tally(hands, rules)
    assert (final.winner, final.totals) == (winner, totals)


@pytest.mark.parametrize("target", TARGETS)
def test_a_match_ends_exactly_at_its_target(target):
    rules = Rules.preset("standard", target=target)
    assert tally([(1, target - 1)], rules).winner is None
    assert tally([(1, target - 1), (1, 1)], rules).totals == (0, target + 200 + 50)


@pytest.mark.parametrize("hand", [(2, 10), (0, -1), (None, 5)])
def test_an_impossible_line_of_a_score_pad_is_named(hand):
    with pytest.raises(ValueError, match="hand 2 cannot be"):
        tally([(0, 10), hand], STANDARD)


def test_no_hand_follows_the_end_of_a_match():
    with pytest.raises(ValueError, match="hand 2 comes after the end"):
        tally([(0, 100), (1, 5)], STANDARD)


def test_an_unknown_preset_or_target_is_refused_with_the_choices():
    with pytest.raises(ValueError, match="standard, simple, oklahoma, gin-only"):
        Rules.preset("hollywood")
    with pytest.raises(ValueError, match="50, 100, 150, 250"):
        Rules.preset("standard", target=0)
