"""Writing on a score pad. Every write may be sent twice, and is then made once."""

from bisect import insort
from collections.abc import Iterator
from contextlib import contextmanager
from operator import itemgetter

from django.db import transaction
from django.utils.translation import gettext_lazy

from engine.rules import Rules
from engine.seats import Seat
from play.models import ScorePad, Visitor
from play.models.tokens import token_for
from play.scorepad.storage import EnteredHand, sheet_of
from play.site.refusals import MissingError, RefusedError, TooManyError
from play.site.services import visitors
from play.table.refusals import MATCH_OVER
from play.table.storage import conversions

MOST_PADS = 200
MOST_HANDS = 300

PAD_MOVED_ON = gettext_lazy(
    "The pad has changed since that page was opened, so nothing was added. If your hand is "
    "not on it, score it again."
)
LINE_REMOVED = gettext_lazy("That hand has been removed, so nothing was corrected.")
PAD_FULL = gettext_lazy("A pad holds %(most)s hands, and this one is full.")
TOO_MANY_PADS = gettext_lazy(
    "You have %(most)s score pads, which is the limit, so delete one first."
)


def start(visitor: Visitor, names: tuple[str, str], rules: Rules, dealer: Seat, press: str) -> str:
    pad_id = token_for("score pads", repr((visitor.pk, press, names, rules, dealer)))
    with transaction.atomic():
        visitors.hold(visitor.pk)
        if not ScorePad.objects.filter(pk=pad_id).exists():
            if visitor.score_pads.count() >= MOST_PADS:
                raise TooManyError(TOO_MANY_PADS, most=MOST_PADS)
            values = conversions.rules_json(rules)
            visitor.score_pads.create(pk=pad_id, names=names, rules=values, first_dealer=dealer)
    return pad_id


@contextmanager
def _writing_on(pad_id: str) -> Iterator[ScorePad]:
    with transaction.atomic():
        if (row := ScorePad.objects.select_for_update().filter(pk=pad_id).first()) is None:
            raise MissingError
        yield row
        row.save(update_fields=["lines", "lines_written"])


def enter(pad_id: str, number: int | None, hand: EnteredHand) -> None:
    """`number` is the hand that the form asked for, which another device may have entered."""
    with _writing_on(pad_id) as row:
        sheet = sheet_of(row)
        if any(line == (number, hand) for line in enumerate(sheet.hands, 1)):
            return
        if sheet.match.winner is not None:
            raise RefusedError(MATCH_OVER)
        if number != len(sheet.hands) + 1:
            raise RefusedError(PAD_MOVED_ON)
        if len(sheet.hands) >= MOST_HANDS:
            raise TooManyError(PAD_FULL, most=MOST_HANDS)
        row.lines_written += 1
        row.lines.append({"id": row.lines_written, **hand._asdict()})


def correct(pad_id: str, line_id: int | None, hand: EnteredHand) -> None:
    with _writing_on(pad_id) as row:
        line = next((it for it in row.lines if it["id"] == line_id), None)
        if line is None:
            raise RefusedError(LINE_REMOVED)
        line.update(hand._asdict())


def remove(pad_id: str, line_id: int | None) -> None:
    with _writing_on(pad_id) as row:
        row.lines = [line for line in row.lines if line["id"] != line_id]


def put_back(pad_id: str, line_id: int, hand: EnteredHand) -> None:
    """Ids rise down the pad, so a removed hand returns to its old place."""
    with _writing_on(pad_id) as row:
        if any(line["id"] == line_id for line in row.lines):
            return
        if len(row.lines) >= MOST_HANDS:
            raise TooManyError(PAD_FULL, most=MOST_HANDS)
        insort(row.lines, {"id": line_id, **hand._asdict()}, key=itemgetter("id"))


def reseat(pad_id: str, names: tuple[str, str], first_dealer: Seat) -> None:
    ScorePad.objects.filter(pk=pad_id).update(names=names, first_dealer=first_dealer)


def delete(visitor: Visitor, pad_id: str) -> None:
    visitor.score_pads.filter(pk=pad_id).delete()
