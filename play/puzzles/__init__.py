"""Puzzles, and a visitor's own mistakes as puzzles."""

KIND = "puzzle"
