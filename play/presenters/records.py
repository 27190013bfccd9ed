"""What a sound record holds."""

from typing import NamedTuple

from django.urls import reverse

from engine.match import Match as MatchState
from engine.record.check import Record
from engine.record.write import Played
from play.storage.packing import pack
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
    *before_each, after = record.matches()

    def hand(before: MatchState, played: Played) -> RecordedHand:
        sides = [pack(PlayedHand(before, played.state, played.result, seat)) for seat in (0, 1)]
        addresses = [reverse("recorded-hand", query={"hand": side}) for side in sides]
        return RecordedHand(words.outcome(played, names), list(zip(names, addresses, strict=True)))

    return Checked(
        names=names,
        rules=rules.title(record.rules),
        ending=words.ending(after.winner, record.resigned, names),
        unsealed=sum(not played.salt for played in record.rounds),
        hands=[hand(*each) for each in zip(before_each, record.rounds, strict=True)],
    )
