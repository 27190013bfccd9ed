"""A hand, a drag and a drawer in Firefox and WebKit, and what older Safaris lack."""

from functools import partial

import pytest
from playwright.sync_api import expect
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.other_browsers import firefox, webkit
from tests.browser.staging import DISCARD, DRAW, UPCARD, Visitor, stage

BROWSERS = {
    "Firefox": firefox,
    "WebKit": webkit,
    "WebKit without popovers": partial(webkit, "--features=-PopoverAttribute"),
}
NOTE_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""
CENTRE = """const box = document.querySelector(arguments[0]).getBoundingClientRect();
return [box.x + box.width / 2, box.y + box.height / 2];"""
SETTLED = "return document.querySelector('[data-htmx-powered] #table:not([aria-busy])')"


@pytest.mark.other_browsers
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
@pytest.mark.parametrize("name", BROWSERS)
def test_a_hand_a_drag_and_a_drawer(server, name):
    visitor = Visitor(server)
    match = stage(visitor, DRAW)
    with BROWSERS[name]() as driver:
        find = partial(driver.find_element, "css selector")
        run = driver.execute_script

        def act(chain):
            chain.perform()
            table = WebDriverWait(driver, 30, 0.1).until(lambda _: run(SETTLED))
            return table.get_attribute("data-phase")

        def tap(selector):
            # By its place, because WebKit's driver will not aim at what a drawer covers.
            x, y = run(CENTRE, selector)
            mouse = ActionChains(driver, duration=0)
            mouse.w3c_actions.pointer_action.move_to_location(x, y)
            return act(mouse.click())

        def drag(card, place):
            return act(ActionChains(driver, duration=0).drag_and_drop(find(card), find(place)))

        driver.set_window_size(600, 800)
        driver.get(f"{server.url}/robots.txt")
        for cookie, value in visitor.cookies.items():
            driver.add_cookie({"name": cookie, "value": value})
        driver.get(f"{server.url}/m/{match.id}/")
        run(NOTE_ERRORS)
        assert run("return 'popover' in document.body") == ("without" not in name)
        assert not any(find(drawer).is_displayed() for drawer in ("#menu", "#side", "#keys"))

        drag("#card-KS", "#hand [data-card]")
        assert find("#hand [data-card]").get_attribute("data-card") == "KS"
        assert act(ActionChains(driver).send_keys("d")) == "discard"
        tap("#card-KS")
        for opener, drawer in (("#open-menu", "#menu"), ("#open-pad", "#side")):
            tap(opener)
            assert find(drawer).is_displayed()
            tap("#knock" if drawer == "#side" else "#card-KS")
            assert not find(drawer).is_displayed()
        assert match.moves_since(DRAW) == ["draw"]
        assert drag("#card-4D", "#pile") == "draw"
        assert match.moves_since(DRAW) == ["draw", "discard 4D"]
        assert run("return errors") == []

        run("document.documentElement.dataset.pace = 'normal'")
        stage(visitor, DISCARD)
        run("document.dispatchEvent(new Event('visibilitychange'))")
        WebDriverWait(driver, 30, 0.1).until(lambda _: find("#table[data-phase=discard]"))
        act(ActionChains(driver).pause(0))
        tap("#card-KS")
        assert tap("#knock") == "showdown"
        assert find("#showdown").get_attribute("data-points") == "55"
        tap("#next")
        assert find("#table").get_attribute("data-round").endswith("/2")
        assert run("return errors") == []


SAFARI_15_4 = """
for (const name of ["popover", "showPopover", "hidePopover", "togglePopover", "inert"])
  delete HTMLElement.prototype[name];
delete HTMLFormElement.prototype.requestSubmit;
delete Element.prototype.checkVisibility;
delete Element.prototype.moveBefore;
delete Document.parseHTMLUnsafe;
delete AbortSignal.timeout;
delete Navigator.prototype.userActivation;
CSS.supports = () => false;"""


def test_the_scripts_use_nothing_that_safari_15_4_lacks(phone):
    phone.page.add_init_script(SAFARI_15_4)
    match = phone.sit(DRAW)
    phone.drag(phone.centre("#card-KS"), phone.centre("#card-3H"))
    phone.settle()
    phone.press("?", "Escape")
    phone.choose("[name=tracker]")
    phone.tap("#open-setup", "#stay", "#stock", "#card-KS", "#knock")
    assert match.moves_since(DRAW) == ["draw", "knock KS"]


def test_an_older_browser_plays_with_the_plain_forms(phone, server):
    phone.page.add_init_script("delete SubmitEvent.prototype.submitter")
    phone.scripted = False
    match = stage(phone.visitor, UPCARD, friend=Visitor(server))
    phone.open(f"/m/{match.id}/")
    phone.poke("#open-menu", "[name=four_colour]")
    phone.tap("#settings button")
    expect(phone("html")).to_have_attribute("data-four-colour", "")
    phone.poke("#open-pad", "#side [command=close]")
    assert phone.tap("#take", "#card-KS", "#card-KS") == "waiting"
    expect(phone("#look-again")).to_be_visible()
    assert not any("hx-request" in request.headers for request in phone.requests)
