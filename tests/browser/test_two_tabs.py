"""What is done in another tab neither spoils this one nor is undone by it."""

from playwright.sync_api import expect

from tests.browser.staging import DRAW


def test_a_setting_changed_in_an_old_tab_leaves_the_others(phone):
    phone.page.goto("/faq/")
    phone.visitor.post("/settings/", pace="relaxed", felt="blue", sound="on")
    for setting in ("[name=tracker]", "[name=sound]", "[name=tracker]"):
        phone.choose(setting)
    phone.page.reload()
    chosen = phone("#settings :checked").evaluate_all("all => all.map((it) => it.value)")
    assert chosen == ["relaxed", "gentle", "blue", "red"]


def test_a_table_keeps_its_language_when_another_tab_chooses_one(phone):
    phone.sit(DRAW)
    phone.visitor.post("/language/", language="de")
    phone.tap("#stock")
    expect(phone("#discard")).to_contain_text("Discard")
