"""The code on which each rule depends. Snakemake itself sees only the script, not its imports."""

from collections.abc import Callable
from pathlib import Path

from ebmsum.digests import code_digest


def script_digest(folder: Path) -> Callable[[str], Callable[[object], str]]:
    """`code_hash(name)` for the scripts in a folder: a rule's parameter, worked out when needed."""
    return lambda name: lambda wildcards: code_digest([folder / f"{name}.py"])
