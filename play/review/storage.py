"""A finished hand from one side, whether it comes from a match, a shared link or a record."""

from dataclasses import replace
from typing import NamedTuple

from engine.coach.facts import Reason
from engine.coach.marks import Marks
from engine.coach.review import Mistake, judge_move, mistakes, why_the_wall
from engine.coach.trends import Weakness
from engine.habits import STRANGER, Habits
from engine.match import Match as MatchState
from engine.round import Round
from engine.rules import Rules
from engine.scoring import Outcome, Result
from engine.view import View
from play.models import Appraisal, Deal, Match
from play.site.storage.caching import KB, MB, footprint, sized_cache
from play.table.storage import conversions, habits

OF_THE_MATCH = (
    *("target", "game_bonus", "shutout_bonus", "shutout_doubles"),
    *("hand_bonus", "next_dealer", "hollywood", "wall_redeals", "gin_boxes", "undercut_boxes"),
)
"""The rules that have no part in a single hand."""


class PlayedHand(NamedTuple):
    before: MatchState
    final: Round
    result: Result
    me: int
    first_step: int = 0
    """How many of its moves were given, and not chosen in this play of it."""
    habits: tuple[Habits, ...] = (STRANGER, STRANGER)
    """How each seat was known to play before it."""

    @staticmethod
    def of(match: Match, deal: Deal, seat: int) -> "PlayedHand":
        before = conversions.match_before(match, deal)
        final = conversions.round_of(deal, before.rules)
        known = habits.of_seat(deal, 0), habits.of_seat(deal, 1)
        return PlayedHand(before, final, conversions.result_of(deal), seat, match.first_step, known)

    @property
    def ended_in_gin(self) -> bool:
        return self.result.outcome is Outcome.GIN

    def alone(self) -> "PlayedHand":
        """With nothing of its match: as the first hand of one under the usual rules."""
        usual = Rules.preset(self.final.rules.name)
        rules = replace(self.final.rules, **{it: getattr(usual, it) for it in OF_THE_MATCH})
        before = MatchState(rules, self.final.dealer)
        levels = tuple(each if each.known else STRANGER for each in self.habits)
        final, result = self.final._replace(rules=rules), replace(self.result, boxes=0)
        return self._replace(before=before, final=final, result=result, habits=levels)

    def view_at(self, step: int) -> View:
        """What the seat that was to move could see."""
        state = self.final.history()[step]
        return self.before.view(state, state.turn, self.habits[1 - state.turn])

    def mistakes(self) -> list[Mistake]:
        """Costliest first."""
        found = _mistakes(self.before, self.final, self.me, self.habits[1 - self.me])
        return [each for each in found if each.step >= self.first_step]

    def mistake_at(self, step: int) -> Mistake | None:
        return judge_move(self.view_at(step), self.final.events[step].move)

    def knock_let_go(self, seat: int) -> tuple[int, Reason] | None:
        """In a hand that went to the wall, the last step at which the seat could have knocked."""
        deciding, other = self.before.view(self.final, seat).deciding, self.habits[1 - seat]
        return why_the_wall(self.final, seat, self.before.score, deciding=deciding, opponent=other)


class Example(NamedTuple):
    """A habit that shows in some hands, with the one in which it cost most."""

    weakness: Weakness
    cost: float
    """In all of them."""
    among: int
    """How many hands were searched."""
    deal: Deal
    seat: int


def marks_of(appraisal: Appraisal) -> Marks:
    names = ("turns", "counted", "lapses")
    return Marks.from_json({name: getattr(appraisal, name) for name in names})


def _bytes_held(found: list[Mistake], before: MatchState, final: Round, *_: object) -> int:
    return KB + footprint(found) + conversions.bytes_of(before, final.events)


@sized_cache(4 * MB, _bytes_held)
def _mistakes(before: MatchState, final: Round, seat: int, opponent: Habits) -> list[Mistake]:
    """Kept, because every step of a review shows them."""
    deciding = before.view(final, seat).deciding
    return mistakes(final, seat, before.score, deciding=deciding, opponent=opponent)
