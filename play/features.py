"""The one list of features. Each is a folder of `play`, and its `feature.py` says what it brings.

A feature may import those before it, and never one after it.
"""

FEATURES = [
    "site",
    "table",
    "house",
    "computer",
    "friends",
    "strangers",
    "one_device",
    "scorepad",
    "analysis",
    "review",
    "history",
    "statistics",
    "learn",
    "daily",
    "puzzles",
    "account",
    "watching",
    "alerts",
    "clubs",
    "guide",
]
