"""Queueing an alert. That only writes rows, so it belongs in the transaction that gives cause."""

from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from play.alerts import queries
from play.models import Alert, Seat

LIFE = timedelta(days=1)
REPLACED = ["seat", "reason", "path", "made_at", "due_at", "stale_at", "tries"]

Sentence = Callable[[Alert, str], str]
"""Given an alert and the id of what it is about: what to say now, or nothing if it is old news."""
_sentences: dict[str, Sentence] = {}


def sentence_about(subject: str) -> Callable[[Sentence], Sentence]:
    """Register the function that words the alerts about one kind of thing."""

    def register(sentence: Sentence) -> Sentence:
        _sentences[subject] = sentence
        return sentence

    return register


def sentence_of(alert: Alert) -> str:
    """Nothing, too, if the host has taken its feature away."""
    subject, its_id = alert.topic.split()
    return _sentences[subject](alert, its_id) if subject in _sentences else ""


def queue(
    visitor_id: str | None,
    subject: str,
    its_id: str,
    path: str,
    seat: Seat | None = None,
    life: timedelta = LIFE,
    reason: str = "",
) -> None:
    """Alert each of a visitor's devices that has alerts on, in place of any older one about it.

    With a `seat`, the alert is held while that table is in sight.
    """
    if not settings.PUSH_ORIGINS:
        return
    now, topic, alerts = timezone.now(), f"{subject} {its_id}", []
    for subscription in queries.of_visitor(visitor_id).order_by("pk"):
        alert = Alert(subscription=subscription, topic=topic, seat=seat, reason=reason, path=path)
        alert.made_at, alert.due_at, alert.stale_at = now, now, now + life
        alerts.append(alert)
    Alert.objects.bulk_create(
        alerts,
        update_conflicts=True,
        unique_fields=["subscription", "topic"],
        update_fields=REPLACED,
    )


def drop_stale() -> None:
    if (stale := Alert.objects.filter(stale_at__lte=timezone.now())).exists():
        stale.delete()
