"""Reasons of every kind, for the tests of their facts and of their words."""

from functools import cache
from itertools import islice, product
from random import Random

from engine.coach.reasons import explain
from engine.moves import Action
from engine.players import easy, normal
from engine.puzzles import Theme, shipped
from tests.support.positions import (
    WITH_BIG_GIN,
    decisions,
    fiftieth_card,
    idle_until,
    mover,
    play,
    position,
    sure_knock,
)

NINE_MELDED = "2C 3C 4C 9D 9H 9S JH QH KH"
FIRST_DRAW = "pass, pass, draw"


def knocks_at_the_wall(puzzle):
    knocks = puzzle.theme is Theme.WALL and puzzle.answers[0].action is Action.KNOCK
    return knocks and puzzle.round().stock_count < 4


def waits_at_the_wall(puzzle):
    return puzzle.theme is Theme.WALL and puzzle.answer == "wait" and puzzle.view().last_throw


def rare_positions():
    yield position(f"{NINE_MELDED} 5C", upcard="9C", moves="take", rules=WITH_BIG_GIN)
    yield position(f"{NINE_MELDED} 5C", upcard="7D")
    yield position("3D 4D 5D 6D AH AS 2S 3C 4H 5H", upcard="7D")
    yield position("2C 3C 4C 5C 5D 5H JH QH KH AS", upcard="5S", moves="take")
    yield position("AC 2C 3C 7D 7H 7S 4S 4H 2D AH", upcard="4C", moves="take")
    yield position("QC QD QH QS AC 2H 3S 5D 7H 8D", upcard="9S")
    yield position("TS JC JH TH KC JS QS TD JD QC", upcard="KS", stock="KD", moves=FIRST_DRAW)
    yield position("8C JH 9C TS 8H JC 8D JD TC TD", upcard="9D", stock="9S", moves=FIRST_DRAW)
    yield sure_knock()
    yield next(each.round() for each in shipped().values() if knocks_at_the_wall(each))
    late = idle_until(position("2C 3C 4C 9D 9H 9S JH QS 7D 5H", upcard="8H"), 3)
    yield play(late, f"discard {late.events[-1].card}")
    yield idle_until(position("2C 3C 4C 9D 9H 9S JH QS 7D 5H", upcard="8H"), 2)
    for spare in ("AS", "TD"):
        yield idle_until(position(f"{NINE_MELDED} {spare}", upcard="8H"), 8)
    yield from islice((it.round() for it in shipped().values() if waits_at_the_wall(it)), 3)
    junk = "5D 7S 7D 8C TS JS QD 8D 6H 4S"
    yield idle_until(position(junk, f"{NINE_MELDED} AS", upcard="8H"), 3)
    other = "5C 7S 7D 7H TS JS QS 8D 6H 4S"
    yield fiftieth_card("2C 3C 4C 9D 9H 9S JH QD 7C 5H", "KS", other)
    for offered in ("AS", "TD", "9C"):
        last = fiftieth_card(f"{NINE_MELDED} QD", offered, other)
        yield last
        yield play(last, "take")


@cache
def every_sort_of_reason():
    """For good and bad moves alike, so that no network decides which kinds are reached."""
    rng, found = Random(0), []
    for state in rare_positions():
        for score in ((0, 0), (state.rules.target - 1,) * 2):
            view = mover(state, score)
            pairs = product(view.legal_moves(), repeat=2)
            found += [(state, score, explain(view, *pair)) for pair in pairs]
    for state in decisions((easy.choose, normal.play_for_gin), 32, "reasons"):
        view = mover(state, score := (state.rules.target - 1, rng.choice((0, 90))))
        moves = view.legal_moves()
        for move in moves if view.knocks else rng.sample(moves, 1):
            found.append((state, score, explain(view, move, rng.choice([None, rng.choice(moves)]))))
    return found
