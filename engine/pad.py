"""A score pad added up: one game, or Hollywood's three side by side."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from engine.rules import Rules, require_rules
from engine.scoring import HandScore
from engine.seats import BySeat, Seat, add_points

PadLine = tuple[Seat | None, int] | tuple[Seat | None, int, int]
"""The seat that won a hand, or None after a wall, its points, and any extra boxes."""
HOLLYWOOD_GAMES = 3
NOTHING = (0, 0)


class Game(NamedTuple):
    """One race to the target. There are no bonuses until it has a winner, which closes it."""

    points: BySeat = NOTHING
    hands_won: BySeat = NOTHING
    """The hands that were entered in this game."""
    winner: Seat | None = None
    shutout: bool = False
    game_bonuses: BySeat = NOTHING
    """The game bonus, or the shutout bonus in its place."""
    hand_bonuses: BySeat = NOTHING
    doubling: BySeat = NOTHING
    """What was added by doubling the points, or the total, after a shutout."""
    extra_boxes: BySeat = NOTHING
    box_bonuses: BySeat = NOTHING
    """What the extra boxes paid."""

    @property
    def totals(self) -> BySeat:
        bonuses = self.game_bonuses, self.hand_bonuses, self.box_bonuses
        return _sum((self.points, *bonuses, self.doubling))


@dataclass(frozen=True, slots=True)
class Tally:
    """A match's games. Its points, bonuses and totals are the sums of theirs."""

    games: tuple[Game, ...]
    entered: tuple[tuple[int, ...], ...]
    """For each hand, the places in `games` that its points went to. A wall goes to none."""
    hands_won: BySeat
    """Each hand counts once, however many games it went to."""
    winner: Seat | None

    @property
    def shutout(self) -> bool:
        """Whether the match was lost without winning a hand."""
        return self.winner is not None and not self.hands_won[1 - self.winner]

    @property
    def games_won(self) -> BySeat:
        return _games_won(self.games)

    @property
    def points(self) -> BySeat:
        return _sum(game.points for game in self.games)

    @property
    def game_bonuses(self) -> BySeat:
        return _sum(game.game_bonuses for game in self.games)

    @property
    def hand_bonuses(self) -> BySeat:
        return _sum(game.hand_bonuses for game in self.games)

    @property
    def extra_boxes(self) -> BySeat:
        return _sum(game.extra_boxes for game in self.games)

    @property
    def box_bonuses(self) -> BySeat:
        return _sum(game.box_bonuses for game in self.games)

    @property
    def doubling(self) -> BySeat:
        return _sum(game.doubling for game in self.games)

    @property
    def totals(self) -> BySeat:
        return _sum(game.totals for game in self.games)


class AfterTheEndError(ValueError):
    """A pad goes on after its match has ended, as it may once an earlier line is corrected."""

    def __init__(self, hand: int) -> None:
        super().__init__(f"hand {hand} comes after the end of the match")
        self.hand = hand
        """The first hand too many, counted from 1."""


def tally(hands: Iterable[PadLine], rules: Rules) -> Tally:
    """Add up a match from each hand's winning seat (0, 1, or None for a wall) and points.

    A hand may have a third number, its extra boxes.
    """
    require_rules(rules)
    if not isinstance(hands, Iterable):
        raise ValueError("the hands are a list of pairs, such as [(0, 25), (None, 0)]")
    games = (_game(NOTHING, NOTHING, NOTHING, rules),) * (HOLLYWOOD_GAMES if rules.hollywood else 1)
    return add_hands(Tally(games, (), NOTHING, None), hands, rules)


def add_hands(so_far: Tally, hands: Iterable[PadLine], rules: Rules) -> Tally:
    """Carry a tally on, without adding up its earlier hands again."""
    games, entered, won = list(so_far.games), [], so_far.hands_won
    for number, line in enumerate(hands, len(so_far.entered) + 1):
        seat, scored, boxes = _checked(number, line)
        # No game has more points than an open one before it, so the last is the last to close.
        if games[-1].winner is not None:
            raise AfterTheEndError(number)
        places = () if seat is None else _places(games, seat)
        for place in places:
            game = games[place]
            games[place] = _game(
                add_points(game.points, seat, scored),
                add_points(game.hands_won, seat, 1),
                add_points(game.extra_boxes, seat, boxes) if boxes else game.extra_boxes,
                rules,
            )
        entered.append(places)
        won = add_points(won, seat, 1)
    winner = None if games[-1].winner is None else _leader(_games_won(games))
    return Tally(tuple(games), so_far.entered + tuple(entered), won, winner)


def _checked(number: int, line: PadLine) -> HandScore:
    try:
        seat, scored, boxes = (*line, 0) if len(line) == 2 else line
        possible = seat in (0, 1, None) and scored >= 0 and not (seat is None and scored)
    except (TypeError, ValueError):
        raise ValueError(f"hand {number} must be a seat and its points, such as (0, 25)") from None
    if not possible:
        raise ValueError(f"hand {number} cannot be {scored} points to seat {seat}")
    if not isinstance(boxes, int) or boxes < 0 or (seat is None and boxes):
        raise ValueError(f"hand {number} cannot be {boxes!r} extra boxes to seat {seat}")
    return HandScore(None if seat is None else int(seat), scored, boxes)


def _places(games: list[Game], seat: Seat) -> tuple[int, ...]:
    """The open games in which the seat has scored, and the first in which it has not."""
    places = []
    for place, game in enumerate(games):
        if game.winner is None:
            places.append(place)
            if not game.hands_won[seat]:
                break
    return tuple(places)


def _game(points: BySeat, won: BySeat, boxes: BySeat, rules: Rules) -> Game:
    if max(points) < rules.target:
        return Game(points, won, extra_boxes=boxes)
    winner = _leader(points)
    shutout = won[1 - winner] == 0
    bonus = rules.shutout_bonus if shutout else rules.game_bonus
    box = rules.hand_bonus
    game = Game(
        points,
        won,
        winner,
        shutout,
        game_bonuses=add_points(NOTHING, winner, bonus),
        hand_bonuses=(won[0] * box, won[1] * box),
        extra_boxes=boxes,
        box_bonuses=(boxes[0] * box, boxes[1] * box),
    )
    if not shutout or rules.shutout_doubles == "nothing":
        return game
    return game._replace(doubling=points if rules.shutout_doubles == "points" else game.totals)


def _leader(numbers: BySeat) -> Seat:
    return numbers.index(max(numbers))


def _games_won(games: Iterable[Game]) -> BySeat:
    winners = [game.winner for game in games]
    return winners.count(0), winners.count(1)


def _sum(pairs: Iterable[BySeat]) -> BySeat:
    first, second = map(sum, zip(*pairs, strict=True))
    return first, second
