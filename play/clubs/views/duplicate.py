"""A duplicate round's hands, once every table has played them."""

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from play.clubs.forms import PageForm, ReplayForm
from play.clubs.presenters import duplicate, people
from play.clubs.queries import access, sheets
from play.clubs.views.common import club_page, night_page
from play.models import ClubRound, ClubTable, Member
from play.review.presenters.hand import review
from play.review.storage import PlayedHand
from play.review.views.hands import place_in, review_page
from play.site.refusals import MissingError
from play.site.views.decorators import slow
from play.site.views.request import Request, visitor_id
from play.table.wording import players

TABLES_A_PAGE = 6
"""The coach goes through both sides of each."""


def _compared(
    request: Request, token: str, number: int
) -> tuple[Member, ClubRound, list[ClubTable]]:
    me, round_ = access.club_round(visitor_id(request), token)
    if not 1 <= number <= len(round_.dealt):
        raise MissingError
    return me, round_, sheets.compared_tables(round_)


@slow
@require_safe
def side_by_side(request: Request, token: str, number: int) -> HttpResponse:
    me, round_, tables = _compared(request, token, number)
    margins = duplicate.margins(round_, tables, number)
    finished = [table for table in tables if table.pk in margins]
    own_first = sorted(finished, key=lambda table: me.pk not in table.member_ids)
    shown = Paginator(own_first, TABLES_A_PAGE).get_page(PageForm(request.GET).values()["page"])
    deals, names = sheets.deals_at(list(shown), number), people.names(sheets.members_of(me.club_id))
    sides = _("North"), _("South")
    plays = [
        duplicate.tables_play(table, number, margins[table.pk], deals.get(table.pk), names)
        for table in shown
    ]
    context = {
        "round": round_,
        "night_page": night_page(round_.night),
        "number": number,
        "numbers": range(1, len(round_.dealt) + 1),
        "dealt": duplicate.dealt(round_, number, sides),
        "dealer": sides[round_.hands[number - 1].dealer],
        "sides": sides,
        "plays": [*plays, duplicate.experts_play(round_, number, sides)],
        "pages": shown,
    }
    return club_page(request, me, "hand", context)


@slow
@require_safe
def replay(request: Request, token: str, number: int) -> HttpResponse:
    """One table's play of a hand, or Expert's, step by step from one seat."""
    me, round_, tables = _compared(request, token, number)
    asked = ReplayForm(request.GET).values()
    seat, table_id = asked["seat"] or 0, asked["table"]
    if table_id:
        chosen = [table for table in tables if table.pk == table_id]
        if (deal := sheets.deals_at(chosen, number).get(table_id)) is None:
            raise MissingError
        names = people.names(sheets.members_of(me.club_id))
        hand, called = (
            PlayedHand.of(deal.match, deal, seat),
            [names[it] for it in chosen[0].member_ids],
        )
    else:
        hand, called = duplicate.experts_hand(round_, number, seat), [players.level("expert")] * 2
    place = place_in(request, duplicate.replay_address(round_, number, seat, table_id))
    context = {
        "review": review(hand, called[1 - seat], place),
        "name": called[seat],
        "number": number,
        "side_by_side": reverse("club-hand", args=[token, number]),
    }
    return review_page(request, "clubs/replay.html", context)
