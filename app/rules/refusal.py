"""Every way of saying no. A refusal changes nothing, and its message is a sentence that says what to do."""

from typing import ClassVar


class Refusal(Exception):
    status: ClassVar[int]
    suggestion: str | None = None
    """What was typed, in a spelling that would be accepted."""

    def __init__(self, error: str, message: str) -> None:
        super().__init__(error, message)
        self.error = error
        self.message = message

    def __str__(self) -> str:
        return self.message


class TooLarge(Refusal):
    status = 413


class NoKey(Refusal):
    status = 401


class TooFast(Refusal):
    status = 429


class Malformed(Refusal):
    """Wrong at any table: nonsense, or outside a fixed range."""

    status = 422


class NotYours(Refusal):
    status = 403


class NotFound(Refusal):
    """There is no such thing, or it is a secret from whoever asked. The two must read alike."""

    status = 404


class NotNow(Refusal):
    """Well formed, but the state of this table forbids it."""

    status = 409


class StorageDown(Refusal):
    status = 503


class BadValue(ValueError):
    """For a field's validator. `fault` follows the field's name, and `advice` is for whoever typed it."""

    def __init__(self, fault: str, advice: str) -> None:
        super().__init__(f"{fault}; {advice}")
        self.fault = fault
        self.advice = advice
