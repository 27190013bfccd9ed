"""Making, listing and choosing house rules."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from engine.rules import Rules
from play.house import presenters, queries, services
from play.house.forms import ActionForm, HouseRulesForm, RulesAddressForm, RulesForm
from play.models.house import Kept
from play.site.forms import BackForm, NameForm
from play.site.refusals import MissingError, RefusedError
from play.site.views import undo
from play.site.views.page import page, page_number, refused_page, rows_of, status_of
from play.site.views.request import Request, preferences, visitor_id
from play.site.views.visitors import admit_to_save
from play.table.storage import conversions


def chooser(request: Request) -> presenters.Chooser:
    """For any form. It opens on the last choice, unless a link or a post has other rules."""
    last, asked = preferences(request), RulesForm(request.POST or request.GET)
    if "rules" in asked.data and asked.is_valid():
        last = last._replace(**asked.cleaned_data)
    return presenters.chooser(last, queries.at_hand(visitor_id(request)))


def chooser_on(request: Request, rules: Rules) -> presenters.Chooser:
    """It opens on the rules of an earlier match, or on their preset if they are no longer kept."""
    own, last = queries.at_hand(visitor_id(request)), presenters.nearest_choice(rules)
    if same := queries.with_values(visitor_id(request), rules):
        own, last = own if same in own else [same, *own[:-1]], last._replace(rules=same.id)
    return presenters.chooser(last, own)


def _back(request: Request) -> str:
    """The form that sent them here, if it was not the front door."""
    return str(BackForm(request.GET).values()["back"])


def _list_address(request: Request, **query: str) -> str:
    back = _back(request)
    return reverse("house-rules", query=query | ({"back": back} if back else {}))


def _undo_token(request: Request, kept: Kept) -> str:
    deleted = {"id": kept.id, "name": kept.name, "rules": conversions.rules_json(kept.rules)}
    return undo.token(visitor_id(request) or "", deleted)


def _deleted(request: Request) -> Kept | None:
    found = request.visitor and undo.deleted(request, request.visitor.pk)
    return Kept(found["id"], found["name"], Rules(**found["rules"])) if found else None


@require_http_methods(["GET", "HEAD", "POST"])
def listing(request: Request) -> HttpResponse:
    """A POST undoes a deletion."""
    found = queries.listed(visitor_id(request), page_number(request))
    context = rows_of(found, presenters.row) | {"back": _back(request), "most": services.MOST_KEPT}
    deleted = _deleted(request)
    if deleted and deleted[1:] not in [kept[1:] for kept in found.items]:
        context |= {"deleted": presenters.row(deleted).name, "undo": _undo_token(request, deleted)}
    if request.method != "POST":
        return page(request, "house/list.html", context)
    try:
        if request.visitor and deleted:
            services.save(request.visitor, deleted.name, deleted.rules)
    except RefusedError as refusal:
        return refused_page(request, "house/list.html", context, refusal)
    return redirect(_list_address(request))


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: Request, token: str = "") -> HttpResponse:
    try:
        kept = queries.find(visitor_id(request), token) if token else Kept("", "", Rules())
    except MissingError:
        if (deleted := _deleted(request)) is None:
            raise
        # The form that deleted them has been sent again.
        return redirect(_list_address(request, undo=_undo_token(request, deleted)))
    if request.method == "POST":
        return _act(request, kept)
    asked = RulesAddressForm(request.GET)
    if "rules" not in asked.fields:
        shown = presenters.form(presenters.as_typed(kept.name, kept.rules), {}, kept.rules)
        return _form_page(request, kept, shown)
    faults = asked.faults()
    typed = presenters.as_typed(kept.name, asked.rules()) | {it: asked[it].data for it in faults}
    shown = presenters.form(typed, faults, asked.rules())
    return _form_page(request, kept, shown, status=400 if faults else 200)


def _act(request: Request, kept: Kept) -> HttpResponse:
    action, back = ActionForm(request.POST).values()["do"], _back(request)
    if request.visitor and kept.id and action == "delete":
        services.delete(request.visitor, kept.id)
        return redirect(_list_address(request, undo=_undo_token(request, kept)))
    if request.visitor and kept.id and action == "choose":
        services.choose(request.visitor, kept.id)
        return redirect(back or "new")
    form = HouseRulesForm(request.POST)
    shown = presenters.form(form.data, form.faults(), form.rules())
    if action == "check":
        return render(request, "house/cautions.html", {"cautioned": shown.cautioned})
    if not form.is_valid():
        return _form_page(request, kept, shown, status=400)
    try:
        name = NameForm(request.POST).values()["name"]
        services.save(admit_to_save(request), name, form.rules(), kept.id)
    except RefusedError as refusal:
        return _form_page(request, kept, shown, str(refusal), status_of(refusal))
    return redirect(back or "new")


def _form_page(
    request: Request, kept: Kept, form: presenters.RulesFields, notice: str = "", status: int = 200
) -> HttpResponse:
    context = {"form": form, "back": _back(request), "notice": notice}
    if kept.id:
        context |= {"saved_preset": kept.rules.name, "undo": _undo_token(request, kept)}
    return page(request, "house/form.html", context, status)
