"""Why a tap is refused."""

from django.utils.translation import gettext_lazy as _

from engine.moves import Refusal
from play.site.refusals import RefusedError

NOT_A_MOVE = _("That was not a move, so nothing has changed.")
NOT_AT_THIS_TABLE = _("That cannot be done in this kind of game.")
NOT_DEALT_YET = _("The cards are dealt when your friend joins.")
MATCH_OVER = _("This match is over.")
MATCH_NOT_OVER = _("This match is not over yet.")
HAND_NOT_OVER = _("Finish this hand first.")
NO_HINTS = _("There are no hints in this kind of game.")
NO_UNDO = _("Moves cannot be taken back in this kind of game.")
NOTHING_TO_UNDO = _("You have made no move in this hand yet.")
TOO_LATE_TO_UNDO = _("Both hands have been shown, so it is too late to undo.")
NO_MOVE_TO_HINT = _("There is no move to make just now.")
SAME_NAMES = _("Give the two players different names.")
NO_REMATCH = _("A rematch needs a finished match and a friend who is still here.")
REMATCH_ASKED = _("You have already asked for a rematch.")
TOO_MANY_PHRASES = _("That is enough talk for a few minutes.")
IN_A_RATED_MATCH = _("There are no hints until your rated match is over.")

ILLEGAL_MOVES = {
    Refusal.ROUND_OVER: _("This hand is over."),
    Refusal.OUT_OF_TURN: _("It is not your turn."),
    Refusal.TAKE_OR_PASS: _("Take the upcard or pass first."),
    Refusal.NO_OFFER: _("There is no card on offer to pass now."),
    Refusal.UPCARD_PASSED: _("You both passed that card, so draw from the stock."),
    Refusal.THROW_FIRST: _("You were dealt eleven cards, so begin by throwing one."),
    Refusal.KNOCK_OR_PASS: _("The stock is closed: take the last discard and knock, or pass."),
    Refusal.CANNOT_KNOCK: _(
        "The last discard may be taken only to knock, and it leaves too much deadwood."
    ),
    Refusal.MUST_KNOCK: _("You took the last discard, so you must knock."),
    Refusal.DRAW_FIRST: _("Draw a card first."),
    Refusal.ALREADY_DRAWN: _("You have already drawn, so discard a card."),
    Refusal.NOT_ON_TOP: _("That card is not on top of the pile."),
    Refusal.NOT_HELD: _("That card is not in your hand."),
    Refusal.JUST_TAKEN: _("You cannot throw back the card that you just took."),
    Refusal.TOO_MUCH_DEADWOOD: _("That leaves too much deadwood to knock."),
    Refusal.NO_BIG_GIN: _("Big Gin is not played in this match."),
    Refusal.NOT_ALL_MELDED: _("Big Gin needs all eleven cards in melds."),
}


def illegal_move(refusal: Refusal) -> RefusedError:
    return RefusedError(ILLEGAL_MOVES[refusal])
