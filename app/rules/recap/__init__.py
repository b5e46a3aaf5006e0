"""Looking back over what was played."""
