"""Rolls at the table. Points, locations and tension all change a roll, so this is where they meet dice."""
