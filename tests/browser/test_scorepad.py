"""An evening on the score pad for two, for four and for three, each with a correction."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

SMALL = (320, 454)
CLIPPING = Path(__file__).with_name("clipping.js").read_text()
CUT_SHORT = """() => [...document.querySelectorAll("#ledger :is(th, td), #standing dt")]
  .filter((cell) => cell.scrollWidth > cell.clientWidth + 1).map((cell) => cell.innerText)"""


@pytest.fixture
def player(phone):
    """The one whose pages are audited."""
    return phone


def name_the_players(player, *names):
    player.page.goto("/scorepad/")
    if len(names) > 2:
        player("#seating-three" if len(names) == 3 else "#seating-partners").check()
    expect(player(".name input:visible")).to_have_count(len(names))
    for field, name in zip(("#first", "#second", "#third", "#fourth"), names, strict=False):
        player(field).fill(name)


def counts(player, knocker, count=0, against=0, hand=""):
    player(f"#{hand}knocker-{knocker}").check()
    if knocker != "wall":
        player(f"#{hand}count-{count}").check()
        player(f"#{hand}against").fill(str(against))


def points(player, winner, scored, hand=""):
    player(f"#{hand}by-points").check()
    expect(player(f"#{hand}against")).to_be_hidden()
    player(f"#{hand}winner-{winner}").check()
    player(f"#{hand}points").fill(str(scored))


def enter(player, then):
    player("#enter").click()
    expect(player("#deal, #verdict")).to_have_text(then)


def assert_prints_as_the_pad_alone(player):
    player.page.emulate_media(media="print")
    expect(player("main :is(button, input, .button):visible")).to_have_count(0)
    expect(player("#ledger")).to_be_visible()
    player.page.emulate_media(media="screen")


def test_an_evening_for_two(phone, audit):
    name_the_players(phone, "Ann", "Bob")
    phone("#start").click()
    for hand, then in (
        ((0, 4, 21), "Hand 2: Bob deals"),
        (("wall",), "Hand 3: Ann deals"),
        ((0, 8, 6), "Hand 4: Bob deals"),
    ):
        counts(phone, *hand)
        enter(phone, then)
    audit("score pad", [SMALL])
    counts(phone, 1, 0, 50)
    enter(phone, "Bob wins the match")
    expect(phone("#standing dd")).to_have_text(["42", "252"])

    phone("#ledger tbody a").nth(2).click()
    counts(phone, 0, 8, 16)
    enter(phone, "Hand 5: Ann deals")
    expect(phone("#standing dd")).to_have_text(["25", "75"])
    assert_prints_as_the_pad_alone(phone)


def test_an_evening_for_four(phone, audit):
    name_the_players(phone, "Grandma", "Bob", "Grandpa", "Di")
    audit("a pad's form for partners", [SMALL])
    phone("#start").click()
    expect(phone(".pairing")).to_have_text(["Grandma against Grandpa", "Bob against Di"])
    counts(phone, 0, 4, "10+10+2")
    counts(phone, 0, 1, 10, hand="second-")
    enter(phone, "Hand 2: Grandma & Bob deal")
    expect(phone(".pairing")).to_have_text(["Grandma against Di", "Bob against Grandpa"])
    points(phone, 0, 8)
    points(phone, 1, 13, hand="second-")
    enter(phone, "Hand 3: Grandpa & Di deal")

    phone("#ledger tbody a").nth(1).click()
    phone("#second-points").fill("31")
    enter(phone, "Hand 3: Grandpa & Di deal")
    expect(phone("#standing dd")).to_have_text(["27", "23"])
    audit("a pad for partners", [SMALL])
    assert phone.page.evaluate(CUT_SHORT) == []

    points(phone, 0, 60)
    points(phone, 0, 40, hand="second-")
    enter(phone, "Grandma & Bob win the match")
    expect(phone("#settlement p")).to_have_text("Grandma & Bob are 229 ahead of Grandpa & Di.")
    assert_prints_as_the_pad_alone(phone)
    phone("#again").click()
    expect(phone("#running-total p")).to_have_text("Grandma & Bob are 229 ahead of Grandpa & Di.")


def test_an_evening_for_three(phone, audit):
    name_the_players(phone, "Ann", "Bob", "Cy")
    phone("#start").click()
    expect(phone("#sits-out")).to_have_text("Cy sits out")
    counts(phone, 0, 8, 6)
    enter(phone, "Hand 2: Cy deals to Bob")

    phone("#ledger tbody a").click()
    counts(phone, 0, 0, 35)
    enter(phone, "Hand 2: Cy deals to Ann")
    phone("#other-players summary").click()
    phone("#other-players a").filter(has_text="Ann sits out").click()
    expect(phone("#deal")).to_have_text("Hand 2: Cy deals to Bob")
    points(phone, 0, 20)
    enter(phone, "Hand 3: Ann deals to Bob")
    points(phone, 0, 45)
    enter(phone, "Ann wins the match")
    expect(phone("#standing dd")).to_have_text(["255", "45", "0"])
    expect(phone("#settlement p")).to_contain_text(["210 ahead", "355 ahead", "45 ahead"])
    audit("a pad for three", [SMALL])
    assert phone.page.evaluate(CUT_SHORT) == []
    assert_prints_as_the_pad_alone(phone)


def test_two_like_names_are_told_apart_on_a_narrow_hollywood_pad(phone):
    phone.resize(SMALL)
    name_the_players(phone, "Grandma", "Grandpa")
    phone("#options > summary").click()
    phone("#hollywood-option").check()
    phone("#start").click()
    expect(phone("#ledger .names th")).to_have_text(["G’ma", "G’pa"] * 3)
    assert phone.page.evaluate(CUT_SHORT) == []


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_long_name_is_broken_on_a_narrow_pad(phone, players):
    phone.resize(SMALL)
    names = "Christopher", "Wilhelmina Wolfeschlegel", "Maximiliane", "Alexandria"
    name_the_players(phone, *names[:players])
    phone("#start").click()
    expect(phone("#ledger")).to_be_visible()
    phone.page.evaluate("document.fonts.ready")
    assert phone.page.evaluate(CLIPPING, []) == []
