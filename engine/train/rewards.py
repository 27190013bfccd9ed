"""What a hand's points are worth to seat 0 of a league: mostly, what they do for the match."""

import numpy as np
from numpy.typing import NDArray

from engine.train import batch
from engine.train.compiler import compiled
from engine.train.league import League
from engine.train.matches import MOST_NEEDED
from engine.train.simulator import NEEDS, Ints
from engine.train.sparring import Numbers

MOST_POINTS = 127
POINT_WEIGHT = 1 / 300


class Rewards:
    def __init__(self, league: League) -> None:
        self.league, points = league, np.arange(-MOST_POINTS, MOST_POINTS + 1)
        # For each style, how often a hand ends with each number of points. This rough shape is
        # soon outweighed by the hands that are played.
        rough = np.exp(-abs(points) / 25) * np.where(points > 0, 6, 4)
        self.endings = np.tile(rough, (len(league.pool), 1))
        self.worth = np.zeros((len(league.pool), MOST_NEEDED + 1, MOST_NEEDED + 1))
        self.update()

    def update(self) -> None:
        """Work out what each score is worth against each style."""
        for endings, worth in zip(self.endings, self.worth, strict=True):
            compiled(batch).write_winning_chances(endings / endings.sum(), worth)
            # A favourite's chance moves less with each point, and every style should count alike.
            worth /= worth[75, 100] - worth[100, 75]

    def record(self, which: NDArray[np.intp], points: Ints) -> None:
        places = points.clip(-MOST_POINTS, MOST_POINTS) + MOST_POINTS
        np.add.at(self.endings, (self.league.partners[which], places), 1)

    def of(self, which: NDArray[np.intp], points: Ints) -> Numbers:
        games, partners = self.league.games, self.league.partners[which]
        before = self.worth[partners, games[which, NEEDS], games[which, NEEDS + 1]]
        mine, theirs = self.league.needs_after(which, points)
        gain: Numbers = self.worth[partners, mine, theirs] - before
        return gain + POINT_WEIGHT * points
