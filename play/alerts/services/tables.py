"""The alerts about a table. Each is worded as it is sent, and only if it is still true."""

from datetime import timedelta

from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from play.alerts import queries
from play.alerts.services import outbox
from play.models import Alert, Seat
from play.site.refusals import MissingError
from play.table.queries.seats import find
from play.table.services.hooks import Change
from play.table.storage.seated import SeatedMatch
from play.table.wording import live, players
from play.table.wording.coming_back import SPANS

TABLE, CLOSING = "table", "closing"
WARNING = timedelta(days=1)
"""How long before a match can be closed the player who keeps it waiting is told."""


def alert_the_other(seated: SeatedMatch, reason: str) -> None:
    """Rematches share a topic, so a pair of players has one alert at most."""
    match, other = seated.match, seated.other
    path = reverse("table", args=[match.pk])
    outbox.queue(other.visitor_id, TABLE, match.series, path, other, reason=reason)


def remind() -> None:
    """Warn once in each wait. Any number of servers may be doing so at once."""
    outbox.drop_stale()
    now = timezone.now()
    for waiting in queries.waiting_on_subscribers(longest=timedelta(days=max(SPANS))):
        closes_at, last = waiting.closes_at, waiting.other.reminded_at
        if closes_at is None or not closes_at - WARNING <= now < closes_at:
            continue
        if last is None or last < closes_at - WARNING:
            with transaction.atomic():
                unchanged = Seat.objects.filter(pk=waiting.other.pk, reminded_at=last)
                if unchanged.update(reminded_at=now):
                    alert_the_other(waiting, CLOSING)


@outbox.sentence_about(TABLE)
def sentence(alert: Alert, series: str) -> str:
    """No sentence names a card."""
    match_id = alert.seat.match_id if alert.seat else ""
    try:
        seated = find(alert.subscription.device.visitor_id, match_id)
    except MissingError:
        return ""
    seen = seated.seat.seen_at is not None and seated.seat.seen_at > alert.made_at
    if seated.other.visitor_id is None:
        return ""
    return (not seen and _news(seated, alert)) or _turn(seated)


def _news(seated: SeatedMatch, alert: Alert) -> str:
    match, them = seated.match, players.opponent(seated.other)
    if alert.reason == Change.REMATCH_OFFERED:
        stands = seated.other.wants_rematch and not seated.seat.wants_rematch
        return live.note("wants rematch", them) if stands else ""
    if match.ended:
        over = _("Your match with %(name)s is over. See how it ended.")
        return over % {"name": them} if alert.reason == Change.SHOWDOWN else ""
    if alert.reason == CLOSING and match.moved_at > alert.made_at:
        return ""
    sentences: dict[str, str] = {
        Change.JOINED: _("%(name)s has joined, and the cards are dealt."),
        Change.REMATCH: _("%(name)s has accepted the rematch."),
        Change.SHOWDOWN: _("%(name)s has ended the hand. See the showdown."),
        CLOSING: _("%(name)s is still waiting for you, and can close the match within a day."),
    }
    return sentences.get(alert.reason, "") % {"name": them}


def _turn(seated: SeatedMatch) -> str:
    """A page can be in sight with nobody looking, so a turn is told even if it has been shown."""
    if seated.match.turn != seated.seat.index:
        return ""
    return _("Your turn with %(name)s") % {"name": players.opponent(seated.other)}
