"""Cooltable: cool points, mass battles and dice for a role-playing table."""

VERSION = "0.2.0"
