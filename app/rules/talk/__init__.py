"""Messages and whispers."""
