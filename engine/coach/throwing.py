"""Facts that favour one throw over another. The weightiest is the reason."""

from collections.abc import Iterator
from itertools import combinations

from engine import bits
from engine.card import Card, cards_in
from engine.coach.chances import Chances
from engine.coach.facts import Fact, Kind, per_cent
from engine.coach.knocking import draws_again
from engine.coach.prospects import Prospects
from engine.melds import arrange, is_set
from engine.view import View

# Roughly what each is worth, in points. They only choose among facts that are all true.
DEADWOOD_POINT, OUT, GIN_OUT, KNOCK_OUT, WAY, SURE_DANGER = 0.5, 1.0, 3.0, 0.1, 0.1, 10.0
CLEARLY_SAFER = 10
"""In per cent. A smaller difference is mentioned only when nothing else tells two cards apart."""

Weighed = Iterator[tuple[float, Fact]]


def for_throw(view: View, card: Card, other: Card) -> Fact | None:
    mine, rivals = (Prospects(view, view.hand ^ 1 << each) for each in (card, other))
    if broken := _broken_meld(mine, rivals, other):
        return Fact(Kind.BREAKS_MELD, broken)
    facts = [*_safety(view, card, other)]
    if mine.deadwood < rivals.deadwood:
        fact = Fact(Kind.LESS_DEADWOOD, (), (mine.deadwood, rivals.deadwood))
        facts.append((DEADWOOD_POINT * (rivals.deadwood - mine.deadwood), fact))
    if draws_again(view):
        facts += _hopes(mine, rivals, card, other)
    return max(facts, key=lambda weighed: weighed[0])[1] if facts else None


def highest_and_idle(view: View, card: Card) -> bool:
    """Whether this is the throw that anyone would make: it alone leaves least, and is no use."""
    rest = view.hand ^ 1 << card
    least = all(left > view.leaves[card] for other, left in view.leaves.items() if other != card)
    highest = all(each.value < card.value for each in cards_in(bits.loose_cards(rest)))
    partners = (bits.meldable(view.hand | 1 << out) >> card & 1 for out in cards_in(view.unseen))
    return least and highest and not any(partners)


def alike(view: View, card: Card, other: Card) -> Fact | None:
    """For two throws of which no fact favours the first."""
    if view.leaves[card] != view.leaves[other] or for_throw(view, other, card):
        return None
    return Fact(Kind.ALIKE, (), (view.leaves[card],))


def _broken_meld(mine: Prospects, rivals: Prospects, other: Card) -> tuple[Card, ...]:
    """The meld that I keep, and whose other cards the rival would leave loose."""
    loose = bits.loose_cards(rivals.kept)
    for meld in arrange(mine.kept).melds:
        if other in meld and rivals.deadwood > mine.deadwood:
            spare = is_set(meld) and len(meld) == 4
            return meld if not spare and any(loose >> card & 1 for card in meld) else ()
    return ()


def _hopes(mine: Prospects, rivals: Prospects, card: Card, other: Card) -> Weighed:
    gin = bits.count(mine.gin_outs), bits.count(rivals.gin_outs)
    if gin[0] > gin[1]:
        # Every card for gin is an out too, and this says more.
        only = Fact(Kind.KEEPS_GIN_OUTS, cards_in(mine.gin_outs))
        yield GIN_OUT * (gin[0] - gin[1]), Fact(Kind.MORE_GIN, (), gin) if gin[1] else only
        return
    outs = bits.count(mine.outs), bits.count(rivals.outs)
    gained, other_is_loose = mine.outs & ~rivals.outs, bits.loose_cards(mine.kept) >> other & 1
    if outs[0] > outs[1]:
        fact = Fact(Kind.MORE_OUTS, (), outs)
        partners = tuple(out for out in cards_in(gained) if _melds(mine.kept, other, out))
        if partners and other_is_loose and not rivals.outs & ~mine.outs:
            fact = Fact(Kind.KEEPS_OUTS, partners)
        yield OUT * (outs[0] - outs[1]), fact
    elif mine.outs and mine.deadwood >= rivals.deadwood:
        best = min(mine.after_draw, key=mine.after_draw.__getitem__)
        lows = mine.after_draw[best], min(rivals.after_draw.values())
        if lows[0] < lows[1]:
            yield WAY * (lows[1] - lows[0]), Fact(Kind.BETTER_OUTS, (best,), lows)
    if mine.deadwood > mine.view.limit and mine.deadwood >= rivals.deadwood:
        knocks = bits.count(mine.knock_outs), bits.count(rivals.knock_outs)
        if knocks[0] > knocks[1]:
            yield KNOCK_OUT * (knocks[0] - knocks[1]), Fact(Kind.NEARER_KNOCK, (), knocks)
    if bits.loose_cards(rivals.kept) >> card & 1 and other_is_loose:
        ways = rivals.ways(card), mine.ways(other)
        if ways[0] < ways[1]:
            fact = Fact(Kind.FEWER_WAYS, (), ways) if ways[0] else Fact(Kind.DEAD_CARD)
            yield WAY * (ways[1] - ways[0]), fact


def _melds(kept: int, card: Card, out: Card) -> bool:
    return not bits.loose_cards(kept | 1 << out) >> card & 1


def _safety(view: View, card: Card, other: Card) -> Weighed:
    chances = Chances.of(view)
    mine, rivals = dangers = per_cent(chances.danger(card)), per_cent(chances.danger(other))
    if mine >= rivals or (view.draws_left == 0 and not view.rules.fiftieth_card):
        return
    weight = SURE_DANGER * (rivals - mine) / 100 if rivals - mine >= CLEARLY_SAFER else WAY / 2
    theirs, bit = view.theirs, 1 << other
    declined = theirs.threw & ~theirs.holds & ~view.hand
    if rivals == 100:
        pairs = combinations(cards_in(theirs.holds), 2)
        pair = next((a, b) for a, b in pairs if bits.meldable(bit | 1 << a | 1 << b))
        yield weight, Fact(Kind.FEEDS, pair)
    elif mine == 0:
        yield weight, Fact(Kind.CANNOT_MELD, (), (rivals,))
    elif taken := theirs.holds & _near(other, view) & ~_near(card, view):
        yield weight, Fact(Kind.NEAR_TAKEN, cards_in(taken)[:1], dangers)
    elif card.rank != other.rank and (thrown := declined & bits.ranks_of(1 << card)):
        yield weight, Fact(Kind.THEY_THREW, cards_in(thrown)[:1], dangers)
    else:
        yield weight, Fact(Kind.SAFER, (), dangers)


def _near(card: Card, view: View) -> int:
    """The cards that they may hold and that could make a meld of three with this one."""
    possible, bit = view.unseen | view.theirs.holds, 1 << card
    in_set = bits.in_sets(possible & bits.ranks_of(bit) | bit)
    in_run = bits.in_runs(possible & bits.beside(bit | bits.beside(bit)) | bit)
    return (in_set | in_run) & ~bit
