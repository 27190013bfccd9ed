"""How a player plays, counted from finished hands alone: either player may review those."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine import bits
from engine.counting import HABITS, count_draw, count_throw
from engine.moves import THROWS, Action
from engine.round import Round
from engine.rules import WALL
from engine.seats import Seat

FADING = 0.87
"""What is left of a hand's weight after each later one. It halves in five hands."""
MOST_CASES = 10_000


@dataclass(frozen=True, slots=True)
class Habits:
    """With nothing counted, the player is taken to be strong."""

    counts: tuple[float, ...] = (0.0,) * (2 * HABITS)
    """For each habit of `engine.counting`, its cases and then the times that it showed."""
    known: bool = False
    """Whether these are a level's measured habits, to which a hand adds nothing."""

    def after(self, state: Round, seat: Seat) -> "Habits":
        """With one more finished hand, which this player played from `seat`."""
        return self if self.known else self.after_counts(shown_in(state, seat))

    def after_counts(self, counts: Sequence[float]) -> "Habits":
        """The same, from what `shown_in` counted."""
        if self.known:
            return self
        both = zip(self.counts, counts, strict=True)
        return Habits(tuple(round(FADING * old + new, 2) for old, new in both))

    def to_json(self) -> list[float]:
        return list(self.counts)

    @staticmethod
    def from_json(stored: Sequence[float] | None) -> "Habits":
        """A person's habits. None, or an empty list, is a stranger's."""
        if not stored:
            return STRANGER
        numbers = all(type(each) in (int, float) and 0 <= each <= MOST_CASES for each in stored)
        if len(stored) != 2 * HABITS or not numbers:
            raise ValueError(f"habits are {2 * HABITS} numbers from 0 to {MOST_CASES:,}")
        return Habits(tuple(map(float, stored)))


def habits_of(level: str, earlier: Iterable[Round] = (), seat: Seat = 0) -> Habits:
    """A level's known habits, or else those that the player in `seat` showed in these hands.

    A person has no level, so give "". The hands are finished ones, oldest first.
    """
    habits = KNOWN.get(level, STRANGER)
    for state in earlier:
        habits = habits.after(state, seat)
    return habits


def shown_in(state: Round, seat: Seat) -> list[float]:
    """The counts of one finished hand."""
    if not state.over:
        raise ValueError("habits are counted from finished hands only")
    counts = [0.0] * (2 * HABITS)
    dealt = Round.deal(state.deck, state.dealer, state.rules)
    hand, stock, limit = dealt.hands[seat], dealt.stock_count, state.rules.limit(state.upcard)
    faced = top = sum(1 << card for card in dealt.pile)
    shown = taken = passes = 0
    for mover, action, card in state.events:
        bit = 0 if card is None else 1 << card
        if action in THROWS:
            # Whoever takes the fiftieth card has no choice but to knock.
            if mover == seat and not (taken and stock <= WALL):
                knock, unseen = action is Action.KNOCK, bits.ALL & ~(hand | faced)
                count_throw(counts, hand, taken, bit, knock, limit, stock, unseen, shown)
            hand, shown, faced, top, passes = hand & ~bit, shown & ~bit, faced | bit, bit, 0
        elif action is not Action.BIG_GIN:
            taken = bit if action is Action.TAKE else 0
            # After two passes the stock is the only choice.
            if mover == seat and passes < 2 and stock > WALL:
                count_draw(counts, hand, top, bool(taken))
            passes += action is Action.PASS
            stock -= action is Action.DRAW
            if mover != seat:
                shown |= taken
            elif action is not Action.PASS:
                hand |= bit
    return counts


STRANGER = Habits()
KNOWN = {
    name: Habits(tuple(map(float, counts)), known=True)
    for name, counts in {
        "easy": (30, 20, 11, 7, 536, 289, 536, 173, 142, 43, 116, 40, 473, 89),
        "casual": (40, 34, 10, 8, 487, 371, 487, 36, 155, 49, 103, 7, 458, 9),
        "normal": (38, 38, 10, 10, 485, 399, 485, 21, 156, 87, 104, 0, 462, 1),
        "baseline": (32, 32, 16, 16, 526, 526, 526, 0, 199, 92, 94, 0, 510, 0),
        "normal-for-gin": (78, 0, 36, 0, 568, 373, 568, 105, 135, 76, 115, 0, 497, 0),
    }.items()
} | {"expert": STRANGER}
"""Each level's counts over a hundred hands, as `python -m engine habits` measures them.

Expert suits its play to its opponent, so its habits are found out as a person's are.
"""
