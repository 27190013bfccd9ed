"""Teach me: walking the lessons, keeping progress, and the coached game."""

import pytest

from engine.card import cards
from play.learn.wording.lessons import GIN, KNOCKING, LESSONS, MELDS
from play.models import FinishedLesson, Match, Visitor
from play.site.services.merging import merge
from play.table.services import matches
from tests.site import deals
from tests.site.browser import Browser
from tests.site.leaks import assert_nothing_leaks
from tests.site.made_up import english_in
from tests.site.rows import games, row_counts


def begin(browser, name):
    return browser.open("/learn/").press("#coached" if name == "coached" else f"#lesson-{name}")


def said(browser):
    return browser["table"]["data-say"]


def answer(browser, step):
    if step.find:
        return browser.press(f"#card-{cards(step.find)[0]}")
    return browser.play(str(step.answers[0])) if step.play else browser.press("#next")


def finish(browser, lesson):
    for step in lesson.steps[:-1]:
        assert answer(browser, step).refusal is None
    return browser


def done(browser):
    return [each["lesson"] for each in browser.get("/data/download/").json()["lessons"]]


def wrong_taps(browser, step):
    """Every move, legal or not, and every card that a tap does not lift."""
    hand = browser.hand if "hand" in browser else []
    if browser.phase == "discard":
        taps = [f"{verb} {card}" for card in hand for verb in ("discard", "knock")]
    else:
        taps = [f"pick {card}" for card in hand if card not in step.find.split()]
    right = step.play.split(",")
    return [tap for tap in ("pass", "take", "draw", "big-gin", *taps) if tap not in right]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_every_wrong_move_at_every_step_gets_a_reason_and_another_go(me, lesson):
    begin(me, lesson.name)
    for step in lesson.steps:
        asked, before = step.says.translate(dict.fromkeys(map(ord, "♣♦♥♠"))), games()
        assert me["message"].text.strip().endswith(asked)
        for tap in wrong_taps(me, step):
            if step.play == tap.replace("discard", "knock"):
                assert "would play on" in said(me.tap(tap))
                assert "disabled" not in me["knock"]
                continue
            reason, _, after = me.tap(tap)["message"].text.strip().partition(asked)
            assert (me.refusal, after) == (None, ""), tap
            assert reason.endswith(". "), tap
        assert games() == before
        if step is not lesson.steps[-1]:
            assert done(me) == []
            answer(me, step)
    assert done(me) == [lesson.name]


def test_a_reason_fits_the_move_and_the_answer_is_then_pointed_out(me):
    begin(me, "melds").press("#next").press("#next").press("#next")
    assert said(me.press("#card-AD")).startswith("An ace is always low")
    assert said(me.press("#card-7H")).startswith("seven of hearts is in a meld")
    lit = [it["data-card"] for it in me["hand"].all("button") if "hinted" in it["class"]]
    assert sorted(lit) == ["4S", "5S"]
    assert said(me.press("#card-5S").press("#pass")).startswith("Passing would")
    assert "hinted" in me["pile"]["class"]


def test_a_newcomer_without_scripts_is_led_from_each_lesson_to_the_next_and_on_to_the_coach():
    me = Browser(htmx=False).open("/learn/").press("Teach me")
    for number, lesson in enumerate(LESSONS, 1):
        assert f"Lesson {number}: arranged cards" in me["bar"].text
        finish(me, lesson).press("#next")
    assert "Easy, coached" in me["felt"].text
    assert done(me) == [lesson.name for lesson in LESSONS]
    assert me.tab().open("/learn/").press("#teach").match_id == me.match_id


def test_an_arranged_hand_claims_no_seal(me):
    finish(begin(me, "gin"), GIN)
    assert me["seal"].all("code") == []
    assert "Arranged" in me["seal"].text
    assert "arranged on purpose" in me.get(f"/m/{me.match_id}/hands/1/deal/").text


def test_a_lesson_is_taken_up_where_it_was_left_and_once_finished_starts_again(me):
    first = said(begin(me, "melds"))
    second = said(me.press("#next"))
    assert said(begin(begin(me, "gin"), "melds")) == second != first
    for step in MELDS.steps[1:-1]:
        answer(me, step)
    old_tab = me.tab()
    assert said(begin(me, "melds")) == first
    assert old_tab.press("#stock").refusal
    finish(me, MELDS)
    assert (done(me), Match.objects.count()) == (["melds"], 2)
    assert "1 lesson of 6" in me.open("/learn/").html
    assert me["teach"]["value"] == "turns"


