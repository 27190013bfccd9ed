"""A night: who is here, its rounds, its tables and its standings."""

import pytest

from play.clubs.services import nights, rounds, tables
from play.models import ClubRound, ClubTable, Match, Night, Standing
from play.table.services import timekeeping
from tests.site.browser import Browser, words
from tests.site.clubs.steps import Club, notice, open_tables, play_hand
from tests.site.deals import GIN, KNOCK


def test_members_say_that_they_are_here_and_are_told_whom_they_play():
    club = Club("Ann Bea Cy")
    club["Olga"].press("Start a night")
    assert "at least two" in notice(club["Olga"].press("#next-round"))
    assert "Tuesday Gin" in club.browsers["Ann"].open("/").html
    for name in ("Ann", "Bea"):
        club[name].press("I am here")
    club.pair("online")
    assert words(club["Ann"]["my-news"]) == "You play Bea"
    assert club["Bea"].open(club["Bea"]["sit-down"]["href"]).phase in ("upcard", "waiting")
    assert club.standings().keys() == {"Ann", "Bea"}


def test_a_page_is_sent_again_only_when_there_is_news(dealer):
    dealer.stack(GIN)
    club = Club("Ann Bea", target=50).start()
    (table,) = club.pair("online")
    for address in (club.home, f"{club.home}screen/"):
        asking = f"{address}?since={club.olga.open(address)['since']['value']}"
        assert club.olga.get(asking, htmx=True).status_code == 204
    play_hand(club.sit(table))
    assert table.first.name in club.olga.get(asking, htmx=True).text


def test_standings_go_by_wins_then_points_and_show_ties():
    club = Club(no_device="A B C D E F G H I").start()
    one, two, three, four = club.pair()
    for table, scores in ((one, (110, 10)), (two, (50, 100)), (three, (120, 70)), (four, (9, 9))):
        club.score(table, *scores)
    found = club.standings()
    assert found[one.first.name] == ("1", "1", "+100", "1")
    assert found[two.second.name] == found[three.first.name] == ("2=", "1", "+50", "1")
    assert found[ClubTable.objects.get(second=None).first.name] == ("4", "1", "0", "1")
    assert found[four.first.name] == found[four.second.name] == ("5=", "½", "0", "1")
    assert found[one.second.name] == ("9", "0", "−100", "1")


def test_a_round_waits_for_its_last_result():
    club = Club(no_device="A B").start()
    early = club["Olga"].tab()
    club.pair()
    assert "Table 1 has no result" in notice(early.press("#next-round", after=1))


def test_a_latecomer_plays_whoever_has_the_bye_and_an_early_leaver_keeps_their_result():
    club = Club("Ann Bea Cy").start()
    (first,) = club.pair()
    resting = ClubTable.objects.get(second=None).first.name
    assert "latecomers" not in club["Olga"]
    club.join("Di").press("I am here")
    club["Olga"].tab().press("#latecomers")
    club.olga.press("#latecomers")
    assert words(club["Di"]["my-news"]) == f"You play {resting}"
    assert ClubTable.objects.count() == 2
    for table in open_tables():
        club.score(table, 100, 0)
    club[first.first.name].press("#leaving")
    assert first.first_id not in club.pair()[0].member_ids
    assert club.standings()[first.first.name][1:] == ("1", "+100", "1")


def test_an_online_match_gives_its_table_its_result_and_changes_no_rating(dealer):
    dealer.stack(GIN)
    club = Club("Ann Bea", target=50).start()
    (table,) = club.pair("online")
    winner, _ = play_hand(club.sit(table))
    mine, theirs = winner.totals
    assert "rematch" not in winner
    assert winner.open(winner["to-club"]["href"]).path == club.home
    assert words(winner["my-news"]) == f"You beat {table.second.name}"
    assert club.standings()[table.first.name] == ("1", "1", f"+{mine - theirs}", "1")
    figures = next(
        it for it in winner.open("/statistics/").all("table") if "Matches won" in it.text
    )
    assert "Clubs" in figures.rows[0]
    assert not Standing.objects.exists()


def test_resigning_while_ahead_gains_no_points(dealer):
    dealer.stack(KNOCK)
    club = Club("Ann Bea").start()
    (table,) = club.pair("online")
    play_hand(club.sit(table))[0].tap("resign now")
    assert club.standings()[table.second.name] == ("1", "1", "0", "1")


def test_no_clock_starts_before_both_have_sat_down(wait):
    club = Club("Ann Bea").start()
    (table,) = club.pair("clock")
    first, second = club.sit(table)
    first.tap("show")
    wait(minutes=30)
    timekeeping.keep_time()
    assert (Match.objects.get().status, Match.objects.get().deadline) == ("playing", None)
    first.tap("show")
    second.tap("show")
    assert Match.objects.get().clock_runs
    for _ in range(42):  # A longer step would be taken for an outage.
        wait(seconds=4)
        timekeeping.keep_time()
    assert "Out of time" in words(club["Olga"][f"table-{table.pk}"])
    assert club.standings()[table.second.name][1] == "1"


