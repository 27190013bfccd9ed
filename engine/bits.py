"""The meld solver, on hands held as 52-bit integers.

Runs never cross suits, so a table over the 8,192 holdings of one suit answers for them, and only
the few possible sets need a search. Everything here is plain integer code, which the site runs as
Python and the trainer compiles with numba.
"""

Mask = int
"""Some cards, a bit for each: 13 * suit + rank."""

SUIT = (1 << 13) - 1
ALL = (1 << 52) - 1
ACES = 1 | 1 << 13 | 1 << 26 | 1 << 39
KINGS = ACES << 12
IMPOSSIBLE = 1000

count = int.bit_count


def above(mask: Mask) -> Mask:
    return (mask & ~KINGS) << 1


def below(mask: Mask) -> Mask:
    return (mask & ~ACES) >> 1


def beside(mask: Mask) -> Mask:
    return (mask & ~KINGS) << 1 | (mask & ~ACES) >> 1


def ranks_of(mask: Mask) -> Mask:
    """All four cards of every rank in the mask."""
    return ((mask | mask >> 13 | mask >> 26 | mask >> 39) & SUIT) * ACES


def in_runs(mask: Mask) -> Mask:
    middles = mask & (mask & ~KINGS) << 1 & (mask & ~ACES) >> 1
    return middles | middles << 1 | middles >> 1


def in_sets(mask: Mask) -> Mask:
    c, d, h, s = mask & SUIT, mask >> 13 & SUIT, mask >> 26 & SUIT, mask >> 39
    return (c & d & (h | s) | h & s & (c | d)) * ACES & mask


def meldable(mask: Mask) -> Mask:
    """The cards that are in some meld, though perhaps not all at once."""
    return in_runs(mask) | in_sets(mask)


def outs(mask: Mask) -> Mask:
    """The other cards that would make or lengthen a meld."""
    c, d, h, s = mask & SUIT, mask >> 13 & SUIT, mask >> 26 & SUIT, mask >> 39
    paired = (c | d) & (h | s) | c & d | h & s
    up, down = (mask & ~KINGS) << 1, (mask & ~ACES) >> 1
    runs = up & down | (up & mask & ~KINGS) << 1 | (down & mask & ~ACES) >> 1
    return (paired * ACES | runs) & ~mask


def _suit_tables() -> tuple[list[int], list[int], list[int]]:
    values = [0]
    for rank in range(13):
        values += [total + min(rank + 1, 10) for total in values]
    loose = [held & ~in_runs(held) for held in range(SUIT + 1)]
    cost = [values[held] for held in loose]
    after_discard = [
        min((cost[held ^ 1 << rank] for rank in range(13) if held >> rank & 1), default=IMPOSSIBLE)
        for held in range(SUIT + 1)
    ]
    return values, cost + [count(held) for held in loose], after_discard


# LOOSE has two halves: the value of a suit's cards outside runs, and then their number.
VALUES, LOOSE, AFTER_DISCARD = _suit_tables()
BY_VALUE, BY_NUMBER = 0, SUIT + 1


def value(mask: Mask) -> int:
    return (
        VALUES[mask & SUIT]
        + VALUES[mask >> 13 & SUIT]
        + VALUES[mask >> 26 & SUIT]
        + VALUES[mask >> 39]
    )


def _least(hand: Mask, tried: Mask, measure: int) -> int:
    c, d, h, s = hand & SUIT, hand >> 13 & SUIT, hand >> 26 & SUIT, hand >> 39
    ranks = (c & d & (h | s) | h & s & (c | d)) & ~tried
    if not ranks:
        return LOOSE[measure + c] + LOOSE[measure + d] + LOOSE[measure + h] + LOOSE[measure + s]
    rank = ranks & -ranks
    group = hand & rank * ACES
    best = _least(hand ^ group, tried, measure)
    wanted = group & in_runs(hand)
    if wanted:
        best = min(best, _least(hand, tried | rank, measure))
        while wanted and group == rank * ACES:
            lent = wanted & -wanted
            wanted ^= lent
            best = min(best, _least(hand ^ group | lent, tried, measure))
    return best


