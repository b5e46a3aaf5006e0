"""Packs: prep that travels between tables."""
