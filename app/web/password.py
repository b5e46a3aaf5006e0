"""The server's password, as a field of whatever makes a table."""

from pydantic import Field

from app.rules.record import Value


class Password(Value):
    password: str = Field("", max_length=1000, description="Only on a server that asks for one.")
