"""The daily deal: the same hands for everyone, beside Expert's par."""

KIND = "daily"
HANDS_A_DAY = 3
