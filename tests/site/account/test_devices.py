"""Adding a device, the recovery key, the list of devices, and the limits on guessing."""

import logging
from copy import deepcopy
from urllib.parse import quote, urlsplit

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext

from ginsite.server import stream
from play.account import services
from play.models import Device, DeviceLink, Match, RecoveryKey, Visitor, codes
from play.site.services import erasure
from tests.site.browser import Browser, seat_friends
from tests.site.deals import GIN, KNOCK, OUT
from tests.site.devices import add_device, link_and_code, make_key, recover, session_of, type_code
from tests.site.made_up import english_in
from tests.site.races import at_once, threads
from tests.site.rows import row_counts

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) Version/17.4 Safari/604.1"
EDGE = "Mozilla/5.0 (Windows NT 10.0) Chrome/124.0.0.0 Safari/537.36 Edg/124.0.0.0"


def answer(browser):
    return browser.status, next(p.text for p in browser.all("p") if p.get("role") == "alert")


def test_a_link_says_whose_games_it_opens_and_works_only_by_a_post_and_once(me):
    me.open("/data/").press("Save", name="<Ann>").new_game().play("take")
    link, code = link_and_code(me)
    before = row_counts()
    laptop, late = Browser().open(link), Browser().open(link)
    assert laptop["whose"].text.split()[:3] == ["<Ann>", "1", "match"]
    assert "someone else sent" in laptop.html
    assert row_counts() == before
    assert laptop.press("Use this device").hand == me.hand
    assert session_of(laptop) != session_of(me)
    assert late.press("Use this device").status == type_code(code).status == 400
    assert Device.objects.count() == 2


def test_wrong_used_expired_and_replaced_get_one_answer(me, wait):
    replaced, used = link_and_code(me.new_game()), link_and_code(me)
    spent = [Browser().open(replaced[0]), type_code(replaced[1])]
    type_code(used[1]).press("Use this device")
    spent += [Browser().open(used[0]), type_code(used[1])]
    expired = link_and_code(me)
    wait(minutes=9, seconds=50)
    assert Browser().open(expired[0]).status == 200
    wait(seconds=11)
    spent += [Browser().open(expired[0]), type_code(expired[1])]
    spent += [Browser().open(expired[0][:-5] + "/"), type_code("AAAA-AAAA"), type_code("\0")]
    assert len({answer(each) for each in spent}) == 1
    erasure.prune()
    assert not DeviceLink.objects.exists()


def test_a_code_is_not_checked_by_a_get_and_a_link_can_be_pasted(me):
    link, code = link_and_code(me.new_game())
    assert Browser().get(f"/devices/add/{code}/").status_code == 400
    assert type_code(f" http://testserver{link} ").press("Use this device").hand == me.hand


@pytest.mark.parametrize(
    "pasted", ["{}?fbclid=IwAR0_x-1", "Open {}#top now", "https://l.test/?u={}&h=1"]
)
def test_a_link_is_found_in_whatever_an_app_made_of_it(me, pasted):
    link = f"http://testserver{link_and_code(me.new_game())[0]}"
    typed = pasted.format(quote(link, safe="") if "?u=" in pasted else link)
    assert type_code(typed).press("Use this device").hand == me.hand


def test_a_key_works_in_the_codes_box_and_a_code_in_the_keys(me):
    key, (link, _) = make_key(me.new_game()), link_and_code(me)
    assert type_code(key).hand == me.hand
    assert recover(f"http://testserver{link}").press("Use this device").hand == me.hand
    assert recover(link_and_code(me)[1]).press("Use this device").hand == me.hand
    assert "whose" in type_code(key, Browser().new_game()), "a merge is asked about first"
    assert "That key does not work" in answer(type_code("AAAA-" * 6))[1]
    assert "That link or code does not work" in answer(recover("AAAA-AAAA"))[1]


def test_a_key_is_found_among_words_and_a_mistyped_one_is_called_a_key(me):
    key = make_key(me.new_game())
    assert recover(f"Gin Rummy key: {key} (keep safe)").hand == me.hand
    assert "Check all 24 characters" in answer(type_code(key[:-1]))[1]


def test_ones_own_link_is_not_used_up(me):
    link, _ = link_and_code(me.new_game())
    assert "already" in me.tab().open(link).html
    assert Browser().open(link).press("Use this device").hand == me.hand


@pytest.mark.parametrize(
    "written",
    [
        "0125-68V1",
        "o i z s g b u l",
        " OLZS–GBVI\n",
        "\uff10125 68\uff561",
        "q125.68v1\u200b",
        "\u0660\u0661\u0662\u0665\u30fc68V\u06f1",
        "0125\u064068V1",
    ],
)
def test_every_way_of_writing_a_secret_reads_the_same(written):
    assert codes.plain(written) == "012568V1"
    assert codes.plain(codes.ALPHABET) == codes.ALPHABET


