"""What happened is easy to see, at any size of screen and text."""

import pytest
from playwright.sync_api import expect

from engine.rules import Rules
from tests.browser import tour
from tests.browser.fitting import SIZES, misfits
from tests.browser.player import DESKTOP, PHONE
from tests.browser.staging import DISCARD, DRAW, MINE, UPCARD, Visitor, stage
from tests.support.positions import position

TABLET, NARROWEST = (1024, 700), (320, 454)
THREE_TAKEN = position(
    "TH JH QH 7C 7D 7S AS 2D 9C KS",
    "5S 6S 8H 8D 3C 4C JC QD 9D 2H",
    upcard="5D",
    stock="3S 6C 4H",
    moves="pass, take, discard 2H, draw, discard 9C, take, discard JC, draw, discard 6C, take, "
    "discard QD",
)
LONG_PAD = [(hand % 2, 5 + hand * 7 % 11, "knock") for hand in range(11)]
DOUBLE_TEXT = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { font-size: 200% !important }");
  document.adoptedStyleSheets = [sheet];
}"""
CUT = "parts => parts.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.innerText)"


def box(player, selector):
    return player(selector).first.bounding_box()


def style(player, selector, name):
    return player(selector).first.evaluate("(part, name) => getComputedStyle(part)[name]", name)


def overlap(player, *selectors):
    a, b = (box(player, it) for it in selectors)
    return all(
        a[at] < b[at] + b[size] and b[at] < a[at] + a[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_a_take_stands_out_and_the_taken_cards_stay_in_view(phone):
    phone.sit(THREE_TAKEN, level="casual")
    expect(phone("#taken [data-card]")).to_have_count(3)
    assert style(phone, ".their-move", "backgroundColor") == "rgb(236, 200, 119)"
    assert style(phone, "#message .label", "color") == style(phone, "#cQD", "fill")
    assert style(phone, "#message .label", "backgroundColor") == "rgb(253, 249, 238)"
    assert misfits(phone, "three taken") == []
    phone.sit(THREE_TAKEN, level="expert")
    expect(phone("#taken")).to_have_count(0)
    phone.choose("[value=always]")
    expect(phone("#taken")).to_be_in_viewport(ratio=1)


def test_a_draw_moves_no_card_that_stands_before_it(phone):
    phone.sit(position(MINE, upcard="8S", stock="QC", moves="pass, pass"))
    staying = [f"#card-{card}" for card in phone.hand[:-1]]

    def places():
        found = []
        for size in (PHONE, NARROWEST, DESKTOP):
            phone.resize(size)
            found += [box(phone, card)["x"] for card in staying]
        return found

    before = places()
    phone.tap("#stock")
    assert places() == pytest.approx(before, abs=1.5)


def test_the_tracker_is_on_the_felt_of_a_phone(phone):
    phone.sit(THREE_TAKEN)
    phone.choose("[name=tracker]")
    expect(phone(".glance .is-theirs").last).to_be_in_viewport(ratio=1)
    phone.tap("#stock")
    assert misfits(phone, "tracker") == []
    phone.resize(NARROWEST)
    phone.tap(".glance button")
    expect(phone("#tracker")).to_be_in_viewport()


def test_a_puzzles_discards_are_on_the_felt(phone):
    phone.page.goto("/puzzles/")
    phone("#begin").click()
    phone.page.wait_for_url("**/m/**")
    phone.settle()
    thrown = phone("#story li").filter(has_text="threw").count()
    thrown += phone("#discards").filter(has_text="Upcard").count()
    expect(phone("#discards .label")).to_have_count(thrown)
    assert misfits(phone, "a puzzle") == []


def test_a_tablet_gives_its_cards_the_room_and_bigger_gives_them_the_screen(arrive):
    player = arrive(TABLET)
    player.sit(THREE_TAKEN, level="easy")
    player.tap("#stock")
    expect(player("#side")).to_be_hidden()
    usual = box(player, "#card-2D")["width"]
    assert usual > 70
    assert not any("bigger.css" in request.url for request in player.requests)
    player.choose("[name=large_faces]")
    player.until(lambda: box(player, "#card-2D")["width"] > 1.6 * usual)
    assert style(player, "html", "fontSize") == "20px"
    player.reload()
    assert misfits(player, "bigger") == []
    expect(player("#side")).to_be_hidden()


def test_double_text_and_double_zoom_both_work(desktop):
    desktop.sit(DISCARD, pad=LONG_PAD[:3])
    desktop.tap("#card-KS")
    for size in ((512, 350), (422, 170), (640, 360)):
        desktop.resize(size)
        for part in ("#discard", "#knock", "#stock", "#card-KS", "#card-3H"):
            expect(desktop(part)).to_be_in_viewport(ratio=0.95)
    desktop.page.evaluate(DOUBLE_TEXT)
    assert misfits(desktop, "double text", [TABLET, DESKTOP]) == []
    assert not overlap(desktop, ".beside-pad", ".match-rules")
    assert desktop(".beside-pad .who, #side, .pad th").evaluate_all(CUT) == []
    desktop.resize(TABLET)
    desktop.poke("#open-menu")
    assert desktop("#menu, #menu .segments").evaluate_all(CUT) == []
    desktop.type("Escape")
    desktop.resize(PHONE)
    desktop.tap("#open-pad")
    assert desktop("html, #open-pad .who, #side, .pad th").evaluate_all(CUT) == []


def test_a_turn_at_another_table_covers_neither_the_goal_nor_their_cards(phone, server):
    stage(phone.visitor, DRAW, friend=Visitor(server), name="Ann")
    for state, part in ((UPCARD, "#goal"), (DRAW, "#taken")):
        phone.sit(state, level="easy")
        for size in (NARROWEST, PHONE, (844, 340), DESKTOP):
            phone.resize(size)
            for covered in (part, ".score:visible", "#open-menu"):
                assert not overlap(phone, "a.elsewhere", covered), size
        assert misfits(phone, part) == []


def test_nine_loose_cards_are_one_row_and_a_match_ends_on_its_deciding_hand(phone):
    theirs = "6H 7C 2S 5S 8C TD JC KH QS JD"
    state = position(MINE, theirs, upcard="8S", stock="AC", moves="pass, pass, draw")
    phone.sit(state, pad=LONG_PAD)
    phone.tap("#card-KS", "#knock")
    tops = phone(".theirs .loose .card").evaluate_all("all => all.map((card) => card.offsetTop)")
    assert (len(tops), len(set(tops))) == (9, 1)
    phone.tap("#see-result")
    for row in ("tbody tr:last-child", "tfoot tr:last-child"):
        expect(phone(f".pad {row}")).to_be_in_viewport(ratio=1)
    assert not overlap(phone, ".pad tbody tr:last-child td", ".pad tfoot tr:last-child")
    phone.tap("#all-hands summary")
    expect(phone(".pad tbody tr:visible")).to_have_count(12)
    result = "–".join(phone(".final-score dd").all_inner_texts())
    phone.page.goto("/history/")
    expect(phone(".row-score")).to_have_text(result)
    expect(phone(".rows")).to_contain_text("117–57 before bonuses")


def test_a_loser_with_the_higher_total_is_explained_beside_the_totals(phone):
    phone.sit(DISCARD, pad=[*[(1, 9, "knock")] * 11, (0, 45, "gin")])
    phone.tap("#card-KS", "#knock", "#see-result")
    mine, theirs = map(int, phone(".final-score dd").all_inner_texts())
    assert mine < theirs
    expect(phone("#finale").get_by_text("Reaching 100 first wins")).to_be_in_viewport(ratio=1)


def test_two_names_that_begin_alike_are_told_apart_on_the_narrowest_pad(arrive):
    player = arrive(NARROWEST)
    tour.send_form(player, "/one-device/", "#hollywood-option")
    player.settle()
    player.tap("#open-pad")
    names = player(".pad .names th")
    assert len(set(names.all_inner_texts())) == 2
    assert names.evaluate_all(CUT) == []


def test_bigger_cards_are_never_smaller(arrive):
    widths = []
    for bigger in (False, True):
        player = arrive(settings={"large_faces": bigger})
        player.sit(DISCARD)
        widths.append([])
        for size in SIZES:
            player.resize(size)
            widths[-1].append(box(player, "#card-KS .face")["width"])
    assert all(usual <= big for usual, big in zip(*widths, strict=True)), widths


def test_the_buttons_after_a_practice_stand_clear_of_the_paper(arrive):
    player = arrive((390, 720))
    player.page.goto("/analysis/?hand=3H+4H+5H+9C+9D+9S+AS+2C+4D+KS+AC&they_threw=JD")
    player.page.get_by_role("button", name="Play on").click()
    player.page.wait_for_url("**/m/**")
    player.settle()
    player.tap("#card-KS", "#knock")
    expect(player("#again")).to_be_in_viewport(ratio=1)
    assert not overlap(player, "#again", "#side")


def test_a_tables_printable_rules_are_its_own(desktop):
    desktop.sit(DRAW._replace(rules=Rules.preset("classic", target=250)))
    desktop("#print-rules").click()
    expect(desktop("main")).to_contain_text("Classic")
    expect(desktop("main")).to_contain_text("250")


@pytest.mark.parametrize("language", ["es", "fr", "de"])
def test_our_own_words_are_whole_on_the_narrowest_bar_and_pad(arrive, language):
    player = arrive(NARROWEST)
    player.visitor.post("/language/", language=language)
    for rules in (Rules(target=250), Rules(target=250, hollywood=True)):
        player.sit(THREE_TAKEN._replace(rules=rules), pad=LONG_PAD, level="easy")
        assert misfits(player, language, [NARROWEST]) == []
        player.tap("#open-pad")
        assert player("#open-pad .who, .their-move, #side, .pad th").evaluate_all(CUT) == []
