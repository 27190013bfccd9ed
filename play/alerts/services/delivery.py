"""Sending the alerts that are due. Every worker does, and each alert is taken by only one."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db.models import F, QuerySet
from django.utils import timezone, translation

from play.alerts import queries
from play.alerts.services import outbox, push
from play.models import Alert, Subscription
from play.models.tokens import token_for
from play.site.wording import site

AT_ONCE = 16
TAKEN_FOR = timedelta(seconds=30)
"""If the server that took an alert dies, another sends it after this."""
PAUSES = [timedelta(seconds=each) for each in (10, 60, 300, 1800)]
"""Before each further try."""
GONE = (404, 410)


def send_due() -> None:
    while settings.PUSH_ORIGINS and (taken := _take()):
        messages = {alert: message for alert in taken if (message := _message(alert))}
        for alert in set(taken) - set(messages):
            _unless_replaced(alert).delete()
        if messages:
            send = partial(push.send, key=push.site_key())
            with ThreadPoolExecutor(AT_ONCE) as threads:
                answers = threads.map(send, messages.values())
                for alert, answer in zip(messages, answers, strict=True):
                    _settle(alert, answer)


def _take() -> list[Alert]:
    taken = []
    for alert_id, due_at in queries.due().values_list("pk", "due_at")[:AT_ONCE]:
        untaken = Alert.objects.filter(pk=alert_id, due_at=due_at)
        if untaken.update(due_at=timezone.now() + TAKEN_FOR, tries=F("tries") + 1):
            taken.append(alert_id)
    # One with no tries has been replaced in the meantime, and is due afresh.
    rows = Alert.objects.filter(pk__in=taken, tries__gt=0)
    return list(rows.select_related("seat", "subscription__device__visitor"))


def _unless_replaced(alert: Alert) -> QuerySet[Alert]:
    return Alert.objects.filter(pk=alert.pk, made_at=alert.made_at)


def _language_of(subscription: Subscription) -> str:
    chosen = subscription.device.visitor.preferences.language or subscription.language
    return chosen if chosen in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE


def _message(alert: Alert) -> push.Message | None:
    """None for an alert that is no longer true, or whose service the host no longer allows."""
    to, topic = alert.subscription, token_for("alerts", alert.topic)
    if alert.tries > len(PAUSES) + 1 or not push.may_call(to.endpoint):
        return None
    with translation.override(language := _language_of(to)):
        title, body = site.name(), outbox.sentence_of(alert)
    if not body:
        return None
    payload = {
        "title": title,
        "body": body,
        "lang": language,
        "tag": topic,
        "url": alert.path,
        "waiting": queries.tables_waiting(to.device.visitor_id),
    }
    life = max(round((alert.stale_at - timezone.now()).total_seconds()), 0)
    return push.Message(to, json.dumps(payload, ensure_ascii=False).encode(), topic, life)


def _settle(alert: Alert, answer: push.Answer) -> None:
    may_pass = answer.status is None or answer.status in (408, 429) or answer.status >= 500
    if answer.status in GONE:
        Subscription.objects.filter(endpoint=alert.subscription.endpoint).delete()
    elif may_pass and alert.tries <= len(PAUSES):
        asked = timedelta(seconds=min(answer.retry_after, outbox.LIFE.total_seconds()))
        _unless_replaced(alert).update(due_at=timezone.now() + max(asked, PAUSES[alert.tries - 1]))
    else:
        _unless_replaced(alert).delete()
