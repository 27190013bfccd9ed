"""Finds a browser's visitor, and gives it one on the first POST that needs one."""

from contextlib import suppress

from play.models import Device, Visitor, new_token
from play.models.tokens import token_for
from play.site import queries
from play.site.forms import PressForm
from play.site.refusals import StaleError
from play.site.services import limits, merging, visitors
from play.site.services.merging import reunite
from play.site.storage.sessions import SessionStore
from play.site.views import earlier_keys
from play.site.views.request import Request, address, visitor_id


def press_of(request: Request) -> str:
    """The id that a script gives one press of a form, however often it sends it, if any."""
    return str(PressForm(request.POST).values()["press"])


def plain_press_of(request: Request) -> str:
    """The same for a form that may be sent with no script."""
    return str(PressForm(request.POST).values()["csrfmiddlewaretoken"])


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
    """`admit_to_play`, for a form that may be sent with no script."""
    return admit_to_play(request, plain_press_of(request))


def admit_to_save(request: Request, press: str = "") -> Visitor:
    """The visitor who saves something that is no match, such as a setting."""
    if request.visitor is not None:
        return request.visitor
    limits.spend_newcomer(address(request))
    return enter(request, visitors.create(_newcomer_id(request, press or press_of(request))))


def resume(request: Request, press: str) -> None:
    """If an earlier copy of this press made a visitor, give this browser that session."""
    if request.visitor is None and (device := queries.find_device(_newcomer_id(request, press))):
        enter(request, device)


def reclaim(request: Request, press: str) -> None:
    """Like `resume`, but merges the two if the browser has become another visitor meanwhile."""
    if request.visitor is None:
        resume(request, press)
    elif (
        lost := queries.find_device(_newcomer_id(request, press))
    ) and lost.visitor != request.visitor:
        with suppress(StaleError):
            request.visitor = merging.take_over(request.visitor, lost)


def enter(request: Request, device: Device) -> Visitor:
    """From this request on, the browser is this device."""
    request.session = SessionStore(device.session_key)
    request.session["visitor"] = device.visitor_id
    if request.earlier_keys:
        request.session["replaces"] = list(map(earlier_keys.digest, request.earlier_keys))
    request.device, request.visitor = device, device.visitor
    return device.visitor


def leave(request: Request) -> None:
    """Sign the browser out on purpose. No key that it once held may let it in again."""
    request.session.flush()
    request.earlier_keys = []


def recognise(request: Request) -> None:
    """Set the request's device and visitor, going back to an earlier session once it is known."""
    request.device = device = request.session.device()
    request.visitor = device.visitor if device else None
    request.earlier_keys = earlier_keys.read(request)
    own_key = request.session.session_key or ""
    if device is None:
        candidates = [key for key in request.earlier_keys if key != own_key]
        request.earlier_keys = earlier_keys.add(request.earlier_keys, own_key)
    elif request.method == "GET" and not request.htmx:
        # Only keys that this session replaced, so that a planted cookie cannot cause a merge.
        replaced = request.session.get("replaces", ())
        candidates = [key for key in request.earlier_keys if earlier_keys.digest(key) in replaced]
    else:
        return
    for key in candidates:
        if earlier := SessionStore(key).device():
            with suppress(StaleError):
                _return_to(request, earlier)
            return


def _return_to(request: Request, earlier: Device) -> None:
    if stand_in := request.device:
        if stand_in.added_at and stand_in.visitor != earlier.visitor:
            return  # A link or a key opened these games, and they may be somebody else's.
        earlier.visitor = reunite(earlier, stand_in)
    request.earlier_keys.remove(earlier.session_key)
    enter(request, earlier)


def _newcomer_id(request: Request, press: str) -> str:
    """The same for each repeat of one press in one browser.

    A reply can be lost with its cookie. If the repeat were a stranger's, the match would belong to
    a session that nobody holds.
    """
    browser = request.META.get("CSRF_COOKIE")
    return token_for("newcomers", f"{press} {browser}") if press and browser else new_token()
