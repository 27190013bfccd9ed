"""The match that a visitor has in play on one device."""

from dataclasses import replace

from engine.moves import Move
from engine.rules import Rules
from play.models import Match, Seat, new_token
from play.models.tokens import token_for
from play.one_device import KIND
from play.site.refusals import unless_overtaken
from play.table.queries.seats import find
from play.table.services import dealing, matches, moves
from play.table.services.commits import end
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch


def in_play(visitor_id: str | None) -> SeatedMatch | None:
    """The latest, if a merge has brought a second."""
    if visitor_id is None:
        return None
    theirs = Match.objects.filter(kind=KIND, seats__visitor=visitor_id)
    playing = theirs.filter(status=Match.Status.PLAYING).order_by("moved_at")
    match_id = playing.values_list("pk", flat=True).last()
    return find(visitor_id, match_id) if match_id else None


def _dealt(match: Match, visitor_id: str | None, names: tuple[str, str]) -> SeatedMatch:
    deal = dealing.first_deal(match)
    seats = [Seat(match=match, index=index, name=name) for index, name in enumerate(names)]
    match.turn = first = conversions.round_of(deal, conversions.rules_of(match)).turn
    seats[first].visitor_id = visitor_id
    return SeatedMatch(match, seats[first], seats[1 - first], deal)


def start(visitor_id: str, names: tuple[str, str], rules: Rules, match_id: str) -> SeatedMatch:
    """It ends the match that the visitor has in play on one device, if there is one."""
    series, values = token_for("one device", visitor_id), conversions.rules_json(rules)
    match = Match(id=match_id, kind=KIND, series=series, rules=values)
    with unless_overtaken():
        if (old := in_play(visitor_id)) is not None:
            match.series = old.match.series  # After a merge, it may have been another visitor's.
            end(old.match, Match.Status.ABANDONED)
        return matches.save_new(_dealt(match, visitor_id, names))


def again(ended: SeatedMatch) -> SeatedMatch:
    old, names = ended.match, {it.index: it.name for it in (ended.seat, ended.other)}
    match = Match(id=new_token(), kind=old.kind, series=old.series, rules=old.rules)
    seated = _dealt(match, ended.seat.visitor_id, (names[0], names[1]))
    seated.seat.last_tap = ended.seat.last_tap
    return matches.save_new(seated)


def move(seated: SeatedMatch, chosen: Move) -> SeatedMatch:
    with unless_overtaken():
        return _follow_the_turn(moves.move(seated, chosen))


def next_hand(seated: SeatedMatch, after: int) -> SeatedMatch:
    with unless_overtaken():
        dealt = moves.next_hand(seated, after)
        Seat.objects.filter(pk=dealt.other.pk).update(order="")
        return _follow_the_turn(dealt)


def _follow_the_turn(seated: SeatedMatch) -> SeatedMatch:
    """The caller holds the transaction in which the turn passed."""
    left, taken = seated.seat, seated.other
    if seated.match.turn != taken.index:
        return seated
    taken.visitor_id, taken.deal, taken.last_tap = left.visitor_id, seated.deal, left.last_tap
    left.visitor_id = None
    left.save(update_fields=["visitor"])
    taken.save(update_fields=["visitor", "deal", "last_tap"])
    return replace(seated, seat=taken, other=left)
