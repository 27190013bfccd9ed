"""What a player is told on coming back to a table: what happened since they last looked."""

from datetime import datetime, timedelta

from play.site.wording import site
from play.table.presenters.parts import Missed, Table
from play.table.storage.seated import SeatedMatch
from play.table.wording import coming_back as words

LONG_ENOUGH_TO_FORGET = timedelta(minutes=5)


def while_away(seated: SeatedMatch, moment: datetime | None) -> bool:
    absence = seated.absence
    return absence is not None and moment is not None and absence[0] < moment <= absence[1]


def add_what_was_missed(shown: Table, seated: SeatedMatch) -> None:
    """It stays until the next move."""
    match, absence = seated.match, seated.absence
    if shown.play is None or absence is None or match.clock or match.moved_at > absence[1]:
        return
    events, news = seated.view.events, []
    if while_away(seated, match.started_at):
        news.append(words.begun())
    if while_away(seated, match.moved_at) and events and events[-1].seat != seated.seat.index:
        news.append(shown.their_move)
    if news:
        shown.missed = Missed(words.heading(), tuple(news), shown.moves)
    elif absence[1] - absence[0] >= LONG_ENOUGH_TO_FORGET:
        shown.missed = Missed(words.nothing_new(), shown.moves[-1:], shown.moves)
    if shown.missed and not seated.highlights:
        shown.announcement = site.aloud(shown.missed.heading, shown.announcement)
