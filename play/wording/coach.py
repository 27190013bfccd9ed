"""The coach's reasons."""

from engine.coach.reasons import explain
from engine.moves import Move
from engine.view import View


def advice(view: View, move: Move, instead_of: Move | None = None) -> str:
    return explain(view, move, instead_of).text
