"""What a review says of a whole hand."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from engine.coach.facts import Kind, Reason
from engine.coach.luck import Fortune, Luck, fortune
from engine.moves import Action
from play.site.wording.numbers import signed, tenths
from play.table.wording.coach import some_of


def the_start(from_the_deal: bool) -> str:
    return _("The deal") if from_the_deal else _("Where you took over")


def better(reason: Reason) -> str:
    move, knocked = reason.move, reason.rival and reason.rival.action is Action.KNOCK
    if move.card is not None and move.action is Action.DISCARD and knocked:
        if reason.ends_hand:
            return _("Better: let the hand end")
        return _("Better: throw %(card)s and play on") % {"card": move.card.label}
    sentences = {
        Action.PASS: _("Better: pass"),
        Action.TAKE: _("Better: take from the pile"),
        Action.DRAW: _("Better: draw from the stock"),
        Action.DISCARD: _("Better: throw %(card)s"),
        Action.KNOCK: _("Better: throw %(card)s and knock"),
        Action.BIG_GIN: _("Better: declare Big Gin"),
    }
    return sentences[move.action] % {"card": "" if move.card is None else move.card.label}


def chart_description(mine: Sequence[int], theirs: Sequence[int] | None, them: str) -> str:
    if theirs is None:
        return _("Your deadwood, from %(first)s to %(last)s") % {"first": mine[0], "last": mine[-1]}
    return _(
        "You: deadwood from %(my_first)s to %(my_last)s; "
        "%(name)s: deadwood from %(their_first)s to %(their_last)s"
    ) % {
        "my_first": mine[0],
        "my_last": mine[-1],
        "name": them,
        "their_first": theirs[0],
        "their_last": theirs[-1],
    }


def chart_ends(from_the_deal: bool) -> tuple[str, str]:
    return _("Deal") if from_the_deal else _("Start"), _("End")


def mistakes(costs: Sequence[float], shown: int) -> str:
    """Each cost is a whole number of tenths, so the figures add up as they are shown."""
    summary = ngettext(
        "One decision cost you about %(points)s points.",
        "%(count)s decisions cost you about %(points)s points.",
        len(costs),
    ) % {"count": len(costs), "points": tenths(sum(costs))}
    if not (rest := costs[shown:]):
        return summary
    others = ngettext(
        "These are the three costliest; the other cost %(points)s.",
        "These are the three costliest; the other %(count)s cost %(points)s.",
        len(rest),
    ) % {"count": len(rest), "points": tenths(sum(rest))}
    return " ".join([summary, others])


def step_to_a_move() -> str:
    return _("Step to a move of yours, or choose a decision below.")


def sound_move() -> str:
    return _("The coach finds no fault with this move.")


def expert_could_not_knock() -> str:
    return _("Expert’s count was never low enough to knock, so the hand went to the wall.")


def expert_let_a_knock_go(step: int, reason: Reason) -> str:
    said = [
        _("Expert could have knocked at move %(number)s, and chose not to.") % {"number": step + 1}
    ]
    if reason.kind is Kind.UNDERCUT_ENDS_MATCH:
        risk = _("An undercut (about %(risk)s%%) would have lost it the match.")
        return " ".join([*said, risk % {"risk": reason.numbers[0]}])
    if reason.kind in (Kind.UNDERCUT_RISK, Kind.WALL_IS_SAFER, Kind.CLOSE_CALL):
        said.append(
            _("It put the risk of an undercut at about %(risk)s%%.") % {"risk": reason.numbers[0]}
        )
    elif reason.kind is Kind.WAIT_FOR_GIN:
        said.append(_("It would have had gin with %(any)s.") % {"any": some_of(reason.cards)})
    if reason.worth:
        if reason.ends_hand:
            worth = _("For Expert a knock averaged %(knock)s, and the wall scores nothing.")
        else:
            worth = _("For Expert a knock averaged %(knock)s; playing on, %(playing_on)s.")
        playing_on, knock = map(signed, reason.worth)
        said.append(worth % {"knock": knock, "playing_on": playing_on})
    return " ".join(said)


def no_mistakes() -> str:
    return _("Well played: the coach found no mistakes.")


def lost_without_mistakes(mine: Luck, theirs: Luck, them: str) -> str:
    verdict = {
        Fortune.WORSE: _("Well played, and lost to luck: the coach found no mistakes."),
        Fortune.EVEN: _("The coach found no mistakes. Neither of you had clearly better cards."),
        Fortune.BETTER: _("The coach found no mistakes. Even the better cards lose some hands."),
    }[fortune(mine, theirs)]
    figures = _(
        "You were dealt %(my_deal)s deadwood and %(name)s %(their_deal)s. Draws that melded: "
        "yours %(my_melds)s of %(my_draws)s, theirs %(their_melds)s of %(their_draws)s."
    ) % {
        "name": them,
        "my_deal": mine.deadwood_dealt,
        "my_melds": mine.melding_draws,
        "my_draws": mine.draws,
        "their_deal": theirs.deadwood_dealt,
        "their_melds": theirs.melding_draws,
        "their_draws": theirs.draws,
    }
    return f"{verdict} {figures}"


def opponent() -> str:
    """Where no name may be shown."""
    return _("Opponent")


def not_shared() -> tuple[str, str]:
    text = _("Its link has been withdrawn by the player who shared it, or is mistyped.")
    return _("This hand is not shared"), text
