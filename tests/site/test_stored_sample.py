"""Data that the first release stored must open, and play on, in every later one.

format-1.json holds rows as migration 0001 defines them, and what each visitor's table showed. It
is never edited or regenerated: if this test fails, a migration is missing.
"""

import json
from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps
from django.contrib.sessions.backends.db import SessionStore
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from engine.record.check import check
from play.models import Match, Visitor
from tests.site.browser import Browser

SAMPLE = json.loads((Path(__file__).parent / "format-1.json").read_text(encoding="utf-8"))


def start_at_the_first_migration():
    """Tables are dropped, not migrated back, so a later migration need not be reversible."""
    with connection.schema_editor() as editor:
        for model in apps.get_app_config("play").get_models():
            editor.delete_model(model)
    MigrationRecorder(connection).migration_qs.filter(app="play").delete()
    return MigrationExecutor(connection).migrate([("play", "0001_initial")]).apps


@transaction.atomic
def load(old_apps):
    models = [old_apps.get_model("play", name) for name in SAMPLE["rows"]]
    for model, rows in zip(models, SAMPLE["rows"].values(), strict=True):
        model.objects.bulk_create(model(**row) for row in rows)
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
    # A stored session is signed with its site's key, so the sample holds what it decodes to.
    for visitor in SAMPLE["visitors"].values():
        session = SessionStore(visitor["session_key"])
        session._session_cache = visitor["session"]
        session.save(must_create=True)


@pytest.fixture
def browsers(transactional_db):
    try:
        load(start_at_the_first_migration())
    finally:
        executor = MigrationExecutor(connection)
        executor.migrate(executor.loader.graph.leaf_nodes())
    found = {label: Browser() for label in SAMPLE["visitors"]}
    for label, browser in found.items():
        browser.client.cookies["gin_session"] = SAMPLE["visitors"][label]["session_key"]
    return found


def shown(browser):
    return {
        "phase": browser.phase,
        "seal": browser["table"].get("data-seal"),
        "hand": sorted(browser.hand) if "hand" in browser else None,
        "showdown": list(browser.showdown) if "showdown" in browser else None,
        "totals": list(browser.totals) if browser.all("tfoot") else None,
    }


def test_the_words_of_a_stored_pad_become_codes():
    coded = import_module("play.migrations.0003_fill_format_2").coded
    assert coded(1, 194, "big gin ×2") == [1, 194, "big-gin", 2]
    assert coded(0, 29, "undercut") == [0, 29, "undercut", 1]


def test_every_stored_match_opens_as_it_was_left_and_plays_on(browsers):
    assert set(Match.objects.values_list("status", flat=True)) == {
        *("invited", "cancelled", "playing", "finished", "resigned", "abandoned")
    }
    call_command("prune", verbosity=0)
    for label, browser in browsers.items():
        then = SAMPLE["visitors"][label]
        visitor = Visitor.objects.get(pk=then["session"]["visitor"])
        assert visitor.settings == then["session"].get("preferences", {})
        assert visitor.table == then["session"]["table"]
        # The release showed a score pad for an invitation that was cancelled, which was a fault.
        mended = {"totals": None} if label == "cancelled" else {}
        assert shown(browser.open(then["url"])) == then["shown"] | mended, label
        figures = browser.statistics()
        assert [figures[row][0] for row in ("Matches won", "Hands played")] == then["figures"]
        for match in Match.objects.filter(
            seats__visitor=then["session"]["visitor"], practice_of=""
        ):
            if match.pad:
                assert browser.get(f"/m/{match.pk}/hands/1/").status_code == 200
            if match.ended and match.was_dealt:
                assert check(browser.get(f"/m/{match.pk}/record/").content).hands == len(match.pad)

    kinds = {label: Match.objects.get(pk=each.match_id).kind for label, each in browsers.items()}
    some = [kinds[label] for label in ("wall", "practice", "invited", "left guest")]
    assert some == ["computer", "practice", "friend", "friend"]
    assert Match.objects.get(pk=browsers["wall"].match_id).pad == [[None, 0, "wall", 1]]
    assert browsers["draw"].all("html")[0]["data-pace"] == "instant"

    assert Browser().open(browsers["invited"].invitation).press("Join").phase == "waiting"
    assert browsers["left guest"].press("#next").press("#close").phase == "over"
    for label, browser in browsers.items():
        if browser.tap("show").phase == "showdown":
            assert browser.press("#next").refusal is None, label
        if browser.phase not in ("waiting", "showdown", "over"):
            version = int(browser["version"]["value"])
            assert int(browser.step()["version"]["value"]) == version + 1, label
    assert browsers["discard"].play_until("showdown", "over").showdown
    assert browsers["finished"].press("New game").phase == "upcard"
    assert browsers["resigned guest"].press("Rematch").phase == "waiting"
