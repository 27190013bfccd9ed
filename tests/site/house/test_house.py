"""Making, keeping and choosing house rules."""

import json
from dataclasses import replace

import pytest

from engine.house import OFFERED
from engine.rules import PRESETS, Rules
from play.guide.presenters.sheet import sheet
from play.house import services
from play.models import HouseRules, Match, Visitor
from play.site.services import merging
from play.table.presenters.pad import as_query
from play.table.wording.rules import in_full, title
from tests.site.browser import Browser, seat_friends, words
from tests.site.house import steps
from tests.site.house.steps import SAVE, kept, make

GRANS = Rules(name="classic", gin_bonus=30, undercut_bonus=10, hand_bonus=20, target=125)


def rules_of(browser):
    return Rules(**Match.objects.get(pk=browser.match_id).rules)


def notice(browser):
    shown = next(it for it in browser.all(having="class") if it["class"] == "notice")
    return " ".join(map(words, shown.all("p") or [shown]))


def test_saved_rules_are_one_tap_from_a_match(me):
    make(me, "classic", gin_bonus="30", target="125", name="Gran’s")
    assert kept() == [("Gran’s", GRANS)]
    assert rules_of(me.press("New game")) == GRANS
    assert words(me.all("caption")[0]) == (
        "House rules to 125. As Classic, with these changes. Gin has a bonus of 30."
    )


@pytest.mark.parametrize("preset", PRESETS)
def test_an_untouched_form_is_its_preset(me, preset):
    make(me, preset)
    assert kept() == [("", PRESETS[preset])]


@pytest.mark.parametrize(
    ("typed", "changes", "said"),
    [
        ({"knock_limit": "5"}, {"knock_limit": 5}, "Knock with 5 or less."),
        ({"knock_limit": "0"}, {"knock_limit": 0}, "No knocking: only gin ends a hand."),
        ({"undercut_bonus": "0"}, {"undercut_bonus": 0}, "An undercut has no bonus."),
        ({"hand_bonus": " 10 "}, {"hand_bonus": 10}, "Each hand won adds 10 at the end."),
        ({"game_bonus": "\uff15\uff10"}, {"game_bonus": 50}, "Winning a game adds 50."),
        ({"next_dealer": "loser"}, {"next_dealer": "loser"}, "The loser of a hand deals the next."),
        ({"upcard_offer": "no"}, {"upcard_offer": False}, "There is no offer of the first upcard."),
        ({"spades_double": "yes"}, {"spades_double": True}, "doubles the hand’s points."),
        ({"shutout": "same"}, {"shutout_bonus": 100}, "A shutout earns nothing extra."),
        ({"shutout_bonus": "300"}, {"shutout_bonus": 300}, "300 in place of the game bonus."),
        (
            {"shutout": "total", "shutout_bonus": "hidden"},
            {"shutout_bonus": 100, "shutout_doubles": "total"},
            "changes. A shutout doubles the winner’s total, bonuses and all.",
        ),
        (
            {"upcard_sets_limit": "yes", "ace_limit": "1", "knock_limit": "hidden"},
            {"upcard_sets_limit": True, "ace_limit": 1},
            "an ace allows a knock with 1.",
        ),
        (
            {"big_gin": "yes", "big_gin_bonus": "50"},
            {"big_gin": True, "big_gin_bonus": 50},
            "Melding all eleven cards has a bonus of 50.",
        ),
        (
            {"target": "1,000", "hollywood": "yes"},
            {"target": 1000, "hollywood": True},
            "whoever wins two wins the match.",
        ),
    ],
)
def test_each_value_is_read_said_and_shown_again(me, typed, changes, said):
    make(me, **typed)
    rules = Rules(**changes)
    assert kept() == [("", rules)]
    assert in_full(rules).endswith(said)
    me.open(f"/house-rules/new/?{as_query(rules)}").press(SAVE, name="Again")
    assert kept()[-1] == ("Again", rules)


@pytest.mark.parametrize(
    ("rules", "called"),
    [
        (Rules(hollywood=True), "Hollywood to 100"),
        (replace(PRESETS["oklahoma"], hollywood=True), "Oklahoma to 150, Hollywood"),
        (Rules(target=125, big_gin=True), "Standard to 125, Big Gin"),
        (Rules(gin_bonus=20), "House rules to 100"),
    ],
)
def test_only_unchanged_scoring_keeps_its_presets_name(rules, called):
    assert title(rules) == called


