"""Club rules, from their form to the table, the pad, the review and the record."""

from dataclasses import replace
from itertools import cycle

import pytest

from engine.record.check import read
from engine.rules import Rules
from play.models import Deal, HouseRules, Match
from play.table.presenters.pad import as_query
from play.table.wording.rules import in_full
from tests.site.browser import Browser, words
from tests.site.deals import GIN, JUNK, KNOCK, NEARLY_FIVE, OUT, UNDERCUT, deck
from tests.site.house.steps import SAVE, kept, make
from tests.site.leaks import assert_nothing_leaks
from tests.support.positions import CLUB

ELEVEN, FIFTIETH = {"eleven_card_deal": "yes"}, {"fiftieth_card": "yes"}


def start(browser, **rules):
    return make(browser, **rules).press("New game")


def said(browser):
    return words(browser["message"])


def buttons(browser):
    return [it["id"] for it in browser["buttons"].all("button") if "disabled" not in it]


def throw_the_draw(browser):
    held = browser.hand
    (drawn,) = set(browser.play("draw").hand) - set(held)
    browser.tap(f"discard {drawn}")


def to_the_fiftieth_card(browser, dealer, last_draw, **rules):
    """The computer, which throws what it draws, makes the first draw and so the last."""
    dealer.first = 0
    dealer.stack(deck(JUNK, NEARLY_FIVE, upcard="7H", last_draw=last_draw))
    start(browser, **FIFTIETH, **rules).play("pass")
    while browser.phase == "draw":
        throw_the_draw(browser)
    assert (browser.phase, browser["pile"].cards) == ("fiftieth", [last_draw])
    return browser


@pytest.mark.parametrize(
    ("typed", "changes", "sentence"),
    [
        (ELEVEN, {"eleven_card_deal": True}, "the non-dealer gets eleven cards, and throws first."),
        (FIFTIETH, {"fiftieth_card": True}, "may be taken to knock."),
        ({"wall_redeals": "yes"}, {"wall_redeals": True}, "the same player deals again."),
        ({"gin_boxes": "2"}, {"gin_boxes": 2}, "Gin earns 2 extra boxes of 25 at the end."),
        ({"undercut_boxes": "1."}, {"undercut_boxes": 1}, "earns 1 extra box of 25 at the end."),
    ],
)
def test_a_rare_rule_is_folded_away_until_it_is_used(me, typed, changes, sentence):
    assert "open" not in me.open("/house-rules/new/")["rare-rules"]
    make(me, **typed)
    assert kept() == [("", rules := Rules(**changes))]
    assert in_full(rules).endswith(sentence)
    assert "open" in me.open(f"/house-rules/{HouseRules.objects.get().pk}/")["rare-rules"]
    me.press(SAVE, name="Again")
    assert kept() == [("Again", rules)]


@pytest.mark.parametrize(
    ("other", "label"), [("spades_double", "A spade"), ("upcard_sets_limit", "The first upcard")]
)
def test_the_eleven_card_deal_is_refused_with_a_rule_that_needs_an_upcard(me, other, label):
    make(me, **ELEVEN, **{other: "yes"}, gin_bonus="30")
    assert (me.status, kept(), "open" in me["rare-rules"]) == (400, [], True)
    assert f"has no upcard, so it cannot go with “{label}" in me["eleven_card_deal-error"].text
    me.press(SAVE, **{other: "no"})
    assert kept() == [("", Rules(eleven_card_deal=True, gin_bonus=30))]
    for page in ("/rules/", "/house-rules/new/"):
        assert me.open(f"{page}?rules=oklahoma&eleven_card_deal=yes").status == 400
        assert "has no upcard" in me.html


def test_a_shutout_that_pays_less_is_pointed_out_as_it_is_typed_and_once_it_is_kept(me):
    caution = "can pay less than a plain win: its bonus is 200, and the game bonus is 250."
    form = me.open("/house-rules/new/").tab()
    assert me["shutout_bonus-caution"].text == ""
    assert caution in me.press(SAVE, do="check", game_bonus="250")["shutout_bonus-caution"].text
    assert kept() == []
    assert caution in form.press(SAVE, game_bonus="250").html
    assert caution in form.open("/house-rules/").html
    assert "pay nothing" in make(me, gin_boxes="1", hand_bonus="0").open("/house-rules/").html


