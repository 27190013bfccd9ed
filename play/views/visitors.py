"""Gives a browser its visitor, on the first POST that needs one."""

from contextlib import suppress

from play.models import Device, Visitor, new_token
from play.models.tokens import token_for
from play.queries import devices
from play.services import limits, merging, visitors
from play.services.refusals import StaleError
from play.storage.sessions import SessionStore
from play.views.request import Request, address, visitor_id


def press_of(request: Request) -> str:
    """The id that a script gives one press of a form, however often it sends it, if any."""
    return request.POST.get("press", "")


def match_id_for(request: Request) -> str:
    """For the match that a form starts, so that a repeat finds it and starts no other."""
    press = press_of(request)
    return token_for("matches", f"{visitor_id(request)} {press}") if press else new_token()


def admit_to_play(request: Request, press: str = "") -> Visitor:
    """The visitor who starts a match, which counts against the limits on new matches."""
    new_id = _newcomer_id(request, press)
    limits.spend_start(request.visitor.pk if request.visitor else new_id, address(request))
    return request.visitor or enter(request, visitors.create(new_id))


def admit_by_form(request: Request) -> Visitor:
    """The same for a plain form, whose masked CSRF token serves as the press's id."""
    return admit_to_play(request, request.POST.get("csrfmiddlewaretoken", ""))


def admit_to_save(request: Request) -> Visitor:
    """The visitor who saves something that is no match, such as a setting."""
    if request.visitor is not None:
        return request.visitor
    limits.spend_newcomer(address(request))
    return enter(request, visitors.create(_newcomer_id(request, press_of(request))))


def resume(request: Request, press: str) -> None:
    """Hand a newcomer the session that this same press has already made, if it has made one."""
    if request.visitor is None and (device := devices.device(_newcomer_id(request, press))):
        enter(request, device)


def reclaim(request: Request, press: str) -> None:
    """Like `resume`, for a browser that may since have started afresh as another visitor."""
    if request.visitor is None:
        resume(request, press)
    elif (lost := devices.device(_newcomer_id(request, press))) and lost.visitor != request.visitor:
        with suppress(StaleError):
            request.visitor = merging.take_over(request.visitor, lost)


def enter(request: Request, device: Device) -> Visitor:
    """From this request on, the browser is this device."""
    request.session = SessionStore(device.session_key)
    request.session["visitor"] = device.visitor_id
    request.device, request.visitor = device, device.visitor
    return device.visitor


def _newcomer_id(request: Request, press: str) -> str:
    """The same for each repeat of one press in one browser.

    A reply can be lost with its cookie. If the repeat were a stranger's, the match would belong to
    a session that nobody holds.
    """
    browser = request.META.get("CSRF_COOKIE")
    return token_for("newcomers", f"{press} {browser}") if press and browser else new_token()
