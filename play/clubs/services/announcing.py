"""Telling members whom they play, if they have alerts on."""

from datetime import timedelta
from functools import partial

from django.urls import reverse
from django.utils.translation import gettext as _

from play.alerts.services import outbox
from play.models import Alert, ClubTable, Member

LIFE = timedelta(hours=2)


def _topic(night_id: str) -> str:
    return f"night {night_id}"


def announce(table: ClubTable) -> None:
    path, topic = reverse("club", args=[table.first.club_id]), _topic(table.round.night_id)
    for member, other in ((table.first, table.second), (table.second, table.first)):
        if member and member.visitor_id:
            outbox.queue(member.visitor_id, partial(_news, table, other), path, topic, life=LIFE)


def withdraw(night_id: str) -> None:
    """Any that have not been sent yet."""
    Alert.objects.filter(topic=_topic(night_id)).delete()


def _news(table: ClubTable, other: Member | None) -> str:
    if other is None:
        return _("You sit this round out. It counts as a win.")
    facts = {"round": table.round.number, "name": other.name, "table": table.number}
    return _("Round %(round)s: you play %(name)s, at table %(table)s.") % facts
