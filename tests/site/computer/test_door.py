"""What waits for a visitor, on the front door."""

from tests.site.browser import Browser, seat_friends, words


def waiting(browser):
    door = browser.tab().open("/new/")
    links = door["waiting"].all("a") if "waiting" in door else []
    return [([words(part) for part in link.all()], link["href"]) for link in links]


def begin_the_daily_deal(browser):
    return browser.open("/daily/").press("#begin")


def test_nothing_waits_for_a_newcomer_or_in_a_match_against_the_computer(me):
    assert waiting(me.open()) == []
    assert waiting(me.new_game()) == []


def test_a_turn_waits_unless_its_table_is_the_one_beneath_the_door():
    host, guest = seat_friends(guest_name="Ada")
    table = f"/m/{host.match_id}/"
    assert waiting(host) == []
    assert waiting(host.new_game()) == [(["Your turn", "Against Ada"], table)]
    assert waiting(guest.new_game()) == []


def test_several_turns_are_one_line(me):
    for _ in range(2):
        Browser().open(me.invite().invitation).press("Join")
    assert waiting(me.new_game()) == [(["Your turn", "At 2 tables"], "/tables/")]


def test_an_unfinished_daily_deal_waits_until_the_end_of_the_next_day(me, script, wait):
    line = (["Daily deal", "3 hands to go"], f"/m/{begin_the_daily_deal(me).match_id}/")
    assert waiting(me) == [line]
    wait(1)
    assert waiting(me) == [line]
    wait(1)
    assert waiting(me) == []
