"""The table. One form posts every tap to one view, because the form owns the queue of taps."""

from contextlib import suppress

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect

from play.models import Match
from play.presenters import lobby
from play.presenters.parts import Table
from play.presenters.table import empty_table, table
from play.queries.seats import MissingError, find, find_table, last_table, open_computer_match
from play.queries.strangers import anyone_waiting
from play.services import devices, looking, presence, visitors
from play.services.refusals import MalformedError, RefusedError, StaleError, Why
from play.storage.sitting import Sitting
from play.views import friends, taps
from play.views.history import other_tables
from play.views.house import chooser
from play.views.kinds import STARTS, TABLES
from play.views.request import Request, from_htmx, preferences, visitor_id
from play.views.shell import page, status_of
from play.views.taps import LeaveTableError, QuestionError, Tap
from play.views.visitors import resume
from play.wording.refusals import sentence


@require_safe
def home(request: Request, question: str = "") -> HttpResponse:
    return show(request, last_table(request.visitor), question=question)


@require_safe
def match_table(request: Request, match_id: str) -> HttpResponse:
    sitting = find_table(visitor_id(request), match_id)
    if not from_htmx(request):
        _remember(request, sitting)
    elif "since" in request.GET:
        presence.note_polling(sitting)
        if _has_seen(request, sitting.match) and sitting.match.pk == match_id:
            return HttpResponse(status=204)
    return show(request, sitting)


def _has_seen(request: Request, match: Match) -> bool:
    seen = request.GET["since"], request.GET.get("news", str(match.news))
    return seen == (str(match.version), str(match.news))


@require_http_methods(["GET", "HEAD", "POST"])
def tap(request: Request) -> HttpResponse:
    if request.method != "POST":
        return redirect("home")
    tapped, before = taps.tap_of(request), _table_tapped(request)
    left = devices.Place.of(before) if before and _has_company(request) else None
    try:
        after = _made_already(tapped, before) or _make(tapped, before)
    except LeaveTableError as onward:
        return (HttpResponseClientRedirect if from_htmx(request) else redirect)(str(onward))
    except (QuestionError, RefusedError) as stop:
        # What was loaded may be half changed, or overtaken by another copy of this very tap.
        current = _table_tapped(request)
        if (made := _made_already(tapped, current)) is None:
            current = current or last_table(request.visitor)
            if isinstance(stop, QuestionError):
                return show(request, current, question=str(stop))
            return show(request, current, refusal=stop)
        after = made
    _remember(request, after)
    if left:
        devices.bring_along(left, after)
    after = looking.look(after, looking.LEASE if from_htmx(request) else looking.PLAIN_FORM_LEASE)
    # A redirect would end in a GET, which at a device that is passed round shows no cards.
    if from_htmx(request) or after.match.traits.passed_round:
        return show(request, after)
    return redirect("table", after.match.pk)


def _table_tapped(request: Request) -> Sitting | None:
    match_id = request.POST.get("match", "")
    return find_table(visitor_id(request), match_id) if match_id else None


def _made_already(tap: Tap, sitting: Sitting | None) -> Sitting | None:
    """The table after this tap, if it has been sent before and only its reply was lost."""
    if tap.id and tap.verb in STARTS:
        resume(tap.request, tap.id)
        with suppress(MissingError):
            return find(tap.visitor.pk, tap.new_match_id)
    return sitting if sitting and tap.id and tap.id == sitting.seat.last_tap else None


def _make(tap: Tap, sitting: Sitting | None) -> Sitting:
    if tap.verb == "setup":
        raise QuestionError("setup")
    if tap.verb in STARTS:
        return STARTS[tap.verb](tap)
    if sitting is None:
        raise MalformedError(Why.NOT_A_MOVE)
    if sitting.match.pk != tap.request.POST["match"]:
        raise StaleError
    sitting.seat.last_tap = tap.id
    kind = TABLES[sitting.match.kind]
    if kind.cover(tap.request, sitting):
        return sitting
    if handler := kind.taps.get(tap.verb) or taps.COMMON.get(tap.verb):
        return handler(tap, sitting)
    if any(tap.verb in other.taps for other in TABLES.values()):
        raise RefusedError(Why.NOT_AT_THIS_TABLE)
    return taps.play(tap, sitting, kind)


def _has_company(request: Request) -> bool:
    return request.device is not None and request.device.has_company


def _remember(request: Request, sitting: Sitting) -> None:
    if request.visitor and sitting.match.traits.listed:
        visitors.remember_table(request.visitor, sitting.match.pk)


def _shown(request: Request, sitting: Sitting | None) -> Table:
    if sitting is None:
        return empty_table()
    kind = TABLES[sitting.match.kind]
    if (shown := kind.cover(request, sitting)) is None:
        shown = table(sitting, preferences(request))
        kind.dress(shown, sitting)
    if request.visitor and request.visitor.knows_the_game:
        shown.goal = ""
    if _has_company(request) and not sitting.match.traits.disposable:
        shown.live = True
    return shown


def show(
    request: Request,
    sitting: Sitting | None,
    question: str = "",
    refusal: RefusedError | None = None,
) -> HttpResponse:
    if sitting and question:
        looking.look_away(sitting)
    elif sitting:
        looking.arrive(sitting)
    shown = _shown(request, sitting)
    context: dict[str, object] = {
        "table": shown.as_dict(),
        "play": shown.play and shown.play._asdict(),
        "question": question if sitting else "",
        "notice": sentence(refusal) if refusal else "",
        # A template is slow to find that a name is missing.
        "setup": None,
        "invitation": None,
        "offers_key": sitting and request.visitor and devices.offers_key(request.visitor, sitting),
    }
    if sitting is None or question == "setup":
        abandons = open_computer_match(visitor_id(request), sitting.match.pk if sitting else "")
        context["pairing"] = settings.PAIRING
        context["anyone_waiting"] = anyone_waiting(but=visitor_id(request))
        context["setup"] = lobby.setup(preferences(request), chooser(request), abandons)
    if sitting and sitting.match.status == Match.Status.INVITED:
        context["invitation"] = friends.invitation_shown(request, sitting)
    if from_htmx(request):
        # A refusal is an ordinary reply here; as an error it would fill the browser's console.
        return HttpResponse(render_to_string("table/partial.html", context).encode())
    context["elsewhere"] = other_tables(request, sitting.match.pk if sitting else "")
    in_view = sitting.match.pk if sitting and not question else ""
    return page(
        request, "table/page.html", context, status_of(refusal) if refusal else 200, in_view
    )
