"""Changing the lines of any row that holds a pad. The caller locks the row, and saves it."""

from bisect import insort
from operator import itemgetter
from typing import Any, Protocol

from django.utils.translation import gettext_lazy

from play.scorepad.storage import Deal, Sheet, deal_json
from play.site.refusals import RefusedError, TooManyError
from play.table.refusals import MATCH_OVER

MOST_HANDS = 300

PAD_MOVED_ON = gettext_lazy(
    "The pad has changed since that page was opened, so nothing was added. If your hand is "
    "not on it, score it again."
)
LINE_REMOVED = gettext_lazy("That hand has been removed, so nothing was corrected.")
PAD_FULL = gettext_lazy("A pad holds %(most)s hands, and this one is full.")


class HasLines(Protocol):
    lines: Any
    lines_written: Any


def _require_room(row: HasLines) -> None:
    if len(row.lines) >= MOST_HANDS:
        raise TooManyError(PAD_FULL, most=MOST_HANDS)


def add(row: HasLines, sheet: Sheet, number: int | None, deal: Deal) -> None:
    """`number` is the hand that the form asked for, which another device may have entered."""
    if number and sheet.has_hand(number) and sheet.deals[number - 1] == deal:
        return
    if sheet.winner is not None:
        raise RefusedError(MATCH_OVER)
    if number != len(row.lines) + 1:
        raise RefusedError(PAD_MOVED_ON)
    _require_room(row)
    row.lines_written += 1
    row.lines.append({"id": row.lines_written, **deal_json(deal)})


def correct(row: HasLines, line_id: int | None, deal: Deal) -> None:
    if not any(line["id"] == line_id for line in row.lines):
        raise RefusedError(LINE_REMOVED)
    corrected = {"id": line_id, **deal_json(deal)}
    row.lines = [corrected if line["id"] == line_id else line for line in row.lines]


def remove(row: HasLines, line_id: int | None) -> None:
    row.lines = [line for line in row.lines if line["id"] != line_id]


def put_back(row: HasLines, line_id: int, deal: Deal) -> None:
    """Ids rise down the pad, so a removed hand returns to its old place."""
    if not any(line["id"] == line_id for line in row.lines):
        _require_room(row)
        insort(row.lines, {"id": line_id, **deal_json(deal)}, key=itemgetter("id"))
