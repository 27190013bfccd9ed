"""Playing by finger and by mouse."""

from playwright.sync_api import expect

from tests.browser.player import sensible_move
from tests.browser.staging import DISCARD, DRAW, UPCARD


def test_a_newcomer_plays_a_hand_by_tapping(arrive):
    player = arrive(stranger=True, reduced_motion="reduce")
    player.open()
    phase, match = player.tap("#new"), player.match
    while phase not in ("showdown", "over"):
        phase = player.make(sensible_move(match))
    expect(player("#showdown")).to_have_attribute("data-points", str(match.pad[-1][1]))


def test_the_last_hand_ends_the_match_and_another_can_follow(phone):
    match = phone.sit(DISCARD, pad=[(1, 20, "knock"), (0, 99, "gin")])
    assert (phone.tap("#card-KS", "#knock"), match.status) == ("over", "finished")
    expect(phone("#showdown")).to_have_attribute("data-points", str(match.pad[-1][1]))
    expect(phone(".pad tbody tr")).to_have_count(len(match.pad))
    expect(phone(".pad tfoot")).to_contain_text("Final score")
    assert phone.reload() == "over"
    phone.tap("#again")
    assert phone.match.id != match.id


def test_a_match_starts_and_the_drawers_and_a_hand_work_with_javascript_off(arrive):
    player = arrive(stranger=True, java_script_enabled=False, reduced_motion="reduce")
    player.open()
    player.tap("#new")
    assert len(player.hand) == 10
    player = arrive(java_script_enabled=False, reduced_motion="reduce")
    player.sit(DRAW)
    for opener, drawer in (("#open-menu", "#menu"), ("#open-pad", "#side")):
        player.poke(opener)
        expect(player(drawer)).to_be_visible()
        player.poke(f"{drawer} [command=close]")
        expect(player(drawer)).to_be_hidden()
    assert player.tap("#stock", "#card-KS", "#knock") == "showdown"
    assert not any("hx-request" in request.headers for request in player.requests)


def test_a_card_is_picked_by_one_tap_and_thrown_by_the_next(player):
    match = player.sit(UPCARD)
    player.tap("#take")
    expect(player("#hand .drawn")).to_have_attribute("data-card", "8S")
    order = player.hand
    player.tap("#card-4D", "#card-KS")
    assert (player.lifted, player.hand) == (["KS"], order)
    expect(player("#deadwood")).to_have_text("Deadwood 25 → 15")
    expect(player("#knock")).to_be_disabled()
    player.tap("#card-KS")
    assert match.moves_since(UPCARD) == ["take", "discard KS"]


def test_a_knock_shows_the_lay_offs_and_the_sum(desktop):
    desktop.sit(DISCARD)
    desktop.tap("#card-KS")
    expect(desktop("#knock")).to_have_text("Knock with 8")
    assert desktop.tap("#knock") == "showdown"
    expect(desktop("#showdown .laid")).to_have_count(2)
    expect(desktop("#showdown .sum")).to_have_text("63 − 8 = 55 to you")


def test_a_quick_second_tap_neither_zooms_nor_selects(player):
    player.sit(DISCARD)
    for selector in ("#message", ".their-move", "#card-4D"):
        point = player.centre(selector)
        if player.touch:
            player.page.touchscreen.tap(*point)
            player.page.touchscreen.tap(*point)
        else:
            player.page.mouse.dblclick(*point)
        assert player.page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]
    assert player.settle() == "draw"
    zoomable = "all => all.filter(part => getComputedStyle(part).touchAction === 'auto').length"
    assert player("#table, #table :is(button, p, div)").evaluate_all(zoomable) == 0


def test_new_game_asks_first(phone):
    match = phone.sit(DRAW)
    phone.tap("#open-setup", "#stay")
    assert match.status == "playing"
    phone.tap("#open-setup", "#new")
    assert match.status == "abandoned"
