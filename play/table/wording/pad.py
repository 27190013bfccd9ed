"""The lines of the score pad, and how a match ended."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext, pgettext_lazy

from engine.pad import Tally
from play.models import Match
from play.site.wording.language import per_language
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch
from play.table.wording import hollywood, live, players

OUTCOMES = {
    "gin": pgettext_lazy("on the pad", "gin"),
    conversions.BIG_GIN: pgettext_lazy("on the pad", "big gin"),
    "knock": pgettext_lazy("on the pad", "knock"),
    "undercut": pgettext_lazy("on the pad", "undercut"),
    "wall": pgettext_lazy("on the pad", "wall"),
}
SUMS = {
    "points": gettext_noop("Points"),
    "game": gettext_noop("Game bonus"),
    "shutout": gettext_noop("Shutout bonus"),
    "final": gettext_noop("Final score"),
}


@per_language(64)
def outcome(code: str, multiplier: int) -> str:
    return f"{OUTCOMES[code]} ×{multiplier}" if multiplier > 1 else str(OUTCOMES[code])


def sum_label(name: str) -> str:
    return _(SUMS[name])


def hands_won(bonus: int) -> str:
    return _("Hands won × %(bonus)s") % {"bonus": bonus}


def extra_boxes(bonus: int) -> str:
    return _("Extra boxes × %(bonus)s") % {"bonus": bonus}


def boxes(count: int) -> str:
    """Beside a hand that earned extra boxes."""
    if not count:
        return ""
    return ngettext("+%(count)s box", "+%(count)s boxes", count) % {"count": count}


def verdict(seated: SeatedMatch) -> tuple[str, str]:
    """A headline and a sentence for a match that has ended."""
    match, named = seated.match, {"name": players.opponent(seated.other)}
    won = match.winner == seated.seat.index
    headline = _("You win the match!") if won else _("%(name)s wins the match") % named
    if match.status == Match.Status.FINISHED and match.traits.separate_hands:
        return _("That was the last hand"), ""
    if match.status == Match.Status.FINISHED:
        final = conversions.tally_of(match)
        if seated.rules.hollywood:
            return headline, hollywood.result(final, seated.seat.index, named["name"])
        return headline, final_score(final, seated.rules.target)
    if match.status == Match.Status.RESIGNED:
        return headline, _("%(name)s resigned.") % named if won else _("You resigned.")
    if match.status == Match.Status.TIMED_OUT:
        return headline, live.out_of_time(not won, named["name"])
    if match.status == Match.Status.VOID:
        return live.void()
    if match.status == Match.Status.CANCELLED:
        return _("Invitation cancelled"), _("The link no longer works.")
    headline = _("Match closed") if match.traits.live else _("Match abandoned")
    return headline, _("It counts as neither a win nor a loss.")


def final_score(final: Tally, target: int) -> str:
    assert final.winner is not None
    winner, loser = final.winner, 1 - final.winner
    facts = {
        "target": target,
        "points": final.points[winner],
        "other_points": final.points[loser],
        "total": final.totals[winner],
        "other_total": final.totals[loser],
    }
    if final.totals == final.points:
        return _("First to %(target)s, by %(points)s points to %(other_points)s.") % facts
    sentence = _(
        "First to %(target)s, by %(points)s points to %(other_points)s. "
        "With bonuses, that is %(total)s to %(other_total)s."
    )
    if final.totals[loser] >= final.totals[winner]:
        sentence += " " + _("Reaching %(target)s first wins the match, whatever the bonuses add.")
    return sentence % facts


def practice_over() -> str:
    return _("Practice over")


def review_try() -> str:
    return _("Review this try")
