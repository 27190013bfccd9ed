"""A season's page, and results as CSV."""

import csv
from collections.abc import Iterable

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from play.clubs import MOST_NIGHTS
from play.clubs.forms import DownloadForm, RivalsForm
from play.clubs.presenters import people, spreadsheets
from play.clubs.presenters.night import night_standings
from play.clubs.presenters.standings import head_to_head, standings
from play.clubs.queries import access, exports, sheets
from play.clubs.services import nights
from play.clubs.views.common import club_page, handle, read_or_write
from play.site.refusals import RefusedError
from play.site.views.decorators import slow
from play.site.views.request import Request, visitor_id


@require_safe
def current_season(request: Request, token: str) -> HttpResponse:
    access.me_in(visitor_id(request), token)
    return redirect("club-season", sheets.seasons_of(token)[0].pk)


@slow
@read_or_write
def one_season(request: Request, token: str) -> HttpResponse:
    me, season = access.season(visitor_id(request), token)

    def show(refusal: RefusedError | None) -> HttpResponse:
        sheet = sheets.season_sheet(season)
        names = people.names(sheet.members)
        rows = standings(sheet.meetings, sheet.attended, names)
        listed = [row.member_id for row in rows]
        wanted = (RivalsForm(request.GET).values()["of"], me.pk, *listed[:1])
        whose = next((each for each in wanted if each in listed), "")
        context = {
            "season": season,
            "standings": rows,
            "nights": sheet.nights,
            "whose": names.get(whose),
            "rivals": head_to_head(sheet.meetings, whose, names),
            "others": [each for each in sheets.seasons_of(me.club_id) if each != season],
            "most": MOST_NIGHTS,
        }
        return club_page(request, me, "season", context, refusal)

    return handle(request, {"close": lambda: nights.close_season(me, season)}, request.path, show)


@slow
@require_safe
def season_csv(request: Request, token: str) -> HttpResponse:
    _, season = access.season(visitor_id(request), token)
    sheet, name = sheets.season_sheet(season), f"season-{season.number}"
    names = people.plain_names(sheet.members)
    if DownloadForm(request.GET).values()["standings"]:
        rows = standings(sheet.meetings, sheet.attended, names)
        return _csv(f"{name}-standings", spreadsheets.standings(rows))
    return _csv(f"{name}-results", spreadsheets.results(exports.results(sheet.nights), names))


@require_safe
def night_csv(request: Request, token: str) -> HttpResponse:
    _, night = access.night(visitor_id(request), token)
    sheet = sheets.night_sheet(night)
    names = people.plain_names(sheet.members)
    if DownloadForm(request.GET).values()["standings"]:
        rows = night_standings(sheet, names)
        return _csv(f"{night.date}-standings", spreadsheets.standings(rows))
    return _csv(f"{night.date}-results", spreadsheets.results(exports.results([night]), names))


def _csv(name: str, rows: Iterable[spreadsheets.Row]) -> HttpResponse:
    response = HttpResponse(
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, f"gin-club-{name}.csv")},
    )
    response.write("\ufeff")  # Without this mark, Excel misreads any letter with an accent.
    csv.writer(response).writerows(rows)
    return response
