from tests.site.browser import Browser, seat_friends
from tests.site.friends.steps import joined_without_hearing_back
from tests.site.rows import games, row_counts


def test_a_preview_shows_the_rules_and_takes_nothing(me):
    link = me.invite(rules="oklahoma", target=250, big_gin="on").invitation
    before = games(), row_counts()
    words = Browser().open(link).all("main")[0].text
    assert Browser().client.head(link).status_code == 200
    assert all(rule in words for rule in ("Oklahoma", "250", "Big Gin"))
    assert (games(), row_counts()) == before


def test_joining_deals_to_both():
    host, guest = seat_friends()
    assert (host.phase, guest.phase) == ("upcard", "waiting")
    assert len({*host.hand, *guest.hand}) == 20
    assert guest.open().match_id == host.match_id


def test_a_third_person_is_told_that_the_seat_is_taken(me):
    link = me.invite().invitation
    third, guest = Browser().open(link), Browser().open(link).press("Join")
    before = games(), row_counts()
    assert (third.press("Join").status, third.open(link).status) == (409, 409)
    assert me.match_id not in third.html
    assert (games(), row_counts()) == before
    assert guest.open(link).match_id == me.open(link).match_id


def test_the_host_cannot_take_their_own_invitation(me):
    link, match_id, before = me.invite().invitation, me.match_id, games()
    me.post(link)
    assert f"/m/{match_id}/" in [each["href"] for each in me.open(link).all("a")]
    assert games() == before


def test_a_cancelled_invitation_is_gone(me):
    guest = Browser().open(me.invite().invitation)
    me.press("#cancel")
    assert guest.press("Join").status == 410
    assert me.listed("/tables/") == me.listed("/history/") == []
    assert me.get(f"/m/{me.match_id}/record/").status_code == 404
    assert me.get(f"/m/{me.match_id}/pad/").status_code == 404
    assert me.open().match_id == ""


def test_cancelling_too_late_shows_the_match(me):
    Browser().open(me.invite().invitation).press("Join")
    assert me.press("#cancel").refusal
    assert me.phase == "upcard"


def test_the_id_of_a_match_is_no_invitation(me):
    assert Browser().post(f"/join/{me.invite().match_id}/").status_code == 404


def test_a_double_click_on_join_does_not_lose_the_seat(me):
    guest = joined_without_hearing_back(me.invite().invitation)
    assert guest.press("Join").status == 200
    assert guest.open().match_id == me.match_id


def test_the_link_uses_the_public_address(me, settings):
    settings.PUBLIC_ORIGIN = "https://gin.example"
    assert me.invite()["invite"]["value"].startswith("https://gin.example/join/")


def test_someone_sent_the_tables_own_address_is_told_to_ask_for_the_invitation(me):
    friend = Browser().open(f"/m/{me.invite().match_id}/")
    assert friend.status == 404
    assert "ask them for the invitation link" in friend.all("main")[0].all("p")[0].text
