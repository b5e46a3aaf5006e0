"""The journal: what a seat knows."""

from app.web.system import System

SYSTEM = System(order=64)
