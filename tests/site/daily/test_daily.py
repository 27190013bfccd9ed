"""The daily deal."""

from datetime import UTC, date, datetime

import pytest

from engine.card import text
from engine.habits import STRANGER
from engine.players import LEVELS
from engine.players.expert import EDITION, EDITIONS
from engine.view import view_of
from play.daily import presenters, queries, services
from play.models import DailyTry, Day, Deal, Match, Visitor
from play.table.services import dealing
from play.table.storage import conversions
from tests.site.browser import Browser
from tests.site.deals import GIN, KNOCK, NARROW, NEARLY_GIN, OUT, deck
from tests.site.devices import merge
from tests.site.leaks import CSRF_TOKENS_AND_SEALS, assert_nothing_leaks
from tests.site.made_up import english_in
from tests.site.rows import row_counts

TODAY = "/daily/2026-03-10/"


@pytest.fixture(autouse=True)
def noon(time_machine):
    time_machine.move_to(datetime(2026, 3, 10, 12, tzinfo=UTC), tick=False)


@pytest.fixture
def short_day(dealer):
    """The non-dealer ends each hand at once: the player wins 91, loses 91, and wins 61."""
    dealer.stack(GIN, GIN[:21] + GIN[:20:-1], KNOCK)


def begin(browser, url="/daily/"):
    return browser.open(url).press("#begin")


def finish(browser):
    return browser.play(OUT).press("Next hand").press("Next hand").play(OUT)


def score_card(browser, url="/daily/"):
    return [row[1:] for row in browser.tab().open(url)["score-card"].rows[1:]]


def test_a_newcomer_plays_three_hands_and_sees_par_and_a_line_to_share(short_day):
    me = begin(Browser(htmx=False))
    assert "hint" not in me
    assert "no hints" in me.tap("hint").refusal
    assert "you +91, par +91" in me.play(OUT).html
    assert me.press("Next hand").press("Next hand").play(OUT).phase == "over"
    me.open(me["see-result"]["href"])
    assert [row[:2] for row in score_card(me)][:2] == [["+91", "+91"], ["−91", "−91"]]
    assert score_card(me)[3][0] == "+61"
    line = me["shared-line"].text
    assert line.endswith(f"http://testserver{TODAY}")
    assert not {"91", "61"} & set(line.replace("+", " ").replace("−", " ").split())
    assert "standing" not in me


def test_all_three_hands_are_played_from_level_whatever_the_score(me, dealer, monkeypatch):
    heavy = "KS KH QS QC JC JH TS TH 9C 9S"
    dealer.stack(*[deck(NEARLY_GIN, heavy)] * 3)
    seen, expert = [], EDITIONS[EDITION]
    monkeypatch.setitem(EDITIONS, EDITION, lambda view, rng: seen.append(view) or expert(view, rng))
    assert begin(me).play(OUT).showdown[1] >= 100
    assert me.press("Next hand").press("Next hand").play(OUT).phase == "over"
    assert {view.score for view in seen} == {(0, 0)}
    assert list(Deal.objects.order_by("number").values_list("dealer", flat=True)) == [1, 0, 1]
    assert me.open(f"/m/{me.match_id}/hands/3/?step=0").press("Try again").play(OUT).phase == "over"
    assert me["back"]["href"] == f"/m/{DailyTry.objects.get().match_id}/"
    assert {view.opponent for view in seen} == {STRANGER}


def test_a_day_is_played_against_the_expert_that_set_its_par(me, short_day, monkeypatch):
    begin(Browser())
    assert Day.objects.get().edition == EDITION
    Day.objects.update(edition=1)
    monkeypatch.delitem(EDITIONS, EDITION)
    monkeypatch.delitem(LEVELS, "expert")
    assert finish(begin(me)).phase == "over"


def test_whoever_plays_as_expert_does_scores_par_and_meets_the_same_answers():
    for player in (Browser(), Browser()):
        begin(player)
        while player.phase != "over":
            if player.phase == "showdown":
                player.press("Next hand")
                continue
            deal = Deal.objects.get(match=player.match_id, finished_at=None)
            view = view_of(conversions.round_of(deal, services.RULES), 0)
            player.tap(str(LEVELS["expert"](view, None)))
        played = Deal.objects.filter(match=player.match_id).order_by("number")
        assert [each.moves for each in played] == [it.par_moves for it in Day.objects.get().hands]
        assert all(mine == par and cost == "0" for mine, par, cost in score_card(player))
    assert "Level with par" in player.html


