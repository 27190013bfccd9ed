"""A visitor's own pads."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext_lazy

from engine.rules import Rules
from play.models import ScorePad, Visitor
from play.models.tokens import token_for
from play.scorepad.services import lines
from play.scorepad.storage import Deal, sheet_of
from play.site.refusals import MissingError, TooManyError
from play.site.services import visitors
from play.table.storage import conversions

MOST_PADS = 200

TOO_MANY_PADS = gettext_lazy(
    "You have %(most)s score pads, which is the limit, so delete one first."
)


def _create(visitor: Visitor, pad_id: str, **fields: object) -> str:
    """The caller holds the visitor."""
    if not ScorePad.objects.filter(pk=pad_id).exists():
        if visitor.score_pads.count() >= MOST_PADS:
            raise TooManyError(TOO_MANY_PADS, most=MOST_PADS)
        visitor.score_pads.create(pk=pad_id, **fields)
    return pad_id


@transaction.atomic
def start(visitor: Visitor, names: tuple[str, ...], rules: Rules, dealer: int, press: str) -> str:
    visitors.hold(visitor.pk)
    pad_id = token_for("score pads", repr((visitor.pk, press, names, rules, dealer)))
    values = conversions.rules_json(rules)
    return _create(visitor, pad_id, names=names, rules=values, first_dealer=dealer)


@transaction.atomic
def play_again(visitor: Visitor, last_id: str, press: str) -> str:
    """The next pad of a series. If another press has left one that is still blank, it is that."""
    visitors.hold(visitor.pk)
    with _writing_on(last_id) as row:
        row.series = row.series or row.pk
    for blank in visitor.score_pads.filter(series=row.series, lines_written=0):
        if blank.names == row.names:
            return blank.pk
    last = sheet_of(row)
    return _create(
        visitor,
        token_for("score pads", repr((visitor.pk, press, last_id))),
        names=row.names,
        rules=row.rules,
        first_dealer=last.next_lineup.pairings[0].dealer,
        first_matchup=last.seating.matchups.index(last.next_lineup.matchup),
        series=row.series,
    )


@contextmanager
def _writing_on(pad_id: str) -> Iterator[ScorePad]:
    with transaction.atomic():
        if (row := ScorePad.objects.select_for_update().filter(pk=pad_id).first()) is None:
            raise MissingError
        yield row
        row.settled = [list(each[:3]) for each in sheet_of(row).score.settlements]
        row.save(update_fields=["lines", "lines_written", "series", "settled"])


def enter(pad_id: str, number: int | None, deal: Deal) -> None:
    with _writing_on(pad_id) as row:
        lines.add(row, sheet_of(row), number, deal)


def correct(pad_id: str, line_id: int | None, deal: Deal) -> None:
    with _writing_on(pad_id) as row:
        lines.correct(row, line_id, deal)


def remove(pad_id: str, line_id: int | None) -> None:
    with _writing_on(pad_id) as row:
        lines.remove(row, line_id)


def put_back(pad_id: str, line_id: int, deal: Deal) -> None:
    with _writing_on(pad_id) as row:
        lines.put_back(row, line_id, deal)


@transaction.atomic
def reseat(pad_id: str, names: tuple[str, ...], first_dealer: int) -> None:
    pad = ScorePad.objects.filter(pk=pad_id)
    # Those who were to play first may not include the new dealer.
    pad.exclude(first_dealer=first_dealer).update(first_matchup=None)
    pad.update(names=names, first_dealer=first_dealer)


def delete(visitor: Visitor, pad_id: str) -> None:
    visitor.score_pads.filter(pk=pad_id).delete()
