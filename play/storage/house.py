"""A stored set of house rules as the engine's values."""

from typing import NamedTuple

from engine.rules import Rules
from play.models import HouseRules


class Kept(NamedTuple):
    id: str
    name: str
    rules: Rules


def kept(row: HouseRules) -> Kept:
    return Kept(row.pk, row.name, Rules(**row.rules))
