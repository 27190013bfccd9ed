"""Sounds, and the mute."""

from playwright.sync_api import expect

from tests.browser.staging import DISCARD, DOOMED, DRAW, GIN


def test_knock_gin_win_and_loss_each_have_their_own_cue(phone):
    cues = set()
    for state, pad, taps in (
        (DISCARD, [], ("#card-KS", "#knock")),
        (GIN._replace(rules=GIN.rules.preset("standard", target=250)), [], ("#card-KS", "#knock")),
        (DISCARD, [(0, 99, "gin")], ("#card-KS", "#knock")),
        (DOOMED, [(1, 99, "gin")], ("#card-KC", "#discard")),
    ):
        phone.sit(state, pad=pad)
        phone.tap(*taps)
        cues.add(tuple(note for note in phone.heard() if note != "card"))
    assert len(cues - {()}) == 4


def test_cards_are_heard_until_muted_and_the_mute_is_remembered(desktop):
    desktop.sit(DRAW)
    desktop.page.evaluate("void (AudioContext = RealAudioContext)")
    desktop.press("s", "s", "d")
    assert desktop.heard() == ["card"]
    with desktop.page.expect_response("**/settings/"):
        desktop.press("m")
    expect(desktop("#announcer")).to_have_text("Sound off")
    desktop.reload()
    desktop.press("ArrowLeft", "k")
    assert desktop.heard() == []
    desktop.press("m", "n")
    assert desktop.heard()


def test_sounds_do_not_pile_up_while_audio_is_suspended(desktop):
    desktop.sit(DRAW)
    desktop.page.evaluate(
        """() => {
          window.AudioContext = class extends AudioContext {
            get state() { return window.awake ? "running" : "interrupted"; }
            resume() { return new Promise((resolve) => (window.wake = resolve)); }
          };
        }"""
    )
    desktop.press("d", "ArrowLeft", "k")
    desktop.page.evaluate("async () => { awake = true; wake(); }")
    assert desktop.heard() == []
    desktop.press("n")
    assert desktop.heard()
