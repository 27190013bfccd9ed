"""One table of a round: its result, the way back from it, and the two kinds of online match."""

from contextlib import suppress
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from play.clubs import DUPLICATE, DUPLICATE_HANDS, KIND
from play.clubs import wording as words
from play.clubs.forms import MediumForm, ScoresForm, SeenForm
from play.clubs.presenters import people
from play.clubs.presenters.night import media, table_row
from play.clubs.presenters.table import customise_duplicate, customise_table
from play.clubs.queries import access, sheets
from play.clubs.services import results, seating, tables
from play.clubs.views.common import club_page, handle, night_page, read_or_write, way_back
from play.friends import services as friends
from play.models import ClubTable, Member
from play.models.clubs import Medium, State, TableResult
from play.models.kinds import Traits
from play.site.refusals import MissingError, RefusedError
from play.site.services import limits
from play.site.views.errors import plain_page
from play.site.views.request import Request, address, visitor_id
from play.table.presenters.parts import Link
from play.table.storage.seated import SeatedMatch
from play.table.views import live
from play.table.views.kinds import TableKind
from play.table.views.taps import Handler, Tap
from play.watching import views as watching
from play.watching.wording import not_now


def table_context(me: Member, table: ClubTable) -> dict[str, Any]:
    names = people.names(sheets.members_of(me.club_id))
    row = table_row(table, me, names, sheets.corrections_of(table))
    frozen, on_cards = table.round.night.season.closed_at, table.medium == Medium.CARDS
    return {
        "table": table,
        "row": row,
        "night_page": night_page(table.round.night),
        "on_cards": on_cards,
        "has_a_seat": sheets.is_seated(me, table),
        "may_rule": me.organiser and not frozen,
        "may_score": not frozen and (me.organiser or (row.mine and row.is_open and on_cards)),
    }


@read_or_write
def one_table(request: Request, token: str) -> HttpResponse:
    me, table = access.table(visitor_id(request), token)

    def give(result: TableResult) -> None:
        tables.give_result(me, token, result, SeenForm(request.POST).values()["seen"])

    def switch() -> None:
        medium = MediumForm(request.POST).values()["medium"]
        if medium not in (Medium.CARDS, table.medium):  # It deals a new match.
            limits.spend_start(me.visitor_id or "", address(request))
        tables.switch(me, token, medium)

    actions = {
        "scores": lambda: give(ScoresForm(request.POST).result()),
        "first forfeits": lambda: give(TableResult(State.FORFEIT, 1)),
        "second forfeits": lambda: give(TableResult(State.FORFEIT, 0)),
        "void": lambda: give(results.VOID),
        "reopen": lambda: give(TableResult()),
        "switch": switch,
    }

    def show(refusal: RefusedError | None) -> HttpResponse:
        now = access.table_by_id(token) if refusal else table
        context = table_context(me, now) | {
            "media": media(now.medium),
            "may_switch": tables.may_switch(now),
            "may_reopen": now.state != State.OPEN and tables.may_reopen(now),
        }
        if now.state == State.PLAYED and not refusal:
            lower_won = now.winner == int(now.first_points > now.second_points)
            scores = {"first": now.first_points, "second": now.second_points}
            context["typed"] = scores | {"lower_won": lower_won}
        return club_page(request, me, "table", context, refusal)

    return handle(request, actions, night_page(table.round.night), show)


@require_safe
def watch(request: Request, token: str) -> HttpResponse:
    """An open page asks here after each move, and so follows the table whatever becomes of it."""
    try:
        me, table = access.table(visitor_id(request), token)
    except MissingError:
        if request.htmx:  # Its round has been taken back, or the watcher removed.
            return redirect(way_back(request))
        raise
    back = Link(words.back_to_the_club(), night_page(table.round.night))
    if table.match_id is None:
        return redirect(back.href)
    if table.round.is_duplicate and not sheets.may_see_hands(me, table.round):
        return plain_page(not_now(), words.watch_later(), 409)
    return watching.show(request, table.match_id, back)


@require_safe
def return_to_club(request: Request, token: str) -> HttpResponse:
    """From an online match, which outlasts a round that was taken back, and the club itself."""
    with suppress(MissingError):
        return redirect("club", access.table(visitor_id(request), token)[0].club_id)
    return redirect(way_back(request))


def _resign(tap: Tap, seated: SeatedMatch) -> SeatedMatch:
    live.confirm_resignation(tap, seated)
    return friends.resign(seated)


TAPS: dict[str, Handler] = {
    **live.TAPS,
    "resign": _resign,
    "close": lambda tap, seated: friends.close(seated),
}
MATCH = TableKind(
    KIND,
    Traits(
        live=True,
        counted=True,
        column=gettext_lazy("Clubs"),
        in_earnest=True,
        listed=True,
        own_names=True,
    ),
    customise_table,
    TAPS,
    on_end=results.on_end,
)
DUPLICATE_MATCH = TableKind(
    DUPLICATE,
    Traits(
        live=True, in_earnest=True, own_names=True, separate_hands=True, last_hand=DUPLICATE_HANDS
    ),
    customise_duplicate,
    TAPS,
    on_end=results.on_end,
    deal=seating.next_duplicate_deal,
)
