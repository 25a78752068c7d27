"""Fitting the networks of `expectation` to reference answers."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ebmsum.findings import lexicon as column
from ebmsum.findings.expectation import REPEATS, Expecter
from ebmsum.findings.features import (
    Grams,
    pair_features,
    pairs_of,
    sentence_features,
    word_features,
    words_of,
)
from ebmsum.findings.keys import STOP, Keys, gram_keys, occurrences, pair_keys
from ebmsum.findings.lexicon import Lexicon, merged, record_lexicon
from ebmsum.findings.network import Floats, Network, fit_network
from ebmsum.findings.passage import Passage

# The share of rows that each task gives to a fit: accounts are many, and matter least.
_SAMPLED = {"question": 1.0, "snip": 0.5, "abstract": 0.3}
# An F1 counts a hit for less when the reference is long. This is a usual answer, in words.
_ANSWER = 80


@dataclass(frozen=True)
class Lesson:
    """One example: its passage, and the keys of its reference's words and pairs."""

    record: str
    passage: Passage
    words: Grams
    pairs: Grams
    reference: Keys

    @property
    def length(self) -> int:
        """The number of words in the reference."""
        return (len(self.reference) + 1) // 2


def lesson_of(record: str, passage: Passage, reference: str) -> Lesson:
    """Prepare one example."""
    return Lesson(record, passage, words_of(passage), pairs_of(passage), gram_keys(reference))


def lexicons(lessons: Sequence[Lesson]) -> tuple[Lexicon, dict[str, Lexicon]]:
    """The lexicon of all records, and for each record that of the others."""
    tallies: dict[str, list[tuple[int, Keys, ArrayLike]]] = defaultdict(list)
    for lesson in lessons:
        tallies[lesson.record] += _tallies(lesson)
    own = {record: record_lexicon(found) for record, found in tallies.items()}
    lexicon = merged(list(own.values()))
    return lexicon, {record: replace(lexicon, less=counts) for record, counts in own.items()}


def fit_expecter(
    lessons: Sequence[Lesson], lexicon: Lexicon, others: Mapping[str, Lexicon]
) -> Expecter:
    """Fit each network in turn, on the verdicts of those before it."""
    rows = [sentence_features(x.passage, x.words, others[x.record]) for x in lessons]
    sentences = _fit(lessons, rows, [_merit(x) for x in lessons], sampled=False)
    merits = [sentences(part)[:, 0] for part in rows]

    rows = [
        word_features(x.passage, x.words, merit, others[x.record])
        for x, merit in zip(lessons, merits, strict=True)
    ]
    words = _fit(lessons, rows, [_repeats(x.words, x.reference) for x in lessons])
    odds = [words(part)[:, 0] for part in rows]

    rows = [
        pair_features(x.passage, x.pairs, x.words, likely, merit, others[x.record])
        for x, likely, merit in zip(lessons, odds, merits, strict=True)
    ]
    pairs = _fit(lessons, rows, [_repeats(x.pairs, x.reference) for x in lessons])
    return Expecter(lexicon, sentences, words, pairs)


def _tallies(lesson: Lesson) -> Iterator[tuple[int, Keys, ArrayLike]]:
    question, task = lesson.passage.question, lesson.passage.task
    yield column.ASKED, np.concatenate([question, pair_keys(question)]), 1
    yield column.ACCOUNT if task == "abstract" else column.ANSWER, lesson.reference, 1
    if task != "snip":
        uses = column.ACCOUNT_USES if task == "abstract" else column.ANSWER_USES
        yield uses, lesson.reference, 1
    for grams in (lesson.words, lesson.pairs):
        count = np.bincount(grams.use)
        yield column.SOURCE, grams.keys, 1
        yield column.REPEATED, grams.keys, count > 2
        if task == "question":
            merit = np.bincount(grams.use, _merit(lesson)[grams.sentence]) / count
            yield column.SOURCE_USES, grams.keys, count
            yield column.MERIT, grams.keys, 10 * merit


def _merit(lesson: Lesson) -> Floats:
    """How much of each sentence is in the reference, against the passage's other sentences."""
    size = len(lesson.passage.paper)
    hits = np.zeros(size)
    for grams in (lesson.words, lesson.pairs):
        wanted = (occurrences(grams.keys, lesson.reference) > 0) & (grams.keys & 3 != STOP)
        holder, held = grams.by_sentence()
        hits += np.bincount(holder, wanted[held], size)
    share = hits / (np.bincount(lesson.passage.sentence, minlength=size) + 15)
    return (share / (share.mean() + 0.02)).astype(np.float32)


def _repeats(grams: Grams, reference: Keys) -> NDArray[np.bool_]:
    return occurrences(grams.keys, reference)[:, None] > np.arange(REPEATS)


def _fit(
    lessons: Sequence[Lesson],
    rows: Sequence[Floats],
    targets: Sequence[NDArray],
    sampled: bool = True,
) -> Network:
    random = np.random.default_rng(0)
    features, wanted, weights = [], [], []
    for lesson, part, target in zip(lessons, rows, targets, strict=True):
        share = _SAMPLED[lesson.passage.task] if sampled else 1
        kept = random.permutation(len(part))[: int(np.ceil(share * len(part)))]
        features.append(part[kept])
        wanted.append(target[kept])
        weights.append(np.full(len(kept), 1 / (lesson.length + _ANSWER), np.float32))
    return fit_network(np.vstack(features), np.concatenate(wanted), np.concatenate(weights))
