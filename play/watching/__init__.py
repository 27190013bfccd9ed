"""Watching a match from the side, where only what both players know can be seen."""
