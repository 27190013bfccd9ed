"""The clock: a turn's time, the reserve, showdowns, running out, and outages."""

from datetime import timedelta

import pytest
from django.db.models import F

from play.models import Match, Pulse
from play.queries import site
from play.services import clocks, moves, timekeeping
from tests.site.browser import Browser
from tests.site.deals import KNOCK, OUT
from tests.site.strangers import pair_strangers

FULL = clocks.TURN + clocks.RESERVE


@pytest.fixture
def elapse(wait):
    """Let seconds go by with the server running. Otherwise time stands still."""
    wait(0)

    def run(seconds):
        timekeeping.keep_time()
        wait(seconds=seconds)
        Pulse.objects.update(at=F("at") + timedelta(seconds=seconds))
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
    assert sum(day.finished for day in site.matches_by_day(site.start_of(2))) == 1


def test_a_match_in_which_someone_never_moved_is_void(elapse):
    first, second = pair_strangers()
    first.play("pass")
    elapse(FULL + 1)
    assert Match.objects.values_list("status", "winner").get() == ("void", None)
    assert "never moved" in first.reload()["table"].text
    assert first.statistics()["Matches played"][0] == 0
    assert "rating" not in second.open("/statistics/")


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
    assert clock(guest.reload().play("pass")) == ("theirs", FULL)
    elapse(FULL + 1)
    assert "You win" in guest.reload()["table"].text
    guest.press("Rematch")
    assert Match.objects.get(pk=me.reload().press("Rematch").match_id).clock
