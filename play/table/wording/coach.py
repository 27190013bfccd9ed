"""The coach's reasons and warnings. Each fits two lines of a small phone.

In a sentence, `card` is the card of the advised move and `other` that of the move it beats.
`first` and `second` are the reason's numbers, and `count` is the one that a plural goes by.
`worth` and `rival_worth` are the points that the hand is expected to bring after each move.
Every chance is an estimate, and says so.
"""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, ngettext_lazy

from engine.card import Card
from engine.coach.facts import Kind, Reason
from engine.coach.reasons import explain
from engine.coach.review import Mistake
from engine.melds import is_set
from engine.moves import Action, Move
from engine.view import View
from play.site.wording.cards import RANK_PLURALS, all_of, any_of
from play.site.wording.numbers import signed

MOST_NAMED = 3
"""More cards than this are counted, not listed."""

WHY = {
    Kind.JUDGEMENT: gettext_lazy("No one thing decides it, but Expert rates it higher."),
    Kind.FORCED_DRAW: gettext_lazy("You both passed the upcard."),
    Kind.KEEPS_GIN: gettext_lazy("You already hold gin, and taking it would break that."),
    Kind.DRAW_ENDS_HAND: gettext_lazy("The hand then ends before they can knock."),
    Kind.DRAW_FOR_GIN: gettext_lazy("It doesn’t give you gin, but %(any)s would."),
    Kind.NO_MELD: gettext_lazy("It makes no meld, but %(any)s would."),
    Kind.NO_MELD_NO_OUTS: gettext_lazy("It makes no meld, and they would know you hold it."),
    Kind.NO_GAIN: gettext_lazy("It could meld, but your deadwood would be no lower."),
    Kind.ONLY_LENGTHENS: gettext_lazy("It only adds to a meld, but %(any)s would make a new one."),
    Kind.TAKE_LOSES_OUTS: gettext_lazy(
        "You would have to throw a card that %(any)s would meld with."
    ),
    Kind.STOCK_DOES_MORE: gettext_lazy("It helps, but %(any)s would help more."),
    Kind.TAKE_FOR_GIN: gettext_lazy("It gives you gin."),
    Kind.TAKE_TO_KNOCK: gettext_lazy("You can then knock with %(first)s deadwood."),
    Kind.TAKE_MELDS: gettext_lazy("It melds with your %(all)s."),
    Kind.TAKE_NEARS_GIN: gettext_lazy("With it, %(any)s would give you gin."),
    Kind.TAKE_OPENS: gettext_lazy("It melds nothing yet, but %(any)s would meld with it."),
    Kind.TAKE_LOWERS: gettext_lazy(
        "Swapping %(all)s for it cuts your deadwood from %(second)s to %(first)s."
    ),
    Kind.TAKE_SPARES_STOCK: ngettext_lazy(
        "Only %(count)s draw is left, and taking keeps the hand going.",
        "Only %(count)s draws are left, and taking keeps the hand going.",
        "count",
    ),
    Kind.NO_KNOCK_LEFT: gettext_lazy("You cannot knock with %(first)s, so nobody can score."),
    Kind.FORCED_PASS: gettext_lazy("The last discard would not let you knock."),
    Kind.KNOCK_BEATS_WALL: gettext_lazy("A knock averages %(worth)s, and the wall scores nothing."),
    Kind.WALL_IS_SAFER: gettext_lazy(
        "A knock averages %(rival_worth)s (undercut risk about %(first)s%%)."
    ),
    Kind.FORCED_KNOCK: gettext_lazy("You must knock, and %(first)s is your least deadwood."),
    Kind.BIG_GIN: gettext_lazy("All eleven of your cards meld, for a bonus of %(first)s."),
    Kind.GIN: gettext_lazy("Your other ten cards all meld, for a bonus of %(first)s."),
    Kind.SURE_WIN: gettext_lazy("Whatever they hold, it wins the match."),
    Kind.LAST_CHANCE: gettext_lazy(
        "The stock is running out, and it wins about %(first)s%% of the time."
    ),
    Kind.KNOCK_EARLY: gettext_lazy("This early, it wins about %(first)s%% of the time."),
    Kind.GIN_IS_FAR: gettext_lazy(
        "It wins about %(first)s%% of the time, and no draw would give you gin."
    ),
    Kind.THEY_ARE_CLOSE: gettext_lazy(
        "They may soon go out: it averages %(worth)s; playing on, %(rival_worth)s."
    ),
    Kind.KNOCK_WINS: gettext_lazy(
        "It wins about %(first)s%% of the time, and they could go out first."
    ),
    Kind.KNOCK_DESPITE_RISK: gettext_lazy(
        "It averages %(worth)s (undercut risk about %(first)s%%); playing on, %(rival_worth)s."
    ),
    Kind.CLOSE_CALL: gettext_lazy("It is close: either averages %(worth)s."),
    Kind.KNOCK_LOWER: gettext_lazy("That leaves %(first)s deadwood instead of %(second)s."),
    Kind.FEWER_LAYOFFS: gettext_lazy("The other way, %(any)s could be laid off on your melds."),
    Kind.WAIT_FOR_GIN: gettext_lazy(
        "Then %(any)s would give you gin, with its bonus of %(first)s."
    ),
    Kind.UNDERCUT_RISK: gettext_lazy(
        "A knock averages %(rival_worth)s (undercut risk about %(first)s%%); playing on, %(worth)s."
    ),
    Kind.UNDERCUT_ENDS_MATCH: gettext_lazy(
        "An undercut (about %(first)s%%) would lose you the match."
    ),
    Kind.WAIT_TO_IMPROVE: gettext_lazy(
        "There is time, and %(any)s would lower your deadwood further."
    ),
    Kind.HIGHEST_AND_IDLE: gettext_lazy("It is your highest deadwood, and no draw would meld it."),
    Kind.BREAKS_MELD: gettext_lazy("Throwing %(other)s breaks up your meld of %(all)s."),
    Kind.FEEDS: gettext_lazy("They took %(all)s, so %(other)s would meld for them."),
    Kind.CANNOT_MELD: gettext_lazy(
        "They cannot meld %(card)s, but may want %(other)s (about %(first)s%%)."
    ),
    Kind.NEAR_TAKEN: gettext_lazy(
        "They took %(all)s, so %(other)s is likelier to help them: "
        "about %(second)s%% against %(first)s%%."
    ),
    Kind.THEY_THREW: gettext_lazy(
        "They threw %(all)s, so %(card)s is less likely to help them: "
        "about %(first)s%% against %(second)s%%."
    ),
    Kind.SAFER: gettext_lazy(
        "%(card)s is less likely to help them: about %(first)s%% against %(second)s%%."
    ),
    Kind.MORE_GIN: ngettext_lazy(
        "That leaves %(count)s card that would give you gin, instead of %(second)s.",
        "That leaves %(count)s cards that would give you gin, instead of %(second)s.",
        "count",
    ),
    Kind.KEEPS_GIN_OUTS: gettext_lazy("Keep %(other)s, and %(any)s would give you gin."),
    Kind.KEEPS_OUTS: gettext_lazy("Keep %(other)s, and %(any)s would meld with it."),
    Kind.MORE_OUTS: ngettext_lazy(
        "That leaves %(count)s unseen card that would meld, instead of %(second)s.",
        "That leaves %(count)s unseen cards that would meld, instead of %(second)s.",
        "count",
    ),
    Kind.BETTER_OUTS: gettext_lazy(
        "Then %(all)s would cut your deadwood to %(first)s; the other way, %(second)s at best."
    ),
    Kind.NEARER_KNOCK: ngettext_lazy(
        "That leaves %(count)s card that would let you knock, instead of %(second)s.",
        "That leaves %(count)s cards that would let you knock, instead of %(second)s.",
        "count",
    ),
    Kind.LESS_DEADWOOD: gettext_lazy("That leaves %(first)s deadwood instead of %(second)s."),
    Kind.DEAD_CARD: gettext_lazy("%(card)s can no longer make a new meld, but %(other)s can."),
    Kind.FEWER_WAYS: ngettext_lazy(
        "%(card)s has only %(count)s way left to make a meld, and %(other)s has %(second)s.",
        "%(card)s has only %(count)s ways left to make a meld, and %(other)s has %(second)s.",
        "count",
    ),
    Kind.ALIKE: gettext_lazy("Little separates them: either leaves %(first)s deadwood."),
}
WITHOUT_BONUS = {
    Kind.BIG_GIN: gettext_lazy("All eleven of your cards meld."),
    Kind.GIN: gettext_lazy("Your other ten cards all meld."),
    Kind.WAIT_FOR_GIN: gettext_lazy("Then %(any)s would give you gin."),
}
"""In place of a reason whose first number is a bonus, under house rules that pay none."""
WORTH_UNSAID = (
    *(Kind.LAST_CHANCE, Kind.KNOCK_EARLY, Kind.GIN_IS_FAR, Kind.KNOCK_WINS),
    *(Kind.WAIT_FOR_GIN, Kind.WAIT_TO_IMPROVE, Kind.JUDGEMENT),
)
"""The points of the hand decide these too, but two lines have no room to say so."""

