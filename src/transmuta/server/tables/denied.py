"""The error of a command that a table does not accept."""


class Denied(Exception):
    """A refusal with a stable code, worded by the catalogue's `error.CODE`."""

    def __init__(self, code: str, **params: object) -> None:
        super().__init__(code)
        self.code = code
        self.params = params
