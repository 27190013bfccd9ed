"""What a visitor can take away: a match's record, and all their data. Finished rounds only."""

from collections.abc import Iterator
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Prefetch

from engine.record.write import Played, write
from play import stored
from play.models import FORMAT, Match, Round, Seat, Visitor
from play.preferences import Preferences
from play.presenters.words import opponent, seat_name
from play.sitting import Sitting

FINISHED = Round.objects.filter(finished_at__isnull=False).order_by("number")


def record(sitting: Sitting) -> str:
    match, rules = sitting.match, stored.rules_of(sitting.match)
    seats = sorted((sitting.seat, sitting.other), key=lambda seat: seat.index)
    played = [
        Played(stored.state_of(round_, rules), stored.result_of(round_), round_.salt)
        for round_ in FINISHED.filter(match=match)
    ]
    resigned = None
    if match.status == Match.Status.RESIGNED and match.winner is not None:
        resigned = 1 - match.winner
    return write(rules, [_player(seat) for seat in seats], played, resigned)


def _player(seat: Seat) -> str:
    """A person who calls themselves the computer is marked, as they are at the table."""
    return opponent(seat).strip("\u2068\u2069") if seat.name else seat_name(seat)


def everything(visitor: Visitor | None, preferences: Preferences) -> Iterator[str]:
    """JSON with a line for each match. Of a long history, only this text is ever all in memory."""
    encode = DjangoJSONEncoder(ensure_ascii=False).encode
    name = visitor.name if visitor else ""
    head = {"format": FORMAT, "name": name, "preferences": preferences._asdict(), "matches": []}
    yield encode(head).removesuffix("]}")
    if visitor:
        matches = Match.objects.filter(seats__visitor=visitor, practice_of="")
        matches = matches.prefetch_related("seats", Prefetch("rounds", FINISHED))
        for place, match in enumerate(matches.order_by("started_at").iterator(chunk_size=25)):
            yield (",\n" if place else "\n") + encode(_match(match, visitor))
    yield "\n]}\n"


def _match(match: Match, visitor: Visitor) -> dict[str, Any]:
    return {
        "started": match.started_at,
        "status": match.status,
        "rules": match.rules,
        "winner": match.winner,
        "seats": [
            {"you": seat.visitor_id == visitor.pk, "name": seat.name, "level": seat.level}
            for seat in sorted(match.seats.all(), key=lambda seat: seat.index)
        ],
        "hands": [
            {
                "finished": round_.finished_at,
                "dealer": round_.dealer,
                "deck": round_.deck,
                "salt": round_.salt,
                "moves": round_.moves.split(","),
                "hinted": round_.hinted,
                "outcome": round_.outcome,
                "ended_by": round_.ender,
                "result": round_.result,
            }
            for round_ in match.rounds.all()
        ],
    }
