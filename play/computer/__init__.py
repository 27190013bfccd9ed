"""The front door, and matches against the computer."""

KIND = "computer"
