"""Decisions with a clear answer: the shipped ones, and what counts as right in any position."""

from engine.puzzles.answers import right_moves
from engine.puzzles.store import Puzzle, Theme, shipped

__all__ = ["Puzzle", "Theme", "right_moves", "shipped"]
