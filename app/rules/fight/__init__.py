"""A fight: its turn order and conditions."""
