"""Sentences, tokens, tags, abbreviations and stop words."""
