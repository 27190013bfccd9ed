"""A sound record with as many hands as it can hold."""

from engine.record.check import Record
from engine.record.write import Played
from engine.round import Round
from engine.rules import Rules
from tests.support.positions import position

RULES = Rules(target=1000, upcard_offer=False)
KNOCKER, DEFENDER = "2C 3C 4C 5D 6D 7D 8H 9H TH AS", "2H 3H 4H 5S 6S 7S 8C 9C TC 2D"


def long_record(hands: int) -> Record:
    """The players take turns to knock at once, for one point."""
    first = position(
        KNOCKER, DEFENDER, upcard="QD", stock="KS", rules=RULES, moves="draw, knock KS"
    )
    rounds = []
    for number in range(hands):
        state = Round.deal(first.deck, number % 2, RULES)
        for move in first.moves:
            state = state.play(move)
        rounds.append(Played(state, state.result(), ""))
    return Record(RULES, ("Ann", "Bob"), tuple(rounds), None)
