"""A club's people, each with a browser."""

import csv
from urllib.parse import urlsplit

from play.models import ClubTable, Member
from play.models.clubs import State
from tests.site.browser import Browser, words
from tests.site.deals import OUT


class Club:
    """Olga organises it. The others join by its link, or are added with no device."""

    def __init__(self, joiners="", no_device="", **rules):
        self.olga = Browser().open("/clubs/")
        self.olga.press("Start a club", club="Tuesday Gin", name="Olga", **rules)
        self.home, self.browsers = self.olga.path, {"Olga": self.olga}
        self.link = urlsplit(self.olga["club-link"]["value"]).path
        for name in joiners.split():
            self.join(name)
        if no_device:
            self.olga.press("#add", names=no_device.replace(" ", ", "))

    def join(self, name):
        self.browsers[name] = Browser().open(self.link).press("Join", name=name)
        return self.browsers[name]

    def __getitem__(self, name):
        """Their browser, at the club's page."""
        return self.browsers[name].open(self.home)

    def member(self, name):
        return Member.objects.get(club=self.home.split("/")[2], name=name)

    def page_of(self, name, seen_by="Olga"):
        return self.browsers[seen_by].open(f"/clubs/members/{self.member(name).pk}/")

    def tick(self, *names):
        for name in names:
            self["Olga"].press(f"#tick-{self.member(name).pk}")

    def start(self, *, olga_plays=False):
        """A night with everyone at it."""
        self["Olga"].press("Start a night").press("#everyone")
        if not olga_plays:
            self.tick("Olga")
        return self

    def pair(self, medium="cards", **more):
        """Gives the new round's tables."""
        assert self["Olga"].press("#next-round", medium=medium, **more).status == 200
        return open_tables()

    def at(self, table, name="Olga"):
        return self.browsers[name].open(f"/clubs/tables/{table.pk}/")

    def score(self, table, first, second, by="Olga"):
        return self.at(table, by).press("#save-result", first=first, second=second)

    def sit(self, table):
        """Both players' browsers at an online table, by seat."""
        seated = (self.browsers[each.name] for each in (table.first, table.second))
        return [browser.open(f"/m/{table.match_id}/") for browser in seated]

    def standings(self, seen_by="Olga"):
        return standings(self[seen_by])

    def season(self, seen_by="Olga"):
        return self.browsers[seen_by].open(f"{self.home}season/")


def open_tables():
    return list(ClubTable.objects.filter(state=State.OPEN).order_by("number"))


def standings(browser):
    """By name: the place, wins and difference, then any other columns."""
    return {name: (place, *figures) for place, name, *figures in browser["standings"].rows[1:]}


def notice(browser):
    return next(words(it) for it in browser.all("p") if it.get("role") == "alert" and it.text)


def spreadsheet(browser, link):
    reply = browser.get(browser[link]["href"])
    assert reply["Content-Type"] == "text/csv; charset=utf-8"
    return list(csv.reader(reply.content.decode("utf-8-sig").splitlines()))


def play_hand(players, moves=OUT):
    """Whoever is first to move makes these moves. Both are left at the showdown."""
    next(each for each in players if each.reload().phase != "waiting").play(moves)
    return [each.reload() for each in players]


def play_hands(players, *hands):
    for moves in hands:
        for player in play_hand(players, moves):
            if player.phase == "showdown":
                player.press("#next")
