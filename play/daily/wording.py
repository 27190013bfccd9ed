"""What is said of the daily deal."""

from datetime import date

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from engine.moves import Action
from engine.round import Event
from engine.scoring import Outcome
from play.site.wording.numbers import signed
from play.table.wording import moves, players


def day_name(day: date) -> str:
    return date_format(day)


def label(number: int, hands: int) -> str:
    return _("Daily deal, hand %(number)s of %(hands)s") % {"number": number, "hands": hands}


def unfinished(hands: int) -> tuple[str, str]:
    left = ngettext("%(hands)s hand to go", "%(hands)s hands to go", hands)
    return _("Daily deal"), left % {"hands": hands}


def hand_beside_par(points: int, par: int) -> str:
    return _("This hand: you %(points)s, par %(par)s. Par is Expert’s score with your cards.") % {
        "points": signed(points),
        "par": signed(par),
    }


def against_par(lead: int) -> str:
    if lead == 0:
        return _("Level with par")
    if lead > 0:
        sentence = ngettext("%(points)s point above par", "%(points)s points above par", lead)
    else:
        sentence = ngettext("%(points)s point below par", "%(points)s points below par", -lead)
    return sentence % {"points": abs(lead)}


def day_beside_par(points: int, par: int) -> str:
    return _("Over the three hands you scored %(points)s, and par is %(par)s.") % {
        "points": signed(points),
        "par": signed(par),
    }


def experts_play() -> str:
    return _("Expert’s play")


def see_result() -> str:
    return _("See the result")


def skill_and_luck(lead: int, cost: int) -> str:
    if not cost:
        if lead < 0:
            return _("The coach found no mistakes, so the gap to par was luck.")
        return _("The coach found no mistakes. Well played.")
    if lead > 0:
        sentence = ngettext(
            "Luck was with you: you beat par, though your mistakes cost about %(cost)s point.",
            "Luck was with you: you beat par, though your mistakes cost about %(cost)s points.",
            cost,
        )
    else:
        sentence = ngettext(
            "Your mistakes cost about %(cost)s point. The reviews show where.",
            "Your mistakes cost about %(cost)s points. The reviews show where.",
            cost,
        )
    return sentence % {"cost": cost}


def standing(beaten: int, level: int, others: int) -> str:
    sentence = ngettext(
        "You did better than %(beaten)s of the %(others)s other player who has finished.",
        "You did better than %(beaten)s of the %(others)s other players who have finished.",
        others,
    ) % {"beaten": beaten, "others": others}
    tied = ngettext("%(level)s had the same score.", "%(level)s had the same score.", level)
    return " ".join([sentence, tied % {"level": level}]) if level else sentence


def shared_line(day: date, leads: list[int], cost: int, late: bool, address: str) -> str:
    """Only the gap to par: the points themselves would say whose way the cards run."""
    if late:
        line = _(
            "Gin Rummy daily deal, %(day)s (played late): %(marks)s %(result)s. "
            "Cost of mistakes: %(cost)s. %(address)s"
        )
    else:
        line = _(
            "Gin Rummy daily deal, %(day)s: %(marks)s %(result)s. "
            "Cost of mistakes: %(cost)s. %(address)s"
        )
    return line % {
        "day": day_name(day),
        "marks": "".join("▲" if lead > 0 else "▼" if lead < 0 else "●" for lead in leads),
        "result": against_par(sum(leads)),
        "cost": cost,
        "address": address,
    }


def in_the_calendar(day: date, lead: int | None, begun: bool, late: bool) -> str:
    if lead is None:
        sentence = _("%(day)s: begun") if begun else _("%(day)s: not played")
        return sentence % {"day": day_name(day)}
    sentence = _("%(day)s: %(result)s, played late") if late else _("%(day)s: %(result)s")
    return sentence % {"day": day_name(day), "result": against_par(lead)}


def in_your_seat() -> str:
    return _("Expert, in your seat")


def par_move(event: Event, in_my_seat: bool, gin: bool) -> str:
    name = players.level("expert") if in_my_seat else players.computer()
    shown = event._replace(card=None) if event.action is Action.BIG_GIN else event
    return moves.told((shown,), 1 - event.seat, name, gin)


def par_result(outcome: str, par: int) -> str:
    if outcome == Outcome.WALL:
        return _("The stock ran out, so par is 0.")
    if par < 0:
        return _("Expert lost this hand, so par is %(par)s.") % {"par": signed(par)}
    return _("Expert won this hand, so par is %(par)s.") % {"par": signed(par)}
