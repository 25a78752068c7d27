"""Counting the n-grams of tag files, each n-gram packed into one integer.

The last tag of an n-gram is its most significant digit. So a sorted table has the n-grams that
share a suffix side by side, and every lower order follows from it with no further sort.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ebmsum.compression.corpus_text import UNREADABLE, open_bytes
from ebmsum.errors import EbmsumError

Integers = NDArray[np.int64]

BITS = 9
"""Seven digits of nine bits fill a signed 64-bit integer."""
MAX_ORDER = 7
SPECIAL = ("<s>", "</s>", "<unk>")
START, END, UNKNOWN = range(3)

_TAG_BYTES = 8
# Blocks that fit the processor's cache parse fastest; large batches need few merges.
_BLOCK_BYTES = 1 << 18
_BATCH_TAGS = 1 << 24
_HASH_BITS = 16
_HASH_FACTOR = np.uint64(0x9E3779B97F4A7C15)
_LOW_BYTES = np.array([(1 << 8 * size) - 1 for size in range(_TAG_BYTES + 1)], np.uint64)


class Counts(NamedTuple):
    """Distinct packed n-grams in ascending order, and how often each occurs."""

    keys: Integers
    counts: Integers


def count_ngrams(tag_files: Iterable[Path], order: int) -> tuple[list[str], Counts]:
    """The tags by number, and the n-grams that end at each tag or sentence end.

    An n-gram that reaches back past the start of its sentence is padded with `<s>`.
    """
    vocabulary = _Vocabulary()
    total = Counts(np.empty(0, np.int64), np.empty(0, np.int64))
    batch: list[Integers] = []
    held = 0
    for path in map(Path, tag_files):
        try:
            for block in _blocks(path):
                batch.append(_packed(vocabulary.numbers(block), order))
                held += len(batch[-1])
                if held >= _BATCH_TAGS:
                    total, batch, held = _added(total, batch), [], 0
        except UNREADABLE as error:
            raise EbmsumError(f"{path}: cannot be read ({error}); tag the corpus again") from None
        except ValueError as error:
            raise EbmsumError(f"{path}: {error}; give tags only, one sentence a line") from None
    return vocabulary.tags, _added(total, batch) if held else total


def run_starts(keys: Integers) -> Integers:
    """Where each run of equal values begins."""
    return np.flatnonzero(np.concatenate(([True], keys[1:] != keys[:-1])))


class _Vocabulary:
    """Numbers tags as they appear. A tag's bytes, read as one integer, are looked up by hash."""

    def __init__(self) -> None:
        self.tags = list(SPECIAL)
        self._numbers = {int.from_bytes(SPECIAL[END].encode(), "little"): END}
        self._slot_code = np.zeros(1 << _HASH_BITS, np.uint64)
        self._slot_number = np.zeros(1 << _HASH_BITS, np.int64)

    def numbers(self, block: bytes) -> Integers:
        text = b" " + block.replace(b"\n", b" </s> ") + b" " * _TAG_BYTES
        letter = np.frombuffer(text, np.uint8) > ord(" ")
        bounds = np.flatnonzero(letter[1:] != letter[:-1])
        starts, sizes = bounds[::2], bounds[1::2] - bounds[::2]
        if sizes.max() > _TAG_BYTES:
            raise ValueError(f"holds a word of more than {_TAG_BYTES} bytes")
        windows = np.ndarray(len(text) - _TAG_BYTES, "<u8", text, offset=1, strides=(1,))
        codes = windows[starts] & _LOW_BYTES[sizes]
        slots = ((codes * _HASH_FACTOR) >> np.uint64(64 - _HASH_BITS)).view(np.int64)
        numbers = self._slot_number[slots]
        missed = np.flatnonzero(self._slot_code[slots] != codes)
        for at, code in zip(missed.tolist(), codes[missed].tolist(), strict=True):
            numbers[at] = self._slot_number[slots[at]] = self._number(code)
            self._slot_code[slots[at]] = code
        return numbers

    def _number(self, code: int) -> int:
        if code not in self._numbers:
            tag = code.to_bytes(_TAG_BYTES, "little").rstrip(b"\0").decode()
            if tag in SPECIAL or "|" in tag:
                raise ValueError(f"holds {tag!r}, which the model reserves")
            if len(self.tags) == 1 << BITS:
                raise ValueError(f"holds more than {(1 << BITS) - len(SPECIAL)} different tags")
            self._numbers[code] = len(self.tags)
            self.tags.append(tag)
        return self._numbers[code]


def _blocks(path: Path) -> Iterator[bytes]:
    with open_bytes(path) as file:
        while block := file.read(_BLOCK_BYTES):
            yield block + file.readline() + b"\n"


def _packed(numbers: Integers, order: int) -> Integers:
    keys = numbers << BITS * (order - 1)
    # `history` moves one tag back each round, and is <s> (zero) once past a sentence's end.
    within = np.concatenate(([False], numbers[:-1] != END))
    history = numbers
    for digit in reversed(range(order - 1)):
        history = np.roll(history, 1) * within
        keys |= history << BITS * digit
    return keys[within | (numbers != END)]


def _added(total: Counts, batch: list[Integers]) -> Counts:
    keys = np.concatenate(batch)
    keys.sort()
    starts = run_starts(keys)
    keys, counts = keys[starts], np.diff(starts, append=len(keys))
    if not len(total.keys):
        return Counts(keys, counts)
    places = np.searchsorted(total.keys, keys)
    new = total.keys.take(places, mode="clip") != keys
    total.counts[places[~new]] += counts[~new]
    places = places[new]
    return Counts(
        np.insert(total.keys, places, keys[new]), np.insert(total.counts, places, counts[new])
    )
