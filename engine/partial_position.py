"""A decision as a person remembers it: the cards held now, and what each player threw and took.

Nobody remembers which cards were dealt and which drawn, and no figure depends on it, so `complete`
makes up an order that fits. Throws that are missing become the earliest, with stand-ins for cards.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from itertools import chain
from typing import Any, NamedTuple

from engine.card import DECK, Card, cards_in
from engine.moves import DRAW, PASS, TAKE, Action, Move, Refusal
from engine.position import ME, THEM, Fault, Position, PositionError
from engine.round import UPCARD_AT, Phase
from engine.rules import HAND_SIZE, MAX_TAKES, WALL, Rules
from engine.view import View

Cards = tuple[Card, ...]
FULL_STOCK = len(DECK) - UPCARD_AT - 1
CARD_LISTS = ("hand", "they_threw", "they_took", "i_threw", "i_took")
PAST_THE_END = (Refusal.ROUND_OVER, Refusal.KNOCK_OR_PASS, Refusal.CANNOT_KNOCK, Refusal.MUST_KNOCK)
SPARE_TURNS = 4
"""How many more turns than were named are tried, where the stock does not say how many."""


class Flaw(Enum):
    """Why no game fits a partial position. A comment gives the facts that come with it."""

    HAND_SIZE = auto()  # number: the cards in the hand
    SCORE = auto()  # number: the target
    NO_UPCARD = auto()
    UPCARD_UNWANTED = auto()  # card: the upcard that was named for an eleven-card deal
    NOTHING_ON_OFFER = auto()
    NOTHING_THROWN = auto()  # the same, where there is no upcard to name
    TWO_PLACES = auto()  # card; lists: those that it could be taken out of
    TAKE_NOT_LISTED = auto()  # card; lists: adding it to any one of these explains it
    THEY_HOLD_TOO_MANY = auto()  # number: the cards that they would hold
    CANNOT_KNOCK = auto()  # card: the fiftieth, which was taken though it allows no knock
    TAKEN_AND_LOST = auto()  # card
    TAKEN_NOT_HELD = auto()  # card
    THROWN_BACK = auto()  # card
    OUT_OF_ORDER = auto()  # card
    STOCK_TOO_LARGE = auto()  # number: the most that it can hold
    WRONG_START = auto()
    HAND_OVER = auto()


class PartialPositionError(ValueError):
    """`lists` holds names of fields of `PartialPosition`."""

    def __init__(
        self, flaw: Flaw, card: Card | None = None, number: int = 0, lists: tuple[str, ...] = ()
    ) -> None:
        super().__init__(flaw.name)
        self.flaw, self.card, self.number, self.lists = flaw, card, number, lists


class Completed(NamedTuple):
    position: Position
    view: View
    stand_ins: Cards
    """The cards that were put in place of throws, or an upcard, that were not named."""


class PartialPosition(NamedTuple):
    rules: Rules
    hand: Cards
    """Ten before the draw. After it eleven, with the new card last."""
    they_threw: Cards = ()
    they_took: Cards = ()
    i_threw: Cards = ()
    i_took: Cards = ()
    upcard: Card | None = None
    dealer: bool | None = None
    """Whether I dealt."""
    stock: int | None = None
    both_passed: bool = False
    """It matters only before the first draw."""
    score: tuple[int, int] = (0, 0)
    deciding: bool = False
    """In Hollywood, whether this game would win me the match."""

    @staticmethod
    def of(view: View) -> "PartialPosition":
        """Completing it gives a view with the same figures."""

        def took(seat: int) -> Cards:
            return tuple(
                card
                for mover, action, card in view.events
                if mover == seat and action is Action.TAKE and card
            )

        return PartialPosition(
            rules=view.rules,
            hand=tuple(sorted(cards_in(view.hand), key=lambda card: card == view.drawn)),
            they_threw=view.theirs.discards,
            they_took=took(1 - view.seat),
            i_threw=view.mine.discards,
            i_took=took(view.seat),
            upcard=view.upcard,
            dealer=view.dealer == view.seat,
            both_passed=view.phase is Phase.DRAW and view.refusal(TAKE) is Refusal.UPCARD_PASSED,
            score=view.score,
            deciding=view.deciding and view.rules.hollywood,
        )

    @property
    def throwing(self) -> bool:
        return len(self.hand) > HAND_SIZE

    def complete(self) -> Completed:
        """The shortest game that fits, or a `PartialPositionError`."""
        self._check()
        errors = []
        for turns in self._lengths():
            try:
                return self._game_of(turns)
            except PartialPositionError as error:
                errors.append(error)
        raise min(errors, key=lambda error: error.flaw is Flaw.WRONG_START)

    def _check(self) -> None:
        if len(self.hand) not in (HAND_SIZE, HAND_SIZE + 1):
            raise PartialPositionError(Flaw.HAND_SIZE, number=len(self.hand))
        if not all(0 <= points < self.rules.target for points in self.score):
            raise PartialPositionError(Flaw.SCORE, number=self.rules.target)
        if self.upcard is None and (self.rules.upcard_sets_limit or self.rules.spades_double):
            raise PartialPositionError(Flaw.NO_UPCARD)
        if self.upcard and self.rules.eleven_card_deal:
            raise PartialPositionError(Flaw.UPCARD_UNWANTED, self.upcard)
        if (held := len(Counter(self.they_took) - Counter(self.they_threw))) > HAND_SIZE:
            raise PartialPositionError(Flaw.THEY_HOLD_TOO_MANY, number=held)
        if len(self.i_took + self.they_took) > MAX_TAKES:
            raise PartialPositionError(Flaw.HAND_OVER)
        if not (self.throwing or self.they_threw or self.upcard):
            eleven = self.rules.eleven_card_deal
            raise PartialPositionError(Flaw.NOTHING_THROWN if eleven else Flaw.NOTHING_ON_OFFER)
        for card in sorted({*self.hand, *chain(*self._throws()), *self.i_took}):
            if self._copies_needed(card) > 1:
                raise self._in_two_places(card)

    def _copies_needed(self, card: Card) -> int:
        """How often the card must have come from the deal or the stock."""
        mine, theirs = self._throws()
        to_me = (*self.hand, *mine).count(card) - self.i_took.count(card)
        to_them = max(theirs.count(card) - self.they_took.count(card), 0)
        if to_me < 0:
            raise PartialPositionError(Flaw.TAKEN_AND_LOST, card)
        return to_me + to_them + (card == self.upcard)

    def _in_two_places(self, card: Card) -> PartialPositionError:
        """A missing take is suggested only if listing it would explain the card."""
        with_take = {}
        if card in (*self.hand, *self.i_threw):
            with_take["i_took"] = self._replace(i_took=(*self.i_took, card))
        if card in self.they_threw:
            with_take["they_took"] = self._replace(they_took=(*self.they_took, card))
        cures = tuple(name for name, it in with_take.items() if it._copies_needed(card) == 1)
        if cures and card not in self.i_took + self.they_took:
            return PartialPositionError(Flaw.TAKE_NOT_LISTED, card, lists=cures)
        naming = self._lists_naming(card)
        cures = tuple(name for name in naming if self._fits_without(card, name))
        return PartialPositionError(Flaw.TWO_PLACES, card, lists=cures or naming)

    def _fits_without(self, card: Card, name: str) -> bool:
        """Whether taking the card out of one list, once, leaves it in one place."""
        rest: Any = None
        if name != "upcard":
            rest = tuple((Counter(getattr(self, name)) - Counter([card])).elements())
        try:
            return self._replace(**{name: rest})._copies_needed(card) <= 1
        except PartialPositionError:
            return False

    def _lists_naming(self, card: Card) -> tuple[str, ...]:
        lists = tuple(name for name in CARD_LISTS if card in getattr(self, name))
        return (*lists, "upcard") if card == self.upcard else lists

    def _implied(self, taken: Cards, thrown: Cards) -> Cards:
        """A card that was taken must have been thrown, whether or not it is listed as thrown."""
        return tuple(it for it in (Counter(taken) - Counter(thrown)) if it != self.upcard)

    def _throws(self) -> tuple[Cards, Cards]:
        return (
            self._implied(self.they_took, self.i_threw) + self.i_threw,
            self._implied(self.i_took, self.they_threw) + self.they_threw,
        )

    def _lengths(self) -> range:
        """How many turns may have ended. The last of them was theirs."""
        mine, theirs = self._throws()
        fewest = max(2 * len(mine), 2 * len(theirs) - 1)
        undrawn = FULL_STOCK + len(self.i_took + self.they_took) - self.throwing
        if self.rules.eleven_card_deal:
            # The first turn has no draw.
            undrawn += 1
        if undrawn - fewest < WALL:
            raise PartialPositionError(Flaw.HAND_OVER)
        if self.stock is None:
            return range(fewest, fewest + SPARE_TURNS)
        if self.stock > undrawn - fewest:
            raise PartialPositionError(Flaw.STOCK_TOO_LARGE, number=undrawn - fewest)
        return range(undrawn - self.stock, undrawn - self.stock + 1)

    def _game_of(self, turns: int) -> Completed:
        if turns and not (self.throwing or self.they_threw):
            raise PartialPositionError(Flaw.NOTHING_ON_OFFER)
        spare, stand_ins = self._least_useful(), list[Card]()

        def stand_in() -> Card:
            if (card := next(spare, None)) is None:
                raise PartialPositionError(Flaw.HAND_OVER)
            stand_ins.append(card)
            return card

        def filled(named: Cards, taken: Cards, count: int) -> list[Card]:
            implied = self._implied(taken, named)
            return [*implied, *(stand_in() for _ in range(count - len(implied + named))), *named]

        upcard = None if self.rules.eleven_card_deal else self.upcard or stand_in()
        thrown = {
            ME: filled(self.i_threw, self.they_took, turns // 2),
            THEM: filled(self.they_threw, self.i_took, turns - turns // 2),
        }
        first = THEM if turns % 2 else ME
        played = self._turns(first, upcard, thrown)
        dealer, passes = self._opening(first, played)
        dealt, played = self._with_my_draws(played)
        moves = (*passes, *(move for _, move in played))
        position = Position(self.rules, dealt, upcard, dealer, moves, self.score)
        view = self._checked(position)
        view = replace(view, deciding=view.deciding or self.deciding)
        return Completed(position, view, tuple(stand_ins))

    def _least_useful(self) -> Iterator[Card]:
        """The unnamed cards, those first that have least to do with what anyone is seen to hold."""
        wanted = {*self.hand, *self.they_took, *self.they_threw[-1:]}
        named = {*wanted, *self.they_threw, *self.i_threw, *self.i_took, self.upcard}

        def neighbours(card: Card) -> int:
            return sum(
                it.rank == card.rank or (it.suit == card.suit and abs(it.rank - card.rank) <= 2)
                for it in wanted
            )

        unnamed = (card for card in DECK if card not in named)
        return iter(sorted(unnamed, key=lambda card: (neighbours(card), -card.rank)))

    def _turns(
        self, seat: int, top: Card | None, thrown: dict[int, list[Card]]
    ) -> list[tuple[int, Move]]:
        """Only the card just thrown can be taken, so the takes fall into place by themselves."""
        untaken = {ME: Counter(self.i_took), THEM: Counter(self.they_took)}
        played: list[tuple[int, Move]] = []
        while thrown[seat] or self.throwing:
            if top:
                played.append((seat, Move(Action.TAKE, top) if untaken[seat][top] else DRAW))
                untaken[seat] -= Counter([top])
            if not thrown[seat]:
                break
            top = thrown[seat].pop(0)
            played.append((seat, Move(Action.DISCARD, top)))
            seat = 1 - seat
        if top and untaken[ME][top] and not self.throwing:
            raise PartialPositionError(Flaw.TAKEN_NOT_HELD, top)
        for card in untaken[ME] + untaken[THEM]:
            flaw = Flaw.WRONG_START if card == self.upcard else Flaw.OUT_OF_ORDER
            raise PartialPositionError(flaw, card)
        return played

    def _opening(self, first: int, played: list[tuple[int, Move]]) -> tuple[bool, list[Move]]:
        """Whether I dealt, and the passes that came before the first draw or take."""
        usual, offered = first == THEM, self.rules.offers_upcard
        refused = played[0][1] == DRAW if played else self.both_passed
        if self.dealer in (None, usual):
            return usual, [PASS, PASS] if offered and refused else []
        if offered and not refused:
            return not usual, [PASS]
        raise PartialPositionError(Flaw.WRONG_START)

    def _with_my_draws(
        self, played: list[tuple[int, Move]]
    ) -> tuple[Cards, list[tuple[int, Move]]]:
        """Undo my moves, last first. Each draw is the newest card that I cannot have taken."""
        hand, taken, named = list(self.hand), Counter(self.i_took), []
        for seat, move in reversed(played):
            action, card = move
            if seat == ME and action is Action.DISCARD and card:
                hand.append(card)
            elif seat == ME:
                card = card or next((it for it in reversed(hand) if not taken[it]), hand[-1])
                if card not in hand:
                    raise PartialPositionError(Flaw.OUT_OF_ORDER, card)
                hand.remove(card)
                taken -= Counter([card])
            named.append((seat, Move(action, card)))
        return tuple(hand), named[::-1]

    def _checked(self, position: Position) -> View:
        """Play the made-up game through, and turn any refusal by the rules into a flaw."""
        try:
            return position.view()
        except PositionError as error:
            raise self._flaw_behind(error) from None

    def _flaw_behind(self, error: PositionError) -> PartialPositionError:
        card, refusal = error.card or (error.move.card if error.move else None), error.refusal
        if refusal is Refusal.CANNOT_KNOCK and error.seat == ME and self.throwing:
            return PartialPositionError(Flaw.CANNOT_KNOCK, card)
        if card is None or refusal in PAST_THE_END:
            return PartialPositionError(Flaw.HAND_OVER)
        if refusal is Refusal.JUST_TAKEN:
            return PartialPositionError(Flaw.THROWN_BACK, card)
        if error.fault is Fault.CARD_TWICE:
            return PartialPositionError(Flaw.TWO_PLACES, card, lists=self._lists_naming(card))
        if error.seat == THEM and self._lists_naming(card) in ((), ("they_threw",)):
            # Nothing is wrong with this card, but their hand was full of cards that they took.
            return PartialPositionError(Flaw.THEY_HOLD_TOO_MANY, number=HAND_SIZE + 1)
        return PartialPositionError(Flaw.OUT_OF_ORDER, card)
