"""Rolls that the GM asks players for."""
