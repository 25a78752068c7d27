"""Words and word pairs as 32-bit keys, so that a model holds no text."""

import zlib
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ebmsum.text.stems import stem, words
from ebmsum.text.stop_words import STOP_WORDS

Keys = NDArray[np.uint32]

# A key's two lowest bits say what it stands for.
CONTENT, STOP, NUMBER, PAIR = range(4)
_STOP_STEMS = frozenset(map(stem, STOP_WORDS))


@lru_cache(maxsize=1 << 17)
def word_key(word: str) -> int:
    """The key of a lower-case word; words with one stem share it."""
    stemmed = stem(word)
    kind = NUMBER if stemmed.isdigit() else STOP if stemmed in _STOP_STEMS else CONTENT
    return zlib.crc32(stemmed.encode()) & ~3 | kind


def keys_of(found: Iterable[str]) -> Keys:
    """The key of each lower-case word."""
    return np.fromiter(map(word_key, found), np.uint32)


def text_keys(text: str) -> Keys:
    """The key of every word of a text, in order."""
    return keys_of(words(text))


def pair_keys(keys: Keys) -> Keys:
    """The key of each word with the next."""
    return (keys[:-1] * np.uint32(0x9E3779B1) + (keys[:-1] >> 13)) ^ keys[1:] | np.uint32(PAIR)


def gram_keys(text: str) -> Keys:
    """The keys of a text's words and of its word pairs."""
    keys = text_keys(text)
    return np.concatenate([keys, pair_keys(keys)])


def places(table: Keys, keys: Keys) -> NDArray[np.intp]:
    """Where each key stands in a sorted table; the table's length for one that is not in it."""
    if not len(table):
        return np.zeros(len(keys), np.intp)
    found = np.searchsorted(table, keys)
    return np.where(table.take(found, mode="clip") == keys, found, len(table))


def occurrences(table: Keys, keys: Keys) -> NDArray[np.intp]:
    """How often each entry of a sorted table is among `keys`."""
    return np.bincount(places(table, keys), minlength=len(table) + 1)[:-1]
