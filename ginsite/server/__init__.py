"""The parts of `serve`: the port, getting ready, the workers, and a request's way to Django."""
