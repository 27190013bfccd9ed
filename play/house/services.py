"""Keeping house rules. Whichever were last saved or picked out are what the next form offers."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy

from engine.rules import Rules
from play.models import HouseRules, Visitor
from play.models.house import kept
from play.site.refusals import RefusedError, TooManyError
from play.site.services import visitors
from play.table.storage import conversions

MOST_KEPT = 50

HOUSE_NAME_TAKEN = gettext_lazy(
    "You already have house rules called “%(name)s”, so give these another name."
)
TOO_MANY_HOUSE_RULES = gettext_lazy(
    "You have %(most)s sets of house rules, which is the limit, so delete one first."
)


def save(visitor: Visitor, name: str, rules: Rules, replacing: str = "") -> None:
    """Saving the same name and values again keeps one copy, so a second press is harmless."""
    values = conversions.rules_json(rules)
    with transaction.atomic():
        visitors.hold(visitor.pk)
        rows = list(visitor.house_rules.all())
        row = next((it for it in rows if it.pk == replacing), None) or next(
            (it for it in rows if (it.name, kept(it).rules) == (name, rules)), None
        )
        # A merge can leave two of one name, and either may still be changed.
        renamed = row is None or row.name != name
        others = {it.name.casefold() for it in rows if it is not row}
        if name and renamed and name.casefold() in others:
            raise RefusedError(HOUSE_NAME_TAKEN, name=name)
        if row is None and len(rows) >= MOST_KEPT:
            raise TooManyError(TOO_MANY_HOUSE_RULES, most=MOST_KEPT)
        row = row or HouseRules(visitor=visitor)
        row.name, row.rules, row.chosen_at = name, values, timezone.now()
        row.save()
        visitors.prefer(visitor, rules=row.pk)


def choose(visitor: Visitor, rules_id: str) -> None:
    with transaction.atomic():
        visitors.prefer(visitor, rules=rules_id)
        visitor.house_rules.filter(pk=rules_id).update(chosen_at=timezone.now())


def delete(visitor: Visitor, rules_id: str) -> None:
    with transaction.atomic():
        if visitor.preferences.rules == rules_id:
            visitors.prefer(visitor, rules=Rules().name)
        visitor.house_rules.filter(pk=rules_id).delete()
