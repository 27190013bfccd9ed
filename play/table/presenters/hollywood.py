"""What Hollywood adds to the table: three scores in the bar, and where a hand's points went."""

from typing import NamedTuple

from play.table.presenters.pad import Cell
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch
from play.table.wording import hollywood as words


class GameScore(NamedTuple):
    name: str
    mine: Cell
    theirs: Cell


def scores(seated: SeatedMatch, hands: int | None) -> tuple[GameScore, ...]:
    """At a showdown, the scores that its points went to are marked."""
    match, deal, me = seated.match, seated.deal, seated.seat.index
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


def entered(seated: SeatedMatch, them: str) -> str:
    final = conversions.tally_of(seated.match, seated.dealt.number)
    return words.entered(final, seated.seat.index, them)
