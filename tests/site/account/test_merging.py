"""Two visitors become one, and nothing of either is lost."""

from concurrent.futures import ThreadPoolExecutor, wait
from datetime import timedelta

import pytest
from django.utils import timezone

from play.friends import services as friends_services
from play.models import Device, Match, Seat, Visitor
from play.site.refusals import StaleError
from play.site.registry import installed
from play.site.services import erasure, merging
from play.strangers.queries import skill_of
from play.strangers.services import pairing
from play.table.services import matches, moves
from tests.site.browser import Browser, seat_friends
from tests.site.deals import GIN, KNOCK, OUT
from tests.site.devices import merge, visitor_of
from tests.site.races import threads, together
from tests.site.seekers import answer, pair_strangers, seek


def win(browser, dealer):
    dealer.stack(GIN)
    return browser.new_game(target=50).play(OUT)


def test_every_row_that_points_at_a_visitor_has_its_step():
    links = [each for each in Visitor._meta.get_fields(include_hidden=True) if not each.concrete]
    assert {(each.related_model, each.field.name) for each in links} == {
        link for feature in installed() for link in feature.merge
    }


def test_of_two_rows_that_would_clash_the_better_is_kept():
    kept, gone, stranger = (Visitor.objects.create() for _ in range(3))
    rows = [(kept, "a", 1), (gone, "a", 2), (kept, "b", 4), (gone, "b", 3), (gone, "c", 5)]
    for visitor, browser, day in [*rows, (stranger, "a", 6)]:
        seen = timezone.now() + timedelta(day)
        visitor.devices.create(session_key=day, browser=browser, last_visit=seen)
    step = merging.one_for_each("browser", best="-last_visit")
    step(Device.objects.filter(visitor=gone), "visitor", kept)
    assert sorted(kept.devices.values_list("session_key", flat=True)) == ["2", "4", "5"]
    assert Device.objects.count() == 4


def test_both_browsers_have_both_histories_and_the_sum_of_the_statistics(me, dealer):
    other = win(Browser(), dealer)
    win(win(me, dealer), dealer)
    link = other.tab().invite().invitation
    merge(me, other)
    assert me.listed("/history/") == other.listed("/history/")
    assert [state for _, state in me.listed("/history/")] == ["Won"] * 3
    assert other.statistics()["Matches won"][0] == 3
    assert Browser().open(link).press("Join").status == 200
    assert Visitor.objects.count() == 2


def test_the_kept_name_and_settings_win_and_the_others_fill_the_gaps(me):
    other, friend = seat_friends(host_name="Ann")
    Visitor.objects.filter(name="Ann").update(settings={"pace": "relaxed", "tracker": True})
    me.new_game()
    Visitor.objects.filter(pk=visitor_of(me).pk).update(settings={"pace": "instant"})
    kept = merge(me, other)
    assert (kept.name, kept.settings) == ("Ann", {"pace": "instant", "tracker": True})
    merge(Browser().open("/data/").press("Save", name="Bea"), me)
    assert "Bea" in friend.reload().html
    assert other.reload().play("take").phase == "discard"


@pytest.mark.parametrize("order", [1, -1])
def test_each_side_keeps_its_own_reset_of_statistics(me, dealer, order):
    other = win(win(Browser(), dealer), dealer)
    other.post("/statistics/reset/")
    win(other, dealer)
    dealer.stack(GIN, KNOCK)
    me.new_game(target=50).play(OUT).new_game(target=250).play(OUT).press("Next hand")
    me.post("/statistics/reset/")
    win(other, dealer)
    me.play_until("showdown")
    apart = [each.statistics() for each in (me, other)]
    merge(*[me, other][::order])
    for row, total in [("Matches played", 2), ("Hands played", 3)]:
        assert me.statistics()[row][0] == sum(each[row][0] for each in apart) == total
    me.post("/statistics/reset/")
    assert other.statistics()["Hands played"][0] == 0


def test_a_match_between_the_two_is_kept_once_and_one_in_play_is_closed(dealer):
    dealer.stack(GIN)
    host, guest = seat_friends("Ann", "Bea", target=50)
    won = host.play(OUT).press("Rematch").match_id
    playing = guest.reload().press("Rematch").match_id
    merge(host, guest)
    assert [each for each, _ in guest.listed("/history/")] == [playing, won]
    assert Match.objects.get(pk=playing).status == "abandoned"
    assert [guest.statistics()[row][0] for row in ("Matches played", "Matches won")] == [1, 1]
    assert "Bea" in guest.open(f"/m/{won}/pad/").html
    assert guest.get(f"/m/{won}/hands/1/").status_code == 200
    assert guest.open(f"/m/{playing}/").tap("rematch").refusal
    guest.open("/data/erase/").press("Erase")
    assert not Match.objects.exists()


def test_a_move_that_a_merge_overtakes_is_made(me, meanwhile):
    other = Browser().new_game()
    meanwhile(moves, "play_on", lambda: merge(me.open("/data/").press("Save", name="A"), other))
    assert other.play("take").hand == me.open(f"/m/{other.match_id}/").hand


