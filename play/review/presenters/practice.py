"""What a practice table adds."""

from django.urls import reverse

from play.review.wording import practice as words
from play.table.presenters.felt import Button
from play.table.presenters.pad import won_by_these_cards
from play.table.presenters.parts import Ending, Link, Table
from play.table.storage.seated import SeatedMatch
from play.table.wording import pad


def customise_table(shown: Table, practice: SeatedMatch, real: SeatedMatch | None) -> None:
    home, number = reverse("home"), practice.dealt.number
    review = real and reverse(
        "review", args=[real.match.pk, number], query={"step": practice.match.review_step}
    )
    if shown.bar:
        label = words.label(swapped=real is not None and real.seat.index != practice.seat.index)
        shown.bar = shown.bar._replace(label=label, leave=review or home)
    if practice.at_the_end:
        shown.ending = Ending(pad.practice_over(), "")
        # The front page returns only to a match that is listed.
        back = (
            reverse("table", args=[real.match.pk])
            if real and not real.match.traits.listed
            else home
        )
        shown.buttons = (Button("back", "", words.back(), look="main", focus=True, href=back),)
        shown.links = (Link(pad.review_try(), reverse("review", args=[practice.match.pk, number])),)
        if real and review:
            now, then = (won_by_these_cards(practice, each) for each in (practice, real))
            shown.ending = Ending(pad.practice_over(), words.comparison(now, then))
            shown.links = (Link(words.back_to_review(), review), *shown.links)
