"""Scenes: locations as characters, their pictures, and scenario notes."""
