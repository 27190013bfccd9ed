"""What a browser's session remembers."""

from typing import NamedTuple

from django.http import HttpRequest
from django.utils import timezone

PACES = ("relaxed", "normal", "instant")
SORTS = ("melds", "suit", "rank")


class Preferences(NamedTuple):
    pace: str = "normal"
    sound: bool = True
    four_colour: bool = False
    tracker: bool = False
    sort: str = "melds"
    level: str = "normal"
    rules: str = "standard"
    target: int | None = None
    big_gin: bool = False


def preferences(request: HttpRequest) -> Preferences:
    return Preferences(**request.session.get("preferences", {}))


def prefer(request: HttpRequest, **changes: object) -> None:
    request.session["preferences"] = {**request.session.get("preferences", {}), **changes}


def visitor_id(request: HttpRequest) -> str | None:
    """Who is asking. Reading does not extend a session, so the first visit of a day saves it."""
    found: str | None = request.session.get("visitor")
    if found:
        _keep(request, "seen", timezone.now().date().isoformat())
    return found


def last_table(request: HttpRequest) -> str:
    return str(request.session.get("table", ""))


def remember_table(request: HttpRequest, match_id: str) -> None:
    _keep(request, "table", match_id)


def _keep(request: HttpRequest, key: str, value: str) -> None:
    if request.session.get(key) != value:
        request.session[key] = value
