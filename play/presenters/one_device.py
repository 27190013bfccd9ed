"""Two people at one device: the cover between their turns, and a table that names them both."""

from typing import NamedTuple

from django.urls import reverse

from engine.view import View
from play.presenters.felt import Button
from play.presenters.pad import pad
from play.presenters.parts import Ending, Piece, Table
from play.presenters.table import bar, latest_events
from play.storage import conversions
from play.storage.sitting import Sitting
from play.wording import felt, onlookers, site
from play.wording import one_device as words
from play.wording.onlookers import Names

STYLESHEET = "css/one-device.css"


class Cover(NamedTuple):
    headline: str
    button: str
    turn: str


def turn(sitting: Sitting) -> str:
    """Names the turn being played, and no other of any match. Between hands there is none."""
    if sitting.match.turn is None:
        return ""
    seat = sitting.seat.index
    theirs = sum(event.seat != seat for event in sitting.view.events)
    return f"{sitting.match.pk}.{sitting.dealt.number}.{seat}.{theirs}"


def cover(sitting: Sitting) -> Table:
    """Made afresh, and not by emptying a table, so that nothing of the hand can be left in it."""
    match, name = sitting.match, words.seated(sitting)[sitting.seat.index]
    headline, ledger = words.pass_to(name), pad(sitting)
    return Table(
        title=site.title(headline),
        phase="covered",
        match_id=match.pk,
        version=str(match.version),
        bar=bar(sitting, ledger, None),
        pad=ledger,
        announcement=site.aloud(headline),
        stylesheet=STYLESHEET,
        own_felt=Piece(
            "one_device/cover.html", Cover(headline, words.uncover(name), turn(sitting))
        ),
        round=f"{match.pk}/{sitting.dealt.number}",
    )


def dress(shown: Table, sitting: Sitting) -> None:
    names = words.seated(sitting)
    shown.stylesheet, shown.turn = STYLESHEET, turn(sitting)
    if shown.play:
        shown.title = site.title(words.turn_of(names[sitting.seat.index]))
        shown.events = latest_events(sitting.view, since=_before_their_turn(sitting.view))
    if shown.showdown:
        _name_the_showdown(shown, sitting, names)
    if shown.bar and sitting.at_the_end:
        headline, detail = words.verdict(sitting)
        won = sitting.match.winner is not None
        shown.ending = Ending(headline, detail, won, second_won=sitting.match.winner == 1)
        shown.cue = "win" if won else ""
        shown.title = site.title(headline)
        shown.announcement = site.aloud(shown.announcement, headline, detail)
        form = reverse("one-device", query={"after": sitting.match.pk})
        shown.buttons = (
            Button("set-up", "", words.set_up(), href=form),
            Button("again", "again", felt.button("rematch"), look="main", focus=True),
        )


def as_typed(sitting: Sitting) -> dict[str, str]:
    """The form's fields for this match's names. One that was left blank is blank again."""
    return {
        ("first", "second")[it.index]: "" if it.name == onlookers.name("", it.index) else it.name
        for it in (sitting.seat, sitting.other)
    }


def _before_their_turn(view: View) -> int:
    """How many moves this player had seen when they last gave the device up."""
    seats = [event.seat for event in view.events]
    for mover in (view.seat, 1 - view.seat):
        while seats and seats[-1] == mover:
            seats.pop()
    return len(seats)


def _name_the_showdown(shown: Table, sitting: Sitting, names: Names) -> None:
    """The visitor is still in the seat of whoever ended the hand."""
    assert shown.showdown is not None
    view, result = sitting.view, conversions.result_of(sitting.dealt)
    winner, (theirs, mine), entered = result.winner(view.seat), shown.showdown.spreads, ""
    if view.rules.hollywood:
        entered = onlookers.entered(sitting.after.tally, winner, names)
    shown.showdown = both_see = shown.showdown._replace(
        won=winner is not None,
        headline=onlookers.headline(result, view.seat, names, shown.showdown.limit),
        arithmetic=onlookers.arithmetic(result, view.seat, names),
        spreads=(theirs, mine._replace(owner=names[view.seat])),
        entered=entered,
    )
    shown.title = site.title(both_see.headline)
    shown.moves = words.moves_made(view, names, sitting.ended_in_gin)
    shown.announcement = site.aloud(both_see.headline, both_see.arithmetic, entered)
    shown.links = ()
