"""What one seat may know. A view copies it, and holds no reference to the round."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from engine import bits
from engine.bits import Mask
from engine.card import Card, cards_in
from engine.habits import STRANGER, Habits
from engine.melds import Arrangement, arrange
from engine.moves import BIG_GIN, DRAW, PASS, TAKE, THROWS, Action, Move, Refusal
from engine.round import Event, Phase, Round, after_discard, refusal
from engine.rules import MAX_TAKES, WALL, Rules
from engine.seats import BySeat, Seat


class Memory(NamedTuple):
    """What the table has seen one player do, as masks."""

    took: Mask
    threw: Mask
    passed: Mask
    """Cards on top of the pile that the player declined."""
    holds: Mask
    """Cards that the player took and has not thrown since."""
    discards: tuple[Card, ...]


@dataclass(frozen=True)
class View:
    rules: Rules
    seat: Seat
    dealer: Seat
    turn: Seat
    phase: Phase
    hand: Mask
    upcard: Card | None
    """The first upcard. An eleven-card deal has none."""
    pile: tuple[Card, ...]
    stock_count: int
    takes: int
    events: tuple[Event, ...]
    """The other seat's draws and face-down knock card name no card."""
    score: tuple[int, int]
    """This seat's points, then the other's."""
    deciding: bool = True
    """Whether this seat wins the match by reaching the target. In Hollywood it may win one game."""
    opponent: Habits = STRANGER
    """What is known of how the other seat plays, from hands that are over."""

    @property
    def my_turn(self) -> bool:
        return self.turn == self.seat and self.phase is not Phase.OVER

    @property
    def throwing(self) -> bool:
        """Whether this seat holds eleven cards and must let one go."""
        return self.phase is Phase.DISCARD and self.turn == self.seat

    @property
    def must_knock(self) -> bool:
        """Whether this seat has taken the fiftieth card, after which a plain discard is refused."""
        return self.barred is not None and self.stock_count <= WALL

    @property
    def last_throw(self) -> bool:
        """Whether a plain discard now would end the hand, with no score for either seat."""
        following = after_discard(self.rules, self.stock_count, self.takes)
        return self.throwing and following is Phase.OVER

    @property
    def limit(self) -> int:
        return self.rules.limit(self.upcard)

    @property
    def multiplier(self) -> int:
        return self.rules.multiplier(self.upcard)

    @property
    def draws_left(self) -> int:
        return self.stock_count - WALL

    @property
    def takes_left(self) -> int:
        return MAX_TAKES - self.takes

    @property
    def drawn(self) -> Card | None:
        """The eleventh card, from the stock or the pile. None if all eleven were dealt."""
        return self.events[-1].card if self.throwing and self.events else None

    @property
    def barred(self) -> Card | None:
        """The card just taken from the pile, which may not be thrown back."""
        return self.drawn if self.drawn and self.events[-1].action is Action.TAKE else None

    @cached_property
    def leaves(self) -> dict[Card, int]:
        """For each card that may be thrown now, the deadwood that it would leave."""
        return throws(self.hand, self.barred) if self.throwing else {}

    @cached_property
    def knocks(self) -> frozenset[Card]:
        """The cards that may be knocked with now."""
        limit = self.limit
        return frozenset(card for card, left in self.leaves.items() if left <= limit)

    @property
    def deadwood(self) -> int:
        """The count to show: with eleven cards, what the best legal discard would leave."""
        return min(self.leaves.values()) if self.throwing else bits.deadwood(self.hand)

    @cached_property
    def arrangement(self) -> Arrangement:
        """The melds to show. With eleven cards, they are the ones that give `deadwood`."""
        whole = arrange(self.hand)
        if not self.throwing or not whole.deadwood:
            return whole
        spare = min(self.leaves, key=lambda card: (self.leaves[card], card not in whole.loose))
        if spare in whole.loose:
            return whole
        kept = arrange(self.hand ^ 1 << spare)
        return Arrangement(kept.melds, (*kept.loose, spare), kept.deadwood + spare.value)

    @cached_property
    def mine(self) -> Memory:
        return self._memory(self.seat)

    @cached_property
    def theirs(self) -> Memory:
        return self._memory(1 - self.seat)

    @cached_property
    def unseen(self) -> Mask:
        """The cards that are in the stock or hidden in the other hand."""
        seen = self.hand | 1 << self.upcard if self.upcard else self.hand
        for event in self.events:
            if event.card is not None:
                seen |= 1 << event.card
        return bits.ALL ^ seen

    def refusal(self, move: Move) -> Refusal | None:
        if self.turn != self.seat and self.phase is not Phase.OVER:
            return Refusal.OUT_OF_TURN
        table = self.pile, self.events, self.rules, self.upcard, self.stock_count
        return refusal(move, self.phase, self.hand, *table)

    def allows(self, move: Move) -> bool:
        return self.refusal(move) is None

    def legal_moves(self) -> list[Move]:
        thrown = [Move(action, card) for card in self.leaves for action in THROWS]
        return [move for move in (PASS, TAKE, DRAW, BIG_GIN, *thrown) if self.allows(move)]

    def _memory(self, player: Seat) -> Memory:
        took = threw = passed = holds = 0
        discards = []
        top = 1 << self.upcard if self.upcard else 0
        for seat, action, card in self.events:
            if action is Action.DISCARD and card is not None:
                top = 1 << card
                if seat == player:
                    threw |= 1 << card
                    holds &= ~(1 << card)
                    discards.append(card)
            elif seat == player and action is Action.TAKE:
                took |= top
                holds |= top
            elif seat == player and action in (Action.DRAW, Action.PASS):
                passed |= top
        return Memory(took, threw, passed, holds, tuple(discards))


