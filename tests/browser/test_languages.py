"""German has the longest words, and the smallest phone must have room for them."""

from playwright.sync_api import expect

from tests.browser.fitting import MEASURE
from tests.browser.staging import DISCARD, DRAW, GIN, UPCARD, stage

NARROW = (320, 454)
SPILT = """() => [
  ...document.querySelectorAll("html, dialog[open], button, .button, .way, .segments")]
  .filter((part) => part.clientWidth && !part.matches("[data-card], .heap"))
  .filter((part) => part.scrollWidth > part.clientWidth + 1)
  .map((part) => `${part.innerText.slice(0, 40)} spills out`)"""


def test_the_table_fits_the_narrowest_phone_in_german(arrive):
    player, found = arrive(NARROW), []
    player.visitor.post("/language/", language="de")

    def measure(label, whole=True):
        faults = player.page.evaluate(MEASURE)["faults"] if whole else []
        found.extend(f"{label}: {fault}" for fault in faults + player.page.evaluate(SPILT))

    player.open()
    expect(player("html")).to_have_attribute("lang", "de")
    measure("start")
    for label, state, keys in (
        ("upcard", UPCARD, ["ArrowLeft"]),
        ("upcard hint", UPCARD, ["h"]),
        ("refusal", DRAW, ["f", "d"]),
        ("discard", DISCARD, ["ArrowLeft"]),
        ("knock hint", DISCARD, ["h"]),
        ("gin question", GIN, ["ArrowLeft", "Enter"]),
    ):
        player.sit(state)
        player.press(*keys)
        measure(label)
    match = stage(player.visitor, DISCARD)
    player.visitor.tap(match, "knock KS")
    assert player.open(f"/m/{match.id}/") == "showdown"
    measure("showdown")
    match = stage(player.visitor, GIN, pad=[(0, 99, "gin")])
    player.visitor.tap(match, "knock KS")
    player.open(f"/m/{match.id}/")
    measure("match end", whole=False)
    player.page.locator("[commandfor=menu]").first.click()
    measure("menu", whole=False)
    assert not found, "\n".join(found)
