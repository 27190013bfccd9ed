"""A match's rules in words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from engine.house import differences
from engine.rules import Rules
from play.site.wording.language import per_language
from play.table.wording.house_rules import changes

SAID_IN_THE_TITLE = {"target", "big_gin", "hollywood"}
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
    called = name(rules.name)
    if differences(rules).keys() - SAID_IN_THE_TITLE:
        called = _("House rules")
    facts = {"rules": called, "target": rules.target}
    if not rules.hollywood:
        plain, big = _("%(rules)s to %(target)s"), _("%(rules)s to %(target)s, Big Gin")
    elif called == name("standard"):
        plain, big = _("Hollywood to %(target)s"), _("Hollywood to %(target)s, Big Gin")
    else:
        plain = _("%(rules)s to %(target)s, Hollywood")
        big = _("%(rules)s to %(target)s, Hollywood, Big Gin")
    return (big if rules.big_gin else plain) % facts


@per_language(256)
def in_full(rules: Rules) -> str:
    """What to say after the title, to someone who has not seen these rules."""
    if differences(rules).keys() - SAID_IN_THE_TITLE:
        # The preset's summary has numbers in it, which may be the ones that were changed.
        opening = _("As %(preset)s, with these changes.") % {"preset": name(rules.name)}
    else:
        opening = summary(rules.name)
    return " ".join([opening, *changes(rules)])


def as_kept(rules: Rules) -> str:
    """Under a name, which says nothing of the preset or the target."""
    facts = {"preset": name(rules.name), "target": rules.target}
    if rules.hollywood:
        return " ".join([_("%(preset)s to %(target)s, Hollywood.") % facts, *changes(rules)])
    return " ".join([_("%(preset)s to %(target)s.") % facts, *changes(rules)])


def unusual(rules: Rules) -> str:
    """The same, to someone who knows Standard."""
    return " ".join(changes(rules)) if rules.name == "standard" else in_full(rules)
