"""The steps around a system when it answers one user's question."""
