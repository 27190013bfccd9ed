"""A club, its link and its members."""

import pytest

from play.clubs.services import clubs, members
from play.models import Club as ClubRow
from play.models import ClubTable, Member, Night, Season
from tests.site.browser import Browser, words
from tests.site.clubs.steps import Club, notice
from tests.site.rows import routes, row_counts


def roster(club, seen_by="Olga"):
    page = club.browsers[seen_by].open(f"{club.home}members/")
    return [words(row) for row in page["members"].all("li")]


def test_people_join_by_the_link_and_only_organisers_are_shown_it():
    club = Club("Ann Bea", no_device="Cy")
    assert roster(club, "Ann") == ["Ann You", "Bea", "Cy No device", "Olga Organiser"]
    assert (
        club.link not in club["Ann"].html + club.browsers["Ann"].open(f"{club.home}members/").html
    )
    assert club["Ann"].open(club.link).path == club.home
    assert "Tuesday Gin" in club["Ann"].open("/clubs/")["clubs"].text
    assert "Tuesday Gin" not in Browser().open("/clubs/").html


def test_a_club_needs_only_a_name_and_one_press_starts_one(me):
    me.open("/clubs/")
    assert notice(me.tab().press("Start a club", club=" ")) == "Give the club a name."
    assert "48" in notice(me.tab().press("Start a club", club="x" * 49))
    assert me.tab().press("Start a club", club="A").path == me.press("Start a club", club="A").path
    assert list(Member.objects.values_list("name", "organiser")) == [("Organiser", True)]


def test_opening_the_link_joins_nobody_and_a_lost_reply_joins_once():
    club = Club()
    before, ann = row_counts(), Browser().open(club.link)
    assert row_counts() == before
    ann.tab().press("Join", name="Ann")
    del ann.client.cookies["gin_session"]
    assert ann.press("Join", name="Ann").path == club.home
    assert Member.objects.count() == 2


@pytest.mark.parametrize(
    ("name", "reason"), [("", "Give a name"), (" aNN ", "already has"), ("cy", "choose the name")]
)
def test_every_member_has_a_name_of_their_own(name, reason):
    club = Club("Ann", no_device="Cy")
    refused = Browser().open(club.link).press("Join", name=name)
    assert reason in notice(refused)
    assert refused["name"].get("value", "") == name
    assert Member.objects.count() == 3


def test_a_place_is_claimed_once_with_its_results_and_can_be_freed_again():
    club = Club("Ann", no_device="Cy").start()
    club.score(club.pair()[0], 100, 40)
    before = club.standings()
    first, second = Browser().open(club.link), Browser().open(club.link)
    club.browsers["Cy"] = first.press("I am Cy")
    assert club.standings("Cy") == before
    assert "already taken" in notice(second.press("I am Cy"))
    club.page_of("Cy").press("#free")
    assert first.open(club.home).status == 404
    assert second.open(club.link).press("I am Cy").path == club.home


def test_a_replaced_link_is_dead_and_a_second_press_does_not_replace_the_new_one():
    club = Club("Ann")
    waiting, settings = Browser().open(club.link), club.olga.open(f"{club.home}settings/")
    new = settings.tab().press("#replace-link")["club-link"]["value"]
    assert settings.press("#replace-link")["club-link"]["value"] == new
    assert club.link not in new
    assert waiting.press("Join", name="Eve").status == 404
    assert club["Ann"].status == 200


def test_someone_removed_is_kept_out_until_they_are_brought_back():
    club = Club("Ann")
    club.page_of("Ann").press("#remove")
    assert club["Ann"].status == 404
    assert club.browsers["Ann"].get(club.home, htmx=True)["HX-Redirect"] == "/clubs/"
    assert club.browsers["Ann"].post(club.link, {"name": "Anne"}).status_code == 409
    club.page_of("Ann").press("#bring-back")
    assert club["Ann"].status == 200


def test_someone_who_left_comes_back_to_their_own_results():
    club = Club("Ann Bea").start()
    club.score(club.pair()[0], 100, 40)
    before = club.standings()
    club.page_of("Ann", "Ann").press("#remove").open(club.link).press("Join")
    assert club.standings("Ann") == before


def test_the_job_is_shared_and_never_left_undone():
    club = Club("Ann Bea", no_device="Cy")
    assert "needs an organiser" in notice(club.page_of("Olga").press("#demote"))
    assert "promote" not in club.page_of("Cy")
    club.page_of("Bea").press("#promote")
    club.page_of("Olga", "Bea").press("#demote")
    assert "start-night" not in club["Olga"]
    club.page_of("Bea", "Bea").press("#remove")
    assert "start-night" in club["Olga"], "it passes to the longest-standing member"


def test_a_club_that_nobody_could_open_is_deleted():
    club = Club(no_device="Cy Di").start()
    club.score(club.pair()[0], 100, 40)
    assert "will be deleted" in club.page_of("Olga").html
    club.olga.press("#remove")
    assert not ClubRow.objects.exists()