def test_a_blank_bonus_is_none_and_a_blank_target_is_refused(me):
    assert make(me, target="").status == 400
    me.press(SAVE, target="+125", gin_bonus=" ", undercut_bonus="10+5", hand_bonus="20.")
    assert kept() == [("", Rules(target=125, gin_bonus=0, undercut_bonus=15, hand_bonus=20))]


def test_rules_kept_by_the_last_release_are_not_saved_twice(me):
    make(me, name="Gran")
    row = HouseRules.objects.get()
    row.rules = {field: row.rules[field] for field in list(row.rules)[:-5]}
    row.save()
    assert make(me, name="Gran").status == 200
    assert kept() == [("Gran", Rules())]


def test_the_non_dealer_is_dealt_eleven_and_may_knock_at_once(me, dealer):
    dealer.stack(KNOCK)
    start(me, **ELEVEN)
    assert (me.phase, len(me.hand), me["pile"].cards) == ("discard", 11, [])
    assert said(me) == "You have eleven cards, so you throw first. Tap one."
    assert "Computer dealt, with no upcard" in me["moves"].text
    assert "begin by throwing" in me.press("#stock").refusal
    assert said(me.press("#hint")).startswith("Throw ")
    assert me.play("knock KC").showdown == ("knock", 66 - 5, "you")
    assert "non-dealer’s eleventh" in me.open(f"/m/{me.match_id}/hands/1/deal/").html


@pytest.mark.slow
def test_the_dealer_sees_nothing_of_the_eleventh_card(me, dealer, script):
    dealer.first = 0
    dealer.stack(KNOCK)
    script("discard KC")
    start(me, **ELEVEN)
    assert (me.phase, me["pile"].cards, "QD" in me["table"].cards) == ("draw", ["KC"], False)
    assert_nothing_leaks(me, 0)


def test_the_computer_may_go_out_with_the_cards_that_it_was_dealt(me, dealer):
    dealer.first = 0
    dealer.stack(GIN)
    assert start(me, **ELEVEN).showdown == ("gin", 25 + 66, "them")
    assert me["moves"].all("li")[-1].text == "Computer went gin"


def test_the_fiftieth_card_is_taken_to_knock(me, dealer, script):
    to_the_fiftieth_card(me, dealer, "QD")
    assert (said(me), buttons(me)) == ("Last chance: take Q and knock, or pass.", ["take", "pass"])
    assert "stock is closed" in me.press("#stock").refusal
    assert "rather than pass" in said(me.press("#hint"))
    assert said(me.press("#take")) == "Now you must go out. Tap the card to throw."
    assert "just took" in me.press("#card-QD").refusal
    assert (said(me.press("#card-AS")), buttons(me)) == (
        "That leaves too much deadwood. Tap another card.",
        [],
    )
    assert buttons(me.press("#card-KC")) == ["knock"]
    assert me.press("#card-KC").refusal == "You took the last discard, so you must knock."
    assert me.press("#knock").showdown == ("knock", 66 - 5, "you")


@pytest.mark.parametrize(("redeals", "next_dealer"), [("no", 1), ("yes", 0)])
def test_passing_it_is_the_wall(me, dealer, script, redeals, next_dealer):
    to_the_fiftieth_card(me, dealer, "QS", wall_redeals=redeals)
    assert said(me) == "Q would not let you go out. Pass to end the hand."
    assert buttons(me) == ["pass"]
    assert "only to knock" in me.press("#pile").refusal
    assert me.press("#pass").showdown == ("wall", 0, None)
    me.press("Next hand")
    assert Deal.objects.get(number=2).dealer == next_dealer


def test_extra_boxes_are_told_kept_and_paid_at_the_end(me, dealer, script):
    dealer.stack(GIN, UNDERCUT, KNOCK)
    start(me, gin_boxes="2", undercut_boxes="1", target="150").play(OUT)
    assert "25 for gin + 66 = 91 to you, and 2 extra boxes" in me["showdown"].text
    assert me.totals == (91, 0)
    script(OUT)
    assert "29 to you, and 1 extra box" in me.press("Next hand")["showdown"].text
    me.press("Next hand").play(OUT)
    assert Match.objects.get().pad == [
        [0, 91, "gin", 1, 2],
        [0, 29, "undercut", 1, 1],
        [0, 61, "knock", 1],
    ]
    assert me.totals == (181 + 200 + 3 * 25 + 3 * 25, 0)
    assert ["Extra boxes × 25", "+75", ""] in me.all("tfoot")[0].rows
    assert [it.text for it in me.all("tbody")[0].all("small")] == ["+2 boxes", "+1 box"]
    assert "With bonuses, that is 531 to 0." in me.html
    record = me.get(f"/m/{me.match_id}/record/").text
    assert read(record).verdict.match == "player 1 won, with bonuses 531 to 0"
    assert "and 2 extra boxes" in me.post("/records/", {"text": record}).text


