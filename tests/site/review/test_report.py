"""A match's grade, its habits and its costliest decisions, and where a review opens."""

from collections import Counter

from engine.coach.bad_habits import BadHabit
from engine.coach.grades import FEWEST_HANDS, LEVEL_COSTS, UP_TO, Grade, Total
from engine.coach.marks import Marks
from engine.puzzles import shipped
from play.models import Appraisal, Deal, PuzzleProfile
from play.review.presenters.grades import height
from play.review.storage import PlayedHand
from play.review.wording import grades, habits
from tests.site.browser import words
from tests.site.deals import GIN, JUNK, KNOCK, OUT, deck
from tests.site.made_up import english_in
from tests.site.review.steps import report, store_match


def my_hands():
    return [PlayedHand.of(it.match, it, 0) for it in Deal.objects.filter(hinted=False)]


def decisions(part):
    return [link for link in part.all("a") if link.get("class") == "decision"]


def test_every_grade_and_habit_has_its_words():
    assert (set(grades.NAMES), set(habits.HABITS)) == (set(Grade), set(BadHabit))


def test_the_scale_rises_as_mistakes_cost_less_and_each_grade_has_its_share():
    limits = [height(cost) for cost in (0, *UP_TO.values())]
    assert [round(6 * each) for each in limits] == [6, 5, 4, 3, 2, 1, 0]
    levels = [height(cost) for cost in LEVEL_COSTS.values()]
    assert levels == sorted(set(levels))


def test_a_match_is_graded_on_the_hands_played_without_help(me):
    address = store_match(me, FEWEST_HANDS + 1)
    Deal.objects.filter(number=1).update(hinted=True)
    total = Total.of(Marks.of(it.final, 0, it.mistakes()) for it in my_hands())
    said = words(report(me, address)["grade"])
    assert said.startswith(f"{grades.name(total.grade)} Provisional")
    assert f"Over {FEWEST_HANDS} hands, your mistakes count as {total.cost} points" in said
    assert "with help are left out" in said
    Deal.objects.filter(number=2).update(hinted=True)
    assert words(me.open(address)["grade"]).startswith("Too few hands to tell")


def test_the_two_costliest_habits_show_my_own_cards_and_lead_to_puzzles(me):
    address, costs = store_match(me, 4), Counter()
    for mistake in (each for hand in my_hands() for each in hand.mistakes() if each.habit):
        costs[mistake.habit] += mistake.cost
    shown = report(me, address)["habits"].all("section")
    assert len(costs) > len(shown) == 2
    for section, (habit, cost) in zip(shown, costs.most_common(), strict=False):
        assert section["id"] == f"habit-{habit}"
        assert f"about {cost:.0f} points" in words(section)
        assert "Too soon to tell" in words(section)
        (example,) = decisions(section)
        review = me.tab().open(example["href"])
        assert set(example.cards) <= set(review["board"].cards)
        assert words(review["says"]).split(" points ")[1] in words(example)
    habit, met = costs.most_common()[0][0], set()
    me.press(f"#puzzles-{habit}")
    for _ in range(8):
        met.add((puzzle := shipped()[PuzzleProfile.objects.get().puzzle]).habit)
        me.play(str(puzzle.answers[0])).press("Next puzzle")
    assert habit in met
    assert len(met) <= 2, "the habit, and its opposite"


def test_each_of_the_costliest_decisions_is_shown_once_with_its_cards(me):
    shown = decisions(report(me, store_match(me, 4)).all("main")[0])
    assert len({each["href"] for each in shown}) == len(shown) >= 5
    assert {len(each.cards) for each in shown} == {11}


def test_the_report_does_not_wait_for_the_earlier_hands_that_a_trend_needs(me):
    store_match(me, 2, seed=1, days_ago=1)
    address = store_match(me, 2)
    assert "Too soon" not in report(me, address)["habits"].text
    assert "trends-to-come" in me
    again = me.get(address, htmx=True).text
    assert ("trends-to-come" in again, "Too soon" in again) == (False, True)


def test_expert_is_not_marked_by_itself(me, dealer):
    dealer.stack(GIN)
    me.new_game(level="expert", target=50).play(OUT).open(f"/m/{me.match_id}/report/")
    assert "Expert is the yardstick" in me["summary"].text
    assert [row[2] for row in me["measures"].rows[-2:]] == ["–", "–"]
    assert list(Appraisal.objects.values_list("seat_index", flat=True)) == [0]


def test_a_review_opens_on_the_costliest_mistake_or_else_on_how_the_hand_ended(me, dealer, script):
    review = store_match(me, 1).replace("report", "hands/1")
    worst = my_hands()[0].mistakes()[0]
    assert me.open(review)["replay"]["data-step"] == str(worst.step)
    assert f"−{worst.cost} points" in me["says"].text
    dealer.stack(GIN)
    review = f"/m/{me.new_game().play(OUT).match_id}/hands/1/"
    assert me.open(review)["replay"]["data-step"] == "1"
    assert "Well played" in me["says"].text
    assert me.open(f"{review}?hide=on")["replay"]["data-step"] == "0"


def to_the_wall(me, dealer, stacked):
    """Both throw what they draw."""
    dealer.stack(stacked)
    me.new_game(level="expert", rules="simple")
    for card in stacked[21:50:2]:
        me.play(f"draw, discard {card}")
    return f"/m/{me.match_id}/hands/1/"


def test_a_review_says_why_expert_let_the_hand_go_to_the_wall(me, dealer, script):
    review = to_the_wall(me, dealer, deck(JUNK, "AS 2S 3S 8C 8D 8H TD JD KD 5H"))
    link = me.open(f"{review}?step=0")["why-the-wall"].all("a")[0]["href"]
    said = words(me.open(link)["says"])
    step = int(me["replay"]["data-step"])
    assert f"could have knocked at move {step + 1}" in said
    assert my_hands()[0].view_at(step).knocks
    assert "For Expert a knock averaged" in said
    assert "could have knocked" not in me.open(f"{review}?hide=on&step={step}").html


def test_a_review_says_when_expert_could_never_knock(me, dealer, script):
    assert "never low enough to knock" in me.open(to_the_wall(me, dealer, KNOCK)).html


def test_nothing_is_left_in_english(me, made_up):
    address = store_match(me, FEWEST_HANDS)
    report(me, address)
    with made_up():
        replies = [me.get(address), me.get("/statistics/")]
    assert [word for reply in replies for word in english_in(reply)] == []
