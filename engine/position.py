"""A decision as one seat could write it down: its cards as dealt, and the moves that it saw."""

from collections import Counter
from enum import Enum
from random import Random
from typing import NamedTuple

from engine.card import DECK, Card, cards_in
from engine.moves import Action, IllegalMoveError, Move, Refusal
from engine.round import Round
from engine.rules import HAND_SIZE, Rules
from engine.view import View, view_of

ME, THEM = 0, 1


class Fault(Enum):
    """Why no game could reach a position. The values are what the command line says."""

    SCORE = "score must be two whole numbers from 0 to {number}"
    HAND_SIZE = "dealt must be ten cards, not {number}"
    ELEVEN_CARDS = "in an eleven-card deal the non-dealer's dealt is eleven cards, not {number}"
    UPCARD_MISSING = "upcard is missing"
    UPCARD_UNWANTED = "an eleven-card deal has no upcard, so leave it out"
    CARD_TWICE = "{card} is there twice"
    MY_DRAW_UNNAMED = "move {number}: my own draws name their card"
    THEIR_DRAW_NAMED = "move {number}: my own draws, and only those, name their card"
    TOO_MANY_DRAWS = "there are more draws than cards in the stock"
    ILLEGAL_MOVE = "move {number} ({move}) is illegal: {refusal.value}"
    HAND_OVER = "the hand is over"
    THEIR_TURN = "it is the other player's turn"


class PositionError(ValueError):
    """Carries its cause as data. Moves are numbered from 1."""

    def __init__(
        self,
        fault: Fault,
        number: int = 0,
        *,
        card: Card | None = None,
        move: Move | None = None,
        seat: int | None = None,
        refusal: Refusal | None = None,
    ) -> None:
        super().__init__(fault.value.format(number=number, card=card, move=move, refusal=refusal))
        self.fault, self.number, self.card = fault, number, card
        self.move, self.seat, self.refusal = move, seat, refusal


class Position(NamedTuple):
    rules: Rules
    dealt: tuple[Card, ...]
    upcard: Card | None
    """None in an eleven-card deal, where the non-dealer's `dealt` has eleven."""
    dealer: bool
    """Whether I dealt."""
    moves: tuple[Move, ...] = ()
    """Both players', the non-dealer's first. My own draws name their card, and theirs do not."""
    score: tuple[int, int] = (0, 0)
    """My points, then theirs."""

    @staticmethod
    def of(view: View) -> "Position":
        """The inverse of `view`. It is made from a view, so it cannot hold a hidden card."""
        dealt, moves = view.hand, []
        for event in view.events:
            seat, action, card = event
            if seat == view.seat and card is not None and action is not Action.PASS:
                dealt ^= 1 << card
            moves.append(Move(action, card) if action is Action.DRAW else event.move)
        dealer = view.dealer == view.seat
        return Position(view.rules, cards_in(dealt), view.upcard, dealer, tuple(moves), view.score)

    def view(self) -> View:
        return view_of(self.round(), ME, self.score)

    def round(self, rng: Random | None = None) -> Round:
        """A round with seat 0 to move, or a `PositionError`. `rng` shuffles the unseen cards."""
        if not all(0 <= points < self.rules.target for points in self.score):
            raise PositionError(Fault.SCORE, self.rules.target - 1)
        self.check_deal()
        state = self.played(self._possible_deck(rng))
        if state.over:
            raise PositionError(Fault.HAND_OVER)
        if state.turn != ME:
            raise PositionError(Fault.THEIR_TURN)
        return state

    def check_deal(self) -> None:
        if (self.upcard is None) != self.rules.eleven_card_deal:
            raise PositionError(Fault.UPCARD_UNWANTED if self.upcard else Fault.UPCARD_MISSING)
        eleven = self.rules.eleven_card_deal and not self.dealer
        if len(self.dealt) != HAND_SIZE + eleven:
            raise PositionError(Fault.ELEVEN_CARDS if eleven else Fault.HAND_SIZE, len(self.dealt))

    def played(self, deck: list[Card]) -> Round:
        """The round after the moves, on a deck that fits them."""
        state = Round.deal(deck, ME if self.dealer else THEM, self.rules)
        for number, move in enumerate(self.moves, 1):
            try:
                state = state.play(move)
            except IllegalMoveError as error:
                raise PositionError(
                    Fault.ILLEGAL_MOVE, number, move=move, seat=state.turn, refusal=error.refusal
                ) from None
        return state

    def _possible_deck(self, rng: Random | None) -> list[Card]:
        """A deck that fits what I have seen, so that the engine can check the moves."""
        blank: list[Card | None] = [None] * HAND_SIZE
        ten, eleventh = self.dealt[:HAND_SIZE], self.dealt[HAND_SIZE:]
        deck = [*blank, *ten] if self.dealer else [*ten, *blank]
        deck.append(eleventh[0] if eleventh else self.upcard)
        hidden = [place for place, known in enumerate(deck) if known is None]
        seat = THEM if self.dealer else ME
        for number, (action, card) in enumerate(self.moves, 1):
            if action is Action.DRAW:
                if (card is None) == (seat == ME):
                    fault = Fault.MY_DRAW_UNNAMED if seat == ME else Fault.THEIR_DRAW_NAMED
                    raise PositionError(fault, number, seat=seat)
                if seat == THEM:
                    hidden.append(len(deck))
                deck.append(card)
            elif (
                seat == THEM and action is not Action.TAKE and card and hidden and card not in deck
            ):
                deck[hidden.pop()] = card
            if action in (Action.PASS, Action.DISCARD):
                seat = 1 - seat
        if len(deck) > len(DECK):
            raise PositionError(Fault.TOO_MANY_DRAWS)
        for known in deck:
            if known is not None and deck.count(known) > 1:
                raise PositionError(Fault.CARD_TWICE, card=known)
        spare = [each for each in reversed(DECK) if each not in deck]
        if rng is not None:
            rng.shuffle(spare)
        return [*(known or spare.pop() for known in deck), *reversed(spare)]


class FinishedHand(NamedTuple):
    """A hand that is over, as its review shows it: both players' cards, and every draw's."""

    rules: Rules
    dealt: tuple[Card, ...]
    upcard: Card | None
    dealer: bool
    moves: tuple[Move, ...]
    theirs: tuple[Card, ...]

    def round(self) -> Round:
        """With me in seat 0, or a `ValueError`."""
        mine = Position(self.rules, self.dealt, self.upcard, self.dealer, self.moves)
        mine.check_deal()
        size = HAND_SIZE + (self.rules.eleven_card_deal and self.dealer)
        if len(self.theirs) != size:
            raise ValueError(f"theirs must be {size} cards, not {len(self.theirs)}")
        first, second = (self.theirs, self.dealt) if self.dealer else (self.dealt, self.theirs)
        deck = [*first[:HAND_SIZE], *second, self.upcard or first[HAND_SIZE]]
        for number, (action, card) in enumerate(self.moves, 1):
            if action is Action.DRAW:
                if card is None:
                    raise ValueError(f"move {number}: in a finished hand every draw names its card")
                deck.append(card)
        if twice := [card for card, times in Counter(deck).items() if times > 1]:
            raise PositionError(Fault.CARD_TWICE, card=twice[0])
        state = mine.played(deck + [card for card in DECK if card not in deck])
        if not state.over:
            raise ValueError("the moves stop before the hand is over")
        return state
