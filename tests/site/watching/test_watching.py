"""Agreeing to be watched, what a watcher sees, and how many may."""

import pytest

from play.models import Audience, Gallery, Seat
from play.watching import queries, services
from tests.site.browser import Browser, seat_friends, words
from tests.site.deals import GIN, KNOCK, OUT
from tests.site.made_up import english_in
from tests.site.rows import row_counts
from tests.site.seekers import pair_strangers
from tests.site.watching.steps import agree


@pytest.fixture
def friends(dealer):
    dealer.stack(KNOCK, GIN)
    return seat_friends("Ann", "Bob")


def token(link):
    return link.split("/")[2]


def test_there_is_no_link_until_both_have_agreed(friends):
    ann, bob = friends
    ann.press("Let people watch").tap("watch")
    assert "watch" not in ann
    assert "Ann would like a link" in words(bob.reload()["watch-controls"])
    unsaid = Gallery.objects.get().pk
    assert unsaid not in ann.html + bob.html
    assert Browser().open(f"/watch/{unsaid}/").status == 404
    assert (services.places(unsaid), queries.stamps([unsaid])) == (None, {})
    assert bob.press("Let people watch")["watch"]["value"] == ann.reload()["watch"]["value"]


def test_asking_makes_no_move_stale_and_can_be_declined_only_so_often(friends):
    ann, bob = friends
    bob.press("Let people watch")
    assert ann.play("take").press("No, thanks").refusal is None
    assert not Gallery.objects.exists()
    for _ in range(services.MOST_ASKS - 1):
        bob.tap("watch").tap("unwatch")
    assert "wait a few minutes" in bob.tap("watch").refusal


@pytest.mark.parametrize("who", [0, 1])
def test_either_player_ends_it_and_the_link_never_works_again(friends, who):
    link = agree(*friends)
    friends[who].reload().press("Stop the watching")
    assert agree(*friends) != link
    assert "cannot be watched" in Browser().open(link).html
    assert Browser().get(link).status_code == Browser().get(f"{link}table/").status_code == 404
    assert queries.stamps([token(link)]) == {}


def test_only_a_table_between_two_people_can_be_watched(me):
    assert "let-watch" not in me.new_game()
    assert me.tap("watch").refusal
    assert me.invite().tap("watch").refusal
    assert not Gallery.objects.exists()


def test_a_watcher_sees_the_pile_and_the_takes_and_needs_no_visitor(friends):
    link = agree(*friends)
    friends[0].play("take, discard KC")
    friends[1].reload().play("draw")
    before, watcher = row_counts(), Browser().open(link)
    assert watcher["gallery"].cards == ["QD", "KC"]
    assert words(watcher["latest"]) == "Bob drew a card"
    assert friends[0].match_id not in watcher.html
    assert row_counts() == before
    assert "gin_session" not in watcher.client.cookies


def test_a_showdown_shows_both_hands_until_the_next_hand_has_a_move(friends):
    ann, bob = friends
    link = agree(ann, bob)
    held = {*ann.hand, *bob.hand, "QD"} - {"KC"}
    ann.play(OUT).press("Next hand")
    watcher = Browser().open(link)
    assert set(watcher["gallery"].cards) == held
    assert words(watcher["latest"]) == "Ann knocked with 5"
    assert watcher.totals == (61, 0)
    bob.reload().press("Next hand").play("pass")
    assert watcher.open(link)["gallery"].cards == ["QD"]


def test_a_resigned_hand_stays_hidden_and_the_watching_goes_on_to_the_rematch(friends):
    ann, bob = friends
    link = agree(ann, bob)
    ann.play("take").tap("resign now").press("Rematch")
    watcher = Browser().open(link)
    assert words(watcher["verdict"]).startswith("Bob wins the match")
    assert watcher["gallery"].cards == []
    stamp = queries.stamps([token(link)])
    assert bob.reload().press("Rematch")["watch"]["value"].endswith(link)
    assert watcher.open(link)["gallery"]["data-phase"] == "playing"
    assert queries.stamps([token(link)]) not in ({}, stamp)


def test_a_table_read_before_the_rematch_still_ends_the_watching(friends, meanwhile):
    ann, bob = friends
    link = agree(ann, bob)
    ann.tap("resign now").press("Rematch")
    meanwhile(services, "end", lambda: bob.reload().press("Rematch"))
    ann.press("Stop the watching")
    assert Browser().get(link).status_code == 404


def test_strangers_are_watched_under_their_generated_names():
    first, second = pair_strangers()
    link = agree(first, second)
    first.tab().open("/data/").press("Save", name="Wilhelmina")
    seen = Browser().open(link).html
    assert "Wilhelmina" not in seen
    assert all(name in seen for name in Seat.objects.values_list("name", flat=True))


def test_erasing_ends_the_watching_and_the_download_tells_of_it(friends):
    link = agree(*friends)
    assert [it["access"] for it in friends[0].get("/data/download/").json()["watch_links"]] == [
        "link"
    ]
    friends[1].open("/data/erase/").press("Erase")
    assert Browser().get(link).status_code == 404


def test_players_are_told_the_sum_of_the_workers_counts_until_they_lapse(friends, wait):
    link = agree(*friends)
    services.count({token(link): 2})
    Audience.objects.update(worker="another")
    services.count({token(link): 1})
    news = friends[0].reload()["table"]["data-news"]
    services.tell_players()
    assert words(friends[0].reload()["watchers"]) == "3 watching"
    assert friends[0]["table"]["data-news"] != news
    assert services.places(token(link)) == services.MOST_WATCHERS - 2
    wait(seconds=11)
    services.tell_players()
    assert words(friends[0].reload()["watchers"]) == "0 watching"
    assert not Audience.objects.exists()


def test_a_full_gallery_says_so(friends):
    link = agree(*friends)
    services.count({token(link): services.MOST_WATCHERS})
    services.tell_players()
    late = Browser().open(link)
    assert (late.status, "500 people watching" in late.html) == (429, True)


def test_nothing_is_left_in_english(dealer, made_up):
    dealer.stack(GIN)
    host, guest = seat_friends(target=50)
    link = agree(host, guest)
    with made_up():
        replies = [Browser().get(link), host.reload().response]
        replies += [host.tap("take").tap("knock KC").response, Browser().get(link)]
        replies += [host.tap("unwatch").tap("watch").response, guest.reload().response]
    assert [word for reply in replies for word in english_in(reply)] == []
