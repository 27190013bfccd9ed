"""What two people at one device are told."""

from itertools import groupby

from django.utils.translation import gettext as _

from engine.moves import Action
from engine.view import View
from play.storage import conversions
from play.storage.sitting import Sitting
from play.wording import moves, onlookers, pad, players
from play.wording.onlookers import Names

FACE_DOWN = (Action.DRAW, Action.KNOCK)


def seated(sitting: Sitting) -> Names:
    mine, theirs = players.opponent(sitting.seat), players.opponent(sitting.other)
    return (theirs, mine) if sitting.seat.index else (mine, theirs)


def pass_to(name: str) -> str:
    return _("Pass the device to %(name)s") % {"name": name}


def uncover(name: str) -> str:
    return _("Show %(name)s’s cards") % {"name": name}


def turn_of(name: str) -> str:
    return _("%(name)s’s turn") % {"name": name}


def set_up() -> str:
    return _("Change names or rules")


def detail(rules: str) -> str:
    return _("One device · %(rules)s") % {"rules": rules}


def moves_made(view: View, names: Names, gin: bool) -> tuple[str, ...]:
    """The hand as somebody watching would tell it."""
    seen = [it._replace(card=None) if it.action in FACE_DOWN else it for it in view.events]
    turns = groupby(seen, key=lambda event: event.seat)
    told = [moves.told(tuple(turn), 1 - seat, names[seat], gin) for seat, turn in turns]
    return moves.turned_up(False, names[view.dealer], view.upcard), *told


def verdict(sitting: Sitting) -> tuple[str, str]:
    match, names = sitting.match, seated(sitting)
    if match.winner is None:
        return pad.verdict(sitting)
    final = conversions.tally_of(match)
    return onlookers.wins(names[match.winner]), onlookers.final_score(final, sitting.rules, names)
