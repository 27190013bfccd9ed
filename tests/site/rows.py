"""What is stored, and where it can be reached."""

import re

from django.apps import apps
from django.urls import get_resolver
from django.utils import timezone

from play.models import Deal, Match, Seat


def games():
    """Everything about every match, display state apart."""
    return (
        list(Match.objects.order_by("pk").values()),
        list(Deal.objects.order_by("pk").values("deck", "salt", "moves", "result", "outcome")),
        list(Seat.objects.order_by("pk").values("visitor", "deal", "level", "wants_rematch")),
    )


def row_counts():
    return {model.__name__: model.objects.count() for model in apps.get_models()}


def routes(patterns=None, prefix="/"):
    """Every route of the URLconf, with its parameters as `{name}`."""
    found = []
    for each in get_resolver().url_patterns if patterns is None else patterns:
        if getattr(each, "namespace", None):
            continue  # The public pages again, under a language's address.
        route = prefix + re.sub(r"<\w+:(\w+)>", r"{\1}", str(each.pattern))
        found += routes(each.url_patterns, route) if hasattr(each, "url_patterns") else [route]
    return found


def urls(match_id, number=1):
    token = Match.objects.get(pk=match_id).invitation or "0" * 24
    return [
        route.format(match_id=match_id, day=timezone.now().date(), number=number, token=token)
        for route in routes()
    ]
