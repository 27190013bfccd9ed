"""The clock: a turn's time, the reserve, showdowns, running out, and outages."""

from datetime import timedelta

import pytest
from django.db.models import F

from ginsite import usage
from play.models import Deal, JobHeartbeat, Match, Standing
from play.table.services import clocks, looking, moves, timekeeping
from play.table.storage import habits
from tests.site.browser import Browser
from tests.site.deals import KNOCK, OUT
from tests.site.seekers import look, pair_strangers, seat_one_stranger, seat_strangers

FULL = clocks.TURN + clocks.RESERVE


@pytest.fixture
def elapse(wait):
    """Let seconds go by with the server running. Otherwise time stands still."""
    wait(0)

    def run(seconds):
        timekeeping.keep_time()
        wait(seconds=seconds)
        JobHeartbeat.objects.update(at=F("at") + timedelta(seconds=seconds))
        timekeeping.keep_time()

    return run


def clock(browser):
    shown = browser.reload()["clock"]
    return shown["class"].split()[1], int(shown["data-left"])


def test_a_turn_has_its_own_time_and_only_what_is_beyond_it_comes_from_the_reserve(elapse):
    first, second = pair_strangers()
    assert (clock(first), clock(second)) == (("mine", FULL), ("theirs", FULL))
    elapse(40)
    first.play("pass")
    elapse(clocks.TURN + 30)
    second.reload().play("take")
    assert clock(second) == ("mine", FULL - 75), "a draw does not start the turn again"
    second.play(
        f"discard {next(it for it in second.hand if 'data-leaves' in second[f'card-{it}'])}"
    )
    assert clock(first) == ("mine", FULL)
    first.play("draw").play(f"discard {first.hand[-1]}")
    assert clock(second) == ("mine", FULL - 30)


def test_running_out_loses_the_match(elapse):
    first, second = pair_strangers()
    first.play("pass")
    second.reload().play("pass")
    first.reload()
    elapse(FULL - 2)
    assert Match.objects.get().status == "playing"
    elapse(3)
    assert first.press("#stock").refusal
    assert "You ran out of time" in first["table"].text
    assert "You win" in second.reload()["table"].text
    assert (first.statistics()["Matches played"][0], "clock" in second) == (1, False)
    assert sum(day.finished for day in usage.matches_by_day(usage.start_of(2))) == 1


def walked_away():
    return list(Standing.objects.order_by("seat__index").values_list("walked_away", flat=True))


def test_running_out_before_a_first_move_loses_too(elapse):
    pair_strangers()
    elapse(FULL + 1)
    assert Match.objects.values_list("status", "winner").get() == ("timed out", 1)


@pytest.mark.parametrize("stays", [True, False])
def test_a_match_to_which_one_never_comes_is_void_at_no_cost_to_the_other(elapse, stays):
    first, second = seat_one_stranger()
    assert (first.play("pass")["wait"]["data-left"], "clock" in first) == ("60", False)
    assert "Called off in" in second.open("/puzzles/")["running-clock"].text
    elapse(clocks.WAIT - 1)
    assert look(first, stays).reload().phase == "waiting"
    elapse(2)
    assert Match.objects.values_list("status", "winner").get() == ("void", None)
    assert "was not at the table" in first.reload()["table"].text
    assert walked_away() == [False, True]
    assert first.statistics()["Matches played"][0] == 0
    assert "rating" not in second.open("/statistics/")


def test_a_tab_out_of_sight_starts_no_clock_and_is_the_one_that_walked_away(elapse):
    first, second = seat_strangers()
    for _ in range(2):
        first.get(f"/m/{first.match_id}/?since=0", htmx=True)
        assert "clock" not in look(second).reload()
        elapse(clocks.WAIT / 2 - 1)
    look(second)
    elapse(3)
    assert (Match.objects.get().status, walked_away()) == ("void", [True, False])


LEAVING = {
    "chooser": lambda player: player.tap("setup"),
    "chooser's page": lambda player: player.tab().open("/new/"),
    "another page": lambda player: player.tab().open("/puzzles/"),
    "hidden tab": lambda player: look(player, False),
}


def friends_with_a_clock():
    host = Browser().invite().press("#use-clock")
    guest = Browser().open(host.invitation).press("Join")
    return host.reload(), guest


@pytest.mark.parametrize("seat", [seat_strangers, friends_with_a_clock])
@pytest.mark.parametrize("way", [*LEAVING, "silence"])
def test_a_clock_starts_only_when_both_are_looking(elapse, seat, way):
    first, second = seat()
    LEAVING.get(way, lambda player: elapse(looking.LEASE.seconds))(look(first))
    assert "clock" not in look(second).reload()
    assert "clock starts when" in second["clock-to-come"].text
    assert clock(look(first)) == ("mine", FULL)
    assert second.press("Good luck")["presence"].text == "Here"


def test_a_clock_that_starts_during_a_move_neither_refuses_it_nor_runs_for_the_mover(
    elapse, meanwhile
):
    first, second = seat_strangers()
    meanwhile(moves, "play_on", lambda: look(second))
    look(first).play("pass")
    assert Match.objects.get().clock["running"] == 1


@pytest.mark.parametrize("seat", [pair_strangers, friends_with_a_clock])
@pytest.mark.parametrize("way", [*LEAVING, "silence"])
def test_leaving_the_table_withdraws_the_wish_for_a_rematch(elapse, seat, way):
    first, second = map(look, seat())
    elapse(1)
    old = first.tap("resign now").press("Rematch").match_id
    assert "would like a rematch" in second.reload()["table"].text
    LEAVING.get(way, lambda player: elapse(looking.LEASE.seconds))(first)
    assert second.press("Rematch").match_id == old
    assert look(first).reload().press("Rematch").match_id != old
    assert "clock" not in first
    assert clock(look(second.reload()))[1] == FULL


