from django.urls import include, path, register_converter
from django.urls.converters import IntConverter, StringConverter

from play.models import TOKEN
from play.views import (
    account,
    analysis,
    daily,
    devices,
    friends,
    history,
    house,
    learn,
    linking,
    live,
    offline,
    one_device,
    pages,
    practice,
    puzzles,
    records,
    reviews,
    scorepad,
    search,
    shares,
    statistics,
    strangers,
    table,
)


class Token(StringConverter):
    regex = TOKEN


class HandNumber(IntConverter):
    regex = "[0-9]{1,4}"


register_converter(Token, "token")
register_converter(HandNumber, "hand")
register_converter(daily.DayConverter, "day")

of_a_match = [
    path("", table.match_table, name="table"),
    path("looking/", live.note_looking, name="looking"),
    path("pad/", history.match_pad, name="pad"),
    path("record/", history.record, name="record"),
    path("report/", reviews.match_report, name="report"),
    path("hands/<hand:number>/", reviews.hand_review, name="review"),
    path("hands/<hand:number>/deal/", history.check_deal, name="deal"),
    path("hands/<hand:number>/share/", shares.share, name="share"),
    path("hands/<hand:number>/practice/", practice.practise, name="practise"),
]

of_a_score_pad = [
    path("", scorepad.one_pad, name="scorepad"),
    path("cards/", scorepad.from_cards, name="scorepad-cards"),
    path("hands/<hand:number>/", scorepad.one_hand, name="scorepad-hand"),
    path("hands/<hand:number>/cards/", scorepad.from_cards, name="scorepad-hand-cards"),
    path("players/", scorepad.players, name="scorepad-players"),
    path("delete/", scorepad.delete, name="scorepad-delete"),
]

urlpatterns = [
    path("tap/", table.tap, name="tap"),
    path("", table.home, name="home"),
    path("new/", table.home, {"question": "setup"}, name="new"),
    path("m/<token:match_id>/", include(of_a_match)),
    path("join/<token:token>/", friends.join, name="join"),
    path("shared/", shares.listed, name="shares"),
    path("shared/<token:token>/", shares.shared_hand, name="shared"),
    path("records/", records.check, name="check-record"),
    path("records/hand/", records.recorded_hand, name="recorded-hand"),
    path("analysis/", analysis.board, name="analysis"),
    path("analysis/play/", analysis.play_on, name="play-on"),
    path("tables/", history.tables, name="tables"),
    path("tables/elsewhere/", history.elsewhere, name="elsewhere"),
    path("tables/clock/", live.clock_elsewhere, name="running-clock"),
    path("someone/", strangers.someone, name="someone"),
    path("someone/answer/", strangers.answer, name="someone-answer"),
    path("someone/forget/", strangers.forget_blocks, name="someone-forget"),
    path("history/", history.history, name="history"),
    path("statistics/", statistics.statistics, name="statistics"),
    path("statistics/appraise/", statistics.appraise, name="appraise"),
    path("statistics/reset/", statistics.reset, name="reset"),
    path("house-rules/", house.listing, name="house-rules"),
    path("house-rules/new/", house.edit, name="new-house-rules"),
    path("house-rules/<token:token>/", house.edit, name="edit-house-rules"),
    path("one-device/", one_device.sit_down, name="one-device"),
    path("scorepad/", scorepad.pads, name="scorepads"),
    path("scorepad/<token:token>/", include(of_a_score_pad)),
    path("settings/", account.save_settings, name="settings"),
    path("devices/", devices.your_devices, name="devices"),
    path("devices/add/", linking.type_code, name="device-code"),
    path("devices/add/<str:token>/", linking.follow_link, name="device-link"),
    path("recover/", linking.recover, name="recover"),
    path("data/", account.your_data, name="data"),
    path("data/download/", account.download, name="download"),
    path("data/erase/", account.erase, name="erase"),
    path("learn/", learn.teach_me, name="learn"),
    path("daily/", daily.day_page, name="daily"),
    path("daily/<day:day>/", daily.day_page, name="daily-day"),
    path("daily/<day:day>/expert/<hand:number>/", daily.experts_play, name="daily-expert"),
    path("puzzles/", puzzles.courses, name="puzzles"),
    path("how-to-play/", pages.guide, {"name": "how-to-play"}, name="how-to-play"),
    path("faq/", pages.guide, {"name": "faq"}, name="faq"),
    path("rules/", pages.printable_rules, name="rules"),
    path("how-to-play/oklahoma/", pages.oklahoma, name="oklahoma"),
    path("how-to-play/hollywood/", pages.hollywood, name="hollywood"),
    path("worker.js", offline.worker, name="worker"),
    path("manifest.webmanifest", pages.manifest, name="manifest"),
    path("robots.txt", search.robots),
    path("sitemap.xml", search.sitemap, name="sitemap"),
]
