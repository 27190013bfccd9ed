"""A score pad for real cards, as its pages draw it."""
