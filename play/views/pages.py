"""Pages that are the same for everyone."""

from django.conf import settings
from django.http import HttpResponse, JsonResponse
from django.templatetags.static import static
from django.views.decorators.http import require_safe

from play.presenters.guide import examples
from play.views.request import Request
from play.views.shell import page
from play.wording import site

FELT = "#0d382d"


@require_safe
def guide(request: Request, name: str) -> HttpResponse:
    contact = settings.CONTACT
    link = contact if "://" in contact else f"mailto:{contact}"
    context = {"examples": examples(), "contact": contact, "contact_link": link}
    return page(request, f"guide/{name}.html", context)


@require_safe
def manifest(request: Request) -> HttpResponse:
    icons = [
        {"src": static(f"icons/{size}.png"), "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    return JsonResponse(
        {
            "id": "/",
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
        headers={"Cache-Control": "max-age=3600"},
    )
