"""Teach me: the lessons, and the coached game."""

LESSON = "lesson"
COACHED = "coached"
"""What its button sends, and the kind of the coached games that release 1.1 stored."""
