"""The screens that no address leads to. Each walk brings them up in turn, and gives their names."""

import json

from engine.card import text
from engine.rules import Rules
from play.site.views.addresses import address_in
from tests.browser.player import sensible_move
from tests.browser.staging import DISCARD, DRAW, GIN, UPCARD, Visitor, sql, stage
from tests.browser.tour import HOLLYWOOD, LONG_PAD, NAMES

OKLAHOMA = UPCARD._replace(rules=Rules.preset("oklahoma"))


def at_the_table(player, language):
    me, cookies = player.visitor, player.context.cookies()
    player.context.clear_cookies()
    player.open(address_in(language, "/"))
    yield "a newcomer's front door"
    player.context.add_cookies(cookies)
    for name, state, keys in (
        ("upcard, with a hint", OKLAHOMA, ["h"]),
        ("refusal", DRAW, ["f", "d"]),
        ("question about gin", GIN, ["ArrowLeft", "Enter"]),
        ("discard, with a hint", DISCARD, ["ArrowLeft", "h"]),
    ):
        match = player.sit(state, pad=LONG_PAD, level="expert")
        player.press(*keys)
        yield name
    for opener in ("#open-pad", "#open-menu"):
        player.poke(opener)
        yield opener
        player.type("Escape")
    player("#elsewhere").evaluate("notice => notice.replaceChildren()")
    yield "with no turn at another table"
    player.tap("#open-setup")
    yield "front door over a match"
    me.tap(match, "knock KS")
    player.open(f"/m/{match.id}/")
    yield "match's end"
    match = stage(me, HOLLYWOOD, pad=LONG_PAD)
    me.tap(match, "knock KS")
    player.open(f"/m/{match.id}/")
    yield "Hollywood showdown"
    player.poke("#open-pad")
    yield "Hollywood pad"
    player.sit(DISCARD, friend=Visitor(me.server), name=NAMES[0])
    player.tap("#card-4D", "#discard")
    yield "waiting for a friend"
    player.tap("#open-pad", "#resign")
    yield "question about resigning"
    player.tap("#resign-now")
    yield "resigned"


def with_a_stranger(player):
    me, other = player.visitor, Visitor(player.server)
    me.post("/someone/")
    for address in ("/someone/", "/puzzles/"):
        player.page.goto(address)
        yield f"first in line, on {address}"
    other.post("/someone/")
    other.post("/someone/answer/", answer="yes")
    player("#seek-yes").wait_for()
    yield "someone is ready"
    player.poke("#seek-yes")
    player("#seek[data-state=agreed]").wait_for()
    other.post("/someone/answer/", answer="yes")
    player.page.wait_for_url("**/m/*/")
    player.settle()
    yield "a rated table"
    match = player.match
    player.page.goto("/analysis/")
    yield "the analysis board, closed"
    mine = "SELECT * FROM play_seat WHERE match_id = ? AND visitor_id = ?"
    seat = sql(player.server, mine, match.id, me.id)[0]["index"]
    sql(
        player.server,
        "UPDATE play_deal SET number = 2, dealer = ?, deck = ?, moves = ? WHERE match_id = ?",
        *(1 - seat, text(DISCARD.deck), ",".join(map(str, DISCARD.moves)), match.id),
    )
    nearly_won = "UPDATE play_match SET turn = ?, pad = ? WHERE id = ?"
    sql(player.server, nearly_won, seat, json.dumps([[seat, 90, "gin", 1]]), match.id)
    me.tap(match, "knock KS")
    assert player.open(f"/m/{match.id}/") == "over"
    yield "a rated match's end"


def after_a_form(player):
    def send(button, answer):
        player(button).click()
        player(answer).wait_for(state="attached")

    player.page.goto("/puzzles/")
    send("#begin", "#hand")
    player.settle()
    player.make(sensible_move(player.match))
    yield "a puzzle's solution"
    for button, answer in (
        ("[name=make][value=link]", "#code"),
        ("[name=make][value=key]", "#key"),
        ("[name=sign-out]", "[name=sure]"),
    ):
        player.page.goto("/devices/")
        send(button, answer)
        yield f"devices, after {button}"
    match = stage(player.visitor, DISCARD, friend=Visitor(player.server), name=NAMES[0])
    player.visitor.tap(match, "knock KS", "resign now")
    player.page.goto("/records/")
    send("#check", ".notice")
    yield "a refused form"
    player("#record-text").fill(player.context.request.get(f"/m/{match.id}/record/").text())
    send("#check", "#verdict")
    yield "a sound record"
    player.page.goto(player("#hands a").first.get_attribute("href"))
    yield "a record's hand"
