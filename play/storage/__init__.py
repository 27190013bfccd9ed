"""Between the database and the rest: the hot path, sessions, and rows as engine values."""
