"""Replays a record: every seal, move, spread and score."""

import re
from dataclasses import asdict
from typing import Any, NamedTuple

from engine import bits
from engine.card import DECK, Card, card, cards, mask_of
from engine.layoffs import best_defence
from engine.melds import Meld, is_set
from engine.moves import THROWS, Action, parse_move
from engine.record import FORMAT, LAST_LINE, STOCK_LINE, TITLE
from engine.record.lines import Lines, RecordError
from engine.record.write import match_text, pair, result_text, rule_label, rule_text
from engine.round import UPCARD_AT, Round
from engine.rules import HAND_SIZE, PRESETS, Rules
from engine.scoring import Outcome, tally
from engine.seal import SALT_BYTES, seal


class Verdict(NamedTuple):
    hands: int
    sealed: int
    match: str

    def __str__(self) -> str:
        return (
            f"The record is sound. Hands: {self.hands}, with {self.sealed} sealed. "
            f"Match: {self.match}."
        )


def check(data: bytes) -> Verdict:
    """Raises RecordError, naming the first line that is wrong."""
    lines = Lines(data)
    with lines.read(TITLE) as version:
        if version != str(FORMAT):
            raise ValueError(f"this release reads records of format {FORMAT} only")
    for seat in (1, 2):
        with lines.read(f"Player {seat}"):
            pass
    rules = _read_rules(lines)
    hands: list[tuple[int | None, int]] = []
    dealer, sealed = None, 0
    while lines.label == "hand" and tally(hands, rules).winner is None:
        lines.expect("Hand", str(len(hands) + 1))
        dealer = _read_dealer(lines, dealer)
        deck, has_seal = _read_deal(lines, dealer)
        sealed += has_seal
        hands.append(_read_showdown(lines, _read_moves(lines, Round.deal(deck, dealer, rules))))
        lines.expect("Score", pair(tally(hands, rules).points))
    with lines.read("Match") as ending:
        endings = [match_text(tally(hands, rules), resigned) for resigned in (None, 0, 1)]
        if ending not in endings:
            raise ValueError(f"this should read 'Match: {endings[0]}'")
    lines.expect(LAST_LINE, "")
    return Verdict(len(hands), sealed, ending)


def _read_rules(lines: Lines) -> Rules:
    """The named preset, of which only the options may differ."""
    with lines.read("Rules") as name:
        Rules.preset(name)
    values: dict[str, Any] = asdict(PRESETS[name])
    for key in list(values)[1:]:
        if key == "target":
            with lines.read("Target") as target:
                values[key] = Rules.preset(name, target=_number(target)).target
        elif key == "big_gin":
            with lines.read("Big gin") as played:
                if played not in ("yes", "no"):
                    raise ValueError("this should be yes or no")
                values[key] = played == "yes"
        else:
            lines.expect(rule_label(key), rule_text(values[key]))
    return Rules(**values)


def _number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", text):
        raise ValueError(f"{text[:20]!r} is not a number")
    return int(text)


def _read_dealer(lines: Lines, last: int | None) -> int:
    with lines.read("Dealer") as name:
        if name not in ("player 1", "player 2"):
            raise ValueError("the dealer is player 1 or player 2")
        dealer = int(name[-1]) - 1
        if dealer == last:
            raise ValueError("the deal alternates, and this player dealt the last hand")
    return dealer


