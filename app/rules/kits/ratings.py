"""What a rating in the notes, from very low to very high, comes to in a kit's own numbers."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Scale:
    """A kit's reading of the five ratings."""
