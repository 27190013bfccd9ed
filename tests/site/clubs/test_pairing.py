"""Nobody meets twice while someone new is to be had, and byes go round."""

from collections import Counter
from functools import cache
from random import Random

import networkx
import pytest

from engine.rules import Rules
from play.clubs.queries import access, sheets
from play.clubs.services import clubs, members, nights, rounds
from play.clubs.services.pairing import pair
from play.models import ClubTable, Visitor
from play.models.clubs import State


def fewest_repeats(players, met):
    """By trying every pairing of an even few."""

    @cache
    def best(left):
        return left and min(
            (frozenset((left[0], other)) in met)
            + (best(tuple(it for it in left[1:] if it != other)) or 0)
            for other in left[1:]
        )

    return best(tuple(players)) or 0


def fewest_among_many(players, met):
    """The pairs that the largest set of new pairs leaves over."""
    strangers = networkx.complete_graph(players)
    strangers.remove_edges_from(map(tuple, met))
    return len(players) // 2 - len(networkx.max_weight_matching(strangers, maxcardinality=True))


def check_round(here, pairs, earlier):
    assert sorted(it for each in pairs for it in each if it) == sorted(here)
    met = {frozenset(each) for each in earlier if each[1]}
    byes = Counter(one for one, other in earlier if other is None)
    sitting_out = [one for one, other in pairs if other is None]
    assert len(sitting_out) == len(here) % 2
    due = [it for it in here if byes[it] == min(byes[each] for each in here)]
    assert set(sitting_out) <= set(due)
    if repeats := sum(frozenset(each) in met for each in pairs):
        fewest = fewest_repeats if len(here) <= 12 else fewest_among_many
        choices = due if sitting_out else [None]
        assert repeats == min(fewest([it for it in here if it != bye], met) for bye in choices)
    return repeats


def test_the_check_sees_a_needless_repeat():
    earlier = [("a", "b"), ("c", "d")]
    assert check_round("abcd", [("a", "c"), ("b", "d")], earlier) == 0
    with pytest.raises(AssertionError):
        check_round("abcd", earlier, earlier)


@pytest.mark.parametrize("size", range(2, 14))
def test_a_steady_company_plays_a_whole_round_robin(size):
    players, earlier = [f"p{at}" for at in range(size)], []
    for played in range(size - 1 + size % 2):
        earlier += pair(players, earlier, played)
    assert len(set(map(frozenset, earlier))) == len(earlier) == (size + size % 2) * (played + 1) / 2


def test_a_latecomer_is_not_given_the_bye():
    earlier = pair("abcd", [], 0)
    assert ("e", None) not in pair("abcde", earlier, 1)


def run_a_night(size, rounds_played):
    """Through the database. Before each round a few come or go. Gives how many pairs met again."""
    rng, visitor = Random(size), Visitor.objects.create()
    me = access.me_in(visitor.pk, clubs.start(visitor, "Club", "Olga", Rules(), ""))
    members.add(me, [f"Player {at}" for at in range(size - 1)], here=False)
    nights.start(me)
    night, repeats = sheets.open_night(me.club_id), 0
    everyone = list(me.club.members.order_by("name").values_list("pk", flat=True))
    nights.tick_everyone(me, night)
    here, earlier = set(everyone), []
    for played in range(rounds_played):
        for member in rng.sample(everyone, rng.randint(0, 2) if played else size % 3):
            if member not in here or len(here) > 2:
                here ^= {member}
                nights.tick(me, night, member, member in here)
        rounds.next_round(me, night, played, "cards", duplicate=False)
        tables = ClubTable.objects.filter(round__night=night, round__number=played + 1)
        pairs = list(tables.values_list("first", "second"))
        repeats += check_round(sorted(here), pairs, earlier)
        earlier += pairs
        tables.filter(state=State.OPEN).update(state=State.PLAYED, winner=0)
    return repeats


@pytest.mark.slow
def test_small_nights_repeat_a_pair_only_when_they_must():
    assert sum(run_a_night(size, size + 1) for size in range(3, 13)) > 0


@pytest.mark.slow
def test_nights_of_13_to_64_have_no_needless_repeat():
    for size in range(13, 65):
        run_a_night(size, 8 if size in (13, 16, 33, 64) else 3)
