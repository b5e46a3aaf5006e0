"""A lock that is taken in turns."""

from threading import Lock


class FairLock:
    """With a plain lock, a thread that lets go and asks again at once can keep another waiting for ever."""

    def __init__(self) -> None:
        self._next = Lock()
        self._now = Lock()

    def __enter__(self) -> None:
        with self._next:
            self._now.acquire()

    def __exit__(self, *_: object) -> None:
        self._now.release()
