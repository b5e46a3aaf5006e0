"""Handouts’ pictures, which are worked on away from the loop that serves play."""
