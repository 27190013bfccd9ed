"""Writing on a score pad. Every write may be sent twice, and is then made once."""
