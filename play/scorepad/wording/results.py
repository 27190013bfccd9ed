"""How a hand and a match ended, and what the players settle on."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from engine.rules import Rules
from engine.score_sheet import ScoreSheet, Settlement
from engine.seating import Seating
from play.scorepad.wording import players
from play.table.wording import pad, third_person


def points_only() -> str:
    return pgettext("on the pad", "won")


def won_the_hand(name: str) -> str:
    return _("%(name)s won the hand") % {"name": name}


def points_to(points: int, name: str) -> str:
    return _("%(points)s to %(name)s") % {"points": points, "name": name}


def equal_sums() -> str:
    return _("The sides are level, so nobody scores")


def verdict(typed: Sequence[str], rules: Rules, score: ScoreSheet) -> tuple[str, str] | None:
    if score.winner is None:
        return None
    winner = players.columns(typed)[score.winner]
    if Seating.of(len(typed)) is Seating.PARTNERS:
        headline = _("%(names)s win the match") % {"names": winner}
    else:
        headline = third_person.wins(winner)
    if score.tally is None:
        facts = {"target": rules.target, "points": score.columns[score.winner].points}
        return headline, _("First to %(target)s, with %(points)s points.") % facts
    if not rules.hollywood:
        return headline, pad.final_score(score.tally, rules.target)
    swept = not all(score.tally.games_won)
    return headline, _("By three games to none.") if swept else _("By two games to one.")


def lead(typed: Sequence[str], settlement: Settlement) -> str:
    names = players.columns(typed)
    facts = {
        "name": names[settlement.ahead],
        "other": names[settlement.behind],
        "points": settlement.points,
    }
    if not settlement.points:
        return _("%(name)s and %(other)s are level.") % facts
    if Seating.of(len(typed)) is Seating.PARTNERS:
        return _("%(name)s are %(points)s ahead of %(other)s.") % facts
    return _("%(name)s is %(points)s ahead of %(other)s.") % facts


def shut_out(name: str) -> str:
    return _("%(name)s won no hand, so this counts as a shutout.") % {"name": name}
