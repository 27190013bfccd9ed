"""What a practice table adds."""

from django.urls import reverse

from play.presenters.felt import Button
from play.presenters.parts import Ending, Link, Table
from play.storage import conversions
from play.storage.sitting import Sitting
from play.wording import practice as words


def dress(shown: Table, practice: Sitting, real: Sitting) -> None:
    home = reverse("home")
    if shown.bar:
        label = words.label(swapped=real.seat.index != practice.seat.index)
        shown.bar = shown.bar._replace(label=label, leave=home)
    if practice.at_the_end:
        now, then = (_won_by_these_cards(practice, each) for each in (practice, real))
        shown.ending = Ending(words.over(), words.comparison(now, then))
        shown.buttons = (Button("back", "", words.back(), look="main", focus=True, href=home),)
        number = practice.dealt.number
        shown.links = (
            Link(words.back_to_review(), reverse("review", args=[real.match.pk, number])),
            Link(words.review_try(), reverse("review", args=[practice.match.pk, number])),
        )


def _won_by_these_cards(practice: Sitting, played: Sitting) -> int:
    entry = conversions.pad_of(played.match)[practice.dealt.number - 1]
    return entry.points if entry.winner == practice.seat.index else -entry.points
