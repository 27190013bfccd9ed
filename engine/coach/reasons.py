"""One true, concrete reason for a move, worked out from the seat's view."""

from collections.abc import Iterable
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from engine import bits
from engine.card import RANK_NAMES, Card, by_rank, cards_in, mask_of
from engine.expert.certainty import surely_wins
from engine.melds import arrange
from engine.moves import Action, Move
from engine.view import View, throws

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class Kind(Enum):
    FORCED_DRAW = auto()
    NO_MELD = auto()
    LITTLE_GAIN = auto()
    TAKE_FOR_GIN = auto()
    TAKE_MELDS = auto()
    TAKE_LOWERS = auto()
    TAKE_OPENS = auto()
    TAKE_SPARES_STOCK = auto()
    BIG_GIN = auto()
    GIN = auto()
    SURE_WIN = auto()
    KNOCK = auto()
    WAIT_FOR_GIN = auto()
    UNDERCUT_RISK = auto()
    OTHER_FEEDS = auto()
    OTHER_BREAKS_MELD = auto()
    OTHER_LOSES_OUTS = auto()
    RANK_GONE = auto()
    SAFE = auto()
    THEY_DECLINED = auto()
    HIGHEST = auto()
    JOINS_NOTHING = auto()
    SAFER = auto()
    KEEPS_OUTS = auto()


class Reason(NamedTuple):
    kind: Kind
    text: str


def instruction(view: View, move: Move) -> str:
    """The move as advice: "Throw K♣"."""
    if move.card is not None and move.action is Action.KNOCK:
        return f"{'Knock' if view.leaves[move.card] else 'Go gin'}, throwing {move.card.label}"
    if move.card is not None and move.action is Action.DISCARD:
        return f"Throw {move.card.label}"
    if move.action is Action.TAKE:
        return f"Take {view.pile[-1].label}"
    return {Action.PASS: "Pass", Action.DRAW: "Draw from the stock"}.get(
        move.action, "Declare Big Gin"
    )


def explain(view: View, move: Move, instead_of: Move | None = None) -> Reason:
    """Why to make the move. Given the move that was made instead, it prefers a contrast."""
    if move.action is Action.BIG_GIN:
        kind, why = Kind.BIG_GIN, "all eleven of your cards meld"
    elif move.action is Action.TAKE:
        kind, why = _for_take(view, view.pile[-1])
    elif move.card is None:
        kind, why = _for_declining(view, view.pile[-1])
    elif move.action is Action.KNOCK:
        kind, why = _for_knock(view, move.card)
    elif instead_of is not None and instead_of.action is Action.DISCARD and instead_of.card:
        kind, why = _contrast(view, move.card, instead_of.card) or _for_throw(view, move.card)
    else:
        kind, why = _for_playing_on(view, move.card) or _for_throw(view, move.card)
    return Reason(kind, f"{instruction(view, move)}: {why}.")


def _for_declining(view: View, top: Card) -> tuple[Kind, str]:
    if not view.allows(Move(Action.TAKE)):
        return Kind.FORCED_DRAW, f"you both passed {top.label}"
    if not bits.outs(view.hand) >> top & 1:
        return Kind.NO_MELD, f"{top.label} makes no meld with your cards"
    after = min(throws(view.hand | 1 << top, top).values())
    change = "still be" if after == view.deadwood else f"go from {view.deadwood} to"
    return Kind.LITTLE_GAIN, (
        f"with {top.label} your deadwood would {change} {after}, and as you "
        f"stand {_unseen(_outs(view, view.hand))} would meld"
    )


def _for_take(view: View, top: Card) -> tuple[Kind, str]:
    eleven = view.hand | 1 << top
    after = min(throws(eleven, top).values())
    if after == 0:
        return Kind.TAKE_FOR_GIN, "it gives you gin"
    for meld in arrange(eleven).melds:
        if top in meld:
            return Kind.TAKE_MELDS, f"it melds with {_listed(set(meld) - {top})}"
    if after < view.deadwood:
        return Kind.TAKE_LOWERS, f"it can lower your deadwood from {view.deadwood} to {after}"
    if opened := _outs(view, eleven) & ~bits.outs(view.hand):
        return Kind.TAKE_OPENS, f"with it, {_listed(cards_in(opened), 'or')} would meld too"
    return Kind.TAKE_SPARES_STOCK, f"it leaves the stock at {view.stock_count} cards"


def _for_knock(view: View, card: Card) -> tuple[Kind, str]:
    left = view.leaves[card]
    if left == 0:
        return Kind.GIN, "your other ten cards all meld"
    if surely_wins(view, view.hand ^ 1 << card):
        return Kind.SURE_WIN, "whatever they hold, it wins the match"
    time = _turns(view) if view.theirs.discards else "no time"
    return Kind.KNOCK, f"your deadwood is {left}, and they have had {time} to lower theirs"


