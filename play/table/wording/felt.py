"""What the table says while a hand is being played: prompts, warnings and buttons."""

from django.utils.translation import gettext, gettext_noop, ngettext

from engine.card import Card
from engine.moves import BIG_GIN, TAKE
from engine.round import Phase
from engine.view import View
from play.site.wording.language import per_language
from play.table.wording.coming_back import span

_ = per_language(256)(gettext)
FEW_LEFT = 4
BUTTONS = {
    "take": gettext_noop("Take it"),
    "pass": gettext_noop("Pass"),
    "discard": gettext_noop("Discard"),
    "knock": gettext_noop("Knock"),
    "gin": gettext_noop("Gin"),
    "big-gin": gettext_noop("Gin with all eleven"),
    "close": gettext_noop("Close this match"),
    "next": gettext_noop("Next hand"),
    "continue": gettext_noop("Continue"),
    "review": gettext_noop("Review this hand"),
    "setup": gettext_noop("Change level"),
    "again": gettext_noop("New game"),
    "rematch": gettext_noop("Rematch"),
}


@per_language(128)
def button(name: str) -> str:
    return _(BUTTONS[name])


def step_up(level: str) -> str:
    return _("Try %(level)s") % {"level": level}


@per_language(512)
def discard(card: Card | None, asked: bool) -> str:
    if card is None:
        return button("discard")
    label = _("Discard %(card)s anyway") if asked else _("Discard %(card)s")
    return label % {"card": card.label}


@per_language(64)
def knock_with(count: int | None) -> str:
    """The Knock button's words for a card that may be knocked with, by what it leaves."""
    return _("Knock with %(count)s") % {"count": count} if count else button("gin")


def prompt(view: View, picked: Card | None, button_only: bool) -> str:
    """What to do next, on my turn."""
    if view.phase is Phase.UPCARD:
        return _("Your turn: take %(card)s or pass.") % {"card": view.pile[-1].label}
    if view.phase is Phase.FIFTIETH:
        return _last_discard(view)
    if view.phase is Phase.DRAW and view.allows(TAKE):
        sentence = _("Your turn: tap the stock to draw, or take %(card)s.")
        return sentence % {"card": view.pile[-1].label}
    if view.phase is Phase.DRAW:
        return _("You both passed. Tap the stock to draw.")
    if view.allows(BIG_GIN):
        return _("All eleven cards meld: declare Big Gin!")
    if view.must_knock:
        return _forced_knock(view, picked)
    if picked is None and not view.events:
        return _("You have eleven cards, so you throw first. Tap one.")
    if picked is None:
        return _("Tap a card to pick it.")
    if picked not in view.knocks:
        return _("Press Discard to throw it.") if button_only else _("Tap it again to discard.")
    if view.leaves[picked] and button_only:
        return _("You can knock, or press Discard to play on.")
    if view.leaves[picked]:
        return _("You can knock, or tap it again to discard.")
    return _("That is gin!")


def _last_discard(view: View) -> str:
    if not view.allows(TAKE):
        sentence = _("%(card)s would not let you go out. Pass to end the hand.")
    elif view.limit:
        sentence = _("Last chance: take %(card)s and knock, or pass.")
    else:
        sentence = _("Last chance: take %(card)s and go gin, or pass.")
    return sentence % {"card": view.pile[-1].label}


def _forced_knock(view: View, picked: Card | None) -> str:
    if picked is None:
        return _("Now you must go out. Tap the card to throw.")
    if picked not in view.knocks:
        return _("That leaves too much deadwood. Tap another card.")
    return _("Press Knock to end the hand.") if view.leaves[picked] else _("That is gin!")


def goal(limit: int) -> str:
    if not limit:
        return _("The goal: be first to get all ten cards into sets and runs.")
    sentence = _("The goal: make sets and runs. When the rest add up to %(limit)s or less, knock.")
    return sentence % {"limit": limit}


def makes_gin(card: Card) -> str:
    sentence = _("%(card)s makes gin! Press Gin, or discard it again to play on.")
    return sentence % {"card": card.label}


def in_a_meld(card: Card) -> str:
    return _("%(card)s is in a meld. Discard it again if you mean to.") % {"card": card.label}


def insist() -> str:
    return _("Think again, or repeat the move to insist.")


def can_knock(gin: bool) -> str:
    if gin:
        return _("You have gin! Tap the card that is left over, then Gin.")
    return _("You may knock now, or play on. First tap the card to throw.")


def undone() -> str:
    return _("Your move is taken back.")


def coached(level: str) -> str:
    return _("%(level)s, coached") % {"level": level}


def waiting(them: str, days: int | None) -> str:
    if days:
        return _("Waiting for %(name)s… It has been %(span)s.") % {"name": them, "span": span(days)}
    return _("Waiting for %(name)s…") % {"name": them}


def friend_left() -> str:
    return _("Your friend has left. You can close this match.")


@per_language(1024)
def whose_turn(mine: bool, them: str) -> str:
    return _("Your turn") if mine else _("Waiting for %(name)s") % {"name": them}


@per_language(512)
def leaves(count: int, knocks: bool) -> str:
    """Read aloud for a picked card."""
    left = _("Leaves %(count)s.") % {"count": count}
    if not knocks:
        return left
    return f"{left} {_('You can knock.') if count else _('That is gin!')}"


def after_throw(view: View) -> str:
    """Beside the deadwood of eleven cards."""
    if view.deadwood == view.arrangement.deadwood:
        return ""
    return _("at best %(count)s after a throw") % {"count": view.deadwood}


def wall_warning(view: View) -> str:
    left = view.draws_left if view.draws_left <= FEW_LEFT else view.takes_left
    if left > FEW_LEFT:
        return ""
    if not left:
        return _("Last turn")
    if view.draws_left <= FEW_LEFT:
        warning = ngettext("%(left)s draw to the wall", "%(left)s draws to the wall", left)
    else:
        warning = ngettext("%(left)s take to the wall", "%(left)s takes to the wall", left)
    return warning % {"left": left}