_BETTER_DRAW = gettext_lazy("%(other)s does little for you. The stock may do more.")
_RISKY_THROW = gettext_lazy("They may well want %(other)s.")
_USEFUL_CARD = gettext_lazy("%(other)s could still meld. Another card is less use to you.")
_MISSED_KNOCK = gettext_lazy("You could knock now, and would probably win the hand.")
WARNINGS = {
    Kind.KEEPS_GIN: gettext_lazy("You already hold gin, and taking %(other)s would break it."),
    Kind.DRAW_FOR_GIN: gettext_lazy("%(other)s doesn’t give you gin, but the stock might."),
    Kind.NO_MELD: gettext_lazy("%(other)s makes no meld with your cards."),
    Kind.NO_MELD_NO_OUTS: gettext_lazy("%(other)s makes no meld with your cards."),
    Kind.NO_GAIN: gettext_lazy("%(other)s would not lower your deadwood."),
    Kind.ONLY_LENGTHENS: _BETTER_DRAW,
    Kind.TAKE_LOSES_OUTS: _BETTER_DRAW,
    Kind.STOCK_DOES_MORE: _BETTER_DRAW,
    Kind.TAKE_FOR_GIN: gettext_lazy("%(card)s would give you gin."),
    Kind.TAKE_TO_KNOCK: gettext_lazy("%(card)s would let you knock."),
    Kind.TAKE_MELDS: gettext_lazy("%(card)s would meld with your %(all)s."),
    Kind.TAKE_NEARS_GIN: gettext_lazy("%(card)s would bring you nearer gin."),
    Kind.TAKE_OPENS: gettext_lazy("%(card)s would give you more ways to meld."),
    Kind.TAKE_LOWERS: gettext_lazy("%(card)s would lower your deadwood."),
    Kind.KNOCK_BEATS_WALL: gettext_lazy("%(card)s would let you knock."),
    Kind.WALL_IS_SAFER: gettext_lazy(
        "You would have to knock, and be undercut about %(first)s%% of the time."
    ),
    Kind.BIG_GIN: gettext_lazy("All eleven of your cards meld: that is Big Gin."),
    Kind.GIN: gettext_lazy("You can go gin now."),
    Kind.SURE_WIN: gettext_lazy("You have a knock that is sure to win the match."),
    Kind.LAST_CHANCE: gettext_lazy("This may be your last chance to knock."),
    Kind.KNOCK_EARLY: _MISSED_KNOCK,
    Kind.GIN_IS_FAR: _MISSED_KNOCK,
    Kind.THEY_ARE_CLOSE: gettext_lazy("You could knock now, and they may be about to go out."),
    Kind.KNOCK_WINS: _MISSED_KNOCK,
    Kind.KNOCK_LOWER: gettext_lazy("You can knock with less deadwood than that."),
    Kind.WAIT_FOR_GIN: gettext_lazy(
        "You are one card from gin, which scores far more than a knock."
    ),
    Kind.UNDERCUT_RISK: gettext_lazy(
        "That knock averages %(rival_worth)s (undercut risk about %(first)s%%); "
        "playing on, %(worth)s."
    ),
    Kind.UNDERCUT_ENDS_MATCH: gettext_lazy(
        "An undercut (about %(first)s%%) would lose you the match."
    ),
    Kind.WALL_IS_SAFER: gettext_lazy(
        "That knock averages %(rival_worth)s (undercut risk about %(first)s%%). "
        "The wall costs nothing."
    ),
    Kind.KNOCK_BEATS_WALL: gettext_lazy("This is your last chance to knock."),
    Kind.KNOCK_DESPITE_RISK: gettext_lazy(
        "You could knock now. That averages %(worth)s; playing on, %(rival_worth)s."
    ),
    Kind.WAIT_TO_IMPROVE: gettext_lazy("There is time to play on and lower your deadwood."),
    Kind.BREAKS_MELD: gettext_lazy("That breaks your run of %(all)s."),
    Kind.FEEDS: gettext_lazy("They took %(all)s, so %(other)s would meld for them."),
    Kind.CANNOT_MELD: _RISKY_THROW,
    Kind.NEAR_TAKEN: gettext_lazy("They took %(all)s, so they may want %(other)s."),
    Kind.THEY_THREW: _RISKY_THROW,
    Kind.SAFER: _RISKY_THROW,
    Kind.MORE_GIN: gettext_lazy("Another throw leaves you more ways to gin."),
    Kind.KEEPS_GIN_OUTS: gettext_lazy("With %(other)s, you are one card from gin."),
    Kind.KEEPS_OUTS: gettext_lazy("%(other)s is one card from a meld: %(any)s would do it."),
    Kind.MORE_OUTS: gettext_lazy("Another throw leaves you more cards that would meld."),
    Kind.DEAD_CARD: _USEFUL_CARD,
    Kind.FEWER_WAYS: _USEFUL_CARD,
    Kind.LESS_DEADWOOD: gettext_lazy(
        "Another throw leaves less deadwood: %(first)s, not %(second)s."
    ),
}


