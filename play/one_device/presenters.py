"""Two people at one device: the cover between their turns, and a table that names them both."""

from typing import NamedTuple

from django.urls import reverse

from engine.view import View, side_view
from play.one_device import wording as words
from play.site.wording import site
from play.table.presenters.felt import Button
from play.table.presenters.pad import pad
from play.table.presenters.parts import Ending, Piece, Table
from play.table.presenters.table import bar, latest_events, spoken_showdown
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch
from play.table.wording import felt, third_person
from play.table.wording.third_person import Names

STYLESHEET = "one_device/one-device.css"


class Cover(NamedTuple):
    headline: str
    button: str
    turn: str


def turn(seated: SeatedMatch) -> str:
    """A unique id for the turn being played, or an empty one between hands."""
    if seated.match.turn is None:
        return ""
    seat = seated.seat.index
    theirs = sum(event.seat != seat for event in seated.view.events)
    return f"{seated.match.pk}.{seated.dealt.number}.{seat}.{theirs}"


def cover(seated: SeatedMatch) -> Table:
    """A new `Table`, not an emptied one, so that no card can be left in it by mistake."""
    match, name = seated.match, third_person.seated_names(seated)[seated.seat.index]
    headline, ledger = words.pass_to(name), pad(seated)
    return Table(
        title=site.title(headline),
        phase="covered",
        match_id=match.pk,
        version=str(match.version),
        bar=bar(seated, ledger, None),
        pad=ledger,
        announcement=site.aloud(headline),
        stylesheet=STYLESHEET,
        own_felt=Piece("one_device/cover.html", Cover(headline, words.uncover(name), turn(seated))),
        round=f"{match.pk}/{seated.dealt.number}",
    )


def customise_table(shown: Table, seated: SeatedMatch) -> None:
    names = third_person.seated_names(seated)
    shown.stylesheet, shown.turn = STYLESHEET, turn(seated)
    if shown.play:
        shown.title = site.title(words.turn_of(names[seated.seat.index]))
        shown.events = latest_events(seated.view, since=_before_their_turn(seated.view))
    if shown.showdown:
        _name_the_showdown(shown, seated, names)
    if shown.bar and seated.at_the_end:
        headline, detail = third_person.verdict(seated)
        won = seated.match.winner is not None
        shown.ending = Ending(headline, detail, won, second_won=seated.match.winner == 1)
        shown.cue = "win" if won else ""
        shown.title = site.title(headline)
        shown.announcement = site.aloud(shown.announcement, headline, detail)
        form = reverse("one-device", query={"after": seated.match.pk})
        shown.buttons = (
            Button("set-up", "", words.set_up(), href=form),
            Button("again", "again", felt.button("rematch"), look="main", focus=True),
        )


def as_typed(seated: SeatedMatch) -> dict[str, str]:
    """The form's fields for this match's names. One that was left blank is blank again."""
    return {
        ("first", "second")[it.index]: "" if it.name == third_person.name("", it.index) else it.name
        for it in (seated.seat, seated.other)
    }


def _before_their_turn(view: View) -> int:
    """How many moves this player had seen when they last gave the device up."""
    seats = [event.seat for event in view.events]
    for mover in (view.seat, 1 - view.seat):
        while seats and seats[-1] == mover:
            seats.pop()
    return len(seats)


def _name_the_showdown(shown: Table, seated: SeatedMatch, names: Names) -> None:
    """The visitor is still in the seat of whoever ended the hand."""
    assert shown.showdown is not None
    view, result = seated.view, conversions.result_of(seated.dealt)
    winner, (theirs, mine), entered = result.winner(view.seat), shown.showdown.spreads, ""
    if view.rules.hollywood:
        entered = third_person.entered(seated.after.tally, winner, names)
    shown.showdown = both_see = shown.showdown._replace(
        won=winner is not None,
        headline=third_person.headline(result, view.seat, names, shown.showdown.limit),
        arithmetic=third_person.arithmetic(result, view.seat, names),
        spreads=(theirs, mine._replace(owner=names[view.seat])),
        entered=entered,
    )
    shown.title = site.title(both_see.headline)
    shown.moves = third_person.moves_made(side_view(seated.state), names, seated.ended_in_gin)
    told = both_see.headline, both_see.arithmetic, entered, *spoken_showdown(shown, seated)
    shown.announcement = site.aloud(*told)
    shown.links = ()
