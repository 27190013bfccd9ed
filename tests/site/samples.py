"""Rows that a release stored, put back under that release's tables and then migrated."""

import json
from pathlib import Path

from django.apps import apps
from django.contrib.sessions.backends.db import SessionStore
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from tests.site.browser import Browser


def read(name):
    return json.loads((Path(__file__).parent / name).read_text(encoding="utf-8"))


def restore(sample, migration):
    """A browser with each visitor's cookie, by their label in the sample."""
    try:
        _load(sample, _start_at(migration))
    finally:
        executor = MigrationExecutor(connection)
        executor.migrate(executor.loader.graph.leaf_nodes())
    found = {label: Browser() for label in sample["visitors"]}
    for label, browser in found.items():
        browser.client.cookies["gin_session"] = sample["visitors"][label]["session_key"]
    return found


def _start_at(migration):
    """Tables are dropped, not migrated back, so a later migration need not be reversible."""
    with connection.schema_editor() as editor:
        for model in apps.get_app_config("play").get_models():
            editor.delete_model(model)
    MigrationRecorder(connection).migration_qs.filter(app="play").delete()
    return MigrationExecutor(connection).migrate([("play", migration)]).apps


@transaction.atomic
def _load(sample, old_apps):
    models = [old_apps.get_model("play", name) for name in sample["rows"]]
    for model, rows in zip(models, sample["rows"].values(), strict=True):
        model.objects.all().delete()  # A migration may have made some.
        model.objects.bulk_create(model(**row) for row in rows)
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
    # A stored session is signed with its site's key, so the sample holds what it decodes to.
    for visitor in sample["visitors"].values():
        session = SessionStore(visitor["session_key"])
        session._session_cache = visitor["session"]
        session.save(must_create=True)


def shown(browser):
    return {
        "phase": browser.phase,
        "seal": browser["table"].get("data-seal"),
        "hand": sorted(browser.hand) if "hand" in browser else None,
        "showdown": list(browser.showdown) if "showdown" in browser else None,
        "totals": list(browser.totals) if browser.all("tfoot") else None,
    }


def assert_as_left(sample, browsers):
    call_command("prune", verbosity=0)
    for label, browser in browsers.items():
        then = sample["visitors"][label]
        assert shown(browser.open(then["url"])) == then["shown"], label
        figures = browser.statistics()
        assert [figures[row][0] for row in ("Matches won", "Hands played")] == then["figures"]


def assert_each_plays_on(browsers):
    browsers["one device"].press("#uncover").step()
    for label, browser in browsers.items():
        if browser.reload().phase not in ("waiting", "over", "covered"):
            before = browser["table"].text
            assert browser.step().refusal is None, label
            assert browser["table"].text != before, label
