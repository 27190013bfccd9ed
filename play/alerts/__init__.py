"""Alerts by Web Push, for a player whose page is closed."""
