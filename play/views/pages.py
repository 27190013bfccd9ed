"""Pages that are the same for everyone."""

from django.conf import settings
from django.http import HttpResponse, JsonResponse
from django.templatetags.static import static
from django.views.decorators.http import require_safe

from engine.rules import Rules
from play.presenters import variants
from play.presenters.guide import examples
from play.presenters.sheet import sheet
from play.views.house_forms import WrongValuesError, rules_in
from play.views.request import Request
from play.views.shell import page
from play.wording import house_form, language, site

FELT = "#0d382d"


@require_safe
def guide(request: Request, name: str) -> HttpResponse:
    contact = settings.CONTACT
    link = contact if "://" in contact else f"mailto:{contact}"
    shown = {"examples": examples(), "sheet": sheet(Rules())}
    return page(request, f"guide/{name}.html", shown | {"contact": contact, "contact_link": link})


@require_safe
def printable_rules(request: Request) -> HttpResponse:
    """Standard, or whatever rules the address spells out."""
    try:
        return page(request, "guide/rules.html", {"sheet": sheet(rules_in(request.GET))})
    except WrongValuesError as wrong:
        notice = " ".join(map(house_form.refusal, wrong.fields))
        return page(request, "guide/rules.html", {"sheet": sheet(Rules()), "notice": notice}, 400)


@require_safe
def oklahoma(request: Request) -> HttpResponse:
    return page(request, "guide/oklahoma.html", {"worked": variants.oklahoma()})


@require_safe
def hollywood(request: Request) -> HttpResponse:
    return page(request, "guide/hollywood.html", {"worked": variants.hollywood()})


@require_safe
def manifest(request: Request) -> HttpResponse:
    icons = [
        {"src": static(f"icons/{size}.png"), "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    return JsonResponse(
        {
            "id": "/",
            "lang": language.current(),
            "name": site.name(),
            "short_name": site.name(),
            "description": site.description(),
            "start_url": "/",
            "display": "standalone",
            "background_color": FELT,
            "theme_color": FELT,
            "icons": [icon | {"type": "image/png"} for icon in icons],
        },
        content_type="application/manifest+json",
        headers={"Cache-Control": "private, max-age=3600"},
    )
