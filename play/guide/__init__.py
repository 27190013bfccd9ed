"""How to play, the questions, and the printable rules."""
