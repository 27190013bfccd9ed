"""Both hands spread, with the arithmetic in words."""

from typing import NamedTuple

from engine.card import Card
from engine.melds import Arrangement, is_set
from engine.scoring import Outcome, Result
from play.presenters.words import YOU, meld_name


class Group(NamedTuple):
    name: str
    melded: bool
    cards: tuple[tuple[Card, bool], ...]
    """Each card, and whether it was laid off here by the other player."""


class Spread(NamedTuple):
    owner: str
    mine: bool
    groups: tuple[Group, ...]
    deadwood: int
    laid_off: str = ""


class Showdown(NamedTuple):
    outcome: str
    points: int
    knocker: str
    """Either you or them; empty after a wall."""
    won: bool
    face_down: bool
    """Whether there is a knock card to show the back of."""
    headline: str
    arithmetic: str
    spreads: tuple[Spread, Spread]
    """The other player's first, as they sit."""


def spread(
    owner: str, mine: bool, hand: Arrangement, added: tuple[tuple[Card, ...], ...] = ()
) -> Spread:
    groups = []
    for meld, laid in zip(hand.melds, added or [()] * len(hand.melds), strict=True):
        joined = (*meld, *laid) if is_set(meld) else sorted((*meld, *laid))
        groups.append(Group(meld_name(meld), True, tuple((card, card in laid) for card in joined)))
    if hand.loose:
        groups.append(Group("deadwood", False, tuple((card, False) for card in hand.loose)))
    return Spread(owner, mine, tuple(groups), hand.deadwood)


def showdown(result: Result, i_ended: bool, them: str, limit: int | None = None) -> Showdown:
    """`limit` is the knock limit, where it differs from hand to hand."""
    ender, other = (YOU, them) if i_ended else (them, YOU)
    wall = result.outcome is Outcome.WALL
    won = result.winner(0 if i_ended else 1) == 0
    laid = " ".join(card.label for cards in result.layoffs for card in cards)
    first = spread(ender, i_ended, result.knocker, result.layoffs)
    second = spread(other, not i_ended, result.defender)._replace(laid_off=laid)
    return Showdown(
        outcome=result.outcome.value,
        points=result.points,
        knocker="" if wall else "you" if i_ended else "them",
        won=won,
        face_down=not (wall or result.big_gin),
        headline=_headline(result, ender, "you" if other == YOU else other, limit),
        arithmetic=_arithmetic(result, "you" if won else them),
        spreads=(second, first) if i_ended else (first, second),
    )


def _headline(result: Result, ender: str, other: str, limit: int | None) -> str:
    if result.outcome is Outcome.WALL:
        return "The wall: nobody knocked in time"
    if result.outcome is Outcome.GIN:
        return f"{ender} went {'Big Gin' if result.big_gin else 'gin'}!"
    if result.outcome is Outcome.UNDERCUT:
        return f"{ender} knocked, and {other} undercut"
    return f"{ender} knocked with {result.knocker_deadwood}{f' (limit {limit})' if limit else ''}"


def _arithmetic(result: Result, scorer: str) -> str:
    knocker, defender = result.knocker_deadwood, result.defender_deadwood
    if result.outcome is Outcome.WALL:
        return "Nobody scores"
    if result.outcome is Outcome.GIN:
        total = f"{result.bonus} for {'Big Gin' if result.big_gin else 'gin'} + {defender}"
    elif result.outcome is Outcome.UNDERCUT:
        total = f"{result.bonus} for the undercut + {knocker} − {defender}"
    else:
        total = f"{defender} − {knocker}"
    if result.multiplier > 1:
        total = f"({total}) × {result.multiplier} for the spade upcard"
    return f"{total} = {result.points} to {scorer}"
