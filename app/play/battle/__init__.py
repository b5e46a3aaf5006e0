"""The slow work of battles, done away from the loop that serves play."""