def test_nobody_joins_their_own_invitation_in_the_moment_of_a_merge(me, meanwhile):
    guest = Browser().new_game().open(me.invite().invitation)
    meanwhile(friends_services, "join", lambda: merge(guest, me))
    guest.press("Join")
    assert Match.objects.get(pk=me.match_id).status == "invited"


@threads
def test_a_match_that_a_merge_overtakes_is_not_left_without_its_player(me, meanwhile):
    other = Browser().new_game().open("/new/")
    me.new_game()
    meanwhile(friends_services, "invite", lambda: merge(me, other))
    other.press("Play a friend")
    assert not Match.objects.exclude(seats__visitor=visitor_of(me)).exists()


@threads
@pytest.mark.parametrize("attempt", range(4))
def test_a_merge_races_moves_and_new_matches(me, attempt):
    other, friend = seat_friends()
    computer, inviting = other.tab().new_game(), other.tab().open("/new/")
    ids = visitor_of(me.new_game()).pk, visitor_of(other).pk
    _, *taps = together(
        lambda: merging.merge(*ids),
        lambda: other.tap("take"),
        lambda: computer.tap("take"),
        lambda: inviting.press("Play a friend"),
    )
    for tap, match in zip(taps, Match.objects.order_by("started_at")[:2], strict=False):
        made = tap.status == 200 and tap.refusal is None
        assert len(me.open(f"/m/{match.pk}/").hand) == (11 if made else 10)
    assert not Match.objects.exclude(seats__visitor=ids[0]).exists()
    assert len(friend.reload().hand) == 10


@threads
def test_of_two_opposite_merges_at_once_one_is_made(me):
    ids = [visitor_of(each.new_game()).pk for each in (me, Browser())]
    done = together(lambda: merging.merge(*ids), lambda: merging.merge(*ids[::-1]))
    assert sorted(type(each).__name__ for each in done) == ["StaleError", "Visitor"]
    assert Seat.objects.filter(visitor=Visitor.objects.get()).count() == 2


def lose_rated_matches(browser, count):
    for _ in range(count):
        _, winner = pair_strangers(browser, Browser())
        browser.play("pass")
        winner.reload().play("pass")
        browser.reload().tap("resign now")
    return browser


def asked_to_merge(kept, gone):
    key = kept.tab().open("/devices/").press("Make a recovery key")["key"]["value"]
    return gone.tab().open("/recover/").press("Recover", key=key)


def consequences(question):
    return [" ".join(item.text.split()) for item in question["consequences"].all("li")]


@pytest.mark.parametrize("order", [1, -1])
def test_the_better_founded_rating_stands_and_the_next_match_starts_from_it(me, monkeypatch, order):
    monkeypatch.setattr(pairing, "NEAR", 1000)
    settled = skill_of(visitor_of(lose_rated_matches(me, 3)).pk)
    both = [me, lose_rated_matches(Browser(), 1)][::order]
    assert "The more settled one" in consequences(asked_to_merge(*both))[0]
    kept = merge(*both)
    assert skill_of(kept.pk) == settled
    lose_rated_matches(me, 1)
    latest = kept.standings.latest("at")
    assert latest.rating - latest.change == pytest.approx(settled[0])
    assert len(me.get("/data/download/").json()["ratings"]) == 5


def test_the_question_before_a_merge_says_what_it_will_close():
    host, guest = seat_friends()
    assert "consequences" not in asked_to_merge(host, Browser().new_game())
    seek(guest)
    assert consequences(asked_to_merge(guest, host)) == [
        "1 match in play between the two will be closed, with no winner."
    ]
    assert "search for an opponent will stop" in consequences(asked_to_merge(host, guest))[1]


def test_the_question_before_an_erasure_says_what_it_will_resign_and_leave(me):
    assert "consequences" not in me.new_game().open("/data/erase/")
    host, _ = seat_friends()
    pair_strangers(host.invite().invite(), Browser())
    assert consequences(host.open("/data/erase/")) == [
        "1 match with a friend will be left unfinished, for them to close.",
        "2 invitations will stop working.",
        "You will resign the rated match that you are playing.",
    ]


@threads
@pytest.mark.parametrize("way", ["erasure", "merge"])
def test_an_erasure_or_a_merge_that_meets_a_seating_waits_for_it(me, meanwhile, way):
    kept = visitor_of(Browser().new_game()).pk
    first, second = seek(me), seek()
    gone, jobs = visitor_of(me).pk, []
    assert [answer(each, "yes") for each in (second, first)] == ["agreed", "agreed"]
    job = {"erasure": lambda: erasure.erase([gone]), "merge": lambda: merging.merge(kept, gone)}
    with ThreadPoolExecutor(1) as pool:

        def begin_and_let_it_run_into_the_lock():
            jobs.append(pool.submit(together, job[way]))
            wait(jobs, timeout=0.5)

        meanwhile(matches, "save_new", begin_and_let_it_run_into_the_lock)
        assert answer(second, "yes") == "seated"
        assert not isinstance(jobs[0].result()[0], StaleError)
    assert not Visitor.objects.filter(pk=gone).exists()
    assert Match.objects.get(kind="stranger").ended == (way == "erasure")
