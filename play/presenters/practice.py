"""What a practice table adds."""

from play.presenters.parts import Ending, Table
from play.storage import conversions
from play.storage.sitting import Sitting
from play.wording import practice as words


def dress(shown: Table, practice: Sitting, real: Sitting) -> None:
    shown.practice_of = real.match.pk
    if shown.bar:
        label = words.label(swapped=real.seat.index != practice.seat.index)
        shown.bar = shown.bar._replace(practice=label, offers_new_game=False)
    if practice.at_the_end:
        now, then = (_won_by_these_cards(practice, each) for each in (practice, real))
        shown.ending = Ending(words.over(), words.comparison(now, then))


def _won_by_these_cards(practice: Sitting, played: Sitting) -> int:
    entry = conversions.pad_of(played.match)[practice.dealt.number - 1]
    return entry.points if entry.winner == practice.seat.index else -entry.points
