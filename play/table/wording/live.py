"""What two people at one table are told of each other."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from play.site.wording.language import per_language
from play.table.wording.coming_back import span

PHRASES = {
    "good-luck": gettext_noop("Good luck"),
    "well-played": gettext_noop("Well played"),
    "thanks": gettext_noop("Thanks"),
}
NOTES = {
    "resigned": gettext_noop("%(name)s has resigned."),
    "closed": gettext_noop("%(name)s has closed the match."),
    "left": gettext_noop("%(name)s has left."),
    "silent": gettext_noop("%(name)s has been silent for %(span)s."),
    "wants rematch": gettext_noop("%(name)s would like a rematch."),
    "rematch offered": gettext_noop("Waiting for %(name)s to accept the rematch…"),
    "ready": gettext_noop("%(name)s is ready for the next hand."),
    "reading": gettext_noop("%(name)s is still looking."),
}


@per_language(8)
def phrases() -> tuple[tuple[str, str], ...]:
    """Each with its code."""
    return tuple((code, phrase(code)) for code in PHRASES)


def phrase(code: str) -> str:
    return _(PHRASES[code])


def said(code: str, them: str) -> str:
    return _("%(name)s says: %(phrase)s") % {"name": them, "phrase": phrase(code)}


def note(code: str, them: str, days: int | None = None) -> str:
    return _(NOTES[code]) % {"name": them, "span": span(days) if days else ""}


def withdraw() -> str:
    return _("Withdraw the offer")


def out_of_time(mine: bool, them: str) -> str:
    return _("You ran out of time.") if mine else _("%(name)s ran out of time.") % {"name": them}


def void() -> tuple[str, str]:
    return _("Match called off"), _("One of you was not at the table, so it counts for neither.")


def onward() -> str:
    return _("New game")


def merge_warnings(matches_between: int) -> Iterator[str]:
    if matches_between:
        yield ngettext(
            "%(matches)s match in play between the two will be closed, with no winner.",
            "%(matches)s matches in play between the two will be closed, with no winner.",
            matches_between,
        ) % {"matches": matches_between}
