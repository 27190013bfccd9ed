"""Pads for partners and for three. Every figure here was worked out by hand."""

import pytest

from play.models import ScorePad
from tests.site.browser import words
from tests.site.made_up import english_in
from tests.site.scorepad.steps import (
    DEFENDER,
    KNOCKER,
    follow,
    give,
    give_both,
    hands,
    keep_house_rules,
    labels,
    notice,
    score,
    second,
    sentences,
    start,
    start_partners,
    start_three,
    submit,
    sums,
)


def playing(pad):
    return words(pad["deal"]), words(pad["sits-out"])


def pairs(pad):
    return [words(pad[it]) for it in ("pair", "second-pair")]


def test_two_players_are_the_default_even_after_a_pad_for_four():
    form = start_partners().open("/scorepad/")
    assert ("checked" in form["seating-two"], form["fourth"]["value"]) == (True, "Di")
    assert words(form.press("#start")["deal"]) == "Hand 1: Ann deals"


def test_partners_enter_the_difference_and_change_opponents():
    pad = start_partners(dealing_side=2)
    assert "Standard to 125" in pad["ledger"].text
    assert words(pad["deal"]) == "Hand 1: Cy & Di deal"
    assert pairs(pad) == ["Ann against Cy", "Bob against Di"]
    score(pad, 0, 4, 22, **second(knocker=0, count=1, against=10))
    assert words(pad["deal"]) == "Hand 2: Ann & Bob deal"
    assert pairs(pad) == ["Ann against Di", "Bob against Cy"]
    score(pad, 0, 2, 10, **second(knocker=0, count=9, against=3))
    assert words(pad["last"]) == (
        "23 to Cy & Di 10 − 2 = 8 to Ann 25 for the undercut + 9 − 3 = 31 to Cy"
    )
    give_both(pad, (0, 12), (1, 12))
    assert words(pad["last"]).startswith("The sides are level, so nobody scores")
    assert words(pad["deal"]) == "Hand 4: Cy & Di deal"
    give_both(give_both(pad, ("wall", ""), ("wall", "")), ("wall", ""), (0, 98))
    assert labels(pad) == ["18 + 9", "31 − 8", "12 − 12", "wall", "98 + 0"]
    assert hands(pad) == [["27", ""], ["", "23"], ["", ""], ["", ""], ["98", ""]]
    assert (words(pad["verdict"]), pad.totals) == ("Ann & Bob win the match", (275, 48))
    assert sentences(pad, "settlement") == ["Ann & Bob are 227 ahead of Cy & Di."]


@pytest.mark.parametrize(
    ("choices", "target"), [({"target": 100}, 100), ({"rules": "oklahoma"}, 150)]
)
def test_partners_keep_a_target_that_was_chosen_or_is_higher(choices, target):
    start_partners(**choices)
    assert ScorePad.objects.get().rules["target"] == target


def test_the_losing_side_of_a_deal_loses_its_extra_boxes():
    browser, club = keep_house_rules(target=50, gin_boxes=2, undercut_boxes=1)
    pad = start_partners(browser, rules=club)
    score(pad, 0, 0, 52, **second(knocker=0, count=5, against=3))
    assert sums(pad)["Extra boxes × 25"] == ["+50", ""]
    assert words(pad["last"]).endswith("= 27 to Di +2 boxes")
    assert pad.totals == (77 - 27 + 200 + 25 + 50, 0)


def test_partners_play_hollywood():
    pad = start_partners(hollywood="on")
    give_both(give_both(pad, (1, 60), (1, 5)), (1, 70), (0, 10))
    assert words(pad["last"]).endswith("Scored in games 1 and 2. Team Cy & Di wins game 1.")
    assert [it.text for it in pad["ledger"].all("abbr")[:2]] == ["Ann\nBob", "Cy\nDi"]


def test_a_refusal_names_the_partners_hand_and_keeps_both():
    pad = score(start_partners(), 0, 4, "10+12", **second(by="points", winner=1, points="x"))
    assert notice(pad).startswith("Bob against Di: “x” is not a number")
    assert (pad["against"]["value"], pad["second-points"]["value"]) == ("10+12", "x")
    assert labels(pad.press("#enter", **second(points=5))) == ["18 − 5"]


def test_partners_correct_one_hand_and_a_removal_leaves_the_rest_with_their_players():
    pad = give_both(give_both(start_partners(), (0, 18), (0, 9)), (0, 8), (1, 31))
    home = pad.path
    assert hands(pad.open(f"{home}hands/2/").press("#enter", points=40)) == [["27", ""], ["9", ""]]
    removed = pad.open(f"{home}hands/1/").press("#remove")
    assert "31 to Cy" in words(removed["last"])
    assert pairs(removed) == ["Ann against Cy", "Bob against Di"]
    assert labels(removed.press("#undo")) == ["18 + 9", "40 − 31"]


