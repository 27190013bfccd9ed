"""Replays a record: every seal, move, spread and score."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from engine.card import DECK, Card, mask_of, text
from engine.house import OFFERED, describe, out_of_range
from engine.match import Match
from engine.moves import THROWS, Action, parse_move
from engine.record import LAST_LINE, STOCK_LINE, TITLE
from engine.record.formats import (
    FORMAT_1_OPTIONS,
    FORMAT_1_PRESETS,
    FORMAT_1_TARGETS,
    RULE_LINES,
    rule_text,
    upcard_label,
)
from engine.record.lines import Fault, Lines, RecordError, card_list, number
from engine.record.showdown import read_showdown
from engine.record.write import Played, match_text, score_text
from engine.round import UPCARD_AT, Round
from engine.rules import HAND_SIZE, PRESETS, Rules
from engine.seal import SALT_BYTES, seal
from engine.seats import Seat

DEALS_NEXT = {
    "alternate": "the deal alternates, and this player dealt the last hand",
    "winner": "the winner of a hand deals the next, or its dealer after a wall",
    "loser": "the loser of a hand deals the next, or its dealer after a wall",
}


class Verdict(NamedTuple):
    hands: int
    sealed: int
    match: str

    def __str__(self) -> str:
        return (
            f"The record is sound. Hands: {self.hands}, with {self.sealed} sealed. "
            f"Match: {self.match}."
        )


class Record(NamedTuple):
    """What a sound record holds: the arguments that `write` would make it from."""

    rules: Rules
    names: tuple[str, str]
    rounds: tuple[Played, ...]
    resigned: Seat | None

    def matches(self) -> list[Match]:
        """The match before each round, and then after the last."""
        steps = [Match(self.rules, self.rounds[0].state.dealer if self.rounds else 0)]
        for state, result, _ in self.rounds:
            steps.append(steps[-1].after(*result.for_pad(state.turn)))
        return steps

    @property
    def verdict(self) -> Verdict:
        sealed = sum(1 for played in self.rounds if played.salt)
        ending = match_text(self.matches()[-1].tally, self.resigned)
        return Verdict(len(self.rounds), sealed, ending)


def check(data: bytes | str) -> Verdict:
    """Raises RecordError, naming the first line that is wrong."""
    return read(data).verdict


def read(data: bytes | str) -> Record:
    """Check a record as `check` does, and hand back what it holds."""
    lines = Lines(data)
    with lines.read(TITLE, Fault.UNKNOWN_FORMAT) as version:
        if version not in map(str, RULE_LINES):
            raise ValueError(f"this release reads records of formats 1 to {max(RULE_LINES)} only")
    names = lines.text("Player 1"), lines.text("Player 2")
    match = Match(_read_rules(lines, int(version)), dealer=0)
    rounds: list[Played] = []
    while lines.label == "hand" and match.winner is None:
        lines.expect("Hand", str(len(rounds) + 1), Fault.SCORE)
        match = _read_dealer(lines, match)
        deck, salt = _read_deal(lines, match)
        state = _read_moves(lines, match.deal(deck))
        result = read_showdown(lines, state)
        rounds.append(Played(state, result, salt))
        match = match.after(*result.for_pad(state.turn))
        lines.expect("Score", score_text(match.tally), Fault.SCORE)
    resigned = _read_ending(lines, match)
    lines.expect(LAST_LINE, "", Fault.UNEXPECTED_LINE)
    return Record(match.rules, names, tuple(rounds), resigned)


def _read_rules(lines: Lines, version: int) -> Rules:
    presets = FORMAT_1_PRESETS if version == 1 else tuple(PRESETS)
    with lines.read("Rules", Fault.RULES) as name:
        if name not in presets:
            raise ValueError(f"rules must be one of {', '.join(presets)}")
    rules = PRESETS[name]
    for field, label in RULE_LINES[version].items():
        if version == 1 and field not in FORMAT_1_OPTIONS:
            lines.expect(label, rule_text(getattr(rules, field)), Fault.RULES)
            continue
        with lines.read(label, Fault.RULES) as written:
            value = _rule_value(written, getattr(rules, field))
            if version == 1 and field == "target" and value not in FORMAT_1_TARGETS:
                raise ValueError(f"target must be one of {', '.join(map(str, FORMAT_1_TARGETS))}")
            if out_of_range({field: value}):
                raise ValueError(f"this should be {describe(OFFERED[field])}")
            rules = replace(rules, **{field: value})
    return rules


def _rule_value(written: str, usual: object) -> Any:
    if isinstance(usual, bool):
        if written not in ("yes", "no"):
            raise ValueError("this should be yes or no")
        return written == "yes"
    return number(written) if isinstance(usual, int) else written


def _read_dealer(lines: Lines, match: Match) -> Match:
    """Either player may deal first. After that the rules say who does."""
    with lines.read("Dealer", Fault.DEALER) as name:
        if name not in ("player 1", "player 2"):
            raise ValueError("the dealer is player 1 or player 2")
        dealer = int(name[-1]) - 1
        if match.pad and dealer != match.dealer:
            if match.pad[-1][0] is None and match.rules.wall_redeals:
                raise ValueError("after a wall the same player deals again")
            raise ValueError(DEALS_NEXT[match.rules.next_dealer])
    return match if match.pad else Match(match.rules, dealer)


def _read_ending(lines: Lines, match: Match) -> Seat | None:
    """The seat that resigned, if one did."""
    right = match_text(match.tally, None)
    with lines.read("Match", Fault.SCORE, f"Match: {right}") as ending:
        # A match that was won reads the same for all three, and None is the one that stays.
        endings = {match_text(match.tally, resigned): resigned for resigned in (0, 1, None)}
        if ending not in endings:
            raise ValueError(f"this should read 'Match: {right}'")
    return endings[ending]


def _read_deal(lines: Lines, match: Match) -> tuple[list[Card], str]:
    """The deck and its salt. A seal is the longest line, so e-mail may have broken it anywhere."""
    seal_line, salt, dealer = lines.number, "", match.dealer
    with lines.read("Seal", Fault.MALFORMED_SEAL) as value:
        if not re.fullmatch("none|[0-9a-f]{64}", claimed := value.replace(" ", "")):
            raise ValueError("a seal is 64 hexadecimal digits")
    if claimed != "none":
        with lines.read("Salt", Fault.MALFORMED_SEAL) as salt:
            if not re.fullmatch(f"[0-9a-f]{{{2 * SALT_BYTES},}}", salt):
                raise ValueError(f"a salt is {2 * SALT_BYTES} or more hexadecimal digits")
    deck: list[Card] = []
    for label, size in (
        (f"Dealt to {2 - dealer}", HAND_SIZE),
        (f"Dealt to {dealer + 1}", HAND_SIZE),
        (upcard_label(match.rules), 1),
        ("Stock", STOCK_LINE),
        ("Stock", len(DECK) - UPCARD_AT - 1 - STOCK_LINE),
    ):
        with lines.read(label, Fault.DEAL) as value:
            if len(dealt := card_list(value)) != size:
                raise ValueError(f"there should be {size} cards here, not {len(dealt)}")
            deck += dealt
            mask_of(deck)
    if salt and seal(salt, deck) != claimed:
        cause = "the seal does not match the salt and cards below it"
        raise RecordError(Fault.BROKEN_SEAL, cause, seal_line)
    return deck, salt


def _read_moves(lines: Lines, state: Round) -> Round:
    while not state.over:
        with lines.read(f"{state.turn + 1}", Fault.MOVE) as value:
            word, _, named = value.partition(" ")
            whole, said = word in (*THROWS, Action.BIG_GIN), card_list(named)
            state = state.play(parse_move(f"{word} {text(said)}" if whole else word))
            moved = state.events[-1].card
            if not whole and said != (moved,):
                raise ValueError(f"the card here was {moved}")
    return state
