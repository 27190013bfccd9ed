"""A season adds up its nights, and results download as CSV."""

import pytest

from play.clubs.presenters.spreadsheets import as_text
from tests.site.browser import words
from tests.site.clubs.steps import Club, notice, spreadsheet, standings


def beats(club, winner, points):
    (table,) = club.pair()
    club.score(table, *((points, 0) if table.first.name == winner else (0, points)))
    club["Olga"].press("#end-night")
    return table


def test_a_season_adds_up_its_nights_with_attendance_and_head_to_head():
    club = Club("Ann Bea")
    beats(club.start(), "Ann", 100)
    beats(club.start(), "Bea", 30)
    club.start(olga_plays=True).tick("Bea")
    beats(club, "Ann", 5)
    season = club.season("Ann")
    assert standings(season) == {
        "Ann": ("1", "2", "+75", "3", "3"),
        "Bea": ("2", "1", "−70", "2", "2"),
        "Olga": ("3", "0", "−5", "1", "1"),
    }
    assert season["rivals"].rows[1:] == [["Bea", "1", "+70", "2"], ["Olga", "1", "+5", "1"]]
    season.open(f"{season.path}?of={club.member('Bea').pk}")
    assert season["rivals"].rows[1:] == [["Ann", "1", "−70", "2"]]
    assert spreadsheet(season, "standings-csv")[2] == ["2", "Bea", "1", "-70", "2", "2"]
    assert len(spreadsheet(season, "results-csv")) == 4
    first_night = season.open(season["nights"].all("a")[-1]["href"])
    assert standings(first_night)["Ann"] == ("1", "1", "+100", "1")


def test_a_closed_season_is_kept_as_it_stood():
    club = Club("Ann Bea")
    table = beats(club.start(), "Ann", 100)
    early, season = club.at(table).tab(), club.season().tab()
    club.start()
    assert "End tonight" in notice(season.tab().press("#close-season"))
    club["Olga"].press("#end-night")
    season.tab().press("#close-season")
    season.press("#close-season")
    assert "is closed" in notice(early.press("#void"))
    beats(club.start(), "Bea", 20)
    assert standings(season.open(season.path))["Ann"][:3] == ("1", "1", "+100")
    assert standings(club.season())["Ann"][:3] == ("2", "0", "−20")
    assert words(club.olga["seasons"]).startswith("Season 1")


def test_a_name_stays_text_in_a_page_and_in_a_spreadsheet():
    club = Club('=1+1 <b>"é"').start()
    (table,) = club.pair()
    club.score(table, 100, 40)
    club.score(table, 100, 45)
    assert club.standings().keys() == {"=1+1", '\u2068<b>"é"\u2069'}
    _, row = spreadsheet(club["Olga"], "results-csv")
    first, second = f"'{table.first.name}", f"'{table.second.name}"
    assert row[1:] == ["1", "1", first, "100", second, "45", first, "Finished", "Yes"]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("Zoë", "Zoë"),
        ("+1", "'+1"),
        ("-1", "'-1"),
        ("@A", "'@A"),
        ("007", "'007"),
        ("a;=1", "a;'=1"),
    ],
)
def test_what_a_spreadsheet_would_work_out_is_marked_as_text(name, cell):
    assert as_text(name) == cell
