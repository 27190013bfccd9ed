"""An invitation as its guest sees it, and what a friend's table adds."""

from play.models import Match, Seat
from play.presenters import live
from play.presenters.felt import Button
from play.presenters.parts import Table
from play.presenters.table import add_verdict
from play.storage import conversions
from play.storage.sitting import Sitting
from play.wording import friends as words
from play.wording import players, rules, site
from play.wording.live import onward


def offer(match: Match, host: Seat, hosts_language: str) -> dict[str, object]:
    offered = conversions.rules_of(match)
    return {
        "clock": bool(match.clock),
        "invites": words.invites(host),
        "preview": words.preview(host, hosts_language),
        "rules": rules.title(offered),
        "rules_in_full": rules.in_full(offered),
    }


def dress_invitation(shown: Table, match: Match) -> None:
    shown.live, shown.title = True, site.title(words.awaited())
    shown.with_clock = bool(match.clock)


def dress(shown: Table, sitting: Sitting, record: tuple[int, int]) -> None:
    """`record` is the matches that each friend has won against the other, mine first."""
    shown.record = words.running_record(*record, players.opponent(sitting.other))
    live.dress(shown, sitting)
    live.offer_a_way_on(shown)


def dress_cancelled(shown: Table, sitting: Sitting) -> None:
    """There never was a match, so there is no score to show."""
    add_verdict(shown, sitting)
    shown.pad, shown.buttons = None, (Button("stay-on", "setup", onward(), look="main"),)
    if shown.bar:
        shown.bar = shown.bar._replace(label=site.name(), detail="", offers_new_game=False)
