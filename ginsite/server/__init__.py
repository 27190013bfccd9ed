"""The parts of `serve`: the socket, getting ready, one worker, and several."""
