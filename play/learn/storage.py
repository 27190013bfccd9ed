"""A lesson's script, and where a player stands in it. `wording.lessons` has the scripts."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.functional import Promise

from engine.card import DECK, cards, text
from engine.moves import Move, parse_moves
from play.table.storage.seated import SeatedMatch

Words = str | Promise


class Step(NamedTuple):
    """One sentence. It waits for a move, or for a card to be found, or else for Next."""

    says: Words
    news: Words = ""
    """Comes before it, but not when it is said again after a wrong move."""
    shows: str = ""
    """The cards that it is about, in the hand or on the pile."""
    find: str = ""
    """The cards in the hand that answer it."""
    play: str = ""
    """The moves that answer it, with commas between."""
    reply: str = ""
    """What the computer then does."""
    reasons: Mapping[str, Words] = {}
    """Why not: by the cards wrongly tapped or thrown, or the action, with "" for any other card."""

    @property
    def answers(self) -> tuple[Move, ...]:
        return parse_moves(self.play)


@dataclass(frozen=True)
class Lesson:
    name: str
    title: Words
    summary: Words
    mine: str
    theirs: str
    upcard: str
    stock: str
    """From its top, as far as the lesson draws."""
    steps: tuple[Step, ...]
    opening: str = ""
    """Moves made before the learner sits down. They begin with the computer's."""

    @property
    def dealer(self) -> int:
        """The learner has seat 0."""
        return 0 if self.opening else 1

    @cached_property
    def deck(self) -> str:
        """As a deal stores it, which is how a match is known to be this lesson."""
        hands = (self.mine, self.theirs) if self.dealer else (self.theirs, self.mine)
        arranged = cards(" ".join([*hands, self.upcard, self.stock]))
        return text((*arranged, *(card for card in DECK if card not in arranged)))

    def moves_before(self, step: int) -> tuple[Move, ...]:
        """Both seats' moves, with the first answer standing for a step that has several."""
        made = parse_moves(self.opening)
        for earlier in self.steps[:step]:
            made += (*earlier.answers[:1], *parse_moves(earlier.reply))
        return made

    def place(self, seated: SeatedMatch) -> int:
        """The step on the screen. Only steps that need no move are counted in display state."""
        made, last = len(seated.view.events), len(self.steps) - 1
        since_move = next((at for at in range(last) if len(self.moves_before(at)) >= made), last)
        return min(int(seated.highlights.get("step", since_move)), last)

    def is_over(self, seated: SeatedMatch) -> bool:
        return self.place(seated) == len(self.steps) - 1


def slip(seated: SeatedMatch) -> str:
    """The wrong tap that the lesson is answering, if any: a move, or `pick` and a card."""
    return str(seated.highlights.get("slip", ""))
