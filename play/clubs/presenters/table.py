"""What a club's online table adds to any table between two people."""

from typing import NamedTuple

from django.urls import reverse

from play.clubs import DUPLICATE_HANDS
from play.clubs import wording as words
from play.models import Match
from play.site.wording import site
from play.site.wording.numbers import signed
from play.table.presenters import live
from play.table.presenters.felt import Button
from play.table.presenters.parts import Ending, Piece, Table
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch


class OwnHands(NamedTuple):
    """The pad of a duplicate table, which knows nothing of the other tables."""

    points: tuple[str, ...]
    total: str


def customise_table(shown: Table, seated: SeatedMatch) -> None:
    live.customise_table(shown, seated, may_rematch=False)
    back = reverse("club-return", args=[seated.match.series])
    if shown.bar:
        shown.bar = shown.bar._replace(leave=back)
    if shown.ending:
        label = words.back_to_the_club()
        shown.buttons = (Button("to-club", "", label, look="main", focus=True, href=back),)
        if seated.match.status == Match.Status.ABANDONED:
            _explain(shown, shown.ending, words.closed_by_the_club())


def customise_duplicate(shown: Table, seated: SeatedMatch) -> None:
    customise_table(shown, seated)
    match, number = seated.match, seated.deal.number if seated.deal else DUPLICATE_HANDS
    points = [line.won_by(seated.seat.index) for line in conversions.pad_of(match, number)]
    own = OwnHands(tuple(map(signed, points)), signed(sum(points)))
    shown.own_pad, shown.links = Piece("clubs/duplicate-pad.html", own), ()
    if shown.bar:
        label = words.duplicate_label(number, DUPLICATE_HANDS)
        shown.bar = shown.bar._replace(label=label, detail="", opens_pad=True)
    if shown.ending and match.status == Match.Status.FINISHED:
        _explain(shown, shown.ending, words.scores_to_come())
    elif shown.showdown and not shown.remark:
        shown.say(words.keep_it_quiet())


def _explain(shown: Table, ending: Ending, detail: str) -> None:
    shown.ending = ending._replace(detail=detail)
    shown.announcement = site.aloud(*shown.news, ending.headline, detail)