def advice(view: View, move: Move, instead_of: Move | None = None) -> str:
    return reason_text(explain(view, move, instead_of))


def reason_text(reason: Reason) -> str:
    """Two sentences: the move beside the one that it beats, and why."""
    values = _values(reason)
    why = (WITHOUT_BONUS if _pays_no_bonus(reason) else WHY)[reason.kind]
    return f"{_instruction(reason) % values} {why % values}"


def reason_in_full(reason: Reason) -> str:
    """Where there is room, a choice between knocking and not says what each is worth."""
    if reason.worth is None or reason.kind not in WORTH_UNSAID:
        return reason_text(reason)
    knocks = reason.move.action in (Action.KNOCK, Action.TAKE)
    knock, otherwise = map(signed, reason.worth if knocks else reason.worth[::-1])
    if reason.ends_hand:
        worth = WHY[Kind.KNOCK_BEATS_WALL] % {"worth": knock}
    else:
        both = {"knock": knock, "playing_on": otherwise}
        worth = _("A knock averages %(knock)s; playing on, %(playing_on)s.") % both
    return f"{reason_text(reason)} {worth}"


def warning(mistake: Mistake) -> str:
    """What is wrong with a move about to be made. It leaves the better throw to be found."""
    reason = mistake.better.reason
    if reason.kind is Kind.BREAKS_MELD and is_set(reason.cards):
        ranks = RANK_PLURALS[reason.cards[0].rank]
        return _("That breaks your three %(ranks)s.") % {"ranks": ranks}
    if reason.kind is Kind.WAIT_FOR_GIN and _pays_no_bonus(reason):
        return _("You are one card from gin, which cannot be undercut.")
    if reason.kind in WARNINGS:
        return WARNINGS[reason.kind] % _values(reason)
    return _("There is a much better move here.")


