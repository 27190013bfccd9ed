"""What the report on a match says."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from engine.coach.luck import Fortune
from engine.coach.review import Decision


def kind(decision: Decision) -> str:
    return {
        Decision.DRAW: _("Drawing"),
        Decision.DISCARD: _("Discarding"),
        Decision.KNOCK: _("Knocking"),
    }[decision]


def cards(fortune: Fortune) -> str:
    return {Fortune.BETTER: _("Better"), Fortune.EVEN: _("Even"), Fortune.WORSE: _("Worse")}[
        fortune
    ]


def measures() -> tuple[str, ...]:
    return (
        _("Luck: average deadwood dealt"),
        _("Luck: stock draws that melded"),
        _("Skill: mistakes"),
        _("Skill: points given up"),
    )


def out_of(some: int, whole: int) -> str:
    return _("%(some)s of %(whole)s") % {"some": some, "whole": whole}


def summary(fortunes: Sequence[Fortune], my_cost: str, their_cost: str | None) -> str:
    """A cost is empty where there was no mistake. Expert's play is not judged, and has None."""
    better, worse = fortunes.count(Fortune.BETTER), fortunes.count(Fortune.WORSE)
    if better and worse:
        luck = ngettext(
            "You had the better cards in %(better)s hand, and the worse in %(worse)s.",
            "You had the better cards in %(better)s hands, and the worse in %(worse)s.",
            better,
        )
    elif better:
        luck = ngettext(
            "You had the better cards in %(better)s hand, and never the worse.",
            "You had the better cards in %(better)s hands, and never the worse.",
            better,
        )
    elif worse:
        luck = ngettext(
            "You had the worse cards in %(worse)s hand, and never the better.",
            "You had the worse cards in %(worse)s hands, and never the better.",
            worse,
        )
    else:
        luck = _("Neither of you had clearly better cards.")
    mine = _("Your mistakes cost about %(mine)s points.") if my_cost else _("You made no mistakes.")
    if their_cost is None:
        theirs = _("Expert is the yardstick, so its own play is not judged.")
    elif their_cost:
        theirs = _("Their mistakes cost about %(theirs)s points.")
    else:
        theirs = _("They made no mistakes.")
    facts = {"better": better, "worse": worse, "mine": my_cost, "theirs": their_cost}
    return " ".join([luck, mine, theirs]) % facts
