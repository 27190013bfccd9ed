"""What two people at one device are told."""

from itertools import groupby

from django.utils.translation import gettext as _

from engine.moves import Action
from engine.view import View
from play.table.wording import moves
from play.table.wording.third_person import Names

FACE_DOWN = (Action.DRAW, Action.KNOCK)


def pass_to(name: str) -> str:
    return _("Pass the device to %(name)s") % {"name": name}


def uncover(name: str) -> str:
    return _("Show %(name)s’s cards") % {"name": name}


def turn_of(name: str) -> str:
    return _("%(name)s’s turn") % {"name": name}


def set_up() -> str:
    return _("Change names or rules")


def moves_made(view: View, names: Names, gin: bool) -> tuple[str, ...]:
    """The hand as somebody watching would tell it."""
    seen = [it._replace(card=None) if it.action in FACE_DOWN else it for it in view.events]
    turns = groupby(seen, key=lambda event: event.seat)
    told = [moves.told(tuple(turn), 1 - seat, names[seat], gin) for seat, turn in turns]
    return moves.turned_up(False, names[view.dealer], view.upcard), *told
