"""How a match stands, in a list of them."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

STATES = {
    "invited": gettext_noop("Not joined yet"),
    "rematch offered": gettext_noop("Rematch offered"),
    "rematch wanted": gettext_noop("Rematch?"),
    "friend left": gettext_noop("Friend left"),
    "my turn": gettext_noop("Your turn"),
    "their turn": gettext_noop("Their turn"),
    "may close": gettext_noop("Can be closed"),
    "void": gettext_noop("Void"),
    "playing": gettext_noop("In play"),
    "finished": gettext_noop("Finished"),
    "closed": gettext_noop("Closed"),
    "abandoned": gettext_noop("Abandoned"),
    "won": gettext_noop("Won"),
    "lost": gettext_noop("Lost"),
}


def state(code: str) -> str:
    return _(STATES[code])


def invitation(end_of_link: str) -> str:
    return _("Invitation …%(end)s") % {"end": end_of_link}


def before_bonuses(left: int, right: int) -> str:
    return _("%(left)s–%(right)s before bonuses") % {"left": left, "right": right}


def on_time() -> str:
    return _("time ran out")


def resigned(by_me: bool) -> str:
    return _("you resigned") if by_me else _("they resigned")
