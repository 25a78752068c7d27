"""What the three networks read: one row for each sentence, word or word pair of a passage."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ebmsum.findings.keys import CONTENT, NUMBER, STOP, Keys, occurrences, pair_keys
from ebmsum.findings.lexicon import SOURCE, Lexicon, priors, rates
from ebmsum.findings.network import Floats, logistic
from ebmsum.findings.passage import CONCLUSIONS, RESULTS, UNLABELLED, Indices, Passage


@dataclass(frozen=True)
class Grams:
    """The distinct words, or word pairs, of a passage.

    Each use has its gram in `use` and its sentence in `sentence`. `first` is the place in the
    passage of each gram's first use, and the rows of `spread` say where the gram occurs.
    """

    keys: Keys
    use: Indices
    sentence: Indices
    first: Indices
    spread: Floats

    @property
    def asked(self) -> Floats:
        return self.spread[:, 0]

    @property
    def in_titles(self) -> Floats:
        return self.spread[:, 1]

    @property
    def in_papers(self) -> Floats:
        return self.spread[:, 2]

    @property
    def log_count(self) -> Floats:
        return self.spread[:, 3]

    def by_sentence(self) -> tuple[Indices, Indices]:
        """The sentence and the gram of each use, leaving out repeats within a sentence."""
        size = max(1, len(self.keys))
        return np.divmod(np.unique(self.sentence * size + self.use), size)


def words_of(passage: Passage) -> Grams:
    """The passage's words."""
    everywhere = np.arange(len(passage.words))
    return _grams(passage, passage.words, everywhere, passage.question, list(passage.titles))


def pairs_of(passage: Passage) -> Grams:
    """The passage's word pairs; none crosses the end of a sentence."""
    inside = np.flatnonzero(np.diff(passage.sentence) == 0)
    titles = [pair_keys(title) for title in passage.titles]
    found = pair_keys(passage.words)[inside]
    return _grams(passage, found, inside, pair_keys(passage.question), titles)


def _grams(passage: Passage, found: Keys, at: Indices, asked: Keys, titles: list[Keys]) -> Grams:
    keys, first, use = np.unique(found, return_index=True, return_inverse=True)
    sentence, size, papers = passage.sentence[at], len(keys), len(titles)
    paper, section = passage.paper[sentence], passage.section[sentence]

    def in_papers(kept: NDArray[np.bool_] | slice) -> Indices:
        present = np.zeros((papers, size), bool)
        present[paper[kept], use[kept]] = True
        return present.sum(0)

    ends = np.diff(passage.paper, append=-1) != 0
    ending = (ends | np.roll(ends, -1))[sentence]
    concluding = (section == CONCLUSIONS) | ((section == UNLABELLED) & ending)
    titled = occurrences(keys, np.concatenate(titles))
    spread, concluded = in_papers(slice(None)), in_papers(concluding)
    count = np.bincount(use, minlength=size)
    columns = [
        occurrences(keys, asked) > 0,
        np.minimum(titled / papers, 1),
        spread / papers,
        np.log(count),
        np.log(spread),
        np.log(count / len(passage.words)),
        np.log1p(titled),
        np.log1p(concluded),
        concluded / papers,
        np.bincount(use, section == RESULTS, size) / count,
        np.bincount(use, (section > UNLABELLED) & (section < RESULTS), size) / count,
    ]
    return Grams(keys, use, sentence, at[first], np.array(columns, np.float32).T)


def _setting(passage: Passage, rows: int) -> Floats:
    papers, words = len(passage.titles), len(passage.words)
    row = [passage.task == "snip", passage.task == "abstract", np.log(papers), np.log(words + 1)]
    return np.broadcast_to(np.array(row, np.float32), (rows, len(row)))


def _columns(*parts: NDArray) -> Floats:
    return np.concatenate(
        [part[:, None] if part.ndim == 1 else part for part in parts], axis=1, dtype=np.float32
    )


