"""What the page that checks a record says."""

from collections.abc import Sequence

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from engine.record import LAST_LINE, TITLE
from engine.record.lines import Fault, RecordError
from engine.record.write import Played
from engine.scoring import Outcome
from play.table.wording.showdown import with_boxes

LONGEST_NAME = 40
FAULTS = {
    Fault.TOO_LARGE: gettext_lazy("That is too large to be a record."),
    Fault.NOT_A_RECORD: gettext_lazy("That is not a record: no line starts with “%(title)s”."),
    Fault.SEVERAL_RECORDS: gettext_lazy("That holds more than one record. Check one at a time."),
    Fault.CUT_OFF: gettext_lazy("The record is cut off: it should end with “%(last)s”."),
    Fault.UNKNOWN_FORMAT: gettext_lazy("Line %(line)s names a format that this site cannot read."),
    Fault.UNEXPECTED_LINE: gettext_lazy(
        "Line %(line)s is out of place: the line there should start with “%(expected)s”."
    ),
    Fault.RULES: gettext_lazy("Line %(line)s gives a rule that this site does not play."),
    Fault.DEALER: gettext_lazy("Line %(line)s names the wrong dealer."),
    Fault.MALFORMED_SEAL: gettext_lazy("Line %(line)s is not a whole seal or salt."),
    Fault.BROKEN_SEAL: gettext_lazy(
        "The seal on line %(line)s does not match the salt and cards below it, so one of them "
        "has been changed."
    ),
    Fault.DEAL: gettext_lazy("Line %(line)s has a card missing, mistyped or dealt twice."),
    Fault.MOVE: gettext_lazy(
        "The move on line %(line)s could not have been made with these cards."
    ),
    Fault.SPREAD: gettext_lazy("Line %(line)s does not fit the cards held at the end of the hand."),
    Fault.SCORE: gettext_lazy("Line %(line)s does not follow from the play before it."),
}


def fault(error: RecordError, file_name: str | None) -> str:
    facts = {"line": error.line, "expected": error.expected, "title": TITLE, "last": LAST_LINE}
    said = [FAULTS[error.kind] % facts]
    if error.expected and error.kind is not Fault.UNEXPECTED_LINE:
        said.append(_("It should read “%(expected)s”.") % facts)
    if file_name:
        said.insert(0, _("The file “%(name)s” did not pass.") % {"name": file_name})
    return " ".join(said)


def nothing_given() -> str:
    return _("Choose a file, or paste a record.")


def broken_link() -> tuple[str, str]:
    text = _("The link may have been cut short. Check the record again to get a new one.")
    return _("This hand cannot be opened"), text


def player(name: str, seat: int) -> str:
    """Records are in English, and call a player who gave no name just that."""
    usual = _("Player %(number)s") % {"number": seat + 1}
    return (
        f"\u2068{Truncator(name).chars(LONGEST_NAME)}\u2069"
        if name not in ("", "No name")
        else usual
    )


def outcome(played: Played, names: Sequence[str]) -> str:
    result = played.result
    if (winner := result.winner(played.state.turn)) is None:
        return _("The wall: nobody scores")
    scored = {
        Outcome.KNOCK: _("A knock: %(points)s to %(name)s"),
        Outcome.GIN: _("Gin: %(points)s to %(name)s"),
        Outcome.UNDERCUT: _("An undercut: %(points)s to %(name)s"),
    }[result.outcome] % {"points": result.points, "name": names[winner]}
    return with_boxes(scored, result.boxes)


def ending(winner: int | None, resigned: int | None, names: Sequence[str]) -> str:
    if resigned is not None:
        return _("%(name)s resigned.") % {"name": names[resigned]}
    if winner is None:
        return _("The match was not played to its end.")
    return _("%(name)s won the match.") % {"name": names[winner]}


def waiting_at(names: Sequence[str]) -> str:
    """Who waits for the visitor's move."""
    if len(names) == 1:
        return _("Against %(name)s") % {"name": names[0]}
    return _("At %(tables)s tables") % {"tables": len(names)}
