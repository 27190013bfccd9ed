"""What a table adds when a position from the analysis board is played on."""

from django.urls import reverse

from play.presenters.addresses import analysis_address
from play.presenters.felt import Button
from play.presenters.parts import Ending, Link, Table
from play.presenters.practice import won_by_these_cards
from play.storage.sitting import Sitting
from play.wording import analysis as words
from play.wording import moves, players, practice


def dress(shown: Table, sitting: Sitting) -> None:
    me, start = sitting.seat.index, sitting.match.first_step
    board = analysis_address(sitting.before.view(sitting.state.history()[start], me))
    if shown.bar:
        shown.bar = shown.bar._replace(label=words.table_label(), leave=board)
    # The draws before the position were made up.
    them = players.opponent(sitting.other)
    since = moves.turns(sitting.view.events[start:], me, them, sitting.ended_in_gin)
    shown.moves = (words.set_up(), *(told for _, told in since))
    if shown.play and not since:
        shown.events, shown.news = "", shown.moves
        shown.say(shown.play.message, shown.play.tone)
    if sitting.at_the_end:
        shown.ending = Ending(
            practice.over(), words.played_on(won_by_these_cards(sitting, sitting))
        )
        shown.buttons = (
            Button("again", "reshuffle", words.shuffle_again()),
            Button("back", "", words.back_to_board(), look="main", focus=True, href=board),
        )
        review = reverse("review", args=[sitting.match.pk, sitting.dealt.number])
        shown.links = (Link(practice.review_try(), review),)
