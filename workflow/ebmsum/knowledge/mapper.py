"""MetaMap-style mapping of text to the concepts of a terminology."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from pathlib import Path

from ebmsum.config import Settings
from ebmsum.documents.document import Document
from ebmsum.knowledge.candidates import Lexicon, score
from ebmsum.knowledge.mappings import disambiguated, final_mapping
from ebmsum.knowledge.mention import Mention, generic_types
from ebmsum.knowledge.negation import is_negated, negated_words
from ebmsum.knowledge.phrases import Passage
from ebmsum.knowledge.term_table import TermTable
from ebmsum.text.abbreviations import definitions
from ebmsum.text.analysis import TaggedItem
from ebmsum.text.sections import sections
from ebmsum.text.tagging import Tokens, joined

__all__ = ["ConceptMapper", "Mention"]


class ConceptMapper:
    """Finds the concepts of an index in text. It needs no tags, so plain text is fastest.

    Scores are relative to the phrase, as MetaMap's are: an exact match that only modifies the head
    of its phrase scores 611 to 694, so a `min_score` above 600 keeps little but heads.
    """

    def __init__(self, index_folder: Path, settings: Settings) -> None:
        self._lexicon = Lexicon(TermTable(index_folder))
        self._min_score = settings["min_score"]
        self._generic = generic_types(settings)

    def map_texts(self, texts: Sequence[str]) -> list[list[Mention]]:
        """The mentions in each of some texts that give each other context, such as sentences.

        A mention's `text` is as written; a short form that the texts define maps as its long form.
        """
        whole = "\n".join(text.replace("\n", " ") for text in texts)
        starts = [0, *accumulate(len(text) + 1 for text in texts)]
        source = "\n".join(texts)
        mentions: list[list[Mention]] = [[] for _ in texts]
        for offset, mention in self._mentions(Passage(whole, definitions(whole)), source):
            mentions[bisect_right(starts, offset) - 1].append(mention)
        return mentions

    def map_document(self, document: Document) -> list[Mention]:
        """The mentions in a title and abstract; section headings have none."""
        abstract = document.abstract
        texts = [document.title, *(abstract[start:end] for _, start, end in sections(abstract))]
        return [mention for mentions in self.map_texts(texts) for mention in mentions]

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

    def _mentions(self, passage: Passage, source: str) -> Iterator[tuple[int, Mention]]:
        negated = negated_words(passage.words)
        for match, best in disambiguated(final_mapping(passage, self._lexicon), passage):
            start, end, _, skipped = match
            if best.concept.types and self._generic.issuperset(best.concept.types):
                continue
            first, last = passage.phrase(start, end)
            pieces = (1, end - start - skipped - 1) if skipped else (end - start,)
            points = score(end == last, best.variation, best.term_share, pieces, last - first)
            if points >= self._min_score:
                denied = is_negated(start, end, negated)
                for left, right in passage.written(start, end):
                    yield left, Mention(source[left:right], *best.concept, points, denied)
