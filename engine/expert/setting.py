"""The numbers that tell the network the scoring, and whom it faces.

All are 0 for a strong player under Standard scoring. The trainer compiles `write_setting`.
"""

from functools import lru_cache
from math import log

import numpy as np

from engine.counting import HABITS, Counts
from engine.expert.features import Floats
from engine.habits import Habits
from engine.rules import Rules

Setting = tuple[float, ...]

RULE_FEATURES = 3
SETTING_FEATURES = RULE_FEATURES + HABITS
USUAL: Setting = (0.0,) * SETTING_FEATURES
STRONG = (0.39, 0.12, 0.59, 0.27, 0.62, 0.08, 0.05)
"""How often Expert shows each habit against itself."""
OTHERS = (
    (0.97, 0.97, 0.97, 0.03, 0.45, 0.03, 0.03),  # knocks at once, and throws for the least deadwood
    (0.97, 0.9, 0.8, 0.06, 0.56, 0.03, 0.03),  # knocks at once, and throws with some care
    (0.97, 0.97, 0.56, 0.29, 0.6, 0.08, 0.06),  # knocks at once, and throws as Expert does
    (0.85, 0.83, 0.75, 0.09, 0.33, 0.09, 0.03),  # slips now and then
    (0.67, 0.66, 0.58, 0.3, 0.34, 0.34, 0.17),  # slips often
    (0.03, 0.03, 0.66, 0.19, 0.56, 0.03, 0.03),  # waits for gin
)
"""The same for other sorts of player."""
SOME_EVIDENCE, ENOUGH_EVIDENCE = 1.5, 4.0
"""As log odds that one of `OTHERS` is playing. A strong player's luck seldom gives more."""
DOUBT = (3.0, 3.0, 12.0, 20.0, 12.0, 6.0, 30.0)
"""For each habit, the cases that it takes to go half way from `STRONG` to what was seen."""
SPREAD = (0.4, 0.5, 0.3, 0.15, 0.25, 0.25, 0.1)
"""About how far players differ in each."""
BOX_SHARE = 0.25
"""A box is paid at the end and is no help in reaching the target, so its points count for less."""


def belief(counts: Counts) -> float:
    """From 0 to 1, how far to act on the habits seen: a few hands can make anyone look weak."""
    most = 0.0
    for other in OTHERS:
        evidence = 0.0
        for habit in range(HABITS):
            cases, shown = counts[2 * habit], counts[2 * habit + 1]
            evidence += shown * log(other[habit] / STRONG[habit])
            evidence += (cases - shown) * log((1 - other[habit]) / (1 - STRONG[habit]))
        most = max(most, evidence)
    return min(max(most - SOME_EVIDENCE, 0.0) / (ENOUGH_EVIDENCE - SOME_EVIDENCE), 1.0)


def write_setting(
    gin: float,
    undercut: float,
    big_gin_extra: float,
    counts: Counts,
    out: Floats,
) -> None:
    """`big_gin_extra` is what Big Gin pays over gin, beyond the usual 6."""
    out[0] = 2 * log((gin + 10) / 35)
    out[1] = 1.5 * log((undercut + 10) / 35)
    out[2] = max(big_gin_extra, -6) / 50
    believed = belief(counts)
    for habit in range(HABITS):
        cases, shown = counts[2 * habit], counts[2 * habit + 1]
        surplus = (shown - STRONG[habit] * cases) / (cases + DOUBT[habit])
        out[RULE_FEATURES + habit] = believed * surplus / SPREAD[habit]


@lru_cache(maxsize=256)
def setting(rules: Rules, opponent: Habits) -> Setting:
    box, out = BOX_SHARE * rules.hand_bonus, np.empty(SETTING_FEATURES, dtype=np.float32)
    gin = rules.gin_bonus + box * rules.gin_boxes
    undercut = rules.undercut_bonus + box * rules.undercut_boxes
    extra = rules.big_gin_bonus - rules.gin_bonus - 6 if rules.big_gin else 0
    write_setting(gin, undercut, extra, list(opponent.counts), out)
    return tuple(out.tolist())
