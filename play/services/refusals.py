"""Why a request changed nothing, in one plain sentence."""


class RefusedError(Exception):
    status = 409


class MalformedError(RefusedError):
    status = 400

    def __init__(self, sentence: str = "That was not a move, so nothing has changed.") -> None:
        super().__init__(sentence)


class StaleError(RefusedError):
    def __init__(self) -> None:
        super().__init__("The table had already moved on, so that tap changed nothing.")


class TooManyError(RefusedError):
    status = 429
