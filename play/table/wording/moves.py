"""What a player did: a sentence for each move, and for each whole turn."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from engine.card import Card
from engine.moves import Action
from engine.round import Event
from play.site.wording.language import per_language

# Each is found by its actions. An action whose card was not seen ends in a question mark.
MINE = {
    "pass": gettext_noop("You passed %(first)s"),
    "take": gettext_noop("You took %(first)s"),
    "draw": gettext_noop("You drew %(first)s"),
    "draw?": gettext_noop("You drew from the stock"),
    "discard": gettext_noop("You threw %(first)s"),
    "knock": gettext_noop("You knocked, throwing %(first)s"),
    "gin": gettext_noop("You went gin, throwing %(first)s"),
    "big-gin?": gettext_noop("You declared Big Gin"),
    "take discard": gettext_noop("You took %(first)s and threw %(second)s"),
    "take knock": gettext_noop("You took %(first)s and knocked, throwing %(second)s"),
    "take gin": gettext_noop("You took %(first)s and went gin, throwing %(second)s"),
    "take big-gin?": gettext_noop("You took %(first)s and declared Big Gin"),
    "draw discard": gettext_noop("You drew %(first)s and threw %(second)s"),
    "draw knock": gettext_noop("You drew %(first)s and knocked, throwing %(second)s"),
    "draw gin": gettext_noop("You drew %(first)s and went gin, throwing %(second)s"),
    "draw big-gin?": gettext_noop("You drew %(first)s and declared Big Gin"),
}
THEIRS = {
    "pass": gettext_noop("%(name)s passed %(first)s"),
    "take": gettext_noop("%(name)s took %(first)s"),
    "draw": gettext_noop("%(name)s drew %(first)s"),
    "draw?": gettext_noop("%(name)s drew a card"),
    "discard": gettext_noop("%(name)s threw %(first)s"),
    "knock": gettext_noop("%(name)s knocked, throwing %(first)s"),
    "gin": gettext_noop("%(name)s went gin, throwing %(first)s"),
    "knock?": gettext_noop("%(name)s knocked"),
    "gin?": gettext_noop("%(name)s went gin"),
    "big-gin?": gettext_noop("%(name)s declared Big Gin"),
    "take discard": gettext_noop("%(name)s took %(first)s and threw %(second)s"),
    "take knock?": gettext_noop("%(name)s took %(first)s and knocked"),
    "take gin?": gettext_noop("%(name)s took %(first)s and went gin"),
    "take big-gin?": gettext_noop("%(name)s took %(first)s and declared Big Gin"),
    "draw? discard": gettext_noop("%(name)s drew a card and threw %(second)s"),
    "draw? knock?": gettext_noop("%(name)s drew a card and knocked"),
    "draw? gin?": gettext_noop("%(name)s drew a card and went gin"),
    "draw? big-gin?": gettext_noop("%(name)s drew a card and declared Big Gin"),
}


@per_language(8192)
def told(events: tuple[Event, ...], me: int, them: str, gin: bool) -> str:
    """One move, or the two of one turn: "Computer took 7♦ and threw 9♣".

    To the engine gin is a knock, so `gin` says whether the hand ended in one.
    """
    actions = " ".join(action if card else f"{action}?" for _seat, action, card in events)
    if gin:
        actions = actions.replace("knock", "gin")
    first, second = (event.card.label if event.card else "" for event in (events[0], events[-1]))
    sentence = (MINE if events[0].seat == me else THEIRS)[actions]
    return _(sentence) % {"name": them, "first": first, "second": second}


def decision(event: Event, gin: bool) -> str:
    """My move as it was chosen: which card a draw brought is hindsight."""
    chosen = event._replace(card=None) if event.action is Action.DRAW else event
    return told((chosen,), event.seat, "", gin)


def turns(events: Sequence[Event], me: int, them: str, gin: bool) -> list[tuple[int, str]]:
    """Each turn's seat and its sentence."""
    by_turn = groupby(events, key=attrgetter("seat"))
    return [(seat, told(tuple(turn), me, them, gin)) for seat, turn in by_turn]


def their_takes(events: Sequence[Event], me: int, them: str, gin: bool) -> frozenset[str]:
    """The sentences of the turns in which the other player took from the pile."""
    return frozenset(
        told(tuple(events[place : place + 2]), me, them, gin)
        for place, event in enumerate(events)
        if event.action is Action.TAKE and event.seat != me
    )


def dealt(by_me: bool, them: str) -> str:
    return _("You dealt") if by_me else _("%(name)s dealt") % {"name": them}


@per_language(1024)
def turned_up(by_me: bool, them: str, upcard: Card | None) -> str:
    if upcard is None:
        mine, theirs = _("You dealt, with no upcard"), _("%(name)s dealt, with no upcard")
        return (mine if by_me else theirs) % {"name": them}
    facts = {"name": them, "card": upcard.label}
    if by_me:
        return _("You dealt, turning up %(card)s") % facts
    return _("%(name)s dealt, turning up %(card)s") % facts
