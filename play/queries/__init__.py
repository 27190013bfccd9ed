"""Every read: a visitor's seat, lists, statistics."""
