"""An erasure, a merge or a removal leaves the others' results whole. So do races."""

import json
from unittest.mock import Mock

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from play.clubs.services import clubs
from play.models import Club as ClubRow
from play.models import ClubRound, ClubTable, Match, Member, Night
from play.site.queries import PAGE_SIZE
from play.site.services import erasure
from play.site.storage.locks import one_slice
from tests.site.browser import Browser, words
from tests.site.clubs.steps import Club, notice, open_tables, play_hand, play_hands, standings
from tests.site.deals import GIN, OUT
from tests.site.devices import merge
from tests.site.races import at_once, threads, together


def erase(browser):
    assert browser.post("/data/erase/").status_code == 302


def test_an_erasure_takes_the_name_and_leaves_the_results(dealer):
    dealer.stack(GIN)
    club = Club("Ann Bea", target=50).start(olga_plays=False)
    (table,) = club.pair("online")
    play_hand(club.sit(table))
    club.score(table, 200, 10)
    before = club.standings()
    assert "You will leave 1 club" in club.browsers["Ann"].open("/data/erase/").html
    for name in ("Ann", "Bea"):
        erase(club.browsers[name])
    assert not Match.objects.exists()
    assert club.standings() == {"Former member 1": before["Ann"], "Former member 2": before["Bea"]}
    assert "Ann" not in club.olga.html + club.at(table).html


@pytest.mark.parametrize("how", ["erased", "removed"])
def test_whoever_goes_in_the_middle_of_a_match_forfeits_it(how):
    club = Club("Ann Bea").start()
    club.pair("online")
    questions = [club.browsers[it].open("/data/erase/").html for it in ("Ann", "Olga")]
    assert ["will forfeit" in it for it in questions] == [True, False]
    erase(club.browsers["Ann"]) if how == "erased" else club.page_of("Ann").press("#remove")
    assert club.standings()["Bea"] == ("1", "1", "0", "1")
    assert Match.objects.get().ended
    assert words(club["Olga"]["attendance"]).startswith("Who is here: 1")


def test_a_club_passes_to_a_member_and_goes_with_the_last():
    club = Club("Ann", no_device="Cy").start()
    club.at(club.pair()[0]).press("#void")
    erase(club.olga)
    assert "next-round" in club["Ann"]
    assert "Decided by Former member 1" in words(club["Ann"]["round-1"])
    assert "will be deleted" in club.browsers["Ann"].open("/data/erase/").html
    erase(club.browsers["Ann"])
    assert not ClubRow.objects.exists()


def test_a_join_in_the_middle_of_an_erasure_leaves_no_name(monkeypatch):
    club, ann = Club(), Browser().new_game()
    late = [ann.tab().open(club.link)]

    def slice_after_the_join():
        while late:
            assert late.pop().press("Join", name="Ann").path == club.home
        return one_slice()

    monkeypatch.setattr(erasure, "one_slice", slice_after_the_join)
    erase(ann)
    assert [it.name for it in Member.objects.all()] == ["Olga"]


def test_a_merge_brings_the_club_and_the_job_along():
    club, phone = Club("Ann"), Browser().new_game()
    merge(phone, club.olga)
    assert "start-night" in phone.open(club.home)


def test_one_person_who_joined_twice_becomes_one_member():
    club = Club("Ann Bea").start()
    club.score(club.pair()[0], 100, 100)
    club["Olga"].press("#end-night")
    club.join("Annie")
    club.start().tick("Ann")
    club.score(club.pair()[0], 50, 50)
    merge(club.browsers["Annie"], club.browsers["Ann"])
    level = ("1=", "1", "0", "2", "2")
    assert standings(club.season("Ann")) == {"Annie": level, "Bea": level}
    assert Member.objects.count() == 3


def test_two_places_at_one_night_stay_apart_and_are_both_erased():
    club = Club("Ann Annie Bea Cy").start()
    for table in club.pair():
        club.score(table, 100, 40)
    before = club.standings()
    club.pair("online")
    merge(club.browsers["Ann"], club.browsers["Annie"])
    assert all("Annie" not in (it.first.name, it.second.name) for it in open_tables())
    assert {name: row[2] for name, row in club.standings("Annie").items()} == {
        name: row[2] for name, row in before.items()
    }
    erase(club.browsers["Ann"])
    assert {it.name for it in Member.objects.all()} == {"Olga", "Bea", "Cy", ""}


