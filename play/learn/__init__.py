"""Teach me: the lessons, and the coached game."""

LESSON, COACHED = "lesson", "coached"
