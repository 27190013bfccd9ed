"""An invitation as its guest sees it, and what a friend's table adds."""

from play.models import Match, Seat
from play.presenters.felt import Button
from play.presenters.parts import Table
from play.presenters.table import add_verdict
from play.storage import conversions
from play.storage.sitting import Sitting
from play.wording import felt, players, rules, site
from play.wording import friends as words


def offer(match: Match, host: Seat) -> dict[str, str]:
    offered = conversions.rules_of(match)
    return {
        "host": words.host(host),
        "rules": rules.title(offered),
        "rules_in_full": rules.in_full(offered),
    }


def dress_invitation(shown: Table) -> None:
    shown.live, shown.title = True, site.title(words.awaited())


def dress(shown: Table, sitting: Sitting, record: tuple[int, int]) -> None:
    """`record` is the matches that each friend has won against the other, mine first."""
    seat, other, them = sitting.seat, sitting.other, players.opponent(sitting.other)
    shown.live = other.visitor_id is not None
    shown.may_resign = sitting.match.status == Match.Status.PLAYING
    shown.record = words.running_record(*record, them)
    if not sitting.at_the_end:
        return
    if other.visitor_id is None:
        add_verdict(shown, sitting)
        return
    add_verdict(shown, sitting, words.rematch_note(seat.wants_rematch, other.wants_rematch, them))
    may_ask = not seat.wants_rematch
    shown.buttons = (
        Button("rematch", "rematch", felt.button("rematch"), may_ask, "main", focus=may_ask),
    )
