"""Puzzles, and a visitor's own mistakes."""

import re
from collections import Counter
from random import Random

import pytest
from django.utils import timezone

from engine.card import cards_in
from engine.coach.judge import Judgement
from engine.coach.merits import Good, Merit
from engine.position import Position
from engine.puzzles import Theme, in_use, picking, shipped
from play.models import Answer, Deal, Match, MistakeScan, OwnMistake, PuzzleProfile, PuzzleRating
from play.puzzles import presenters, queries, services
from play.puzzles.wording import MERITS, merit
from play.table.queries.seats import find
from tests.site.browser import Browser, seat_friends, words
from tests.site.deals import GIN, KNOCK, OUT
from tests.site.devices import merge
from tests.site.leaks import assert_nothing_leaks
from tests.site.made_up import english_in
from tests.site.rows import row_counts


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(services, "RNG", Random(1))


@pytest.fixture
def few(monkeypatch):
    """Leave only so many puzzles to be served."""

    def leave(number):
        some = dict(list(in_use().items())[:number])
        monkeypatch.setattr(queries, "in_use", lambda: some)

    return leave


def begin(browser, button="#begin"):
    return browser.open("/puzzles/").press(button)


def profile(browser):
    return PuzzleProfile.objects.get(match=browser.match_id)


def posed(browser):
    return shipped()[profile(browser).puzzle]


def solve(browser, right=True):
    puzzle = posed(browser)
    return browser.play(str(puzzle.answers[0] if right else puzzle.tempting))


def seen(browser):
    return find(profile(browser).visitor_id, browser.match_id).view


@pytest.mark.parametrize("theme", Theme)
def test_a_newcomer_meets_the_position_its_story_and_then_every_cost(theme):
    me = begin(Browser(htmx=False), f"#theme-{theme}")
    for right in (True, False, True):
        puzzle = posed(me)
        view = puzzle.view()
        assert (puzzle.theme, Position.of(seen(me))) == (theme, Position.of(view))
        assert set(me.hand) == set(map(str, cards_in(view.hand)))
        assert len(me["story"].all("li")) > len(view.events) / 2
        names = {me["open-pad"].text.strip(), me["side"]["aria-label"]}
        assert names == {"Puzzle: the story so far"}
        assert ("right" in solve(me, right)["solution"]["class"]) == right
        costs = [float(row[2]) for row in me["costs"].rows[1:]]
        assert costs == list(Judgement(view).costs().values())
        assert me["reason"].text
        assert "merit" not in me or me["merit"].text.startswith("The right move")
        assert me.get(me["solution"].all("a")[0]["href"]).status_code == 200
        me.press("Next puzzle")
    assert [it.text for it in me.open("/puzzles/")["figures"].all("b")[1:]] == ["3", "2"]


def test_nothing_gives_the_answer_or_the_deck_away(me, monkeypatch):
    monkeypatch.setattr(picking, "CHOICE", 1)
    with monkeypatch.context() as patch:
        patch.delattr(presenters, "analyse")
        patch.delattr(presenters, "coach")
        begin(me, "#theme-discard")
        assert posed(me).id not in me.html
        assert "no hints" in me.tap("hint").refusal
        assert me.tap("next").refusal
        assert_nothing_leaks(me, 0)
    assert "seal" not in solve(me.reload())
    assert "data-seal" not in me["table"]
    assert me.get(f"/m/{me.match_id}/hands/3/").status_code == 404
    assert_nothing_leaks(me, 0)


def test_every_merit_has_its_sentence():
    assert set(MERITS) == set(Good)


def test_a_solution_says_what_is_good_about_its_move_and_says_it_once(me):
    begin(me, "#theme-draw")
    told_apart = set()
    for _ in range(8):
        reason = words(solve(me, False)["reason"])
        told_apart.add("merit" in me)
        if "merit" in me:
            assert not ("would give you gin" in words(me["merit"]) and "give you gin" in reason)
        else:
            assert re.search("gin|meld|wins", reason)
        me.press("Next puzzle")
    assert told_apart == {True, False}


@pytest.mark.parametrize("found", [(Good.LOW, 0), (Good.LOW, 100), (Good.KNOCKS, 100)])
def test_what_is_certain_is_not_given_as_a_chance(found):
    assert "%" not in merit(Merit(found[0], (), 5, found[1]))


def test_a_mistake_that_an_earlier_coach_found_and_this_one_does_not_is_never_set(me, dealer):
    dealer.stack(GIN)
    me.new_game().play(OUT).post("/puzzles/", {"course": "mistakes"})
    MistakeScan.objects.get().mistakes.create(step=0, cost=5, due=timezone.now())
    assert me.post("/puzzles/", {"course": "mistakes"}).status_code == 409
    assert not OwnMistake.objects.exists()


def test_a_move_that_is_not_allowed_is_no_answer(me):
    assert "already drawn" in begin(me, "#theme-discard").tap("draw").refusal
    assert not Answer.objects.exists()
    assert me.post("/puzzles/", {"course": "nonsense"}).status_code == 400


def test_only_the_first_answer_counts_however_it_is_sent_again(me, meanwhile):
    begin(me)
    puzzle, old, racer = posed(me), me.tab(), me.tab()
    right, racer.tap_id = str(puzzle.answers[0]), "one"
    resent = racer.tab()
    meanwhile(services, "right_moves", lambda: racer.tap(str(puzzle.tempting)))
    assert me.tap(right).refusal
    first = profile(me).rating, PuzzleRating.objects.get().rating
    resent.tap_id = "one"
    assert resent.tap(str(puzzle.tempting)).refusal is None
    assert old.tab().tap(right).refusal
    assert "first answer" in me.tap(right).refusal
    twice = me.tab()
    following = posed(me.press("Next puzzle"))
    assert twice.press("Next puzzle").refusal
    assert old.tap(right).refusal
    assert (posed(me), posed(begin(me))) == (following, following)
    assert (profile(me).rating, PuzzleRating.objects.get().rating) == first
    assert list(Answer.objects.values_list("right", flat=True)) == [False]


