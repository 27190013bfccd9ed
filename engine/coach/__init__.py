"""Hints and reviews: Expert's judgement from one seat's view, never hindsight."""
