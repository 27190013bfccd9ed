"""Checks the lines of a record that show both hands."""

from engine import bits
from engine.bits import Mask
from engine.card import mask_of
from engine.layoffs import best_defence
from engine.melds import Meld, is_set
from engine.record.lines import Fault, Lines, card_list, number
from engine.record.write import result_text
from engine.round import Round
from engine.rules import HAND_SIZE
from engine.scoring import Outcome, Result


def read_showdown(lines: Lines, state: Round) -> Result:
    """Any spread as good as the best is accepted: the fixed order among equals is not a rule."""
    result, knocker = state.result(), state.turn
    hand, other = state.hands[knocker], state.hands[1 - knocker]
    with lines.read(f"Melds of {knocker + 1}", Fault.SPREAD) as value:
        melds, loose = _read_melds(value, hand, [], result.knocker_deadwood)
        sets = mask_of(each for meld in melds if is_set(meld) for each in meld)
        offers = bits.count(bits.extensions(hand, sets))
        if offers > bits.count(bits.extensions(hand, bits.best_sets(hand))):
            raise ValueError("an equal spread offers fewer lay-offs")
    with lines.read(f"Deadwood of {knocker + 1}", Fault.SPREAD) as value:
        _read_deadwood(value, loose, result.knocker_deadwood)

    open_melds = melds if result.outcome in (Outcome.KNOCK, Outcome.UNDERCUT) else []
    least = best_defence(other, open_melds)[0].deadwood
    with lines.read(f"Melds of {2 - knocker}", Fault.SPREAD) as value:
        _, unmelded = _read_melds(value, other, open_melds, least)
    with lines.read(f"Deadwood of {2 - knocker}", Fault.SPREAD) as value:
        laid = unmelded ^ _read_deadwood(value, unmelded, least)
    with lines.read("Laid off", Fault.SPREAD) as value:
        if _mask(value) != laid:
            raise ValueError("these are not the defender's remaining cards")
        if _unplaced(laid, open_melds):
            raise ValueError("these cards cannot all be laid off")
    lines.expect("Result", result_text(result, knocker), Fault.SCORE)
    return result


def _unplaced(laid: Mask, melds: list[Meld]) -> Mask:
    runs = mask_of(each for meld in melds if not is_set(meld) for each in meld)
    while more := laid & bits.beside(runs) & ~runs:
        runs |= more
    return laid & ~runs & ~bits.ranks_of(mask_of(meld[0] for meld in melds if is_set(meld)))


def _mask(value: str) -> Mask:
    return 0 if value.strip() == "none" else mask_of(card_list(value))


def _read_melds(
    value: str, hand: Mask, open_melds: list[Meld], least: int
) -> tuple[list[Meld], Mask]:
    """The melds, and the rest of the hand, which after lay-offs must count the `least`."""
    melds = [] if value == "none" else [card_list(it) for it in value.split("/", HAND_SIZE)]
    for meld in melds:
        group = mask_of(meld)
        run = bits.in_runs(group) == group and bits.count(bits.above(group) & group) + 1
        if len(meld) < 3 or not (len({each.rank for each in meld}) == 1 or run == len(meld)):
            raise ValueError("a meld is three or more of a rank, or in sequence in one suit")
        if group & ~hand:
            raise ValueError("the player does not hold these cards")
        hand ^= group
    if (left := bits.value(_unplaced(hand, open_melds))) != least:
        raise ValueError(f"these melds leave {left} deadwood, and the best leave {least}")
    return melds, hand


def _read_deadwood(value: str, unmelded: Mask, least: int) -> Mask:
    listed, _, total = value.partition("=")
    loose = _mask(listed)
    if loose & ~unmelded:
        raise ValueError("these are not the player's unmelded cards")
    if number(total.strip()) != bits.value(loose):
        raise ValueError(f"these cards add up to {bits.value(loose)}")
    if bits.value(loose) != least:
        raise ValueError(f"the deadwood should be {least}")
    return loose