def test_a_browser_that_has_played_is_asked_and_then_merged_under_a_new_session(me):
    other = Browser().new_game()
    old = Browser()
    old.client.cookies = deepcopy(other.client.cookies)
    other.open(link_and_code(me.new_game())[0])
    assert "merged" in other.html
    assert Visitor.objects.count() == 2
    other.press("Use this device")
    assert other.open().match_id == me.match_id
    assert len(me.listed("/tables/")) == 2
    assert (old.open().match_id, Device.objects.count(), Session.objects.count()) == ("", 2, 2)


def test_games_played_since_the_question_are_asked_about(me):
    other = Browser().open(link_and_code(me.new_game())[0])
    other.tab().new_game()
    assert "merged" in other.press("Use this device").html
    assert Visitor.objects.count() == 2


def test_each_of_two_open_computer_matches_carries_on_at_its_own_table(me, dealer):
    dealer.stack(GIN)
    other = Browser().new_game(target=50)
    first, mine = other.match_id, me.new_game().match_id
    add_device(me, other).open(f"/m/{first}/").play(OUT).press("#again")
    second = other.match_id
    assert me.open(f"/m/{first}/").match_id == second
    other.press("New game").press("New game")
    assert Match.objects.get(pk=second).status == "abandoned"
    assert {each for each, _ in me.listed("/tables/")} == {mine, other.match_id}


def test_a_press_whose_reply_was_lost_can_be_made_again_for_a_minute(me, wait):
    laptop = Browser().open(link_and_code(me.new_game())[0])
    again, late = laptop.tab(), laptop.tab()
    again.client.cookies, late.client.cookies = (deepcopy(laptop.client.cookies) for _ in "ab")
    assert laptop.press("Use this device").hand == again.press("Use this device").hand == me.hand
    wait(seconds=61)
    assert (late.press("Use this device").status, Device.objects.count()) == (400, 2)


@threads
def test_of_browsers_that_use_one_link_at_once_one_gets_in_and_the_rest_keep_their_games(me):
    link, _ = link_and_code(me.new_game())
    others = [each.open(link) for each in (Browser(), Browser().new_game(), Browser().new_game())]
    assert sorted(each.status for each in at_once(others, "Use this")) == [200, 400, 400]
    assert Visitor.objects.get(table=me.match_id).devices.count() == 2
    assert all(each.open().match_id for each in others[1:])


def test_a_key_outlives_every_session_and_the_sites_secret_but_not_five_years(me, wait, settings):
    key = make_key(me.new_game().play("take"))
    assert codes.plain(key) not in codes.plain(str(RecoveryKey.objects.values().get()))
    settings.SECRET_KEY = "another" * 8
    wait(5 * 365)
    erasure.prune()
    assert not Device.objects.exists()
    back = recover(key.lower().replace("-", " ").replace("0", "o"))
    wait(1)
    erasure.prune()
    assert back.hand == back.reload().hand == me.hand
    wait(5 * 366 + 2)
    erasure.prune()
    assert (recover(key).status, Match.objects.count()) == (400, 0)


def test_a_new_key_cancels_the_old_but_a_reload_does_not(me):
    old = make_key(me.new_game())
    form = me.tab().open("/devices/")
    new = form.tab().press("Make a recovery key")["key"]["value"]
    assert form.press("Make a recovery key").status == 409
    assert new not in form.html + me.get("/data/download/").text
    assert answer(recover(old)) == answer(recover("no such key"))
    assert recover(new).hand == recover(new).hand == me.hand


def test_recovering_where_there_are_games_asks_first_and_both_keys_then_work(me):
    other = Browser().new_game()
    keys = make_key(me.new_game()), make_key(other)
    assert "merged" in recover(keys[0], other).html
    assert Visitor.objects.count() == 2
    other.press("Recover")
    assert [len(recover(key).listed("/tables/")) for key in keys] == [2, 2]
    make_key(me)
    assert [recover(key).status for key in keys] == [400, 400]


def test_a_key_is_offered_at_the_first_win_only(me, dealer):
    dealer.stack(GIN, GIN, GIN, GIN)
    assert "key-offer" not in me.new_game(target=50)
    assert "key-offer" in me.play(OUT)
    assert "key-offer" not in me.new_game(target=50).play(OUT)
    host, guest = seat_friends(target=50)
    make_key(host)
    assert "key-offer" not in host.play(OUT)
    assert "key-offer" not in guest.reload()


def test_the_list_names_each_device_and_one_can_be_signed_out(me, wait):
    me.client.defaults["HTTP_USER_AGENT"], laptop = IPHONE, Browser()
    laptop.client.defaults["HTTP_USER_AGENT"] = EDGE
    me.tap_id = "first"
    me.new_game().open("/devices/").press("Add a device")
    laptop.open(urlsplit(me["link"]["value"]).path).press("Use this device")
    me.open("/devices/").press("Add a device")
    listener = stream.Listener("m", laptop.match_id, Device.objects.get(system="iPhone"))
    listener.stamp = stream.changes([listener])[listener]
    wait(3)
    listed = laptop.open("/devices/")["devices"].all("li")
    assert [row.all("b")[0].text for row in listed] == ["Edge on Windows", "Safari on iPhone"]
    assert f"{Device.objects.get(system='iPhone').last_visit:%-d %b %Y}" in listed[1].text
    laptop.press("Sign out")
    assert stream.changes([listener]) == {listener: stream.GONE}
    assert not DeviceLink.objects.exists()
    assert me.open().match_id == ""
    assert me.new_game().match_id != laptop.open().match_id, "its first tap opens nothing again"
    assert Visitor.objects.count() == 2