@pytest.mark.parametrize("at_a_table", [True, False])
@pytest.mark.parametrize("kept", ["Ann", "Annie"])
def test_joining_again_in_mid_night_and_merging_costs_nothing(kept, at_a_table):
    club = Club("Ann Bea").start()
    club.score(club.pair()[0], 50, 50)
    tables = club.pair("online") if at_a_table else []
    club.join("Annie").press("I am here")
    merge(club.browsers[kept], club.browsers["Annie" if kept == "Ann" else "Ann"])
    assert open_tables() == tables
    name, level = "Ann" if at_a_table else kept, ("1=", "½", "0", "1")
    assert club.standings() == {name: level, "Bea": level}
    assert words(club["Olga"]["attendance"]).startswith("Who is here: 2")
    assert ("sit-down" in club[kept]) == at_a_table


def join_many(count):
    """As merge after merge would leave them: in each club alone, with a night on."""
    visitor = Member.objects.get(name="Olga").visitor
    for _ in range(count):
        row = ClubRow.objects.create(name="Another", rules=ClubRow.objects.first().rules)
        row.members.create(visitor=visitor, name="O", organiser=True)
        row.seasons.create(number=1).nights.create(date=row.started_at)


def test_a_merge_keeps_clubs_over_the_limit_and_no_more_can_be_joined(monkeypatch):
    monkeypatch.setattr(clubs, "MOST_CLUBS", 1)
    one, two, three = Club(), Club(), Club()
    merge(one.olga, two.olga)
    assert all("start-night" in one.olga.open(it.home) for it in (one, two))
    assert "limit of 1 clubs" in notice(one.olga.open(three.link).press("Join", name="Bea"))


def test_no_page_costs_more_for_someone_in_more_clubs(monkeypatch):
    olga, read = Club().olga, Mock(wraps=ClubRow.from_db)
    monkeypatch.setattr(ClubRow, "from_db", read)

    def costs():
        """For each page, its queries and how many clubs they read."""
        for address in ("/", "/clubs/", "/data/erase/"):
            read.reset_mock()
            with CaptureQueriesContext(connection) as queries:
                olga.get(address)
            yield len(queries), read.call_count

    join_many(PAGE_SIZE)
    before = list(costs())
    join_many(PAGE_SIZE)
    assert list(costs()) == before
    pages = (olga.open(f"/clubs/?page={number}")["clubs"].all("li") for number in (1, 2, 3))
    assert list(map(len, pages)) == [PAGE_SIZE, PAGE_SIZE, 1]
    assert "51 clubs in which nobody else" in olga.open("/data/erase/").html


def test_a_download_has_the_members_own_part():
    club = Club("Ann Bea").start()
    (table,) = club.pair()
    club.score(table, 100, 40)
    reply = club.browsers[table.second.name].get("/data/download/")
    (place,) = json.loads(reply.getvalue())["clubs"]
    assert (place["club"], place["name"], len(place["nights"])) == (
        "Tuesday Gin",
        table.second.name,
        1,
    )
    (played,) = place["tables"]
    assert (played["your_seat"], played["winner"], played["second_points"]) == (1, 0, 40)


@threads
def test_two_organisers_at_once_start_one_night_and_one_round():
    club = Club("Ann Bea Cy")
    club.page_of("Ann").press("#promote")
    at_once([club["Olga"], club["Ann"]], "Start a night")
    club["Olga"].press("#everyone")
    pressed = at_once([club["Olga"], club["Ann"]], "#next-round", medium="online")
    assert [it.status for it in pressed] == [200, 200]
    counts = [model.objects.count() for model in (Night, ClubRound, ClubTable, Match)]
    assert counts == [1, 1, 2, 2]


@threads
def test_of_two_who_claim_one_place_at_once_one_gets_it():
    club = Club(no_device="Cy")
    pressed = at_once([Browser().open(club.link) for _ in range(2)], "I am Cy")
    assert sorted(it.status for it in pressed) == [200, 409]


@threads
def test_a_last_move_and_a_ruling_at_once_leave_one_result(dealer):
    dealer.stack(GIN)
    club = Club("Ann Bea", target=50).start()
    (table,) = club.pair("online")
    winner, ruling = club.sit(table)[0].play("take").press("#card-KC"), club.at(table)
    together(lambda: winner.press("#knock"), lambda: ruling.press("#void"))
    ended = ClubTable.objects.get().state, Match.objects.get().status, ruling.status
    assert ended in (("played", "finished", 409), ("void", "abandoned", 200))


@threads
@pytest.mark.slow
def test_two_duplicate_tables_that_finish_at_once_are_both_scored(dealer):
    dealer.stack(GIN, GIN, GIN, GIN)
    club, last = Club("Ann Bea Cy Di").start(), []
    for table in club.pair("online", duplicate="on"):
        play_hands(players := club.sit(table), OUT, OUT, OUT)
        last.append(players[1].reload().play("take").press("#card-KC"))
    at_once(last, "#knock")
    assert [it.state for it in ClubTable.objects.all()] == ["compared", "compared"]
