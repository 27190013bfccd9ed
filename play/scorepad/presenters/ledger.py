"""The ruled pad itself: the table's own for two columns, and one like it for three."""

from collections.abc import Iterator, Sequence

from engine.rules import Rules
from engine.score_sheet import Column
from engine.scoring import HandScore, Outcome
from engine.seating import Seating
from play.scorepad.storage import Deal, GivenPoints, Sheet
from play.scorepad.wording import players, results
from play.table.presenters import pad as table_pad
from play.table.presenters.pad import Cell, Line, Pad
from play.table.storage.conversions import PadEntry, pad_entry
from play.table.wording import pad as words
from play.table.wording.short_names import ISOLATES, short_names

SAT_OUT = Cell("–", "sat-out")
LONGEST_WORD = 9
"""The letters that fit over one of three columns on the narrowest phone."""


def ledger(sheet: Sheet) -> Pad:
    deals, entries = sheet.deals[: sheet.counted], sheet.score.entries
    labels = {deal: _label(sheet, deal) for deal in set(deals)}
    first, second, *third = players.columns(sheet.names)
    if third:
        pad = table_pad.ledger(sheet.rules, (first, second), ())
        lines = tuple(map(_line_of_three, deals, entries, range(1, len(deals) + 1)))
        pad = pad._replace(hands=lines, sums=tuple(_sums(sheet.score.columns, sheet.rules)))
    else:
        pad = table_pad.between(sheet.rules, (first, second), tuple(map(_as_hand, entries)))
    if sheet.seating is Seating.PARTNERS:
        short = short_names(players.called(sheet.names))
        pad = pad._replace(me_briefly="\n".join(short[:2]), them_briefly="\n".join(short[2:]))
    labelled = zip(pad.hands, deals, strict=True)
    return pad._replace(hands=tuple(line._replace(label=labels[deal]) for line, deal in labelled))


def headings(sheet: Sheet) -> list[tuple[str, str]]:
    """Each column's name, and a short form if a phone would break one of its words."""
    names = players.columns(sheet.names)
    return [
        (name, short if max(map(len, name.strip(ISOLATES).split())) > LONGEST_WORD else "")
        for name, short in zip(names, short_names(names), strict=True)
    ]


def _as_hand(entry: HandScore) -> PadEntry:
    """All that the sums need. `_label` says how it ended."""
    outcome = Outcome.WALL if entry.winner is None else Outcome.KNOCK
    return PadEntry(entry.winner, entry.points, outcome.value, 1, entry.boxes)


def _label(sheet: Sheet, deal: Deal) -> str:
    if sheet.seating is Seating.PARTNERS:
        return _two_hands(deal.scores(sheet.rules))
    (hand,) = deal.hands
    if isinstance(hand, GivenPoints):
        return (
            words.outcome(hand.outcome, 1 + hand.spade) if hand.outcome else results.points_only()
        )
    entry = pad_entry(hand.result(sheet.rules), hand.knocker or 0)
    return words.outcome(entry.outcome, entry.multiplier)


def _two_hands(scores: Sequence[HandScore]) -> str:
    """The sum that gave the entry, such as 18 + 9 or 31 − 8."""
    high, low = sorted(scores, key=lambda score: -score.points)
    sides = {Seating.PARTNERS.column_of(it.winner) for it in scores if it.winner is not None}
    if not sides:
        return words.outcome(Outcome.WALL.value, 1)
    return f"{high.points} {'+' if len(sides) == 1 else '−'} {low.points}"


def _line_of_three(deal: Deal, entry: HandScore, number: int) -> Line:
    cells = (
        Cell(str(entry.points) if player == entry.winner else "")
        if player in deal.matchup[0]
        else SAT_OUT
        for player in Seating.THREE.players
    )
    return Line("", tuple(cells), number, note=words.boxes(entry.boxes))


def _sums(columns: Sequence[Column], rules: Rules) -> Iterator[Line]:
    def total(name: str, amounts: list[int]) -> Line:
        return Line(words.sum_label(name), tuple(Cell(str(it)) for it in amounts), look="total")

    yield total("points", [it.points for it in columns])
    bonuses = {
        words.sum_label("game"): [it.game_bonus for it in columns],
        words.hands_won(rules.hand_bonus): [it.hand_bonus for it in columns],
        words.extra_boxes(rules.hand_bonus): [it.box_bonus for it in columns],
    }
    if paid := {label: amounts for label, amounts in bonuses.items() if any(amounts)}:
        for label, amounts in paid.items():
            yield Line(label, tuple(Cell(f"+{it}" if it else "") for it in amounts))
        yield total("final", [it.total for it in columns])
