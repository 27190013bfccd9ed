"""What the coach made of one seat's play in one hand: all that grades and habits need of it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from engine.coach.bad_habits import BadHabit
from engine.coach.review import Mistake
from engine.moves import Action
from engine.round import Round
from engine.seats import Seat

MOST_COUNTED = 8.0
"""A mistake counts for no more than this in a grade, so that one slip does not decide it."""


class Lapse(NamedTuple):
    """One habit in one hand."""

    cost: float
    step: int
    """The `Mistake.step` of its costliest mistake."""


class Marks(NamedTuple):
    turns: int
    counted: float
    """The cost of its mistakes, as a grade counts it. None counts for more than it would against
    a strong player: a weak one offers more to miss, and should not make the grade worse."""
    lapses: Mapping[BadHabit, Lapse]

    @staticmethod
    def of(state: Round, seat: Seat, mistakes: Iterable[Mistake]) -> "Marks":
        """From a finished hand, and what `review.mistakes` found in it."""
        found = sorted(mistakes, key=lambda mistake: mistake.cost)
        times = state.rules.multiplier(state.upcard)
        costs, steps = Counter[BadHabit](), {}
        for mistake in found:
            if habit := mistake.habit:
                costs[habit] += round(10 * mistake.cost)
                steps[habit] = mistake.step
        endings = (Action.DISCARD, Action.KNOCK, Action.BIG_GIN)
        return Marks(
            sum(event.seat == seat and event.action in endings for event in state.events),
            round(
                sum(min(it.cost / times, it.against_strong / times, MOST_COUNTED) for it in found),
                1,
            ),
            {habit: Lapse(tenths / 10, steps[habit]) for habit, tenths in costs.items()},
        )

    def to_json(self) -> dict[str, Any]:
        lapses = {habit.value: list(lapse) for habit, lapse in self.lapses.items()}
        return {"turns": self.turns, "counted": self.counted, "lapses": lapses}

    @staticmethod
    def from_json(stored: Mapping[str, Any]) -> "Marks":
        lapses = {BadHabit(habit): Lapse(*lapse) for habit, lapse in stored["lapses"].items()}
        return Marks(stored["turns"], stored["counted"], lapses)
