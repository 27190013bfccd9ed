"""What the analysis board says."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from engine.card import Card
from engine.coach.analysis import Option
from engine.coach.facts import per_cent
from engine.moves import Action
from engine.partial_position import Flaw, PartialPositionError
from engine.round import Phase
from engine.rules import Rules
from engine.view import View
from play.site.wording.cards import all_of, either

FIELDS = {
    "hand": gettext_lazy("My cards"),
    "they_threw": gettext_lazy("They threw"),
    "they_took": gettext_lazy("They took"),
    "i_threw": gettext_lazy("I threw"),
    "i_took": gettext_lazy("I took"),
    "upcard": gettext_lazy("First upcard"),
    "dealer": gettext_lazy("Who dealt"),
    "stock": gettext_lazy("Cards in the stock"),
    "my_score": gettext_lazy("My score"),
    "their_score": gettext_lazy("Their score"),
    "rules": gettext_lazy("Rules"),
    "target": gettext_lazy("Play to"),
    "house": gettext_lazy("House rules"),
    "against": gettext_lazy("Opponent"),
}
DEALERS = {
    "": gettext_lazy("Not sure"),
    "me": gettext_lazy("I did"),
    "them": gettext_lazy("They did"),
}
PLACES = {
    "mine": gettext_lazy("Mine"),
    "discarded": gettext_lazy("Discarded"),
    "stand-in": gettext_lazy("Stand-in"),
}
FLAWS = {
    Flaw.HAND_SIZE: gettext_lazy(
        "A hand has ten cards before the draw, or eleven after it. This one has %(number)s."
    ),
    Flaw.SCORE: gettext_lazy("Both scores must be below %(number)s, or the match would be over."),
    Flaw.NO_UPCARD: gettext_lazy("These rules depend on the first upcard, so name it."),
    Flaw.UPCARD_UNWANTED: gettext_lazy(
        "An eleven-card deal has no upcard, so take %(card)s out of “First upcard”."
    ),
    Flaw.NOTHING_ON_OFFER: gettext_lazy(
        "Which card is on the pile? Put it last under “They threw”, or as the first upcard if "
        "nobody has thrown yet. If you have already drawn, add your eleventh card."
    ),
    Flaw.NOTHING_THROWN: gettext_lazy(
        "Which card is on the pile? Put it last under “They threw”. If you were dealt eleven, or "
        "have already drawn, add your eleventh card."
    ),
    Flaw.TWO_PLACES: gettext_lazy("%(card)s is in two places. Take it out of %(lists)s."),
    Flaw.TAKE_NOT_LISTED: gettext_lazy(
        "%(card)s is in two places. If it was picked up from the pile, add it to %(lists)s."
    ),
    Flaw.THEY_HOLD_TOO_MANY: gettext_lazy(
        "That would give them %(number)s cards, and a hand has ten. Shorten “They took”, or add "
        "those that they threw again to “They threw”."
    ),
    Flaw.CANNOT_KNOCK: gettext_lazy(
        "%(card)s was the last discard, which may be taken only to knock, and it leaves too much "
        "deadwood."
    ),
    Flaw.TAKEN_AND_LOST: gettext_lazy(
        "You took %(card)s, so it must be among your cards or among those that you threw."
    ),
    Flaw.TAKEN_NOT_HELD: gettext_lazy(
        "You took %(card)s, the last card on the pile, so you should hold eleven cards. If they "
        "have thrown since, add that card to what they threw."
    ),
    Flaw.THROWN_BACK: gettext_lazy(
        "In that order, %(card)s is thrown in the turn that it was taken, which is not allowed."
    ),
    Flaw.OUT_OF_ORDER: gettext_lazy(
        "%(card)s cannot have been thrown and taken in that order. List the throws oldest first."
    ),
    Flaw.STOCK_TOO_LARGE: gettext_lazy(
        "After that many turns the stock has %(number)s cards at most."
    ),
    Flaw.WRONG_START: gettext_lazy(
        "That many turns does not fit who dealt and who took the first upcard. Count the stock "
        "again, or leave it blank."
    ),
    Flaw.HAND_OVER: gettext_lazy("After that many turns the hand would already be over."),
}


def impossible(error: PartialPositionError) -> str:
    lists = [_("“%(name)s”") % {"name": FIELDS[name]} for name in error.lists]
    return FLAWS[error.flaw] % {
        "card": error.card and error.card.label,
        "number": error.number,
        "lists": lists and either(lists),
    }


def unknown_house_rules() -> str:
    return _("The address names some that this site does not play. Analyse again to drop them.")


def unknown_opponent() -> str:
    return _("The address names one that this site does not know. Choose one, and analyse again.")


def as_in_that_match() -> str:
    return _("As in that match")


def needs_an_upcard() -> str:
    return _("The eleven-card deal has no upcard, and these rules depend on one. Change either.")


def decision(view: View) -> str:
    if view.phase is Phase.FIFTIETH:
        return _("Take the last discard to knock, or pass")
    if not view.throwing:
        return _("Your turn to draw")
    if view.must_knock:
        return _("You took the last discard, and must knock")
    return _("You have drawn, and must throw") if view.drawn else _("You throw first")


def in_field(name: str, fault: str) -> str:
    if name not in FIELDS:
        return fault
    return _("%(field)s: %(fault)s") % {"field": FIELDS[name], "fault": fault}


def move(option: Option, view: View) -> str:
    action, thrown = option.move
    if action is Action.KNOCK and not option.deadwood:
        sentence = _("Gin, throwing %(card)s")
    else:
        sentence = {
            Action.PASS: _("Pass %(card)s"),
            Action.TAKE: _("Take %(card)s"),
            Action.DRAW: _("Draw from the stock"),
            Action.DISCARD: _("Throw %(card)s"),
            Action.KNOCK: _("Knock, throwing %(card)s"),
            Action.BIG_GIN: _("Big Gin"),
        }[action]
    named = thrown or (view.pile[-1] if view.pile else None)
    return sentence % {"card": named and named.label}


def follow_up(option: Option) -> str:
    if option.then is None or option.then.card is None:
        return ""
    if option.then.action is Action.DISCARD:
        sentence = _("then throw %(card)s")
    elif option.deadwood:
        sentence = _("then knock with %(card)s")
    else:
        sentence = _("then go gin, throwing %(card)s")
    return sentence % {"card": option.then.card.label}


def percent(share: float) -> int:
    """Only what is certain reads as 0 or 100."""
    return round(100 * share) if share in (0, 1) else min(max(round(100 * share), 1), 99)


def chance(share: float | None, rough: bool) -> str:
    """It is rough against a player whose habits are only guessed from a few hands."""
    if share is None:
        return ""
    if rough and 0 < share < 1:
        return _("about %(percent)s%%") % {"percent": per_cent(share)}
    return _("%(percent)s%%") % {"percent": percent(share)}


def caveats(rules: Rules, stand_ins: Sequence[Card] = ()) -> list[str]:
    """What the figures take for granted."""
    said = []
    if stand_ins:
        said.append(
            ngettext(
                "One discard was not named, so %(cards)s stands in for it, as the card of least "
                "use to you.",
                "%(count)s discards were not named, so %(cards)s stand in for them, as the cards "
                "of least use to you. The more there are, the rougher the figures.",
                len(stand_ins),
            )
            % {"count": len(stand_ins), "cards": all_of(stand_ins)}
        )
    if rules.hollywood:
        said.append(_("In Hollywood, the figures go by the score of the first game still open."))
    return said


def table_label() -> str:
    return _("Practice, unseen cards shuffled")


def played_on(points: int) -> str:
    """The points that the player's cards won, or less than nothing for those that they lost."""
    if points > 0:
        outcome = _("With this shuffle your cards won %(points)s.")
    elif points < 0:
        outcome = _("With this shuffle your cards lost %(points)s.")
    else:
        outcome = _("With this shuffle nobody scored.")
    return " ".join([outcome % {"points": abs(points)}, _("No score has changed.")])


def set_up() -> str:
    return _("The position was set up, and the unseen cards shuffled")


def back_to_board() -> str:
    return _("Back to the board")


def shuffle_again() -> str:
    return _("Shuffle and play again")
