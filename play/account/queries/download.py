"""What a visitor can take away. Finished deals only, so that no card in play is given away."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Prefetch

from play.models import Deal, DeviceLink, Match, Visitor
from play.models.preferences import Preferences
from play.site.registry import installed
from play.table.queries.seats import FINISHED


def personal_data(visitor: Visitor | None) -> dict[str, Any]:
    """All that is stored about the visitor, apart from their matches."""
    if visitor is None:
        return {"name": "", "preferences": Preferences()._asdict()}
    return {key: part for each in installed() for key, part in each.download(visitor).items()}


def own_part(visitor: Visitor) -> dict[str, Any]:
    return {
        "name": visitor.name,
        "preferences": visitor.preferences._asdict(),
        "statistics_since": visitor.counting_since,
        "last_visit": visitor.last_visit,
        "devices": list(visitor.devices.values("browser", "system", "added_at", "last_visit")),
        "device_links": list(DeviceLink.objects.filter(visitor=visitor).values("expires")),
        "recovery_keys": list(visitor.recovery_keys.values("made_at")),
    }


def matches(visitor: Visitor | None) -> Iterator[dict[str, Any]]:
    """Read a few at a time, so that a long history is never all in memory."""
    if visitor is not None:
        mine = Match.objects.filter(seats__visitor=visitor).distinct().order_by("started_at")
        whole = mine.prefetch_related("seats", Prefetch("deals", FINISHED), "deals__appraisals")
        for match in whole.iterator(chunk_size=25):
            yield _match(match, visitor)


def _match(match: Match, visitor: Visitor) -> dict[str, Any]:
    seats = sorted(match.seats.all(), key=lambda seat: seat.index)
    own = [seat.index for seat in seats if seat.visitor_id == visitor.pk]
    return {
        "kind": match.kind,
        "started": match.started_at,
        "status": match.status,
        "rules": match.rules,
        "winner": match.winner,
        "seats": [{"you": it.index in own, "name": it.name, "level": it.level} for it in seats],
        "last_at_the_table": next(it.seen_at for it in seats if it.index in own),
        "hands": [_deal(deal, own) for deal in match.deals.all()],
    }


def _deal(deal: Deal, own_seats: list[int]) -> dict[str, Any]:
    own = next((each for each in deal.appraisals.all() if each.seat_index in own_seats), None)
    return {
        "finished": deal.finished_at,
        "dealer": deal.dealer,
        "deck": deal.deck,
        "salt": deal.salt,
        "moves": deal.moves.split(","),
        "hinted": deal.hinted,
        "your_habits": deal.habits and deal.habits[own_seats[0]],
        "outcome": deal.outcome,
        "ended_by": deal.ender,
        "result": deal.result,
        "cost_of_mistakes": own and own.cost,
        "cost_by_kind": own and own.kinds,
        "mistakes": own and own.mistakes,
        "cost_by_habit": own and own.lapses,
    }
