"""Which terms a stretch of text may stand for, and how well (MetaMap's evaluation)."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ebmsum.knowledge.synonyms import EMPTY_WORDS, EVERYDAY_WORDS, NARROWER
from ebmsum.knowledge.term_table import Concept, Term, TermTable
from ebmsum.knowledge.variants import WORD, Word, derives, distance, key, word
from ebmsum.text.stop_words import STOP_WORDS

_WORDS = re.compile(WORD)
_REMEMBERED = 2**16
_SYNONYM = 2  # the distance of a synonym, and of an acronym
_VARYING = frozenset({"DISO", "ANAT", "PHYS", "PROC"})  # a chemical's suffix is its identity
_FRAGMENT = re.compile(r"\w{4,}(?:ic|ous|ive|ary|ory)")
_EVERYDAY = frozenset(word(written).base for written in EVERYDAY_WORDS)
_EMPTY = frozenset(word(written).base for written in EMPTY_WORDS)


def variation(distances: Sequence[int]) -> float:
    """From 0 to 1, how near some words are to a term's: the mean of 4 / (4 + distance)."""
    return sum(4 / (4 + step) for step in distances) / len(distances)


SYNONYMOUS = variation([_SYNONYM])


class Candidate(NamedTuple):
    """A concept with a term that matches some words."""

    concept: Concept
    variation: float
    term_share: float
    """The share of the term's words that the text has."""
    doubtful: bool
    """A short acronym: it counts only if the text also names the concept in another way."""
    family: bool
    """One of a kind of chemicals that the terminology names in the plural: "a diuretic"."""
    rank: tuple[float, ...]
    """Lower is likelier, context aside. Candidates with equal first two members are rivals."""


class Match(NamedTuple):
    """The tokens from `start` up to `end`, and the concepts that fit them equally well."""

    start: int
    end: int
    candidates: tuple[Candidate, ...]
    skipped: int = 0
    """Tokens after the first that belong to other members of a list."""


@lru_cache(maxsize=4096)
def score(
    central: bool, variation: float, term_share: float, pieces: tuple[int, ...], phrase_words: int
) -> int:
    """How well a term fits a phrase, from 0 to 1000; `pieces` are the runs of matched words.

    The mean of centrality, variation, and twice each of coverage and cohesiveness. In those two,
    the term weighs twice as much as the phrase.
    """
    coverage = (2 * term_share + sum(pieces) / phrase_words) / 3
    connected = sum(piece**2 for piece in pieces) / phrase_words**2
    cohesiveness = (2 * term_share**2 + connected) / 3
    return round(1000 * (central + variation + 2 * coverage + 2 * cohesiveness) / 6)


class Lexicon:
    """The candidates for stretches of text, remembered, since texts repeat their terms."""

    def __init__(self, table: TermTable) -> None:
        self._table = table
        self._concept = lru_cache(_REMEMBERED)(table.concept)
        self.keys = table.keys
        self.evaluated = lru_cache(_REMEMBERED)(self._evaluated)

    def look_up(self, tokens: tuple[str, ...]) -> tuple[Candidate, ...]:
        """The concepts that read these tokens best, the likeliest first."""
        row = self._table.row(key(tokens))
        return () if row is None else self.evaluated(row, tokens)

    def _evaluated(self, row: int, tokens: tuple[str, ...]) -> tuple[Candidate, ...]:
        terms = ((term, self._concept(term.concept)) for term in self._table.terms(row))
        return _best_candidates(tokens, terms)


def _best_candidates(
    tokens: Sequence[str], terms: Iterable[tuple[Term, Concept]]
) -> tuple[Candidate, ...]:
    """Of the terms that share the key of `tokens`, those that read them best, likeliest first."""
    ours = [word(token) for token in tokens if word(token).stems]
    if (
        all(each.base in _EMPTY or each.base in STOP_WORDS for each in ours)
        or len("".join(tokens)) < 3
    ):
        return ()
    if ours[-1].base == "free":  # "pain-free" denies pain, whatever is sold under that name
        return ()
    found = [one for term, concept in terms if (one := _evaluate(tokens, ours, term, concept))]
    found.sort(key=lambda candidate: candidate.rank)
    rivals: dict[str, Candidate] = {}
    for candidate in found:
        if candidate.rank[:2] == found[0].rank[:2]:
            rivals.setdefault(candidate.concept.id, candidate)
    return tuple(rivals.values())


