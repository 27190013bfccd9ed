"""What a table adds when a position from the analysis board is played on."""

from django.urls import reverse

from play.analysis import wording as words
from play.analysis.presenters.addresses import analysis_address
from play.table.presenters.felt import Button
from play.table.presenters.pad import won_by_these_cards
from play.table.presenters.parts import Ending, Link, Table
from play.table.storage.seated import SeatedMatch
from play.table.wording import moves, pad, players


def customise_table(shown: Table, seated: SeatedMatch) -> None:
    me, start = seated.seat.index, seated.match.first_step
    position = seated.before.view(seated.state.history()[start], me, seated.view.opponent)
    board = analysis_address(position)
    if shown.bar:
        shown.bar = shown.bar._replace(label=words.table_label(), leave=board)
    # The draws before the position were made up.
    them = players.opponent(seated.other)
    since = moves.turns(seated.view.events[start:], me, them, seated.ended_in_gin)
    shown.moves = (words.set_up(), *(told for _, told in since))
    if shown.play and not since:
        shown.events, shown.news = "", shown.moves
        shown.say(shown.play.message, shown.play.tone)
    if seated.at_the_end:
        shown.ending = Ending(
            pad.practice_over(), words.played_on(won_by_these_cards(seated, seated))
        )
        shown.buttons = (
            Button("again", "reshuffle", words.shuffle_again()),
            Button("back", "", words.back_to_board(), look="main", focus=True, href=board),
        )
        review = reverse("review", args=[seated.match.pk, seated.dealt.number])
        shown.links = (Link(pad.review_try(), review),)
