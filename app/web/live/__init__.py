"""Keeping screens up to date over websockets, and programs over event streams."""
