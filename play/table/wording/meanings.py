"""The game's words, explained. They go with the page, so each must hold under any rules."""

from typing import NamedTuple

from django.utils.translation import gettext as _


class Meaning(NamedTuple):
    code: str
    word: str
    meaning: str


def meanings() -> list[Meaning]:
    return [
        Meaning(
            "deadwood",
            _("Deadwood"),
            _(
                "Your cards that are in no set (three of a kind) or run (three in a row, in one "
                "suit), added up. An ace counts 1, a jack, queen or king 10, and the rest their "
                "number. Less is better."
            ),
        ),
        Meaning(
            "stock",
            _("The stock"),
            _(
                "The face-down cards. Start each turn by drawing one, or by taking the face-up "
                "card from the pile. Then throw one card away."
            ),
        ),
        Meaning(
            "limit",
            _("The knock limit"),
            _(
                "Once your deadwood is this low, you may knock, which ends the hand. If you have "
                "less deadwood than the other player, you score the difference."
            ),
        ),
        Meaning(
            "knock",
            _("A knock"),
            _(
                "Ending the hand with deadwood within the knock limit. The other player’s loose "
                "cards are laid off on the knocker’s sets and runs if they fit. Then the knocker "
                "scores the difference in deadwood."
            ),
        ),
        Meaning(
            "gin",
            _("Gin"),
            _(
                "Ending the hand with every card in a set or a run. It scores any bonus and all "
                "of the other player’s deadwood, and it cannot be undercut."
            ),
        ),
        Meaning(
            "undercut",
            _("An undercut"),
            _(
                "One player knocks, but the other has as little deadwood, or less. That player "
                "wins the hand instead, and scores the difference and any bonus."
            ),
        ),
        Meaning(
            "wall",
            _("The wall"),
            _(
                "The last two cards of the stock are never drawn. If nobody has knocked by then, "
                "the hand ends and nobody scores."
            ),
        ),
    ]
