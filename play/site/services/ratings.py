"""How strong someone is thought to be. OpenSkill does the sums, on the scale of chess ratings."""

from typing import NamedTuple

from openskill.models import PlackettLuce

START, START_DOUBT = 1500.0, 200.0
MODEL = PlackettLuce(mu=START, sigma=START_DOUBT, beta=123, tau=8)
"""The model adds both players' doubt to beta, so 400 points are odds of about three to one between
newcomers and seven to one between settled ratings. Tau lets a settled rating go on moving."""


class Skill(NamedTuple):
    rating: float = START
    doubt: float = START_DOUBT
    """The rating's standard deviation."""


def after_contest(winner: Skill, loser: Skill) -> tuple[Skill, Skill]:
    (won,), (lost,) = MODEL.rate([[MODEL.rating(*winner)], [MODEL.rating(*loser)]])
    return Skill(won.mu, won.sigma), Skill(lost.mu, lost.sigma)
