"""Telling members whom they play, if they have alerts on."""

from datetime import timedelta

from django.urls import reverse
from django.utils.translation import gettext as _

from play.alerts.services import outbox
from play.clubs.queries import access, sheets
from play.models import Alert, ClubTable
from play.models.clubs import State

NIGHT = "night"
LIFE = timedelta(hours=2)


def announce(table: ClubTable) -> None:
    path = reverse("club", args=[table.first.club_id])
    for member in (table.first, table.second):
        if member and member.visitor_id:
            outbox.queue(member.visitor_id, NIGHT, table.round.night_id, path, life=LIFE)


@outbox.sentence_about(NIGHT)
def sentence(alert: Alert, night_id: str) -> str:
    """Only while they have yet to play the round, or to sit it out."""
    places = access.memberships(alert.subscription.device.visitor_id)
    if (me := places.filter(club__seasons__nights=night_id).first()) is None:
        return ""
    table = sheets.table_this_round(me, night_id)
    if table is None or table.state not in (State.OPEN, State.BYE):
        return ""
    if table.second is None:
        return _("You sit this round out. It counts as a win.")
    other = table.second if table.first == me else table.first
    facts = {"round": table.round.number, "name": other.name, "table": table.number}
    return _("Round %(round)s: you play %(name)s, at table %(table)s.") % facts
