"""A visitor who has done a little of everything, and every page that they can see."""

from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

from django.urls import Resolver404, URLPattern, get_resolver, resolve, reverse

from engine.rules import Rules
from tests.browser.player import sensible_move
from tests.browser.staging import DISCARD, DOOMED, DRAW, Match, Visitor, sql, stage

NAMES = ["Grandma", "Grandpa", "Christopher", "Christina"]
LONG_PAD = [(hand % 2, 3 + hand, ("knock", "undercut", "gin")[hand % 3]) for hand in range(10)]
HOLLYWOOD = DISCARD._replace(rules=Rules(hollywood=True))
LINKS = "[...document.links].filter(link => link.host === location.host).map(link => link.href)"


def routes(patterns=None, parameters=()):
    """Each named route, with its parameters. The same routes in other languages are left out."""
    for each in patterns or get_resolver().url_patterns:
        taken = (*parameters, *each.pattern.converters)
        if isinstance(each, URLPattern) and each.name:
            yield each.name, taken
        elif not isinstance(each, URLPattern) and not each.namespace:
            yield from routes(each.url_patterns, taken)


def route_of(address):
    try:
        return resolve(urlsplit(address).path).url_name
    except Resolver404:
        return None


def send_form(player, address, *choices, button="main .button.main"):
    """Open a page, type a name in each empty field, and press its button. Where does it lead?"""
    player.page.goto(address)
    player("details").evaluate_all("all => all.forEach(part => part.open = true)")
    player.poke(*choices)
    fields = player(button).first.locator("xpath=ancestor::form").locator("[type=text]:visible")
    for field, name in zip(fields.all(), NAMES, strict=False):
        field.fill(field.input_value() or name)
    with player.page.expect_navigation():
        player(button).first.click()
    return player.page.url


def play_out(match, *people):
    seats = sql(match.server, "SELECT * FROM play_seat WHERE match_id = ?", match.id)
    seated = {seat["index"]: it for seat in seats for it in people if it.id == seat["visitor_id"]}
    while match.status == "playing":
        if (state := match.state).over:
            onward = f"next {len(match.pad)}"
            for each in people:
                each.tap(match, onward)
        else:
            seated[state.turn].tap(match, sensible_move(match))


def on_screen(player):
    return Match(player.server, player.page.url.split("/")[-2])


def hold_a_club_night(player):
    """A duplicate round that is over, and a round with real cards that is not."""

    def press(selector, then):
        player(selector).first.click()
        player(then).first.wait_for()

    home, friend = send_form(player, "/clubs/"), Visitor(player.server)
    link = urlsplit(player("#club-link").input_value()).path
    friend.post(link, name=NAMES[2])
    player.page.reload()
    press("#start-night", "#everyone")
    press("#everyone", "#attendance h2:text(': 2')")
    player("#duplicate").check()
    press("#next-round", "#sit-down")
    press("#sit-down", "#table")
    play_out(on_screen(player), player.visitor, friend)
    played = sql(player.server, "SELECT id FROM play_clubtable WHERE match_id NOT NULL")[-1]
    player.page.goto(home)
    player("#medium-cards").check()
    press("#next-round", "#keep-score")
    press("#keep-score", "#by-points")
    score_a_hand(player)
    return [home, link, player.page.url, reverse("club-watch", args=[played["id"]])]


def score_a_hand(player):
    player.poke("#by-points", "#winner-0")
    player("#points").fill("31")
    with player.page.expect_navigation():
        player("#points").press("Enter")


def keep_a_pad(player, *choices):
    address = send_form(player, "/scorepad/", *choices)
    score_a_hand(player)
    return address


def invitation_from(host):
    host.post("/tap/", tap="invite", level="normal", rules="standard")
    hosted = """SELECT invitation FROM play_match JOIN play_seat ON match_id = play_match.id
        WHERE visitor_id = ?"""
    return f"/join/{sql(host.server, hosted, host.id)[0][0]}/"


def live_a_little(player):
    """Leave something on every page. Gives the addresses that no link would lead to first."""
    me, yesterday = player.visitor, datetime.now(UTC).date() - timedelta(1)
    lost = stage(me, DOOMED, pad=[(0, 12, "knock"), (1, 90, "gin")])
    me.tap(lost, "discard KC")
    won = stage(me, HOLLYWOOD, friend=Visitor(me.server), name=NAMES[0], pad=LONG_PAD)
    me.tap(won, "knock KS")
    stage(me, DRAW, friend=Visitor(me.server), name=NAMES[1])
    shown = stage(me, DRAW, friend=(friend := Visitor(me.server)), name=NAMES[2])
    for each in (me, friend):
        each.tap(shown, "watch")
    player.open(f"/m/{shown.id}/")
    watched = player("#watch").input_value()
    send_form(player, f"/daily/{yesterday}/")
    play_out(on_screen(player), me)
    hand = f"/m/{lost.id}/hands/3/"
    player.open("/new/")
    player.tap("#invite-friend")
    return [
        *(f"/m/{match.id}/pad/" for match in (lost, won)),
        *(f"{hand}{rest}" for rest in ("?step=3", "deal/")),
        f"/daily/{yesterday}/",
        "/analysis/?hand=2C+3C+4C+9D+9H+9S+AS+5H+6H+KD+2D&they_threw=KS+QH",
        "/nowhere/",
        f"/m/{player.match.id}/",
        invitation_from(Visitor(me.server)),
        send_form(player, hand, button="#swap-seats"),
        send_form(player, hand, button="#share"),
        *(send_form(player, page) for page in ("/daily/", "/learn/", "/puzzles/")),
        keep_a_pad(player, "#hollywood-option"),
        keep_a_pad(player, "#seating-three"),
        send_form(player, "/scorepad/", "#seating-partners"),
        send_form(player, "/one-device/", "#hollywood-option"),
        watched,
        *hold_a_club_night(player),
        (app := me.post("/alerts/app/").url),
        app.replace("alerts/app", "devices/add"),
        send_form(player, "/house-rules/new/"),
    ]


def is_a_page(player, address, redirects=0):
    reply = player.context.request.get(address, max_redirects=redirects)
    return reply.ok and reply.body().startswith(b"<!doctype html>")


def find_pages(player, known, met):
    """Visits the known addresses, and one of every other route. `met` gathers their routes."""
    plain = [reverse(name) for name, parameters in routes() if not parameters]
    to_visit = [*known, *(address for address in plain if is_a_page(player, address))]
    met.update(map(route_of, [*known, *plain]))
    for address in to_visit:
        player.page.goto(address)
        met.add(route_of(player.page.url))
        yield address
        for link in player.page.evaluate(LINKS):
            if (route := route_of(link)) not in met:
                met.add(route)
                if is_a_page(player, link, redirects=1):
                    to_visit.append(link)


def never_met(player, met):
    """The routes with parameters that answer a GET, and that the tour has not come to."""
    samples = {"number": 1, "day": "2026-01-01"}
    for name, parameters in routes():
        if parameters and name not in met:
            address = reverse(name, kwargs={it: samples.get(it, "0" * 24) for it in parameters})
            if player.context.request.get(address, max_redirects=0).status != 405:
                yield name