def _evaluate(
    tokens: Sequence[str], ours: list[Word], term: Term, concept: Concept
) -> Candidate | None:
    written = _WORDS.findall(term.text)
    theirs = [each for each in map(word, written) if each.stems]
    share = 1.0
    if len(theirs) == 2 and len(_stems(theirs)) > len(_stems(ours)):  # a dispensable word
        written = [name for name in written if word(name).stems == tuple(_stems(ours))]
        theirs, share = list(map(word, written)), 0.5
    reordered = _stems(ours) != _stems(theirs)
    if not theirs or (reordered and not _may_reorder(tokens, term.text)):
        return None
    text, name = "".join(tokens), "".join(written)
    coded = _is_code(written)
    if coded:
        distances = [_SYNONYM] if text in (name, name + "s") and not text.isdigit() else []
    elif len(ours) == 1 and _is_accident(text, ours[0], name, concept):
        return None
    else:
        distances = _distances(ours, theirs, concept)
    if not distances:
        return None
    near = variation(distances)
    # A synonym that MeSH has goes before the very word in another source: it is better linked.
    remote = not concept.in_mesh or near < SYNONYMOUS
    # "Lactates" and "Alcohols" are families; in the singular a text means the one substance.
    family = "CHEM" in concept.groups and _is_plural(concept.name) and not text.endswith("s")
    closeness = SYNONYMOUS - 0.01 if family and near < 1 else near * share
    rank = (remote, -closeness, term.text != concept.name, reordered, -term.atoms)
    return Candidate(
        concept,
        near,
        share,
        coded and len(name) < 4 and name.isalpha() and name.isupper(),
        family,
        rank,
    )


def _is_plural(name: str) -> bool:
    return re.search(r"[^uios]s$", name.partition(", ")[0]) is not None


def _is_code(words: Sequence[str]) -> bool:
    """Whether a term is an acronym or a code, such as "AIDS" or "9-MG", whose case must match."""
    if len(words) > 1:
        return all(len(w) < 3 or w.isdigit() or (len(w) < 4 and w.isupper()) for w in words)
    return len(words[0]) < 7 and not words[0][1:].islower()


def _is_accident(text: str, ours: Word, name: str, concept: Concept) -> bool:
    """Whether one word of a text only happens to be spelt like the concept's term `name`."""
    if ours.base in _EVERYDAY or text.lower() in STOP_WORDS:
        return True
    if len(text) < 5 and not text[1:].islower():
        return True
    term, preferred = name.lower(), concept.name.lower()
    if term == preferred or "DISO" not in concept.groups:
        return False
    # Ontologies have acronyms in lower case ("fed": fish eye disease), and loose adjectives.
    if len(term) < 6 and " " in preferred and term.rstrip("s") not in preferred:
        return re.match(".*".join(term), preferred) is not None
    return _FRAGMENT.fullmatch(term) is not None


def _stems(words: Sequence[Word]) -> list[str]:
    return [stem for each in words for stem in each.stems]


def _may_reorder(tokens: Sequence[str], term: str) -> bool:
    """Whether both have the same head once "cancer of the lung" and "cancer, lung" are turned."""
    ours, theirs = _uninverted(" ".join(tokens)), _uninverted(term)
    if ours == theirs:
        return "of" not in tokens or not tokens[-1].isdigit()
    # Locants and letters tell chemicals apart by their order alone.
    return ours[-1:] == theirs[-1:] and all(len(stem) > 2 or "type" in ours for stem in ours)


def _uninverted(text: str) -> list[str]:
    parts = reversed(re.split(r", | of ", text))
    return _stems([word(token) for part in parts for token in _WORDS.findall(part)])


def _distances(ours: Sequence[Word], theirs: Sequence[Word], concept: Concept) -> list[int]:
    """How far each word of the text is from the term's; nothing if a step changes the meaning."""
    if len(ours) != len(theirs) and _letters(ours) == _letters(theirs):
        return [0]
    bases = {each.base for each in ours}
    if any(each.base in NARROWER and each.base not in bases for each in theirs):
        return []
    distances = [
        min(
            (distance(one, other) for other in theirs if other.stems == one.stems), default=_SYNONYM
        )
        for one in ours
    ]
    varying = not _VARYING.isdisjoint(concept.groups)
    if len(ours) == 1 and distances[0] and ours[0].base in NARROWER - {theirs[0].base}:
        return []
    if len(ours) == len(theirs) == 1 and distances[0] > _SYNONYM:
        # "Infected" names a state; "suggested" and "injected" are only verbs.
        verb = ours[0].base.endswith("ed") and "DISO" not in concept.groups
        return distances if varying and not verb and derives(ours[0], theirs[0]) else []
    return distances if varying or max(distances) <= _SYNONYM else []


def _letters(words: Sequence[Word]) -> str:
    return "".join(each.base for each in words)