def sentence_features(passage: Passage, words: Grams, lexicon: Lexicon) -> Floats:
    """Each sentence's place and paper, and how its words relate to the question and the rest."""
    known, size = lexicon[words.keys], len(passage.paper)
    kind, prior = words.keys & 3, rates(known)
    content = kind == CONTENT
    weight = lexicon.rarity(known) * content
    length = np.bincount(words.sentence, minlength=size) + 1.0
    holder, held = words.by_sentence()

    def total(values: NDArray) -> NDArray:
        return np.bincount(holder, values[held], size)

    contents = total(content) + 1
    asked = total(weight * words.asked) / ((weight * words.asked).sum() + 1)
    centre = weight * words.log_count
    central = total(weight * centre) / np.sqrt((total(weight**2) + 1) * ((centre**2).sum() + 1))
    phrasing = rates(lexicon[pair_keys(passage.words)])[:, -1]
    paper_size = np.bincount(passage.paper)[passage.paper]
    title_asked = np.array(
        [(weight * words.asked) @ (occurrences(words.keys, title) > 0) for title in passage.titles]
    ) / ((weight * words.asked).sum() + 1)
    return _columns(
        passage.traits,
        _setting(passage, size),
        np.log(length),
        contents / length,
        np.bincount(words.sentence, (kind == NUMBER)[words.use], size) / length,
        asked,
        asked - asked.max(),
        total(content * words.asked) / contents,
        central,
        central - central.max(),
        np.bincount(passage.paper, asked)[passage.paper] / paper_size,
        np.bincount(passage.paper, central)[passage.paper] / paper_size,
        title_asked[passage.paper],
        total(content * words.in_titles) / contents,
        total(content * words.in_papers) / contents,
        total(weight) / contents,
        *(total(content * column) / contents for column in prior.T),
        total(prior[:, -1]) / np.sqrt(length),
        np.bincount(passage.sentence[1:], phrasing, size) / np.sqrt(length),
    )


def _support(grams: Grams, merit: Floats) -> Floats:
    """How good the sentences that use each gram are."""
    size, used = len(grams.keys), merit[grams.sentence]
    best = np.zeros(size, np.float32)
    np.maximum.at(best, grams.use, used)
    total = np.bincount(grams.use, np.maximum(used, 0) ** 2, size)
    mean = np.bincount(grams.use, used, size) / np.exp(grams.log_count)
    return _columns(best, best - merit.max(), np.log(total + 0.1), mean)


def word_features(passage: Passage, words: Grams, merit: Floats, lexicon: Lexicon) -> Floats:
    """Where each word occurs, in how good sentences, and how training references used it."""
    kind, size = words.keys & 3, len(words.keys)
    beside = np.convolve((words.asked * (kind == CONTENT))[words.use], [1, 1, 0, 1, 1])[2:-2]
    numeric = np.convolve((kind == NUMBER)[words.use], [1, 1, 0, 1, 1])[2:-2]
    count = np.exp(words.log_count)
    return _columns(
        words.spread,
        _setting(passage, size),
        _support(words, merit),
        priors(lexicon[words.keys]),
        kind == STOP,
        kind == NUMBER,
        np.bincount(words.use, beside, size) / count,
        np.bincount(words.use, numeric, size) / count,
    )


def pair_features(
    passage: Passage, pairs: Grams, words: Grams, odds: Floats, merit: Floats, lexicon: Lexicon
) -> Floats:
    """The same for each pair, with its two words' log odds of being in the reference."""
    kind = words.keys & 3
    each = _columns(
        odds, logistic(odds), words.asked, words.log_count, kind == STOP, kind == NUMBER
    )
    each = _columns(each, np.log(lexicon[words.keys][:, SOURCE] + 1))
    left, right = each[words.use[pairs.first]], each[words.use[pairs.first + 1]]
    return _columns(
        pairs.spread,
        _setting(passage, len(pairs.keys)),
        _support(pairs, merit),
        priors(lexicon[pairs.keys]),
        left,
        right,
        np.minimum(left[:, 0], right[:, 0]),
    )
