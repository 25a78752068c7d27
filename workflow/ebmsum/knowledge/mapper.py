"""MetaMap-style mapping of text to the concepts of a terminology (Aronson 2001)."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, groupby
from pathlib import Path
from typing import NamedTuple

from ebmsum.config import Settings
from ebmsum.documents.document import Document
from ebmsum.knowledge.candidates import Candidate, evaluate, score
from ebmsum.knowledge.mention import Mention
from ebmsum.knowledge.negation import negated_words
from ebmsum.knowledge.phrases import Passage
from ebmsum.knowledge.semantic_types import semantic_types
from ebmsum.knowledge.term_table import TermTable
from ebmsum.text.abbreviations import definitions
from ebmsum.text.analysis import TaggedItem
from ebmsum.text.tagging import Tokens, joined

__all__ = ["ConceptMapper", "Mention"]

_REMEMBERED = 2**17  # stretches of text whose candidates are kept


class _Match(NamedTuple):
    start: int
    end: int
    candidates: tuple[Candidate, ...]


class ConceptMapper:
    """Finds the concepts of an index in text. It needs no tags, so plain text is fastest.

    Scores are relative to the phrase, as MetaMap's: an exact match that only modifies the head of
    its phrase scores 611 to 694, so a `min_score` above 600 keeps little but heads.
    """

    def __init__(self, index_folder: Path, settings: Settings) -> None:
        self._table = TermTable(index_folder)
        self._min_score = settings["min_score"]
        names = settings["generic_types"]
        self._generic = {tui for tui, entry in semantic_types().items() if entry.name in names}
        self._concept = lru_cache(_REMEMBERED)(self._table.concept)
        self._candidates = lru_cache(_REMEMBERED)(self._best_candidates)

    def map_texts(
        self, texts: Sequence[str], defined: Mapping[str, str] | None = None
    ) -> list[list[Mention]]:
        """The mentions in each of some texts that give each other context, such as sentences.

        Abbreviations are those that the texts define, and any in `defined`.
        """
        whole = "\n".join(text.replace("\n", " ") for text in texts)
        ends = list(accumulate(len(text) + 1 for text in texts))
        mentions: list[list[Mention]] = [[] for _ in texts]
        for offset, mention in self._mentions(
            Passage(whole, {**(defined or {}), **definitions(whole)})
        ):
            mentions[bisect_right(ends, offset)].append(mention)
        return mentions

    def map_document(self, document: Document) -> list[Mention]:
        """The mentions in a title and abstract, each as it is written there."""
        title, abstract = self.map_texts([document.title, document.abstract])
        return title + abstract

    def map_sentences(self, sentences: Sequence[Tokens]) -> list[list[Mention]]:
        """The mentions in each of some sentences that give each other context."""
        return self.map_texts([joined(tokens) for tokens in sentences])

    def map_item(self, tagged: TaggedItem) -> list[list[Mention]]:
        """The mentions in the question, then in each sentence; each document is one context."""
        mentions = self.map_sentences(tagged.tokens[:1])
        pairs = zip(tagged.sentences, tagged.tokens[1:], strict=True)
        for _, document in groupby(pairs, lambda pair: pair[0].document):
            mentions += self.map_sentences([tokens for _, tokens in document])
        return mentions

    def _mentions(self, passage: Passage) -> Iterator[tuple[int, Mention]]:
        tokens = passage.tokens
        matches = _longest(
            _Match(start, end, candidates)
            for start, end, row in passage.matches(self._table.keys)
            if (candidates := self._candidates(row, tuple(tokens[start:end])))
        )
        certain = {
            match.candidates[0].concept.id
            for match in matches
            if len(match.candidates) == 1 and not match.candidates[0].doubtful
        }
        negated = negated_words(list(map(str.lower, tokens)))
        for start, end, candidates in matches:
            best = next((c for c in candidates if c.concept.id in certain), candidates[0])
            concept = best.concept
            if best.doubtful and concept.id not in certain:
                continue
            if concept.types and self._generic.issuperset(concept.types):
                continue
            first, last = passage.phrase(start, end)
            points = score(end == last, best.variation, end - start, last - first)
            if points >= self._min_score and (place := passage.written(start, end)):
                text = passage.text[place[0] : place[1]]
                yield (
                    place[0],
                    Mention(text, *concept, points, start in negated or end - 1 in negated),
                )

    def _best_candidates(self, row: int, tokens: tuple[str, ...]) -> tuple[Candidate, ...]:
        """The concepts that match these tokens best, the likeliest first."""
        found = [
            candidate
            for term in self._table.terms(row)
            if (candidate := evaluate(tokens, term, self._concept(term.concept)))
        ]
        found.sort(key=lambda c: (-c.variation, not c.preferred, c.reordered, -c.atoms))
        best: dict[str, Candidate] = {}
        for candidate in found:
            if candidate.variation == found[0].variation:
                best.setdefault(candidate.concept.id, candidate)
        return tuple(best.values())


def _longest(matches: Iterable[_Match]) -> list[_Match]:
    """Matches that do not overlap: the longest first, then the one nearer the phrase's head."""
    taken: set[int] = set()
    kept = []
    for match in sorted(matches, key=lambda match: (match.start - match.end, -match.end)):
        if taken.isdisjoint(range(match.start, match.end)):
            taken.update(range(match.start, match.end))
            kept.append(match)
    return sorted(kept)
