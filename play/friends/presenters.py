"""An invitation as its guest sees it, and what a friend's table adds."""

from typing import NamedTuple

from engine.rules import TARGETS
from play.friends import SHORT_GAME
from play.friends import wording as words
from play.models import Match, Seat
from play.site.presenters.parts import Option
from play.site.presenters.qr import QR, qr
from play.site.wording import site
from play.table.presenters import live
from play.table.presenters.felt import Button
from play.table.presenters.parts import Piece, Table
from play.table.presenters.table import add_verdict
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch
from play.table.wording import players
from play.table.wording import rules as rules_words
from play.table.wording.coming_back import SPANS
from play.table.wording.live import onward


def offer(match: Match, host: Seat, hosts_language: str) -> dict[str, object]:
    offered = conversions.rules_of(match)
    return {
        "clock": bool(match.clock),
        "target": offered.target,
        "patience": match.patience,
        "may_wait": words.may_wait(match.patience),
        "invites": words.invites(host),
        "preview": words.preview(host, hosts_language),
        "rules": rules_words.title(offered),
        "rules_in_full": rules_words.in_full(offered),
    }


def customise_invitation(shown: Table, match: Match) -> None:
    shown.live, shown.title = True, site.title(words.awaited())
    shown.with_clock, shown.enter_tap = bool(match.clock), "name"
    shown.own_felt = Piece("friends/invitation.html", None)


def customise_table(shown: Table, seated: SeatedMatch, record: tuple[int, int]) -> None:
    """`record` is the matches that each friend has won against the other, mine first."""
    shown.record = words.running_record(*record, players.opponent(seated.other))
    live.customise_table(shown, seated)
    live.offer_a_way_on(shown)
    if shown.phase == "waiting" and (offer := patience(seated)) and offer.their_days:
        shown.say(site.aloud(offer.proposal, words.answer_on_the_pad()))


def customise_cancelled(shown: Table, seated: SeatedMatch) -> None:
    """There never was a match, so there is no score to show."""
    add_verdict(shown, seated)
    shown.pad, shown.buttons = None, (Button("stay-on", "setup", onward(), look="main"),)
    if shown.bar:
        shown.bar = shown.bar._replace(label=site.name(), detail="", offers_new_game=False)


class Invitation(NamedTuple):
    url: str
    local_only: bool
    name: str
    rules: str
    rules_in_full: str
    qr: QR
    targets: tuple[Option, ...]
    waits: tuple[Option, ...]


def targets(seated: SeatedMatch) -> list[int]:
    """House rules may have a target of their own."""
    return sorted({SHORT_GAME, *TARGETS, seated.rules.target})


def _waits(days: int) -> tuple[Option, ...]:
    return tuple(Option(str(it), words.days(it), it == days) for it in SPANS)


def invitation(url: str, local_only: bool, seated: SeatedMatch) -> Invitation:
    rules = seated.rules
    return Invitation(
        url,
        local_only,
        seated.seat.name,
        rules_words.title(rules),
        rules_words.in_full(rules),
        qr(url),
        tuple(
            Option(str(it), words.target(it, it == SHORT_GAME), it == rules.target)
            for it in targets(seated)
        ),
        _waits(seated.match.patience),
    )


class Patience(NamedTuple):
    """How long a match in play may wait, and any proposal to change that."""

    summary: str
    days: int
    waits: tuple[Option, ...]
    proposal: str
    their_days: int | None


def patience(seated: SeatedMatch) -> Patience | None:
    match, other = seated.match, seated.other
    if match.ended or match.clock or other.visitor_id is None:
        return None
    proposal, them = "", players.opponent(other)
    if other.proposed_patience:
        proposal = words.they_propose(them, other.proposed_patience)
    elif seated.seat.proposed_patience:
        proposal = words.i_propose(them, seated.seat.proposed_patience)
    summary, days = words.agreed_wait(match.patience), match.patience
    return Patience(summary, days, _waits(days), proposal, other.proposed_patience)
