"""The guide's worked examples. The engine scores them, so the guide cannot be wrong about them."""

from typing import NamedTuple

from engine.card import Card, card, cards, mask_of
from engine.melds import arrange
from engine.pad import tally
from engine.rules import Rules
from engine.scoring import Outcome, settle
from play.site.wording.language import per_language
from play.table.presenters.pad import Pad, ledger
from play.table.presenters.showdown import Showdown, Spread, showdown, spread
from play.table.storage.conversions import PadEntry
from play.table.wording import hollywood as words
from play.table.wording import players
from play.table.wording.showdown import example_hand

UNFINISHED = "7C 7D 7S 9H TH JH AS 4D 5C KS"
HANDS = {
    "knock": ("5C 6C 7C JD JH JS 2H 3H 4H 7D", "8C 4S 4D 4C TS 9S 8S KH 5D 2C"),
    "undercut": ("9H TH JH 3C 3D 3S 5S 6S 7S 9C", "QH KH 8C 8D 8S AC AD AS 2H 4D"),
    "gin": ("AS 2S 3S 4S 8C 8D 8H TD JD QD", "5S KD 6C 6D 6H 9C TC JC 2H AC"),
}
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


@per_language(8)
def examples() -> dict[str, Showdown | Spread]:
    shown: dict[str, Showdown | Spread] = {
        name: showdown(settle(cards(mine), cards(theirs), Rules()), True, players.computer())
        for name, (mine, theirs) in HANDS.items()
    }
    shown["hand"] = spread(example_hand(), True, arrange(mask_of(cards(UNFINISHED))))
    return shown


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
