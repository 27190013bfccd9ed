"""Queueing an alert. That only writes rows, so it belongs in the transaction that gives cause."""

from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.utils import timezone, translation

from play.alerts import queries
from play.models import Alert, Seat, Subscription

LIFE = timedelta(days=1)
REPLACED = ["seat", "reason", "text", "path", "made_at", "due_at", "stale_at", "tries"]


def language_of(subscription: Subscription) -> str:
    chosen = subscription.device.visitor.preferences.language or subscription.language
    return chosen if chosen in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE


def queue(
    visitor_id: str | None,
    sentence: Callable[[], str] | None,
    path: str,
    topic: str,
    seat: Seat | None = None,
    life: timedelta = LIFE,
    reason: str = "",
) -> None:
    """Alert each of a visitor's devices that has alerts on, in place of any older one on the topic.

    `sentence` is called in each device's language. With a `seat`, the alert is held while that
    table is in sight, and dropped once it has been seen. A table's own alerts give a `reason` in
    place of a sentence.
    """
    if not settings.PUSH_ORIGINS:
        return
    now, alerts = timezone.now(), []
    for subscription in queries.of_visitor(visitor_id).order_by("pk"):
        alert = Alert(subscription=subscription, topic=topic, seat=seat, reason=reason, path=path)
        alert.made_at, alert.due_at, alert.stale_at = now, now, now + life
        if sentence:
            with translation.override(language_of(subscription)):
                alert.text = str(sentence())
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
