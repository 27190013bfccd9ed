"""A finished hand from one side, whether it comes from a match, a shared link or a record."""

from dataclasses import replace
from typing import NamedTuple

from engine.coach.review import Mistake, judge_move, mistakes
from engine.match import Match as MatchState
from engine.round import Round
from engine.rules import Rules
from engine.scoring import Outcome, Result
from play.models import Deal, Match
from play.site.storage.caching import MB, footprint, sized_cache
from play.table.storage import conversions

OF_THE_MATCH = (
    *("target", "game_bonus", "shutout_bonus", "shutout_doubles"),
    *("hand_bonus", "next_dealer", "hollywood"),
)
"""The rules that have no part in a single hand."""


class PlayedHand(NamedTuple):
    before: MatchState
    final: Round
    result: Result
    me: int
    first_step: int = 0
    """How many of its moves were given, and not chosen in this play of it."""

    @staticmethod
    def of(match: Match, deal: Deal, seat: int) -> "PlayedHand":
        before = conversions.match_before(match, deal)
        final = conversions.round_of(deal, before.rules)
        return PlayedHand(before, final, conversions.result_of(deal), seat, match.first_step)

    @property
    def ended_in_gin(self) -> bool:
        return self.result.outcome is Outcome.GIN

    def alone(self) -> "PlayedHand":
        """With nothing of its match: as the first hand of one under the usual rules."""
        usual = Rules.preset(self.final.rules.name)
        rules = replace(self.final.rules, **{it: getattr(usual, it) for it in OF_THE_MATCH})
        before = MatchState(rules, self.final.dealer)
        return self._replace(before=before, final=self.final._replace(rules=rules))

    def mistakes(self) -> list[Mistake]:
        """Costliest first."""
        found = _mistakes(self.before, self.final, self.me)
        return [each for each in found if each.step >= self.first_step]

    def mistake_at(self, step: int) -> Mistake | None:
        view = self.before.view(self.final.history()[step], self.me)
        return judge_move(view, self.final.events[step].move)


def _bytes_held(found: list[Mistake], before: MatchState, final: Round, seat: int) -> int:
    return footprint(found) + conversions.bytes_of(before, final.events)


@sized_cache(4 * MB, _bytes_held)
def _mistakes(before: MatchState, final: Round, seat: int) -> list[Mistake]:
    """Kept, because every step of a review shows them."""
    return mistakes(final, seat, before.score, deciding=before.view(final, seat).deciding)
