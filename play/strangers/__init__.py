"""Playing a stranger: the queue, and a rated match on the clock."""

KIND = "stranger"