def test_deleting_a_club_closes_its_tables():
    club = Club("Ann Bea").start()
    ann, _ = club.sit(club.pair("online")[0])
    club.olga.open(f"{club.home}settings/").press("#delete")
    assert not Member.objects.exists()
    assert ann.open(ann.reload()["to-club"]["href"]).path == "/clubs/"


def test_new_rules_apply_from_the_next_round():
    club = Club("Ann Bea", target=50).start()
    (first,) = club.pair("online")
    club.olga.open(f"{club.home}settings/").press("#save-rules", rules="oklahoma")
    club.at(first).press("#void")
    (second,) = club.pair("online")
    assert (first.match.rules["target"], second.match.rules["name"]) == (50, "oklahoma")


def test_house_rules_made_for_the_club_are_chosen_on_the_way_back():
    club = Club()
    olga = club.olga.open(f"{club.home}settings/")
    olga.open(olga["own-rules"]["href"]).press("Save and use", gin_bonus="40").press("#save-rules")
    assert ClubRow.objects.get().rules["gin_bonus"] == 40


def test_the_limits_on_members_and_clubs_are_named(monkeypatch):
    monkeypatch.setattr(members, "MOST_MEMBERS", 2)
    monkeypatch.setattr(clubs, "MOST_CLUBS", 1)
    club, other = Club("Ann"), Club()
    assert "room for 2" in notice(Browser().open(club.link).press("Join", name="Bea"))
    refused = club["Olga"].press("#add", names="Cy")
    assert (refused.status, refused["names"]["value"]) == (429, "Cy")
    assert "of 1 clubs" in notice(club.olga.open(other.link).press("Join", name="Bea"))
    assert "of 1 clubs" in notice(club.olga.open("/clubs/").press("Start a club", club="More"))
    assert Member.objects.count() == 3


def addresses(club):
    """Every route of a club, each with a real id."""
    table = ClubTable.objects.exclude(second=None).first()
    ids = {
        "members": club.member("Olga").pk,
        "seasons": Season.objects.get().pk,
        "nights": Night.objects.get().pk,
        "rounds": table.round_id,
        "tables": table.pk,
        "{token}": table.first.club_id,
    }
    own = [it for it in routes() if it.startswith("/clubs/") and it.split("/")[2] in ids]
    assert len(own) == sum(it.startswith("/clubs/") for it in routes()) - 2
    return [it.format(token=ids[it.split("/")[2]], number=1) for it in own]


def stored():
    models = (ClubRow, Member, Season, Night, ClubTable)
    rows = [list(model.objects.order_by("pk").values()) for model in models]
    return rows, row_counts() | {"RateLimitHit": 0}


def test_nothing_of_a_club_opens_to_anyone_else():
    club = Club("Ann Bea").start()
    club.pair("online")
    other = Browser().new_game()
    before = stored()
    for address in addresses(club):
        replies = {other.get(address).status_code, other.post(address, {"do": "end"}).status_code}
        assert replies - {405} == {302 if address.endswith("return/") else 404}, address
    assert stored() == before


@pytest.mark.slow
def test_an_ordinary_member_can_do_nothing_that_an_organiser_can():
    club = Club("Ann Bea").start()
    (table,) = club.pair("online")
    cy, before = club.join("Cy"), stored()
    fields = {"names": "Eve", "name": "Eve", "club": "Mine", "rules": "classic", "medium": "cards"}
    fields |= {"after": 1, "first": 1, "second": 2, "seen": table.result.fingerprint}
    fields |= {"of": table.round_id, "leaves": table.first_id}
    night = table.round.night
    presses = {
        club.home: "start, add",
        f"{club.home}members/": "add",
        f"{club.home}settings/": "rename, rules, link, delete",
        f"/clubs/members/{table.first_id}/": "rename, promote, demote, free, remove, bring back",
        f"/clubs/seasons/{night.season_id}/": "close",
        f"/clubs/nights/{night.pk}/": "tick, everyone, take back, end",
        f"/clubs/nights/{night.pk}/pair/": "round, latecomers",
        f"/clubs/tables/{table.pk}/": "scores, first forfeits, void, switch",
    }
    for address, names in presses.items():
        for press in names.split(", "):
            reply = cy.post(address, fields | {"do": press})
            assert (reply.status_code, "organiser can" in reply.text) == (409, True), press
    assert stored() == before


@pytest.mark.slow
def test_junk_from_an_organiser_is_refused_and_breaks_nothing():
    club = Club("Ann Bea").start()
    (table,) = club.pair()
    names = "of after medium first second seen arrives leaves hand line knocker count since table"
    presses = {"pair/": "round", "pad/": "add", "pad/1/": "correct", f"{table.pk}/": "scores"}
    for junk in ("\0", "9" * 30):
        fields = dict.fromkeys(names.split(), junk)
        for address in addresses(club):
            press = next((it for end, it in presses.items() if address.endswith(end)), "tick")
            assert club.olga.post(address, fields | {"do": press}).status_code < 500
            assert club.olga.client.get(address, fields | {"page": junk}).status_code < 500
        assert Browser().post(club.link, {"claim": junk}).status_code in (400, 409)
    assert ClubTable.objects.get().result == table.result
