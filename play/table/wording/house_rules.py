"""House rules in words: only what differs from their preset."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from engine.house import differences
from engine.rules import PRESETS, Rules

DEALERS = {
    "alternate": gettext_noop("The deal alternates."),
    "winner": gettext_noop("The winner of a hand deals the next."),
    "loser": gettext_noop("The loser of a hand deals the next."),
}
AMOUNTS = {
    "gin_bonus": (gettext_noop("Gin has a bonus of %(it)s."), gettext_noop("Gin has no bonus.")),
    "undercut_bonus": (
        gettext_noop("An undercut has a bonus of %(it)s."),
        gettext_noop("An undercut has no bonus."),
    ),
    "hand_bonus": (
        gettext_noop("Each hand won adds %(it)s at the end."),
        gettext_noop("Hands won add nothing at the end."),
    ),
    "game_bonus": (
        gettext_noop("Winning a game adds %(it)s."),
        gettext_noop("There is no game bonus."),
    ),
}


def changes(rules: Rules) -> Iterator[str]:
    """A sentence for each difference that can matter, apart from the target."""
    changed = differences(rules)
    if rules.hollywood:
        yield _("Three games are scored at once, and whoever wins two wins the match.")
    if changed.keys() & {
        "upcard_sets_limit",
        "ace_limit" if rules.upcard_sets_limit else "knock_limit",
    }:
        yield knock_limit(rules)
    if "spades_double" in changed:
        yield _spades(rules)
    if rules.eleven_card_deal:
        yield _("There is no upcard: the non-dealer gets eleven cards, and throws first.")
    elif "upcard_offer" in changed:
        yield _offer(rules)
    if rules.fiftieth_card:
        yield _("The last discard before the wall may be taken to knock.")
    if rules.big_gin:
        yield _big_gin(rules)
    for field, (some, none) in AMOUNTS.items():
        if field in changed:
            yield _(some if changed[field] else none) % {"it": changed[field]}
    yield from extra_boxes(rules)
    if shutout(rules) != shutout(PRESETS[rules.name]):
        yield shutout(rules)
    if "next_dealer" in changed:
        yield dealer(rules)
    if rules.wall_redeals and rules.next_dealer == "alternate":
        yield _("After a wall, the same player deals again.")


def extra_boxes(rules: Rules) -> Iterator[str]:
    if count := rules.gin_boxes:
        yield ngettext(
            "Gin earns %(count)s extra box of %(bonus)s at the end.",
            "Gin earns %(count)s extra boxes of %(bonus)s at the end.",
            count,
        ) % {"count": count, "bonus": rules.hand_bonus}
    if count := rules.undercut_boxes:
        yield ngettext(
            "An undercut earns %(count)s extra box of %(bonus)s at the end.",
            "An undercut earns %(count)s extra boxes of %(bonus)s at the end.",
            count,
        ) % {"count": count, "bonus": rules.hand_bonus}


def knock_limit(rules: Rules) -> str:
    if rules.upcard_sets_limit and rules.ace_limit:
        return _("The first upcard sets the knock limit, and an ace allows a knock with 1.")
    if rules.upcard_sets_limit:
        return _("The first upcard sets the knock limit, and an ace means gin only.")
    if rules.knock_limit:
        return _("Knock with %(limit)s or less.") % {"limit": rules.knock_limit}
    return _("No knocking: only gin ends a hand.")


def _big_gin(rules: Rules) -> str:
    if bonus := rules.big_gin_bonus:
        return _("Melding all eleven cards has a bonus of %(bonus)s.") % {"bonus": bonus}
    return _("Melding all eleven cards ends the hand, with no bonus.")


def _spades(rules: Rules) -> str:
    if rules.spades_double:
        return _("A spade as the first upcard doubles the hand’s points.")
    return _("Spades double nothing.")


def _offer(rules: Rules) -> str:
    if rules.upcard_offer:
        return _("The first upcard is offered to both players.")
    return _("There is no offer of the first upcard.")


def shutout_choice(rules: Rules) -> str:
    """The two fields as the one choice that a page offers."""
    if rules.shutout_doubles != "nothing":
        return rules.shutout_doubles
    return "same" if rules.shutout_bonus == rules.game_bonus else "bonus"


def shutout(rules: Rules) -> str:
    sentences = {
        "same": _("A shutout earns nothing extra."),
        "bonus": _("A shutout earns %(bonus)s in place of the game bonus.")
        if rules.shutout_bonus
        else _("A shutout earns no game bonus."),
        "points": _("A shutout doubles the winner’s points, before bonuses."),
        "total": _("A shutout doubles the winner’s total, bonuses and all."),
    }
    said = [shutout_choice(rules)]
    if rules.shutout_doubles != "nothing" and rules.shutout_bonus != rules.game_bonus:
        said.insert(0, "bonus")  # The form offers one or the other, but an address can say both.
    return " ".join(sentences[it] % {"bonus": rules.shutout_bonus} for it in said)


def dealer(rules: Rules) -> str:
    return _(DEALERS[rules.next_dealer])


def doubling() -> str:
    return _("Shutout doubles")
