"""Liar's Dice."""

from app.web.system import System

SYSTEM = System(order=72)
