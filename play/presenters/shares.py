"""The list of the hands that a visitor has shared."""

from datetime import datetime
from typing import NamedTuple

from play.models import Share
from play.presenters.showdown import showdown
from play.storage import conversions
from play.wording import review as words


class SharedRow(NamedTuple):
    token: str
    match_id: str
    number: int
    headline: str
    when: datetime


def shared_row(share: Share) -> SharedRow:
    deal = share.deal
    ending = showdown(conversions.result_of(deal), deal.ender == share.seat_index, words.opponent())
    return SharedRow(share.token, deal.match_id, deal.number, ending.headline, share.made_at)
