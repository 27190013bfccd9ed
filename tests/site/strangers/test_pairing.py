"""The queue for a match with a stranger."""

from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from play.models import Block, Match, Seek, Visitor
from play.strangers.services import pairing
from play.table.services import timekeeping
from tests.site.browser import Browser
from tests.site.seekers import answer, pair_strangers, seek


def rated(*ratings):
    """Visitors who wait with these ratings, and have not been offered to anyone."""
    browsers = [seek() for _ in ratings]
    Seek.objects.update(**pairing.NO_OFFER)
    for each, rating in zip(Seek.objects.order_by("since"), ratings, strict=True):
        Seek.objects.filter(pk=each.pk).update(rating=rating)
    return browsers


def test_one_tap_on_the_front_door_joins_and_the_page_says_truly_who_is_waiting():
    me, other = Browser(htmx=False), Browser()
    assert "Nobody is waiting" in other.open("/someone/")["seek"].text
    assert me.open().press("Play someone")["seek"]["data-state"] == "alone"
    assert "Someone is waiting" in other.open("/someone/")["seek"].text
    assert "A player is waiting" in other.open()["welcome"].text
    assert answer(me, "stop") == "out"
    assert "A player is waiting" not in other.open()["welcome"].text


def test_two_strangers_get_standard_to_100_under_names_that_they_did_not_type():
    first, second = (Browser().open("/data/").press("Save", name=it) for it in ("Zelda", "Quentin"))
    pair_strangers(first, second)
    match = Match.objects.get()
    assert (match.kind, match.rules["name"], match.rules["target"]) == ("stranger", "standard", 100)
    second.open("/data/").press("Save", name="Xerxes")
    first.tap("resign now")
    pages = [f"/m/{match.pk}/", f"/m/{match.pk}/record/", "/history/", "/data/download/"]
    seen = "".join(first.get(url).text for url in pages)
    assert ("Quentin" in seen, "Xerxes" in seen) == (False, False)
    assert match.seats.get(index=1).name in first["bar"].text
    assert not Seek.objects.exists()


def test_nobody_is_paired_with_themselves_or_twice(me):
    assert answer(seek(seek(me).tab()), "yes") == "alone"
    pair_strangers(me, Browser())
    seek(me)
    assert (me.match_id, Seek.objects.count()) == (Match.objects.get().pk, 0)


def test_the_nearest_rating_is_preferred_and_the_range_widens(wait):
    oldest, far, near = rated(1500, 1950, 1700)
    pairing.keep_queue()
    assert [answer(each, "look") for each in (oldest, far, near)] == ["looking"] * 3
    wait(seconds=8)
    pairing.keep_queue()
    assert [answer(each, "look") for each in (oldest, far, near)] == [
        "offered",
        "looking",
        "offered",
    ]


@pytest.mark.parametrize("seed", range(3))
def test_a_backlog_is_paired_as_if_each_looked_through_everyone(
    seed, wait, django_assert_max_num_queries
):
    wait(0)
    rng, now = Random(seed), timezone.now()
    people = Visitor.objects.bulk_create(Visitor() for _ in range(120))
    line = Seek.objects.bulk_create(
        Seek(
            visitor=each,
            rating=rng.randrange(20) * rng.choice([50, 900]),
            since=now - timedelta(seconds=12 - place / 10),
            connected_until=now + pairing.PRESENCE,
        )
        for place, each in enumerate(people)
    )
    apart = {tuple(rng.sample(people, 2)) for _ in range(1500)}
    Block.objects.bulk_create(Block(visitor=one, other=other) for one, other in apart)
    expected = {}
    while line:
        first = line.pop(0)
        reach = pairing.NEAR + pairing.WIDENING * (now - first.since).total_seconds()
        gaps = {
            each: abs(each.rating - first.rating)
            for each in line
            if not apart & {(first.visitor, each.visitor), (each.visitor, first.visitor)}
        }
        if gaps and gaps[second := min(gaps, key=gaps.get)] <= reach:
            line.remove(second)
            expected |= {first.pk: second.pk, second.pk: first.pk}
    with django_assert_max_num_queries(30):
        pairing.keep_queue()
    assert len(expected) > 60
    assert dict(Seek.objects.exclude(partner=None).values_list("pk", "partner")) == expected


def test_someone_elsewhere_on_the_site_is_asked_and_a_no_frees_the_other(me):
    assert seek(me).new_game().reload()["seek"]["data-state"] == "alone"
    other = seek()
    assert [answer(other, "yes"), answer(me, "look"), answer(other, "yes")] == [
        *("agreed", "offered", "agreed")
    ]
    assert me.open("/faq/").button("Play now")
    assert (answer(me, "stop"), answer(other, "yes")) == ("out", "alone")
    assert Match.objects.count() == 1


@pytest.mark.parametrize("said_yes_first", [False, True])
def test_someone_who_has_closed_the_page_is_never_seated(wait, said_yes_first):
    gone, here = seek(), seek()
    if said_yes_first:
        answer(gone, "yes")
    for _ in range(6):
        assert answer(here, "yes") != "seated"
        wait(seconds=2)
        pairing.keep_queue()
    assert answer(here, "yes") == "alone"
    wait(minutes=2)
    pairing.keep_queue()
    assert not Seek.objects.exists()


def test_someone_who_does_not_answer_makes_way(wait):
    silent, here = seek(), seek()
    for _ in range(11):
        answer(silent, "look"), answer(here, "yes")
        wait(seconds=2)
        pairing.keep_queue()
    assert (answer(silent, "look"), answer(here, "yes")) == ("out", "alone")


def test_a_player_who_asked_never_to_meet_someone_is_not_paired_with_them(wait):
    first, second = pair_strangers()
    first.press("#block").tap("resign now")
    assert second.reload().press("Rematch").refusal is None, "they are not told"
    assert first.tap("rematch").refusal
    assert [answer(seek(each), "yes") for each in (first, second)] == ["alone", "alone"]
    wait(seconds=5)  # Until their range covers what the resignation put between them.
    pairing.keep_queue()
    assert answer(second, "yes") == "looking"
    first.open("/someone/").press("Meet the player")
    pairing.keep_queue()
    assert answer(second, "yes") == "agreed"


def test_whoever_keeps_walking_away_waits_longer(me, wait):
    for _ in range(2):
        pair_strangers(me, Browser())
        Match.objects.filter(status="playing").update(deadline=timezone.now())
        timekeeping.keep_time()
    other = seek()
    assert (seek(me)["seek"]["data-state"], answer(other, "yes")) == ("held", "alone")
    wait(seconds=61)
    answer(me, "look"), answer(other, "look")
    pairing.keep_queue()
    assert answer(me, "look") == "offered"


def test_a_host_can_switch_it_all_off(me, settings):
    settings.PAIRING = False
    assert "Play someone" not in me.open().html
    assert me.get("/someone/").status_code == me.post("/someone/").status_code == 404
    assert me.tap("someone").status == 404
