"""A match's rules in words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from engine.rules import Rules
from play.wording.language import per_language

NAMES = {
    "standard": gettext_noop("Standard"),
    "simple": gettext_noop("Simple"),
    "oklahoma": gettext_noop("Oklahoma"),
    "gin-only": gettext_noop("Gin only"),
    "classic": gettext_noop("Classic"),
}
SUMMARIES = {
    "standard": gettext_noop("Knock with 10 or less. Bonuses are added at the end of the match."),
    "simple": gettext_noop("No offer of the first upcard, and no bonuses at the end."),
    "oklahoma": gettext_noop(
        "The first upcard sets the knock limit, and a spade doubles the points."
    ),
    "gin-only": gettext_noop("No knocking: only gin ends a hand."),
    "classic": gettext_noop(
        "The older scoring: 20 for gin, 10 for an undercut, and 20 at the end for each hand won."
    ),
}


def name(preset: str) -> str:
    return _(NAMES[preset])


def summary(preset: str) -> str:
    return _(SUMMARIES[preset])


def target(points: int | None) -> str:
    return str(points) if points else _("Usual")


@per_language(256)
def title(rules: Rules) -> str:
    facts = {"rules": name(rules.name), "target": rules.target}
    if rules.big_gin:
        return _("%(rules)s to %(target)s, Big Gin") % facts
    return _("%(rules)s to %(target)s") % facts


def in_full(rules: Rules) -> str:
    return " ".join([summary(rules.name), *_options(rules)])


@per_language(256)
def house_rules(rules: Rules) -> str:
    """What differs from Standard."""
    return " ".join(_options(rules)) if rules.name == "standard" else in_full(rules)


def _options(rules: Rules) -> list[str]:
    big_gin = _("Melding all eleven cards has a bonus of %(bonus)s.")
    return [big_gin % {"bonus": rules.big_gin_bonus}] if rules.big_gin else []