def test_partners_settle_one_hand_with_its_cards_and_keep_the_other():
    pad = start_partners().press("#second-from-cards", knocker=0, count=4, against=11)
    assert follow(pad.tab(), "back")["against"]["value"] == "11"
    submit(pad, "lay-out", knocker=1, cards1=KNOCKER, cards0=DEFENDER)
    assert "22 − 4 = 18 to Di" in pad["laid-out"].text
    assert labels(submit(pad, "enter").press("#enter")) == ["18 − 7"]

    pad.open(f"{pad.path}hands/1/").press("#from-cards")
    submit(pad, "lay-out", knocker=1, cards1=KNOCKER, cards0=DEFENDER)
    assert hands(submit(pad, "enter").press("#enter")) == [["", "36"]]


def test_of_three_the_loser_sits_out_and_each_pair_settles():
    pad = start_three(dealer_of_three=1)
    assert playing(pad) == ("Hand 1: Bob deals to Cy", "Ann sits out")
    assert playing(score(pad, 0, 2, 22)) == ("Hand 2: Ann deals to Bob", "Cy sits out")
    assert playing(score(pad, "wall")) == ("Hand 3: Ann deals to Bob", "Cy sits out")
    assert playing(score(pad, 0, 0, 35)) == ("Hand 4: Cy deals to Ann", "Bob sits out")
    give(pad, 0, 45)
    assert hands(pad) == [["–", "20", ""], ["", "", "–"], ["60", "", "–"], ["45", "–", ""]]
    assert (words(pad["verdict"]), pad.totals) == ("Ann wins the match", (255, 45, 0))
    assert sentences(pad, "settlement") == [
        "Ann is 210 ahead of Bob.",
        "Ann is 355 ahead of Cy. Cy won no hand, so this counts as a shutout.",
        "Bob is 45 ahead of Cy.",
    ]
    assert "Ann, Bob and Cy" in pad.tab().open("/scorepad/").html
    assert playing(pad.press("#again")) == ("Hand 1: Bob deals to Ann", "Cy sits out")
    pad.open(f"{pad.path}players/").press("Save", dealer_of_three=2)
    assert playing(pad) == ("Hand 1: Cy deals to Ann", "Bob sits out")


def test_a_correction_among_three_moves_no_later_hand_to_another_player():
    pad = score(score(start_three(), 0, 2, 12), 1, 8, 3)
    assert hands(pad) == [["10", "", "–"], ["30", "–", ""]]
    pad.open(f"{pad.path}hands/1/").press("#enter", knocker=1)
    assert hands(pad) == [["", "10", "–"], ["30", "–", ""]]
    assert playing(pad) == ("Hand 3: Bob deals to Ann", "Cy sits out")


def test_others_may_play_than_those_whose_turn_it_is():
    pad = follow(start_three(), "matchup-2")
    assert playing(pad) == ("Hand 1: Cy deals to Bob", "Ann sits out")
    shown = submit(follow(pad, "from-cards"), "lay-out", knocker=1, cards1=KNOCKER, cards0=DEFENDER)
    assert hands(shown.press("#enter")) == [["–", "", "18"]]
    follow(pad.open(f"{pad.path}hands/1/"), "matchup-1")
    assert "checked" not in pad["knocker-1"]
    assert hands(give(pad, 0, 7)) == [["7", "–", ""]]


def test_three_are_paid_their_extra_boxes():
    browser, club = keep_house_rules(gin_boxes=2, undercut_boxes=1)
    pad = score(score(start_three(browser, rules=club), 0, 5, 5), 1, 0, 75)
    assert sums(pad)["Extra boxes × 25"] == ["", "+25", "+50"]
    assert pad.totals == (0, 75, 275)


@pytest.mark.parametrize(
    ("choices", "reason"),
    [({"hollywood": "on"}, "Three cannot play Hollywood"), ({"third": "BOB"}, "a different name")],
)
def test_a_pad_for_three_that_cannot_be_started_says_why_and_keeps_the_form(choices, reason):
    form = start_three(dealer_of_three=2, **choices)
    assert (form.status, reason in notice(form)) == (400, True)
    assert "checked" in form["seating-three"]
    assert "checked" in form["dealer-of-three-2"]


def test_a_name_that_the_form_was_hiding_is_not_read():
    assert start(third="Ann", fourth="x" * 99).status == 200


def test_who_played_is_in_the_download():
    pad = give_both(start_partners(), (0, 18), (1, 9))
    (kept,) = pad.get("/data/download/").json()["score_pads"]
    (line,) = kept["lines"]
    assert (line["players"], line["second_hand"]["points"]) == ([[0, 2], [1, 3]], 9)
    assert kept.keys() == {it.name for it in ScorePad._meta.fields} - {
        "id",
        "visitor",
        "lines_written",
    }


def test_no_page_for_more_than_two_is_left_in_english(made_up):
    unnamed = dict.fromkeys(("first", "second", "third", "fourth"), "")
    three = give(start_three(**unnamed), 0, 100)
    partners = give_both(start_partners(three.tab(), **unnamed), (0, 100), (0, 50))
    pads = [three.path, partners.path, three.press("#again").path, partners.press("#again").path]
    with made_up():
        pages = [pad + page for pad in pads[:2] for page in ("hands/1/", "players/", "delete/")]
        replies = [three.get(url) for url in (*pads, *pages, "/scorepad/")]
    assert [word for reply in replies for word in english_in(reply)] == []
