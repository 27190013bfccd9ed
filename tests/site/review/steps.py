"""A past that would take too long to play."""

from datetime import timedelta

from django.utils import timezone

from play.models import Match, Seat, Visitor, new_token
from tests.support.played import LONG_MATCH, hands_played_by


def store_match(browser, hands, *, like="easy", days_ago=0, seed=0):
    """An abandoned match against Normal, played as a level would. Gives its report's address."""
    browser.post("/settings/", {"pace": "instant"})
    key = browser.client.cookies["gin_session"].value
    visitor = Visitor.objects.get(devices__session_key=key)
    then = timezone.now() - timedelta(days_ago)
    Visitor.objects.filter(pk=visitor.pk, counting_since__gt=then).update(counting_since=then)
    played = hands_played_by(like, hands, seed)
    match = Match.objects.create(
        kind="computer",
        series=new_token(),
        rules=LONG_MATCH,
        status=Match.Status.ABANDONED,
        pad=[line for _, line in played],
    )
    for number, (columns, _) in enumerate(played, 1):
        match.deals.create(number=number, finished_at=then, **columns)
    Seat.objects.create(match=match, index=0, visitor=visitor)
    Seat.objects.create(match=match, index=1, level="normal")
    return f"/m/{match.pk}/report/"


def report(browser, address):
    browser.open(address)
    while "go-on" in browser:
        browser.open(address)
    return browser


def statistics(browser):
    browser.open("/statistics/")
    while "Go through them" in browser.html:
        browser.press("Go through")
    return browser
