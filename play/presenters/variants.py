"""The worked examples on the guide's pages for Oklahoma and Hollywood."""

from typing import NamedTuple

from engine.card import Card, card, cards
from engine.pad import tally
from engine.rules import Rules
from engine.scoring import Outcome, settle
from play.presenters.guide import HANDS
from play.presenters.pad import Pad, ledger
from play.presenters.showdown import Showdown, showdown
from play.storage.conversions import PadEntry
from play.wording import hollywood as words
from play.wording import players
from play.wording.language import per_language

UPCARDS = "KD 7H 3C AH 5S"
SPADE_UPCARD = "QS"
EVENING = (
    PadEntry(0, 60, Outcome.GIN, 1),
    PadEntry(0, 45, Outcome.KNOCK, 1),
    PadEntry(1, 30, Outcome.UNDERCUT, 1),
    PadEntry(1, 20, Outcome.KNOCK, 1),
    PadEntry(0, 70, Outcome.GIN, 1),
    PadEntry(1, 90, Outcome.GIN, 1),
)


class Upcard(NamedTuple):
    card: Card
    limit: int
    doubled: bool


class Oklahoma(NamedTuple):
    rules: Rules
    upcards: tuple[Upcard, ...]
    spade: Card
    knock: Showdown
    undercut: Showdown


class Hollywood(NamedTuple):
    rules: Rules
    hands: tuple[str, ...]
    """Each hand's winner and points, and where they went."""
    pad: Pad
    result: str


@per_language(8)
def oklahoma() -> Oklahoma:
    rules, spade = Rules.preset("oklahoma"), card(SPADE_UPCARD)

    def shown(ending: str) -> Showdown:
        mine, theirs = map(cards, HANDS[ending])
        return showdown(settle(mine, theirs, rules, upcard=spade), True, players.computer())

    upcards = tuple(Upcard(it, rules.limit(it), rules.multiplier(it) > 1) for it in cards(UPCARDS))
    return Oklahoma(rules, upcards, spade, shown("knock"), shown("undercut"))


@per_language(8)
def hollywood() -> Hollywood:
    rules, them = Rules(hollywood=True), players.computer()
    lines = [hand[:2] for hand in EVENING]
    told = tuple(
        " ".join(
            [
                words.hand_won(seat == 0, them, points),
                words.entered(tally(lines[:number], rules), 0, them),
            ]
        )
        for number, (seat, points) in enumerate(lines, 1)
    )
    pad = ledger(rules, (players.you(), them), EVENING)._replace(them_briefly=words.them())
    return Hollywood(rules, told, pad, words.result(tally(lines, rules), 0, them))
