"""Which terms a stretch of text may stand for, and how well (Aronson 2001)."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ebmsum.knowledge.term_table import Concept, Term
from ebmsum.knowledge.variants import NARROWER, WORD, Word, distance, word
from ebmsum.text.stop_words import STOP_WORDS

_WORDS = re.compile(WORD)
_ACRONYM_DISTANCE = 2
_VARIABLE_GROUPS = frozenset(
    {"DISO", "ANAT", "PHYS", "PROC"}
)  # a chemical's suffix is its identity


class Candidate(NamedTuple):
    """A concept whose term matches, with the mean of 4 / (4 + distance) over the words."""

    concept: Concept
    variation: float
    reordered: bool
    preferred: bool
    atoms: int
    doubtful: bool
    """It counts only where the text also names the concept in another way."""


def score(
    central: bool, variation: float, words: int, phrase_words: int, pieces: Sequence[int] = ()
) -> int:
    """MetaMap's evaluation of a term that matches `words` words of a phrase, from 0 to 1000.

    The mean of centrality, variation, and twice each of coverage and cohesiveness. In these two
    the term, always matched whole, weighs twice as much as the phrase. `pieces` are the lengths of
    the runs of matched words, if they are not one run.
    """
    coverage = (2 + words / phrase_words) / 3
    connected = sum(piece**2 for piece in pieces) or words**2
    cohesiveness = (2 * connected / words**2 + connected / phrase_words**2) / 3
    return round(1000 * (central + variation + 2 * coverage + 2 * cohesiveness) / 6)


def evaluate(tokens: Sequence[str], term: Term, concept: Concept) -> Candidate | None:
    """`term` as a reading of `tokens`, which have its key; nothing if they only look alike."""
    written = _WORDS.findall(term.text)
    ours = [word(token) for token in tokens if word(token).stems]
    theirs = [word(token) for token in written if word(token).stems]
    reordered = _stems(ours) != _stems(theirs)
    if reordered and not _may_reorder(tokens, term.text):
        return None
    distances = _distances(ours, theirs, concept)
    if distances is None:
        return None
    doubtful = False
    if len(theirs) == 1 or len(ours) == 1:
        text, name = "".join(tokens), "".join(written)
        if len(text) < 3 or not any(map(str.isalpha, text)):
            return None
        if _is_acronym(name):
            if text not in (name, name + "s"):
                return None
            distances, doubtful = [_ACRONYM_DISTANCE], len(name) < 4
        elif text.lower() in STOP_WORDS or (_is_acronym(text) and len(text) < 5):
            return None
    variation = sum(4 / (4 + step) for step in distances) / len(distances)
    return Candidate(concept, variation, reordered, term.text == concept.name, term.atoms, doubtful)


def _is_acronym(text: str) -> bool:
    return len(text) < 9 and not text[1:].islower() and not text.islower()


def _stems(words: Sequence[Word]) -> list[str]:
    return [stem for each in words for stem in each.stems]


def _may_reorder(tokens: Sequence[str], term: str) -> bool:
    """Whether both have the same head once "cancer of the lung" and "cancer, lung" are turned."""
    ours, theirs = _uninverted(" ".join(tokens)), _uninverted(term)
    if ours == theirs:
        return True
    plain = all(len(stem) > 2 and stem.isalpha() for stem in ours)
    return plain and ours[-1:] == theirs[-1:]


def _uninverted(text: str) -> list[str]:
    parts = reversed(re.split(r", | of ", text))
    return _stems([word(token) for part in parts for token in _WORDS.findall(part)])


def _distances(ours: Sequence[Word], theirs: Sequence[Word], concept: Concept) -> list[int] | None:
    """How far each word of the text is from the term's; nothing if a step is not allowed."""
    if "".join(each.base for each in ours) == "".join(each.base for each in theirs):
        return [0] if len(ours) != len(theirs) else list(map(distance, ours, theirs))
    bases = {each.base for each in ours}
    if any(each.base in NARROWER and each.base not in bases for each in theirs):
        return None
    distances = [
        min((distance(one, other) for other in theirs if other.stems == one.stems), default=2)
        for one in ours
    ]
    if max(distances, default=2) > 1:
        if _VARIABLE_GROUPS.isdisjoint(concept.groups):
            return None
        if len(theirs) == 1 and not (ours[0].adjective and not theirs[0].adjective):
            return None
    return distances or None
