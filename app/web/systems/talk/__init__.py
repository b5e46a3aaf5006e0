"""Messages and whispers."""

from app.web.system import System

SYSTEM = System(order=60)
