"""What the GM sees of the table as stored data."""
