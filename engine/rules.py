"""Rule values and the presets. A variant is data, never a subclass."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

from engine.card import SPADES, Card

HAND_SIZE = 10
WALL = 2
"""A discard that leaves this many cards in the stock ends the round."""
MAX_TAKES = 50
"""So does the turn with this many takes from the pile, so that no round goes on for ever."""
TARGETS = (50, 100, 150, 250)
"""The usual targets. `engine.house` has the whole range of each value."""

ShutoutDoubles = Literal["nothing", "points", "total"]
NextDealer = Literal["alternate", "winner", "loser"]


class ConflictError(ValueError):
    """Two rules cannot be played together. `fields` names them."""

    def __init__(self, first: str, second: str) -> None:
        super().__init__(f"{first} cannot be played with {second}")
        self.fields = first, second


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """Every value that a match is played under. The defaults are Standard."""

    name: str = "standard"
    target: int = 100
    knock_limit: int = 10
    upcard_offer: bool = True
    upcard_sets_limit: bool = False
    spades_double: bool = False
    big_gin: bool = False
    gin_bonus: int = 25
    big_gin_bonus: int = 31
    undercut_bonus: int = 25
    game_bonus: int = 100
    shutout_bonus: int = 200
    hand_bonus: int = 25
    shutout_doubles: ShutoutDoubles = "nothing"
    next_dealer: NextDealer = "alternate"
    ace_limit: int = 0
    """The knock limit that an ace sets, where the upcard sets it."""
    hollywood: bool = False
    eleven_card_deal: bool = False
    fiftieth_card: bool = False
    wall_redeals: bool = False
    gin_boxes: int = 0
    undercut_boxes: int = 0

    def __post_init__(self) -> None:
        for field, words in (("shutout_doubles", ShutoutDoubles), ("next_dealer", NextDealer)):
            if getattr(self, field) not in get_args(words):
                raise ValueError(f"{field} must be one of {', '.join(get_args(words))}")
        for field in ("upcard_sets_limit", "spades_double"):
            if self.eleven_card_deal and getattr(self, field):
                raise ConflictError("eleven_card_deal", field)

    @property
    def offers_upcard(self) -> bool:
        """Whether a hand opens with the offer. An eleven-card deal has no upcard to offer."""
        return self.upcard_offer and not self.eleven_card_deal

    @staticmethod
    def preset(name: str, *, target: int | None = None, big_gin: bool = False) -> "Rules":
        if not isinstance(name, str) or name not in PRESETS:
            raise ValueError(f"rules must be one of {', '.join(PRESETS)}")
        if target is not None and target not in TARGETS:
            raise ValueError(f"target must be one of {', '.join(map(str, TARGETS))}")
        return replace(PRESETS[name], target=target or PRESETS[name].target, big_gin=big_gin)

    def limit(self, upcard: Card | None) -> int:
        """The most deadwood that may knock in a round with this first upcard."""
        if not self.upcard_sets_limit:
            return self.knock_limit
        if upcard is None:
            raise ValueError("these rules need the first upcard")
        return self.limit_set_by(upcard.value)

    def limit_set_by(self, upcard_value: int) -> int:
        return upcard_value if upcard_value > 1 else self.ace_limit

    def multiplier(self, upcard: Card | None) -> int:
        if not self.spades_double:
            return 1
        if upcard is None:
            raise ValueError("these rules need the first upcard")
        return self.multiplier_if(spade=upcard.suit == SPADES)

    def multiplier_if(self, *, spade: bool) -> int:
        return 2 if spade and self.spades_double else 1


def require_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise ValueError('the rules must be a Rules, such as Rules.preset("standard")')


PRESETS = {
    rules.name: rules
    for rules in (
        Rules(),
        Rules(name="simple", upcard_offer=False, game_bonus=0, shutout_bonus=0, hand_bonus=0),
        Rules(name="oklahoma", upcard_sets_limit=True, spades_double=True, target=150),
        Rules(name="gin-only", knock_limit=0),
        Rules(name="classic", gin_bonus=20, undercut_bonus=10, hand_bonus=20),
    )
}
