"""Playing a finished deal again, for no score."""

from django.utils.translation import gettext_lazy

from play.models import Deal, Match, Seat, new_token
from play.review import PRACTICE
from play.site.refusals import RefusedError
from play.table.services import matches
from play.table.storage import conversions, habits
from play.table.storage.seated import SeatedMatch

FRIEND_STAND_IN = "expert"

NOT_MY_DECISION = gettext_lazy("You can try again only from one of your own decisions.")


def practise(source: SeatedMatch, step: int | None, left_at: int, match_id: str) -> SeatedMatch:
    """Replay it from one of the seat's decisions or, with no step, with the other seat's cards.

    `left_at` is the step that the review showed.
    """
    played, index = source.dealt, source.seat.index
    states = source.state.history()
    if step is not None and not (0 <= step < len(states) - 1 and states[step].turn == index):
        raise RefusedError(NOT_MY_DECISION)
    match = Match(
        id=match_id,
        kind=PRACTICE,
        series=new_token(),
        rules=source.match.rules,
        pad=conversions.pad_before(source.match, played),
        practice_of=source.match.practice_of or source.match.pk,
        review_step=source.match.review_step if source.match.practice_of else left_at,
        first_step=step or 0,
    )
    replayed = Deal(
        match=match,
        number=played.number,
        dealer=played.dealer,
        deck=played.deck,
        salt=played.salt,
        moves=conversions.moves_text(states[step or 0]),
        # A friend's habits are not those of the computer that stands in for them.
        habits=habits.reseated(played, swapped=step is None) if source.other.level else None,
    )
    seat = Seat(index=1 - index if step is None else index, visitor_id=source.seat.visitor_id)
    level = source.other.level or FRIEND_STAND_IN
    return matches.save_new(matches.against_computer(seat, level, replayed))
