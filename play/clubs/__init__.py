"""Clubs: a roster, nights of paired rounds, standings, seasons and duplicate deals."""

KIND, DUPLICATE = "club", "duplicate"
DUPLICATE_HANDS = 4
"""In a duplicate round. Each player deals half of them."""

MOST_CLUBS = 20
"""That one visitor can start or join. A merge keeps all of both, so no page reads them all."""
MOST_MEMBERS = 128
MOST_PLACES = 500
"""A club's members with its former ones, who are kept for their results."""
MOST_AT_A_NIGHT = 64
MOST_ROUNDS = 20
MOST_NIGHTS = 100
"""In a season."""
MOST_SEASONS = 50
MOST_CORRECTIONS = 20
"""Of one table."""
MOST_POINTS = 99_999
