"""Inviting a friend, answering an invitation, and the taps of a friend's table."""

from collections.abc import Iterable

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import get_language, gettext_lazy
from django.views.decorators.http import require_http_methods

from play.computer.forms import valid_setup
from play.friends import KIND, presenters, queries, services
from play.friends import wording as words
from play.friends.queries import Answer
from play.models import Match, Visitor
from play.models.kinds import Traits
from play.site.forms import FlagField, LenientForm, NameForm, SmallNumberField, one_of
from play.site.refusals import MissingError, RefusedError, StaleError
from play.site.registry import Context
from play.site.services import visitors
from play.site.views.addresses import is_local, public_address
from play.site.views.page import page, refused_page
from play.site.views.request import Request, visitor_id
from play.site.views.visitors import admit_to_play, reclaim
from play.table.presenters.parts import Table
from play.table.services import people, rematches
from play.table.storage.seated import SeatedMatch
from play.table.views import live
from play.table.views.kinds import TableKind
from play.table.views.taps import Tap
from play.table.wording.coming_back import SPANS

STATUSES = {Answer.OWN: 200, Answer.TAKEN: 409, Answer.CANCELLED: 410}


class PreviewForm(LenientForm):
    """A link carries its host's language, because a chat app that previews it asks for none."""

    lang = one_of(settings.TRANSLATIONS)


class TermsForm(LenientForm):
    """What the page told the guest."""

    clock = FlagField()
    target = SmallNumberField()
    patience = SmallNumberField()


def invite(tap: Tap) -> SeatedMatch:
    form = valid_setup(tap.request.POST)
    host = admit_to_play(tap.request, tap.id)
    visitors.prefer(host, **form.cleaned_data)
    return services.invite(host, form.chosen_rules(), tap.new_match_id)


def table_context(request: Request, seated: SeatedMatch | None, at_the_door: bool) -> Context:
    if seated is None or seated.match.kind != KIND:
        return {}
    if seated.match.status != Match.Status.INVITED:
        return {"patience": presenters.patience(seated)}
    query = {"lang": get_language()} if get_language() in settings.TRANSLATIONS else None
    url = public_address(request, reverse("join", args=[seated.match.invitation], query=query))
    return {"invitation": presenters.invitation(url, is_local(url), seated)}


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: Request, token: str, *, retried: bool = False) -> HttpResponse:
    """Only a POST takes the seat: chat apps fetch a link to preview it."""
    reclaim(request, token)
    try:
        invitation = queries.invitation(token)
    except MissingError:
        return page(request, "friends/join.html", {"answer": "gone"}, 404)
    match = invitation.match
    answer = invitation.answer(visitor_id(request))
    if answer is Answer.SEATED:
        return redirect("table", match.pk)
    if answer is not Answer.OPEN:
        context: dict[str, object] = {
            "answer": answer.value,
            "match_id": match.pk if answer is Answer.OWN else "",
        }
        return page(request, "friends/join.html", context, STATUSES[answer])

    language = PreviewForm(request.GET).values()["lang"] or settings.LANGUAGE_CODE
    name = request.visitor.name if request.visitor else ""
    context = presenters.offer(match, invitation.host, language) | {"name": name}
    if request.method != "POST":
        return page(request, "friends/join.html", context)
    form = NameForm({"name": name} | request.POST.dict())
    context["name"] = form["name"].value()
    try:
        posted = form.values()
        services.require_terms_seen(match, **TermsForm(request.POST).values())
        services.join(match, admit_to_play(request, token), posted["name"])
    except RefusedError as refusal:
        # Someone joined or cancelled in the same moment: answer for how things now stand. Only
        # once, because a guest who has just been erased would be refused every time.
        if isinstance(refusal, StaleError) and not retried:
            return join(request, token, retried=True)
        return refused_page(request, "friends/join.html", context, refusal)
    return redirect("table", match.pk)


def erasure_warnings(visitor: Visitor) -> Iterable[str]:
    return words.erasure_warnings(
        playing=queries.count_matches(visitor, Match.Status.PLAYING),
        invitations=queries.count_matches(visitor, Match.Status.INVITED),
    )


def _rename(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    seated.seat.name = NameForm(tap.request.POST).values()["name"]
    people.rename(tap.visitor, seated.seat.name)
    return seated


def _chosen(tap: Tap, offered: Iterable[int]) -> int:
    numbers = list(offered)
    return numbers[tap.read([str(each) for each in numbers].index)]


def _target(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    return services.choose_target(seated, _chosen(tap, presenters.targets(seated)))


def _wait(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    invited = seated.match.status == Match.Status.INVITED
    change = services.choose_patience if invited else services.propose_patience
    return change(seated, _chosen(tap, SPANS))


def _resign(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    live.confirm_resignation(tap, seated)
    return services.resign(seated)


def _rematch(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    live.admit_to_rematch(tap, seated)
    return rematches.ask_for_rematch(seated)


def _customise_table(shown: Table, seated: SeatedMatch) -> None:
    if seated.match.status == Match.Status.INVITED:
        presenters.customise_invitation(shown, seated.match)
    elif seated.match.status == Match.Status.CANCELLED:
        presenters.customise_cancelled(shown, seated)
    else:
        presenters.customise_table(shown, seated, queries.running_record(seated))


TABLE = TableKind(
    KIND,
    Traits(
        live=True,
        counted=True,
        column=gettext_lazy("Friends"),
        in_earnest=True,
        listed=True,
        rematch_later=True,
        watch_link=True,
    ),
    _customise_table,
    {
        **live.TAPS,
        "name": _rename,
        "clock": lambda tap, seated: services.choose_clock(seated, tap.argument == "on"),
        "target": _target,
        "wait": _wait,
        "resign": _resign,
        "rematch": _rematch,
        "cancel": lambda tap, seated: services.cancel(seated),
        "close": lambda tap, seated: services.close(seated),
    },
)