def test_next_pressed_twice_skips_nothing_and_no_task_can_be_skipped(me):
    twice = begin(me, "melds").tab()
    me.press("#next")
    assert twice.press("#next").refusal
    assert twice["next"]["value"] == "next 1"
    assert me.press("#next").press("#next").tap("next 3").refusal
    assert me.tap("hint").refusal
    assert me.tap("undo").refusal


def test_two_presses_at_once_open_one_table(me, meanwhile):
    begin(me, "gin")
    other = me.tab()
    meanwhile(matches, "against_computer", lambda: begin(other, "melds"))
    assert begin(me, "melds").match_id == other.match_id
    assert Match.objects.count() == 2


def test_an_unknown_lesson_is_refused_and_makes_nothing(me):
    before = row_counts()
    assert me.open("/learn/").press("#teach", lesson="poker").status == 400
    assert row_counts() == before


def test_progress_survives_a_merge_and_goes_with_erasure(me):
    finish(begin(me, "gin"), GIN)
    kept, other = Visitor.objects.get(), Browser()
    finish(begin(finish(begin(other, "gin"), GIN), "melds"), MELDS)
    left_at = said(begin(other, "turns").press("#next"))
    merge(kept.pk, Visitor.objects.exclude(pk=kept.pk).get().pk)
    assert done(me) == ["gin", "melds"]
    assert said(begin(me, "turns")) == left_at
    begin(me, "gin")
    assert Match.objects.count() == 3
    me.open("/data/erase/").press("Erase")
    assert not FinishedLesson.objects.exists()
    assert not Match.objects.exists()


def test_starting_a_lesson_again_takes_its_practice_with_it(me):
    finish(begin(me, "knocking"), KNOCKING).open(f"/m/{me.match_id}/hands/1/").press("Swap seats")
    begin(me, "knocking")
    assert Match.objects.count() == 1


@pytest.fixture
def coached(me, dealer, script):
    dealer.stack(deals.deck("KC KD KH 2S 3S 4S 9D 7C 5H JS", "2C 4D 6H 9S JH 8S 5C 7D QC 3H"))
    return begin(me, "coached")


def test_the_coached_game_is_a_match_against_easy_with_the_warnings_on(coached):
    assert Visitor.objects.get().preferences.warnings
    assert Match.objects.get().kind == "computer"
    assert "Easy, coached" in coached["felt"].text
    assert "That breaks your three kings." in said(coached.play("pass, draw, discard KD"))


def test_the_coached_game_is_taken_up_again_and_leaves_another_match_alone(me, meanwhile):
    real, other_tab = me.new_game().match_id, me.tab()
    meanwhile(matches, "against_computer", lambda: begin(other_tab, "coached"))
    coached = begin(me, "coached").match_id
    assert coached == other_tab.match_id == begin(me, "coached").match_id
    assert {match for match, _ in me.listed("/tables/")} == {real, coached}


def test_a_coached_game_from_the_last_release_plays_on_and_counts_for_nothing(me, dealer, script):
    dealer.stack(deals.GIN, deals.deck(deals.JUNK, deals.NEARLY_GIN))
    stored = me.new_game(level="easy").match_id
    Match.objects.update(kind="coached", series=stored)
    figures = me.statistics()
    assert begin(me, "coached").match_id == stored
    assert me.play("take").press("#undo").play(deals.OUT).phase == "showdown"
    assert me.press("Next hand").play(deals.OUT).phase == "over"
    links = {it["href"] for it in me["table"].all("a") if it["href"].startswith("/")}
    assert {me.get(link).status_code for link in links} == {200}
    assert me.statistics() == figures
    assert Match.objects.get(pk=me.press("#again").match_id).kind == "computer"


def test_the_coach_gives_away_no_hidden_card(coached):
    assert_nothing_leaks(coached.play("pass, draw").tap("discard KD"), 0)


def test_no_lesson_or_coaching_is_left_in_english(me, coached, made_up):
    with made_up():
        replies = [me.tap(tap).response for tap in ("pass", "draw", "discard KD", "undo")]
        for lesson in (MELDS, GIN):
            replies.append(begin(me, lesson.name).response)
            for step in lesson.steps[:-1]:
                replies += [me.tap("big-gin").response, answer(me, step).response]
        replies.append(me.get("/learn/"))
    assert [word for reply in replies for word in english_in(reply)] == []
