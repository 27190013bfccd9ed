"""A score pad for a real table of two, partners or three, added up."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from engine.pad import AfterTheEndError, Tally, tally
from engine.rules import Rules
from engine.scoring import HandScore
from engine.seating import Seating


class Column(NamedTuple):
    """One column's figures, over all its games. There are no bonuses until a game has a winner."""

    players: tuple[int, ...]
    points: int
    hands_won: int
    extra_boxes: int
    game_bonus: int = 0
    hand_bonus: int = 0
    box_bonus: int = 0
    doubling: int = 0

    @property
    def total(self) -> int:
        return self.points + self.game_bonus + self.hand_bonus + self.box_bonus + self.doubling


class Settlement(NamedTuple):
    """The difference between two columns. When they are level, the first of them is `ahead`."""

    ahead: int
    behind: int
    points: int
    shutout_total: int | None = None
    """Among three, what the winner's total is reckoned as against a player who won no hand."""


class ScoreSheet(NamedTuple):
    entries: tuple[HandScore, ...]
    """What each deal puts on the pad, with a column as its winner.

    A correction can bring the end forward, and the deals after it are left out.
    """
    columns: tuple[Column, ...]
    winner: int | None
    """A column."""
    settlements: tuple[Settlement, ...]
    """One for each pair of columns, once there is a winner."""
    tally: Tally | None
    """With two columns, each game's own figures, which Hollywood needs. None for three."""


def score_sheet(seating: Seating, rules: Rules, deals: Iterable[Sequence[HandScore]]) -> ScoreSheet:
    """Each deal is its hands: one, or two for partners. Their winners are players."""
    if not seating.allows(rules):
        raise ValueError("three players cannot play Hollywood")
    given = list(map(tuple, deals))
    # A long pad has the same few results again and again.
    entry_for = {hands: deal_entry(seating, hands) for hands in set(given)}
    added_up = _three_columns if seating is Seating.THREE else _two_columns
    return added_up(seating, rules, tuple(entry_for[hands] for hands in given))


def running_total(settlements: Iterable[Settlement]) -> tuple[Settlement, ...]:
    """What each pair of columns settles on over several matches, with the same people in each."""
    leads = Counter[tuple[int, int]]()
    for ahead, behind, points, _ in settlements:
        leads[min(ahead, behind), max(ahead, behind)] += points if ahead < behind else -points
    return tuple(_settlement(*pair, lead) for pair, lead in sorted(leads.items()))


def deal_entry(seating: Seating, hands: Sequence[HandScore]) -> HandScore:
    """What one deal puts on the pad. Of partners, the higher side has the difference."""
    if len(hands) != (wanted := len(seating.columns[0])):
        raise ValueError(f"a deal must have {wanted} hands, not {len(hands)}")
    points, boxes = [0] * len(seating.columns), [0] * len(seating.columns)
    for hand in hands:
        if hand == HandScore():
            continue
        if hand.winner is None or hand.winner not in seating.players or min(hand[1:]) < 0:
            raise ValueError(f"a deal cannot have the hand {tuple(hand)}")
        points[seating.column_of(hand.winner)] += hand.points
        boxes[seating.column_of(hand.winner)] += hand.boxes
    if seating is not Seating.PARTNERS:
        return hands[0]
    if points[0] == points[1]:
        return HandScore()
    side = points.index(max(points))
    return HandScore(side, points[side] - points[1 - side], boxes[side])


def _two_columns(seating: Seating, rules: Rules, entries: tuple[HandScore, ...]) -> ScoreSheet:
    try:
        final = tally(entries, rules)
    except AfterTheEndError as surplus:
        final = tally(entries[: surplus.hand - 1], rules)
    columns = tuple(_column(players, final, seat) for seat, players in enumerate(seating.columns))
    lead = columns[0].total - columns[1].total
    settlements = () if final.winner is None else (_settlement(0, 1, lead),)
    return ScoreSheet(entries[: len(final.entered)], columns, final.winner, settlements, final)


def _three_columns(seating: Seating, rules: Rules, entries: tuple[HandScore, ...]) -> ScoreSheet:
    won: list[list[HandScore]] = [[] for _ in seating.players]
    points, winner = Counter[int](), None
    for number, entry in enumerate(entries, 1):
        if entry.winner is not None:
            won[entry.winner].append(entry)
            points[entry.winner] += entry.points
            if points[entry.winner] >= rules.target:
                winner, entries = entry.winner, entries[:number]
                break
    columns = [
        Column((player,), points[player], len(hands), sum(hand.boxes for hand in hands))
        for player, hands in enumerate(won)
    ]
    if winner is None:
        return ScoreSheet(entries, tuple(columns), None, (), None)

    paid = tuple(
        column._replace(
            game_bonus=rules.game_bonus if player == winner else 0,
            hand_bonus=column.hands_won * rules.hand_bonus,
            box_bonus=column.extra_boxes * rules.hand_bonus,
        )
        for player, column in enumerate(columns)
    )
    shutout_total = tally([hand._replace(winner=0) for hand in won[winner]], rules).totals[0]
    settlements = []
    for one, other in combinations(seating.players, 2):
        if winner in (one, other) and not (won[one] and won[other]):
            loser = other if winner == one else one
            settlements.append(Settlement(winner, loser, shutout_total, shutout_total))
        else:
            settlements.append(_settlement(one, other, paid[one].total - paid[other].total))
    return ScoreSheet(entries, paid, winner, tuple(settlements), None)


def _column(players: tuple[int, ...], final: Tally, seat: int) -> Column:
    counts = final.points, final.hands_won, final.extra_boxes
    bonuses = final.game_bonuses, final.hand_bonuses, final.box_bonuses, final.doubling
    return Column(players, *(by_seat[seat] for by_seat in (*counts, *bonuses)))


def _settlement(one: int, other: int, lead: int) -> Settlement:
    return Settlement(one, other, lead) if lead >= 0 else Settlement(other, one, -lead)
