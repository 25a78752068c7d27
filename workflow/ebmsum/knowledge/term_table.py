"""The concept index as it lies on disk: arrays that are mapped into memory, read-only."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ebmsum.errors import EbmsumError
from ebmsum.knowledge.semantic_types import semantic_types

MAX_WORDS = 12  # longer terms are not indexed: text does not spell them as the terminology does


def groups_of(types: Iterable[str]) -> tuple[str, ...]:
    """The semantic groups of these types; a type that is newer than our list has none."""
    known = semantic_types()
    return tuple(sorted({known[tui].group for tui in types if tui in known}))


class Concept(NamedTuple):
    """A concept's identifier, preferred name, source codes, semantic types and groups."""

    id: str
    name: str
    codes: tuple[str, ...]
    types: tuple[str, ...]
    groups: tuple[str, ...]

    @property
    def in_mesh(self) -> bool:
        return any(code.startswith("MSH:") for code in self.codes)


class Term(NamedTuple):
    """One name of the concept in row `concept`, and how many atoms spell it so."""

    text: str
    concept: int
    atoms: int


class TermTable:
    """Terms in the order of their keys, and concepts in the order of their identifiers.

    `terms.txt` and `concepts.txt` have a line of `|`-separated fields for each. `keys.npy` has
    the distinct keys, `terms.npy` where the lines of each start, `concepts.npy` each line's start.
    """

    def __init__(self, folder: Path) -> None:
        try:
            self.keys: NDArray[np.uint64] = np.asarray(np.load(folder / "keys.npy", "r"))
            self._terms = _Lines(folder / "terms")
            self._concepts = _Lines(folder / "concepts")
        except (OSError, ValueError, EOFError) as error:
            raise EbmsumError(
                f"{folder}: not a whole concept index ({error}). Delete it and build it again."
            ) from error

    def row(self, key: int) -> int | None:
        """Where this key is, if any term has it."""
        row = int(self.keys.searchsorted(np.uint64(key)))
        return row if row < len(self.keys) and self.keys[row] == key else None

    def terms(self, row: int) -> list[Term]:
        """The terms that share the key in `row`."""
        lines = self._terms[row].split("\n")
        fields = (line.split("|") for line in lines)
        return [Term(text, int(concept), int(atoms)) for text, concept, atoms in fields]

    def concept(self, row: int) -> Concept:
        identifier, name, codes, types = self._concepts[row].split("|")
        tuis = tuple(types.split())
        return Concept(
            identifier, name, tuple(filter(None, codes.split("\t"))), tuis, groups_of(tuis)
        )


class _Lines:
    def __init__(self, stem: Path) -> None:
        self._starts = np.load(stem.with_suffix(".npy"), "r").data
        self._bytes = np.memmap(stem.with_suffix(".txt"), np.uint8, "r").data
        if self._starts[-1] != len(self._bytes):
            raise ValueError(f"{stem.name}.txt is cut short")

    def __getitem__(self, row: int) -> str:
        return str(self._bytes[self._starts[row] : self._starts[row + 1] - 1], "utf-8")
