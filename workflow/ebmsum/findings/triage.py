"""Which documents to read and to leave out, and what the question names that none of them has."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ebmsum.documents.document import Document
from ebmsum.evidence.study import design, design_rank
from ebmsum.findings.keys import text_keys
from ebmsum.findings.model import Model
from ebmsum.findings.network import Floats, logistic
from ebmsum.findings.relevance import Bag, Matches, bag_of, matches, relevance_features
from ebmsum.findings.topic import Term, names_its_class, phrases, terms_of
from ebmsum.systems.summariser import Item, Skipped

OFF_TOPIC = "off topic"
OUTRANKED = "outranked by more relevant or stronger studies"
MOST_READ = 40
"""The networks never saw a question with more documents."""
_WEIGHED = 10 * MOST_READ
# Losing a good document costs more than reading a bad one, whose sentences seldom rank high.
_LEAST_RELEVANCE = 0.2
_LEAST_TO_ANSWER = 0.25
# A word that is in more than a third of all records is too general to report as missing.
_SPECIFIC = 1.1


@dataclass(frozen=True)
class Triage:
    """The documents to read, with their relevance; none when the question must be declined."""

    terms: Sequence[Term]
    documents: Sequence[Document]
    relevance: Mapping[str, float]
    skipped: Sequence[Skipped] = ()
    notes: Sequence[str] = ()


def triage(item: Item, model: Model) -> Triage:
    """Sort a screened item's documents. An account of one study is never declined."""
    lexicon, documents = model.expecter.lexicon, item.documents
    terms = terms_of(item.question, lambda word: not lexicon[text_keys(word)].any())
    chances: Floats = np.ones(len(documents), np.float32)
    fit, notes = chances, []
    if terms and documents and item.task != "abstract":
        bags = [bag_of(document) for document in documents]
        found = matches(terms, bags, lexicon)
        chances = _relevance(found, bags, model)
        fit = ((found.counts > 0) + found.titled / 2) @ found.rarity / (found.rarity.sum() + 1)
        notes = _missing(found)
    relevant = (chances >= _LEAST_RELEVANCE) & (chances >= _LEAST_TO_ANSWER).any()
    kept = np.flatnonzero(relevant)
    reasons = dict.fromkeys(np.flatnonzero(~relevant).tolist(), OFF_TOPIC)
    if len(kept) > MOST_READ:
        read = _best(documents, kept, fit * chances)
        reasons |= dict.fromkeys(np.setdiff1d(kept, read).tolist(), OUTRANKED)
        notes.append(
            f"Of the {len(kept)} documents on the topic, only the {MOST_READ} most relevant and "
            "strongest were read."
        )
        kept = read
    if documents and not len(kept):
        notes.insert(0, "None of these documents addresses the question.")
    skipped = [Skipped(documents[i].id, documents[i].title, reasons[i]) for i in sorted(reasons)]
    relevance = {documents[i].id: round(float(chances[i]), 2) for i in kept}
    return Triage(terms, [documents[i] for i in kept], relevance, skipped, notes)


def _relevance(found: Matches, bags: Sequence[Bag], model: Model) -> Floats:
    features = relevance_features(found, bags, model.expecter.lexicon)
    chances = logistic(model.relevance(features)[:, 0])
    present = found.counts > 0
    chances[present.all(1)] = np.maximum(chances[present.all(1)], 0.5)
    named = np.array([term.intervention for term in found.terms])
    # The same disease with another drug, or the same drug for another disease, is a near miss.
    if named.any():
        chances[_about_something_else(found, named, bags, model)] = 0
    if not present.any() or not (named.all() or present[:, ~named].any()):
        chances[:] = 0
    return chances


def _about_something_else(
    found: Matches, named: np.ndarray, bags: Sequence[Bag], model: Model
) -> np.ndarray:
    without = found.counts[:, named].sum(1) == 0
    terms = [term for term in found.terms if term.intervention]
    unseen = found.rarity[named] > np.log(model.expecter.lexicon.records + 1)
    if not all(
        (term.drug or new) and not term.text.endswith("s")
        for term, new in zip(terms, unseen, strict=True)
    ):
        # A class or a procedure goes by many names, so one mention clears all documents.
        return without & without.all()
    for index in np.flatnonzero(without).tolist():
        bag = bags[index]
        title = bag.title if bag.title.strip() else bag.text
        without[index] = not any(names_its_class(term, title, bag.text) for term in terms)
    return without


def _missing(found: Matches) -> list[str]:
    absent = found.counts.sum(0) == 0
    names = phrases(
        [
            term
            for term, gone, rarity in zip(found.terms, absent, found.rarity, strict=True)
            if gone
            and not term.text.lower().startswith("non")
            and (rarity > _SPECIFIC or term.intervention or term.listed)
        ]
    )
    listed = " or ".join(f'"{name}"' for name in names)
    return [f"None of these documents mentions {listed}."] if names else []


def _best(documents: Sequence[Document], kept: np.ndarray, fit: np.ndarray) -> np.ndarray:
    weighed = kept[np.argsort(-fit[kept], kind="stable")[:_WEIGHED]]
    ranks = np.array([design_rank(design(documents[index])) for index in weighed])
    return np.sort(weighed[np.argsort(-fit[weighed] - ranks / 2, kind="stable")[:MOST_READ]])
