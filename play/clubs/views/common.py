"""What a club's pages share: their frame, their buttons, and keeping themselves up to date."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from play.clubs.forms import NOT_OFFERED, ActionForm, PollForm
from play.clubs.queries import sheets
from play.models import Member, Night
from play.site.refusals import MalformedError, MissingError, RefusedError
from play.site.views.page import page, status_of
from play.site.views.request import Request, visitor_id
from play.site.views.visitors import press_of

read_or_write = require_http_methods(["GET", "HEAD", "POST"])
Actions = Mapping[str, Callable[[], object]]
View = Callable[[Request, str], HttpResponse]


def club_page(
    request: Request,
    me: Member,
    template: str,
    context: Mapping[str, Any],
    refusal: RefusedError | None = None,
) -> HttpResponse:
    frame = {"me": me, "club": me.club, "notice": str(refusal or ""), "typed": request.POST}
    status = status_of(refusal) if refusal else 200
    return page(request, f"clubs/{template}.html", frame | dict(context), status)


def night_page(night: Night) -> str:
    """The club's own page, while the night is on."""
    if night.ended_at is None:
        return reverse("club", args=[night.season.club_id])
    return reverse("club-night", args=[night.pk])


def way_back(request: Request) -> str:
    """For someone whose table or place has gone: a club of theirs with a night on, or the list."""
    tonight = sheets.nights_on(visitor_id(request)).first()
    return night_page(tonight) if tonight else reverse("clubs")


def asks_for_news(view: View) -> View:
    """An open page is led on if its reader is removed, or its round taken back."""

    @wraps(view)
    def leading_on(request: Request, token: str) -> HttpResponse:
        try:
            return view(request, token)
        except MissingError:
            if request.htmx:
                return HttpResponseClientRedirect(way_back(request))
            raise

    return leading_on


def pressed(request: Request) -> str:
    return str(ActionForm(request.POST).values()["do"])


def subject(request: Request) -> str:
    return str(ActionForm(request.POST).values()["of"])


def deleted_by(*actions: str) -> Callable[[View], View]:
    """For a page that these buttons take away. If the reply is lost, a script presses again."""

    def decorate(view: View) -> View:
        @wraps(view)
        def forgiving(request: Request, token: str) -> HttpResponse:
            try:
                return view(request, token)
            except MissingError:
                if press_of(request) and pressed(request) in actions:
                    return redirect("clubs")
                raise

        return forgiving

    return decorate


def attempt(request: Request, actions: Actions) -> RefusedError | None:
    """Do what the pressed button names, or give the reason why not."""
    if (action := actions.get(pressed(request))) is None:
        return MalformedError(NOT_OFFERED)
    try:
        action()
    except RefusedError as refusal:
        return refusal
    return None


def handle(
    request: Request,
    actions: Actions,
    onward: str,
    show: Callable[[RefusedError | None], HttpResponse],
) -> HttpResponse:
    """A page with buttons: a press leads `onward`, and a refused one shows the page again."""
    if request.method != "POST":
        return show(None)
    refusal = attempt(request, actions)
    return show(refusal) if refusal else redirect(onward)


def is_up_to_date(request: Request, stamp: str) -> bool:
    """Whether a page that asks for news already shows this `stamp`."""
    return bool(request.htmx) and PollForm(request.GET).values()["since"] == stamp
