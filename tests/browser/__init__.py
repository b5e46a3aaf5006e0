"""A package, so that one Chromium serves all its tests and is closed after the last."""
