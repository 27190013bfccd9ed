"""The meld solver, against brute force and against OpenSpiel."""

from random import Random

import pyspiel

from engine import Rules, best_melds, bits, cards, settle
from engine.card import DECK, cards_in, mask_of, text
from engine.layoffs import best_defence
from engine.view import throws
from tests.engine import brute_force
from tests.support.positions import dense


def hands(size, number):
    rng = Random(size)
    return [dense(rng, size) if index % 4 else rng.sample(DECK, size) for index in range(number)]


def test_deadwood_and_loose_cards_are_the_least_of_any_spread():
    for hand in hands(10, 800) + hands(11, 400) + hands(12, 200):
        rests = [left for _, left in brute_force.spreads(hand)]
        assert bits.deadwood(mask_of(hand)) == min(map(brute_force.points, rests)), hand
        assert bits.fewest_loose(mask_of(hand)) == min(map(len, rests)), hand


def test_deadwood_after_a_discard_is_the_least_of_any_discard():
    for hand in hands(11, 400):
        left = {card: brute_force.deadwood(set(hand) - {card}) for card in hand}
        assert throws(mask_of(hand)) == left, hand
        assert bits.deadwood_after_discard(mask_of(hand)) == min(left.values()), hand


def test_deadwood_agrees_with_open_spiel():
    referee = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
    for hand in hands(10, 3000):
        theirs = [referee.card_int(text([card]).capitalize()) for card in hand]
        assert best_melds(hand).deadwood == referee.min_deadwood(theirs), hand


def test_outs_are_the_cards_that_would_meld():
    for hand in hands(10, 100):
        outs = {card for card in DECK if card not in hand and brute_force.would_meld(card, hand)}
        assert set(cards_in(bits.outs(mask_of(hand)))) == outs, hand


def test_a_spread_has_the_least_deadwood_and_then_offers_the_fewest_lay_offs():
    ties = 0
    for hand in hands(10, 1500):
        spread, least = best_melds(hand), brute_force.deadwood(hand)
        assert all(map(brute_force.is_meld, spread.melds)), hand
        assert sorted(sum(spread.melds, spread.loose)) == sorted(hand)
        assert spread.deadwood == brute_force.points(spread.loose) == least, hand
        offers = {
            len(brute_force.extensions(melds, hand))
            for melds, left in brute_force.spreads(hand)
            if brute_force.points(left) == least
        }
        assert len(brute_force.extensions(spread.melds, hand)) == min(offers), hand
        ties += len(offers) > 1
    assert ties > 30


def test_of_two_equal_spreads_the_knocker_shows_the_one_that_is_harder_to_extend():
    # On the run, 5S would let the defender lay off 4S and then 3S.
    knocker = cards("5C 5D 5H 5S 6S 7S 8S AC AD 2D")
    result = settle(knocker, cards("4S 3S 9C 9D 9H JC QC KC KD 2H"), Rules())
    assert [text(meld) for meld in result.knocker.melds] == ["5C 5D 5H 5S", "6S 7S 8S"]
    assert result.defender_deadwood == 4 + 3 + 10 + 2


def test_the_spread_does_not_depend_on_the_order_of_the_cards():
    for hand in hands(10, 100):
        assert best_melds(hand) == best_melds(reversed(hand))


def test_the_defence_is_the_best_of_every_way_to_meld_and_lay_off():
    rng, beats_melding_first = Random(1), 0
    for _ in range(500):
        both = dense(rng, 20)
        melds, hand = best_melds(both[:10]).melds, both[10:]
        kept, layoffs = best_defence(mask_of(hand), melds)
        assert kept.deadwood == brute_force.defence(hand, melds), both
        assert all(brute_force.is_meld(m + laid) for m, laid in zip(melds, layoffs, strict=True))
        assert sorted(sum(kept.melds + layoffs, kept.loose)) == sorted(hand)
        beats_melding_first += kept.deadwood < brute_force.defence(best_melds(hand).loose, melds)
    assert beats_melding_first > 3
