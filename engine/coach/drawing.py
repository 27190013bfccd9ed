"""Facts that favour the pile over the stock, or the stock over the pile."""

from functools import lru_cache

from engine import bits
from engine.card import cards_in
from engine.coach.facts import Fact, Kind
from engine.coach.judge import Judgement
from engine.coach.prospects import Prospects
from engine.coach.throwing import DEADWOOD_POINT, OUT
from engine.melds import arrange
from engine.moves import TAKE
from engine.players.common import deadwood_after_take
from engine.round import Phase
from engine.view import View, throws

LAST_DRAWS = 4


# A table that shows a hint asks again at each redraw, and this alone needs the whole network.
@lru_cache(maxsize=256)
def for_take(view: View) -> Fact | None:
    """The facts allow for the throw that Expert follows with, so the next hint bears them out."""
    if deadwood_after_take(view) == 0:
        return Fact(Kind.TAKE_FOR_GIN)
    if view.deadwood == 0:
        return None
    top, then = view.pile[-1], Judgement(view).choice(TAKE)
    before, after = (
        Prospects(view, view.hand),
        Prospects(view, view.hand ^ 1 << top ^ 1 << then.card),
    )
    if then.knock:
        return Fact(Kind.TAKE_TO_KNOCK, (), (after.deadwood,))
    for meld in arrange(after.kept).melds:
        if top in meld:
            return Fact(Kind.TAKE_MELDS, tuple(card for card in meld if card != top))
    if view.draws_left > 1 and bits.count(after.gin_outs) > bits.count(before.gin_outs):
        return Fact(Kind.TAKE_NEARS_GIN, cards_in(after.gin_outs))
    more_outs = bits.count(after.outs) - bits.count(before.outs) if view.draws_left > 1 else 0
    weightier = more_outs * OUT > (before.deadwood - after.deadwood) * DEADWOOD_POINT
    partners = [
        it for it in cards_in(after.outs) if not bits.loose_cards(after.kept | 1 << it) >> top & 1
    ]
    if more_outs > 0 and weightier and partners:
        return Fact(Kind.TAKE_OPENS, tuple(partners))
    if after.deadwood < before.deadwood:
        return Fact(Kind.TAKE_LOWERS, (then.card,), (after.deadwood, before.deadwood))
    if view.draws_left <= LAST_DRAWS:
        return Fact(Kind.TAKE_SPARES_STOCK, (), (view.draws_left,))
    return None


def for_declining(view: View) -> Fact | None:
    if view.deadwood == 0:
        return Fact(Kind.KEEPS_GIN) if deadwood_after_take(view) else None
    top, now = view.pile[-1], Prospects(view, view.hand)
    leaves = throws(view.hand | 1 << top, top)
    least = min(leaves.values())
    if least == 0:
        return None
    if now.gin_outs:
        return Fact(Kind.DRAW_FOR_GIN, cards_in(now.gin_outs))
    if (
        view.draws_left == 1
        and view.phase is Phase.DRAW
        and least > view.limit
        and not view.rules.fiftieth_card
    ):
        return Fact(Kind.DRAW_ENDS_HAND)
    if not bits.outs(view.hand) >> top & 1:
        return Fact(Kind.NO_MELD, cards_in(now.outs)) if now.outs else Fact(Kind.NO_MELD_NO_OUTS)
    if least >= now.deadwood:
        return Fact(Kind.NO_GAIN)

    kept = (view.hand ^ 1 << top ^ 1 << card for card in leaves if leaves[card] == least)
    taken = max((Prospects(view, each) for each in kept), key=lambda each: bits.count(each.outs))
    loose = bits.loose_cards(view.hand)
    if now.fresh_outs and bits.loose_cards(view.hand | 1 << top) == loose:
        return Fact(Kind.ONLY_LENGTHENS, cards_in(now.fresh_outs))
    if bits.count(taken.outs) < bits.count(now.outs):
        return Fact(Kind.TAKE_LOSES_OUTS, cards_in(now.outs & ~taken.outs))
    better = tuple(card for card, saved in now.savings.items() if saved > now.deadwood - least)
    return Fact(Kind.STOCK_DOES_MORE, better) if len(better) > 1 else None
