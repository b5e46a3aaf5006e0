"""Rolls and the dice tray."""
