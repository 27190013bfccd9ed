"""The guide's worked examples. The engine scores them, so the guide cannot be wrong about them."""

from engine import Rules, cards, settle
from engine.card import mask_of
from engine.melds import arrange
from play.presenters.showdown import Showdown, Spread, showdown, spread
from play.wording import players
from play.wording.language import per_language
from play.wording.showdown import example_hand

UNFINISHED = "7C 7D 7S 9H TH JH AS 4D 5C KS"
HANDS = {
    "knock": ("5C 6C 7C JD JH JS 2H 3H 4H 7D", "8C 4S 4D 4C TS 9S 8S KH 5D 2C"),
    "undercut": ("9H TH JH 3C 3D 3S 5S 6S 7S 9C", "QH KH 8C 8D 8S AC AD AS 2H 4D"),
    "gin": ("AS 2S 3S 4S 8C 8D 8H TD JD QD", "5S KD 6C 6D 6H 9C TC JC 2H AC"),
}


@per_language(8)
def examples() -> dict[str, Showdown | Spread]:
    shown: dict[str, Showdown | Spread] = {
        name: showdown(settle(cards(mine), cards(theirs), Rules()), True, players.computer())
        for name, (mine, theirs) in HANDS.items()
    }
    shown["hand"] = spread(example_hand(), True, arrange(mask_of(cards(UNFINISHED))))
    return shown
