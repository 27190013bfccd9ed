"""Pages that are the same for everyone."""

from django.conf import settings
from django.http import HttpResponse
from django.views.decorators.http import require_safe

from engine.rules import Rules
from play.guide.presenters import examples
from play.guide.presenters.sheet import sheet
from play.house.forms import RulesAddressForm
from play.site.views.page import page
from play.site.views.request import Request


@require_safe
def guide(request: Request, name: str) -> HttpResponse:
    contact = settings.CONTACT
    link = contact if "://" in contact else f"mailto:{contact}"
    shown = {"examples": examples.examples(), "sheet": sheet(Rules())}
    return page(request, f"guide/{name}.html", shown | {"contact": contact, "contact_link": link})


@require_safe
def printable_rules(request: Request) -> HttpResponse:
    """Standard, or whatever rules the address spells out."""
    form = RulesAddressForm(request.GET)
    if form.is_valid():
        return page(request, "guide/rules.html", {"sheet": sheet(form.rules())})
    notice = " ".join(form.faults().values())
    return page(request, "guide/rules.html", {"sheet": sheet(Rules()), "notice": notice}, 400)


@require_safe
def oklahoma(request: Request) -> HttpResponse:
    return page(request, "guide/oklahoma.html", {"worked": examples.oklahoma()})


@require_safe
def hollywood(request: Request) -> HttpResponse:
    return page(request, "guide/hollywood.html", {"worked": examples.hollywood()})
