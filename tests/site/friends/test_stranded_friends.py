"""A friend is never left guessing: lost replies, silence, and news from the other side."""

import pytest

from tests.site.browser import Browser, seat_friends
from tests.site.deals import GIN, KNOCK, NARROW, OUT
from tests.site.friends.steps import joined_without_hearing_back


@pytest.mark.parametrize("played_meanwhile", [False, True])
def test_opening_the_link_again_finds_the_seat_whose_reply_was_lost(me, wait, played_meanwhile):
    link = me.invite().invitation
    guest = joined_without_hearing_back(link)
    wait(hours=5)
    if played_meanwhile:
        guest.new_game()
    assert guest.open(link).match_id == guest.open().match_id == me.match_id
    assert len(guest.listed("/tables/")) == 1 + played_meanwhile
    assert Browser().open(link).status == 409


def test_a_new_name_reaches_the_other_table_and_spoils_no_tap():
    host, guest = seat_friends()
    news = f"/m/{guest.match_id}/?since={guest['version']['value']}&news="
    news += guest["table"].get("data-news", "0")
    guest.tab().open("/data/").press("Save", name="Bea")
    assert "Bea" in host.get(news, htmx=True).text
    assert host.press("Pass").refusal is None


@pytest.mark.parametrize("dealt_on", [False, True])
def test_silence_at_a_showdown_starts_the_three_days(dealer, wait, dealt_on):
    dealer.stack(KNOCK)
    host, _ = seat_friends()
    host.play(OUT)
    wait(days=2)
    if dealt_on:
        host.press("Next hand")
    assert host.tap("close").refusal
    wait(days=1)
    assert host.listed("/tables/") == [(host.match_id, "Can be closed")]
    assert host.reload().press("#close").phase == "over"


def test_a_friend_who_left_the_showdown_is_not_silent(dealer, wait):
    dealer.stack(KNOCK)
    host, guest = seat_friends()
    host.play(OUT)
    wait(days=4)
    guest.reload().press("Next hand")
    assert host.reload().tap("close").refusal


def test_your_tables_keeps_itself_fresh_and_tells_invitations_apart(me):
    links = [me.invite().invitation for _ in range(2)]
    listing = me.open("/tables/")["tables"]
    assert all(link.rstrip("/")[-4:] in listing.text for link in links)
    Browser().open(links[0]).press("Join", name="Ann")
    assert "Ann" in me.get(listing["hx-get"], htmx=True).text


def test_one_table_says_that_it_is_my_turn_at_another():
    host, guest = seat_friends(host_name="Ann")
    friends = guest.match_id
    assert guest["elsewhere"].all("a") == []
    shown = guest.new_game().reload()["elsewhere"]
    assert ("data-watch" in shown, shown.all("a")) == (True, [])
    host.play("pass")
    told = guest.get(f"{shown['data-from']}?at={guest.match_id}").text
    assert "Your turn with Ann" in told
    assert f"/m/{friends}/" in told
    assert "data-watch" not in Browser().new_game().reload()["elsewhere"]


@pytest.mark.parametrize(
    ("deed", "told"),
    [
        ("resign", "Ann has resigned"),
        ("rematch", "Ann would like a rematch"),
        ("erase", "has left"),
    ],
)
def test_a_player_on_a_showdown_is_told_what_the_friend_did(dealer, deed, told):
    dealer.stack(NARROW, GIN)
    host, guest = seat_friends(guest_name="Ann", target=50)
    host.play(OUT)
    if deed == "resign":
        guest.reload().tap("resign now")
    elif deed == "rematch":
        guest.reload().press("Next hand").play(OUT).press("Rematch")
    else:
        guest.open("/data/erase/").press("Erase")
    assert host.reload().phase == "showdown"
    assert told in host["message"].text
    assert told in host["table"]["data-say"]


def test_a_rematch_offer_can_be_withdrawn():
    host, guest = seat_friends()
    host.tap("resign now").press("Rematch")
    assert "would like a rematch" in guest.reload()["table"].text
    assert host.press("Withdraw").button("Rematch")
    assert guest.press("Rematch").phase == "over"
    assert "would like a rematch" in host.reload()["table"].text


def test_the_invitation_of_a_host_who_has_gone_says_so(me):
    link = me.invite().invitation
    me.open("/data/erase/").press("Erase")
    page = Browser().open(link)
    assert (page.status, page.all("h1")[0].text.strip()) == (
        404,
        "This invitation is no longer open",
    )
    assert "mistyped" not in page.html


def test_a_cancelled_invitation_shows_no_score(me):
    me.invite().press("#cancel")
    assert ("Invitation cancelled" in me["table"].text, me.all("table")) == (True, [])
    assert me.press("#stay-on").button("New game")


def test_new_game_at_a_friends_table_says_which_match_it_would_end():
    host, _ = seat_friends()
    friends = host.tab()
    host.new_game()
    asked = friends.press("#open-setup")["question"].text
    assert "Leave your match" not in asked
    assert "your match against the computer" in asked
