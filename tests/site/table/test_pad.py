"""The score pad, from nothing but rules, two names and the hands."""

from dataclasses import replace

import pytest
from django.template.loader import render_to_string

from engine.rules import Rules
from play.table.presenters.pad import ledger
from play.table.storage.conversions import PadEntry

NAMES = ("Ann", "Bob")
EVENING = ((0, 60), (0, 45), (1, 30), (1, 20), (0, 70), (1, 90))


def pad_of(rules, hands, left=0):
    return ledger(rules, NAMES, tuple(PadEntry(*hand, "knock", 1) for hand in hands), left)


def read(lines):
    return [(line.label, " ".join(cell.text or "." for cell in line.cells)) for line in lines]


def test_hollywood_has_three_games_side_by_side():
    pad = pad_of(Rules(hollywood=True), EVENING)
    assert [cells for _, cells in read(pad.hands)] == [
        "60 . . . . .",
        "45 . 45 . . .",
        ". . . 30 . .",
        ". . . 20 . 20",
        ". . 70 . 70 .",
        ". . . . . 90",
    ]
    assert read(pad.game_sums) == [
        ("Points", "105 0 115 50 70 110"),
        ("Game bonus", ". . +100 . . +100"),
        ("Shutout bonus", "+200 . . . . ."),
        ("Hands won × 25", "+50 . +50 +50 +25 +50"),
        ("Game total", "355 0 265 100 95 260"),
    ]
    assert read([*pad.sums, pad.difference]) == [
        ("Games won", "2 1"),
        ("All three games", "715 360"),
        ("Difference", "+355 ."),
    ]
    assert [line.cells[0].look for line in pad.hands] == ["", "", *["closed"] * 4]


def test_an_open_game_has_no_total_and_either_seat_can_be_on_the_left():
    pad = pad_of(Rules(hollywood=True), EVENING[:3], left=1)
    assert (pad.me, pad.them, pad.difference) == ("Bob", "Ann", None)
    assert read(pad.game_sums)[-1] == ("Game total", "0 355 . . . .")
    assert read(pad.sums) == [("Games won", "0 1")]


@pytest.mark.parametrize(
    ("doubles", "labels", "total"),
    [
        ("points", ["Shutout doubles", "Game bonus", "Hands won × 25"], "360"),
        ("total", ["Game bonus", "Hands won × 25", "Shutout doubles"], "510"),
    ],
)
def test_a_doubling_stands_under_what_it_doubles(doubles, labels, total):
    pad = pad_of(Rules(shutout_bonus=100, shutout_doubles=doubles), EVENING[:2])
    assert [line.label for line in pad.sums[1:-1]] == labels
    assert pad.sums[-1].mine == total == str(sum(int(line.mine) for line in pad.sums[:-1]))


def test_a_hand_won_for_nothing_is_written_down():
    assert read(pad_of(Rules(undercut_bonus=0), [(1, 0)]).hands) == [("knock", ". 0")]


@pytest.mark.parametrize("hollywood", [False, True])
def test_hands_link_only_where_there_is_somewhere_to_go(hollywood):
    pad = pad_of(replace(Rules(), hollywood=hollywood), EVENING[:1])
    assert "1/" not in render_to_string("table/ledger.html", {"pad": pad})
    linked = pad._replace(hands_url="/lines/", corrects=True)
    html = render_to_string("table/ledger.html", {"pad": linked})
    assert 'href="/lines/1/"' in html
    assert "Correct: " in html
