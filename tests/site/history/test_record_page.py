"""The page that checks a record."""

import textwrap
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from engine.match import Match as MatchState
from engine.record.lines import Fault
from engine.rules import Rules
from play.history.presenters import checked
from play.history.storage import condensed, unpack
from play.history.wording import FAULTS
from tests.site.browser import Browser
from tests.site.deals import GIN, JUNK, KNOCK, OUT
from tests.site.rows import row_counts
from tests.support.records import long_record


@pytest.fixture
def record(me, dealer, script):
    dealer.stack(KNOCK, GIN, GIN)
    script(OUT)
    me.new_game().play(OUT).press("Next hand").press("Next hand").play(OUT)
    return me.get(f"/m/{me.match_id}/record/").text


def check(text="", file=None):
    reader = Browser().open("/records/")
    form = {"text": text, "csrfmiddlewaretoken": reader.client.cookies["csrftoken"].value}
    if file is not None:
        form["file"] = SimpleUploadedFile("match.txt", file)
    return reader._show(reader.client.post("/records/", form))


def test_a_record_opens_each_hand_from_either_side_as_its_own_review_does(me, record):
    before, reader = row_counts(), check(record)
    *_, mine, theirs = [link["href"] for link in reader["hands"].all("a")]
    me.open(f"/m/{me.match_id}/hands/3/")
    assert reader.open(mine)["board"].cards == me["board"].cards
    assert reader["analyse"]["href"] == me["analyse"]["href"]
    assert reader.open(reader["step-on"]["href"])["replay"]["data-step"] == "2"
    assert set(reader.open(f"{theirs}&step=0")["board"].cards[-10:]) == set(JUNK.split())
    assert reader.get(mine[:-3]).status_code == 404
    assert row_counts() == before


def test_it_reads_a_record_as_people_paste_or_save_it(record):
    mailed = [f"> {part}" for line in record.splitlines() for part in textwrap.wrap(line, 63)]
    verdict = check(record)["verdict"].text
    assert (
        check("Look:\r\n" + "\r\n".join(mailed) + "\r\n" + "x" * 20_000)["verdict"].text == verdict
    )
    assert check("left over", file=record.encode("utf-16"))["verdict"].text == verdict


def test_a_record_from_a_chat_or_from_windows_keeps_its_names(record):
    named = record.replace("No name", "Zoë Muñoz")
    for page in (
        check(f"[21:55] A: {named.strip()} [21:56] B: ok"),
        check(file=named.encode("cp1252")),
    ):
        assert "Zoë Muñoz" in page["verdict"].text


def test_a_wrong_record_is_refused_at_its_line_and_kept(record):
    forged = "\n" + record.replace("Score: 61 to 0", "Score: 62 to 0")
    line = forged.splitlines().index("Score: 62 to 0") + 1
    page = check(forged)
    assert page.status == 400
    assert f"Line {line} " in page.html
    assert "It should read “Score: 61 to 0”" in page.html
    assert page["record-text"].text == forged, "even its first line break, which a browser drops"
    assert "Choose a file, or paste" in check(" ").html
    assert "match.txt" in check(file=b"\x89PNG\0").html


def test_a_name_in_a_record_stays_text(record):
    assert "<script>x" not in check(record.replace("No name", "<script>x")).html


def test_only_this_route_takes_a_large_body(me):
    assert me.post("/records/", {"text": "x" * 500_000}).status_code == 400
    assert me.post("/settings/", {"pace": "x" * 9000}).status_code == 413


def test_every_fault_has_its_sentence():
    assert set(FAULTS) == set(Fault)


@pytest.mark.parametrize("hollywood", [False, True])
def test_a_hands_address_holds_its_score_in_a_few_lines_however_long_the_record(hollywood):
    rng = Random(0)
    for _ in range(40):
        whole = short = MatchState(Rules(target=200, hollywood=hollywood), 0)
        while whole.winner is None:
            seat = rng.choice((0, 1, None))
            line = seat, 0 if seat is None else rng.choice((1, 2, 3, 60))
            whole, short = whole.after(*line), condensed(short.after(*line))
            assert len(short.pad) <= 12
            assert [(it.points, it.winner) for it in short.tally.games] == [
                (it.points, it.winner) for it in whole.tally.games
            ]


def test_a_long_record_is_sound_and_its_last_hand_opens(me):
    shown = checked(long_record(200)).hands
    assert len(shown[-1].reviews[0][1]) < len(shown[2].reviews[0][1]) + 20
    assert unpack(parse_qs(urlsplit(shown[-1].reviews[0][1]).query)["hand"][0]).before.score == (
        99,
        100,
    )
    assert me.open(shown[-1].reviews[0][1]).status == 200
