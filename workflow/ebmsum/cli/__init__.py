"""The `ebmsum` command."""

from ebmsum.cli.dispatch import main

__all__ = ["main"]
