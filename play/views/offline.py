"""The service worker, whose one job is to show our own page when there is no network."""

import json

from django.http import HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from play.views.pages import FELT
from play.views.request import Request


@require_safe
def worker(request: Request) -> HttpResponse:
    page = json.dumps(render_to_string("offline/page.html", {"felt": FELT}))
    return HttpResponse(
        render_to_string("offline/worker.js", {"page": page}),
        content_type="text/javascript",
        headers={"Cache-Control": "private, max-age=86400"},
    )
