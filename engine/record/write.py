"""Writes the record of a match."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.card import Card, text
from engine.melds import Arrangement
from engine.pad import Tally, add_hands, tally
from engine.record import LAST_LINE, STOCK_LINE, TITLE
from engine.record.formats import RULE_LINES, format_for, rule_text, upcard_label
from engine.round import UPCARD_AT, Round
from engine.rules import HAND_SIZE, Rules
from engine.scoring import Result
from engine.seal import seal
from engine.seats import BySeat, Seat


class Played(NamedTuple):
    """A finished round, its result as it was shown, and the salt of its seal if it had one."""

    state: Round
    result: Result
    salt: str


def write(
    rules: Rules, names: Sequence[str], rounds: Sequence[Played], resigned: Seat | None = None
) -> str:
    version = format_for(rules)
    lines = [f"{TITLE}: {version}"]
    lines += [f"Player {seat + 1}: {' '.join(name.split())}" for seat, name in enumerate(names)]
    lines += ["", f"Rules: {rules.name}"]
    for field, label in RULE_LINES[version].items():
        lines.append(f"{label}: {rule_text(getattr(rules, field))}")
    so_far = tally((), rules)
    for number, played in enumerate(rounds, 1):
        so_far = add_hands(so_far, [played.result.for_pad(played.state.turn)], rules)
        score = score_text(so_far)
        lines += ["", f"Hand: {number}", *_deal(played), *_play(played), f"Score: {score}"]
    lines += ["", f"Match: {match_text(so_far, resigned)}", LAST_LINE]
    return "\n".join(lines) + "\n"


def score_text(so_far: Tally) -> str:
    return " / ".join(pair(game.points) for game in so_far.games)


def pair(numbers: BySeat) -> str:
    return f"{numbers[0]} to {numbers[1]}"


def result_text(result: Result, knocker: Seat) -> str:
    winner = result.winner(knocker)
    if winner is None:
        return str(result.outcome)
    points = "1 point" if result.points == 1 else f"{result.points} points"
    if result.boxes:
        points += " and 1 extra box" if result.boxes == 1 else f" and {result.boxes} extra boxes"
    return f"{result.outcome}, {points} for player {winner + 1}"


def match_text(final: Tally, resigned: Seat | None) -> str:
    if final.winner is not None:
        won = f"won {final.games_won[final.winner]} of 3 games" if len(final.games) > 1 else "won"
        return f"player {final.winner + 1} {won}, with bonuses {pair(final.totals)}"
    return "not played out" if resigned is None else f"player {resigned + 1} resigned"


def _deal(played: Played) -> Iterator[str]:
    deck, dealer = played.state.deck, played.state.dealer
    yield f"Dealer: player {dealer + 1}"
    yield f"Seal: {seal(played.salt, deck) if played.salt else 'none'}"
    if played.salt:
        yield f"Salt: {played.salt}"
    yield f"Dealt to {2 - dealer}: {text(deck[:HAND_SIZE])}"
    yield f"Dealt to {dealer + 1}: {text(deck[HAND_SIZE:UPCARD_AT])}"
    yield f"{upcard_label(played.state.rules)}: {deck[UPCARD_AT]}"
    for start in range(UPCARD_AT + 1, len(deck), STOCK_LINE):
        yield f"Stock: {text(deck[start : start + STOCK_LINE])}"


def _play(played: Played) -> Iterator[str]:
    state, result, _ = played
    for seat, action, card in state.events:
        yield f"{seat + 1}: {action} {card or ''}".rstrip()
    yield from _spread(state.turn, result.knocker)
    yield from _spread(1 - state.turn, result.defender)
    yield f"Laid off: {_some([card for cards in result.layoffs for card in cards])}"
    yield f"Result: {result_text(result, state.turn)}"


def _spread(seat: Seat, spread: Arrangement) -> Iterator[str]:
    yield f"Melds of {seat + 1}: {' / '.join(map(text, spread.melds)) or 'none'}"
    yield f"Deadwood of {seat + 1}: {_some(spread.loose)} = {spread.deadwood}"


def _some(cards: Sequence[Card]) -> str:
    return text(cards) or "none"
