"""Everything that must not be guessable: dice, keys and codes."""

import hashlib
import secrets
import string

CODE_LETTERS = "ACDEFGHJKMNPQRTUVWXY34679"
"""None that is taken for another, on a TV or read aloud: no 0 or O, 1 or I or L, 2 or Z, 5 or S, 8 or B."""
CODE_LENGTH = 6


class SystemDice:
    def roll(self, sides: int) -> int:
        return secrets.randbelow(sides) + 1


def new_key() -> str:
    return secrets.token_urlsafe(24)


def digest(key: str) -> str:
    """A key is 192 random bits, so a fast hash with no salt is enough."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_tag() -> str:
    return "".join(secrets.choice(string.ascii_lowercase) for _ in range(4))


def read_code(typed: str) -> str | None:
    code = "".join(typed.split()).upper()
    return code if len(code) == CODE_LENGTH and all(letter in CODE_LETTERS for letter in code) else None