def test_there_is_one_try_which_is_resumed_and_leaves_the_real_match_alone(me, short_day):
    offer = me.open("/daily/").tab()
    first = me.press("#begin").match_id
    real = me.tab().new_game().match_id
    assert offer.press("#begin").match_id == first
    assert me.tab().open("/daily/")["resume"]["href"] == f"/m/{first}/"
    finish(me)
    assert me.post("/daily/")["Location"] == f"/m/{first}/"
    assert (me.open().match_id, me.phase) == (real, "upcard")
    assert me.statistics()["Hands played"][0] == 0
    assert [match for match, _ in me.listed("/history/")] == [real]


def test_a_newcomer_whose_reply_was_lost_is_still_one_visitor(me):
    offer = me.open("/daily/").tab()
    first = me.press("#begin").match_id
    del me.client.cookies["gin_session"]
    assert (offer.press("#begin").match_id, Visitor.objects.count()) == (first, 1)


def test_two_first_players_at_once_get_the_same_decks(me, meanwhile):
    other = Browser()
    meanwhile(dealing, "first_dealer", lambda: begin(other))
    assert begin(me).hand == other.hand
    assert len(set(Deal.objects.values_list("deck", "salt", "dealer"))) == 1


def test_two_starts_at_once_make_one_try(me, meanwhile):
    other = me.new_game().tab()
    meanwhile(services, "_day", lambda: begin(other))
    assert begin(me).match_id == other.match_id
    assert Match.objects.filter(kind="daily").count() == 1


def test_a_day_turns_at_the_players_midnight_and_no_zone_gives_a_second_try(me):
    tomorrow = "/daily/2026-03-11/"
    assert (me.get(tomorrow).status_code, me.post(tomorrow).status_code) == (404, 409)
    assert not any(row_counts().values())
    first = begin(me).match_id
    me.client.cookies["tz"] = "Pacific/Kiritimati"
    assert me.post(TODAY)["Location"] == f"/m/{first}/"
    assert me.post("/daily/2026-03-12/").status_code == 409
    second = begin(me).match_id
    me.client.cookies["tz"] = "Etc/GMT+12"
    assert me.post(tomorrow)["Location"] == f"/m/{second}/"
    assert sorted(DailyTry.objects.values_list("day__date__day", "late")) == [(10, 0), (11, 0)]


@pytest.mark.parametrize("day", ["2025-03-09", "2026-02-30", "1000-01-01", "2999-12-31"])
def test_a_day_outside_the_calendar_is_never_dealt(me, day):
    assert me.get(f"/daily/{day}/").status_code == 404
    assert me.post(f"/daily/{day}/").status_code in (404, 409)
    assert not Day.objects.exists()


@pytest.mark.parametrize(
    ("asked", "shown"),
    [("2025-12", "2025-12"), ("0001-01", "2025-03"), ("9999-12", "2026-03"), ("x", "2026-03")],
)
def test_the_calendar_shows_the_nearest_month(me, asked, shown):
    assert me.open(f"/daily/?month={asked}")["month"]["datetime"] == shown


def test_a_run_is_of_days_played_on_time_and_a_late_day_is_marked(me, dealer, wait):
    dealer.stack(*[GIN] * 9)
    finish(begin(me))
    wait(1)
    assert "1 day" in me.open("/daily/")["run"].text
    finish(begin(me))
    finish(begin(me, "/daily/2026-03-09/"))
    assert "played late" in me.open("/daily/2026-03-09/")["shared-line"].text
    assert "2 days" in me["run"].text
    looks = {a["href"][-3:-1]: a["class"] for a in me.all("a", "class")}
    assert [looks[day] for day in ("08", "09", "10", "11")] == ["unplayed", "late", *["played"] * 2]
    wait(2)
    assert "run" not in me.open("/daily/")