@pytest.mark.parametrize("wrong", ["101", "-1", "lots", "2.5", "9" * 5000])
def test_a_wrong_value_is_refused_by_name_and_nothing_typed_is_lost(me, wrong):
    make(me, gin_bonus=wrong, game_bonus="501", shutout="points", hollywood="yes", name="Gran")
    assert (me.status, kept(), Visitor.objects.count()) == (400, [], 0)
    assert notice(me) == (
        "“Gin bonus” must be a whole number from 0 to 100. "
        "“Game bonus” must be a whole number from 0 to 500."
    )
    assert me["gin_bonus"]["value"] == wrong
    me.press(SAVE, gin_bonus="25", game_bonus="100")
    assert kept() == [("Gran", Rules(hollywood=True, shutout_bonus=100, shutout_doubles="points"))]


@pytest.mark.parametrize("field", ["rules", *OFFERED])
@pytest.mark.parametrize("page", ["/rules/", "/house-rules/new/"])
def test_a_wrong_address_is_refused_by_name(me, page, field):
    me.open(f"{page}?rules=standard&{field}=maybe")
    assert me.status == 400
    assert "” must be " in notice(me)


def test_a_second_press_keeps_one_copy_and_a_name_is_not_used_twice(me):
    make(me, name="Gran")
    make(me, name="Gran")
    make(me, name="GRAN", gin_bonus="40")
    assert notice(me).startswith("You already have house rules called “GRAN”")
    assert me["gin_bonus"]["value"] == "40"
    assert kept() == [("Gran", Rules())]


def test_changing_or_deleting_them_leaves_a_match_as_it_was(me):
    make(me, gin_bonus="40", name="Gran").press("New game")
    address, tab = f"/house-rules/{HouseRules.objects.get().pk}/", me.tab()
    stale = me.tab().open("/new/")
    tab.open(address).press(SAVE, gin_bonus="50")
    assert kept() == [("Gran", Rules(gin_bonus=50))]
    assert Browser().get(address).status_code == make(Browser()).get(address).status_code == 404
    tab.open(address).press("Delete")
    assert tab.get(address).status_code == 404
    assert rules_of(me.reload()) == Rules(gin_bonus=40)
    assert stale.press("#new").refusal == "Choose a level and rules from those shown."
    assert rules_of(me.open("/new/").press("#new")) == Rules()


def test_there_is_a_limit_and_the_oldest_can_still_be_chosen(me):
    make(me, name="First", gin_bonus="99")
    for number in range(services.MOST_KEPT - 1):
        services.save(Visitor.objects.get(), f"Set {number}", Rules())
    assert make(me, name="One more").status == 429
    assert "First" not in me.open("/new/").html
    assert len(me.open("/house-rules/").all("main")[0].all("section")) == 25
    first = me.open("/house-rules/?page=2").all("main")[0].all("form")[-1]
    me.post(first["action"], {"do": "choose"})
    assert rules_of(me.open("/").press("New game")).gin_bonus == 99


@pytest.mark.parametrize(("back", "to"), [("/faq/", "/faq/"), ("//elsewhere.test/", "/new/")])
def test_saving_returns_to_the_form_that_asked(me, back, to):
    me.open(f"/house-rules/new/?back={back}").press(SAVE)
    assert me.response.request["PATH_INFO"] == to


def test_they_go_with_an_invitation_but_their_name_does_not(me):
    make(me, "classic", gin_bonus="30", target="125", name="<b>Gran</b>")
    assert "<b>Gran" not in me.html + me.tab().open("/house-rules/").html
    guest = Browser().open(me.press("Play a friend").invitation)
    assert "As Classic, with these changes. Gin has a bonus of 30." in guest.html
    assert rules_of(guest.press("Join")) == GRANS
    assert "Gran" not in guest.html
    guest.open(guest.all("caption")[0].all("a")[0]["href"])
    guest.open(next(a["href"] for a in guest.all("a") if "Keep these" in a.text)).press(SAVE)
    assert kept()[-1] == ("", GRANS)


def test_a_preset_takes_the_switches_and_house_rules_do_not(me):
    host, _ = seat_friends(rules="oklahoma", target="50", big_gin="on", hollywood="on")
    assert rules_of(host) == replace(PRESETS["oklahoma"], target=50, big_gin=True, hollywood=True)
    assert rules_of(make(me).press("New game", target="50", hollywood="on")) == Rules()


