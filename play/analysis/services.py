"""Playing on against the computer from a position that was set up, for no score."""

from random import SystemRandom

from engine.card import text
from engine.position import ME, Position
from engine.scoring import Outcome
from play.analysis import KIND
from play.models import Deal, Match, Seat, new_token
from play.table.services import matches
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch


def play_on(visitor_id: str, position: Position, level: str, match_id: str) -> SeatedMatch:
    return _dealt(Seat(index=ME, visitor_id=visitor_id), position, level, new_token(), match_id)


def _dealt(seat: Seat, position: Position, level: str, series: str, match_id: str) -> SeatedMatch:
    """The cards that the position does not name are shuffled."""
    state = position.round(SystemRandom())
    # A match knows its score only from its pad.
    pad = [
        [scorer, points, Outcome.KNOCK.value, 1]
        for scorer, points in enumerate(position.score)
        if points
    ]
    match = Match(
        id=match_id,
        kind=KIND,
        series=series,
        rules=conversions.rules_json(position.rules),
        pad=pad,
        first_step=len(state.events),
    )
    deal = Deal(
        match=match,
        number=len(pad) + 1,
        dealer=state.dealer,
        deck=text(state.deck),
        moves=conversions.moves_text(state),
    )
    return matches.save_new(matches.against_computer(seat, level, deal))


def reshuffle(played: SeatedMatch) -> SeatedMatch:
    start = played.state.history()[played.match.first_step]
    position = Position.of(played.before.view(start, played.seat.index))
    seat = Seat(index=ME, visitor_id=played.seat.visitor_id, last_tap=played.seat.last_tap)
    return _dealt(seat, position, played.other.level, played.match.series, new_token())
