"""The table. One form posts every tap to one view, because the form owns the queue of taps."""

from contextlib import suppress

from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect

from play.models import Match
from play.site.refusals import MalformedError, MissingError, RefusedError, StaleError
from play.site.views.page import page, status_of
from play.site.views.request import Request, preferences, visitor_id
from play.site.views.visitors import resume
from play.table.forms import PollForm
from play.table.presenters.answers import answer
from play.table.presenters.parts import Table
from play.table.presenters.table import empty_table, table
from play.table.queries.seats import find, find_table, last_table
from play.table.refusals import NOT_A_MOVE, NOT_AT_THIS_TABLE
from play.table.services import looking, people, presence
from play.table.storage.seated import SeatedMatch
from play.table.views import taps
from play.table.views.kinds import KINDS, START_TAPS, TABLE_CONTEXTS
from play.table.views.live import other_tables
from play.table.views.taps import LeaveTableError, QuestionError, Tap


@require_safe
def home(request: Request, question: str = "") -> HttpResponse:
    return show(request, last_table(request.visitor), question=question)


@require_safe
def match_table(request: Request, match_id: str) -> HttpResponse:
    seated = find_table(visitor_id(request), match_id)
    if not request.htmx:
        _remember(request, seated)
        presence.note_page(seated)
    elif "since" in request.GET:
        presence.note_polling(seated)
        if _has_seen(request, seated.match) and seated.match.pk == match_id:
            return HttpResponse(status=204)
    return show(request, seated)


def _has_seen(request: Request, match: Match) -> bool:
    seen = PollForm(request.GET).values()
    return seen["since"] == str(match.version) and seen["news"] in ("", str(match.news))


@require_http_methods(["GET", "HEAD", "POST"])
def tap(request: Request) -> HttpResponse:
    if request.method != "POST":
        return redirect("home")
    tapped = taps.tap_of(request)
    if before := _table_tapped(tapped):
        presence.note_tap(before)
    left = people.TableVersion.of(before) if before and _has_other_devices(request) else None
    try:
        after = _made_already(tapped, before) or _make(tapped, before)
    except LeaveTableError as onward:
        return (HttpResponseClientRedirect if request.htmx else redirect)(str(onward))
    except (QuestionError, RefusedError) as stop:
        # What was loaded may be half changed, or overtaken by another copy of this very tap.
        current = _table_tapped(tapped)
        if (made := _made_already(tapped, current)) is None:
            current = current or last_table(request.visitor)
            if isinstance(stop, QuestionError):
                return show(request, current, question=str(stop))
            return show(request, current, refusal=stop)
        after = made
    _remember(request, after)
    if left:
        people.bring_along(left, after)
    after = looking.look(after, looking.LEASE if request.htmx else looking.PLAIN_FORM_LEASE)
    # A redirect would end in a GET, which at a device that is passed round shows no cards.
    if request.htmx or after.match.traits.passed_round:
        return show(request, after, topic=tapped.argument if tapped.verb == "ask" else "")
    return redirect("table", after.match.pk)


def _table_tapped(tap: Tap) -> SeatedMatch | None:
    return find_table(visitor_id(tap.request), tap.match_id) if tap.match_id else None


def _made_already(tap: Tap, seated: SeatedMatch | None) -> SeatedMatch | None:
    """The table after this tap, if it has been sent before and only its reply was lost."""
    if tap.id and tap.verb in START_TAPS:
        resume(tap.request, tap.id)
        with suppress(MissingError):
            return find(tap.visitor.pk, tap.new_match_id)
    return seated if seated and tap.id and tap.id == seated.seat.last_tap else None


def _make(tap: Tap, seated: SeatedMatch | None) -> SeatedMatch:
    if tap.verb == "setup":
        raise QuestionError("setup")
    if tap.verb in START_TAPS:
        return START_TAPS[tap.verb](tap)
    if seated is None:
        raise MalformedError(NOT_A_MOVE)
    if seated.match.pk != tap.match_id:
        raise StaleError
    seated.seat.last_tap = tap.id
    kind = KINDS[seated.match.kind]
    if kind.cover(tap.request, seated):
        return seated
    if handler := kind.taps.get(tap.verb) or taps.COMMON.get(tap.verb):
        return handler(tap, seated)
    if any(tap.verb in other.taps for other in KINDS.values()):
        raise RefusedError(NOT_AT_THIS_TABLE)
    return taps.play(tap, seated, kind.move)


def _has_other_devices(request: Request) -> bool:
    return request.device is not None and request.device.has_other_devices


def _remember(request: Request, seated: SeatedMatch) -> None:
    if request.visitor and seated.match.traits.listed:
        people.remember_table(request.visitor, seated.match.pk)


def _shown(request: Request, seated: SeatedMatch | None) -> Table:
    if seated is None:
        return empty_table()
    kind = KINDS[seated.match.kind]
    if (shown := kind.cover(request, seated)) is None:
        shown = table(seated, preferences(request))
        kind.customise_table(shown, seated)
    if request.visitor and request.visitor.knows_the_game:
        shown.goal = ""
    if _has_other_devices(request) and not seated.match.traits.disposable:
        shown.live = True
    return shown


def show(
    request: Request,
    seated: SeatedMatch | None,
    question: str = "",
    refusal: RefusedError | None = None,
    topic: str = "",
) -> HttpResponse:
    """`question` is one that the table asks, and `topic` one that it has been asked about."""
    if seated and question:
        looking.look_away(seated)
    elif seated:
        looking.arrive(seated)
    shown = _shown(request, seated)
    if seated and topic:
        shown.announcement = answer(topic, shown, seated)
    context: dict[str, object] = {
        "table": shown.as_dict(),
        "play": shown.play and shown.play._asdict(),
        "question": question if seated else "",
        "notice": str(refusal) if refusal else "",
    }
    for add_context in TABLE_CONTEXTS.values():
        context |= add_context(request, seated, seated is None or question == "setup")
    if request.htmx:
        # A refusal is an ordinary reply here; as an error it would fill the browser's console.
        return HttpResponse(render_to_string("table/partial.html", context).encode())
    context["elsewhere"] = other_tables(request, seated.match.pk if seated else "")
    in_view = seated.match.pk if seated and not question else ""
    return page(
        request, "table/page.html", context, status_of(refusal) if refusal else 200, in_view
    )
