"""What every table shows: its heading, its people and its log."""
