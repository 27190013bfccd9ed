"""Playing a friend, who is invited by a link."""

KIND = "friend"
SHORT_GAME = 25
"""A target that one good hand can reach."""
