"""Asked rolls on the screens."""

from app.web.system import System

SYSTEM = System(order=42)
