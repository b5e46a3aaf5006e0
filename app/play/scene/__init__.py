"""Notes and pictures as files, worked on away from the loop that serves play."""
