"""The player's own cards: their order, their rows on a phone, and what tapping each does."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, groupby
from typing import NamedTuple

from engine.card import SUITS, Card, by_rank, cards, cards_in
from engine.melds import Arrangement, Meld
from engine.rules import HAND_SIZE
from engine.view import View
from play.models import Seat
from play.models.preferences import SORTS

OWN_ORDER = "mine"
USUAL_ROW, LONGEST_ROW = 6, 7
"""Any more, and a card on the narrowest phone is too thin to tap."""
SUIT_PLACES = ["CDSH".index(suit) for suit in SUITS]
"""Black and red suits alternate."""


class HandCard(NamedTuple):
    card: Card
    classes: str
    meld: Meld | None
    drawn: bool
    picked: bool
    leaves: int | None
    """The deadwood that throwing it would leave, if it may be thrown."""
    knocks: bool
    """Whether it may be knocked with."""


class Sort(NamedTuple):
    shown: str
    next: str


def sorts(seat: Seat, preferred: str) -> Sort:
    """The order shown, and the one that Sort moves on to. The player's own takes its turn."""
    cycle = (*SORTS, OWN_ORDER) if seat.order else SORTS
    shown = OWN_ORDER if seat.order and seat.order_shown else preferred
    return Sort(shown, cycle[(cycle.index(shown) + 1) % len(cycle)])


def _whole_melds(order: list[Card], spread: Arrangement) -> list[Sequence[Card]]:
    """The order, parted on each side of every meld whose cards stand together."""
    whole: dict[Card, Meld] = {}
    for meld in spread.melds:
        places = [order.index(card) for card in meld]
        if max(places) - min(places) < len(meld):
            whole |= dict.fromkeys(meld, meld)
    return [list(group) for _, group in groupby(order, whole.get)]


def _groups(view: View, spread: Arrangement, sort: str, own_order: str) -> list[Sequence[Card]]:
    held = cards_in(view.hand)
    if own_order:
        placed = [card for card in cards(own_order) if card in held]
        arrivals = [event.card for event in reversed(view.events) if event.seat == view.seat]
        newer = sorted(set(held) - set(placed), key=lambda card: -(*arrivals, card).index(card))
        # The gaps that the player saw before they moved a card stay as they were.
        return _whole_melds(placed + newer, spread) if sort == "melds" else [placed + newer]
    if sort == "suit":
        return [sorted(held, key=lambda card: (SUIT_PLACES[card.suit], card.rank))]
    if sort == "rank":
        return [sorted(held, key=by_rank)]
    melds = list(spread.melds)
    if _break([*melds, spread.loose], len(held)) is None:
        melds.sort(key=len, reverse=True)
    return [*melds, spread.loose]


def _break(groups: Sequence[Sequence[Card]], size: int) -> int | None:
    """Where the first row best ends without cutting a meld. The last group is free to be cut.

    Ten cards leave room for an eleventh, so that a draw moves no card from one row to the other.
    """
    return _break_among(tuple(accumulate(map(len, groups[:-1]))), size)


@cache
def _break_among(ends: tuple[int, ...], size: int) -> int | None:
    whole = {*ends, *range(ends[-1] if ends else 0, size)}
    fitting = [end for end in whole if size - LONGEST_ROW <= end <= LONGEST_ROW]
    return min(
        fitting,
        key=lambda end: (max(end, HAND_SIZE + 1 - end), end not in ends, -end),
        default=None,
    )


def rows(
    view: View, sort: str, seat: Seat, picked: Card | None, hinted: Card | None
) -> tuple[list[HandCard], list[HandCard]]:
    spread, own_order = view.arrangement, seat.order if seat.order_shown else ""
    groups = _groups(view, spread, sort, own_order)
    order = [card for group in groups for card in group]
    meld_of = {card: number for number, meld in enumerate(spread.melds) for card in meld}
    group_ends = {group[-1] for group in groups if group}
    drawn, shown = view.drawn, []
    for before, card, after in zip([None, *order], order, [*order[1:], None], strict=False):
        classes = ["card"]
        if (meld := meld_of.get(card)) is not None:
            classes.append(f"melded meld-{meld}")
            if before is None or meld_of.get(before) != meld:
                classes.append("opens")
            if after is None or meld_of.get(after) != meld:
                classes.append("closes")
        if card in group_ends:
            classes.append("group-end")
        if card == hinted:
            classes.append("hinted")
        if card == drawn:
            classes.append("drawn")
        whole = None if meld is None else spread.melds[meld]
        facts = card == drawn, card == picked, view.leaves.get(card), card in view.knocks
        shown.append(HandCard(card, " ".join(classes), whole, *facts))
    if own_order:
        kept = seat.first_row or USUAL_ROW
        cut = min(max(kept, len(order) - LONGEST_ROW), LONGEST_ROW)
    else:
        cut = _break(groups, len(order)) or USUAL_ROW
    return shown[:cut], shown[cut:]
