"""Words and word pairs as 32-bit keys, so that a model holds no text."""

import zlib
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ebmsum.text.stems import stem
from ebmsum.text.stop_words import STOP_WORDS

Keys = NDArray[np.uint32]

# A key's two lowest bits say what it stands for.
CONTENT, STOP, NUMBER, PAIR = range(4)
_STOP_STEMS = frozenset(map(stem, STOP_WORDS))
# Gives the words of `ebmsum.text.stems.words` in a third of the time.
_SPACED = bytes(code if bytes([code]).isalnum() else 32 for code in range(256))


@lru_cache(maxsize=1 << 17)
def _word_key(word: bytes) -> int:
    stemmed = stem(word.decode())
    kind = NUMBER if stemmed.isdigit() else STOP if stemmed in _STOP_STEMS else CONTENT
    return zlib.crc32(stemmed.encode()) & ~3 | kind


def text_keys(text: str) -> Keys:
    """The key of every word of a text, in order. Words with one stem share a key."""
    found = text.lower().encode("ascii", "replace").translate(_SPACED).split()
    return np.fromiter(map(_word_key, found), np.uint32, len(found))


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
    found = table.searchsorted(keys)
    return np.where(table.take(found, mode="clip") == keys, found, len(table))


def occurrences(table: Keys, keys: Keys) -> NDArray[np.intp]:
    """How often each entry of a sorted table is among `keys`."""
    return np.bincount(places(table, keys), minlength=len(table) + 1)[:-1]
