"""The rule lines of each record format. A format never changes: a new rule needs a new one."""

from engine.house import differences
from engine.rules import Rules

_FORMAT_1 = {
    "target": "Target",
    "knock_limit": "Knock limit",
    "upcard_offer": "Upcard offer",
    "upcard_sets_limit": "Upcard sets limit",
    "spades_double": "Spades double",
    "big_gin": "Big gin",
    "gin_bonus": "Gin bonus",
    "big_gin_bonus": "Big gin bonus",
    "undercut_bonus": "Undercut bonus",
    "game_bonus": "Game bonus",
    "shutout_bonus": "Shutout bonus",
    "hand_bonus": "Hand bonus",
}
_FORMAT_2 = _FORMAT_1 | {
    "shutout_doubles": "Shutout doubles",
    "next_dealer": "Next dealer",
    "ace_limit": "Ace limit",
    "hollywood": "Hollywood",
}
_FORMAT_3 = _FORMAT_2 | {
    "eleven_card_deal": "Eleven-card deal",
    "fiftieth_card": "Fiftieth card",
    "wall_redeals": "Wall redeals",
    "gin_boxes": "Gin boxes",
    "undercut_boxes": "Undercut boxes",
}
RULE_LINES = {1: _FORMAT_1, 2: _FORMAT_2, 3: _FORMAT_3}
"""By format, the fields of `Rules` that follow the preset's name, in order, with their labels."""

FORMAT_1_PRESETS = ("standard", "simple", "oklahoma", "gin-only")
FORMAT_1_TARGETS = (50, 100, 150, 250)
FORMAT_1_OPTIONS = {"target", "big_gin"}
"""All that may differ from the preset in format 1."""


def format_for(rules: Rules) -> int:
    """The oldest format that can say these rules, so that the most releases can read it."""
    fits = (
        rules.name in FORMAT_1_PRESETS
        and rules.target in FORMAT_1_TARGETS
        and differences(rules).keys() <= FORMAT_1_OPTIONS
    )
    return 1 if fits else 2 if differences(rules).keys() <= _FORMAT_2.keys() else 3


def upcard_label(rules: Rules) -> str:
    """The label of the deck's 21st card."""
    return "Eleventh card" if rules.eleven_card_deal else "Upcard"


def rule_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)
