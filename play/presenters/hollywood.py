"""What Hollywood adds to the table: three scores in the bar, and where a hand's points went."""

from typing import NamedTuple

from play.presenters.pad import Cell
from play.storage import conversions
from play.storage.sitting import Sitting
from play.wording import hollywood as words


class GameScore(NamedTuple):
    name: str
    mine: Cell
    theirs: Cell


def scores(sitting: Sitting, hands: int | None) -> tuple[GameScore, ...]:
    """At a showdown, the scores that its points went to are marked."""
    match, deal, me = sitting.match, sitting.deal, sitting.seat.index
    final = conversions.tally_of(match, hands)
    just_scored = deal is not None and deal.number == len(final.entered)

    def cell(place: int, seat: int) -> Cell:
        game, look = final.games[place], ""
        if just_scored and place in final.entered[-1] and seat == match.pad[:hands][-1][0]:
            look = "entered"
        elif game.winner is not None:
            look = "won" if seat == game.winner else "lost"
        return Cell(str(game.points[seat]), look)

    return tuple(
        GameScore(name, cell(place, me), cell(place, 1 - me))
        for place, name in enumerate(words.games())
    )


def entered(sitting: Sitting, them: str) -> str:
    final = conversions.tally_of(sitting.match, sitting.dealt.number)
    return words.entered(final, sitting.seat.index, them)
