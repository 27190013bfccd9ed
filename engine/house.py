"""House rules: the values that may be chosen, and how a set of rules differs from its preset.

`Rules` itself takes any number. These ranges are for what comes from outside: a form, a record,
the pipe and the command line.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, get_args

from engine.pad import tally
from engine.rules import PRESETS, NextDealer, Rules, ShutoutDoubles

Offered = range | tuple[str, ...] | tuple[bool, ...]

YES_OR_NO = (False, True)
OFFERED: dict[str, Offered] = {
    "target": range(25, 1001),
    "knock_limit": range(11),
    "upcard_offer": YES_OR_NO,
    "upcard_sets_limit": YES_OR_NO,
    "ace_limit": range(2),
    "spades_double": YES_OR_NO,
    "big_gin": YES_OR_NO,
    "gin_bonus": range(101),
    "big_gin_bonus": range(101),
    "undercut_bonus": range(101),
    "game_bonus": range(501),
    "shutout_bonus": range(501),
    "shutout_doubles": get_args(ShutoutDoubles),
    "hand_bonus": range(101),
    "next_dealer": get_args(NextDealer),
    "hollywood": YES_OR_NO,
    "eleven_card_deal": YES_OR_NO,
    "fiftieth_card": YES_OR_NO,
    "wall_redeals": YES_OR_NO,
    "gin_boxes": range(5),
    "undercut_boxes": range(5),
}
"""Every field of `Rules` but its name, with the values on offer."""


class OutOfRangeError(ValueError):
    """A field holds a value that is not on offer."""

    def __init__(self, field: str) -> None:
        super().__init__(f"{field} must be {describe(OFFERED[field])}")
        self.field = field


def describe(offered: Offered) -> str:
    """For the command line and the pipe. A page words `offered` for itself."""
    if isinstance(offered, range):
        return f"a whole number from {offered[0]} to {offered[-1]}"
    return "true or false" if offered == YES_OR_NO else f"one of {', '.join(map(str, offered))}"


def out_of_range(values: Mapping[str, object]) -> list[str]:
    """The fields whose values are not on offer. Keys that are not in OFFERED are passed over."""
    return [
        field
        for field, offered in OFFERED.items()
        if field in values
        # True equals 1, so the type is compared too.
        and (type(values[field]) is not type(offered[0]) or values[field] not in offered)
    ]


def house_rules(preset: str, changes: Mapping[str, Any]) -> Rules:
    """A preset with some values changed. It keeps the preset's name.

    Raises `OutOfRangeError`, or `ConflictError` for two rules that do not go together.
    """
    rules = Rules.preset(preset)
    if unknown := changes.keys() - OFFERED.keys():
        raise ValueError(f"{min(unknown)[:30]!r} is not a rule")
    if wrong := out_of_range(changes):
        raise OutOfRangeError(wrong[0])
    return replace(rules, **changes)


def shutout_pays_less(rules: Rules) -> bool:
    """Whether a shutout can leave its winner a lower total than a plain win with the same hands.

    Doubling adds least to the smallest win, which is one hand that just reaches the target.
    """
    one_game, win = replace(rules, hollywood=False), (0, rules.target)
    return tally([win], one_game).totals[0] < tally([(1, 0), win], one_game).totals[0]


def differences(rules: Rules) -> dict[str, Any]:
    """The values that are not those of the preset, or of Standard if the name is no preset's."""
    preset = PRESETS.get(rules.name, PRESETS["standard"])
    values = {field: getattr(rules, field) for field in OFFERED}
    return {field: value for field, value in values.items() if value != getattr(preset, field)}
