"""A temporary file for something large."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from tempfile import TemporaryFile
from typing import IO


@asynccontextmanager
async def scratch_file() -> AsyncIterator[IO[bytes]]:
    """It is closed on a thread, as every table would wait while the disk frees it."""
    file = TemporaryFile()  # noqa: SIM115
    try:
        yield file
    finally:
        await asyncio.to_thread(file.close)
