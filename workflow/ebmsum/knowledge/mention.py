"""A concept as it occurs in a text."""

from dataclasses import dataclass

from ebmsum.config import Settings
from ebmsum.errors import EbmsumError
from ebmsum.knowledge.semantic_types import semantic_types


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


def generic_types(settings: Settings) -> frozenset[str]:
    """The TUIs of the types that are dropped (ShafieiBavani et al. 2016, section 4.1)."""
    tuis = {entry.name: tui for tui, entry in semantic_types().items()}
    for name in settings["generic_types"]:
        if name not in tuis:
            raise EbmsumError(
                f"concepts.generic_types: {name!r} is no UMLS semantic type. Give its full name, "
                "such as 'Temporal Concept'."
            )
    return frozenset(tuis[name] for name in settings["generic_types"])