def test_a_wish_that_lapses_is_news_for_the_other_player(elapse):
    first, second = pair_strangers()
    news = int(first.tap("resign now").press("Rematch")["table"]["data-news"])
    elapse(looking.LEASE.seconds)
    looking.expire()
    assert "would like a rematch" not in second.reload()["table"].text
    assert int(second["table"]["data-news"]) > news


def test_every_other_page_and_question_shows_a_running_clock(elapse):
    first, second = pair_strangers()
    elapse(10)
    assert "hidden" in first.reload()["running-clock"]
    first.htmx = False
    pages = [first.tab().open(url) for url in ("/puzzles/", "/faq/", "/new/", "/tables/clock/")]
    for page in [*pages, first.tab().tap("resign"), first.tab().invite()]:
        strip = page["running-clock"]
        assert ("Your time" in strip.text, strip.all("b")[0].text) == (True, "2:35")
        assert strip.all("a")[0]["href"] == f"/m/{first.match_id}/"
    assert "Their time" in second.tab().open("/faq/")["running-clock"].text
    first.play("pass")
    assert "Your time" in second.tab().open("/tables/clock/?at=%00")["running-clock"].text
    first.tap("resign now")
    assert second.open("/faq/")["running-clock"]["data-every"] == "0"


def test_resigning_a_bad_first_hand_is_a_loss():
    first, _ = seat_strangers()
    assert "called off" not in first.tap("resign")["question"].text
    assert "Your rating is" in first.press("#resign-now")["table"].text
    assert Match.objects.values_list("status", "winner").get() == ("resigned", 1)


def test_resigning_costs_nothing_if_the_other_never_came():
    first, _ = seat_one_stranger()
    assert "called off" in first.tap("resign")["question"].text
    first.press("#resign-now")
    assert (Match.objects.get().status, walked_away()) == ("void", [False, False])


def test_a_guest_is_told_of_a_clock_that_was_added_after_they_opened_the_link(me):
    guest = Browser().open(me.invite().invitation)
    me.press("#use-clock")
    assert guest.press("Join", name="Ann").status == 409
    assert "45 seconds a turn" in guest.all("main")[0].text
    assert guest.press("Join").phase == "waiting"
    assert "Ann" in me.reload()["table"].text


@pytest.mark.parametrize("winner", ["move", "clock"])
def test_one_result_stands_when_a_move_races_the_clock(dealer, elapse, meanwhile, winner):
    dealer.stack(KNOCK)
    first, second = pair_strangers()
    first.play("pass")
    second.reload().play("pass")
    first.reload()
    if winner == "clock":
        meanwhile(moves, "play_on", lambda: elapse(FULL + 1))
        assert first.press("#stock").refusal
    else:
        meanwhile(timekeeping, "unless_overtaken", lambda: first.play("draw, discard KC"))
        elapse(FULL + 1)
    assert Match.objects.get().status == {"move": "playing", "clock": "timed out"}[winner]


def test_time_for_which_the_server_was_down_is_charged_to_nobody(elapse, wait):
    first, second = pair_strangers()
    elapse(50)
    wait(hours=3)
    for _ in range(2):
        timekeeping.keep_time()
    assert clock(first) == ("mine", FULL - 50)
    wait(hours=3)
    first.play("pass")
    second.reload().play("pass")
    assert clock(first) == ("mine", FULL - 5), "nor when a move comes before the first beat"


def test_a_showdown_moves_on_when_both_are_ready_or_its_time_is_up(dealer, elapse):
    dealer.stack(KNOCK, KNOCK)
    first, second = pair_strangers()
    assert clock(first.play(OUT)) == ("showdown", clocks.SHOWDOWN)
    assert "disabled" in first.press("Next hand")["next"]
    assert "is ready" in second.reload()["message"].text
    assert (second.press("Next hand").phase, first.reload().phase) == ("upcard", "waiting")
    second.play(OUT)
    elapse(clocks.SHOWDOWN + 1)
    assert (second.press("Next hand").refusal, second.phase) == (None, "waiting")
    assert clock(first) == ("mine", FULL)


def test_friends_have_no_clock_unless_the_host_chooses_one_and_it_waits_for_both(me, elapse):
    assert "clock" not in Browser().open(me.invite().invitation).press("Join")
    guest = Browser().open(me.invite().press("#use-clock").invitation)
    assert "clock" in guest.all("main")[0].text
    guest.press("Join")
    elapse(3600)
    assert "clock" not in me.reload().play("pass")
    elapse(3600)
    assert "clock" not in guest.reload().play("pass"), "the host is away"
    assert clock(look(me)) == ("mine", FULL)
    elapse(FULL + 1)
    assert "You win" in guest.reload()["table"].text
    guest.press("Rematch")
    assert Match.objects.get(pk=me.reload().press("Rematch").match_id).clock


def test_the_coach_learns_from_a_hand_that_the_clock_moves_on_from(elapse, dealer):
    dealer.stack(KNOCK)
    pair_strangers()[0].play(OUT)
    elapse(clocks.SHOWDOWN)
    first, second = Deal.objects.order_by("number")
    assert second.habits == habits.after(first) != [[], []]
