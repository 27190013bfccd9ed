"""Training for Expert. It needs the `train` extra; nothing that plays imports it."""
