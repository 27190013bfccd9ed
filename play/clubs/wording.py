"""What is said of a club's people, tables and results."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext

from play.models.clubs import Medium, State, TableResult
from play.site.wording.numbers import signed
from play.table.wording.third_person import Names

MEDIA = {
    Medium.ONLINE: gettext_lazy("Online"),
    Medium.CLOCK: gettext_lazy("With a clock"),
    Medium.CARDS: gettext_lazy("Real cards"),
}
MEDIUM_SUMMARIES = {
    Medium.ONLINE: gettext_lazy("Anyone who has no device plays with real cards."),
    Medium.CLOCK: gettext_lazy("Online, with 45 seconds a turn once both have sat down."),
    Medium.CARDS: gettext_lazy("Each table keeps a pad here, or just gives its result."),
}
STATES = {
    State.OPEN: gettext_lazy("In play"),
    State.FINISHED: gettext_lazy("Waiting for the other tables"),
    State.PLAYED: gettext_lazy("Finished"),
    State.COMPARED: gettext_lazy("Finished"),
    State.RESIGNED: gettext_lazy("Resigned"),
    State.TIMED_OUT: gettext_lazy("Out of time"),
    State.FORFEIT: gettext_lazy("Forfeit"),
    State.VOID: gettext_lazy("Void"),
    State.BYE: gettext_lazy("Bye"),
}


def medium(code: str) -> str:
    return str(MEDIA[Medium(code)])


def state(code: str) -> str:
    return str(STATES[State(code)])


def organiser() -> str:
    return _("Organiser")


def former_member(number: int) -> str:
    return _("Former member %(number)s") % {"number": number}


def wins(halves: int) -> str:
    """A draw is half a win."""
    whole, half = divmod(halves, 2)
    return f"{whole or ''}½" if half else str(whole)


def scores(result: TableResult) -> tuple[str, str]:
    first, second = result.first_points, result.second_points
    if result.state == State.COMPARED:
        return signed(first - second), signed(second - first)
    return (
        (str(first), str(second)) if first or second or result.state == State.PLAYED else ("", "")
    )


def result_in_words(result: TableResult, names: Names) -> str:
    if result.state in (State.OPEN, State.FINISHED):
        return _("no result")
    if result.state == State.VOID:
        return pgettext("a result", "void")
    first, second = scores(result)
    if not first and result.winner is not None:
        return _("%(name)s wins by forfeit") % {"name": names[result.winner]}
    return f"{names[0]} {first}, {names[1]} {second}"


def correction(by: str, before: TableResult, after: TableResult, names: Names) -> str:
    facts = {"before": result_in_words(before, names), "after": result_in_words(after, names)}
    if before.state in (State.OPEN, State.FINISHED):
        return _("Decided by %(name)s: %(after)s.") % (facts | {"name": by})
    return _("Corrected by %(name)s: %(after)s (was %(before)s).") % (facts | {"name": by})


def my_table(result: TableResult, seat: int, them: str) -> str:
    if result.state == State.BYE:
        return _("You sit this round out. It counts as a win.")
    if result.state == State.OPEN:
        sentence = _("You play %(name)s")
    elif result.state == State.FINISHED:
        return _("You have finished. The scores come when every table has.")
    elif result.state == State.VOID:
        sentence = _("Your table with %(name)s is void")
    elif result.winner is None:
        sentence = _("You drew with %(name)s")
    else:
        sentence = _("You beat %(name)s") if result.winner == seat else _("You lost to %(name)s")
    return sentence % {"name": them}


def club_night() -> str:
    return _("Club night")


def back_to_the_club() -> str:
    return _("Back to the club")


def closed_by_the_club() -> str:
    return _("The club’s page shows how this table counts.")


def duplicate_label(number: int, hands: int) -> str:
    return _("Duplicate, hand %(number)s of %(hands)s") % {"number": number, "hands": hands}


def scores_to_come() -> str:
    return _("The scores come when every table has finished.")


def keep_it_quiet() -> str:
    return _("Other tables play these same cards, so keep them to yourself.")


def watch_later() -> str:
    return _("A duplicate table can be watched only by those who have played its hands.")


def result_columns() -> list[str]:
    return [
        *(_("Date"), pgettext("of a club night", "Round"), _("Table")),
        *(_("Player"), _("Points"), _("Opponent"), _("Opponent’s points")),
        *(_("Winner"), _("Result"), _("Changed by an organiser")),
    ]


def standing_columns() -> list[str]:
    return [_("Place"), _("Player"), _("Wins"), _("Points difference"), _("Played"), _("Nights")]


def yes() -> str:
    return _("Yes")


def erasure_warnings(clubs: int, only_member_of: int, at_a_table: bool) -> Iterator[str]:
    if clubs:
        yield ngettext(
            "You will leave %(clubs)s club. Your results stay there, without your name.",
            "You will leave %(clubs)s clubs. Your results stay there, without your name.",
            clubs,
        ) % {"clubs": clubs}
    if at_a_table:
        yield _("You will forfeit the club table at which you are playing.")
    if only_member_of:
        yield ngettext(
            "%(clubs)s club in which nobody else has a device will be deleted.",
            "%(clubs)s clubs in which nobody else has a device will be deleted.",
            only_member_of,
        ) % {"clubs": only_member_of}


def merge_warnings(nights: int) -> Iterator[str]:
    if nights:
        yield _("Both are at one club night, so a table in play there may be forfeited.")
