"""Which documents address the question."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from ebmsum.documents.document import Document
from ebmsum.findings.keys import CONTENT, Keys, text_keys
from ebmsum.findings.lexicon import Lexicon
from ebmsum.findings.network import Floats, Network, fit_network
from ebmsum.findings.topic import Term, plain, terms_of

_ROUNDS = 6
_BRIEF = 400  # characters of an abstract that stand for a very short one in training


@dataclass(frozen=True)
class Bag:
    """A document's plain title and text, and its content words with their counts."""

    title: str
    text: str
    keys: Keys
    counts: Floats


def bag_of(document: Document) -> Bag:
    """Subject headings count as text, since they often hold the question's own term."""
    text = f"{document.title} {document.abstract}"
    found = text_keys(text)
    keys, counts = np.unique(found[found & 3 == CONTENT], return_counts=True)
    whole = plain(" ".join([text, *document.mesh_headings]))
    return Bag(plain(document.title), whole, keys, counts.astype(np.float32))


@dataclass(frozen=True)
class Matches:
    """How often each document (row) mentions each term (column), and how rare the terms are."""

    terms: Sequence[Term]
    rarity: Floats
    counts: Floats
    titled: NDArray[np.bool_]


def matches(terms: Sequence[Term], bags: Sequence[Bag], lexicon: Lexicon) -> Matches:
    """Look for the question's terms."""
    shape = (len(bags), len(terms))
    rare = [lexicon.rarity(lexicon[text_keys(term.text)]).max(initial=0) for term in terms]
    counts = [[term.mentions(bag.text) for term in terms] for bag in bags]
    titled = [[term.mentions(bag.title) > 0 for term in terms] for bag in bags]
    return Matches(
        terms,
        np.array(rare, np.float32),
        np.array(counts, np.float32).reshape(shape),
        np.array(titled, bool).reshape(shape),
    )


def relevance_features(found: Matches, bags: Sequence[Bag], lexicon: Lexicon) -> Floats:
    """How well each document matches, alone and against the best, and whether it is like those
    that do."""
    weight, present = found.rarity + 0.5, found.counts > 0
    dwelt = np.minimum(np.log1p(found.counts), 2)
    cover = present @ weight / weight.sum()
    strength = dwelt @ weight / weight.sum()
    own = np.column_stack(
        [
            cover,
            strength,
            found.titled @ weight / weight.sum(),
            present.mean(1),
            np.log1p(dwelt @ weight),
            (dwelt * weight).max(1),
            (~present * weight).max(1),
        ]
    )
    company = [
        present.any(0) @ weight / weight.sum(),
        cover.mean(),
        np.log(min(len(weight), 8)),
        min(len(bags), 4),
    ]
    return np.column_stack(
        [
            own,
            own[:, :6].max(0) - own[:, :6],
            np.tile(company, (len(bags), 1)),
            np.sqrt(_likeness(bags, strength**2, lexicon)),
            [(bag.title.isspace(), np.log(len(bag.keys) + 10)) for bag in bags],
        ]
    ).astype(np.float32)


def _likeness(bags: Sequence[Bag], trust: Floats, lexicon: Lexicon) -> Floats:
    """Each document's mean cosine to the others, which count as far as they are trusted."""
    keys, word = np.unique(np.concatenate([bag.keys for bag in bags]), return_inverse=True)
    owner = np.repeat(np.arange(len(bags)), [len(bag.keys) for bag in bags])
    rare = lexicon.rarity(lexicon[keys]).clip(0, 4)
    value = np.sqrt(np.concatenate([bag.counts for bag in bags])) * rare[word]
    value /= np.sqrt(np.bincount(owner, value**2) + 1e-6)[owner]
    trusted = value * trust[owner]
    others = np.bincount(word, trusted)[word] - trusted
    return np.bincount(owner, value * others, len(bags)).clip(0) / (trust.sum() - trust + 0.02)


@dataclass(frozen=True)
class Search:
    """A question and its documents: as they are, as bare abstracts, and cut very short."""

    record: str
    terms: Sequence[Term]
    variants: tuple[Sequence[Bag], ...]


def search_of(record: str, question: str, documents: Sequence[Document]) -> Search:
    """Prepare one example."""
    bare = [replace(document, mesh_headings=()) for document in documents]
    brief = [replace(one, title="", abstract=one.abstract[-_BRIEF:]) for one in bare]
    variants = tuple([bag_of(one) for one in group] for group in (documents, bare, brief))
    return Search(record, terms_of(question), variants)


def fit_relevance(searches: Sequence[Search], others: Mapping[str, Lexicon]) -> Network:
    """Learn from each record's own documents, another record's, and mixtures of the two.

    `others` has, for each record, the lexicon as the other records give it.
    """
    rows, labels = [], []
    for search, own, foreign in _mixtures(searches):
        bags, lexicon = [*own, *foreign], others[search.record]
        found = matches(search.terms, bags, lexicon)
        rows.append(relevance_features(found, bags, lexicon))
        labels.append(np.arange(len(bags)) < len(own))
    weights = np.concatenate([np.full(len(part), len(part) ** -0.5, np.float32) for part in rows])
    return fit_network(np.vstack(rows), np.concatenate(labels), weights)


def _mixtures(searches: Sequence[Search]) -> Iterator[tuple[Search, Sequence[Bag], Sequence[Bag]]]:
    random = np.random.default_rng(0)

    def some(bags: Sequence[Bag], count: int) -> list[Bag]:
        return [bags[index] for index in random.permutation(len(bags))[:count]]

    for search in searches:
        rest = [other for other in searches if other.record != search.record]
        # Spelt backwards, a question is off the topic: even one record then gives both classes.
        backwards = terms_of(" ".join(term.text for term in search.terms)[::-1] + " qqqqq")
        if not rest:
            yield replace(search, terms=backwards), [], search.variants[0]
        for round in range(_ROUNDS if search.terms else 0):
            variant = round % len(search.variants)
            own = search.variants[variant]
            first, second, third = (
                [rest[index].variants[variant] for index in random.integers(len(rest), size=3)]
                if rest
                else [[], [], []]
            )
            few = 1 + round // len(search.variants)
            groups = [
                (own, some([*first, *second], len(own)) if few == 1 else third),
                (some(own, few), []),
                ([], some(second, few)),
                (own, []) if few == 1 else (some(own, 2), some(first, 2)),
                ([], first),
            ]
            yield from ((search, good, bad) for good, bad in groups if good or bad)