def _pays_no_bonus(reason: Reason) -> bool:
    return reason.kind in WITHOUT_BONUS and not reason.numbers[0]


def _instruction(reason: Reason) -> str:
    rival = reason.rival.action if reason.rival else None
    match reason.move.action, rival:
        case Action.BIG_GIN, _anything:
            return _("Declare Big Gin.")
        case Action.KNOCK, _anything if reason.kind is Kind.GIN:
            return _("Go gin, throwing %(card)s.")
        case Action.KNOCK, Action.KNOCK:
            return _("Knock by throwing %(card)s, not %(other)s.")
        case Action.KNOCK, None:
            return _("Throw %(card)s and knock.")
        case Action.KNOCK, _anything if reason.ends_hand:
            return _("Throw %(card)s and knock, rather than let the hand end.")
        case Action.KNOCK, _anything:
            return _("Throw %(card)s and knock, rather than play on.")
        case Action.DISCARD, None if reason.ends_hand:
            return _("Throw %(card)s and let the hand end.")
        case Action.DISCARD, None:
            return _("Throw %(card)s.")
        case Action.DISCARD, Action.DISCARD:
            return _("Throw %(card)s, not %(other)s.")
        case Action.DISCARD, _anything if reason.ends_hand:
            return _("Throw %(card)s and let the hand end, rather than knock.")
        case Action.DISCARD, _anything:
            return _("Throw %(card)s and play on, rather than knock.")
        case Action.TAKE, Action.PASS:
            return _("Take %(card)s rather than pass.")
        case Action.TAKE, _anything:
            return _("Take %(card)s rather than draw.")
        case Action.PASS, None:
            return _("Pass.")
        case Action.PASS, _anything:
            return _("Pass rather than take %(other)s.")
        case Action.DRAW, Action.TAKE:
            return _("Draw rather than take %(other)s.")
    return _("Draw from the stock.")


def _values(reason: Reason) -> dict[str, object]:
    values: dict[str, object] = dict(zip(("first", "second"), reason.numbers, strict=False))
    values["count"] = values.get("first")
    if reason.worth:
        values["worth"], values["rival_worth"] = map(signed, reason.worth)
    for name, move in (("card", reason.move), ("other", reason.rival)):
        if move is not None and move.card is not None:
            values[name] = move.card.label
    if reason.cards:
        values["all"], values["any"] = all_of(reason.cards), some_of(reason.cards)
    return values


def some_of(cards: Sequence[Card]) -> str:
    """Unseen cards, any one of which would do."""
    if len(cards) <= MOST_NAMED:
        return any_of(cards)
    counted = ngettext("%(count)s unseen card", "%(count)s unseen cards", len(cards))
    return counted % {"count": len(cards)}
