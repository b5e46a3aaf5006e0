"""The tension meter, as each viewer may see it."""
