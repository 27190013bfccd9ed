"""The shuffle and the seal."""

from collections import Counter
from hashlib import sha256
from itertools import pairwise
from random import Random

from engine.card import DECK
from engine.round import shuffled
from engine.seal import SALT_BYTES, proof, seal

SALT = "0123456789abcdef" * 2
SHUFFLES = 10_400


def surprise(counts, cells):
    """How many standard deviations the chi-square statistic lies from that of a uniform table."""
    expected = counts.total() / cells
    squares = sum((seen - expected) ** 2 for seen in counts.values())
    statistic = (squares + (cells - len(counts)) * expected**2) / expected
    return abs(statistic - 52 * 51) / (2 * 52 * 51) ** 0.5


def places(shuffle):
    rng = Random(0)
    return Counter(pair for _ in range(SHUFFLES) for pair in enumerate(shuffle(rng)))


def test_every_card_is_as_likely_in_every_place():
    assert surprise(places(shuffled), 52 * 52) < 4


def test_every_card_is_as_likely_after_every_other():
    rng = Random(1)
    neighbours = Counter(pair for _ in range(SHUFFLES) for pair in pairwise(shuffled(rng)))
    assert surprise(neighbours, 52 * 51) < 4


def test_the_measure_catches_the_classic_biased_shuffle():
    def swap_with_any(rng):
        deck = list(DECK)
        for place in range(52):
            other = rng.randrange(52)
            deck[place], deck[other] = deck[other], deck[place]
        return deck

    assert surprise(places(swap_with_any), 52 * 52) > 20


def test_a_seal_is_the_sha_256_of_the_salt_and_the_cards_in_order():
    cards = " ".join(rank + suit for suit in "CDHS" for rank in "A23456789TJQK")
    assert proof(SALT, DECK) == f"{SALT} {cards}"
    assert seal(SALT, DECK) == sha256(f"{SALT} {cards}".encode()).hexdigest()


def test_a_salt_has_at_least_128_bits():
    assert 8 * SALT_BYTES >= 128
