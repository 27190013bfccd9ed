"""Sounds, and the mute."""

from playwright.sync_api import expect

from tests.browser.staging import DISCARD, DOOMED, DRAW, GIN


def test_knock_gin_win_and_loss_each_have_their_own_cue(player):
    cues = set()
    for state, pad, taps in (
        (DISCARD, [], ("#card-KS", "#knock")),
        (GIN._replace(rules=GIN.rules.preset("standard", target=250)), [], ("#card-KS", "#knock")),
        (DISCARD, [(0, 99, "gin")], ("#card-KS", "#knock")),
        (DOOMED, [(1, 99, "gin")], ("#card-KC", "#discard")),
    ):
        player.sit(state, pad=pad)
        player.tap(*taps)
        cues.add(tuple(note for note in player.heard() if note != "card"))
    assert len(cues - {()}) == 4


def test_cards_are_heard_until_muted_and_the_mute_is_remembered(desktop):
    desktop.sit(DRAW)
    desktop.press("d")
    assert desktop.heard() == ["card"]
    with desktop.page.expect_response("**/settings/"):
        desktop.press("m")
    expect(desktop("#announcer")).to_have_text("Sound off")
    desktop.reload()
    desktop.press("ArrowLeft", "k")
    assert desktop.heard() == []
    desktop.press("m", "n")
    assert desktop.heard()


def test_a_mute_made_offline_is_saved_when_the_network_returns(desktop):
    desktop.excuse_network_failures()
    desktop.sit(DRAW)
    desktop.context.set_offline(True)
    with desktop.page.expect_event("requestfailed", lambda request: "settings" in request.url):
        desktop.press("m")
    with desktop.page.expect_response("**/settings/"):
        desktop.context.set_offline(False)
    desktop.reload()
    expect(desktop("[name=sound]")).not_to_be_checked()
