"""A visitor's open tables and past matches, as rows."""

from typing import NamedTuple

from play.models import Match
from play.site.presenters.parts import MatchRow
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch
from play.table.wording import lists as words
from play.table.wording import players, rules, third_person

BRIGHT = ("my turn", "rematch wanted", "may close", "won")


def _score(seated: SeatedMatch, hands: int | None = None) -> tuple[int, ...]:
    """By seat, as the match's result gives it. A Hollywood match is scored in games."""
    final = conversions.tally_of(seated.match, hands)
    if seated.rules.hollywood:
        return final.games_won
    return final.points if final.winner is None else final.totals


def _before_bonuses(seated: SeatedMatch, left: int, hands: int | None = None) -> list[str]:
    points = conversions.tally_of(seated.match, hands).points
    if seated.rules.hollywood or points == _score(seated, hands):
        return []
    return [words.before_bonuses(points[left], points[1 - left])]


def _row(seated: SeatedMatch, state: str, hands: int | None = None) -> MatchRow:
    match, me = seated.match, seated.seat.index
    points = _score(seated, hands)
    details = [rules.title(seated.rules), *_before_bonuses(seated, me, hands)]
    if seated.other.level:
        details.insert(0, players.level(seated.other.level))
    if match.status == Match.Status.RESIGNED:
        details.append(words.resigned(by_me=match.winner != me))
    if match.status == Match.Status.TIMED_OUT:
        details.append(words.on_time())
    invited = match.status == Match.Status.INVITED
    return MatchRow(
        match_id=match.pk,
        them=words.invitation(match.invitation[-4:]) if invited else players.opponent(seated.other),
        detail=" · ".join(details),
        score="" if invited else f"{points[me]}–{points[1 - me]}",
        state=words.state(state),
        bright=state in BRIGHT,
        when=match.moved_at,
    )


def _row_for_both(seated: SeatedMatch) -> MatchRow:
    match, names = seated.match, third_person.seated_names(seated)
    state = "abandoned" if match.winner is None else "finished"
    return _row(seated, state if match.ended else "playing")._replace(
        them=third_person.both(names),
        detail=" · ".join(
            [third_person.one_device(rules.title(seated.rules)), *_before_bonuses(seated, 0)]
        ),
        score="{}–{}".format(*_score(seated)),
    )


def table_row(seated: SeatedMatch) -> MatchRow:
    match, deal = seated.match, seated.deal
    if match.status == Match.Status.INVITED:
        return _row(seated, "invited")
    if seated.seat.wants_rematch:
        return _row(seated, "rematch offered")
    if match.ended and seated.other.wants_rematch:
        return _row(seated, "rematch wanted")
    if match.ended or seated.friend_left or deal is None or match.traits.passed_round:
        return history_row(seated)
    if seated.may_close:
        return _row(seated, "may close", deal.number)
    return _row(seated, "my turn" if _awaits_me(seated) else "their turn", deal.number)


def _awaits_me(seated: SeatedMatch) -> bool:
    at_a_showdown = seated.deal is not None and seated.deal.finished_at is not None
    return at_a_showdown or seated.match.turn == seated.seat.index


class Elsewhere(NamedTuple):
    any_open: bool
    match_id: str = ""
    them: str = ""
    """Who is waiting for the visitor, if anyone is."""


def awaiting(others: list[SeatedMatch]) -> Elsewhere:
    if others and _awaits_me(first := others[0]) and not first.friend_left:
        return Elsewhere(True, first.match.pk, players.opponent(first.other))
    return Elsewhere(bool(others))


def history_row(seated: SeatedMatch) -> MatchRow:
    match = seated.match
    if match.traits.passed_round:
        return _row_for_both(seated)
    if not match.ended:
        return _row(seated, "friend left" if seated.friend_left else "playing")
    if match.status == Match.Status.VOID:
        return _row(seated, "void")
    if match.winner is None:
        return _row(seated, "closed" if match.traits.live else "abandoned")
    return _row(seated, "won" if match.winner == seated.seat.index else "lost")