def throws(hand: Mask, barred: Card | None = None) -> dict[Card, int]:
    """The deadwood that each of eleven cards, but the barred one, would leave."""
    whole, wanted = bits.deadwood(hand), bits.meldable(hand)
    return {
        card: bits.deadwood(hand ^ 1 << card) if wanted >> card & 1 else whole - card.value
        for card in cards_in(hand)
        if card != barred
    }


def view_of(
    state: Round,
    seat: Seat,
    score: BySeat = (0, 0),
    *,
    deciding: bool = False,
    opponent: Habits = STRANGER,
) -> View:
    """The view from a seat. `deciding` matters only in Hollywood, where `Match.view` knows it."""
    hidden = (Action.DRAW, Action.KNOCK)
    events = [
        Event(event.seat, event.action, None)
        if event.seat != seat and event.action in hidden
        else event
        for event in state.events
    ]
    return View(
        rules=state.rules,
        seat=seat,
        dealer=state.dealer,
        turn=state.turn,
        phase=state.phase,
        hand=state.hands[seat],
        upcard=state.upcard,
        pile=state.pile,
        stock_count=state.stock_count,
        takes=state.takes,
        events=tuple(events),
        score=(score[seat], score[1 - seat]),
        deciding=deciding or not state.rules.hollywood,
        opponent=opponent,
    )


class SideView(NamedTuple):
    """What both seats know, and so what anybody beside the table may."""

    dealer: Seat
    turn: Seat
    upcard: Card | None
    pile: tuple[Card, ...]
    stock_count: int
    events: tuple[Event, ...]
    """No draw and no face-down knock card names its card."""
    hand_sizes: tuple[int, ...]
    taken: tuple[Mask, ...]
    """By seat, the cards that were taken from the pile and have not been seen thrown since."""


def side_view(state: Round) -> SideView:
    views = [view_of(state, seat) for seat in (0, 1)]
    return SideView(
        dealer=state.dealer,
        turn=state.turn,
        upcard=state.upcard,
        pile=state.pile,
        stock_count=state.stock_count,
        events=tuple(views[1 - it.seat].events[place] for place, it in enumerate(state.events)),
        hand_sizes=tuple(hand.bit_count() for hand in state.hands),
        taken=(views[1].theirs.holds, views[0].theirs.holds),
    )
