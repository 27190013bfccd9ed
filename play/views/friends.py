"""Inviting a friend, answering an invitation, and the taps of a friend's table."""

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from play.models import Match
from play.presenters import friends as presenter
from play.presenters import lobby
from play.presenters.parts import Table
from play.queries import friends as queries
from play.queries.friends import Answer
from play.queries.seats import MissingError
from play.services import friends, visitors
from play.services.refusals import RefusedError, StaleError
from play.storage.sitting import Sitting
from play.views import live
from play.views.forms import clean_name, valid_setup
from play.views.request import Request, visitor_id
from play.views.shell import is_local, page, public_address, refused_page
from play.views.taps import TableKind, Tap
from play.views.visitors import admit_to_play, reclaim
from play.wording.language import current

STATUSES = {Answer.OWN: 200, Answer.TAKEN: 409, Answer.CANCELLED: 410}
PREVIEW_LANGUAGE = "lang"
"""A link carries its host's language, because a chat app that previews it asks for none."""


def invite(tap: Tap) -> Sitting:
    form = valid_setup(tap.request.POST)
    host = admit_to_play(tap.request, tap.id)
    visitors.prefer(host, **form.cleaned_data)
    return friends.invite(host, form.chosen_rules(), tap.new_match_id)


def invitation_shown(request: Request, sitting: Sitting) -> lobby.Invitation:
    query = {PREVIEW_LANGUAGE: current()} if current() in settings.TRANSLATIONS else None
    url = public_address(request, reverse("join", args=[sitting.match.invitation], query=query))
    return lobby.invitation(url, is_local(url), sitting.seat.name, sitting.rules)


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: Request, token: str, *, retried: bool = False) -> HttpResponse:
    """Only a POST takes the seat: chat apps fetch a link to preview it."""
    reclaim(request, token)
    try:
        invitation = queries.invitation(token)
    except MissingError:
        return page(request, "pages/join.html", {"answer": "gone"}, 404)
    match = invitation.match
    answer = invitation.answer(visitor_id(request))
    if answer is Answer.SEATED:
        return redirect("table", match.pk)
    if answer is not Answer.OPEN:
        context: dict[str, object] = {
            "answer": answer.value,
            "match_id": match.pk if answer is Answer.OWN else "",
        }
        return page(request, "pages/join.html", context, STATUSES[answer])

    name = request.POST.get("name", request.visitor.name if request.visitor else "")
    context = presenter.offer(match, invitation.host, _hosts_language(request)) | {"name": name}
    if request.method != "POST":
        return page(request, "pages/join.html", context)
    try:
        name = clean_name(name)
        friends.require_terms_seen(match, saw_clock="clock" in request.POST)
        friends.join(match, admit_to_play(request, token), name)
    except RefusedError as refusal:
        # Someone joined or cancelled in the same moment: answer for how things now stand. Only
        # once, because a guest who has just been erased would be refused every time.
        if isinstance(refusal, StaleError) and not retried:
            return join(request, token, retried=True)
        return refused_page(request, "pages/join.html", context, refusal)
    return redirect("table", match.pk)


def _hosts_language(request: Request) -> str:
    code = request.GET.get(PREVIEW_LANGUAGE, "")
    return code if code in settings.TRANSLATIONS else settings.LANGUAGE_CODE


def _rename(tap: Tap, sitting: Sitting) -> Sitting:
    sitting.seat.name = clean_name(tap.request.POST.get("name", ""))
    visitors.rename(tap.visitor, sitting.seat.name)
    return sitting


def _resign(tap: Tap, sitting: Sitting) -> Sitting:
    live.confirm_resignation(tap, sitting)
    return friends.resign(sitting)


def _rematch(tap: Tap, sitting: Sitting) -> Sitting:
    live.admit_to_rematch(tap, sitting)
    return friends.ask_for_rematch(sitting)


def _dress(shown: Table, sitting: Sitting) -> None:
    if sitting.match.status == Match.Status.INVITED:
        presenter.dress_invitation(shown, sitting.match)
    elif sitting.match.status == Match.Status.CANCELLED:
        presenter.dress_cancelled(shown, sitting)
    else:
        presenter.dress(shown, sitting, queries.running_record(sitting))


TABLE = TableKind(
    _dress,
    {
        **live.TAPS,
        "name": _rename,
        "clock": lambda tap, sitting: friends.choose_clock(sitting, tap.argument == "on"),
        "resign": _resign,
        "rematch": _rematch,
        "cancel": lambda tap, sitting: friends.cancel(sitting),
        "close": lambda tap, sitting: friends.close(sitting),
    },
)
