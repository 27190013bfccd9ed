"""What a visitor can take away. Finished deals only, so that no card in play is given away."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Prefetch

from play.models import Deal, DeviceLink, Match, Seek, Visitor
from play.models.preferences import Preferences
from play.queries import daily, puzzles, scorepad

STANDING = ("at", "rating", "doubt", "change", "walked_away", "superseded")
FINISHED = Deal.objects.filter(finished_at__isnull=False).order_by("number")


def finished_deals(match: Match) -> list[Deal]:
    return list(FINISHED.filter(match=match))


def last_finished_deals(match: Match, most: int) -> list[Deal]:
    """The oldest first."""
    return list(match.deals.filter(finished_at__isnull=False).order_by("-number")[:most])[::-1]


def personal_data(visitor: Visitor | None) -> dict[str, Any]:
    """All that is stored about the visitor, apart from their matches."""
    if visitor is None:
        return {"name": "", "preferences": Preferences()._asdict()}
    return {
        "name": visitor.name,
        "preferences": visitor.preferences._asdict(),
        "statistics_since": visitor.counting_since,
        "last_visit": visitor.last_visit,
        "devices": list(visitor.devices.values("browser", "system", "added_at", "last_visit")),
        "device_links": list(DeviceLink.objects.filter(visitor=visitor).values("expires")),
        "ratings": list(visitor.standings.order_by("at").values(*STANDING)),
        "avoided_players": list(visitor.blocks.values("at")),
        "in_the_queue": list(Seek.objects.filter(visitor=visitor).values("since")),
        "house_rules": list(visitor.house_rules.values("id", "name", "rules", "chosen_at")),
        "shared_hands": list(visitor.shares.values("token", "made_at")),
        "recovery_keys": list(visitor.recovery_keys.values("made_at")),
        "lessons": list(visitor.lessons.order_by("finished_at").values("lesson", "finished_at")),
        "daily_deals": daily.exported(visitor),
        "puzzles": puzzles.exported(visitor),
        "score_pads": scorepad.exported(visitor),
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
        "outcome": deal.outcome,
        "ended_by": deal.ender,
        "result": deal.result,
        "cost_of_mistakes": own and own.cost,
        "cost_by_kind": own and own.kinds,
        "mistakes": own and own.mistakes,
    }
