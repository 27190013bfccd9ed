"""What a practice table adds."""

from django.urls import reverse

from play.presenters.felt import Button
from play.presenters.parts import Ending, Link, Table
from play.storage import conversions
from play.storage.sitting import Sitting
from play.wording import practice as words


def dress(shown: Table, practice: Sitting, real: Sitting | None) -> None:
    home, number = reverse("home"), practice.dealt.number
    review = real and reverse(
        "review", args=[real.match.pk, number], query={"step": practice.match.review_step}
    )
    if shown.bar:
        label = words.label(swapped=real is not None and real.seat.index != practice.seat.index)
        shown.bar = shown.bar._replace(label=label, leave=review or home)
    if practice.at_the_end:
        shown.ending = Ending(words.over(), "")
        # The front page returns only to a match that is listed.
        back = (
            reverse("table", args=[real.match.pk])
            if real and not real.match.traits.listed
            else home
        )
        shown.buttons = (Button("back", "", words.back(), look="main", focus=True, href=back),)
        shown.links = (
            Link(words.review_try(), reverse("review", args=[practice.match.pk, number])),
        )
        if real and review:
            now, then = (won_by_these_cards(practice, each) for each in (practice, real))
            shown.ending = Ending(words.over(), words.comparison(now, then))
            shown.links = (Link(words.back_to_review(), review), *shown.links)


def won_by_these_cards(practice: Sitting, played: Sitting) -> int:
    return conversions.pad_of(played.match)[practice.dealt.number - 1].won_by(practice.seat.index)
