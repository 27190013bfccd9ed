"""Checks a pasted or uploaded record, and opens its hands. Nothing of it is stored."""

from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from engine.record.check import read
from engine.record.lines import RecordError
from play.presenters.records import checked
from play.presenters.review import review
from play.storage.packing import unpack
from play.views.analysis import closed_in_rated_play
from play.views.errors import plain_page
from play.views.lanes import slow, takes_a_file
from play.views.request import Request
from play.views.reviews import place_in, review_page
from play.views.shell import page
from play.wording import records as words
from play.wording.review import opponent


@slow
@takes_a_file
@require_http_methods(["GET", "HEAD", "POST"])
def check(request: Request) -> HttpResponse:
    pasted = request.POST.get("text", "")
    context = _outcome(request, pasted) if request.method == "POST" else {}
    context |= {"pasted": pasted, "kilobytes": settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024}
    return page(request, "records/page.html", context, 400 if "notice" in context else 200)


def _outcome(request: Request, pasted: str) -> dict[str, Any]:
    """A file comes before the text, which may be left over from the last try."""
    upload = request.FILES.get("file")
    if upload is None and not pasted.strip():
        return {"notice": words.nothing_given()}
    try:
        return {"record": checked(read(upload.read() if upload else pasted.encode()))}
    except RecordError as error:
        return {"notice": words.fault(error, upload.name if upload else None)}


@slow
@require_safe
@closed_in_rated_play
def recorded_hand(request: Request) -> HttpResponse:
    packed = request.GET.get("hand", "")
    if (hand := unpack(packed)) is None:
        return plain_page(*words.broken_link(), 404)
    place = place_in(request, reverse("recorded-hand", query={"hand": packed}))
    return review_page(request, "records/hand.html", {"review": review(hand, opponent(), place)})
