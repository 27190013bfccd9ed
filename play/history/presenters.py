"""A match's record as text, what a sound record holds, and the turns that wait for a visitor."""

from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import urlencode

from django.urls import reverse
from django.utils import translation

from engine.match import Match as MatchState
from engine.record.check import Record
from engine.record.write import Played, write
from play.history import wording as words
from play.history.storage import condensed, pack
from play.models import Deal, Match, Seat
from play.review.storage import PlayedHand
from play.site.presenters.parts import Waiting
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch
from play.table.wording import lists, players
from play.table.wording import rules as rules_words


class RecordedHand(NamedTuple):
    outcome: str
    reviews: list[tuple[str, str]]
    """Each player's name, and the address of the review from their side."""


class Checked(NamedTuple):
    names: tuple[str, ...]
    rules: str
    ending: str
    unsealed: int
    hands: list[RecordedHand]


def checked(record: Record) -> Checked:
    names = tuple(words.player(name, seat) for seat, name in enumerate(record.names))
    match, hands, path = MatchState(record.rules, dealer=0), [], reverse("recorded-hand")
    levels = [_level_called(name) for name in record.names]
    for played in record.rounds:
        state, result, _ = played
        sides = [pack(PlayedHand(match, state, result, seat), levels) for seat in (0, 1)]
        addresses = [f"{path}?{urlencode({'hand': side}, safe=':')}" for side in sides]
        reviews = list(zip(names, addresses, strict=True))
        hands.append(RecordedHand(words.outcome(played, names), reviews))
        match = condensed(match.after(*result.for_pad(state.turn)))
    return Checked(
        names=names,
        rules=rules_words.title(record.rules),
        ending=words.ending(match.winner, record.resigned, names),
        unsealed=sum(not played.salt for played in record.rounds),
        hands=hands,
    )


def _level_called(name: str) -> str:
    """Blank for a person. The coach judges a hand by whom it was played against."""
    with translation.override(None):
        return next(
            (it for it in players.LEVELS if players.in_a_record(Seat(level=it)) == name), ""
        )


def record_text(seated: SeatedMatch, finished: Iterable[Deal]) -> str:
    match, rules = seated.match, seated.rules
    played = [
        Played(conversions.round_of(deal, rules), conversions.result_of(deal), deal.salt)
        for deal in finished
    ]
    resigned = None
    if match.status == Match.Status.RESIGNED and match.winner is not None:
        resigned = 1 - match.winner
    seats = sorted((seated.seat, seated.other), key=lambda seat: seat.index)
    with translation.override(None):
        return write(rules, [players.in_a_record(seat) for seat in seats], played, resigned)


def waiting(turns: list[SeatedMatch]) -> Waiting | None:
    if not turns:
        return None
    names = [players.opponent(each.other) for each in turns]
    href = reverse("tables") if turns[1:] else reverse("table", args=[turns[0].match.pk])
    return Waiting("friend", lists.state("my turn"), words.waiting_at(names), href)
