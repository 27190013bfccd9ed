"""Starting matches against the computer, real and for practice."""

from dataclasses import asdict, replace

from django.db.models import F

from engine.rules import Rules
from play import stored
from play.models import Match, Round, Seat, Visitor, new_token
from play.services import rounds
from play.services.refusals import RefusedError, unless_overtaken
from play.sitting import Sitting

FRIEND_STAND_IN = "expert"


def save_new(sitting: Sitting) -> None:
    """Insert a match, its first round and its seats. The caller holds the transaction."""
    sitting.match.save(force_insert=True)
    if sitting.round is not None:
        sitting.round.save()
    for seat in (sitting.seat, sitting.other):
        seat.round = sitting.round if seat.visitor_id else None
    Seat.objects.bulk_create([sitting.seat, sitting.other])


def _against_computer(visitor_id: str, index: int, level: str, first: Round) -> Sitting:
    seat = Seat(match=first.match, index=index, visitor_id=visitor_id)
    sitting = Sitting(
        first.match, seat, Seat(match=first.match, index=1 - index, level=level), first
    )
    rounds.play_on(sitting, sitting.state)
    return replace(sitting)


def start(visitor: Visitor, level: str, rules: Rules, abandoning: Match | None) -> Sitting:
    match = Match(series=visitor.pk, rules=asdict(rules))
    first = rounds.new_round(match, 1, rounds.first_dealer())
    sitting = _against_computer(visitor.pk, 0, level, first)
    with unless_overtaken():
        # A match that another tab has just finished keeps its result.
        if abandoning is not None and not abandoning.ended:
            abandoning.status, abandoning.turn = Match.Status.ABANDONED, None
            rounds.commit(abandoning, "status", "turn")
        save_new(sitting)
    return sitting


def practise(source: Sitting, step: int | None) -> Sitting:
    """Replay a finished round: from one of the seat's decisions, or with the other seat's cards."""
    visitor_id, played, index = source.seat.visitor_id, source.dealt, source.seat.index
    assert visitor_id is not None
    states = source.state.history()
    if step is not None and not (0 <= step < len(states) - 1 and states[step].turn == index):
        raise RefusedError("You can try again only from one of your own decisions.")
    match = Match(
        series=new_token(),
        rules=source.match.rules,
        pad=source.match.pad[: played.number - 1],
        practice_of=source.match.practice_of or source.match.pk,
    )
    replayed = Round(
        match=match,
        number=played.number,
        dealer=played.dealer,
        deck=played.deck,
        salt=played.salt,
        moves=stored.moves_text(states[step or 0]),
    )
    level = source.other.level or FRIEND_STAND_IN
    sitting = _against_computer(visitor_id, 1 - index if step is None else index, level, replayed)
    # Practice counts for nothing, so only the latest is kept.
    earlier = Match.objects.filter(seats__visitor=visitor_id).exclude(practice_of="")
    with unless_overtaken():
        # A move locks its match before its round. The other order could deadlock with one.
        earlier.update(version=F("version") + 1)
        earlier.delete()
        save_new(sitting)
    return sitting
