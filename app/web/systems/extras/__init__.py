"""Optional extras, which are off until a table turns them on."""

from app.web.system import System

SYSTEM = System(order=70)
