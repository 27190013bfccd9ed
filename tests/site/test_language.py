"""In a made-up language, whose every sentence is the English in brackets, no English is left."""

import pytest

from engine.record.check import check
from play.models import Seat
from tests.site.browser import Browser, seat_friends
from tests.site.deals import GIN, KNOCK, OUT, UNDERCUT
from tests.site.made_up import english_in
from tests.site.rows import urls
from tests.site.seekers import pair_strangers, seek


@pytest.mark.slow
def test_no_page_is_left_in_english(dealer, made_up):
    dealer.stack(GIN)
    host, _ = seat_friends(target=50)
    host.play(OUT).post("/statistics/appraise/")
    pages = [*urls(host.match_id), host.tab().invite().invitation, "/nowhere/"]
    with made_up():
        replies = [browser.get(url) for url in pages for browser in (host, Browser())]
    assert sum("⟦" in reply.text for reply in replies if not reply.streaming) > 20
    assert [word for reply in replies for word in english_in(reply)] == []


@pytest.mark.parametrize("rules", ["standard", "oklahoma"])
def test_no_table_is_left_in_english(me, dealer, script, made_up, rules):
    dealer.stack(KNOCK, UNDERCUT, GIN, GIN)
    me.new_game(rules=rules, big_gin="on").post("/settings/", {"pace": "normal", "tracker": "on"})
    script(OUT)
    against_computer = ["draw", "hint", "take", "hint", "pick KC", "sort rank", "knock KC"]
    against_computer += ["next 1", "next 2", "take", "discard KC", "setup", "knock KC"]
    with made_up():
        replies = [me.tap(tap).response for tap in against_computer]
        replies += [me.post(f"/m/{me.match_id}/hands/1/practice/", {"from": "swap"})]
        replies += [me.get(replies[-1]["Location"])]
    host, guest = seat_friends()
    with made_up():
        for tap in ("pass", "resign", "resign now", "rematch"):
            replies += [host.tap(tap).response, guest.tap("show").response]
    first, second = pair_strangers()
    with made_up():
        for tap in ("say thanks", "block", "resign now"):
            replies += [first.tap(tap).response, second.tap("show").response]
        replies += [seek(first).response, first.get("/faq/")]
    names = set(Seat.objects.values_list("name", flat=True))
    left = [found for reply in replies for found in english_in(reply)]
    assert [found for found in left if not any(found[1] in name for name in names)] == []


def test_words_that_are_remembered_do_not_cross_into_another_language(me, made_up):
    english = me.new_game().tap("show").html
    with made_up():
        assert "⟦" in me.tap("show").html
    assert me.tap("show").html == english


def test_a_record_is_in_english_in_any_language(me, dealer, made_up):
    dealer.stack(GIN)
    url = f"/m/{me.new_game(target=50).play(OUT).match_id}/record/"
    with made_up():
        record = me.get(url).content
    assert record == me.get(url).content
    assert check(record).hands == 1
