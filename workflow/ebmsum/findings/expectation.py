"""Which words and word pairs an expert's answer is likely to use.

Three networks feed one another: the first rates sentences, the second words, the third pairs.
"""

from dataclasses import dataclass

import numpy as np

from ebmsum.findings.features import (
    pair_features,
    pairs_of,
    sentence_features,
    word_features,
    words_of,
)
from ebmsum.findings.keys import Keys
from ebmsum.findings.lexicon import Lexicon
from ebmsum.findings.network import Floats, Network, logistic
from ebmsum.findings.passage import Passage

REPEATS = 4
"""The networks give the odds that a gram is used at least once, twice, and so on up to this."""


@dataclass(frozen=True)
class Expectation:
    """Each sentence's merit, and the chance that the reference has each gram more than k times.

    `chances` has a row for each of the sorted `keys`, and a last row of zeros.
    """

    merit: Floats
    keys: Keys
    chances: Floats


@dataclass(frozen=True)
class Expecter:
    """The fitted networks, and the lexicon of their training records."""

    lexicon: Lexicon
    sentences: Network
    words: Network
    pairs: Network

    def __call__(self, passage: Passage) -> Expectation:
        words, pairs, lexicon = words_of(passage), pairs_of(passage), self.lexicon
        merit = self.sentences(sentence_features(passage, words, lexicon))[:, 0]
        odds = self.words(word_features(passage, words, merit, lexicon))
        pair_odds = self.pairs(pair_features(passage, pairs, words, odds[:, 0], merit, lexicon))
        keys = np.concatenate([words.keys, pairs.keys])
        order = keys.argsort()
        chances = np.zeros((len(keys) + 1, REPEATS), np.float32)
        chances[:-1] = logistic(np.vstack([odds, pair_odds]))[order]
        return Expectation(merit, keys[order], chances)
