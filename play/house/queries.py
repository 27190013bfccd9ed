"""A visitor's house rules."""

import re

from django.db.models import QuerySet

from engine.rules import Rules
from play.models import TOKEN, HouseRules, Visitor
from play.models.house import Kept, kept
from play.site.queries import Page, paged
from play.site.refusals import MissingError

AT_HAND = 4
"""How many a form offers beside the presets. The rest are a tap away."""


def _latest(visitor_id: str | None) -> QuerySet[HouseRules]:
    rows = HouseRules.objects.order_by("-chosen_at", "pk")
    return rows.filter(visitor=visitor_id) if visitor_id else rows.none()


def at_hand(visitor_id: str | None) -> list[Kept]:
    return [kept(row) for row in _latest(visitor_id)[:AT_HAND]]


def listed(visitor_id: str | None, number: str | None) -> Page[Kept]:
    found = paged(_latest(visitor_id), number)
    return Page([kept(row) for row in found.items], found.newer, found.older)


def find(visitor_id: str | None, rules_id: str) -> Kept:
    if (row := _latest(visitor_id).filter(pk=rules_id).first()) is None:
        raise MissingError
    return kept(row)


def with_values(visitor_id: str | None, rules: Rules) -> Kept | None:
    return next((it for it in map(kept, _latest(visitor_id)) if it.rules == rules), None)


def values(rules_id: str) -> Rules | None:
    """For a form. Only their owner is ever shown the id, and the name does not come with them."""
    row = HouseRules.objects.filter(pk=rules_id).first() if re.fullmatch(TOKEN, rules_id) else None
    return kept(row).rules if row else None


def download(visitor: Visitor) -> dict[str, object]:
    return {"house_rules": list(visitor.house_rules.values("id", "name", "rules", "chosen_at"))}