def test_nobody_signs_out_anothers_device_or_their_own_only_way_in(me):
    device = me.new_game() and Device.objects.get().pk
    Browser().new_game().post("/devices/", {"sign-out": device})
    assert me.post("/devices/", {"sign-out": device, "sure": ""}).status_code == 409
    key = make_key(me)
    match_id = me.open().match_id
    assert me.open("/devices/").press("Sign this one out").press("Sign out").open().match_id == ""
    assert recover(key, me).match_id == match_id


def test_the_device_longest_unused_makes_room(me, monkeypatch):
    monkeypatch.setattr(services, "MOST_DEVICES", 2)
    key = make_key(me.new_game())
    assert [bool(each.open().match_id) for each in (me, recover(key), recover(key))] == [0, 1, 1]


def test_erasing_covers_every_device_link_and_key(me):
    laptop, key = add_device(me.new_game()), make_key(me)
    link, _ = link_and_code(me)
    laptop.open("/data/erase/").press("Erase")
    assert (me.open().match_id, recover(key).status, Browser().open(link).status) == ("", 400, 400)


def test_a_guesser_is_stopped_and_locks_nobody_else_out(me, wait, monkeypatch):
    monkeypatch.setattr(services, "GUESSES_AN_ADDRESS", 12)
    key, (link, code), guesser = make_key(me.new_game()), link_and_code(me), Browser()
    guesses = [guesser.post("/recover/", {"key": "A" * 24}).status_code for _ in range(11)]
    assert guesses == [400] * 10 + [429]
    assert recover(key, guesser).status == type_code(code, guesser).status == 429
    assert type_code(code).status == 200
    assert [type_code("AAAA AAAA").status for _ in range(3)] == [400, 400, 429]
    assert type_code(code).status == 429, "a new cookie buys no more guesses"
    assert type_code(code, Browser(address="192.0.2.1")).status == 200
    assert recover(key).hand == Browser().open(link).press("Use this").hand == me.hand
    wait(minutes=11)
    assert recover(key, guesser).hand == me.hand


def test_no_secret_reaches_the_log_a_referer_or_the_database(me, caplog):
    key, (link, code) = make_key(me.new_game()), link_and_code(me)
    token, other = link.split("/")[-2], Browser()
    assert token not in str(DeviceLink.objects.values().get())
    assert other.get(link)["Referrer-Policy"] == "strict-origin"
    caplog.handler.filters = logging.getLogger().handlers[0].filters
    other.client.post(link)
    for url in (f"{link}x", f"{link[:-1]}x/", f"/devices/add/{code}/", f"/recover/{key}"):
        other.get(url)
    recover(key + "X")
    type_code(code + "X")
    assert len(caplog.records) == 7
    assert [each for each in (token, code, key) if each in caplog.text] == []


def test_only_a_visitor_with_several_devices_follows_a_computer_table_at_no_cost(me):
    def tap():
        with CaptureQueriesContext(connection) as made:
            return "data-live" in me.tap("sort rank")["table"], len(made)

    me.new_game().tap("sort rank")
    alone = tap()
    add_device(me)
    assert (alone[0], tap()) == (False, (True, alone[1]))


def has_news(browser):
    since = f"/m/{browser.match_id}/?since={browser['version']['value']}"
    moved = Match.objects.get(pk=browser.match_id).version != int(browser["version"]["value"])
    return moved and browser.get(since, htmx=True).status_code == 200


def test_the_other_device_hears_of_the_next_match(me, dealer):
    dealer.stack(GIN)
    laptop = add_device(me.new_game(target=50).play(OUT)).open()
    assert not has_news(laptop)
    me.press("#again")
    assert has_news(laptop)
    assert laptop.reload().match_id == me.match_id


def test_the_other_device_hears_that_a_showdown_was_left_for_a_hand_already_dealt(dealer):
    dealer.stack(KNOCK)
    host, guest = seat_friends()
    host.play(OUT).press("Next hand")
    laptop = add_device(guest)
    guest.reload().press("Next hand")
    assert has_news(laptop)
    assert guest.play("take").phase == "discard"


def test_no_page_is_left_in_english(me, made_up):
    key, (link, _) = make_key(me.new_game()), link_and_code(me)
    other, device = Browser().new_game(), Device.objects.earliest("last_visit").pk
    with made_up():
        replies = [other.get(link), other.post("/recover/", {"key": key})]
        replies += [me.post("/devices/", {"make": each}) for each in ("link", "key")]
        replies += [me.post("/devices/", {"sign-out": device})]
    assert [word for reply in replies for word in english_in(reply)] == []
