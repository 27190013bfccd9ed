"""Pairing a round, seating latecomers in it, and taking it back."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from engine.rules import Rules
from play.clubs import DUPLICATE_HANDS, MOST_ROUNDS
from play.clubs.queries import sheets
from play.clubs.services import announcing, nights, pairing, results, seating
from play.clubs.services.locking import (
    CHANGED_MEANWHILE,
    as_organiser,
    lock_results,
    require_organiser,
)
from play.clubs.storage.sheets import NightSheet
from play.models import ClubRound, ClubTable, Member, Night
from play.models.clubs import Medium, State
from play.site.refusals import RefusedError, TooManyError
from play.table.services import par
from play.table.storage import conversions

TRIES = 3

TOO_FEW = _("A round needs at least two players. Tick who is here first.")
STILL_PLAYING = _("Table %(number)s has no result yet. Enter one, or void the table.")
TOO_MANY_ROUNDS = _("A night has up to %(most)s rounds.")
NEEDS_DEVICES = _("Duplicate is played online, and these players have no device: %(names)s.")
NOBODY_NEW = _("There are no two waiting who have not met, so they join the next round.")
ROUND_UNDER_WAY = _("This round already has a score in it, so it cannot be taken back.")


def next_round(me: Member, night: Night, after: int, medium: str, duplicate: bool) -> None:
    """`after` is how many rounds the organiser saw, so that two presses at once make one round.

    The pairing and par can take a second, so they are worked out before the club is locked.
    """
    require_organiser(me)
    rules = Rules(**me.club.rules)
    if duplicate:
        # Only a hand's points are compared, so nothing may promise more.
        rules = replace(rules, hollywood=False, gin_boxes=0, undercut_boxes=0)
    round_ = ClubRound(
        night=night, number=after + 1, medium=medium, rules=conversions.rules_json(rules)
    )
    for _try in range(TRIES):
        planned = sheets.night_sheet(night)
        if len(planned.rounds) != after:
            return
        _require_ready(planned, duplicate)
        pairs = _pair(planned, planned.here)
        if duplicate and not round_.dealt:
            round_.dealt = [list(hand) for hand in par.shuffle_hands(rules, DUPLICATE_HANDS)]
        with as_organiser(me):
            sheet = sheets.night_sheet(night)
            if len(sheet.rounds) != after:
                return
            _require_ready(sheet, duplicate)
            if (sheet.here, sheet.meetings) == (planned.here, planned.meetings):
                round_.save(force_insert=True)
                _seat(sheet, round_, pairs)
                return
    raise RefusedError(CHANGED_MEANWHILE)


def _require_ready(sheet: NightSheet, duplicate: bool) -> None:
    nights.require_open(sheet.night)
    if sheet.open_tables:
        raise RefusedError(STILL_PLAYING, number=sheet.open_tables[0].number)
    if len(sheet.here) < 2:
        raise RefusedError(TOO_FEW)
    if len(sheet.rounds) >= MOST_ROUNDS:
        raise TooManyError(TOO_MANY_ROUNDS, most=MOST_ROUNDS)
    without = [
        it.name for it in sheet.members.values() if it.pk in sheet.here and not it.visitor_id
    ]
    if duplicate and without:
        raise RefusedError(NEEDS_DEVICES, names=", ".join(without))


def _pair(sheet: NightSheet, among: Collection[str]) -> list[pairing.Pair]:
    """Latecomers go to the end of the round robin, which leaves the others their places in it."""
    rounds = {each.pk: each.number for each in sheet.rounds}
    began = {it: rounds[table.round_id] for table in sheet.tables[::-1] for it in table.member_ids}
    by_lot = [each.member_id for each in sheet.attendances if each.member_id in among]
    players = sorted(by_lot, key=lambda each: began.get(each, MOST_ROUNDS + 1))
    return pairing.pair(players, [meeting[:2] for meeting in sheet.meetings], len(sheet.rounds))


def _seat(sheet: NightSheet, round_: ClubRound, pairs: Iterable[pairing.Pair]) -> None:
    """A table with someone who has no device is played with real cards."""
    number = max((table.number for table in sheet.tables_of(round_)), default=0)
    for pair in pairs:
        players = [sheet.members[each] for each in pair if each]
        if len(players) == 1:
            bye = round_.tables.create(number=0, first=players[0], state=State.BYE, winner=0)
            announcing.announce(bye)
            continue
        number += 1
        # Seat 0 deals first with real cards, so it is not always the same people's.
        first, second = players if round_.number % 2 else players[::-1]
        medium = round_.medium if first.visitor_id and second.visitor_id else Medium.CARDS
        table = ClubTable(round=round_, number=number, first=first, second=second, medium=medium)
        if medium != Medium.CARDS:
            table.match = seating.start_match(table)
        table.save(force_insert=True)
        announcing.announce(table)


def seat_latecomers(me: Member, night: Night) -> None:
    """They play each other, or whoever has the bye, in the round that is under way."""
    require_organiser(me)
    planned = sheets.night_sheet(night)
    if len(planned.unseated) < 2:
        return
    pairs = _pair(planned, planned.unseated)
    new = [(one, other) for one, other in pairs if other and not planned.have_met(one, other)]
    if not new:
        raise RefusedError(NOBODY_NEW)
    seated = {member for pair in new for member in pair}
    with as_organiser(me):
        sheet = sheets.night_sheet(night)
        if sheet.latest and sheet.latest == planned.latest and seated <= sheet.unseated:
            sheet.latest.tables.filter(state=State.BYE, first__in=seated).delete()
            _seat(sheet, sheet.latest, new)


def take_back(me: Member, night: Night, round_id: str) -> None:
    """For a round that was paired too soon, or to be played in the wrong way."""
    with as_organiser(me):
        nights.require_open(night)
        latest = night.rounds.order_by("number").last()
        if latest is None or latest.pk != round_id:
            return
        tables = latest.tables.filter(second__isnull=False)
        lock_results(night.pk, tables)
        if any(it.state != State.OPEN or has_a_score(it) for it in tables.select_related("match")):
            raise RefusedError(ROUND_UNDER_WAY)
        if tables.filter(corrections__isnull=False).exists():
            raise RefusedError(ROUND_UNDER_WAY)
        results.void_open(night.pk, tables)
        latest.delete()


def has_a_score(table: ClubTable) -> bool:
    return bool(table.lines or (table.match and table.match.pad))
