"""Score pads for two, for partners and for three, worked out by hand."""

from random import Random

import pytest

from engine import Rules, tally
from engine.counts import CountError, Impossible, settle_counts, settle_points
from engine.score_sheet import Settlement, running_total, score_sheet
from engine.scoring import HandScore, Outcome
from engine.seating import Seating

A, B, C, D = range(4)
WALL = (None, 0)
STANDARD = Rules()


def sheet(seating, *deals, rules=STANDARD, **more):
    """A deal is one hand, or a list of two."""
    hands = [deal if isinstance(deal, list) else [deal] for deal in deals]
    return score_sheet(seating, rules, [[HandScore(*it) for it in deal] for deal in hands], **more)


def totals(pad):
    return [column.total for column in pad.columns]


def test_two_players_settle_on_the_difference_of_their_totals():
    pad = sheet(Seating.TWO, (A, 60, 2), (B, 30, 1), (A, 45))
    assert (totals(pad), pad.winner, pad.next_lineup) == ([305, 80], A, None)
    assert pad.settlements == (Settlement(A, B, 225),)
    assert [line.lineup.pairings for line in pad.lines] == [((A, B),), ((B, A),), ((A, B),)]


def test_the_loser_of_the_game_may_be_ahead_in_the_settlement():
    pad = sheet(Seating.TWO, *[(B, 9)] * 10, (A, 100))
    assert (pad.winner, pad.settlements) == (A, (Settlement(B, A, 90 + 250 - 225),))


def test_partners_enter_the_difference_change_opponents_and_deal_after_winning():
    pad = sheet(Seating.PARTNERS, [(A, 18), (B, 9)], [(A, 8, 2), (C, 31, 1)], [(A, 5), (D, 5)])
    assert [line.entry for line in pad.lines] == [(0, 27, 0), (1, 23, 1), (None, 0, 0)]
    assert [line.lineup.pairings for line in pad.lines] == [
        ((A, C), (B, D)),
        ((A, D), (B, C)),
        ((C, A), (D, B)),
    ]
    assert pad.next_lineup.pairings == ((D, A), (C, B))
    assert [column[:4] for column in pad.columns] == [((A, B), 27, 1, 0), ((C, D), 23, 1, 1)]
    assert (pad.settlements, Seating.PARTNERS.usual_target(STANDARD)) == ((), 125)


def test_partners_play_hollywood_as_two_do():
    evening = [(0, 60), (0, 45), (1, 30), (1, 20), (0, 70), (1, 90)]
    deals = [[(2 * side, points), WALL] for side, points in evening]
    pad = sheet(Seating.PARTNERS, *deals, rules=Rules(hollywood=True))
    assert (totals(pad), pad.settlements) == ([715, 360], (Settlement(0, 1, 355),))
    assert [line.running for line in pad.lines[1:4]] == [
        (105, 45, None),
        (None, 30, None),
        (None, 50, 20),
    ]


def test_of_three_the_loser_sits_out_and_whoever_comes_in_deals_to_the_winner():
    pad = sheet(Seating.THREE, (B, 20), WALL, (B, 5), (A, 60))
    assert [tuple(line.lineup) for line in pad.lines] == [
        (((A, B),), C),
        (((C, B),), A),
        (((C, B),), A),
        (((A, B),), C),
    ]
    assert pad.next_lineup == (((C, A),), B)
    assert sheet(Seating.THREE, first_dealer=B, first_out=C).next_lineup == (((B, A),), C)


def test_three_settle_in_pairs_and_a_player_who_won_no_hand_is_shut_out():
    pad = sheet(Seating.THREE, (A, 60), (A, 45))
    assert pad.settlements == ((A, B, 355, 355), (A, C, 355, 355), (B, C, 0, None))
    pad = sheet(Seating.THREE, (B, 20), (A, 60), (A, 45), first_dealer=B)
    assert (totals(pad), pad.winner) == ([255, 45, 0], A)
    assert pad.settlements == ((A, B, 210, None), (A, C, 355, 355), (B, C, 45, None))


