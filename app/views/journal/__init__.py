"""The journal: what a seat knows."""