def test_one_round_mixes_the_three_kinds_of_table():
    club = Club("Ann Bea Cy Di Ed Flo").start()
    one, two, three = club.pair("online")
    waiting, _ = club.sit(two)
    club.at(one).press("#switch", medium="cards")
    club.at(two).press("#switch", medium="clock")
    assert [it.medium for it in open_tables()] == ["cards", "clock", "online"]
    assert "clock-to-come" in waiting.reload(), "an open page follows to the new match"
    assert Match.objects.filter(status="playing").count() == 2
    assert "save-result" not in club.at(three, three.first.name)


def test_dealing_a_table_anew_counts_as_a_start(settings):
    settings.STARTS_PER_VISITOR = 3
    club = Club("Ann Bea").start()
    (table,) = club.pair("online")
    replies = [club.at(table).press("#switch", medium=it) for it in ("clock", "cards", "online")]
    assert (replies[-1].status, Match.objects.count()) == (429, 2)
    assert open_tables()[0].medium == "cards"


def test_someone_with_no_device_plays_with_real_cards():
    club = Club("Ann", no_device="Cy").start()
    assert [(it.medium, it.match) for it in club.pair("clock")] == [("cards", None)]


def test_members_watch_an_online_table_and_see_no_hand(dealer):
    dealer.stack(GIN)
    club = Club("Ann Bea").start()
    (table,) = club.pair("online")
    link = next(it["href"] for it in club["Olga"].all("a") if words(it) == "Watch")
    gallery = club.olga.open(link)["gallery"]
    assert (gallery["data-phase"], gallery.cards) == ("playing", ["QD"])
    assert table.first.name in gallery.text


def test_a_watcher_follows_a_table_that_is_dealt_anew_or_is_led_back_to_the_club():
    club = Club("Ann Bea").start()
    (table,) = club.pair("online")
    address, watcher = f"/clubs/tables/{table.pk}/watch/", club.olga.tab()
    stream = watcher.open(address)["gallery"]["data-events"]
    assert Browser().get(stream.removesuffix("events")).status_code == 404, "it is no public link"
    club.at(table).press("#switch", medium="clock")
    fresh = watcher.get(address, htmx=True).text
    assert ('data-phase="playing"' in fresh, stream in fresh) == (True, False)
    club.at(table).press("#switch", medium="cards")
    assert watcher.get(address, htmx=True).url == club.home
    club["Olga"].press("#take-back")
    assert watcher.get(address, htmx=True).url == club.home


def test_an_open_page_is_led_on_when_its_round_or_its_reader_has_gone():
    club = Club("Ann Bea").start()
    (table,) = club.pair()
    ann, pad = club.browsers["Ann"], f"/clubs/tables/{table.pk}/pad/"
    club["Olga"].press("#take-back")
    assert (ann.get(pad, htmx=True)["HX-Redirect"], ann.get(pad).status_code) == (club.home, 404)
    club.page_of("Ann").press("#remove")
    assert ann.get(f"{club.home}screen/", htmx=True)["HX-Redirect"] == "/clubs/"


def test_a_bye_is_no_win_in_a_round_that_nobody_played():
    club = Club("Ann Bea Cy").start()
    (table,) = club.pair()
    resting = ClubTable.objects.get(second=None).first.name
    club.at(table).press("#void")
    assert words(club[resting]["my-news"]) == "You are in"
    assert "has the bye" not in words(club["Olga"]["round-1"])
    club.at(table).press("#reopen")
    assert club.standings()[resting] == ("1", "1", "0", "1")
    club["Olga"].press("#end-night")
    assert set(club.standings().values()) == {("1=", "0", "0", "0")}
    club.score(table, 100, 40)
    assert club.standings()[resting] == ("2", "1", "0", "1")


def test_both_players_and_the_organiser_fill_in_one_pad():
    club = Club("Ann Bea Cy").start()
    (table,) = club.pair()
    bye, address = ClubTable.objects.get(second=None).first.name, f"/clubs/tables/{table.pk}/pad/"
    first, second = (club.browsers[it.name].open(address) for it in (table.first, table.second))
    hand = {"knocker": "0", "count": "5", "against": "45"}
    first.press("#enter", **hand)
    second.press("#enter", **hand)
    assert len(ClubTable.objects.get(pk=table.pk).lines) == 1, "both scored the same hand"
    assert "enter" not in club.browsers[bye].open(address)
    assert club.browsers[bye].post(address, hand | {"do": "add", "hand": 2}).status_code == 409
    second.open(f"{address}1/").press("#enter", against="55")
    club.olga.open(address).press("#enter", knocker="1", count="0", against="10")
    assert "has changed" in notice(first.press("#enter", **hand))
    first.press("#enter", knocker="0", count="1", against="61")
    # 110, with 100 for the game and 25 for each hand won, against 35 and 25.
    assert club.standings()[table.first.name] == ("1", "1", "+200", "1")
    assert "enter" not in first.open(f"{address}1/")
    club.olga.open(f"{address}1/").press("#enter", against="65")
    assert "Corrected by Olga" in words(club["Ann"][f"table-{table.pk}"])


