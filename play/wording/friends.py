"""What is said at a friend's table, and on an invitation."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from play.models import Seat
from play.wording import players, site
from play.wording.language import speaking


class Preview(NamedTuple):
    """What a chat shows of a link, where that is not the page's own title and description."""

    language: str
    title: str
    description: str


def awaited() -> str:
    return _("Waiting for a friend")


def invites(host: Seat) -> str:
    name = players.opponent(host) if host.name else _("A friend")
    return _("%(host)s invites you to play") % {"host": name}


def preview(host: Seat, language: str) -> Preview:
    with speaking(language):
        text = _(
            "A friend has invited you to a match of Gin Rummy. It is free, and needs no account."
        )
        return Preview(language, site.title(invites(host)), text)


def running_record(won: int, lost: int, them: str) -> str:
    record = _("Matches: you %(won)s, %(name)s %(lost)s")
    return record % {"won": won, "lost": lost, "name": them} if won or lost else ""
