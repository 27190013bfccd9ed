"""What search engines are told. `shell.PUBLIC_PAGES` names the pages that they may list."""

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from play.views.request import Request
from play.views.shell import PUBLIC_PAGES, in_each_language, public_address


@require_safe
def robots(request: Request) -> HttpResponse:
    # Other private pages say so themselves, which a crawler must be let in to read.
    sitemap_address = public_address(request, reverse("sitemap"))
    return HttpResponse(f"User-agent: *\nDisallow: /m/\nSitemap: {sitemap_address}\n", "text/plain")


@require_safe
def sitemap(request: Request) -> HttpResponse:
    pages = [in_each_language(request, reverse(name)) for name in PUBLIC_PAGES]
    addresses = dict.fromkeys(address for page in pages for address in page.values())
    return render(request, "sitemap.xml", {"addresses": addresses}, "application/xml")
