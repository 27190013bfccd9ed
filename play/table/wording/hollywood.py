"""Hollywood's three games: their lines on the pad, where a hand went, and who won."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from engine.pad import HOLLYWOOD_GAMES, Tally
from engine.seats import Seat
from play.site.wording.language import per_language

SUMS = {
    "game": gettext_noop("Game total"),
    "won": gettext_noop("Games won"),
    "all": gettext_noop("All three games"),
    "difference": gettext_noop("Difference"),
}


def game(place: int) -> str:
    return _("Game %(number)s") % {"number": place + 1}


@per_language(8)
def games() -> tuple[str, ...]:
    return tuple(map(game, range(HOLLYWOOD_GAMES)))


@per_language(8)
def them() -> str:
    return _("Them")


def sum_label(name: str) -> str:
    return _(SUMS[name])


def entered(final: Tally, me: Seat, them: str) -> str:
    """Where the last hand's points went, and any games that they won."""
    places = final.entered[-1]
    if not places:
        return ""
    went = (_("Scored in game %(first)s."), _("Scored in games %(first)s and %(second)s."))
    said = [(*went, _("Scored in all three games."))[len(places) - 1] % _numbers(places)]
    if closed := [place for place in places if final.games[place].winner is not None]:
        mine = (
            _("You win game %(first)s!"),
            _("You win games %(first)s and %(second)s!"),
            _("You win all three!"),
        )
        theirs = (
            _("%(name)s wins game %(first)s."),
            _("%(name)s wins games %(first)s and %(second)s."),
            _("%(name)s wins all three."),
        )
        wins = mine if final.games[closed[0]].winner == me else theirs
        said.append(wins[len(closed) - 1] % {"name": them, **_numbers(closed)})
    return " ".join(said)


def _numbers(places: Sequence[int]) -> dict[str, int]:
    return {"first": places[0] + 1, "second": places[-1] + 1}


def result(final: Tally, me: Seat, them: str) -> str:
    """The games decide the match, and the totals are what players settle on."""
    won = _("By two games to one.") if all(final.games_won) else _("By three games to none.")
    lead = final.totals[me] - final.totals[1 - me]
    if lead > 0:
        ahead = ngettext(
            "Over all three, you are %(lead)s point ahead.",
            "Over all three, you are %(lead)s points ahead.",
            lead,
        )
    elif lead < 0:
        ahead = ngettext(
            "Over all three, %(name)s is %(lead)s point ahead.",
            "Over all three, %(name)s is %(lead)s points ahead.",
            -lead,
        )
    else:
        ahead = _("Over all three, the totals are level.")
    said = [won, ahead % {"name": them, "lead": abs(lead)}]
    if (lead if final.winner == me else -lead) <= 0:
        said.append(_("The games decide the match, and not the totals."))
    return " ".join(said)


def hand_won(by_me: bool, them: str, points: int) -> str:
    sentence = _("%(points)s to you.") if by_me else _("%(points)s to %(name)s.")
    return sentence % {"name": them, "points": points}
