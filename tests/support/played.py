"""Finished hands to store for a visitor, who sits in seat 0."""

from functools import cache
from random import Random

from engine.card import text
from engine.players import LEVELS
from play.table.storage import conversions
from tests.support.positions import STANDARD, states_of

LONG_MATCH = conversions.rules_json(STANDARD) | {"target": 500}


@cache
def hands_played_by(level, number, seed=0):
    """Against Normal. Each is a deal's columns, and its line of the pad."""
    rng, found = Random(seed), []
    for _ in range(number):
        *_, final = states_of((LEVELS[level], LEVELS["normal"]), STANDARD, rng)
        result = final.result()
        columns = {
            "dealer": final.dealer,
            "deck": text(final.deck),
            "moves": conversions.moves_text(final),
            "habits": [[], "normal"],
            "outcome": result.outcome.value,
            "ender": final.turn,
            "result": conversions.result_json(result),
        }
        found.append((columns, list(conversions.pad_entry(result, final.turn))))
    return found
