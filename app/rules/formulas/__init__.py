"""Dice formulas: reading them, rolling them and their odds. Nothing here knows of a table."""
