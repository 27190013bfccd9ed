"""House rules: making them, keeping them, and choosing rules in any form."""
