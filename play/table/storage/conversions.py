"""Between stored rows and the engine's values."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import cache, lru_cache
from typing import Any, NamedTuple

from engine.card import cards, text
from engine.habits import Habits
from engine.match import Match as MatchState
from engine.melds import Arrangement
from engine.moves import Move, parse_move, parse_moves
from engine.pad import PadLine, Tally, tally
from engine.round import Event, Round
from engine.rules import Rules
from engine.scoring import HandScore, Outcome, Result
from engine.view import View
from play.models import Deal, Match
from play.site.storage.caching import KB, MB, sized_cache

BIG_GIN = "big-gin"
_rules = lru_cache(maxsize=256)(Rules)
PAD_LINE_BYTES, MOVE_BYTES = 150, 100
"""What a state holds for each earlier hand, with its tally, and for each move of this one."""


class PadEntry(NamedTuple):
    """One finished deal, as `Match.pad` holds it."""

    winner: int | None
    points: int
    outcome: str
    """An `Outcome`, or BIG_GIN."""
    multiplier: int
    boxes: int = 0
    """The winner's extra boxes."""

    @property
    def score(self) -> HandScore:
        """As `tally` takes it."""
        return HandScore(self.winner, self.points, self.boxes)

    def stored(self) -> list[Any]:
        """Most rules have no extra boxes, so a line holds them only where there are some."""
        return list(self if self.boxes else self[:-1])

    def won_by(self, seat: int) -> int:
        """The seat's points, or less than nothing for those that it gave away."""
        return self.points if self.winner == seat else -self.points


UNSCORED = PadEntry(None, 0, Outcome.WALL.value, 1)


def rules_of(match: Match) -> Rules:
    return _rules(**match.rules)


def rules_json(rules: Rules) -> dict[str, Any]:
    return asdict(rules)


def pad_of(match: Match, hands: int | None = None) -> list[PadEntry]:
    """All of the pad, or its first few hands."""
    return [PadEntry(*entry) for entry in match.pad[:hands]]


def tally_of(match: Match, hands: int | None = None) -> Tally:
    return tally((entry.score for entry in pad_of(match, hands)), rules_of(match))


def pad_before(match: Match, deal: Deal) -> list[list[Any]]:
    """The lines that give the score which this deal is played from."""
    earlier: list[list[Any]] = match.pad[: deal.number - 1]
    return [UNSCORED.stored() for _ in earlier] if match.traits.separate_hands else earlier


def match_before(match: Match, deal: Deal) -> MatchState:
    """The match as it stood when this was dealt."""
    earlier = tuple(PadEntry(*entry).score for entry in pad_before(match, deal))
    return _match_state(rules_of(match), deal.dealer, earlier)


@sized_cache(4 * MB, lambda state, *_: KB + PAD_LINE_BYTES * len(state.pad))
def _match_state(rules: Rules, dealer: int, pad: tuple[PadLine, ...]) -> MatchState:
    """Kept for the tally that each holds."""
    return MatchState(rules, dealer, pad)


def bytes_of(before: MatchState, events: Sequence[Event]) -> int:
    """About what a cache holds, if it keeps a round or a view with its match."""
    return 2 * KB + PAD_LINE_BYTES * len(before.pad) + MOVE_BYTES * len(events)


def round_of(deal: Deal, rules: Rules) -> Round:
    return _replay(deal.deck, deal.dealer, rules, deal.moves)


# A round shares its earlier events with the rounds that it is built on.
@sized_cache(8 * MB, lambda state, *_: KB + 20 * len(state.events))
def _replay(deck: str, dealer: int, rules: Rules, moves: str) -> Round:
    """Built on the state before the last move, which the previous tap has usually left here.

    The limit on takes keeps a round to 160 moves, well within Python's depth of recursion.
    """
    if not moves:
        return Round.deal(cards(deck), dealer, rules)
    earlier, _, last = moves.rpartition(",")
    return _replay(deck, dealer, rules, earlier).play(parse_move(last))


def view_of(before: MatchState, deal: Deal, seat: int, opponent: Habits) -> View:
    return _view(before, deal.deck, deal.moves, seat, opponent)


@sized_cache(6 * MB, lambda view, before, *_: KB + bytes_of(before, view.events))
def _view(before: MatchState, deck: str, moves: str, seat: int, opponent: Habits) -> View:
    """A tap starts from the view that the last one showed, with all that it has worked out."""
    return before.view(_replay(deck, before.dealer, before.rules, moves), seat, opponent)


def moves_of(deal: Deal) -> tuple[Move, ...]:
    return parse_moves(deal.moves)


def moves_text(state: Round) -> str:
    return ",".join(map(_move_text, state.events))


@cache
def _move_text(event: Event) -> str:
    return str(event.move)


def pad_entry(result: Result, ender: int) -> PadEntry:
    outcome = BIG_GIN if result.big_gin else result.outcome.value
    return PadEntry(result.winner(ender), result.points, outcome, result.multiplier, result.boxes)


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
        **({"boxes": result.boxes} if result.boxes else {}),
    }


def result_of(deal: Deal) -> Result:
    def spread(kept: dict[str, Any]) -> Arrangement:
        return Arrangement(tuple(map(cards, kept["melds"])), cards(kept["loose"]), kept["deadwood"])

    kept = deal.result
    if kept is None:
        raise ValueError(f"{deal} is still being played")
    return Result(
        outcome=Outcome(deal.outcome),
        knocker=spread(kept["knocker"]),
        defender=spread(kept["defender"]),
        layoffs=tuple(map(cards, kept["layoffs"])),
        points=kept["points"],
        bonus=kept["bonus"],
        multiplier=kept["multiplier"],
        big_gin=kept["big_gin"],
        boxes=kept.get("boxes", 0),
    )
