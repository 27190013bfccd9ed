"""The analysis board, and playing on from a position."""

KIND = "position"
