"""Rate limits and the host's password. Each limit is far above what a whole group behind one address needs."""

import hmac
import ipaddress
import math
import time
from urllib.parse import unquote

from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import HTTPConnection

from app.play.randomness import digest
from app.rules.refusal import NotYours, TooFast
from app.settings import Settings

PASSWORD_HEADER = "Cooltable-Password"

ACTING = parse("150 per 10 seconds")
"""For each seat."""
EXPORTING = parse("20 per minute")
"""For each table. The rest are for each address."""
WRONG_CODES = parse("40 per 10 minutes")
MAKING = parse("40 per hour")
ENTERING = parse("200 per 10 minutes")

_ONCE = parse("1 per 10 minutes")
_SWEEP_SECONDS = 60


class Wait(TooFast):
    def __init__(self, what: str, seconds: int) -> None:
        pause = "a few seconds" if seconds <= 10 else "a minute" if seconds <= 60 else f"{-(-seconds // 60)} minutes"
        super().__init__("too_fast", f"{what} Wait {pause} and try again.")
        self.seconds = seconds


class _Counts(MemoryStorage):
    """The library's own storage goes by the wall clock, and starts a thread on most hits, which slows a toss."""

    def __init__(self) -> None:
        super().__init__()
        self._windows: dict[str, tuple[int, float]] = {}
        """Each count, and when it ends."""
        self._swept_at = time.monotonic()

    def _window(self, key: str) -> tuple[int, float]:
        count, ends = self._windows.get(key, (0, 0.0))
        return (count, ends) if ends > time.monotonic() else (0, 0.0)

    def get(self, key: str) -> int:
        return self._window(key)[0]

    def get_expiry(self, key: str) -> float:
        return self._window(key)[1]

    def incr(self, key: str, expiry: float, amount: int = 1) -> int:
        now = time.monotonic()
        if now - self._swept_at > _SWEEP_SECONDS:
            self._swept_at = now
            self._windows = {each: window for each, window in self._windows.items() if window[1] > now}
        count, ends = self._window(key)
        self._windows[key] = (count + amount, ends or now + expiry)
        return count + amount


class Guards:
    """Counts live in this process's memory, and nowhere else."""

    def __init__(self, settings: Settings) -> None:
        self._limiter = FixedWindowRateLimiter(_Counts()) if settings.rate_limits else None
        self._password = settings.password and digest(settings.password.get_secret_value())

    @property
    def has_password(self) -> bool:
        return bool(self._password)

    def acting(self, code: str, holder: str) -> None:
        self._count(ACTING, "That is too many moves at once.", "act", code, holder)

    def exporting(self, code: str) -> None:
        self._count(EXPORTING, "This table has been exported many times just now.", "export", code)

    def entering(self, connection: HTTPConnection) -> None:
        self._count(ENTERING, "Too many have tried to get in from your network.", "enter", _address(connection))

    def making(self, connection: HTTPConnection) -> None:
        """Tries count whether they work or not, so this also slows the guessing of the password."""
        self._count(MAKING, "Too many tables have been asked for from your network.", "make", _address(connection))

    def check_password(self, connection: HTTPConnection, typed: str = "") -> None:
        given = typed or unquote(connection.headers.get(PASSWORD_HEADER, ""))
        if self._password and not hmac.compare_digest(digest(given), self._password):
            raise NotYours("wrong_password", "Making a table here takes this server's password. Ask whoever runs it.")

    def wrong_code(self, connection: HTTPConnection, code: str) -> None:
        """Each code counts once, so a forgotten tab that keeps asking for a deleted table locks nobody out."""
        address = _address(connection)
        if self._limiter and self.may_guess(connection) and self._limiter.hit(_ONCE, address, code[:20]):
            self._limiter.hit(WRONG_CODES, "guess", address)

    def may_guess(self, connection: HTTPConnection) -> bool:
        return self._limiter is None or self._limiter.test(WRONG_CODES, "guess", _address(connection))

    def check_may_guess(self, connection: HTTPConnection) -> None:
        if not self.may_guess(connection):
            what = "Too many wrong table codes have come from your network."
            raise self._wait(WRONG_CODES, what, "guess", _address(connection))

    def _count(self, limit: RateLimitItem, what: str, *who: str) -> None:
        if self._limiter and not self._limiter.hit(limit, *who):
            raise self._wait(limit, what, *who)

    def _wait(self, limit: RateLimitItem, what: str, *who: str) -> Wait:
        assert self._limiter is not None
        ends = self._limiter.get_window_stats(limit, *who).reset_time
        return Wait(what, max(1, math.ceil(ends - time.monotonic())))


def guards_of(connection: HTTPConnection) -> Guards:
    guards: Guards = connection.app.state.guards
    return guards


def _address(connection: HTTPConnection) -> str:
    """One household has a whole /64 of IPv6 addresses to choose from."""
    try:
        address = ipaddress.ip_address(connection.client.host if connection.client else "")
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or int(address) >> 64)
    return str(address)
