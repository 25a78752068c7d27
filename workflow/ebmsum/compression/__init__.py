"""Word-graph compression and the faithfulness check."""
