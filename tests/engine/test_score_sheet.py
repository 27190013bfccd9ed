"""Score pads for two, for partners and for three, worked out by hand."""

from random import Random

import pytest

from engine import Rules, tally
from engine.counts import CountError, Impossible, settle_counts, settle_points
from engine.score_sheet import Settlement, running_total, score_sheet
from engine.scoring import HandScore, Outcome
from engine.seating import Seating, first_lineup, lineup_after, next_lineup, seated

A, B, C, D = range(4)
WALL = (None, 0)
STANDARD = Rules()


def sheet(seating, *deals, rules=STANDARD):
    """A deal is one hand, or a list of two."""
    hands = [deal if isinstance(deal, list) else [deal] for deal in deals]
    return score_sheet(seating, rules, [[HandScore(*it) for it in deal] for deal in hands])


def lineups(seating, pad, rules=STANDARD):
    """Of each deal, and of the next."""
    found = [first_lineup(seating, A)]
    for entry in pad.entries:
        found.append(next_lineup(seating, rules, found[-1], entry.winner))
    return found


def totals(pad):
    return [column.total for column in pad.columns]


def test_two_players_settle_on_the_difference_of_their_totals():
    pad = sheet(Seating.TWO, (A, 60, 2), (B, 30, 1), (A, 45))
    assert (totals(pad), pad.winner) == ([305, 80], A)
    assert pad.settlements == (Settlement(A, B, 225),)
    assert [it.pairings[0].dealer for it in lineups(Seating.TWO, pad)] == [A, B, A, B]


def test_the_loser_of_the_game_may_be_ahead_in_the_settlement():
    pad = sheet(Seating.TWO, *[(B, 9)] * 10, (A, 100))
    assert (pad.winner, pad.settlements) == (A, (Settlement(B, A, 90 + 250 - 225),))


def test_partners_enter_the_difference_change_opponents_and_deal_after_winning():
    pad = sheet(Seating.PARTNERS, [(A, 18), (B, 9)], [(A, 8, 2), (C, 31, 1)], [(A, 5), (D, 5)])
    assert pad.entries == ((0, 27, 0), (1, 23, 1), (None, 0, 0))
    assert [it.pairings for it in lineups(Seating.PARTNERS, pad)] == [
        ((A, C), (B, D)),
        ((A, D), (B, C)),
        ((C, A), (D, B)),
        ((D, A), (C, B)),
    ]
    assert [column[:4] for column in pad.columns] == [((A, B), 27, 1, 0), ((C, D), 23, 1, 1)]
    assert (pad.settlements, Seating.PARTNERS.usual_target(STANDARD)) == ((), 125)


def test_partners_play_hollywood_as_two_do():
    evening = [(0, 60), (0, 45), (1, 30), (1, 20), (0, 70), (1, 90)]
    deals = [[(2 * side, points), WALL] for side, points in evening]
    pad = sheet(Seating.PARTNERS, *deals, rules=Rules(hollywood=True))
    assert (totals(pad), pad.settlements) == ([715, 360], (Settlement(0, 1, 355),))
    assert pad.tally.entered[1:4] == ((0, 1), (1,), (1, 2))


def test_of_three_the_loser_sits_out_and_whoever_comes_in_deals_to_the_winner():
    pad = sheet(Seating.THREE, (B, 20), WALL, (B, 5), (A, 60))
    assert lineups(Seating.THREE, pad) == [
        (((A, B),), C),
        (((C, B),), A),
        (((C, B),), A),
        (((A, B),), C),
        (((C, A),), B),
    ]


def test_three_settle_in_pairs_and_a_player_who_won_no_hand_is_shut_out():
    pad = sheet(Seating.THREE, (A, 60), (A, 45))
    assert pad.settlements == ((A, B, 355, 355), (A, C, 355, 355), (B, C, 0, None))
    pad = sheet(Seating.THREE, (B, 20), (A, 60), (A, 45))
    assert (totals(pad), pad.winner) == ([255, 45, 0], A)
    assert pad.settlements == ((A, B, 210, None), (A, C, 355, 355), (B, C, 45, None))


def test_among_three_a_doubled_shutout_takes_in_the_extra_boxes():
    rules = Rules(shutout_bonus=100, shutout_doubles="total")
    pad = sheet(Seating.THREE, (B, 20, 1), (C, 100, 2), rules=rules)
    assert totals(pad) == [0, 70, 275]
    assert [it[:3] for it in pad.settlements] == [(B, A, 70), (C, A, 550), (C, B, 205)]