def test_among_three_a_doubled_shutout_takes_in_the_extra_boxes():
    rules = Rules(shutout_bonus=100, shutout_doubles="total")
    pad = sheet(Seating.THREE, (B, 20, 1), (C, 100, 2), rules=rules)
    assert totals(pad) == [0, 70, 275]
    assert [it[:3] for it in pad.settlements] == [(B, A, 70), (C, A, 550), (C, B, 205)]


def test_a_correction_loses_no_points_and_marks_a_winner_who_should_have_sat_out():
    pad = sheet(Seating.THREE, (B, 10), (A, 20), (A, 30))
    assert [line.out_of_turn for line in pad.lines] == [False, True, False]
    assert (pad.lines[1].lineup, totals(pad)) == ((((C, A),), B), [50, 10, 0])


@pytest.mark.parametrize("seating", [Seating.TWO, Seating.THREE])
def test_hands_after_the_end_do_not_count(seating):
    assert sheet(seating, (A, 100), (B, 5), WALL) == sheet(seating, (A, 100))


def test_the_running_total_nets_each_pair_over_the_finished_games():
    games = [[(A, 100)], [(B, 5), (A, 100)], [(B, 100)], [(B, 99)]]
    assert running_total(sheet(Seating.TWO, *game) for game in games) == (Settlement(A, B, 195),)
    three = [sheet(Seating.THREE, (A, 100)), sheet(Seating.THREE, (B, 110))]
    assert [it[:3] for it in running_total(three)] == [(B, A, 10), (A, C, 325), (B, C, 335)]


@pytest.mark.parametrize(
    ("seating", "deal", "more"),
    [
        (Seating.THREE, (A, 5), {"rules": Rules(hollywood=True)}),
        (Seating.THREE, (D, 5), {}),
        (Seating.THREE, (A, -5), {}),
        (Seating.THREE, (None, 5), {}),
        (Seating.THREE, (A, 5), {"first_out": A}),
        (Seating.PARTNERS, (A, 5), {}),
        (Seating.TWO, (A, 5), {"first_dealer": C}),
    ],
)
def test_what_no_table_could_play_is_refused(seating, deal, more):
    with pytest.raises(ValueError, match=r"cannot|must have|no player"):
        sheet(seating, deal, **more)


def test_a_hand_comes_from_its_counts_or_from_its_points_alone():
    rules = Rules(gin_boxes=2, undercut_boxes=1, spades_double=True)
    assert settle_counts(8, 5, rules).for_pad(knocker=B, defender=D) == (D, 28, 1)
    assert settle_points(C, 18, rules) == (C, 18, 0)
    assert settle_points(C, 78, rules, outcome=Outcome.GIN, spade=True) == (C, 78, 4)
    with pytest.raises(CountError) as refused:
        settle_points(A, 124, STANDARD)
    assert (refused.value.kind, refused.value.most) == (Impossible.POINTS, 25 + 98)


@pytest.mark.parametrize("seating", Seating)
def test_any_evening_seats_everyone_once_and_keeps_every_point(seating):
    rng = Random(seating)
    for _ in range(30):
        deals, pad = [], sheet(seating)
        while lineup := pad.next_lineup:
            places = [*(it for pairing in lineup.pairings for it in pairing), lineup.sits_out]
            assert sorted(set(places) - {None}) == list(seating.players)
            deals.append([(rng.choice(it), rng.randint(1, 60), 1) for it in lineup.pairings])
            pad = sheet(seating, *deals)
        assert not any(line.out_of_turn for line in pad.lines)
        entries = [line.entry for line in pad.lines]
        for place, column in enumerate(pad.columns):
            assert column.points == sum(it.points for it in entries if it.winner == place)
            assert (column.points >= 100) == (place == pad.winner)
        if pad.tally:
            assert tuple(totals(pad)) == tally(entries, STANDARD).totals
