"""Answering an invitation, and the list of open tables."""

from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db.models import Exists, OuterRef, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from play import stored
from play.forms import clean_name
from play.models import Match, Seat
from play.preferences import remember_table, visitor_id
from play.presenters import lists, words
from play.services import friends, visitors
from play.services.refusals import StaleError, TooManyError
from play.sitting import own_matches, sittings
from play.views.shell import page

ENDED_SHOWN = 50
SECOND_PRESS = timedelta(minutes=1)
"""How long a repeated Join counts as the same one, when its browser has no session yet."""


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST takes the seat: chat apps fetch a link to preview it."""
    invited = Seat.objects.filter(match__invitation=token, match__invitation__gt="")
    if not (seats := list(invited.select_related("match"))):
        raise Http404
    match, guest_id = seats[0].match, visitors.guest_id(request, token)
    visitor = visitors.existing(request)
    just_started = timezone.now() - match.started_at < SECOND_PRESS
    if visitor is None and request.method == "POST" and just_started:
        visitor = visitors.resume(request, guest_id)
    seated = visitor is not None and any(seat.visitor_id == visitor.pk for seat in seats)
    if match.status == Match.Status.CANCELLED:
        return page(request, "pages/join.html", {"answer": "cancelled"}, 410)
    if match.status != Match.Status.INVITED:
        if seated:
            return redirect("table", match.pk)
        return page(request, "pages/join.html", {"answer": "taken"}, 409)
    if seated:
        return page(request, "pages/join.html", {"answer": "own", "match_id": match.pk})

    host, rules = next(seat for seat in seats if seat.visitor_id), stored.rules_of(match)
    context = {
        "host": words.opponent(host) if host.name else "A friend",
        "rules": words.rules_title(rules),
        "rules_in_full": words.rules_in_full(rules),
        "name": request.POST.get("name", visitor.name if visitor else ""),
    }
    if request.method != "POST":
        return page(request, "pages/join.html", context)
    try:
        name = clean_name(request.POST.get("name", ""))
        friends.join(match, visitors.admit(request, guest_id), name)
    except ValidationError as error:
        return page(request, "pages/join.html", context | {"notice": error.messages[0]}, 400)
    except TooManyError as refusal:
        return page(request, "pages/join.html", context | {"notice": str(refusal)}, refusal.status)
    except StaleError:
        # Someone joined or cancelled in the same moment: answer for how things now stand.
        return join(request, token)
    remember_table(request, match.pk)
    return redirect("table", match.pk)


@require_safe
def tables(request: HttpRequest) -> HttpResponse:
    visitor = visitor_id(request)
    mine = own_matches(visitor)
    in_play = Q(status__in=(Match.Status.INVITED, Match.Status.PLAYING))
    rows = [lists.table_row(each) for each in sittings(visitor, mine.filter(in_play))]
    # A pair's last match stays listed: it is where the result is seen and a rematch starts.
    superseded = Match.objects.filter(
        series=OuterRef("series"), started_at__gt=OuterRef("started_at")
    )
    last = mine.exclude(in_play).exclude(series=visitor).exclude(Exists(superseded))[:ENDED_SHOWN]
    ended = [lists.table_row(each) for each in sittings(visitor, last) if not each.friend_left]
    rows.sort(key=lambda row: not row.bright)
    return page(request, "pages/tables.html", {"rows": rows, "ended": ended})