def test_nothing_of_a_hand_is_given_before_it_is_played(me, dealer):
    dealer.stack(GIN, NARROW[10:20] + NARROW[:10] + NARROW[20:], KNOCK)
    begin(me).play(OUT).press("Next hand")
    match = f"/m/{me.match_id}"
    assert me.get(f"{TODAY}expert/1/").status_code == 200
    assert Browser().get(f"{TODAY}expert/1/").status_code == 404
    assert me.post(f"{match}/hands/1/share/").status_code == 409, "a link would show the cards"
    for number in (2, 3, 4):
        assert me.get(f"{TODAY}expert/{number}/").status_code == 404
        assert me.get(f"{match}/hands/{number}/").status_code == 404
        assert me.post(f"{match}/hands/{number}/practice/", {"from": "swap"}).status_code == 404

    def sent():
        pages = ["/daily/", f"{TODAY}expert/1/", f"{match}/hands/3/deal/", f"{match}/record/"]
        replies = [me.get(url, htmx=True) for url in (*pages, f"{match}/", "/data/download/")]
        return [CSRF_TOKENS_AND_SEALS.sub("", reply.text) for reply in replies]

    before, day = sent(), Day.objects.get()
    for hand in day.dealt[1:]:
        hand[1:] = text(GIN[::-1]), "0" * 32, "pass", 77
    day.save()
    assert sent() == before
    assert_nothing_leaks(me, 0)


def test_experts_play_is_stepped_through_in_its_own_name(me, short_day):
    begin(me).play("pass").play_until("showdown")
    told = [me.open(f"{TODAY}expert/1/?step={step}")["told"].text for step in (1, 2, 99)]
    assert [each.split()[:2] for each in told] == [
        ["Expert", "took"],
        *[["Expert", "went"]] * 2,
    ]
    assert "par is +91" in me.html
    assert int(score_card(me)[0][2]) > 0, "passing a gin is a mistake"


def test_a_player_is_placed_once_twenty_have_finished(me, short_day):
    finish(begin(me))
    begin(Browser())
    day = Day.objects.get()

    def finisher(pad):
        match = Match.objects.create(kind="daily", rules={}, status="finished", pad=pad)
        DailyTry.objects.create(match=match, visitor=Visitor.objects.create(), day=day, late=False)

    for points in range(presenters.CROWD - 2):
        finisher([[0, 50 + points, "knock", 1], [None, 0, "wall", 1], [1, 5, "knock", 1]])
    assert "standing" not in me.open("/daily/")
    finisher([[1, 30, "gin", 1]] * 3)
    assert queries.scores(day.date) == {-90: 1, **dict.fromkeys(range(45, 63), 1), 61: 2}
    said = me.open("/daily/")["standing"].text
    assert said.startswith("You did better than 17 of the 19 other players")


def test_of_two_tries_at_one_day_the_first_counts_after_a_merge(me, dealer):
    dealer.stack(*[GIN] * 6)
    other = begin(Browser())
    Match.objects.update(started_at=datetime(2026, 1, 1, tzinfo=UTC))
    finish(begin(me))
    finish(begin(other.tab(), "/daily/2026-03-09/"))
    merge(me, other)
    assert me.open("/daily/")["resume"]["href"] == f"/m/{other.match_id}/"
    assert not queries.scores(date(2026, 3, 10))
    tries = me.get("/data/download/").json()["daily_deals"]
    assert [(it["day"][-2:], it["late"], it["counted"]) for it in tries] == [
        ("09", True, True),
        ("10", False, True),
        ("10", False, False),
    ]


def test_erasing_leaves_only_the_days_cards(me, short_day):
    finish(begin(me)).open("/data/erase/").press("Erase")
    left = {model for model, count in row_counts().items() if count}
    assert left == {"Day", "RateLimitHit", "JobHeartbeat"}  # The last is the queue's lock.


def test_nothing_is_left_in_english(me, short_day, made_up, monkeypatch):
    monkeypatch.setattr(presenters, "CROWD", 1)
    begin(me)
    with made_up():
        replies = [me.tap(tap).response for tap in ("take", "knock KC")] + [me.get("/daily/")]
        replies += [me.tap(tap).response for tap in ("next 1", "next 2", "take", "knock KC")]
        pages = (TODAY, f"{TODAY}expert/2/?step=1", "/daily/2026-03-01/", "/daily/2026-04-01/")
        replies += [me.get(url) for url in pages]
    assert [word for reply in replies for word in english_in(reply)] == []


def test_a_deal_that_is_unfinished_at_midnight_is_offered_until_it_is_finished(me, wait):
    match = me.open("/daily/").press("#begin").match_id
    assert "unfinished" not in me.open("/daily/")
    wait(40)
    assert "begin" in me.open("/daily/")
    assert len(me["unfinished"].all("time")) == 1
    assert me.press("Carry on").match_id == match
    me.play_until("over")
    assert "unfinished" not in me.open("/daily/")
