"""Decisions with a clear answer: the shipped ones, and what counts as right in any position."""

from engine.puzzles.answers import right_moves
from engine.puzzles.picking import next_puzzle
from engine.puzzles.store import Puzzle, Theme, in_use, shipped

__all__ = ["Puzzle", "Theme", "in_use", "next_puzzle", "right_moves", "shipped"]
