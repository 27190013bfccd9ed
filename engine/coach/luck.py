"""What the cards gave a seat in a finished round, whatever it did with them."""

from typing import NamedTuple

from engine import bits
from engine.moves import Action
from engine.round import Round


class Luck(NamedTuple):
    deadwood_dealt: int
    draws: int
    melding_draws: int


def luck(state: Round, seat: int) -> Luck:
    states = state.history()
    melded = [
        bits.outs(before.hands[seat]) >> card & 1
        for before, (mover, action, card) in zip(states, state.events, strict=False)
        if mover == seat and action is Action.DRAW and card is not None
    ]
    return Luck(bits.deadwood(states[0].hands[seat]), len(melded), sum(melded))
