"""The score pad."""

from typing import NamedTuple

from django.urls import reverse

from play.storage import conversions
from play.storage.sitting import Sitting
from play.wording import pad as words
from play.wording import players
from play.wording.rules import house_rules, title


class Line(NamedTuple):
    label: str
    mine: str
    theirs: str
    number: int = 0
    """The hand's number, on a line that is a hand."""
    look: str = ""


class Pad(NamedTuple):
    match_id: str
    them: str
    rules: str
    house_rules: str
    practice: bool
    hands: tuple[Line, ...]
    sums: tuple[Line, ...]
    """The points, then any bonuses and the final score."""

    @property
    def hands_url(self) -> str:
        return reverse("review", args=[self.match_id, 1]).removesuffix("1/")


def pad(sitting: Sitting, hands: int | None = None) -> Pad:
    """The pad as far as the given hand, so that it never runs ahead of the seat's showdown."""
    match, me, rules = sitting.match, sitting.seat.index, sitting.rules
    final = conversions.tally_of(match, hands)

    def hand(number: int, entry: conversions.PadEntry) -> Line:
        mine, theirs = (str(entry.points) if entry.winner == it else "" for it in (me, 1 - me))
        return Line(words.outcome(entry.outcome, entry.multiplier), mine, theirs, number)

    def bonus(label: str, pair: tuple[int, int]) -> Line:
        mine, theirs = (f"+{pair[seat]}" if pair[seat] else "" for seat in (me, 1 - me))
        return Line(label, mine, theirs)

    def total(name: str, pair: tuple[int, int]) -> Line:
        return Line(words.sum_label(name), str(pair[me]), str(pair[1 - me]), look="total")

    sums = [total("points", final.points)]
    if any(final.game_bonuses):
        label = words.sum_label("shutout" if final.shutout else "game")
        sums.append(bonus(label, final.game_bonuses))
    if any(final.hand_bonuses):
        sums.append(bonus(words.hands_won(rules.hand_bonus), final.hand_bonuses))
    if final.totals != final.points:
        sums.append(total("final", final.totals))
    return Pad(
        match.pk,
        players.opponent(sitting.other),
        title(rules),
        house_rules(rules),
        not match.traits.listed,
        tuple(hand(*each) for each in enumerate(conversions.pad_of(match, hands), 1)),
        tuple(sums),
    )
