"""The pause: a safety card that anyone can play."""
