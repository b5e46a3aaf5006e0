"""Tension: safe actions raise it, and the GM spends it all at once on an attack or a new threat."""