def test_they_are_downloaded_merged_and_erased(me):
    make(me, name="Gran")
    make(Browser(), name="Gran", gin_bonus="40")
    mine, theirs = HouseRules.objects.order_by("chosen_at").values_list("visitor", flat=True)
    merging.merge(mine, theirs)
    downloaded = json.loads(me.get("/data/download/").content)["house_rules"]
    assert sorted(it["rules"]["gin_bonus"] for it in downloaded) == [25, 40]
    me.post("/data/erase/")
    assert kept() == []


def printed(browser, rules):
    return words(browser.open(f"/rules/?{as_query(rules)}").all("main")[0])


def test_the_printable_rules_and_their_examples_follow(me):
    changes = {"knock_limit": 5, "big_gin": True, "next_dealer": "winner", "target": 200}
    text = printed(me, replace(GRANS, **changes, shutout_bonus=100, shutout_doubles="points"))
    for sentence in (
        "leaves 5 or less deadwood",
        "5 against 19 scores 14",
        "Knocker: 30 + the other’s deadwood 0 against 19 scores 49",
        "0 against 19 scores 50",
        "Defender: 10 + the difference 5 against 2 scores 13",
        "After a wall, the same player deals again.",
        "The first to 200 points",
        "Won by 208 to 24, with three hands to one, a game ends 368 to 44.",
        "Won by 210 to nothing in two hands, it ends 560 to 0.",
    ):
        assert sentence in text
    assert "25" not in text


def test_the_sheet_leaves_out_what_cannot_happen(me):
    assert "Undercut" not in printed(me, PRESETS["gin-only"])
    simple = printed(me, PRESETS["simple"])
    assert "There are no bonuses at the end." in simple
    assert "shutout" not in simple


def test_the_sheet_can_be_printed_for_every_target():
    assert all(sheet(Rules(target=target)).games for target in OFFERED["target"])


@pytest.mark.parametrize(
    ("page", "said", "rules"),
    [
        ("oklahoma", "(17 − 7) × 2 for the spade upcard = 20 to you", PRESETS["oklahoma"]),
        ("hollywood", "Over all three, you are 355 points ahead.", Rules(hollywood=True)),
    ],
)
def test_a_variants_page_works_its_example_and_leads_to_a_match(me, page, said, rules):
    main = me.open(f"/how-to-play/{page}/").all("main")[0]
    assert said in words(main)
    assert {me.get(link["href"]).status_code for link in main.all("a")} == {200}
    me.open(next(link["href"] for link in main.all("a") if "Play " in link.text))
    assert rules_of(me.press("New game")) == rules


def test_deleted_rules_come_back_once_and_only_to_their_owner(me):
    make(me, "classic", gin_bonus="30", target="125", name="<b>Gran")
    repeat = me.open(f"/house-rules/{HouseRules.objects.get().pk}/").tab()
    assert "“&lt;b&gt;Gran” was deleted." in me.press("Delete").html
    Browser().new_game().post("/house-rules/", {"undo": me["undo"]["value"]})
    assert kept() == []
    repeat.press("Delete").press("#undo")
    assert "undo" not in me.press("#undo")
    assert kept() == [("<b>Gran", GRANS)]


def test_an_undo_that_meets_the_limit_is_offered_again(me, monkeypatch):
    monkeypatch.setattr(services, "MOST_KEPT", 1)
    make(me, name="Gran").open(f"/house-rules/{HouseRules.objects.get().pk}/").press("Delete")
    make(me.tab(), name="Club")
    assert (me.press("#undo").status, "undo" in me) == (429, True)


def test_the_lit_preset_leads_nowhere_and_a_sets_own_leads_back_to_its_values(me):
    def link(label):
        return next(it for it in me["rules-value"].all("a") if it.text == label).get("href")

    make(me, "classic", gin_bonus="30").open(f"/house-rules/{HouseRules.objects.get().pk}/")
    assert link("Classic") is None
    assert me.open(me.path + link("Standard"))["gin_bonus"]["value"] == "25"
    assert me.open(link("Classic"))["gin_bonus"]["value"] == "30"


def test_one_bad_value_in_an_address_leaves_the_others_those_of_its_preset(me):
    assert me.open("/house-rules/new/?rules=classic&target=5&hand_bonus=10").status == 400
    me.press(steps.SAVE, target="50")
    assert steps.kept() == [("", replace(PRESETS["classic"], target=50, hand_bonus=10))]
