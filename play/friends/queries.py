"""An invitation as it stands, and how two friends have done against each other."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from django.db.models import Q

from play.friends import KIND
from play.models import Match, Seat, Visitor
from play.site.refusals import MissingError
from play.site.storage import prepared_sql
from play.table.storage.seated import SeatedMatch


class Answer(StrEnum):
    """What an invitation has to say to one visitor."""

    OPEN = "open"
    OWN = "own"
    SEATED = "seated"
    TAKEN = "taken"
    CANCELLED = "cancelled"


@dataclass(frozen=True)
class Invitation:
    match: Match
    seats: list[Seat]

    @property
    def host(self) -> Seat:
        return self.seats[0]

    def answer(self, visitor_id: str | None) -> Answer:
        seated = visitor_id is not None and visitor_id in [seat.visitor_id for seat in self.seats]
        if self.match.status == Match.Status.CANCELLED:
            return Answer.CANCELLED
        if self.match.status == Match.Status.INVITED:
            return Answer.OWN if seated else Answer.OPEN
        return Answer.SEATED if seated else Answer.TAKEN


def invitation(token: str) -> Invitation:
    # The second condition lets the database use the index, which leaves out blank invitations.
    invited = Seat.objects.filter(match__invitation=token, match__invitation__gt="")
    if not (seats := list(invited.select_related("match").order_by("index"))):
        raise MissingError
    return Invitation(seats[0].match, seats)


def running_record(seated: SeatedMatch) -> tuple[int, int]:
    """Matches won by each of two friends against the other, under any link.

    Counting a match that they played as strangers would say who that stranger was.
    """
    me, friend = seated.seat.visitor_id, seated.other.visitor_id
    if friend:
        return prepared_sql.record(me, friend, KIND)
    # A friend who was erased under an earlier release left no mark.
    mark = seated.seat.erased_friend
    together = Q(erased_friend=mark) if mark else Q(match__series=seated.match.series)
    decided = Seat.objects.filter(together, visitor=me, match__winner__isnull=False)
    mine = Counter(index == won for index, won in decided.values_list("index", "match__winner"))
    return mine[True], mine[False]


def count_matches(visitor: Visitor, status: Match.Status) -> int:
    return visitor.seats.filter(match__kind=KIND, match__status=status).count()
