"""Semantic signatures and what is computed from them."""
