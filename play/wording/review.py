"""What a review says of a whole hand."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from engine.coach.luck import Fortune, Luck, fortune
from engine.moves import Action, Move


def the_deal() -> str:
    return _("The deal")


def better(move: Move) -> str:
    sentences = {
        Action.PASS: _("Better: pass"),
        Action.TAKE: _("Better: take from the pile"),
        Action.DRAW: _("Better: draw from the stock"),
        Action.DISCARD: _("Better: throw %(card)s"),
        Action.KNOCK: _("Better: throw %(card)s and knock"),
        Action.BIG_GIN: _("Better: declare Big Gin"),
    }
    return sentences[move.action] % {"card": "" if move.card is None else move.card.label}


def chart_description(mine: Sequence[int], theirs: Sequence[int], them: str) -> str:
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


def chart_ends() -> tuple[str, str]:
    return _("Deal"), _("End")


def mistakes(count: int, cost: float, all_shown: bool) -> str:
    summary = ngettext(
        "One decision cost you about %(points)s points.",
        "%(count)s decisions cost you about %(points)s points.",
        count,
    ) % {"count": count, "points": f"{cost:.0f}"}
    return summary if all_shown else " ".join([summary, _("These are the three costliest.")])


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
