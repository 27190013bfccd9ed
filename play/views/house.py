"""Making, listing and choosing house rules."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from engine.rules import Rules
from play.presenters import house as presenter
from play.presenters import house_form
from play.queries import house as queries
from play.services import house
from play.services.refusals import RefusedError
from play.storage.house import Kept
from play.views.forms import RulesForm, clean_name
from play.views.house_forms import WrongValuesError, rules_in, rules_posted
from play.views.request import Request, preferences, visitor_id
from play.views.shell import page, path_here, rows_of, status_of
from play.views.visitors import admit_to_save
from play.wording.refusals import sentence


def chooser(request: Request) -> presenter.Chooser:
    """For any form. It opens on the last choice, unless a link or a post has other rules."""
    last, asked = preferences(request), RulesForm(request.POST or request.GET)
    if "rules" in asked.data and asked.is_valid():
        last = last._replace(**asked.cleaned_data)
    return presenter.chooser(last, queries.at_hand(visitor_id(request)))


def _back(request: Request) -> str:
    """The form that sent them here, if it was not the front door."""
    return path_here(request.GET.get("back", ""))


@require_safe
def listing(request: Request) -> HttpResponse:
    found = queries.listed(visitor_id(request), request.GET.get("page"))
    context = rows_of(found, presenter.row) | {"back": _back(request), "most": house.MOST_KEPT}
    return page(request, "house/list.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: Request, token: str = "") -> HttpResponse:
    kept = queries.find(visitor_id(request), token) if token else Kept("", "", Rules())
    if request.method == "POST":
        return _act(request, kept)
    try:
        rules = rules_in(request.GET) if "rules" in request.GET else kept.rules
    except WrongValuesError as wrong:
        sound = {it: value for it, value in request.GET.items() if it not in wrong.fields}
        typed = house_form.as_typed(kept.name, rules_in(sound)) | request.GET.dict()
        return _form(request, kept, typed, wrong.fields, status=400)
    return _form(request, kept, house_form.as_typed(kept.name, rules), [])


def _act(request: Request, kept: Kept) -> HttpResponse:
    action, back = request.POST.get("do"), _back(request)
    if request.visitor and kept.id and action == "delete":
        house.delete(request.visitor, kept.id)
        return redirect(reverse("house-rules", query={"back": back} if back else None))
    if request.visitor and kept.id and action == "choose":
        house.choose(request.visitor, kept.id)
        return redirect(back or "new")
    try:
        rules, name = rules_posted(request.POST), clean_name(request.POST.get("name", ""))
        house.save(admit_to_save(request), name, rules, kept.id)
    except WrongValuesError as wrong:
        return _form(request, kept, request.POST, wrong.fields, status=400)
    except RefusedError as refusal:
        return _form(request, kept, request.POST, [], sentence(refusal), status_of(refusal))
    return redirect(back or "new")


def _form(
    request: Request,
    kept: Kept,
    typed: Mapping[str, Any],
    wrong: list[str],
    notice: str = "",
    status: int = 200,
) -> HttpResponse:
    form = house_form.form(typed, wrong)
    context = {"form": form, "kept": bool(kept.id), "back": _back(request), "notice": notice}
    return page(request, "house/form.html", context, status)
