"""Duplicate: the same hands at every table, which nobody is shown before playing them."""

from dataclasses import asdict

import pytest

from engine.moves import parse_move
from engine.players.expert import EDITION, EDITIONS
from engine.rules import Rules
from play.clubs.storage.duplicate import margins, result_of, round_margins
from play.models import Club as ClubRow
from play.models import ClubRound, ClubTable, Deal, Match, Share
from play.puzzles.queries import unscanned
from tests.site.browser import Browser, words
from tests.site.clubs.steps import Club, notice, open_tables, play_hand, play_hands, spreadsheet
from tests.site.deals import GIN, KNOCK, NARROW, OUT, UNDERCUT
from tests.site.devices import merge
from tests.site.rows import urls


def knock(view, rng):
    return parse_move("knock KC" if view.throwing else "take")


@pytest.fixture
def club(dealer, monkeypatch):
    """Seat 0 moves first in hands 1 and 3. Expert knocks at once: 91, −61, 2 and 29 to seat 0."""
    dealer.stack(GIN, KNOCK, NARROW, UNDERCUT)
    monkeypatch.setitem(EDITIONS, EDITION, knock)
    return Club("Ann Bea Cy Di").start()


def test_a_table_is_compared_with_the_other_tables_and_par():
    assert margins(10, [30]) == [1]
    assert margins(0, [30, -10, 10, 10]) == [4, -4, 1, 1]
    assert round_margins([0, 10], [[20, 20], [-20]]) == [[2, 1], [-2]]
    assert [result_of(it)[1:] for it in (7, 0, -7)] == [(0, 7, 0), (None, 0, 0), (1, 0, 7)]


@pytest.mark.slow
def test_every_table_plays_the_same_hands_and_the_deal_drops_out(club):
    one, two = club.pair("online", duplicate="on")
    play_hands(club.sit(one), OUT, OUT, OUT, OUT)
    assert {row[1:] for row in club.standings().values()} == {("0", "0", "0")}
    assert words(club[one.first.name]["my-news"]).startswith("You have finished")

    # Here seat 0 throws gin away in the first hand, and knocks a turn later.
    players = club.sit(two)
    players[0].play("take, discard AS")
    players[1].reload().play("draw, discard 9H")
    play_hands(players, "draw, knock KC", OUT, OUT, OUT)
    dealt = [
        list(it.match.deals.order_by("number").values_list("deck", "dealer")) for it in (one, two)
    ]
    assert dealt[0] == dealt[1]
    assert [it.par for it in ClubRound.objects.get().hands] == [91, -61, 2, 29]
    (points, *rest) = ClubTable.objects.get(pk=two.pk).hand_points
    assert (points < 91, rest) == (True, [-61, 2, 29])
    found = club.standings()
    assert found[two.second.name] == ("1", "1", "+2", "1")
    assert found[one.first.name] == ("2", "1", "+1", "1")
    assert found[two.first.name] == ("4", "0", "−2", "1")

    page = club.olga.open(club["Olga"]["compare-1"]["href"])
    assert [row[1:] for row in page["play-2"].rows[1:]] == [
        [f"+{points}", "−2"],
        [f"−{points}", "+2"],
    ]
    assert [row[1] for row in page["play-0"].rows[1:]] == ["+91", "−91"]
    assert f"The coach, to {two.first.name}" in words(page["play-2"])
    assert f"{one.first.name} made no mistakes" in words(page["play-1"])
    for link in page["plays"].all("a"):
        assert "board" in page.tab().open(link["href"])


def secrets_of(hand):
    """The deck's order, as a proof or a download would give it, and the salt."""
    return [" ".join(hand.deck.split()[-8:]), hand.salt]


def club_pages(club, table):
    night = table.round.night
    pages = [club.home, f"{club.home}screen/", f"/clubs/seasons/{night.season_id}/"]
    pages += [f"/clubs/nights/{night.pk}/csv/", f"/clubs/seasons/{night.season_id}/csv/"]
    return pages + [f"/clubs/tables/{table.pk}/{end}" for end in ("", "pad/", "watch/")]


@pytest.mark.slow
def test_nothing_gives_a_hand_away_until_every_table_has_played_it(club):
    one, two = club.pair("online", duplicate="on")
    ahead, _ = players = club.sit(one)
    assert ahead.tab().tap("hint").refusal
    play_hands(players, OUT, OUT, OUT, OUT)
    hand, own = ClubRound.objects.get().hands[0], f"/m/{one.match_id}/hands/1/"
    compared = [f"/clubs/rounds/{one.round_id}/hands/1/{end}" for end in ("", "replay/")]
    compared.append(f"{compared[1]}?table={one.pk}")
    closed = [own, f"/m/{one.match_id}/record/", f"/m/{one.match_id}/report/", *compared]

    def everything(browser):
        pages = urls(one.match_id) + club_pages(club, one) + closed
        return "".join(browser.get(it).getvalue().decode(errors="replace") for it in pages)

    # Those who have played it can fetch nothing to pass on.
    assert not any(secret in everything(ahead) for secret in secrets_of(hand))
    assert {ahead.get(it).status_code for it in closed} == {404}
    for action in ("share/", "practice/"):
        assert ahead.post(own + action, {"from": "swap"}).status_code == 404
    assert (Share.objects.count(), Match.objects.count()) == (0, 2)
    assert unscanned(one.first.visitor_id) == {}, "no puzzle is made of their mistakes"

    # Nor is anyone else shown a card, or whose way the points went.
    for browser in (club.browsers[two.first.name], club.olga, club.join("Eve")):
        assert browser.get(f"/clubs/tables/{one.pk}/watch/").status_code == 409
        assert {browser.get(it).status_code for it in closed} == {404}
        assert not any("data-card" in browser.get(it).text for it in club_pages(club, one))
    assert words(club["Olga"][f"table-{one.pk}"]).endswith(f"{one.first.name} {one.second.name}")
    assert {cell for row in spreadsheet(club.olga, "results-csv")[1:] for cell in row[4:8:2]} == {
        ""
    }
    assert "gallery" in ahead.open(f"/clubs/tables/{two.pk}/watch/")

    club.at(two).press("#void")
    assert all(secret in everything(ahead) for secret in secrets_of(hand))
    assert {ahead.get(it).status_code for it in [own, *compared]} == {200}
    assert ahead.post(own + "practice/", {"from": "swap"}).status_code == 302
    assert len(unscanned(one.first.visitor_id)) == 4


