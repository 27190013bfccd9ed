"""A stranger's table: ratings, manners, the rematch, and what is left when one of them goes."""

import pytest

from engine.record.check import check
from play.models import Match, Seat, Standing
from play.site.services import merging
from play.site.services.ratings import START
from play.strangers.queries import skill_of
from play.strangers.services import standings
from play.table.services import presence
from tests.site.browser import Browser, seat_friends
from tests.site.deals import GIN, KNOCK, OUT
from tests.site.devices import merge, visitor_of
from tests.site.seekers import answer, look, pair_strangers, seat_one_stranger, seat_strangers, seek


def both_move(first, second):
    first.reload().play("pass")
    second.reload().play("pass")
    return first.reload(), second


def connect_everyone():
    presence.renew_seats(set(Seat.objects.values_list("match", "visitor")))


def ratings():
    return list(Standing.objects.order_by("pk").values_list("rating", flat=True))


def test_a_match_played_out_changes_both_ratings_and_has_its_review_record_and_column(dealer):
    dealer.stack(KNOCK, KNOCK, GIN)
    first, second = pair_strangers()
    for mover in (first, second):
        mover.reload().play(OUT)
        first.reload().press("Next hand"), second.reload().press("Next hand")
    assert first.reload().play(OUT).phase == "over"
    won, lost = ratings()
    assert won - START == pytest.approx(START - lost)
    assert won > START + 20
    assert f"{won:.0f}" in first["table"].text
    assert "provisional" in first["table"].text
    assert f"{lost:.0f}" in second.tab().open("/statistics/")["rating"].text
    assert first.statistics()["Matches won"] == (1, 0, 0, 0, 0, 1)
    assert check(second.get(f"/m/{first.match_id}/record/").content)[:2] == (3, 3)
    assert second.get(f"/m/{first.match_id}/hands/1/").status_code == 200
    assert first.get("/data/download/").json()["ratings"][0]["rating"] == won


def test_the_rating_changes_in_the_transaction_that_ends_the_match(monkeypatch):
    first, second = both_move(*pair_strangers())
    with monkeypatch.context() as broken:
        broken.setattr(standings, "after_contest", lambda *skills: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            first.tab().tap("resign now")
    assert Match.objects.get().status == "playing"
    first.tap("resign now")
    assert second.tap("resign now").refusal
    assert [rating > START for rating in ratings()] == [False, True]


def test_hints_are_closed_everywhere_while_a_rated_match_is_in_play(me):
    computer = me.new_game().tab()
    pair_strangers(me, Browser())
    assert me.tap("hint").refusal
    assert "rated match" in computer.press("Hint").refusal
    assert me.get("/records/hand/").status_code == 409
    me.tap("resign now")
    assert computer.press("Hint").refusal is None


@pytest.mark.parametrize("seat", [pair_strangers, seat_friends])
def test_set_phrases_are_heard_sparingly_can_be_muted_and_disturb_no_move(seat, wait):
    first, second = seat()
    since = (
        f"/m/{first.match_id}/?since={first['version']['value']}&news={Match.objects.get().news}"
    )
    assert first.get(since, htmx=True).status_code == 204
    assert second.press("Good luck").refusal is None
    assert first.get(since, htmx=True).status_code == 200
    assert "says: Good luck" in first.press("Pass")["table"].text
    assert "says:" not in first.press("#mute")["table"].text
    assert second.tap("say anything at all").refusal
    assert [bool(second.tap("say thanks").refusal) for _ in range(4)] == [False] * 3 + [True]
    assert "says: Thanks" in first.press("#mute")["table"].text
    wait(seconds=30)
    assert "says:" not in first.reload()["table"].text


def test_the_table_shows_whether_the_other_player_is_connected(wait):
    first, second = seat_strangers()
    assert first.reload()["presence"].text.strip() == "Away"
    second.get(f"/m/{second.match_id}/?since=0", htmx=True)
    assert (first.reload()["presence"].text.strip(), Match.objects.get().news) == ("Here", 1)
    wait(seconds=11)
    presence.expire()
    assert (first.reload()["presence"].text[:10], Match.objects.get().news) == ("Away since", 2)


def test_a_rematch_needs_both_at_the_table_and_takes_them_out_of_the_queue():
    first, second = seat_strangers()
    old = first.tap("resign now").match_id
    assert "rematch" not in first
    connect_everyone()
    assert seek(first.tab())["seek"]["data-state"] == "alone"
    first.reload().press("Rematch")
    assert second.reload().press("Rematch").match_id != old
    assert (answer(first, "look"), first.match_id) == ("seated", second.match_id)
    assert "clock" in look(first).reload()


def test_there_is_no_rematch_with_someone_who_has_been_paired_again():
    first, second = pair_strangers()
    first.tap("resign now")
    connect_everyone()
    pair_strangers(first.reload().press("Rematch"), Browser())
    assert second.reload().press("Rematch").refusal
    assert Match.objects.count() == 2


@pytest.mark.parametrize("going", ["erased", "merged"])
def test_the_other_players_history_and_rating_stay_whole(me, going):
    first, second = both_move(*pair_strangers())
    first.tap("resign now")

    def kept():
        download = second.get("/data/download/").json()
        return download["ratings"], download["matches"], second.statistics()

    before, gone = kept(), Seat.objects.get(index=0).visitor_id
    if going == "erased":
        first.open("/data/erase/").press("Erase")
    else:
        me.new_game().open("/data/").press("Save", name="Zelda")
        merging.merge(Seat.objects.get(match__kind="computer", index=0).visitor_id, gone)
        assert "rating" in me.open("/statistics/")
    assert kept() == before


def test_erasing_in_a_rated_match_resigns_it_at_the_leavers_real_rating():
    loser, strong = both_move(*pair_strangers())
    loser.tap("resign now")
    _, newcomer = both_move(*pair_strangers(strong, Browser()))
    even_win = max(ratings()) - START
    strong.open("/data/erase/").press("Erase")
    assert "You win" in newcomer.reload()["table"].text
    assert ratings()[-1] - START != even_win


def test_a_void_match_that_a_merge_brings_leaves_the_rating_alone():
    loser, winner = both_move(*pair_strangers())
    loser.tap("resign now")
    before = skill_of(visitor_of(winner).pk)
    other_device, _ = seat_one_stranger()
    other_device.reload().tap("resign now")
    assert skill_of(merge(winner, other_device).pk) == before


def test_someone_who_is_merged_into_a_rated_match_while_waiting_is_not_seated_again():
    playing, _ = pair_strangers()
    waiting, third = seek(), seek()
    merge(waiting, playing)
    for each in (third, waiting, third):
        state = answer(each, "yes")
    assert (state, Match.objects.count()) == ("alone", 1)


def test_no_running_record_tells_friends_that_they_met_as_strangers():
    host, guest = seat_friends()
    table = host.tab()
    both_move(*pair_strangers(host, guest))[0].tap("resign now")
    assert "Matches:" not in table.reload().html
    table.tap("resign now")
    assert "Matches: you 0" in table.html
