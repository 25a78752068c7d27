"""Tasks, splits, metrics and intervals."""
