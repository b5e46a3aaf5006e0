"""Optional extras, which are off until a table turns them on."""
