"""Sorting the hand, and putting it in one's own order."""

from playwright.sync_api import expect

from tests.browser.player import Gate
from tests.browser.staging import DISCARD, DRAW

MELDED = ["3H", "4H", "5H", "9C", "9D", "9S"]


def barred(player):
    return sorted(player("#hand .melded").evaluate_all("all => all.map(c => c.dataset.card)"))


def test_each_sort_keeps_the_meld_bars_and_the_count_and_is_remembered(phone):
    phone.sit(DRAW)
    assert sorted(phone.hand[:6]) == MELDED
    for order in ("2C 9C 4D 9D AS 9S KS 3H 4H 5H", "AS 2C 3H 4D 4H 5H 9C 9D 9S KS"):
        phone.tap("#sort")
        assert (phone.hand, barred(phone)) == (order.split(), MELDED)
        expect(phone("#deadwood")).to_have_text("Deadwood 17")
    phone.reload()
    assert phone.hand == order.split()


def test_a_dragged_order_survives_a_draw_and_a_reload(player):
    player.sit(DRAW)
    *others, last = player.hand
    player.drag(player.centre(f"#card-{last}"), player.centre(f"#card-{others[1]}"))
    player.settle()
    order = [others[0], last, *others[1:]]
    assert (player.hand, barred(player)) == (order, MELDED)
    player.tap("#stock")
    player.reload()
    assert player.hand == [*order, "AC"]
    expect(player("#deadwood")).to_have_text("Deadwood 18 at best 8 after a throw")


def test_only_a_drop_on_the_pile_throws_a_dragged_card(player):
    match = player.sit(DISCARD)
    player.tap("#card-KS")
    order, (x, y) = player.hand, player.centre("#card-KS")
    pile, stock, button = map(player.centre, ("#pile", "#stock", "#discard"))
    for path in ([stock], [button], [pile, (x, y)], [(x, y - 40), (x, y)]):
        player.drag(player.centre("#card-KS"), *path)
        player.settle()
        assert (match.moves_since(DISCARD), player.lifted) == ([], ["KS"])
        assert player.hand == order
    player.drag(player.centre("#card-4D"), pile)
    assert (player.settle(), match.moves_since(DISCARD)) == ("draw", ["discard 4D"])
    player.drag(player.centre("#card-KS"), pile)
    expect(player(".refusal")).to_contain_text("raw")
    assert match.moves_since(DISCARD) == ["discard 4D"]


def test_a_tap_that_slips_a_little_still_picks(player):
    player.sit(DISCARD)
    x, y = player.centre("#card-4D")
    player.drag((x, y), (x + 5, y + 4))
    expect(player("#card-4D")).to_have_attribute("aria-pressed", "true")


def test_a_dropped_card_stays_put_while_earlier_replies_arrive(desktop):
    desktop.sit(DISCARD)
    gate = Gate(desktop)
    desktop.poke("#card-4D")
    *others, last = desktop.hand
    desktop.drag(desktop.centre(f"#card-{last}"), desktop.centre(f"#card-{others[0]}"))
    gate.next().continue_()
    desktop.until(lambda: gate.held)
    assert desktop.hand == [last, *others]
    gate.open()
    assert desktop.hand == [last, *others]


def test_shift_and_arrows_move_a_card_and_say_where_it_is(desktop):
    desktop.sit(DRAW)
    first, *others = desktop.hand
    desktop.type("ArrowRight", *["Shift+ArrowRight"] * 8, "Shift+ArrowLeft")
    desktop.settle()
    assert desktop.hand == [*others[:7], first, *others[7:]]
    assert desktop.focus == f"card-{first}"
    expect(desktop("#announcer")).to_contain_text("8 of 10")


def test_the_first_drag_moves_no_other_card(phone):
    places = """() => Object.fromEntries([...document.querySelectorAll("#hand [data-card]")]
      .map((card) => [card.dataset.card, [card.offsetLeft, card.offsetTop]]))"""
    phone.sit(DRAW)
    *_, one, other = phone.hand
    before = phone.page.evaluate(places)
    phone.drag(phone.centre(f"#card-{other}"), phone.centre(f"#card-{one}"))
    phone.settle()
    phone.reload()
    assert phone.page.evaluate(places) == before | {one: before[other], other: before[one]}
