"""What a watcher is told."""

from django.utils.translation import gettext as _

from play.models import Match
from play.table.storage import conversions
from play.table.wording import live, third_person
from play.table.wording.third_person import Names


def title(names: Names) -> str:
    return _("Watch %(first)s play %(second)s") % {"first": names[0], "second": names[1]}


def to_play(name: str) -> str:
    return _("%(name)s to play") % {"name": name}


def hand(number: int) -> str:
    return _("Hand %(number)s") % {"number": number}


def not_dealt() -> str:
    return _("The cards have not been dealt yet.")


def gone() -> tuple[str, str]:
    return _("This match cannot be watched"), _(
        "A player has ended the watching, or the link is not complete. Ask them for a new one."
    )


def not_now() -> str:
    return _("This match cannot be watched now")


def verdict(match: Match, names: Names) -> tuple[str, str]:
    """A headline and a sentence for a match that has ended."""
    if match.winner is None:
        return _("The match is over"), ""
    headline, loser = third_person.wins(names[match.winner]), names[1 - match.winner]
    if match.status == Match.Status.RESIGNED:
        return headline, _("%(name)s resigned.") % {"name": loser}
    if match.status == Match.Status.TIMED_OUT:
        return headline, live.out_of_time(False, loser)
    final, rules = conversions.tally_of(match), conversions.rules_of(match)
    return headline, "" if final.winner is None else third_person.final_score(final, rules, names)