@pytest.mark.parametrize(
    ("seating", "played", "then"),
    [
        # It was C's turn to deal to B, and A played instead of B, or instead of C.
        (Seating.THREE, [(((A, B),), B), (((A, C),), A)], (((B, A),), C)),
        (Seating.THREE, [(((A, B),), B), (((A, C),), None)], (((C, A),), B)),
        (Seating.THREE, [(((A, B),), B), (((A, B),), None)], (((A, B),), C)),
        (Seating.PARTNERS, [(((A, D), (B, C)), 1)], (((C, A), (D, B)), None)),
    ],
)
def test_the_next_lineup_follows_from_those_who_really_played(seating, played, then):
    assert lineup_after(seating, STANDARD, first_lineup(seating, A), played) == then


@pytest.mark.parametrize(("redeals", "dealer"), [(False, B), (True, A)])
def test_after_a_wall_the_same_player_deals_if_the_rules_say_so(redeals, dealer):
    rules = Rules(wall_redeals=redeals)
    assert lineups(Seating.TWO, sheet(Seating.TWO, WALL), rules)[1].pairings[0].dealer == dealer


@pytest.mark.parametrize("seating", [Seating.TWO, Seating.THREE])
def test_hands_after_the_end_do_not_count(seating):
    assert sheet(seating, (A, 100), (B, 5), WALL) == sheet(seating, (A, 100))


def test_the_running_total_nets_each_pair_over_the_finished_games():
    games = [[(A, 100)], [(B, 5), (A, 100)], [(B, 100)], [(B, 99)]]
    two = [it for game in games for it in sheet(Seating.TWO, *game).settlements]
    assert running_total(two) == (Settlement(A, B, 195),)
    three = sheet(Seating.THREE, (A, 100)).settlements + sheet(Seating.THREE, (B, 110)).settlements
    assert [it[:3] for it in running_total(three)] == [(B, A, 10), (A, C, 325), (B, C, 335)]


@pytest.mark.parametrize(
    ("seating", "deal", "more"),
    [
        (Seating.THREE, (A, 5), {"rules": Rules(hollywood=True)}),
        (Seating.THREE, (D, 5), {}),
        (Seating.THREE, (A, -5), {}),
        (Seating.THREE, (None, 5), {}),
        (Seating.PARTNERS, (A, 5), {}),
    ],
)
def test_what_no_table_could_play_is_refused(seating, deal, more):
    with pytest.raises(ValueError, match=r"cannot|must have"):
        sheet(seating, deal, **more)


def test_a_hand_comes_from_its_counts_or_from_its_points_alone():
    rules = Rules(gin_boxes=2, undercut_boxes=1, spades_double=True)
    assert settle_counts(8, 5, rules).for_pad(knocker=B, defender=D) == (D, 28, 1)
    assert settle_points(C, 18, rules) == (C, 18, 0)
    assert settle_points(C, 78, rules, outcome=Outcome.GIN, spade=True) == (C, 78, 4)
    with pytest.raises(CountError) as refused:
        settle_points(A, 124, STANDARD)
    assert (refused.value.kind, refused.value.most) == (Impossible.POINTS, 25 + 98)


def test_a_hand_is_won_with_no_points_only_where_a_bonus_is_nothing():
    assert settle_points(A, 0, Rules(undercut_bonus=0)) == (A, 0, 0)
    with pytest.raises(CountError, match="from 1 to 123"):
        settle_points(A, 0, STANDARD)


def test_what_no_table_could_seat_is_refused():
    with pytest.raises(ValueError, match="no player"):
        first_lineup(Seating.TWO, C)
    with pytest.raises(ValueError, match="cannot sit"):
        seated(Seating.PARTNERS, first_lineup(Seating.PARTNERS, A), ((A, B), (C, D)))


@pytest.mark.parametrize("seating", Seating)
def test_any_evening_seats_everyone_once_and_keeps_every_point(seating):
    rng = Random(seating)
    for _ in range(30):
        deals, pad = [], sheet(seating)
        while pad.winner is None:
            lineup = lineups(seating, pad)[-1]
            assert lineup.matchup in seating.matchups
            places = [*(it for pairing in lineup.pairings for it in pairing), lineup.sits_out]
            assert sorted(set(places) - {None}) == list(seating.players)
            deals.append([(rng.choice(it), rng.randint(1, 60), 1) for it in lineup.pairings])
            pad = sheet(seating, *deals)
        entries = pad.entries
        for place, column in enumerate(pad.columns):
            assert column.points == sum(it.points for it in entries if it.winner == place)
            assert (column.points >= 100) == (place == pad.winner)
        if pad.tally:
            assert tuple(totals(pad)) == tally(entries, STANDARD).totals
