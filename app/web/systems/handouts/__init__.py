"""Handouts."""

from app.web.system import System

SYSTEM = System(order=62)
