"""A visitor's figures, their grade by date, and their costliest habits."""
