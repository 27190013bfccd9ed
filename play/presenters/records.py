"""What a sound record holds."""

from typing import NamedTuple
from urllib.parse import urlencode

from django.urls import reverse

from engine.match import Match as MatchState
from engine.record.check import Record
from play.storage.packing import condensed, pack
from play.storage.played import PlayedHand
from play.wording import records as words
from play.wording import rules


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
    for played in record.rounds:
        state, result, _ = played
        sides = [pack(PlayedHand(match, state, result, seat)) for seat in (0, 1)]
        addresses = [f"{path}?{urlencode({'hand': side})}" for side in sides]
        reviews = list(zip(names, addresses, strict=True))
        hands.append(RecordedHand(words.outcome(played, names), reviews))
        match = condensed(match.after(result.winner(state.turn), result.points))
    return Checked(
        names=names,
        rules=rules.title(record.rules),
        ending=words.ending(match.winner, record.resigned, names),
        unsealed=sum(not played.salt for played in record.rounds),
        hands=hands,
    )
