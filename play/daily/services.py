"""The daily deal: the same three hands for everyone, and one counted try at them."""

from datetime import date
from random import Random

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy

from engine.moves import Move
from engine.players.expert import EDITION, EDITIONS
from engine.rules import Rules
from engine.view import View
from play.daily import HANDS_A_DAY, KIND, queries
from play.models import DailyTry, Day, Deal, Match, Seat, Visitor, new_token
from play.models.daily import PLAYER
from play.site.refusals import RefusedError, StaleError, unless_overtaken
from play.table.services import matches, moves, par
from play.table.storage import conversions
from play.table.storage.seated import SeatedMatch

LEVEL = "expert"
RULES = Rules()

DAY_NOT_BEGUN = gettext_lazy("This day has not begun where you are.")
DAY_TOO_OLD = gettext_lazy("A deal can be begun for %(most)s days, and this one is older.")


def require_open(day: date) -> None:
    if day > queries.today():
        raise RefusedError(DAY_NOT_BEGUN)
    if not queries.is_open(day):
        raise RefusedError(DAY_TOO_OLD, most=queries.DAYS_BACK)


def start(visitor_id: str, when: date) -> str:
    """The match of the visitor's one try. Of two requests at once, both get the same."""
    require_open(when)
    day = _day(when)
    match = Match(kind=KIND, series=new_token(), rules=day.rules)
    seat = Seat(index=PLAYER, visitor_id=visitor_id)
    first = day.hands[0].deal_in(match, 1)
    seated = matches.against_computer(seat, LEVEL, first, _expert(day))
    try:
        with unless_overtaken():
            matches.save_new(seated)
            late = when < queries.today()
            DailyTry.objects.create(match=match, visitor_id=visitor_id, day=day, late=late)
    except StaleError:
        if (earlier := queries.try_on(visitor_id, when)) is None:
            raise
        return earlier.match_id
    return match.pk


def next_hand(seated: SeatedMatch, after: int) -> SeatedMatch:
    return moves.next_hand(seated, after, _expert(queries.try_at(seated.match).day))


def next_deal(match: Match, number: int, dealer: int) -> Deal:
    return queries.try_at(match).day.hands[number - 1].deal_in(match, number)


def move(seated: SeatedMatch, chosen: Move) -> SeatedMatch:
    return moves.move(seated, chosen, _expert(queries.try_at(seated.match).day))


def _expert(day: Day) -> moves.Computer:
    """The one that set the day's par, whichever has been released since."""

    def choose(seated: SeatedMatch, view: View) -> Move:
        return EDITIONS[day.edition](view, Random())

    return choose


def merge(rows: QuerySet[DailyTry], field: str, kept: Visitor) -> None:
    """Where both tried one day, the try that was begun first counts."""
    tries = (rows | DailyTry.objects.filter(visitor=kept)).filter(counted=True)
    latest_first = list(tries.order_by("-match__started_at").values_list("day", "pk"))
    seconds = {pk for _, pk in latest_first} - set(dict(latest_first).values())
    DailyTry.objects.filter(pk__in=seconds).update(counted=False)
    rows.update(visitor=kept)


def _day(when: date) -> Day:
    """Two first players may both shuffle. The row that is stored first stands for both."""
    if day := Day.objects.filter(date=when).first():
        return day
    hands = [list(hand) for hand in par.shuffle_hands(RULES, HANDS_A_DAY)]
    shuffled = {"rules": conversions.rules_json(RULES), "dealt": hands, "edition": EDITION}
    return Day.objects.get_or_create(date=when, defaults=shuffled)[0]
