"""What the players are called, who plays whom, and who deals."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from engine.seating import Lineup, Seating
from play.table.wording import third_person


def called(typed: Sequence[str]) -> tuple[str, ...]:
    return tuple(third_person.name(name, player) for player, name in enumerate(typed))


def pair_of(typed: Sequence[str], pair: tuple[int, int]) -> third_person.Names:
    names = called(typed)
    return names[pair[0]], names[pair[1]]


def columns(typed: Sequence[str]) -> tuple[str, ...]:
    """A player's name, or a side's."""
    names, seating = called(typed), Seating.of(len(typed))
    return tuple(" & ".join(names[player] for player in column) for column in seating.columns)


def against(names: Sequence[str]) -> str:
    return _("%(first)s against %(second)s") % {"first": names[0], "second": names[1]}


def title(typed: Sequence[str]) -> str:
    seating, names = Seating.of(len(typed)), columns(typed)
    if seating is Seating.THREE:
        facts = dict(zip(("first", "second", "third"), names, strict=True))
        return _("%(first)s, %(second)s and %(third)s") % facts
    return third_person.both((names[0], names[1])) if seating is Seating.TWO else against(names)


def team(side: str) -> str:
    """For a sentence that was written about one player."""
    return _("Team %(names)s") % {"names": side}


def deal(typed: Sequence[str], number: int, lineup: Lineup) -> str:
    seating, (dealer, non_dealer) = Seating.of(len(typed)), lineup.pairings[0]
    facts = {"number": number, "name": columns(typed)[seating.column_of(dealer)]}
    if seating is Seating.TWO:
        return _("Hand %(number)s: %(name)s deals") % facts
    if seating is Seating.PARTNERS:
        return _("Hand %(number)s: %(name)s deal") % facts
    other = {"other": called(typed)[non_dealer]}
    return _("Hand %(number)s: %(name)s deals to %(other)s") % (facts | other)


def sits_out(name: str) -> str:
    return _("%(name)s sits out") % {"name": name}
