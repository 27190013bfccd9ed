"""Answering an invitation, and the list of open tables."""

from django.core.exceptions import ValidationError
from django.db.models import Exists, OuterRef, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_http_methods, require_safe

from play import stored
from play.forms import clean_name
from play.models import Match
from play.preferences import remember_table, visitor_id
from play.presenters import lists, words
from play.services import friends, visitors
from play.services.refusals import StaleError, TooManyError
from play.sitting import own_matches, sittings
from play.views.shell import page

ENDED_SHOWN = 50


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST takes the seat: chat apps fetch a link to preview it."""
    match = get_object_or_404(Match, invitation=token, invitation__gt="")
    seats = list(match.seats.order_by("index"))
    visitor = visitors.existing(request)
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
        "rule_lines": words.rules_in_full(rules),
        "name": request.POST.get("name", visitor.name if visitor else ""),
    }
    if request.method != "POST":
        return page(request, "pages/join.html", context)
    try:
        name = clean_name(request.POST.get("name", ""))
        guest = visitors.admit(request)
        visitors.rename(guest, name)
        friends.join(match, guest)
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