def test_the_printed_rules_follow(me):
    text = words(me.open(f"/rules/?{as_query(CLUB)}").all("main")[0])
    for sentence in (
        "Deal eleven cards to the non-dealer",
        "the other player may take it, but only to knock",
        "the last discard is passed",
        "The deal alternates. After a wall, the same player deals again.",
        "0 against 19 scores 44, and 2 extra boxes",
        "7 against 3 scores 29, and 1 extra box",
    ):
        assert sentence in text
    assert "turn one up" not in text


def test_every_page_of_a_hand_follows_from_its_first_move_to_its_last(me, dealer, script):
    """With eleven cards the non-dealer has the first throw, and the fiftieth card."""
    dealer.stack(deck(NEARLY_FIVE, JUNK, upcard="QS", last_draw="QD"))
    rules = replace(CLUB, target=50)
    me.open(f"/house-rules/new/?{as_query(rules)}").press(SAVE).press("New game").play("discard QS")
    while me.phase == "draw":
        throw_the_draw(me)
    match = f"/m/{me.play('take, knock KC').match_id}"
    last = int(me.open(f"{match}/hands/1/")["replay"]["data-last"])
    for step, phase in [(0, "discard"), (last - 2, "fiftieth"), (last - 1, "discard")]:
        review = me.open(f"{match}/hands/1/?step={step}").tab()
        board = review.tab().open(review["analyse"]["href"])
        assert board.status == 200
        assert board.press("Play on").phase == phase
        assert me.open(me.post(f"{match}/hands/1/practice/", {"from": step}).url).phase == phase
    assert me.open(f"{match}/report/").status == me.open("/statistics/").status == 200
    shared = me.open(f"{match}/hands/1/").press("Share")["share-link"]["value"]
    assert Browser().open(shared).status == 200
    record = me.get(f"{match}/record/").text
    assert read(record).rules == rules
    for side in me._show(me.post("/records/", {"text": record}))["hands"].all("a"):
        assert Browser().open(f"{side['href']}&step={last - 2}").status == 200


def test_two_at_one_device_play_both_deals(me, dealer):
    dealer.stack(deck(NEARLY_FIVE, JUNK, upcard="QS", last_draw="QD"))
    me.open(f"/house-rules/new/?{as_query(CLUB)}&back=/one-device/").press(SAVE)
    me.press("Deal", first="Ann", second="Bob").press("Show Ann").play("discard QS")
    while me.press("Show ").phase == "draw":
        throw_the_draw(me)
    assert me.play("pass").showdown == ("wall", 0, None)
    told = [it.text for it in me["moves"].all("li")]
    assert (told[0], told[-1]) == ("Bob dealt, with no upcard", "Ann passed Q")
    assert len(me.press("Next hand").press("Show Ann").hand) == 11


@pytest.mark.slow
def test_a_friend_cannot_tell_whether_the_fiftieth_card_could_be_taken(dealer):
    def waiting_table(hand):
        dealer.stack(deck(hand, JUNK, upcard="QS", last_draw="QD"))
        host = make(Browser(), **ELEVEN, **FIFTIETH).press("Play a friend")
        guest = Browser().open(host.invitation).press("Join")
        host.reload().play("discard QS")
        turns = cycle((guest, host))
        while (player := next(turns)).reload().phase == "draw":
            throw_the_draw(player)
        return buttons(host), said(guest), buttons(guest), guest.phase

    can, cannot = waiting_table(NEARLY_FIVE), waiting_table(NEARLY_FIVE.replace("JD", "KH"))
    assert (can[0], cannot[0]) == (["take", "pass"], ["pass"])
    assert can[1:] == cannot[1:]
