"""Play tonight: a table with a starter ready to run."""

from app.web.system import System

SYSTEM = System(order=76)
