"""Between stored rows and the engine's values."""

from functools import lru_cache
from typing import Any

from engine.card import cards, text
from engine.melds import Arrangement
from engine.moves import parse_move
from engine.round import Round as State
from engine.rules import Rules
from engine.scoring import Outcome, Result, Tally, tally
from play.models import Match, Round

_rules = lru_cache(maxsize=256)(Rules)


def rules_of(match: Match) -> Rules:
    return _rules(**match.rules)


def tally_of(match: Match, rounds: int | None = None) -> Tally:
    """The pad added up: all of it, or its first few rounds."""
    return tally(((winner, points) for winner, points, _ in match.pad[:rounds]), rules_of(match))


def state_of(round_: Round, rules: Rules) -> State:
    return _replay(round_.deck, round_.dealer, rules, round_.moves)


@lru_cache(maxsize=4096)
def _replay(deck: str, dealer: int, rules: Rules, moves: str) -> State:
    """Built on the state before the last move, which the previous tap has usually left here.

    The limit on takes keeps a round to 160 moves, well within Python's depth of recursion.
    """
    if not moves:
        return State.deal(cards(deck), dealer, rules)
    earlier, _, last = moves.rpartition(",")
    return _replay(deck, dealer, rules, earlier).play(parse_move(last))


def moves_text(state: State) -> str:
    return ",".join(map(str, state.moves))


def pad_line(result: Result, ender: int) -> list[int | str | None]:
    outcome = "big gin" if result.big_gin else result.outcome.value
    doubled = f" ×{result.multiplier}" * (result.multiplier > 1)
    return [result.winner(ender), result.points, outcome + doubled]


def result_json(result: Result) -> dict[str, Any]:
    def spread(arrangement: Arrangement) -> dict[str, Any]:
        melds = [text(meld) for meld in arrangement.melds]
        return {"melds": melds, "loose": text(arrangement.loose), "deadwood": arrangement.deadwood}

    return {
        "knocker": spread(result.knocker),
        "defender": spread(result.defender),
        "layoffs": [text(laid) for laid in result.layoffs],
        "points": result.points,
        "bonus": result.bonus,
        "multiplier": result.multiplier,
        "big_gin": result.big_gin,
    }


def result_of(round_: Round) -> Result:
    def spread(kept: dict[str, Any]) -> Arrangement:
        return Arrangement(tuple(map(cards, kept["melds"])), cards(kept["loose"]), kept["deadwood"])

    kept = round_.result
    if kept is None:
        raise ValueError(f"{round_} is still being played")
    return Result(
        outcome=Outcome(round_.outcome),
        knocker=spread(kept["knocker"]),
        defender=spread(kept["defender"]),
        layoffs=tuple(map(cards, kept["layoffs"])),
        points=kept["points"],
        bonus=kept["bonus"],
        multiplier=kept["multiplier"],
        big_gin=kept["big_gin"],
    )
