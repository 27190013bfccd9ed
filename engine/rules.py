"""Rule values and the presets. A variant is data, never a subclass."""

from dataclasses import dataclass, replace

from engine.card import SPADES, Card

HAND_SIZE = 10
WALL = 2
"""A discard that leaves this many cards in the stock ends the round."""
MAX_TAKES = 50
"""So does the turn with this many takes from the pile, so that no round goes on for ever."""
TARGETS = (50, 100, 150, 250)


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

    @staticmethod
    def preset(name: str, *, target: int | None = None, big_gin: bool = False) -> "Rules":
        if name not in PRESETS:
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
        return upcard.value if upcard.value > 1 else 0

    def multiplier(self, upcard: Card | None) -> int:
        if not self.spades_double:
            return 1
        if upcard is None:
            raise ValueError("these rules need the first upcard")
        return 2 if upcard.suit == SPADES else 1


PRESETS = {
    rules.name: rules
    for rules in (
        Rules(),
        Rules(name="simple", upcard_offer=False, game_bonus=0, shutout_bonus=0, hand_bonus=0),
        Rules(name="oklahoma", upcard_sets_limit=True, spades_double=True, target=150),
        Rules(name="gin-only", knock_limit=0),
    )
}
