"""Sharing a finished hand by a link."""

from urllib.parse import urlsplit

import pytest

from play.models import Seat, Share
from play.review.services import sharing
from play.site import queries
from play.site.services.merging import merge
from tests.site.browser import Browser, seat_friends
from tests.site.deals import JUNK, KNOCK, NARROW, NEARLY_FIVE, OUT


def review(player, number=1):
    return player.tab().open(f"/m/{player.match_id}/hands/{number}/")


def share(player, number=1):
    return urlsplit(review(player, number).press("Share")["share-link"]["value"]).path


@pytest.fixture
def friends(dealer):
    """They have finished two hands, and are playing a third."""
    dealer.stack(KNOCK, NARROW)
    host, guest = seat_friends(target=250)
    host.play(OUT).press("Next hand")
    guest.reload().press("Next hand").play(OUT).press("Next hand")
    Seat.objects.update(name="Zebedee")
    return host, guest


def test_a_link_shows_the_hand_and_nothing_of_the_match(friends):
    host, _ = friends
    link, reader = share(host, 2), Browser()
    assert set(NEARLY_FIVE.split()) <= set(reader.open(link)["board"].cards)
    for query in ("", "?step=1", "?step=2", "?hide=on"):
        page = reader.get(link + query).text
        for secret in ("Zebedee", host.match_id, "/m/", "score=", "target=250", "and 2"):
            assert secret not in page
    assert "their_score=61" in review(host, 2).html


def test_only_a_finished_hand_of_a_real_match_can_be_shared(friends):
    host, _ = friends
    assert host.post(f"/m/{host.match_id}/hands/3/share/").status_code == 404
    practice = review(host).press("Try again").play("knock KC")
    assert host.post(f"/m/{practice.match_id}/hands/1/share/").status_code == 409
    assert not Share.objects.exists()


def test_a_link_is_made_once_and_withdrawn_only_by_its_maker(friends):
    host, guest = friends
    twice, link = review(host), share(host)
    assert twice.press("Share")["share-link"]["value"].endswith(link)
    guest.post(f"/m/{host.match_id}/hands/1/share/", {"withdraw": "on"})
    assert set(JUNK.split()) <= set(Browser().open(link)["board"].cards)
    twice.press("Withdraw")
    assert "withdrawn" in Browser().get(link).text
    assert share(host) != link


def test_shares_are_limited_and_listed_a_page_at_a_time(friends, monkeypatch):
    host, _ = friends
    monkeypatch.setattr(queries, "PAGE_SIZE", 1)
    monkeypatch.setattr(sharing, "MOST_SHARES", 1)
    first = share(host)
    assert review(host, 2).press("Share").status == 429
    monkeypatch.setattr(sharing, "MOST_SHARES", 2)
    second = share(host, 2)
    assert host.open("/shared/?page=2")["shares"].all("a")[0]["href"] == first
    assert host.press("Withdraw")["shares"].all("a")[0]["href"] == second
    assert Browser().get(first).status_code == 404


def test_links_are_downloaded_outlive_a_merge_and_go_with_their_maker(friends):
    host, guest = friends
    mine, theirs = share(host), share(guest)
    (listed,) = host.get("/data/download/").json()["shared_hands"]
    assert listed["token"] in mine
    other = Browser().new_game()
    merge(
        Seat.objects.get(match=other.match_id, index=0).visitor_id,
        Share.objects.get(pk=listed["token"]).visitor_id,
    )
    assert Browser().get(mine).status_code == 200
    other.open("/data/erase/").press("Erase")
    assert [Browser().get(link).status_code for link in (mine, theirs)] == [404, 200]


def test_a_link_from_the_other_seat_can_be_withdrawn_after_a_merge(friends):
    host, guest = friends
    link = share(guest)
    merge(*Seat.objects.order_by("index").values_list("visitor", flat=True))
    host.open("/shared/").press("Withdraw")
    assert Browser().get(link).status_code == 404
