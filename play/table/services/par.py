"""Shuffling hands that many people will play, and having Expert set their par."""

from random import Random

from engine.card import cards
from engine.match import Match as MatchState
from engine.players.expert import EDITION, EDITIONS
from engine.rules import Rules
from play.models import Match
from play.models.par import ParHand
from play.table.services import dealing
from play.table.storage import conversions


def shuffle_hands(rules: Rules, count: int) -> list[ParHand]:
    """The seats deal in turn, and each hand is played from 0–0."""
    first = dealing.first_dealer()
    return [_with_par(rules, (first + place) % 2) for place in range(count)]


def _with_par(rules: Rules, dealer: int) -> ParHand:
    deal, level_score = dealing.new_deal(Match(), 1, dealer), MatchState(rules, dealer)
    state = level_score.deal(cards(deal.deck))
    while not state.over:
        state = state.play(EDITIONS[EDITION](level_score.view(state, state.turn), Random()))
    par = conversions.pad_entry(state.result(), state.turn).won_by(0)
    return ParHand(dealer, deal.deck, deal.salt, conversions.moves_text(state), par)
