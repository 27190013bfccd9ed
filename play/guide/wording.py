"""The sentences of the printable rules that have a rule's number in them."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from engine.pad import Tally
from engine.rules import Rules
from play.table.wording import house_rules

# A name, when it happens, its score, and its score where there is no bonus.
ENDINGS = {
    "knock": (
        gettext_noop("Knock"),
        gettext_noop("The knocker has less deadwood, after lay-offs"),
        gettext_noop("Knocker: the difference"),
        gettext_noop("Knocker: the difference"),
    ),
    "gin": (
        gettext_noop("Gin"),
        gettext_noop("The knocker has none; nothing is laid off"),
        gettext_noop("Knocker: %(bonus)s + the other’s deadwood"),
        gettext_noop("Knocker: the other’s deadwood"),
    ),
    "big gin": (
        gettext_noop("Big Gin"),
        gettext_noop("All eleven cards meld, so there is no discard"),
        gettext_noop("Knocker: %(bonus)s + the other’s deadwood"),
        gettext_noop("Knocker: the other’s deadwood"),
    ),
    "undercut": (
        gettext_noop("Undercut"),
        gettext_noop("The defender has the same or less"),
        gettext_noop("Defender: %(bonus)s + the difference"),
        gettext_noop("Defender: the difference"),
    ),
    "wall": (
        gettext_noop("Wall"),
        gettext_noop("A discard without a knock leaves two cards in the stock"),
        gettext_noop("Nobody"),
        gettext_noop("Nobody"),
    ),
    "passed wall": (
        gettext_noop("Wall"),
        gettext_noop("Two cards are left in the stock, and the last discard is passed"),
        gettext_noop("Nobody"),
        gettext_noop("Nobody"),
    ),
}


def ending(code: str, bonus: int = 0) -> tuple[str, str, str]:
    name, when, with_bonus, without = ENDINGS[code]
    return _(name), _(when), _(with_bonus if bonus else without) % {"bonus": bonus}


def example(knocker: int, defender: int, points: int) -> str:
    facts = {"knocker": knocker, "defender": defender, "points": points}
    return _("%(knocker)s against %(defender)s scores %(points)s") % facts


def bonuses(rules: Rules) -> Iterator[str]:
    if rules.game_bonus:
        yield _("The winner then adds %(bonus)s.") % {"bonus": rules.game_bonus}
    if rules.hand_bonus:
        yield _("Each player adds %(bonus)s for each hand won.") % {"bonus": rules.hand_bonus}
        yield from house_rules.extra_boxes(rules)
        if rules.spades_double and (rules.gin_boxes or rules.undercut_boxes):
            yield _("A spade that doubles a hand doubles its extra boxes too.")
    if house_rules.shutout_choice(rules) != "same":
        yield _("It is a shutout if the loser won no hand.")
        yield house_rules.shutout(rules)
    if rules.game_bonus or rules.hand_bonus or rules.shutout_bonus:
        yield _("These bonuses do not count toward the target, and do not change the winner.")
    elif rules.shutout_doubles == "nothing":
        yield _("There are no bonuses at the end.")


def worked_games(close: Tally, shutout: Tally) -> str:
    return _(
        "Won by %(points)s to %(other_points)s, with three hands to one, a game ends %(total)s to "
        "%(other_total)s. Won by %(shutout_points)s to nothing in two hands, it ends "
        "%(shutout_total)s to 0."
    ) % {
        "points": close.points[0],
        "other_points": close.points[1],
        "total": close.totals[0],
        "other_total": close.totals[1],
        "shutout_points": shutout.points[0],
        "shutout_total": shutout.totals[0],
    }
