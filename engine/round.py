"""One deal, as an immutable state: a move gives a new state or a named refusal."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple

from engine import bits
from engine.bits import Mask
from engine.card import DECK, Card, cards_in, mask_of
from engine.moves import THROWS, Action, IllegalMoveError, Move, Refusal
from engine.rules import HAND_SIZE, MAX_TAKES, WALL, Rules
from engine.scoring import Result, settle, wall
from engine.seats import Seat

UPCARD_AT = 2 * HAND_SIZE


class Phase(StrEnum):
    UPCARD = "upcard"
    DRAW = "draw"
    DISCARD = "discard"
    FIFTIETH = "fiftieth"
    """The stock is closed, and the last discard may be taken to knock with, or passed."""
    OVER = "over"


OFFERS = (Phase.UPCARD, Phase.FIFTIETH)
"""The phases in which the top of the pile is taken or passed, with no draw from the stock."""


class Event(NamedTuple):
    """A move as it happened, with the card that was passed, taken, drawn or thrown."""

    seat: Seat
    action: Action
    card: Card | None

    @property
    def move(self) -> Move:
        return Move(self.action, self.card if self.action in THROWS else None)


def shuffled(rng: Random) -> tuple[Card, ...]:
    return tuple(rng.sample(DECK, len(DECK)))


def refusal(
    move: Move,
    phase: Phase,
    hand: Mask,
    pile: Sequence[Card],
    events: Sequence[Event],
    rules: Rules,
    upcard: Card | None,
    stock_count: int,
) -> Refusal | None:
    """Why the seat to move may not make this move. It needs nothing that the seat cannot see."""
    action = move.action
    if phase is Phase.OVER:
        return Refusal.ROUND_OVER
    if action is Action.PASS:
        return None if phase in OFFERS else Refusal.NO_OFFER
    if phase is Phase.FIFTIETH:
        return _fiftieth_refusal(move, hand, pile[-1], rules.limit(upcard))
    if phase is Phase.DISCARD:
        taken = events[-1].card if events and events[-1].action is Action.TAKE else None
        if action in (Action.TAKE, Action.DRAW):
            return Refusal.ALREADY_DRAWN if events else Refusal.THROW_FIRST
        if action is Action.DISCARD and taken and stock_count <= WALL:
            return Refusal.MUST_KNOCK
        return _throw_refusal(move, hand, taken, rules, upcard)
    if action is Action.TAKE:
        if phase is Phase.DRAW and events and events[-1].action is Action.PASS:
            return Refusal.UPCARD_PASSED
        return None if move.card in (None, pile[-1]) else Refusal.NOT_ON_TOP
    if phase is Phase.UPCARD:
        return Refusal.TAKE_OR_PASS
    return None if action is Action.DRAW else Refusal.DRAW_FIRST


def _fiftieth_refusal(move: Move, hand: Mask, top: Card, limit: int) -> Refusal | None:
    if move.action is not Action.TAKE:
        return Refusal.KNOCK_OR_PASS
    if move.card not in (None, top):
        return Refusal.NOT_ON_TOP
    # This covers Big Gin: eleven melded cards have at least two that can be thrown for gin.
    least = min(bits.deadwood(hand ^ 1 << card | 1 << top) for card in cards_in(hand))
    return None if least <= limit else Refusal.CANNOT_KNOCK


def _throw_refusal(
    move: Move, hand: Mask, taken: Card | None, rules: Rules, upcard: Card | None
) -> Refusal | None:
    if move.action is Action.BIG_GIN:
        if not rules.big_gin:
            return Refusal.NO_BIG_GIN
        return Refusal.NOT_ALL_MELDED if bits.deadwood(hand) else None
    if move.card is None or not hand >> move.card & 1:
        return Refusal.NOT_HELD
    if move.card == taken:
        return Refusal.JUST_TAKEN
    if move.action is Action.KNOCK and bits.deadwood(hand ^ 1 << move.card) > rules.limit(upcard):
        return Refusal.TOO_MUCH_DEADWOOD
    return None


def after_discard(rules: Rules, stock_count: int, takes: int) -> Phase:
    if stock_count <= WALL:
        return Phase.FIFTIETH if rules.fiftieth_card else Phase.OVER
    return Phase.OVER if takes >= MAX_TAKES else Phase.DRAW


class Round(NamedTuple):
    rules: Rules
    deck: tuple[Card, ...]
    """Ten cards for the non-dealer, ten for the dealer, the upcard, then the stock from its top.

    In an eleven-card deal, the card in the upcard's place is the non-dealer's eleventh.
    """
    dealer: Seat
    hands: tuple[Mask, Mask]
    pile: tuple[Card, ...]
    stock_count: int
    phase: Phase
    turn: Seat
    """The seat to move; once the round is over, the seat that ended it."""
    takes: int = 0
    events: tuple[Event, ...] = ()

    @staticmethod
    def deal(deck: Iterable[Card], dealer: Seat, rules: Rules) -> "Round":
        deck = tuple(deck)
        if len(deck) != len(DECK) or len(set(deck)) != len(DECK):
            raise ValueError("a deck has each of the 52 cards once")
        first, second = mask_of(deck[:HAND_SIZE]), mask_of(deck[HAND_SIZE:UPCARD_AT])
        pile, phase = deck[UPCARD_AT : UPCARD_AT + 1], Phase.DRAW
        if rules.eleven_card_deal:
            first, pile, phase = first | mask_of(pile), (), Phase.DISCARD
        return Round(
            rules=rules,
            deck=deck,
            dealer=dealer,
            hands=(first, second) if dealer else (second, first),
            pile=pile,
            stock_count=len(deck) - UPCARD_AT - 1,
            phase=Phase.UPCARD if rules.offers_upcard else phase,
            turn=1 - dealer,
        )

    @property
    def upcard(self) -> Card | None:
        return None if self.rules.eleven_card_deal else self.deck[UPCARD_AT]

    @property
    def stock(self) -> tuple[Card, ...]:
        return self.deck[-self.stock_count :]

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(event.move for event in self.events)

    def hand(self, seat: Seat) -> tuple[Card, ...]:
        return cards_in(self.hands[seat])

    def play(self, move: Move, seat: Seat | None = None) -> "Round":
        """The round after a move by `seat`, or by whoever is to move."""
        rules, deck, dealer, hands, pile, stock_count, phase, turn, takes, events = self
        if seat not in (None, turn) and phase is not Phase.OVER:
            raise IllegalMoveError(Refusal.OUT_OF_TURN)
        refused = refusal(move, phase, hands[turn], pile, events, rules, self.upcard, stock_count)
        if refused:
            raise IllegalMoveError(refused)

        action, card = move
        mover = turn
        if action is Action.PASS and phase is Phase.FIFTIETH:
            card, phase = pile[-1], Phase.OVER
        elif action is Action.PASS:
            card, turn = pile[-1], 1 - turn
            phase = Phase.DRAW if mover == dealer else Phase.UPCARD
        elif action is Action.TAKE:
            card, pile, takes, phase = pile[-1], pile[:-1], takes + 1, Phase.DISCARD
        elif action is Action.DRAW:
            card, stock_count, phase = deck[-stock_count], stock_count - 1, Phase.DISCARD
        elif action is Action.DISCARD and card is not None:
            pile += (card,)
            phase = after_discard(rules, stock_count, takes)
            turn = turn if phase is Phase.OVER else 1 - turn
        else:
            phase = Phase.OVER
        if card is not None and action is not Action.PASS:
            hands = (hands[0], hands[1] ^ 1 << card) if mover else (hands[0] ^ 1 << card, hands[1])
        events += (Event(mover, action, card),)
        return Round(rules, deck, dealer, hands, pile, stock_count, phase, turn, takes, events)

    def history(self) -> list["Round"]:
        """The state before each move so far, and then this one."""
        states = [Round.deal(self.deck, self.dealer, self.rules)]
        for move in self.moves:
            states.append(states[-1].play(move))
        return states

    def result(self) -> Result:
        if not self.over:
            raise ValueError("the round is still being played")
        last, other = self.turn, 1 - self.turn
        if self.events[-1].action in (Action.DISCARD, Action.PASS):
            return wall(self.hands[last], self.hands[other])
        return settle(self.hand(last), self.hand(other), self.rules, upcard=self.upcard)
