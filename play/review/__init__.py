"""Going over a finished hand or match with the coach, sharing a hand, and practising it."""

PRACTICE = "practice"
