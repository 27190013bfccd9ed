"""A seat's view as a row of integers: the one input to Expert's features.

Every decision is a choice among eleven cards to let go. After a draw they are the eleven held.
Before it they are the ten held and the card on offer: letting that one go means drawing from the
stock (or passing), and letting another go means taking the offer and throwing that card.

The network was trained without the fiftieth card, so each of that rule's two decisions is put to
it as the nearest one that it knows:

- Taking the fiftieth card is like having drawn it as the last card of the stock: knock, or wall.
- The discard before it is like one with a draw still left: the other player has one more turn.
"""

from dataclasses import replace

from engine.card import mask_of
from engine.round import Phase
from engine.rules import WALL
from engine.view import View

(
    # Masks of cards. These are also the planes of the board that the network reads.
    CHOICES,
    OFFERED,
    UNSEEN,
    THEY_HOLD,
    THEY_THREW,
    THEY_PASSED,
    THEIR_LAST,
    THEIR_SECOND_LAST,
    THEIR_FIRST_THREE,
    I_SHOWED,
    I_THREW,
    I_TOOK,
    # Numbers.
    STOCK,
    THEIR_TURNS,
    TAKES,
    OFFER_ROUND,
    LIMIT,
    MULTIPLIER,
    BIG_GIN,
    I_NEED,
    THEY_NEED,
) = range(21)
PLANES = STOCK
FIELDS = THEY_NEED + 1
# Values of OFFER_ROUND, which is 0 on an ordinary turn.
FIRST_OFFER, SECOND_OFFER = 1, 2


def knowledge(view: View) -> list[int]:
    """The decision facing the seat. After a take, it is the one that led to the take."""
    if view.barred is not None:
        return knowledge(_before_take(view))
    mine, theirs = view.mine, view.theirs
    top = 0 if view.throwing else 1 << view.pile[-1]
    offers_fiftieth = view.rules.fiftieth_card and view.throwing and view.stock_count == WALL
    offer_round = 0
    if view.phase is Phase.UPCARD:
        offer_round = SECOND_OFFER if view.dealer == view.seat else FIRST_OFFER
    return [
        view.hand | top,
        0 if view.phase is Phase.FIFTIETH else top,
        view.unseen,
        theirs.holds,
        theirs.threw,
        theirs.passed,
        mask_of(theirs.discards[-1:]),
        mask_of(theirs.discards[-2:-1]),
        mask_of(set(theirs.discards[:3])),
        mine.holds,
        mine.threw,
        mine.took,
        WALL + 1 if offers_fiftieth else view.stock_count,
        len(theirs.discards),
        view.takes,
        offer_round,
        view.limit,
        view.multiplier,
        int(view.rules.big_gin),
        view.rules.target - view.score[0],
        view.rules.target - view.score[1],
    ]


def _before_take(view: View) -> View:
    taken = view.barred
    assert taken is not None
    first_offer = view.rules.offers_upcard and not view.pile and view.takes == 1
    phase = Phase.UPCARD if first_offer else Phase.DRAW
    return replace(
        view,
        phase=Phase.FIFTIETH if view.must_knock else phase,
        hand=view.hand ^ 1 << taken,
        pile=(*view.pile, taken),
        takes=view.takes - 1,
        events=view.events[:-1],
    )
