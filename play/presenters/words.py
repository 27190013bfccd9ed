"""Players, moves and rules in words."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from engine.card import RANK_NAMES
from engine.melds import Meld, is_set
from engine.moves import Action
from engine.round import Event
from engine.rules import Rules
from play.models import Seat

YOU = "You"
RULE_NAMES = {
    "standard": "Standard",
    "simple": "Simple",
    "oklahoma": "Oklahoma",
    "gin-only": "Gin only",
}
RULE_SUMMARIES = {
    "standard": "Knock with 10 or less. Bonuses are added at the end of the match.",
    "simple": "No offer of the first upcard, and no bonuses at the end.",
    "oklahoma": "The first upcard sets the knock limit, and a spade doubles the points.",
    "gin-only": "No knocking: only gin ends a hand.",
}


def seat_name(seat: Seat) -> str:
    return f"Computer ({seat.level.title()})" if seat.level else seat.name or "No name"


def opponent(seat: Seat) -> str:
    """The other player's name, fit to stand in a sentence."""
    if seat.level:
        return "Computer"
    name = seat.name or "Friend"
    letters = "".join(filter(str.isalpha, unicodedata.normalize("NFKC", name))).casefold()
    if letters == "you" or "computer" in letters:
        name += " (friend)"
    # Isolated, a name from a right-to-left script cannot turn the sentence around it.
    return name if name.isascii() else f"\u2068{name}\u2069"


def rules_title(rules: Rules) -> str:
    return f"{RULE_NAMES[rules.name]} to {rules.target}{', Big Gin' * rules.big_gin}"


def _big_gin(rules: Rules) -> str:
    return (
        f" Big Gin, all eleven cards melded, has a bonus of {rules.big_gin_bonus}." * rules.big_gin
    )


def rules_in_full(rules: Rules) -> str:
    return f"{RULE_SUMMARIES[rules.name]}{_big_gin(rules)}"


def house_rules(rules: Rules) -> str:
    """What differs from Standard."""
    return _big_gin(rules).strip() if rules.name == "standard" else rules_in_full(rules)


@lru_cache(maxsize=512)
def meld_name(meld: Meld) -> str:
    if is_set(meld):
        rank = RANK_NAMES[meld[0].rank]
        return f"set of {rank}{'es' if rank == 'six' else 's'}"
    return f"run from {RANK_NAMES[meld[0].rank]} to {meld[-1].name}"


@lru_cache(maxsize=1024)
def deed(event: Event) -> str:
    card = event.card.label if event.card else ""
    return {
        Action.PASS: f"passed {card}",
        Action.TAKE: f"took {card}",
        Action.DRAW: f"drew {card or 'a card'}",
        Action.DISCARD: f"threw {card}",
        Action.KNOCK: f"knocked, throwing {card}" if card else "knocked",
        Action.BIG_GIN: "declared Big Gin",
    }[event.action]


def turns(events: Sequence[Event], me: int, them: str) -> list[tuple[int, str]]:
    """Each turn's seat and its sentence: "Computer took 7♦ and threw 9♣"."""
    told: list[tuple[int, str]] = []
    for event in events:
        if told and told[-1][0] == event.seat:
            told[-1] = event.seat, f"{told[-1][1]} and {deed(event)}"
        else:
            told.append((event.seat, f"{YOU if event.seat == me else them} {deed(event)}"))
    return told
