"""Getting about in a review, and the report on a match."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest

from play.models import Appraisal, Match
from play.review.services import appraisals
from play.review.storage import PlayedHand
from tests.site.deals import GIN, JUNK, KNOCK, NARROW, NEARLY_FIVE, OUT


@pytest.fixture
def wrecked(me, dealer, script):
    """The review of a hand with many mistakes."""
    dealer.stack(KNOCK)
    me.new_game().play("take, discard AS, draw, discard 8C, draw, discard TD, draw, discard 2S")
    while me.phase != "showdown":
        me.play("draw")
        me.tap(f"discard {me.hand[0]}")
    return me.tab().open(f"/m/{me.match_id}/hands/1/?step=0")


def follow(page, link):
    return page.open(page[link]["href"])


def figures(text):
    return [round(10 * float(each)) for each in re.findall(r"\d+\.\d", text)]


def notes(page):
    return page["coach"].all("ol")[0].all("a")


def test_a_note_the_board_try_again_and_the_analysis_agree_on_a_mistake(wrecked):
    for note in notes(wrecked):
        number, played = re.search(r"Move (\d+): (.*)", note.all("b")[0].text).groups()
        page = wrecked.tab().open(note["href"])
        # A note does not name the card that a draw brought, and the board does.
        told = played.strip().removesuffix(" from the stock")
        assert page["coming"].text.strip().startswith(f"Next, move {number}: {told}")
        assert page["try-again"].text.split()[-1] == page["analyse"].text.split()[-1] == number
        costs = [row["data-cost"] for row in follow(page, "analyse").all(having="data-move")]
        assert figures(note.text)[0] in figures(" ".join(costs))


def test_try_again_does_not_skip_a_mistake_that_has_just_been_shown(wrecked):
    assert wrecked.open(f"{wrecked.path}?step=2")["try-again"]["value"] == "1"


def test_the_costs_add_up_as_they_are_shown_everywhere(me, wrecked):
    whole, rest = figures(wrecked["coach"].all("p")[0].text)
    assert whole == rest + sum(figures(note.text)[0] for note in notes(wrecked))
    report = me.tab().open(f"/m/{me.match_id}/report/")
    *kinds, total = figures(" ".join(row[-1] for row in report["kinds"].rows))
    assert sum(kinds) == total == whole == figures(report["hands"].rows[1][-1])[0]


def test_an_appraisal_of_an_earlier_release_is_made_again(me, wrecked):
    me.post("/statistics/appraise/")
    whole = Appraisal.objects.values().get()
    Appraisal.objects.update(cost=1, turns=None, counted=None, lapses=None)
    assert "grade" not in me.open("/statistics/")
    me.post("/statistics/appraise/")
    assert Appraisal.objects.values().get() == whole


def test_every_decision_of_either_player_opens_on_the_board(wrecked):
    path = wrecked.path
    for step, holder in enumerate([NEARLY_FIVE, NEARLY_FIVE, JUNK, JUNK]):
        board = follow(wrecked.open(f"{path}?step={step}"), "analyse")
        assert set(holder.split()) <= set(board["answer"].cards)


def test_their_hand_and_their_draws_stay_hidden_until_the_showdown(wrecked):
    follow(wrecked, "hide")
    for _ in range(4):
        assert not set(JUNK.split()) & set(follow(wrecked, "step-on")["board"].cards)
        assert "Computer drew 9" not in wrecked["board"].text
        assert "JH" not in wrecked["analyse"]["href"]
    assert set(JUNK.split()) <= set(follow(wrecked.tab(), "step-last")["board"].cards)
    assert set(JUNK.split()) <= set(follow(wrecked, "hide")["board"].cards)
    assert wrecked["replay"]["data-step"] == "4"


def test_a_review_links_to_the_finished_hands_on_either_side(me, dealer, script):
    dealer.stack(NARROW, NARROW)
    script(OUT)
    me.new_game().play(OUT).press("Next hand").press("Next hand")
    assert "previous-hand" not in me.open(f"/m/{me.match_id}/hands/1/?hide=on")
    assert "next-hand" not in follow(me, "next-hand"), "the third is still in play"
    assert "Show their hand" in follow(me, "previous-hand")["hide"].text


def test_check_this_deal_and_practice_lead_back_to_the_same_step(wrecked):
    wrecked.open(f"{wrecked.path}?step=5")
    back = follow(follow(wrecked.tab(), "check-deal"), "back-to-review")
    assert back["replay"]["data-step"] == "5"
    for button in ("Try again", "Swap seats"):
        (leave,) = wrecked.tab().press(button)["bar"].all("a")
        assert parse_qs(urlsplit(leave["href"]).query) == {"step": ["5"]}


def test_the_last_ten_practices_can_still_be_played(wrecked):
    first, second, *_ = [wrecked.tab().press("Try again") for _ in range(11)]
    assert second.reload().play("take").phase == "discard"
    assert "ten practice" in first.get(f"/m/{first.match_id}/").text
    assert Match.objects.count() == 11


def test_the_review_of_a_set_up_position_leaves_out_the_moves_that_were_made_up(me, script):
    me.open("/analysis/?hand=2C+3C+4C+9D+9H+9S+5H+6H+7H+AS+KD&they_threw=KS+QH&i_threw=8H")
    me.press("Play on").play("knock KD").open(me["result"].all("a")[-1]["href"])
    assert int(me["replay"]["data-step"]) == int(me["replay"]["data-last"]) - 1
    assert "share" not in me
    assert me.press("Try again").phase == "discard"


def test_the_report_is_linked_from_the_end_and_the_pad_and_names_the_luck(me, dealer):
    dealer.stack(GIN)
    me.new_game(target=50)
    assert "nothing to report" in me.get(f"/m/{me.match_id}/report/").text
    link = me.play(OUT)["report"]["href"]
    assert me.open(f"/m/{me.match_id}/pad/")["report"]["href"] == link
    assert me.open(link)["hands"].rows[1:] == [["Hand 1", "+91", "Better", "0.0"]]
    assert "better cards in 1 hand" in me["summary"].text
    assert me["summary"].text.endswith("You made no mistakes. They made no mistakes.")


def test_a_long_report_is_worked_out_a_few_hands_at_a_time_and_then_kept(me, wrecked, monkeypatch):
    address = f"/m/{me.match_id}/report/"
    me.press("Next hand").play_until("showdown")
    at_once = me.tab().open(address).all("main")[0].text
    Appraisal.objects.update(turns=None)
    monkeypatch.setattr(appraisals, "MOVES_A_BATCH", 1)
    assert "2 hands still" in me.open(address)["waiting"].text
    for _ in range(2):
        assert "1 hand still" in follow(me, "go-on")["waiting"].text
    assert follow(me, "go-on").all("main")[0].text == at_once
    monkeypatch.delattr(PlayedHand, "mistakes")
    assert me.open(address).all("main")[0].text == at_once
