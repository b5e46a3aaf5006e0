"""Play tonight: a table with a starter ready to run."""
