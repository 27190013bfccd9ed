"""A visitor's figures, and what their mistakes cost."""
