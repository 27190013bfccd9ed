"""The grade of recent play, and by date."""

from datetime import date, timedelta

import pytest

from engine.coach.grades import Total
from play.models import Appraisal, Deal
from play.review.queries import progress
from play.statistics.presenters import MOST_POINTS, grade_chart, lately
from tests.site.browser import Browser, words
from tests.site.devices import merge
from tests.site.review.steps import statistics, store_match

DAY = date(2026, 1, 1)


def days(*costs, hands=20):
    return [
        (DAY + timedelta(at), Total(hands, 6 * hands, cost * hands))
        for at, cost in enumerate(costs)
    ]


def downloaded(browser):
    return [(it["day"], it["hands"]) for it in browser.get("/data/download/").json()["grades"]]


def test_recent_play_is_the_last_days_that_make_forty_hands():
    assert (lately(days(9, 4, 2)).hands, lately(days(9, 4, 2)).cost) == (40, 3)
    assert lately([]).grade is None


def test_the_chart_waits_for_two_days_with_a_grade_and_climbs_as_mistakes_fade():
    assert grade_chart(days(9, 9, hands=3)) is None
    chart = grade_chart(days(9, 6, 3, 1))
    depths = [float(y.removesuffix("%")) for _, y in chart.points]
    assert depths == sorted(set(depths), reverse=True)
    assert (len(depths), chart.first, chart.last) == (4, DAY, DAY + timedelta(3))


def test_years_of_play_stay_readable_and_keep_both_ends():
    chart = grade_chart(days(*[5] * 2000))
    assert len(chart.points) <= MOST_POINTS
    assert (chart.points[0][0], chart.points[-1][0]) == ("0.0%", "100.0%")


def test_the_grade_is_kept_by_date_beyond_recent_hands_and_leaves_out_help(me, monkeypatch):
    monkeypatch.setattr(progress, "RECENT", 2)
    store_match(me, 6, days_ago=400)
    store_match(me, 3, like="normal")
    Deal.objects.filter(number=3).update(hinted=True)
    assert "Over 7 hands" in words(statistics(me)["grade"])
    kept = downloaded(me)
    assert [hands for _, hands in kept] == [5, 2]
    assert [it["datetime"] for it in me["grades"].all("time")] == [day for day, _ in kept]
    me.post("/statistics/reset/")
    assert downloaded(me) == []


def test_a_merge_adds_the_days_up_and_an_erasure_removes_them(me):
    other = Browser()
    for browser, seed in ((me, 1), (other, 2)):
        store_match(browser, 2, seed=seed)
        statistics(browser)
    merge(me, other)
    assert [hands for _, hands in downloaded(me)] == [4]
    me.open("/data/erase/").press("Erase")
    assert not Appraisal.objects.exists()


@pytest.mark.slow
def test_a_habit_that_has_stopped_is_said_to_be_fading(me):
    store_match(me, 15, days_ago=7)
    store_match(me, 15, like="expert")
    shown = statistics(me)["progress"].all("section.habit")
    assert len(shown) == 2
    assert "Fading" in shown[0].text
    assert shown[0].cards


def test_only_what_has_something_to_say_is_shown(me):
    assert "every-figure" not in me.open("/statistics/")
    store_match(me, 2)
    heading, *rows = statistics(me)["every-figure"].rows
    assert heading == ["", "Normal"]
    assert "0" not in [figure for _, figure in rows]
    assert ("grades" in me, len(me["headlines"].all("li"))) == (False, 1)
