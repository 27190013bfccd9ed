"""Two people at one device. Its visitor sits in the seat of whoever should be holding it."""

from dataclasses import replace

from engine.moves import Move
from engine.rules import Rules
from play.models import Kind, Match, Seat, new_token
from play.models.tokens import token_for
from play.queries.one_device import in_play
from play.services import dealing, matches, moves
from play.services.commits import end
from play.services.refusals import unless_overtaken
from play.storage import conversions
from play.storage.sitting import Sitting


def _dealt(match: Match, visitor_id: str | None, names: tuple[str, str]) -> Sitting:
    deal = dealing.first_deal(match)
    seats = [Seat(match=match, index=index, name=name) for index, name in enumerate(names)]
    match.turn = first = conversions.round_of(deal, conversions.rules_of(match)).turn
    seats[first].visitor_id = visitor_id
    return Sitting(match, seats[first], seats[1 - first], deal)


def start(visitor_id: str, names: tuple[str, str], rules: Rules, match_id: str) -> Sitting:
    """It ends the match that the visitor has in play on one device, if there is one."""
    series, values = token_for("one device", visitor_id), conversions.rules_json(rules)
    match = Match(id=match_id, kind=Kind.ONE_DEVICE, series=series, rules=values)
    with unless_overtaken():
        if (old := in_play(visitor_id)) is not None:
            match.series = old.match.series  # After a merge, it may have been another visitor's.
            end(old.match, Match.Status.ABANDONED)
        return matches.save_new(_dealt(match, visitor_id, names))


def again(ended: Sitting) -> Sitting:
    old, names = ended.match, {it.index: it.name for it in (ended.seat, ended.other)}
    match = Match(id=new_token(), kind=old.kind, series=old.series, rules=old.rules)
    sitting = _dealt(match, ended.seat.visitor_id, (names[0], names[1]))
    sitting.seat.last_tap = ended.seat.last_tap
    return matches.save_new(sitting)


def move(sitting: Sitting, chosen: Move) -> Sitting:
    with unless_overtaken():
        return _follow_the_turn(moves.move(sitting, chosen))


def next_hand(sitting: Sitting, after: int) -> Sitting:
    with unless_overtaken():
        dealt = moves.next_hand(sitting, after)
        Seat.objects.filter(pk=dealt.other.pk).update(order="")
        return _follow_the_turn(dealt)


def _follow_the_turn(sitting: Sitting) -> Sitting:
    """The caller holds the transaction in which the turn passed."""
    left, taken = sitting.seat, sitting.other
    if sitting.match.turn != taken.index:
        return sitting
    taken.visitor_id, taken.deal, taken.last_tap = left.visitor_id, sitting.deal, left.last_tap
    left.visitor_id = None
    left.save(update_fields=["visitor"])
    taken.save(update_fields=["visitor", "deal", "last_tap"])
    return replace(sitting, seat=taken, other=left)