def _for_playing_on(view: View, card: Card) -> tuple[Kind, str] | None:
    if view.deadwood > view.limit:
        return None
    kept = view.hand ^ 1 << card
    outs = cards_in(_outs(view, kept))
    gin = [out for out in outs if bits.deadwood_after_discard(kept | 1 << out) == 0]
    # With fewer than two draws left, the wall comes before this seat draws again.
    if gin and view.draws_left >= 2 and view.takes_left:
        return Kind.WAIT_FOR_GIN, f"hold off knocking, since {_listed(gin, 'or')} would be gin"
    return Kind.UNDERCUT_RISK, (
        f"hold off knocking, since after {_turns(view)} they may be down to {view.deadwood} or "
        "less and undercut you"
    )


def _contrast(view: View, card: Card, other: Card) -> tuple[Kind, str] | None:
    wanted = bits.outs(view.theirs.holds)
    if wanted >> other & 1 and not wanted >> card & 1:
        return Kind.OTHER_FEEDS, f"{other.label} melds with cards that you saw them take"
    melded = view.hand ^ mask_of(view.arrangement.loose)
    if melded >> other & 1 and view.leaves[other] > view.leaves[card]:
        return Kind.OTHER_BREAKS_MELD, (
            f"{other.label} is in a meld, and without it your deadwood is "
            f"{view.leaves[other]}, not {view.leaves[card]}"
        )
    kept, lost = (_outs(view, view.hand ^ 1 << each) for each in (card, other))
    if bits.count(kept) > bits.count(lost):
        return Kind.OTHER_LOSES_OUTS, (
            f"keeping {other.label} lets you meld with {_listed(cards_in(kept & ~lost), 'or')}"
        )
    return None


def _safer(view: View, card: Card, other: Card) -> tuple[Kind, str] | None:
    possible = cards_in(view.unseen | view.theirs.holds)

    def pairs(thrown: Card) -> int:
        near = [1 << each for each in possible if abs(each.rank - thrown.rank) <= 2]
        return sum(bool(bits.meldable(a | b | 1 << thrown)) for a, b in combinations(near, 2))

    fewer, more = pairs(card), pairs(other)
    if fewer >= more:
        return None
    return Kind.SAFER, (
        f"it is safer than {other.label}, as they could meld it in {_counted(fewer, 'way')} "
        f"rather than {NUMBERS[more]}"
    )


def _for_throw(view: View, card: Card) -> tuple[Kind, str]:
    bit, loose = 1 << card, view.arrangement.loose
    kept, rank = view.hand ^ bit, bits.ranks_of(bit) ^ bit
    alone = not kept & (rank | bits.beside(bit) | bits.beside(bits.beside(bit)))
    gone = bits.count(rank & mask_of(view.pile))
    if alone and gone >= 2:
        plural = "sixes" if card.value == 6 else f"{RANK_NAMES[card.rank]}s"
        return Kind.RANK_GONE, f"it joins nothing, and {NUMBERS[gone]} other {plural} are gone"
    if not bits.meldable(bit | view.unseen | view.theirs.holds) & bit:
        return Kind.SAFE, "they cannot meld it, as the cards it needs are yours or in the pile"
    if alone and (declined := cards_in(rank & view.theirs.threw)):
        return Kind.THEY_DECLINED, f"it joins nothing, and they threw {_listed(declined)}"
    if card in loose and card.value == max(each.value for each in loose):
        return Kind.HIGHEST, f"it is your highest deadwood, at {_counted(card.value, 'point')}"
    # A player would expect the throw that leaves least, so say what is wrong with that.
    expected = min(view.leaves, key=view.leaves.__getitem__)
    if found := _contrast(view, card, expected) or _safer(view, card, expected):
        return found
    if alone:
        return Kind.JOINS_NOTHING, "you hold no card of its rank, and none near it in its suit"
    return Kind.KEEPS_OUTS, (
        f"it leaves {view.leaves[card]} deadwood, and {_unseen(_outs(view, kept))} would still meld"
    )


def _outs(view: View, hand: int) -> int:
    return bits.outs(hand) & view.unseen


def _counted(number: int, noun: str) -> str:
    word = NUMBERS[number] if number < len(NUMBERS) else number
    return f"{word} {noun}{'' if number == 1 else 's'}"


def _unseen(mask: int) -> str:
    return _counted(bits.count(mask), "unseen card")


def _turns(view: View) -> str:
    return _counted(len(view.theirs.discards), "turn")


def _listed(cards: Iterable[Card], joiner: str = "and") -> str:
    *most, last = (card.label for card in sorted(cards, key=by_rank))
    return f"{', '.join(most)} {joiner} {last}" if most else last
