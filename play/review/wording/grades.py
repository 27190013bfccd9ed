"""The grades' names, and what is said of one."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext_lazy

from engine.coach.grades import FEWEST_HANDS, SETTLED_HANDS, Grade, Total
from play.site.wording.numbers import tenths

NAMES = {
    Grade.MASTER: pgettext_lazy("a grade", "Master"),
    Grade.STRONG: pgettext_lazy("a grade", "Strong player"),
    Grade.CLUB: pgettext_lazy("a grade", "Club player"),
    Grade.CASUAL: pgettext_lazy("a grade", "Home player"),
    Grade.IMPROVING: pgettext_lazy("a grade", "Improver"),
    Grade.BEGINNER: pgettext_lazy("a grade", "Beginner"),
}


def name(grade: Grade) -> str:
    return str(NAMES[grade])


def basis(total: Total, helped: bool) -> str:
    if total.grade is None:
        said = [
            _("A grade needs %(fewest)s hands. So far: %(hands)s.")
            % {"fewest": FEWEST_HANDS, "hands": total.hands}
        ]
    else:
        said = [
            ngettext(
                "Over %(hands)s hand, your mistakes count as %(cost)s points a hand, after "
                "allowing for long hands, big slips and weak opponents.",
                "Over %(hands)s hands, your mistakes count as %(cost)s points a hand, after "
                "allowing for long hands, big slips and weak opponents.",
                total.hands,
            )
            % {"hands": total.hands, "cost": tenths(total.cost)}
        ]
        if total.provisional:
            said.append(_("It takes about %(hands)s hands to be sure.") % {"hands": SETTLED_HANDS})
    if helped:
        said.append(_("Hands played with help are left out."))
    return " ".join(said)


def among_levels(below: str, above: str) -> str:
    """The nearest level on either side of the player, where there is one."""
    if below and above:
        sentence = _("On the scale, you are between %(below)s and %(above)s")
    elif below:
        sentence = _("On the scale, you are level with %(below)s")
    else:
        sentence = _("On the scale, you are below %(above)s")
    return sentence % {"below": below, "above": above}