def _read_deal(lines: Lines, dealer: int) -> tuple[list[Card], bool]:
    seal_line, salt = lines.number, ""
    with lines.read("Seal") as claimed:
        if not re.fullmatch("none|[0-9a-f]{64}", claimed):
            raise ValueError("a seal is 64 hexadecimal digits")
    if claimed != "none":
        with lines.read("Salt") as salt:
            if not re.fullmatch(f"[0-9a-f]{{{2 * SALT_BYTES},}}", salt):
                raise ValueError(f"a salt is {2 * SALT_BYTES} or more hexadecimal digits")
    deck: list[Card] = []
    for label, size in (
        (f"Dealt to {2 - dealer}", HAND_SIZE),
        (f"Dealt to {dealer + 1}", HAND_SIZE),
        ("Upcard", 1),
        ("Stock", STOCK_LINE),
        ("Stock", len(DECK) - UPCARD_AT - 1 - STOCK_LINE),
    ):
        with lines.read(label) as value:
            if len(dealt := cards(value)) != size:
                raise ValueError(f"there should be {size} cards here, not {len(dealt)}")
            deck += dealt
            mask_of(deck)
    if salt and seal(salt, deck) != claimed:
        raise RecordError(f"line {seal_line}: the seal does not match the salt and cards below it")
    return deck, bool(salt)


def _read_moves(lines: Lines, state: Round) -> Round:
    while not state.over:
        with lines.read(f"{state.turn + 1}") as value:
            word, _, named = value.partition(" ")
            whole = word in (*THROWS, Action.BIG_GIN)
            state = state.play(parse_move(value if whole else word))
            moved = state.events[-1].card
            if not whole and (not named or card(named) != moved):
                raise ValueError(f"the card here was {moved}")
    return state


def _read_showdown(lines: Lines, state: Round) -> tuple[int | None, int]:
    """Any spread as good as the best is accepted: the fixed order among equals is not a rule."""
    result, knocker = state.result(), state.turn
    hand, other = state.hands[knocker], state.hands[1 - knocker]
    with lines.read(f"Melds of {knocker + 1}") as value:
        melds, loose = _read_melds(value, hand, [], result.knocker_deadwood)
        sets = mask_of(each for meld in melds if is_set(meld) for each in meld)
        offers = bits.count(bits.extensions(hand, sets))
        if offers > bits.count(bits.extensions(hand, bits.best_sets(hand))):
            raise ValueError("an equal spread offers fewer lay-offs")
    with lines.read(f"Deadwood of {knocker + 1}") as value:
        _read_deadwood(value, loose, result.knocker_deadwood)

    open_melds = melds if result.outcome in (Outcome.KNOCK, Outcome.UNDERCUT) else []
    least = best_defence(other, open_melds)[0].deadwood
    with lines.read(f"Melds of {2 - knocker}") as value:
        _, unmelded = _read_melds(value, other, open_melds, least)
    with lines.read(f"Deadwood of {2 - knocker}") as value:
        laid = unmelded ^ _read_deadwood(value, unmelded, least)
    with lines.read("Laid off") as value:
        if _mask(value) != laid:
            raise ValueError("these are not the defender's remaining cards")
        if _unplaced(laid, open_melds):
            raise ValueError("these cards cannot all be laid off")
    lines.expect("Result", result_text(result, knocker))
    return result.winner(knocker), result.points


def _unplaced(laid: int, melds: list[Meld]) -> int:
    runs = mask_of(each for meld in melds if not is_set(meld) for each in meld)
    while more := laid & bits.beside(runs) & ~runs:
        runs |= more
    return laid & ~runs & ~bits.ranks_of(mask_of(meld[0] for meld in melds if is_set(meld)))


def _mask(value: str) -> int:
    return 0 if value.strip() == "none" else mask_of(cards(value))


def _read_melds(
    value: str, hand: int, open_melds: list[Meld], least: int
) -> tuple[list[Meld], int]:
    """The melds, and the rest of the hand, which after lay-offs must count the `least`."""
    melds = [] if value == "none" else [cards(part) for part in value.split("/")]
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


def _read_deadwood(value: str, unmelded: int, least: int) -> int:
    listed, _, total = value.partition("=")
    loose = _mask(listed)
    if loose & ~unmelded:
        raise ValueError("these are not the player's unmelded cards")
    if _number(total.strip()) != bits.value(loose):
        raise ValueError(f"these cards add up to {bits.value(loose)}")
    if bits.value(loose) != least:
        raise ValueError(f"the deadwood should be {least}")
    return loose
