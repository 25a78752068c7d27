"""The UMLS semantic types, with their names and semantic groups."""

from functools import cache
from typing import NamedTuple

from ebmsum.bundle import LISTS


class SemanticType(NamedTuple):
    """One node of the Semantic Network, such as T047, DISO, B2.2.1.2.1, Disease or Syndrome."""

    tui: str
    group: str
    tree_number: str
    name: str


@cache
def semantic_types() -> dict[str, SemanticType]:
    """Every semantic type, by TUI."""
    lines = (LISTS / "semantic-types.tsv").read_text("utf-8").splitlines()
    types = (SemanticType(*line.split("\t")) for line in lines if not line.startswith("#"))
    return {entry.tui: entry for entry in types}
