"""The pages of a score pad for real cards."""
