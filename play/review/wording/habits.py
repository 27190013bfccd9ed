"""The named habits, and what to do about each."""

from django.utils.translation import gettext_lazy, ngettext

from engine.coach.bad_habits import BadHabit
from engine.coach.trends import Trend

HABITS = {
    BadHabit.PASSING_A_KNOCK: (
        gettext_lazy("Passing a card that would let you knock"),
        gettext_lazy("Before you draw, count what the card on the pile would leave you."),
    ),
    BadHabit.PASSING_GOOD_CARDS: (
        gettext_lazy("Leaving good cards on the pile"),
        gettext_lazy("A sure gain from the pile is usually worth more than a hope from the stock."),
    ),
    BadHabit.TAKING_POOR_CARDS: (
        gettext_lazy("Taking cards that do too little"),
        gettext_lazy("A take costs you a draw and shows them a card, so it should earn its place."),
    ),
    BadHabit.FEEDING: (
        gettext_lazy("Feeding their melds"),
        gettext_lazy("Keep cards near those that they took, and throw near those that they threw."),
    ),
    BadHabit.HOLDING_HIGH_CARDS: (
        gettext_lazy("Holding high cards too long"),
        gettext_lazy("After the first few turns, a high pair costs more than it is likely to win."),
    ),
    BadHabit.THROWING_OUTS: (
        gettext_lazy("Throwing away your best chances"),
        gettext_lazy("Keep your melds, and the cards that the most unseen cards would meld with."),
    ),
    BadHabit.KNOCKING_INTO_UNDERCUTS: (
        gettext_lazy("Knocking into an undercut"),
        gettext_lazy("The later it is, the lower their count, and the lower yours must be."),
    ),
    BadHabit.KNOCKING_TOO_SOON: (
        gettext_lazy("Knocking too soon"),
        gettext_lazy("With time in hand and several ways to gin, one more draw often pays."),
    ),
    BadHabit.WAITING_TOO_LONG: (
        gettext_lazy("Waiting too long to knock"),
        gettext_lazy("Every turn that you wait, their count falls and they may go out first."),
    ),
}
TRENDS = {
    Trend.FADING: gettext_lazy("Fading"),
    Trend.STEADY: gettext_lazy("Not fading yet"),
    Trend.GROWING: gettext_lazy("Growing"),
    None: gettext_lazy("Too soon to tell if it is fading"),
}


def name(habit: BadHabit) -> str:
    return str(HABITS[habit][0])


def advice(habit: BadHabit) -> str:
    return str(HABITS[habit][1])


def trend(found: Trend | None) -> str:
    return str(TRENDS[found])


def cost(points: float, hands: int, among: int) -> str:
    return ngettext(
        "It cost about %(points)s points, in %(hands)s hand of %(among)s.",
        "It cost about %(points)s points, in %(hands)s hands of %(among)s.",
        hands,
    ) % {"points": round(points), "hands": hands, "among": among}
