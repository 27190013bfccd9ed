"""How a hand ended, and its arithmetic."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from engine.scoring import Outcome, Result

# For when I ended the hand, and for when they did.
HEADLINES = {
    "gin": (gettext_noop("You went gin!"), gettext_noop("%(name)s went gin!")),
    "big gin": (gettext_noop("You went Big Gin!"), gettext_noop("%(name)s went Big Gin!")),
    "undercut": (
        gettext_noop("You knocked, and %(name)s undercut"),
        gettext_noop("%(name)s knocked, and you undercut"),
    ),
    "knock": (
        gettext_noop("You knocked with %(count)s"),
        gettext_noop("%(name)s knocked with %(count)s"),
    ),
    "knock under a limit": (
        gettext_noop("You knocked with %(count)s (limit %(limit)s)"),
        gettext_noop("%(name)s knocked with %(count)s (limit %(limit)s)"),
    ),
}


def headline(result: Result, i_ended: bool, them: str, limit: int | None) -> str:
    if result.outcome is Outcome.WALL:
        return _("The wall: nobody knocked in time")
    ending = "big gin" if result.big_gin else result.outcome.value
    if result.outcome is Outcome.KNOCK and limit:
        ending = "knock under a limit"
    mine, theirs = HEADLINES[ending]
    facts = {"name": them, "count": result.knocker_deadwood, "limit": limit}
    return _(mine if i_ended else theirs) % facts


def arithmetic(result: Result, i_won: bool, them: str) -> str:
    if result.outcome is Outcome.WALL:
        return _("Nobody scores")
    facts = {"sum": _sum(result), "points": result.points, "name": them}
    sentence = _("%(sum)s = %(points)s to you") if i_won else _("%(sum)s = %(points)s to %(name)s")
    return with_boxes(sentence % facts, result.boxes)


def with_boxes(scored: str, boxes: int) -> str:
    if not boxes:
        return scored
    return ngettext(
        "%(scored)s, and %(count)s extra box", "%(scored)s, and %(count)s extra boxes", boxes
    ) % {"scored": scored, "count": boxes}


def _sum(result: Result) -> str:
    if not result.bonus and result.outcome is Outcome.UNDERCUT:
        terms = "%(knocker)s − %(defender)s"
    elif not result.bonus:
        terms = "%(defender)s − %(knocker)s"
    elif result.big_gin:
        terms = _("%(bonus)s for Big Gin + %(defender)s")
    elif result.outcome is Outcome.GIN:
        terms = _("%(bonus)s for gin + %(defender)s")
    else:
        terms = _("%(bonus)s for the undercut + %(knocker)s − %(defender)s")
    counts = {"knocker": result.knocker_deadwood, "defender": result.defender_deadwood}
    plain = terms % {"bonus": result.bonus, **counts}
    if result.multiplier == 1:
        return plain
    doubled = _("(%(sum)s) × %(times)s for the spade upcard")
    return doubled % {"sum": plain, "times": result.multiplier}


def deadwood() -> str:
    return _("deadwood")


def example_hand() -> str:
    return _("A hand")
