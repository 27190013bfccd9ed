"""The table through the accessibility tree."""

import re

from playwright.sync_api import expect

from tests.browser.staging import DISCARD, DRAW

ANSWERS = {
    "Read my hand": "You: run from three to five of hearts, set of nines. Deadwood 17: ace of "
    "spades, two of clubs, four of diamonds and king of spades.",
    "Read the pile": "Pile, jack of diamonds on top.",
    "Read what they took": "Computer took, and still holds, eight of spades.",
    "Read the stock": "31 cards in the stock.",
    "Read the score": "Match to 100: You 18, Computer 0.",
    "Read the clock": "No clock is running.",
}


def test_buttons_and_keys_ask_and_leave_the_focus_where_it_was(desktop):
    desktop.sit(DRAW, pad=[(0, 18, "knock")])
    region = desktop("#announcer")
    for name, answer in ANSWERS.items():
        button = desktop.page.get_by_role("button", name=name)
        button.press("Enter")
        expect(region).to_have_text(answer)
        expect(button).to_be_focused()
    desktop.press("d")
    for digit, words in ((4, "30 cards"), (7, "You drew ace of clubs")):
        desktop.press(f"Alt+Shift+Digit{digit}")
        expect(region).to_contain_text(words)
    # A reader speaks a live region only when its text changes.
    once = region.text_content()
    desktop.press("Alt+Shift+Digit7")
    assert region.text_content() != once == region.text_content().strip()
    assert desktop.focus == "card-AC"


def test_the_table_has_headings_reads_briefly_and_tells_the_whole_showdown(desktop):
    desktop.sit(DISCARD)
    headings = desktop("#felt").get_by_role("heading")
    expect(headings).to_have_text(["Computer", "The piles", "Your hand"])
    images = re.findall('img(?: "(.*?)")?', desktop(".their-move").aria_snapshot())
    assert images == ["eight of spades", "jack of diamonds"]
    region = desktop("#announcer")
    for key, words in (("ArrowLeft", "Leaves 8. You can knock."), ("ArrowLeft", "Leaves 14.")):
        desktop.press(key)
        expect(region).to_have_text(words)
    desktop.press("ArrowRight", "k")
    for words in (
        "You: run from three to five of hearts, set of nines. Deadwood 8",
        "Computer: no melds. Deadwood 63",
        "Laid off: six of hearts, seven of hearts.",
        "Match to 100: You 55, Computer 0.",
    ):
        expect(region).to_contain_text(words)
