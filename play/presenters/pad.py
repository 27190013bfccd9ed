"""The score pad, and how a match ended."""

from typing import NamedTuple

from django.urls import reverse

from engine.scoring import Tally
from play import stored
from play.models import Match
from play.presenters.words import house_rules, opponent, rules_title
from play.sitting import Sitting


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


def pad(sitting: Sitting, rounds: int | None = None) -> Pad:
    """The pad as far as the given round, so that it never runs ahead of the seat's showdown."""
    match, me = sitting.match, sitting.seat.index
    rules, final = stored.rules_of(match), stored.tally_of(match, rounds)

    def total(label: str, pair: tuple[int, int]) -> Line:
        return Line(label, str(pair[me]), str(pair[1 - me]), look="total")

    hands = tuple(
        Line(outcome, str(points) * (seat == me), str(points) * (seat == 1 - me), number)
        for number, (seat, points, outcome) in enumerate(match.pad[:rounds], 1)
    )
    bonuses = [
        Line(label, f"+{pair[me]}" * bool(pair[me]), f"+{pair[1 - me]}" * bool(pair[1 - me]))
        for label, pair in (
            ("Shutout bonus" if final.shutout else "Game bonus", final.game_bonuses),
            (f"Hands won × {rules.hand_bonus}", final.hand_bonuses),
        )
        if any(pair)
    ]
    sums = [total("Points", final.points), *bonuses]
    if bonuses:
        sums.append(total("Final score", final.totals))
    return Pad(
        match.pk,
        opponent(sitting.other),
        rules_title(rules),
        house_rules(rules),
        bool(match.practice_of),
        hands,
        tuple(sums),
    )


def verdict(sitting: Sitting) -> tuple[str, str]:
    """A headline and a sentence for a match that has ended."""
    match, them = sitting.match, opponent(sitting.other)
    won = match.winner == sitting.seat.index
    headline = "You win the match!" if won else f"{them} wins the match"
    if match.status == Match.Status.FINISHED:
        final, target = stored.tally_of(match), stored.rules_of(match).target
        return headline, _final_score(final, target, them if won else "You")
    if match.status == Match.Status.RESIGNED:
        return headline, f"{them if won else 'You'} resigned."
    if match.status == Match.Status.CANCELLED:
        return "Invitation cancelled", "The link no longer works."
    closed = "closed" if sitting.with_friend else "abandoned"
    return f"Match {closed}", "It counts as neither a win nor a loss."


def _final_score(final: Tally, target: int, loser_name: str) -> str:
    assert final.winner is not None
    winner, loser = final.totals[final.winner], final.totals[1 - final.winner]
    parts = [
        f"{pair[final.winner]} {what}"
        for pair, what in (
            (final.points, "points"),
            (final.game_bonuses, "for a shutout" if final.shutout else "for the game"),
            (final.hand_bonuses, "for hands won"),
        )
        if pair[final.winner]
    ]
    score = f"{' + '.join(parts)} = {winner}" if len(parts) > 1 else str(winner)
    told = f"{score}. {loser_name} scored {loser}."
    return told + f" The first to {target} wins." * (loser >= winner)
