"""Why a request changed nothing, in one plain sentence."""

from django.utils.translation import gettext, gettext_noop

from engine.moves import Refusal
from play.services.refusals import RefusedError, Why

SENTENCES: dict[Refusal | Why, str] = {
    Refusal.ROUND_OVER: gettext_noop("This hand is over."),
    Refusal.OUT_OF_TURN: gettext_noop("It is not your turn."),
    Refusal.TAKE_OR_PASS: gettext_noop("Take the upcard or pass first."),
    Refusal.NO_OFFER: gettext_noop("Only the first upcard can be passed."),
    Refusal.UPCARD_PASSED: gettext_noop("You both passed that card, so draw from the stock."),
    Refusal.DRAW_FIRST: gettext_noop("Draw a card first."),
    Refusal.ALREADY_DRAWN: gettext_noop("You have already drawn, so discard a card."),
    Refusal.NOT_ON_TOP: gettext_noop("That card is not on top of the pile."),
    Refusal.NOT_HELD: gettext_noop("That card is not in your hand."),
    Refusal.JUST_TAKEN: gettext_noop("You cannot throw back the card that you just took."),
    Refusal.TOO_MUCH_DEADWOOD: gettext_noop("That leaves too much deadwood to knock."),
    Refusal.NO_BIG_GIN: gettext_noop("Big Gin is not played in this match."),
    Refusal.NOT_ALL_MELDED: gettext_noop("Big Gin needs all eleven cards in melds."),
    Why.STALE: gettext_noop("The table had already moved on, so that tap changed nothing."),
    Why.NOT_A_MOVE: gettext_noop("That was not a move, so nothing has changed."),
    Why.NOT_AT_THIS_TABLE: gettext_noop("That cannot be done in this kind of game."),
    Why.NOT_DEALT_YET: gettext_noop("The cards are dealt when your friend joins."),
    Why.MATCH_OVER: gettext_noop("This match is over."),
    Why.MATCH_NOT_OVER: gettext_noop("This match is not over yet."),
    Why.HAND_NOT_OVER: gettext_noop("Finish this hand first."),
    Why.NO_HINTS: gettext_noop("There are no hints in this kind of game."),
    Why.NO_MOVE_TO_HINT: gettext_noop("There is no move to make just now."),
    Why.BAD_SETUP: gettext_noop("Choose a level and rules from those shown."),
    Why.BAD_PACE: gettext_noop("Choose a pace from those shown."),
    Why.BAD_FELT: gettext_noop("Choose a felt from those shown."),
    Why.BAD_CARD_BACK: gettext_noop("Choose card backs from those shown."),
    Why.BAD_LANGUAGE: gettext_noop("Choose a language from those shown."),
    Why.NAME_TOO_LONG: gettext_noop("A name can have up to %(most)s characters."),
    Why.NAME_HAS_CONTROLS: gettext_noop("A name cannot hold control characters."),
    Why.HOUSE_NAME_TAKEN: gettext_noop(
        "You already have house rules called “%(name)s”, so give these another name."
    ),
    Why.TOO_MANY_HOUSE_RULES: gettext_noop(
        "You have %(most)s sets of house rules, which is the limit, so delete one first."
    ),
    Why.BAD_RULES: gettext_noop("Choose rules from those shown."),
    Why.SAME_NAMES: gettext_noop("Give the two players different names."),
    Why.WOULD_END_A_MATCH: gettext_noop(
        "There is a match in play on one device. Continue it, or deal again to end it."
    ),
    Why.PAD_MOVED_ON: gettext_noop(
        "The pad has changed since that page was opened, so nothing was added. If your hand is "
        "not on it, score it again."
    ),
    Why.LINE_REMOVED: gettext_noop("That hand has been removed, so nothing was corrected."),
    Why.PAD_FULL: gettext_noop("A pad holds %(most)s hands, and this one is full."),
    Why.TOO_MANY_PADS: gettext_noop(
        "You have %(most)s score pads, which is the limit, so delete one first."
    ),
    Why.NO_INVITATION: gettext_noop("There is no open invitation to cancel."),
    Why.TOO_SOON_TO_CLOSE: gettext_noop(
        "You can close a match once you have waited three days for them."
    ),
    Why.NO_REMATCH: gettext_noop(
        "A rematch needs a finished match and a friend who is still here."
    ),
    Why.CLOCK_ADDED: gettext_noop("Your friend has just added a clock. Join if that suits you."),
    Why.REMATCH_ASKED: gettext_noop("You have already asked for a rematch."),
    Why.OPPONENT_GONE: gettext_noop("The other player has left the table."),
    Why.TOO_MANY_PHRASES: gettext_noop("That is enough talk for a few minutes."),
    Why.IN_A_RATED_MATCH: gettext_noop("There are no hints until your rated match is over."),
    Why.NO_PRACTICE_CHOSEN: gettext_noop("Choose a decision to try again, or swap seats."),
    Why.NOT_MY_DECISION: gettext_noop("You can try again only from one of your own decisions."),
    Why.NO_SUCH_LESSON: gettext_noop("Choose a lesson from those shown."),
    Why.NOTHING_TO_SKIP: gettext_noop("This step of the lesson cannot be skipped."),
    Why.NOTHING_TO_UNDO: gettext_noop("You have made no move in this hand yet."),
    Why.TOO_LATE_TO_UNDO: gettext_noop("Both hands have been shown, so it is too late to undo."),
    Why.WRONG_CODE: gettext_noop(
        "That link or code does not work. Each works once, for ten minutes, so check it or get "
        "a new one."
    ),
    Why.WRONG_KEY: gettext_noop(
        "That key does not work. Check all 24 characters, and that it is the last key you made."
    ),
    Why.KEY_MADE_ALREADY: gettext_noop(
        "A key has been made already, and it still works. If you did not save it, make a new one."
    ),
    Why.LAST_DEVICE: gettext_noop(
        "This device is the only way to your games, so add another or make a recovery key first."
    ),
    Why.TOO_MANY_GUESSES: gettext_noop(
        "There have been too many wrong tries here, so please wait ten minutes."
    ),
    Why.TOO_MANY_GUESSES_NEARBY: gettext_noop(
        "That did not work, and too many wrong tries have come from your network. Typed codes "
        "must wait ten minutes, but a correct link, QR code or recovery key still works."
    ),
    Why.DAY_NOT_BEGUN: gettext_noop("This day has not begun where you are."),
    Why.DAY_TOO_OLD: gettext_noop("A deal can be begun for %(most)s days, and this one is older."),
    Why.NO_COURSE_CHOSEN: gettext_noop("Choose a kind of puzzle from those shown."),
    Why.NO_PUZZLE_LEFT: gettext_noop("You have answered every puzzle of this kind."),
    Why.NO_MISTAKE_DUE: gettext_noop("The coach found no mistake for you to try just now."),
    Why.PUZZLE_ANSWERED: gettext_noop(
        "You have answered this puzzle, and only a first answer counts."
    ),
    Why.PUZZLE_NOT_ANSWERED: gettext_noop("Answer this puzzle first."),
    Why.TOO_MANY_STARTS: gettext_noop(
        "You have started %(most)s matches within an hour, which is the limit, so please try "
        "again later."
    ),
    Why.TOO_MANY_STARTS_NEARBY: gettext_noop(
        "Too many matches have been started from your network within an hour, so please try "
        "again later."
    ),
    Why.TOO_MANY_NEWCOMERS: gettext_noop(
        "Too many new browsers have come from your network within an hour, so start a game "
        "first or try again later."
    ),
    Why.TOO_MANY_SHARES: gettext_noop(
        "You are sharing %(most)s hands, which is the limit, so withdraw one in Your shared hands "
        "first."
    ),
    Why.TOO_MANY_INVITATIONS: gettext_noop(
        "You have %(most)s open invitations, which is the limit, so cancel one in Your tables "
        "first."
    ),
}


def sentence(refusal: RefusedError) -> str:
    return gettext(SENTENCES[refusal.why]) % refusal.facts
