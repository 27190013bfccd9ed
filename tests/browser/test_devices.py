"""One person's games on several devices, on both databases."""

import pytest
from playwright.sync_api import expect

from tests.browser.databases import server_on
from tests.browser.player import DESKTOP, PHONE
from tests.browser.staging import GIN


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def site(request, server, tmp_path_factory):
    if request.param == "sqlite":
        yield server
        return
    folder = tmp_path_factory.mktemp("postgres")
    key = (server.data_dir / "secret-key").read_text().strip()
    with server_on("postgres", folder, server, GIN_SECRET_KEY=key) as running:
        yield running


@pytest.fixture
def newcomer(arrive, site):
    return lambda size: arrive(size, stranger=True, at=site, reduced_motion="reduce")


@pytest.fixture
def player(phone):
    return phone


def press(player, name):
    with player.page.expect_navigation():
        player.page.get_by_role("button", name=name).click()


def made(player, button, field):
    player.page.goto("/devices/")
    press(player, button)
    return player(field).input_value()


def start(player):
    """A new match, with a card drawn and none thrown."""
    player.open()
    phase = player.tap("button[value=new]:visible")
    while phase == "showdown":  # The deals are random, and the computer may knock at once.
        phase = player.tap("#next")
    assert player.tap("#pile") == "discard"
    return player


def throw(player):
    before = player("#version").input_value()
    for card in player.hand:
        player.tap(f"#card-{card}")
        if player.lifted:  # The card just taken cannot be.
            break
    player.tap("#discard")
    assert player("#version").input_value() != before


def keeps_up(watcher, mover):
    expect(watcher("#version")).to_have_value(mover("#version").input_value())
    assert (watcher.settle(), watcher.hand) == (mover.settle(), mover.hand)


def streams(player):
    return [each for each in player.requests if each.url.endswith("/events")]


def test_a_hand_moves_from_a_phone_to_a_laptop_and_back_until_it_is_signed_out(newcomer, site):
    phone, laptop = start(newcomer(PHONE)), newcomer(DESKTOP)
    hand = phone.hand
    assert streams(phone) == []
    link = made(phone, "Add a device", "#link")
    laptop.page.goto(link)
    press(laptop, "Use this device")
    assert (laptop.settle(), laptop.hand) == ("discard", hand)

    phone.open()
    throw(laptop)
    keeps_up(phone, laptop)
    phone.tap("#next" if phone.settle() == "showdown" else "#stock")
    keeps_up(laptop, phone)
    assert streams(phone)

    phone.excused.append("404")
    laptop.page.goto("/devices/")
    press(laptop, "Sign out")
    phone.sees_phase("start")
    token = link.split("/")[-2]
    assert [each for each in laptop.requests if token in each.headers.get("referer", "")] == []
    assert token not in site.log.read_text()


def test_a_key_recovers_a_hand_in_an_empty_browser(newcomer):
    lost, found = start(newcomer(PHONE)), newcomer(DESKTOP)
    hand, key = lost.hand, made(lost, "Make a recovery key", "#key")
    found.page.goto("/recover/")
    found.page.get_by_label("Recovery key").fill(key.lower().replace("-", " "))
    press(found, "Recover")
    assert (found.settle(), found.hand) == ("discard", hand)
    throw(found)


def test_two_histories_are_merged_by_a_typed_code(newcomer):
    both = phone, laptop = start(newcomer(PHONE)), start(newcomer(DESKTOP))
    hands = {each("#match").input_value(): each.hand for each in both}
    made(laptop, "Add a device", "#link")
    phone.page.goto("/devices/")
    phone.page.get_by_label("Code from").fill(laptop("#code").inner_text())
    press(phone, "Continue")
    expect(phone("main")).to_contain_text("will be merged")
    press(phone, "Use this device")
    for each in both:
        each.page.goto("/history/")
        expect(each("main a[href^='/m/']")).to_have_count(2)
        for match_id, hand in hands.items():
            assert (each.open(f"/m/{match_id}/"), each.hand) == ("discard", hand)


def test_axe_finds_nothing_on_the_way(player, arrive, audit):
    sizes = [(320, 454)]
    player.sit(GIN, pad=[(0, 90, "knock")])
    player.tap("#card-KS", "#knock")
    expect(player("#key-offer")).to_be_attached()
    audit("the offer", sizes)
    made(player, "Make a recovery key", "#key")
    audit("a key", sizes)
    assert player("#key").evaluate("key => key.scrollWidth <= key.clientWidth")
    made(player, "Add a device", "#link")
    audit("a link", sizes)
    other = arrive()
    for page in (made(other, "Add a device", "#link"), "/devices/add/", "/recover/", "/devices/"):
        player.page.goto(page)
        audit(page, sizes)
