"""A concept as it occurs in a text."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Mention:
    """The words as written, their concept, and MetaMap's score for the match, from 0 to 1000."""

    text: str
    concept: str
    name: str
    codes: tuple[str, ...]
    """Codes in the source vocabularies, such as `MSH:D003693`."""
    types: tuple[str, ...]
    """Semantic types, such as `T047`."""
    groups: tuple[str, ...]
    """Semantic groups, such as `DISO`."""
    score: int
    negated: bool
