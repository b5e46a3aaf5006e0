"""The pause, as each viewer sees it."""
