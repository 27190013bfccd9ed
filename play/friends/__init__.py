"""Playing a friend, who is invited by a link."""

KIND = "friend"