def test_a_player_enters_the_result_once_and_only_an_organiser_changes_it():
    club = Club("Ann Bea").start()
    (table,) = club.pair()
    late, same = club.at(table, "Bea").tab(), club.at(table, "Bea").tab()
    refused = club.score(table, "100", "", by="Ann")
    assert (refused.status, refused["first"]["value"]) == (400, "100")
    club.score(table, " 1,100 ", "40", by="Ann")
    assert same.press("#save-result", first=1100, second=40).status == 200
    assert "Ask an organiser" in notice(late.press("#save-result", first=0, second=100))
    assert "Olga" not in words(club["Bea"][f"table-{table.pk}"])
    club.score(table, 110, 40)
    one, two = table.first.name, table.second.name
    told = f"Corrected by Olga: {one} 110, {two} 40 (was {one} 1100, {two} 40)."
    assert told in words(club["Bea"][f"table-{table.pk}"])
    assert club.standings()[one][2] == "+70"


@pytest.mark.parametrize(
    ("button", "told", "wins"),
    [("#forfeit-0", "wins by forfeit", ("0", "1")), ("#void", "void", ("0", "0"))],
)
def test_an_organisers_decision_ends_an_online_match_in_everyones_sight(button, told, wins):
    club = Club("Ann Bea").start()
    (table,) = club.pair("online")
    first, _ = club.sit(table)
    club.at(table).press(button)
    assert "The club’s page shows" in first.reload().html
    shown = words(club["Ann"][f"table-{table.pk}"])
    assert "Decided by Olga" in shown
    assert told in shown
    assert tuple(club.standings()[it.name][1] for it in (table.first, table.second)) == wins
    club.at(table).press("#reopen")
    assert [it.medium for it in open_tables()] == ["cards"]


def test_a_result_that_the_organiser_has_not_seen_is_not_overwritten():
    club = Club("Ann Bea").start()
    (table,) = club.pair()
    early = club.at(table).tab()
    club.score(table, 100, 40, by="Ann")
    assert "has changed" in notice(early.press("#void"))
    early.press("#save-result", first=100, second=140, lower_won="on")
    assert club.standings()[table.first.name] == ("1", "1", "−40", "1")


def test_a_round_is_taken_back_only_before_its_first_score(dealer):
    dealer.stack(KNOCK, KNOCK)
    club = Club("Ann Bea").start()
    club.pair("online")
    club["Olga"].press("#take-back")
    assert not ClubRound.objects.exists()
    assert not Match.objects.filter(status="playing").exists()
    play_hand(club.sit(club.pair("online")[0]))
    assert "cannot be taken back" in notice(club["Olga"].press("#take-back"))


def test_ending_a_night_voids_its_open_tables_and_an_empty_night_is_not_kept():
    club = Club("Ann Bea").start()
    club["Olga"].press("#end-night")
    assert not Night.objects.exists()
    club.start().pair("online")
    late = club["Ann"]
    club["Olga"].press("#end-night")
    assert (ClubTable.objects.get().state, Match.objects.get().status) == ("void", "abandoned")
    assert notice(late.press("#leaving")) == "That night has ended."


def test_the_limits_of_a_night_are_named(monkeypatch):
    monkeypatch.setattr(nights, "MOST_AT_A_NIGHT", 2)
    monkeypatch.setattr(nights, "MOST_NIGHTS", 1)
    monkeypatch.setattr(rounds, "MOST_ROUNDS", 1)
    monkeypatch.setattr(tables, "MOST_CORRECTIONS", 1)
    club = Club(no_device="A B")
    assert "room for 2" in notice(club["Olga"].press("Start a night").press("#everyone"))
    club.tick("A", "B")
    (table,) = club.pair()
    club.at(table).press("#void")
    assert "changed 1 times" in notice(club.score(table, 1, 2))
    assert "up to 1 rounds" in notice(club["Olga"].press("#next-round"))
    assert "holds 1 nights" in notice(club["Olga"].press("#end-night").press("Start a night"))


def test_a_nights_page_takes_as_many_queries_for_many_as_for_few(django_assert_max_num_queries):
    club = Club(no_device=" ".join(f"P{at}" for at in range(20))).start()
    for table in club.pair()[:3]:
        club.at(table).press("#void")
    with django_assert_max_num_queries(14):
        club["Olga"]


def test_a_long_nights_earlier_rounds_are_a_tap_away(monkeypatch):
    monkeypatch.setattr("play.clubs.presenters.night.MOST_LIVE_TABLES", 1)
    club = Club(no_device="A B").start()
    club.score(club.pair()[0], 100, 0)
    club.pair()
    assert "round-1" not in club["Olga"]
    assert "round-1" in club.olga.open(club.olga["every-round"]["href"])
