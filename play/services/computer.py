"""Matches against the computer. A visitor has one in play at a time, unless they have merged."""

from engine.rules import Rules
from play.models import Kind, Match, Seat, new_token
from play.services import dealing, matches
from play.services.commits import end
from play.services.moves import require_end
from play.services.refusals import unless_overtaken
from play.storage import conversions
from play.storage.sitting import Sitting


def _dealt(seat: Seat, level: str, rules: Rules, match_id: str, series: str) -> Sitting:
    match = Match(
        id=match_id,
        kind=Kind.COMPUTER,
        series=series,
        rules=conversions.rules_json(rules),
    )
    return matches.against_computer(seat, level, dealing.first_deal(match))


def start(
    visitor_id: str, level: str, rules: Rules, match_id: str, series: str, abandoning: Match | None
) -> Sitting:
    sitting = _dealt(Seat(index=0, visitor_id=visitor_id), level, rules, match_id, series)
    with unless_overtaken():
        # A match that another tab has just finished keeps its result.
        if abandoning is not None and not abandoning.ended:
            end(abandoning, Match.Status.ABANDONED)
        return matches.save_new(sitting)


def again(ended: Sitting, level: str) -> Sitting:
    """Another match under the same rules."""
    require_end(ended)
    seat = Seat(index=0, visitor_id=ended.seat.visitor_id, last_tap=ended.seat.last_tap)
    return matches.save_new(_dealt(seat, level, ended.rules, new_token(), ended.match.series))
