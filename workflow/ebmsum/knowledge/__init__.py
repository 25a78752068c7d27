"""Terminologies, WordNet, their graphs and the concept mapper."""
