"""Answers and results as text, pages and plots."""