@pytest.mark.parametrize("right", [True, False])
def test_both_ratings_move_and_the_puzzles_follow_the_player(me, right, monkeypatch):
    aims, pick = [], services.pick_puzzle
    monkeypatch.setattr(services, "pick_puzzle", lambda *it: aims.append(it[1]) or pick(*it))
    begin(me)
    sign, met = 1 if right else -1, []
    for _ in range(6):
        met.append(posed(me))
        before = profile(me).rating
        solve(me, right)
        assert sign * (profile(me).rating - before) > 0
        assert sign * (PuzzleRating.objects.get(pk=met[-1].id).rating - met[-1].difficulty) < 0
        me.press("Next puzzle")
    assert aims[0] == 1400
    assert aims[-1] == profile(me).rating - 100
    assert sign * (aims[-1] - aims[0]) > 150


def test_a_new_solver_meets_every_main_theme_and_no_one_trick(me):
    begin(me)
    met = []
    for _ in range(12):
        met.append(posed(me))
        solve(me).press("Next puzzle")
    assert {each.theme for each in met} >= {Theme.DRAW, Theme.DISCARD, Theme.KNOCK}
    assert max(Counter(each.answer for each in met).values()) <= 5


def test_no_puzzle_comes_twice(me, few):
    few(3)
    begin(me)
    for _ in range(3):
        solve(me, right=False).press("Next puzzle")
    assert "every puzzle" in me.refusal
    assert "every puzzle" in me["solution"].parent.text
    assert Answer.objects.count() == 3


def test_puzzles_leave_the_real_match_and_the_statistics_alone(me):
    real = me.new_game().match_id
    solve(begin(me)).press("Next puzzle")
    assert me.open().match_id == real
    assert [match for match, _ in me.listed("/history/")] == [real]
    assert (me.statistics()["Hands played"][0], Match.objects.count()) == (0, 2)


def test_my_costliest_mistake_comes_first_and_a_missed_one_comes_back(dealer, wait):
    dealer.stack(GIN, KNOCK)
    host, me = seat_friends(target=250)
    host.play(OUT)
    me.reload().press("Next hand")
    while me.phase != "showdown":
        # The guest passes, draws and throws their lowest card, while the host plays sensibly.
        if host.reload().phase not in ("waiting", "showdown"):
            host.step()
        elif host.phase == "showdown" and Deal.objects.filter(finished_at=None).exists():
            host.press("Next hand")
        if me.reload().phase not in ("waiting", "showdown"):
            me.play({"upcard": "pass", "draw": "draw"}.get(me.phase) or f"discard {me.hand[0]}")
    begin(me, "My mistakes")
    worst = OwnMistake.objects.order_by("-cost", "pk")[0]
    real = Deal.objects.get(mistake_scans__mistakes=worst).moves.split(",")[worst.step]
    assert (profile(me).mistake, seen(me).score) == (worst, (0, 91))
    assert "come back in 3 days" in me.play(real)["standing"].text
    assert float(next(r for r in me["costs"].rows if "your move" in r[0])[2]) == worst.cost
    while "next" in me:
        assert profile(me.press("#next")).mistake != worst
        me.play(str(Judgement(seen(me)).best))
    wait(2)
    assert me.post("/puzzles/", {"course": "mistakes"}).status_code == 409
    wait(1)
    assert profile(begin(me, "My mistakes")).mistake == worst
    assert "put right" in me.play(str(Judgement(seen(me)).best))["standing"].text
    wait(30)
    assert profile(me).rating == 1500
    assert "my-mistakes" not in me.open("/puzzles/")
    assert me.get("/data/download/").json()["puzzles"]["mistakes"][0]["misses"] == 1


def test_somebody_with_no_hands_is_told_how_to_get_mistakes_and_makes_no_rows(me):
    assert "None is waiting" in me.open("/puzzles/")["mistakes"].text
    assert me.post("/puzzles/", {"course": "mistakes"}).status_code == 409
    assert not any(row_counts().values())


def test_a_merge_keeps_first_answers_and_the_surer_rating(me, few):
    few(1)
    other = solve(begin(Browser()), right=False)
    few(2)
    solve(other.press("Next puzzle"))
    few(1)
    solve(begin(me))
    surer = profile(other).rating
    merge(me, other)
    kept = me.get("/data/download/").json()["puzzles"]
    assert [each["right"] for each in kept["answers"]] == [False, True]
    assert (kept["solver"]["rating"], Match.objects.count()) == (surer, 1)


def test_erasing_leaves_only_the_puzzles_rating(me, dealer):
    dealer.stack(GIN)
    me.new_game().play("pass").play_until("showdown")
    begin(me, "My mistakes")
    solve(begin(me)).open("/data/erase/").press("Erase")
    assert {model for model, count in row_counts().items() if count} == {
        "JobHeartbeat",  # The queue's lock.
        "RateLimitHit",
        "PuzzleRating",
    }


def test_nothing_is_left_in_english(me, dealer, made_up):
    dealer.stack(GIN)
    me.new_game().play("pass").play_until("showdown")
    replies = []
    for button in ("My mistakes", *(f"#theme-{theme}" for theme in Theme)):
        worst = str(list(Judgement(seen(begin(me, button))).costs())[-1])
        with made_up():
            replies += [me.tap("show").response, me.tap(worst).response, me.get("/puzzles/")]
    assert [word for reply in replies for word in english_in(reply)] == []
