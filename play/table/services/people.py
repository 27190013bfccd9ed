"""What a visitor's name, other devices and merges do to their seats."""

from typing import NamedTuple

from django.db import transaction
from django.db.models import Exists, F, OuterRef

from play.models import Match, Seat, Visitor
from play.models.kinds import kinds_with
from play.site.services.merging import Rows, move
from play.site.storage import prepared_sql
from play.site.storage.locks import unless_locked
from play.table.services.commits import end, nudge
from play.table.storage.seated import SeatedMatch


class TableVersion(NamedTuple):
    """What a table showed."""

    match_id: str
    version: int
    deal_id: int | None

    @classmethod
    def of(cls, seated: SeatedMatch) -> "TableVersion":
        return cls(seated.match.pk, seated.match.version, seated.seat.deal_id)


def bring_along(left: TableVersion, now: SeatedMatch) -> None:
    """Make the visitor's other devices refresh after a step that did not raise the version."""
    match = now.match
    watched = Match.objects.filter(pk=left.match_id, version=left.version)
    if match.pk != left.match_id:
        watched.filter(series=match.series).update(version=F("version") + 1)
        return
    turned_the_page = match.version == left.version and now.seat.deal_id != left.deal_id
    # Not on the friend's turn: it would refuse their move, which refreshes the table anyway.
    if turned_the_page and match.turn != now.other.index:
        match.version += watched.update(version=left.version + 1)


def merge_seats(rows: Rows, field: str, kept: Visitor) -> None:
    """Move the seats. In a match between the two visitors, the one who goes leaves theirs empty."""
    facing = rows.filter(Exists(kept.seats.filter(match=OuterRef("match"))))
    between = Match.objects.filter(pk__in=facing.values("match"))
    for match in between.filter(status=Match.Status.PLAYING):
        end(match, Match.Status.ABANDONED)
    between.update(version=F("version") + 1)
    Seat.objects.filter(match__in=between).update(wants_rematch=False)
    facing.update(visitor=None)
    move(rows, field, kept)
    kept.seats.exclude(match__kind__in=kinds_with("own_names")).update(name=kept.name)
    # One of them may be half way through joining the other's invitation.
    invitations = Match.objects.filter(seats__visitor=kept, status=Match.Status.INVITED)
    invitations.update(version=F("version") + 1)


def remember_table(visitor: Visitor, match_id: str) -> None:
    if visitor.table != match_id:
        visitor.table = match_id
        with unless_locked():  # If it is skipped, their next tap tries again.
            prepared_sql.save(visitor, ["table"])


def rename(visitor: Visitor, name: str) -> None:
    visitor.name = name
    with transaction.atomic():
        named = visitor.seats.exclude(match__kind__in=kinds_with("own_names")).exclude(name=name)
        watched = named.filter(
            match__kind__in=kinds_with("live"), match__status=Match.Status.PLAYING
        )
        # Matches before their seats, as a move takes them.
        for match_id in watched.order_by("match").values_list("match", flat=True):
            nudge(match_id)
        Visitor.objects.filter(pk=visitor.pk).update(name=name)
        named.update(name=name)
