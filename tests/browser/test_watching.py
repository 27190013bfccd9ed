"""A third browser at the side of a match."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import AUDIT, AXE
from tests.browser.databases import BOTH, server_on
from tests.browser.friends import invite, join
from tests.browser.player import DESKTOP, PHONE

SCREENS = [(320, 454), PHONE, (844, 340), (768, 950), DESKTOP, (1920, 1080)]


def faults_at_each_size(watcher):
    watcher.devtools.send("Runtime.evaluate", {"expression": AXE})
    faults = []
    for size in SCREENS:
        watcher.resize(size)
        faults += [f"{size}: {fault}" for fault in watcher.page.evaluate(AUDIT)]
    return faults


@pytest.mark.slow
@BOTH
def test_a_match_is_watched_through_a_restart_until_a_player_says_so(
    arrive, server, tmp_path, database
):
    with server_on(database, tmp_path, server, GIN_PUSH_ORIGINS="") as site:
        everybody = ann, bob, watcher = [
            arrive(size, stranger=True, at=site, reduced_motion="reduce")
            for size in (DESKTOP, PHONE, PHONE)
        ]
        for each in everybody:
            each.excuse_network_failures()
        join(bob, invite(ann))
        ann.reload()
        ann.tap("#let-watch")
        bob.tap("#watchers", "#let-watch")
        watcher.page.goto(bob("#watch").input_value())
        bob.press("Escape")
        expect(ann("#watchers")).to_have_text("1 watching")
        ann.tap("#pass")
        expect(watcher("#latest")).to_contain_text("Ann passed")

        site.stop()
        site.start()
        bob.sees_phase("upcard")
        bob.tap("#take", "#card-JD", "#discard")
        expect(watcher("#latest")).to_contain_text("Bob took 8")
        watcher.until(lambda: watcher._codes("#gallery [data-card]") == ["JD", "8S"])
        if database == "sqlite":
            assert faults_at_each_size(watcher) == []
        ann.sees_phase("draw")
        ann.tap("#stock", "#card-KS", "#knock")
        expect(watcher("#gallery [data-card]")).to_have_count(20)
        assert "gin_session" not in [cookie["name"] for cookie in watcher.context.cookies()]

        watcher.excused.append("status of 404")
        ann.tap("#end-watch")
        expect(watcher("h1")).to_have_text("This match cannot be watched")
        expect(bob("#let-watch")).to_have_count(1)
        for each in everybody:
            each.page.close()
