from django.urls import include, path

from play.clubs.queries import exports
from play.clubs.services import leaving
from play.clubs.views import clubs, duplicate, members, nights, pads, seasons, tables
from play.models import Member
from play.table.views.kinds import TableFeature

routes = [
    path("", clubs.listing, name="clubs"),
    path("join/<token:token>/", clubs.join, name="club-join"),
    path("<token:token>/", nights.home, name="club"),
    path("<token:token>/screen/", nights.screen, name="club-screen"),
    path("<token:token>/members/", members.roster, name="club-members"),
    path("<token:token>/season/", seasons.current_season, name="club-current-season"),
    path("<token:token>/settings/", clubs.settings, name="club-settings"),
    path("members/<token:token>/", members.one_member, name="club-member"),
    path("seasons/<token:token>/", seasons.one_season, name="club-season"),
    path("seasons/<token:token>/csv/", seasons.season_csv, name="club-season-csv"),
    path("nights/<token:token>/", nights.one_night, name="club-night"),
    path("nights/<token:token>/pair/", nights.pair, name="club-pair"),
    path("nights/<token:token>/csv/", seasons.night_csv, name="club-night-csv"),
    path("rounds/<token:token>/hands/<hand:number>/", duplicate.side_by_side, name="club-hand"),
    path("rounds/<token:token>/hands/<hand:number>/replay/", duplicate.replay, name="club-replay"),
    path("tables/<token:token>/", tables.one_table, name="club-table"),
    path("tables/<token:token>/pad/", pads.pad, name="club-pad"),
    path("tables/<token:token>/pad/<hand:number>/", pads.one_line, name="club-pad-line"),
    path("tables/<token:token>/watch/", tables.watch, name="club-watch"),
    path("tables/<token:token>/return/", tables.return_to_club, name="club-return"),
]

FEATURE = TableFeature(
    routes=[path("clubs/", include(routes))],
    kinds=[tables.MATCH, tables.DUPLICATE_MATCH],
    waiting=clubs.waiting,
    download=exports.download,
    merge={(Member, "visitor"): leaving.merge},
    before_erasure=leaving.erase,
    left_to_erase=leaving.have_places,
    on_leaving=leaving.lock_clubs,
    merge_warnings=clubs.merge_warnings,
    erasure_warnings=clubs.erasure_warnings,
)