def test_the_eleven_card_deal_is_kept_and_boxes_that_would_not_count_are_not():
    club = Club("Ann Bea Cy Di").start()
    rules = asdict(Rules(eleven_card_deal=True, fiftieth_card=True, gin_boxes=2, undercut_boxes=1))
    ClubRow.objects.update(rules=rules)
    one, _ = club.pair("online", duplicate="on")
    assert one.match.rules == rules | {"gin_boxes": 0, "undercut_boxes": 0}
    assert {it.phase for it in club.sit(one)} == {"discard", "waiting"}


def test_a_clock_deals_the_same_hands_too(club):
    table, _ = club.pair("clock", duplicate="on")
    players = [each.tap("show") for each in club.sit(table)]
    assert Match.objects.get(pk=table.match_id).clock_runs
    play_hands(players, OUT)
    second = Deal.objects.get(match=table.match_id, number=2)
    assert (second.dealer, second.deck) == ClubRound.objects.get().hands[1][:2]


def test_a_table_that_resigns_still_counts_for_the_hands_that_it_finished(club):
    one, two = club.pair("online", duplicate="on")
    play_hand(club.sit(one))[0].tap("resign now")
    play_hands(club.sit(two), OUT, OUT, OUT, OUT)
    found = club.standings()
    assert (found[one.second.name], found[two.first.name][1]) == (("1", "1", "0", "1"), "½")
    pages = (club.olga.tab().open(f"/clubs/rounds/{one.round_id}/hands/{n}/") for n in (1, 2))
    assert ["play-1" in page for page in pages] == [True, False]


def test_resigning_wipes_out_no_deficit(club):
    one, two = club.pair("online", duplicate="on")
    players = club.sit(one)
    players[0].play("take, discard AS")  # That throws gin away, and does worse than Expert.
    players[1].reload().play("draw, discard 9H")
    play_hand(players, "draw, knock KC")[0].tap("resign now")
    club.at(two).press("#void")
    found = club.standings()
    assert (found[one.second.name][1:3], found[one.first.name][1:3]) == (("1", "+1"), ("0", "−1"))


def test_giving_a_table_up_is_no_way_to_watch_its_hands_elsewhere(club):
    one, two = club.pair("online", duplicate="on")
    for player in (club.sit(one)[0].tap("resign now"), club.browsers[one.second.name]):
        assert player.get(f"/clubs/tables/{two.pk}/watch/").status_code == 409
        assert "/watch/" not in player.open(club.home).html


@pytest.mark.slow
def test_nor_is_claiming_the_place_of_someone_who_has_played_them(club):
    one, two = club.pair("online", duplicate="on")
    play_hands(club.sit(one), OUT, OUT, OUT, OUT)
    assert f"{two.pk}/watch/" in club[one.first.name].html
    club.page_of(one.first.name).press("#free")
    claimer = Browser().open(club.link).press(f"I am {one.first.name}")
    assert {claimer.get(f"/clubs/tables/{it.pk}/watch/").status_code for it in (one, two)} == {409}
    playing = club.browsers[two.first.name]
    merge(playing, club.browsers[one.first.name])  # That brings a seat at a finished table.
    assert playing.get(f"/clubs/tables/{one.pk}/watch/").status_code == 409


def test_a_merge_with_whoever_has_the_bye_forfeits_nothing(club):
    club.tick("Olga")
    one, two = club.pair("online", duplicate="on")
    resting = ClubTable.objects.get(second=None).first.name
    merge(club.browsers[one.first.name], club.browsers[resting])
    assert open_tables() == [one, two]


def test_nobody_sits_at_two_tables_of_one_round(club):
    one, two = club.pair("online", duplicate="on")
    play_hand(club.sit(one))
    for name in ("Eve", "Flo"):
        club.join(name).press("I am here")
    assert "latecomers" not in club["Olga"]
    merge(club.browsers[two.first.name], club.browsers[one.first.name])
    assert open_tables() == []


def test_duplicate_names_those_who_have_no_device():
    club = Club("Ann", no_device="Cy").start()
    refused = club["Olga"].press("#next-round", medium="online", duplicate="on")
    assert notice(refused).endswith("no device: Cy.")
    assert not club.pair("cards", duplicate="on")[0].round.is_duplicate
