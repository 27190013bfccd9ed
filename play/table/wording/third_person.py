"""A match told to both players at once, so with two names and no "you"."""

from collections.abc import Sequence
from itertools import groupby

from django.utils.translation import gettext as _

from engine.pad import Tally
from engine.rules import Rules
from engine.scoring import Outcome, Result
from engine.seats import Seat
from engine.view import SideView
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch
from play.table.wording import hollywood, moves, pad, players, showdown

Names = tuple[str, str]


def name(typed: str, seat: Seat) -> str:
    """Isolated, a name from a right-to-left script cannot turn the sentence around it."""
    if not typed:
        return _("Player %(number)s") % {"number": seat + 1}
    return typed if typed.isascii() else f"\u2068{typed}\u2069"


def names(typed: Sequence[str]) -> Names:
    return name(typed[0], 0), name(typed[1], 1)


def both(called: Names) -> str:
    return _("%(first)s and %(second)s") % {"first": called[0], "second": called[1]}


def moves_made(view: SideView, called: Names, gin: bool) -> tuple[str, ...]:
    """The hand as somebody watching would tell it."""
    turns = groupby(view.events, key=lambda event: event.seat)
    told = [moves.told(tuple(turn), 1 - seat, called[seat], gin) for seat, turn in turns]
    return moves.turned_up(False, called[view.dealer], view.upcard), *told


def headline(result: Result, ender: Seat, called: Names, limit: int | None = None) -> str:
    if result.outcome is Outcome.UNDERCUT:
        facts = {"name": called[ender], "other": called[1 - ender]}
        return _("%(name)s knocked, and %(other)s undercut") % facts
    return showdown.headline(result, False, called[ender], limit)


def arithmetic(result: Result, ender: Seat, called: Names) -> str:
    return showdown.arithmetic(result, False, called[result.winner(ender) or 0])


def entered(final: Tally, winner: Seat | None, called: Names) -> str:
    """Where the last hand's points went, under Hollywood."""
    return "" if winner is None else hollywood.entered(final, 1 - winner, called[winner])


def wins(winner: str) -> str:
    return _("%(name)s wins the match") % {"name": winner}


def final_score(final: Tally, rules: Rules, called: Names) -> str:
    if not rules.hollywood:
        return pad.final_score(final, rules.target)
    ahead = final.totals.index(max(final.totals))
    return hollywood.result(final, 1 - ahead, called[ahead])


def seated_names(seated: SeatedMatch) -> Names:
    mine, theirs = players.opponent(seated.seat), players.opponent(seated.other)
    return (theirs, mine) if seated.seat.index else (mine, theirs)


def one_device(rules: str) -> str:
    return _("One device · %(rules)s") % {"rules": rules}


def verdict(seated: SeatedMatch) -> tuple[str, str]:
    match, names = seated.match, seated_names(seated)
    if match.winner is None:
        return pad.verdict(seated)
    final = conversions.tally_of(match)
    return wins(names[match.winner]), final_score(final, seated.rules, names)