def deadwood(hand: Mask) -> int:
    """The least deadwood that the hand can have."""
    return _least(hand, 0, BY_VALUE)


def fewest_loose(hand: Mask) -> int:
    """The fewest cards that the hand can leave out of melds."""
    return _least(hand, 0, BY_NUMBER)


def _least_after_discard(hand: Mask, tried: Mask) -> int:
    c, d, h, s = hand & SUIT, hand >> 13 & SUIT, hand >> 26 & SUIT, hand >> 39
    ranks = (c & d & (h | s) | h & s & (c | d)) & ~tried
    if not ranks:
        lc, ld, lh, ls = LOOSE[c], LOOSE[d], LOOSE[h], LOOSE[s]
        change = min(
            AFTER_DISCARD[c] - lc,
            AFTER_DISCARD[d] - ld,
            AFTER_DISCARD[h] - lh,
            AFTER_DISCARD[s] - ls,
        )
        return lc + ld + lh + ls + change
    rank = ranks & -ranks
    group = hand & rank * ACES
    best = _least_after_discard(hand ^ group, tried)
    if group & in_runs(hand):
        best = min(best, _least_after_discard(hand, tried | rank))
    spare = group if group == rank * ACES else 0
    while spare:
        lent = spare & -spare
        spare ^= lent
        best = min(best, _least_after_discard(hand ^ group | lent, tried))
    return best


def deadwood_after_discard(hand: Mask) -> int:
    """The least deadwood of eleven cards once any one of them is thrown."""
    return _least_after_discard(hand, 0)


def extensions(hand: Mask, sets: Mask) -> Mask:
    """The cards outside the hand that could be laid straight onto its spread."""
    return (ranks_of(sets) | beside(in_runs(hand ^ sets))) & ~hand


def _spread_order(hand: Mask, sets: Mask) -> int:
    rest = hand ^ sets
    return value(rest & ~in_runs(rest)) * 64 + count(extensions(hand, sets))


def _choose_sets(hand: Mask, sets: Mask, undecided: Mask) -> Mask:
    if not undecided:
        return sets
    group = undecided & ranks_of(undecided & -undecided)
    undecided ^= group
    best = _choose_sets(hand, sets | group, undecided)
    wanted = group & in_runs(hand)
    # Leave the whole rank to the runs; then, from four of a kind, lend them one card at a time.
    lent = group if wanted else 0
    while lent:
        other = _choose_sets(hand, sets | group ^ lent, undecided)
        if _spread_order(hand, other) < _spread_order(hand, best):
            best = other
        lent = wanted & -wanted if count(group) == 4 else 0
        wanted ^= lent
    return best


def best_sets(hand: Mask) -> Mask:
    """The cards to meld as sets; every run among the rest is melded too.

    The spread has the least deadwood and then the fewest extensions. Where those tie, the first
    found stands: sets before runs.
    """
    return _choose_sets(hand, 0, in_sets(hand))


def loose_cards(hand: Mask) -> Mask:
    rest = hand ^ best_sets(hand)
    return rest & ~in_runs(rest)


def best_layoffs(hand: Mask, runs: Mask, fourths: Mask) -> Mask:
    """The cards to lay off on `runs`, or as one of the `fourths` of sets, for the least deadwood.

    Of equal defences, the one that lays off fewest cards stands.
    """
    best, best_order = 0, deadwood(hand) * 16
    run_ends = beside(runs)
    choices = hand & (run_ends | fourths)
    while choices:
        laid = choices & -choices
        choices ^= laid
        # A card that fits both goes on the run, where another may follow it.
        laid |= best_layoffs(hand ^ laid, runs | laid & run_ends, fourths)
        order = deadwood(hand ^ laid) * 16 + count(laid)
        if order < best_order:
            best, best_order = laid, order
    return best
