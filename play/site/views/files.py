"""What browsers and search engines ask for by themselves."""

import json

from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from play.site.registry import public_pages
from play.site.views.addresses import in_each_language, public_address
from play.site.views.request import Request
from play.site.wording import site

FELT = "#0d382d"


@require_safe
def worker(request: Request) -> HttpResponse:
    """The service worker, which shows our own page when there is no network."""
    page = json.dumps(render_to_string("site/offline/page.html", {"felt": FELT}))
    return HttpResponse(
        render_to_string("site/offline/worker.js", {"page": page}),
        content_type="text/javascript",
        headers={"Cache-Control": "private, max-age=86400"},
    )


@require_safe
def robots(request: Request) -> HttpResponse:
    # Other private pages say so themselves, which a crawler must be let in to read.
    sitemap_address = public_address(request, reverse("sitemap"))
    return HttpResponse(f"User-agent: *\nDisallow: /m/\nSitemap: {sitemap_address}\n", "text/plain")


@require_safe
def sitemap(request: Request) -> HttpResponse:
    pages = [in_each_language(request, reverse(name)) for name in public_pages()]
    addresses = dict.fromkeys(address for page in pages for address in page.values())
    return render(request, "site/sitemap.xml", {"addresses": addresses}, "application/xml")


@require_safe
def manifest(request: Request, start_url: str = "/") -> HttpResponse:
    icons = [
        {"src": static(f"icons/{size}.png"), "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    return JsonResponse(
        {
            "id": "/",
            "lang": get_language(),
            "name": site.name(),
            "short_name": site.name(),
            "description": site.description(),
            "scope": "/",
            "start_url": start_url,
            "display": "standalone",
            "background_color": FELT,
            "theme_color": FELT,
            "icons": [icon | {"type": "image/png"} for icon in icons],
        },
        content_type="application/manifest+json",
        headers={"Cache-Control": "private, max-age=3600"},
    )
