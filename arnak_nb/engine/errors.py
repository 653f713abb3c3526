"""The errors that a user's input can cause."""


class ArnakError(ValueError):
    """Input that arnak-nb can't use. The message names the place and the fix."""


class NotationError(ArnakError):
    """Text that is no move."""


class IllegalMove(ArnakError):
    """A move that the rules forbid. `rule` is the id of that rule."""

    def __init__(self, message: str, rule: str) -> None:
        super().__init__(message)
        self.rule = rule

    def __reduce__(self) -> tuple[type["IllegalMove"], tuple[str, str]]:
        return IllegalMove, (str(self), self.rule)
