"""Play again keeps a running total of the matches between the same people."""

from play.models import ScorePad
from play.scorepad import storage
from play.scorepad.services import pads
from tests.site.browser import words
from tests.site.scorepad.steps import give, notice, sentences, start, start_three


def total(pad):
    return sentences(pad, "running-total")


def two_matches():
    """Ann is 325 ahead in the first, and Bob is 235 − 30 in the second."""
    pad = give(start(), 0, 100)
    first = pad.path
    give(give(pad.press("#again"), 0, 5), 1, 110)
    return pad, first


def test_it_nets_the_finished_matches_and_follows_a_correction_and_a_deletion():
    pad, first = two_matches()
    assert total(pad) == ["Ann is 120 ahead of Bob."]
    assert "after 2 matches" in pad["running-total"].text
    third = pad.press("#again").path
    assert [words(it.all("span")[0]) for it in pad["series"].all("li")] == [
        "Ann is 325 ahead of Bob.",
        "Bob is 205 ahead of Ann.",
        "Not finished yet.",
    ]
    pad.open(f"{first}hands/1/").press("#enter", points=99)
    assert total(pad.open(third)) == ["Bob is 205 ahead of Ann."]
    pad.open(f"{first}hands/1/").press("#enter", points=101)
    assert total(pad.open(third)) == ["Ann is 121 ahead of Bob."]
    assert "running total" in pad.open(f"{first}delete/").html
    assert total(pad.press("Delete").open(third)) == ["Bob is 205 ahead of Ann."]


def test_it_goes_by_the_names_and_not_by_the_columns():
    pad, _ = two_matches()
    players = f"{pad.path}players/"
    pad.open(players).press("Save", first="bob", second="Ann")
    assert total(pad) == ["Ann is 530 ahead of bob."]
    assert "running-total" not in pad.open(players).press("Save", first="Cy")


def test_a_pad_that_was_started_afresh_has_none():
    pad, _ = two_matches()
    assert "running-total" not in give(start(pad), 0, 100)


def test_three_have_one_for_each_pair():
    pad = give(start_three(), 0, 100).press("#again")
    give(pad, 1, 110)
    assert total(pad) == [
        "Ann is 325 ahead of Bob.",
        "Cy is 10 ahead of Ann.",
        "Cy is 335 ahead of Bob.",
    ]


def test_play_again_from_two_pages_starts_one_pad():
    pad = give(start(), 0, 100)
    repeat, other = pad.tab(), pad.tab().open(pad.path)
    assert pad.press("#again").path == other.press("#again").path
    assert "running-total" not in repeat.tab().open(repeat.path)
    assert give(pad, 0, 5).path == repeat.press("#again").path
    assert ScorePad.objects.count() == 2


def test_play_again_at_the_limit_says_so_on_the_finished_pad(monkeypatch):
    monkeypatch.setattr(pads, "MOST_PADS", 1)
    pad = give(start(), 0, 100).press("#again")
    assert (pad.status, "delete one first" in notice(pad), "verdict" in pad) == (429, True, True)


def test_a_pad_from_before_running_totals_can_begin_one_and_is_otherwise_unchanged():
    pad = start()
    gin = {"id": 1, "knocker": 1, "knocker_count": 0, "defender_count": 80}
    line = gin | {"big_gin": False, "upcard_value": None, "spade": False}
    ScorePad.objects.update(lines=[line], lines_written=1)
    assert total(pad.open(pad.path).press("#again")) == ["Bob is 330 ahead of Ann."]
    assert ScorePad.objects.get(lines_written=1).lines == [line]


def test_no_other_pad_of_a_series_is_added_up_again(monkeypatch):
    pad, _ = two_matches()
    added_up, real = [], storage.score_sheet
    monkeypatch.setattr(storage, "score_sheet", lambda *it: added_up.append(it) or real(*it))
    assert (total(pad.open(pad.path)), len(added_up)) == (["Ann is 120 ahead of Bob."], 1)
