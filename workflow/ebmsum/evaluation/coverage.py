"""Which content words the terminology covers, and which WordNet does.

This tests the main claim of ShafieiBavani et al. 2016, that WordNet supplies what the UMLS lacks.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from ebmsum.knowledge.mention import Mention
from ebmsum.knowledge.wordnet import WordNet
from ebmsum.text.analysis import TaggedItem
from ebmsum.text.stop_words import STOP_WORDS
from ebmsum.text.tagging import Token, Tokens, joined

_KINDS = {
    (True, True): "both",
    (True, False): "terminology only",
    (False, True): "WordNet only",
    (False, False): "neither",
}
_CONTENT_TAGS = ("NN", "VB", "JJ", "RB")


@dataclass(frozen=True)
class CoverageRow:
    """The content words of one kind: their number, their share of all, and the commonest."""

    covered_by: str
    words: int
    share: float
    commonest: tuple[str, ...]


@dataclass
class Coverage:
    """How often each lower-case content word occurs, by what covers it. Parts add with `+=`."""

    counts: dict[str, dict[str, int]] = field(
        default_factory=lambda: {kind: {} for kind in _KINDS.values()}
    )

    def __iadd__(self, other: Coverage) -> Coverage:
        for kind, counts in other.counts.items():
            for word, count in counts.items():
                self.add(kind, word, count)
        return self

    def add(self, kind: str, word: str, count: int = 1) -> None:
        """Count more occurrences of a word."""
        self.counts[kind][word] = self.counts[kind].get(word, 0) + count

    def rows(self, commonest: int = 15) -> list[CoverageRow]:
        """Each resource's total, then the four kinds, whose shares sum to 1.

        A resource's misses are what only the other covers, and `neither`.
        """
        kinds = {kind: Counter(counts) for kind, counts in self.counts.items()}
        total = max(1, sum(counts.total() for counts in kinds.values()))
        groups = {
            name: kinds["both"] + kinds[f"{name} only"] for name in ("terminology", "WordNet")
        }
        return [
            CoverageRow(name, counts.total(), counts.total() / total, _ranked(counts)[:commonest])
            for name, counts in (groups | kinds).items()
        ]


def coverage(
    tagged: TaggedItem, mentions: Sequence[Sequence[Mention]], wordnet: WordNet
) -> Coverage:
    """The coverage of an item's question and sentences, given the mentions in each of them.

    A content word is a noun, verb, adjective or adverb of two letters or more, and no stop word.
    """
    found = Coverage()
    for tokens, own in zip(tagged.tokens, mentions, strict=True):
        for token, mentioned in zip(tokens, _mentioned(tokens, own), strict=True):
            if _is_content(token):
                known = bool(wordnet.senses(token.text, token.tag))
                found.add(_KINDS[mentioned, known], token.text.lower())
    return found


def _is_content(token: Token) -> bool:
    return (
        token.tag.startswith(_CONTENT_TAGS)
        and token.text.lower() not in STOP_WORDS
        and sum(map(str.isalpha, token.text)) > 1
    )


def _mentioned(tokens: Tokens, mentions: Iterable[Mention]) -> Iterator[bool]:
    """Whether each token overlaps a mention's words, wherever they stand in the sentence."""
    text = joined(tokens)
    inside = bytearray(len(text))
    for mention in mentions:
        start = -1
        while (start := text.find(mention.text, start + 1)) >= 0:
            end = start + len(mention.text)
            if not (text[start - 1 : start].isalpha() or text[end : end + 1].isalpha()):
                inside[start:end] = b"\1" * (end - start)
    offset = 0
    for token in tokens:
        yield any(inside[offset : offset + len(token.text)])
        offset += len(token.text) + token.space


def _ranked(counts: Counter[str]) -> tuple[str, ...]:
    return tuple(sorted(counts, key=lambda word: (-counts[word], word)))
