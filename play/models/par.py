"""A hand that many people play, kept with what Expert made of it."""

from typing import NamedTuple

from play.models.matches import Deal, Match


class ParHand(NamedTuple):
    dealer: int
    deck: str
    salt: str
    par_moves: str
    """Both seats' moves, when Expert played both."""
    par: int
    """The points that Expert won in seat 0, or less than nothing for a loss."""

    def deal_in(self, match: Match, number: int) -> Deal:
        return Deal(match=match, number=number, dealer=self.dealer, deck=self.deck, salt=self.salt)
