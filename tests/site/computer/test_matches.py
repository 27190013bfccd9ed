"""Whole matches against the computer, and coming back to them."""

import pytest

from engine import Rules, tally
from engine.players import LEVELS
from engine.record.check import check
from engine.rules import PRESETS, TARGETS
from play.models import Match
from tests.site.browser import Browser, fields_of
from tests.site.deals import GIN, JUNK, KNOCK, NEARLY_GIN, OUT, deck
from tests.site.rows import games


@pytest.mark.parametrize(
    ("level", "rules", "big_gin", "htmx"),
    [
        ("easy", "standard", False, False),
        ("easy", "gin-only", True, True),
        ("normal", "simple", True, False),
        ("normal", "oklahoma", False, True),
        ("expert", "standard", True, True),
    ],
)
def test_a_shuffled_match_is_played_to_its_end_and_its_record_is_sound(level, rules, big_gin, htmx):
    me = Browser(htmx).new_game(level=level, rules=rules, target=50, big_gin="on" * big_gin)
    hands = []
    while True:
        outcome, points, knocker = me.play_until("showdown", "over").showdown
        mine = (knocker == "you") != (outcome == "undercut")
        hands.append((None if outcome == "wall" else 1 - mine, points))
        if me.phase == "over":
            break
        me.press("Next hand")
    assert me.totals == tally(hands, Rules.preset(rules, target=50, big_gin=big_gin)).totals
    verdict = check(me.get(f"/m/{me.match_id}/record/").content)
    assert (verdict.hands, verdict.sealed) == (len(hands), len(hands))


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize("rules", PRESETS)
@pytest.mark.parametrize("level", LEVELS)
def test_each_level_and_preset_plays_a_match_with_its_own_bonuses(dealer, level, rules, htmx):
    dealer.stack(GIN)
    me = Browser(htmx).new_game(level=level, rules=rules, target=50)
    assert me.phase == ("draw" if rules == "simple" else "upcard")
    assert me.play(OUT).phase == "over"
    points, bonuses = {"simple": (91, 0), "classic": (86, 200 + 20)}.get(rules, (91, 200 + 25))
    assert me.showdown == ("gin", points, "you")
    assert me.totals == (points + bonuses, 0)
    assert ("<html" in me.html) != htmx
    assert Match.objects.get().seats.get(index=1).level == level


@pytest.mark.parametrize("target", TARGETS)
def test_a_match_ends_when_the_chosen_target_is_reached(me, dealer, script, target):
    dealer.stack(*[GIN, deck(JUNK, NEARLY_GIN)] * 2)
    me.new_game(target=target).play(OUT)
    while me.phase == "showdown":
        me.press("Next hand").play(OUT)
    assert len(Match.objects.get().pad) == {50: 1, 100: 2, 150: 2, 250: 3}[target]


def test_an_oklahoma_spade_sets_the_limit_and_doubles_the_hand(me, dealer):
    dealer.stack(deck("AS 2S 3S 8C 8D 8H TD JD QD KC", JUNK, upcard="4S"))
    me.new_game(rules="oklahoma")
    assert "4" in [each.text for each in me["piles"].all("b")]
    assert me.play(OUT).showdown == ("gin", 182, "you")
    assert me.totals == (182 + 200 + 25, 0)
    assert "gin ×2" in me["side"].text
    assert "× 2 for the spade upcard" in me["showdown"].text


def test_gin_only_refuses_a_knock_that_standard_allows(me, dealer):
    dealer.stack(KNOCK)
    me.new_game(rules="gin-only").play("take").press("#card-KC")
    assert "disabled" in me["knock"]
    assert me.tap("knock KC").refusal


@pytest.mark.parametrize("chosen", [True, False])
def test_big_gin_is_played_only_when_it_was_chosen(me, dealer, chosen):
    dealer.stack(deck("AS 2S 3S 4S 8C 8D 8H 9D TD JD", JUNK))
    me.new_game(big_gin="on" * chosen).play("take")
    if chosen:
        assert me.press("Gin").showdown == ("gin", 31 + 66, "you")
    else:
        assert "big-gin" not in me
        assert me.tap("big-gin").refusal


def test_one_tap_on_the_start_page_deals(me):
    me.open().press("New game")
    assert (me.phase, len(me.hand)) == ("upcard", 10)
    assert Match.objects.get().rules["name"] == "standard"


def test_a_returning_visitor_finds_the_table_as_it_was_left(me, dealer):
    dealer.stack(KNOCK)
    me.new_game().play("take").tap("order KC QD 5H AS").press("#card-5H")
    returned = Browser()
    returned.client.cookies["gin_session"] = me.client.cookies["gin_session"].value
    assert returned.open().match_id == me.match_id
    assert returned.hand == me.hand
    assert returned.hand[:4] == ["KC", "QD", "5H", "AS"]
    assert returned["card-5H"]["aria-pressed"] == "true"


def test_new_game_in_mid_match_asks_first(me):
    old, before = me.new_game().match_id, games()
    assert "question" in me.press("New game")
    assert "question" not in me.press("#stay")
    assert games() == before
    assert me.press("New game").press("New game").match_id != old
    assert Match.objects.get(pk=old).status == "abandoned"
    assert me.statistics()["Matches played"][0] == 0


def test_an_old_start_page_asks_too_and_keeps_what_was_chosen(me):
    old_page = me.open().tab()
    me.new_game()
    before = games()
    assert "question" in old_page.press("New game", level="easy", rules="simple")
    assert games() == before
    assert fields_of(old_page["question"]).items() >= {"level": "easy", "rules": "simple"}.items()


def test_new_game_after_the_end_keeps_the_level_and_rules_and_starts_at_nothing(me, dealer):
    dealer.stack(GIN)
    me.new_game(level="easy", rules="oklahoma", target=50).play(OUT).press("New game")
    first, second = Match.objects.order_by("started_at")
    assert (me.match_id, me.totals, second.rules) == (second.pk, (0, 0), first.rules)
    assert second.seats.get(index=1).level == "easy"


def test_settings_are_kept_and_lead_back_only_to_this_site(me):
    for back, landing in (("/faq/", "/faq/"), ("//example.org/", "/"), ("/\\example.org", "/")):
        assert me.post("/settings/", {"pace": "instant", "back": back})["Location"] == landing
    assert me.post("/settings/", {"pace": "warp"}).status_code == 400
    assert me.open().all("html")[0]["data-pace"] == "instant"
