"""What an erasure or a merge would end, for the question that comes before it."""

from typing import NamedTuple

from play.models import Kind, Match, Visitor
from play.queries.strangers import rated_match, seek_of, skill_of


class Consequences(NamedTuple):
    """What templates/parts/consequences.html tells."""

    rated_match: bool = False
    friend_matches: int = 0
    invitations: int = 0
    matches_between: int = 0
    """Those in play between the two who merge."""
    place_in_queue: bool = False
    two_ratings: bool = False

    def __bool__(self) -> bool:
        return any(self)


def of_erasing(visitor: Visitor) -> Consequences:
    with_friends = visitor.seats.filter(match__kind=Kind.FRIEND)
    return Consequences(
        rated_match=rated_match(visitor.pk) is not None,
        friend_matches=with_friends.filter(match__status=Match.Status.PLAYING).count(),
        invitations=with_friends.filter(match__status=Match.Status.INVITED).count(),
        place_in_queue=seek_of(visitor.pk) is not None,
    )


def of_merging(kept: Visitor, gone: Visitor) -> Consequences:
    playing = gone.seats.filter(match__status=Match.Status.PLAYING)
    return Consequences(
        matches_between=playing.filter(match__seats__visitor=kept).count(),
        place_in_queue=seek_of(gone.pk) is not None,
        two_ratings=bool(skill_of(kept.pk) and skill_of(gone.pk)),
    )
