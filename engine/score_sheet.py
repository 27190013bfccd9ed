"""A score pad for a real table of two, partners or three, worked out for a page to show."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from engine.pad import AfterTheEndError, Tally, tally
from engine.rules import Rules
from engine.scoring import HandScore
from engine.seating import Lineup, Seating, first_lineup, next_lineup, seated


class Line(NamedTuple):
    """One deal."""

    lineup: Lineup
    hands: tuple[HandScore, ...]
    """As they were given. Their winners are players."""
    entry: HandScore
    """What goes on the pad. Its winner is a column."""
    running: tuple[int | None, ...]
    """For each game, that column's points so far, or None if the entry did not go to the game."""
    out_of_turn: bool
    """Whether its winner should have been sitting out, as can follow from a correction."""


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
    lines: tuple[Line, ...]
    """The deals that count. A correction can bring the end forward, and leave later ones out."""
    columns: tuple[Column, ...]
    winner: int | None
    """A column."""
    next_lineup: Lineup | None
    """None once there is a winner."""
    settlements: tuple[Settlement, ...]
    """One for each pair of columns, once there is a winner."""
    tally: Tally | None
    """With two columns, each game's own figures, which Hollywood needs. None for three."""


def score_sheet(
    seating: Seating,
    rules: Rules,
    deals: Iterable[Sequence[HandScore]],
    first_dealer: int = 0,
    first_out: int | None = None,
) -> ScoreSheet:
    """Each deal is its hands: one, or two for partners. Only three have a player who sits out."""
    if not seating.allows(rules):
        raise ValueError("three players cannot play Hollywood")
    given = [tuple(hands) for hands in deals]
    entries = [_entry(seating, number, hands) for number, hands in enumerate(given, 1)]
    added_up = _three_columns if seating is Seating.THREE else _two_columns
    sheet, entered = added_up(seating, rules, entries)

    lineup, lines = first_lineup(seating, first_dealer, first_out), []
    games = range(len(sheet.tally.games) if sheet.tally else 1)
    so_far = Counter[tuple[int, int | None]]()
    for hands, entry, places in zip(given, entries, entered, strict=False):
        so_far.update({(game, entry.winner): entry.points for game in places})
        running = tuple(so_far[game, entry.winner] if game in places else None for game in games)
        played = seated(lineup, entry.winner)
        lines.append(Line(played, hands, entry, running, out_of_turn=played != lineup))
        lineup = next_lineup(seating, rules, played, entry.winner)
    return sheet._replace(lines=tuple(lines), next_lineup=lineup if sheet.winner is None else None)


def running_total(sheets: Iterable[ScoreSheet]) -> tuple[Settlement, ...]:
    """What each pair of columns settles on over several games, with the same people in each."""
    leads = Counter[tuple[int, int]]()
    for sheet in sheets:
        for ahead, behind, points, _ in sheet.settlements:
            leads[min(ahead, behind), max(ahead, behind)] += points if ahead < behind else -points
    return tuple(_settlement(*pair, lead) for pair, lead in sorted(leads.items()))


def _entry(seating: Seating, number: int, hands: tuple[HandScore, ...]) -> HandScore:
    if len(hands) != (wanted := len(seating.columns[0])):
        raise ValueError(f"deal {number} must have {wanted} hands, not {len(hands)}")
    points, boxes = Counter[int](), Counter[int]()
    for hand in hands:
        if hand == HandScore():
            continue
        if hand.winner is None or hand.winner not in seating.players or min(hand[1:]) < 0:
            raise ValueError(f"deal {number} cannot have the hand {tuple(hand)}")
        points[seating.column_of(hand.winner)] += hand.points
        boxes[seating.column_of(hand.winner)] += hand.boxes
    if not points or (seating is Seating.PARTNERS and points[0] == points[1]):
        return HandScore()
    column = max(points, key=points.__getitem__)
    against = points.total() - points[column]
    return HandScore(column, points[column] - against, boxes[column])


Entered = Sequence[tuple[int, ...]]
"""For each deal that counts, the games that it went to."""


def _two_columns(
    seating: Seating, rules: Rules, entries: list[HandScore]
) -> tuple[ScoreSheet, Entered]:
    try:
        final = tally(entries, rules)
    except AfterTheEndError as surplus:
        final = tally(entries[: surplus.hand - 1], rules)
    columns = tuple(_column(players, final, seat) for seat, players in enumerate(seating.columns))
    lead = columns[0].total - columns[1].total
    settlements = () if final.winner is None else (_settlement(0, 1, lead),)
    return ScoreSheet((), columns, final.winner, None, settlements, final), final.entered


def _three_columns(
    seating: Seating, rules: Rules, entries: list[HandScore]
) -> tuple[ScoreSheet, Entered]:
    won: list[list[HandScore]] = [[] for _ in seating.players]
    points, entered, winner = Counter[int](), list[tuple[int, ...]](), None
    for entry in entries:
        entered.append(() if entry.winner is None else (0,))
        if entry.winner is not None:
            won[entry.winner].append(entry)
            points[entry.winner] += entry.points
            if points[entry.winner] >= rules.target:
                winner = entry.winner
                break
    columns = [
        Column((player,), points[player], len(hands), sum(hand.boxes for hand in hands))
        for player, hands in enumerate(won)
    ]
    if winner is None:
        return ScoreSheet((), tuple(columns), None, None, (), None), entered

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
    return ScoreSheet((), paid, winner, None, tuple(settlements), None), entered


def _column(players: tuple[int, ...], final: Tally, seat: int) -> Column:
    counts = final.points, final.hands_won, final.extra_boxes
    bonuses = final.game_bonuses, final.hand_bonuses, final.box_bonuses, final.doubling
    return Column(players, *(by_seat[seat] for by_seat in (*counts, *bonuses)))


def _settlement(one: int, other: int, lead: int) -> Settlement:
    return Settlement(one, other, lead) if lead >= 0 else Settlement(other, one, -lead)
