"""What any match needs: taps, moves, commits, the clock, presence, the felt and the pad."""
