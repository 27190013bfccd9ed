"""The printable rules, for any rules. The engine works out every example."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from engine.pad import Tally, tally
from engine.rules import Rules
from engine.scoring import score_knock
from play.guide import wording as words
from play.site.wording.language import per_language
from play.table.presenters.pad import as_query
from play.table.wording import house_rules
from play.table.wording.rules import in_full, title
from play.table.wording.showdown import with_boxes

# Each hand's winner, and its points as hundredths of the target.
CLOSE_GAME = ((0, 40), (1, 12), (0, 30), (0, 34))
SHUTOUT = ((0, 60), (0, 45))
USUAL_KNOCK, USUAL_DEFENCE = 7, 19


class Ending(NamedTuple):
    name: str
    when: str
    score: str
    example: str = ""


class Sheet(NamedTuple):
    rules: Rules
    query: str
    """Empty for Standard, whose sheet lists the variants too."""
    title: str
    summary: str
    dealer: str
    knock_limit: str
    knock: int
    """The deadwood of the examples' knock. It is 0 where only gin may knock."""
    endings: tuple[Ending, ...]
    bonuses: str
    games: str


@per_language(64)
def sheet(rules: Rules) -> Sheet:
    knock = USUAL_KNOCK if rules.upcard_sets_limit else min(USUAL_KNOCK, rules.knock_limit)
    games = _game(CLOSE_GAME, rules), _game(SHUTOUT, rules)
    return Sheet(
        rules,
        "" if rules == Rules() else as_query(rules),
        title(rules),
        in_full(rules),
        house_rules.dealer(rules),
        house_rules.knock_limit(rules),
        knock,
        tuple(_endings(rules, knock)),
        " ".join(words.bonuses(rules)),
        words.worked_games(*games) if any(it.totals != it.points for it in games) else "",
    )


def _endings(rules: Rules, knock: int) -> Iterator[Ending]:
    def worked(code: str, knocker: int, defender: int) -> Ending:
        score = score_knock(knocker, defender, rules, 1, big_gin=code == "big gin")
        example = with_boxes(words.example(knocker, defender, score.points), score.boxes)
        return Ending(*words.ending(code, score.bonus), example)

    if knock:
        yield worked("knock", knock, USUAL_DEFENCE)
    yield worked("gin", 0, USUAL_DEFENCE)
    if rules.big_gin:
        yield worked("big gin", 0, USUAL_DEFENCE)
    if knock:
        yield worked("undercut", knock, knock // 2)
    yield Ending(*words.ending("passed wall" if rules.fiftieth_card else "wall"))


def _game(hands: tuple[tuple[int, int], ...], rules: Rules) -> Tally:
    scaled = [(seat, ceil(share * rules.target / 100)) for seat, share in hands]
    return tally(scaled, replace(rules, hollywood=False))
