"""A finished match as readable text: `write` makes it, and `check` replays it."""

TITLE = "Gin Rummy record"
LAST_LINE = "End of record"
MAX_BYTES = 1_000_000
STOCK_LINE = 16
"""Cards on a line of the stock."""
