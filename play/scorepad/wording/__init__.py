"""The score pad's sentences."""
