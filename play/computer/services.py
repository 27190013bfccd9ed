"""Matches against the computer. A visitor has one in play at a time, unless they have merged."""

from engine.rules import Rules
from play.computer import KIND
from play.models import Match, Seat, new_token
from play.site.refusals import unless_overtaken
from play.table.queries.seats import last_deal
from play.table.services import dealing, matches
from play.table.services.commits import end
from play.table.services.moves import require_end
from play.table.storage import conversions, habits
from play.table.storage.seated import SeatedMatch


def _dealt(seat: Seat, level: str, rules: Rules, match_id: str, series: str) -> SeatedMatch:
    match = Match(
        id=match_id,
        kind=KIND,
        series=series,
        rules=conversions.rules_json(rules),
    )
    first = dealing.first_deal(match)
    if last := last_deal(series):
        # What is known of the person carries on. The computer may be another level.
        first.habits = [habits.after(last)[seat.index], []]
    return matches.against_computer(seat, level, first)


def start(
    visitor_id: str, level: str, rules: Rules, match_id: str, series: str, abandoning: Match | None
) -> SeatedMatch:
    seated = _dealt(Seat(index=0, visitor_id=visitor_id), level, rules, match_id, series)
    with unless_overtaken():
        # A match that another tab has just finished keeps its result.
        if abandoning is not None and not abandoning.ended:
            end(abandoning, Match.Status.ABANDONED)
        return matches.save_new(seated)


def again(ended: SeatedMatch, level: str) -> SeatedMatch:
    """Another match under the same rules."""
    require_end(ended)
    seat = Seat(index=0, visitor_id=ended.seat.visitor_id, last_tap=ended.seat.last_tap)
    return matches.save_new(_dealt(seat, level, ended.rules, new_token(), ended.match.series))
