"""The form for house rules: each value's name, and why one is refused."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from engine.house import OFFERED, shutout_pays_less
from engine.rules import Rules

LABELS = {
    "rules": gettext_noop("Start from"),
    "target": gettext_noop("Points to win a game"),
    "hollywood": gettext_noop("Hollywood: three games at once"),
    "gin_bonus": gettext_noop("Gin bonus"),
    "undercut_bonus": gettext_noop("Undercut bonus"),
    "big_gin": gettext_noop("Big Gin: all eleven cards meld"),
    "big_gin_bonus": gettext_noop("Big Gin bonus"),
    "spades_double": gettext_noop("A spade upcard doubles the hand"),
    "game_bonus": gettext_noop("Game bonus"),
    "hand_bonus": gettext_noop("Bonus for each hand won"),
    "shutout": gettext_noop("A shutout"),
    "shutout_doubles": gettext_noop("A shutout"),
    "shutout_bonus": gettext_noop("Shutout bonus"),
    "upcard_sets_limit": gettext_noop("The first upcard sets the knock limit"),
    "knock_limit": gettext_noop("Knock limit"),
    "ace_limit": gettext_noop("If that card is an ace"),
    "next_dealer": gettext_noop("Who deals next"),
    "upcard_offer": gettext_noop("The first upcard is offered to both"),
    "eleven_card_deal": gettext_noop("The eleven-card deal"),
    "fiftieth_card": gettext_noop("The fiftieth card"),
    "wall_redeals": gettext_noop("The same dealer after a wall"),
    "gin_boxes": gettext_noop("Extra boxes for gin"),
    "undercut_boxes": gettext_noop("Extra boxes for an undercut"),
}
NOTES = {
    "gin_bonus": gettext_noop("Added to the other’s deadwood."),
    "undercut_bonus": gettext_noop("Added to the difference when a knock fails."),
    "game_bonus": gettext_noop("For reaching the target first."),
    "hand_bonus": gettext_noop("Also called a box or line bonus."),
    "shutout": gettext_noop("When the loser wins no hand. Also called a schneider or a blitz."),
    "shutout_bonus": gettext_noop("Paid in place of the game bonus."),
    "knock_limit": gettext_noop("The most deadwood that may knock. 0 is gin only."),
    "eleven_card_deal": gettext_noop("No upcard: the non-dealer gets eleven, and throws first."),
    "fiftieth_card": gettext_noop("The last discard may be taken to knock."),
    "gin_boxes": gettext_noop("A box is one more hand bonus, paid at the end."),
}
CHOICES = {
    "shutout": {
        "same": gettext_noop("Earns nothing extra"),
        "points": gettext_noop("Doubles the points, before bonuses"),
        "total": gettext_noop("Doubles the total, bonuses and all"),
        "bonus": gettext_noop("Has a bonus of its own"),
    },
    "ace_limit": {"0": gettext_noop("Gin only"), "1": gettext_noop("Knock with 1")},
    "next_dealer": {
        "alternate": gettext_noop("Take turns"),
        "winner": gettext_noop("The winner"),
        "loser": gettext_noop("The loser"),
    },
}


def label(field: str) -> str:
    return _(LABELS[field])


def note(field: str) -> str:
    return _(NOTES[field]) if field in NOTES else ""


def choices(field: str) -> dict[str, str]:
    return {value: _(words) for value, words in CHOICES.get(field, {}).items()}


def refusal(field: str) -> str:
    offered = OFFERED.get(field)
    if field in CHOICES or not isinstance(offered, range):
        return _("“%(rule)s” must be one of the choices offered.") % {"rule": label(field)}
    facts = {"rule": label(field), "least": offered[0], "most": offered[-1]}
    return _("“%(rule)s” must be a whole number from %(least)s to %(most)s.") % facts


def conflict(first: str, second: str) -> str:
    sentence = _("“%(first)s” has no upcard, so it cannot go with “%(second)s”. Switch one off.")
    return sentence % {"first": label(first), "second": label(second)}


def cautions(rules: Rules) -> dict[str, str]:
    """What is allowed but probably not meant, by the field that it is shown under."""
    said = {}
    if shutout_pays_less(rules):
        said["shutout_bonus"] = _(
            "A shutout can pay less than a plain win: its bonus is %(shutout)s, and the game bonus "
            "is %(game)s."
        ) % {"shutout": rules.shutout_bonus, "game": rules.game_bonus}
    if (rules.gin_boxes or rules.undercut_boxes) and not rules.hand_bonus:
        said["undercut_boxes"] = _("Extra boxes pay nothing while the bonus for each hand is 0.")
    return said
