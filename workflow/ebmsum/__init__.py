"""Cited answers to clinical questions from a set of abstracts."""
