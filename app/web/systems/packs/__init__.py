"""Packs: prep that travels between tables."""

from app.web.system import System

SYSTEM = System(order=74)
