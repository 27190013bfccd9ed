"""What is said at a friend's table, and on an invitation."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from play.models import Seat
from play.site.wording import site
from play.table.wording import players
from play.table.wording.coming_back import span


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
    with translation.override(language):
        text = _(
            "A friend has invited you to a match of Gin Rummy. It is free, and needs no account."
        )
        return Preview(language, site.title(invites(host)), text)


def target(points: int, short: bool) -> str:
    return _("Short: %(points)s") % {"points": points} if short else str(points)


def days(count: int) -> str:
    return ngettext("%(days)s day", "%(days)s days", count) % {"days": count}


def may_wait(days: int) -> str:
    sentence = _("Play at your own pace: a turn may wait %(span)s.")
    return sentence % {"span": span(days)}


def agreed_wait(days: int) -> str:
    return _("A turn may wait %(span)s") % {"span": span(days)}


def they_propose(them: str, days: int) -> str:
    sentence = _("%(name)s proposes that a turn may wait %(span)s.")
    return sentence % {"name": them, "span": span(days)}


def i_propose(them: str, days: int) -> str:
    sentence = _("You have proposed %(span)s, and %(name)s has yet to agree.")
    return sentence % {"name": them, "span": span(days)}


def answer_on_the_pad() -> str:
    return _("Answer beside the score pad.")


def running_record(won: int, lost: int, them: str) -> str:
    record = _("Matches: you %(won)s, %(name)s %(lost)s")
    return record % {"won": won, "lost": lost, "name": them} if won or lost else ""


def erasure_warnings(playing: int, invitations: int) -> Iterator[str]:
    if playing:
        yield ngettext(
            "%(matches)s match with a friend will be left unfinished, for them to close.",
            "%(matches)s matches with friends will be left unfinished, for them to close.",
            playing,
        ) % {"matches": playing}
    if invitations:
        yield ngettext(
            "%(invitations)s invitation will stop working.",
            "%(invitations)s invitations will stop working.",
            invitations,
        ) % {"invitations": invitations}
