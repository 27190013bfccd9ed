"""Both hands spread, with the arithmetic in words."""

from typing import NamedTuple

from engine.card import Card
from engine.melds import Arrangement, is_set
from engine.scoring import Outcome, Result
from engine.view import View
from play.site.wording import site
from play.site.wording.cards import meld_name
from play.table.wording import answers, felt, players
from play.table.wording import showdown as words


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
    after_throw: str = ""
    """With eleven cards, what the best discard would leave, in words."""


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
    limit: int | None
    """The knock limit, where it differs from hand to hand."""
    entered: str = ""
    """Under Hollywood, the games that the points went to."""


def spread(
    owner: str, mine: bool, hand: Arrangement, added: tuple[tuple[Card, ...], ...] = ()
) -> Spread:
    groups = []
    for meld, laid in zip(hand.melds, added or [()] * len(hand.melds), strict=True):
        joined = (*meld, *laid) if is_set(meld) else sorted((*meld, *laid))
        groups.append(Group(meld_name(meld), True, tuple((card, card in laid) for card in joined)))
    if hand.loose:
        groups.append(Group(words.deadwood(), False, tuple((card, False) for card in hand.loose)))
    return Spread(owner, mine, tuple(groups), hand.deadwood)


def held(owner: str, mine: bool, view: View) -> Spread:
    """A hand in play."""
    return spread(owner, mine, view.arrangement)._replace(after_throw=felt.after_throw(view))


def spoken_spread(hand: Spread) -> str:
    melds = [group.name for group in hand.groups if group.melded]
    loose = [card for group in hand.groups if not group.melded for card, _ in group.cards]
    return site.aloud(
        answers.spread(hand.owner, melds, loose, hand.deadwood),
        hand.after_throw,
        answers.laid_off(hand.laid_off) if hand.laid_off else "",
    )


def showdown(result: Result, i_ended: bool, them: str, limit: int | None = None) -> Showdown:
    ender, other = (players.you(), them) if i_ended else (them, players.you())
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
        headline=words.headline(result, i_ended, them, limit),
        arithmetic=words.arithmetic(result, won, them),
        spreads=(second, first) if i_ended else (first, second),
        limit=limit,
    )
