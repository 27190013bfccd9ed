"""What is said of puzzles."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from engine.card import cards_in
from engine.coach.merits import Good, Merit
from engine.moves import TAKE
from engine.puzzles import Theme
from engine.round import OFFERS
from engine.view import View
from play.site.wording.cards import all_of
from play.site.wording.numbers import signed
from play.table.wording.coach import some_of

THEMES = {
    Theme.DRAW: gettext_noop("Take or draw"),
    Theme.DISCARD: gettext_noop("Which card to throw"),
    Theme.KNOCK: gettext_noop("Knock or wait"),
    Theme.WALL: gettext_noop("The last cards"),
}
MERITS = {
    Good.GIN: gettext_noop("The right move gives you gin."),
    Good.KNOCKS: gettext_noop(
        "The right move knocks with %(deadwood)s, which wins about %(chance)s%% of the time."
    ),
    Good.ENDS_LEVEL: gettext_noop("The right move ends the hand with no score for either of you."),
    Good.MELDS: gettext_noop(
        "The right move melds your %(all)s, and leaves %(deadwood)s deadwood."
    ),
    Good.GIN_OUTS: gettext_noop(
        "The right move leaves %(deadwood)s deadwood, and %(any)s would give you gin."
    ),
    Good.OUTS: gettext_noop("The right move leaves %(deadwood)s deadwood, and %(any)s would meld."),
    Good.LOW: gettext_noop("The right move leaves %(deadwood)s deadwood."),
}


def theme(code: Theme) -> str:
    return _(THEMES[code])


def heading(own: bool) -> str:
    return _("My mistakes") if own else _("Puzzle")


def label(own: bool) -> str:
    return _("My mistake: the story so far") if own else _("Puzzle: the story so far")


def score(view: View) -> str:
    mine, theirs = view.score
    return _("Score: you %(mine)s, them %(theirs)s.") % {"mine": mine, "theirs": theirs}


def known(view: View) -> str:
    if not view.theirs.holds:
        return ""
    return _("They took %(cards)s.") % {"cards": all_of(cards_in(view.theirs.holds))}


def discards(view: View) -> str:
    """Each player's on a line, the oldest first."""
    lines = (
        (_("They threw %(cards)s"), view.theirs.discards),
        (_("You threw %(cards)s"), view.mine.discards),
    )
    told = "\n".join(
        line % {"cards": " ".join(card.label for card in thrown)}
        for line, thrown in lines
        if thrown
    )
    # Nobody threw it, but it is as dead as the rest.
    if len(view.pile) > 1 and view.pile[0] == view.upcard:
        return " · ".join([told, _("Upcard %(card)s") % {"card": view.pile[0].label}])
    return told


def question(view: View) -> str:
    """It goes by what is legal, and so says nothing of what is right."""
    if view.must_knock:
        return _("Now you must go out. Tap the card to throw.")
    if view.last_throw and view.knocks:
        return _("Knock, or let the hand end? Pick your card.")
    if view.throwing:
        return (
            _("Knock or play on? Pick your card.") if view.knocks else _("Which card do you throw?")
        )
    top = {"card": view.pile[-1].label}
    if view.phase in OFFERS:
        return _("Do you take %(card)s, or pass?") % top
    return _("Do you take %(card)s, or draw?") % top if view.allows(TAKE) else ""


def verdict(right: bool) -> str:
    return _("Right!") if right else _("Not this time")


def merit(found: Merit) -> str:
    """What is good about the right move itself. A reason says only why it beats one other."""
    facts: dict[str, object] = {"deadwood": found.deadwood, "chance": found.chance}
    if found.cards:
        facts |= {"all": all_of(found.cards), "any": some_of(found.cards)}
    if found.good is Good.KNOCKS and found.chance == 100:
        return _("The right move knocks with %(deadwood)s, and cannot be undercut.") % facts
    said = _(MERITS[found.good]) % facts
    if found.chance is None or found.good is Good.KNOCKS:
        return said
    if found.chance == 0:
        danger = _("They cannot meld the card that it throws.")
    elif found.chance == 100:
        danger = _("They can meld the card that it throws.")
    else:
        danger = _("They can meld the card that it throws about %(chance)s%% of the time.") % facts
    return f"{said} {danger}"


def lost(cost: float) -> str:
    points = round(cost)
    return ngettext(
        "Your move gives up about %(points)s point.",
        "Your move gives up about %(points)s points.",
        points,
    ) % {"points": points}


def rated(rating: float, gain: int) -> str:
    facts = {"rating": round(rating), "gain": signed(gain)}
    return _("Your rating is %(rating)s (%(gain)s).") % facts


def puzzle_rated(rating: float) -> str:
    return _("This puzzle is rated %(rating)s.") % {"rating": round(rating)}


def put_right() -> str:
    return _("You missed this in the real hand. Now it is put right.")


def returns(days: int) -> str:
    return ngettext(
        "This one will come back in %(days)s day.",
        "This one will come back in %(days)s days.",
        days,
    ) % {"days": days}


def next_one(own: bool) -> str:
    return _("Next mistake") if own else _("Next puzzle")


def back() -> str:
    return _("Back to puzzles")


def analyse() -> str:
    return _("Open in the analysis board")


def real_hand() -> str:
    return _("Review the real hand")


def chart_description(first: int, last: int) -> str:
    return _("Your puzzle rating, from %(first)s to %(last)s") % {"first": first, "last": last}
