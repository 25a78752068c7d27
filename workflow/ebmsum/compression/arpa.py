"""Writing a back-off model as ARPA text: as it is, and over overlapping pairs of tags."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ebmsum.compression.kneser_ney import Floats, Model, digits
from ebmsum.compression.ngram_counts import SPECIAL
from ebmsum.compression.pos_lm import pair

# Text is laid out in columns of fixed width, padded with zero bytes that are dropped on writing.
Column = NDArray[np.bytes_]

_THOUSANDS = np.array([b"%03d" % number for number in range(1000)])
_WHOLE = np.array([b"-%d." % number for number in range(100)])
_LINES_AT_ONCE = 1 << 13


class _Section(NamedTuple):
    words: NDArray[np.int64]
    probabilities: Floats
    backoffs: Floats


def write_arpa(model: Model, path: Path) -> None:
    """The standard form, which any n-gram toolkit of a high enough order reads."""
    sections = [
        _Section(digits(ngrams.keys, n), ngrams.probabilities, ngrams.backoffs)
        for n, ngrams in enumerate(model.orders, 1)
    ]
    _write(path, model.tags, sections)


def write_pair_arpa(model: Model, path: Path) -> None:
    """The same model one order lower, since stock kenlm stops at order 6.

    `a b c` becomes `a|b b|c` with its numbers unchanged. Every pair `a|b` is a unigram with the
    whole of P(b|a), so that nothing ever backs off further.
    """
    size = len(model.tags)
    unigrams, bigrams, *higher = model.orders
    probabilities = np.outer(unigrams.backoffs, unigrams.probabilities)
    backoffs = np.ones((size, size))
    first, second = digits(bigrams.keys, 2).T
    probabilities[first, second], backoffs[first, second] = bigrams.probabilities, bigrams.backoffs

    # kenlm insists on its three special words, which no pair ever is.
    words = [*(pair(a, b) for a in model.tags for b in model.tags), *SPECIAL]
    unused = np.ones(len(SPECIAL))
    sections = [
        _Section(
            np.arange(len(words))[:, None],
            np.append(probabilities, unused),
            np.append(backoffs, unused),
        )
    ]
    for n, ngrams in enumerate(higher, 3):
        tags = digits(ngrams.keys, n)
        sections.append(
            _Section(tags[:, :-1] * size + tags[:, 1:], ngrams.probabilities, ngrams.backoffs)
        )
    if not higher:  # kenlm reads no model of unigrams alone
        sections.append(_Section(np.empty((0, 2), np.int64), np.empty(0), np.empty(0)))
    _write(path, words, sections)


def _write(path: Path, words: Sequence[str], sections: Sequence[_Section]) -> None:
    opening = np.array([f"\t{word}".encode() for word in words])
    following = np.array([f" {word}".encode() for word in words])
    with path.open("wb") as file:
        file.write(b"\\data\\\n")
        for n, section in enumerate(sections, 1):
            file.write(b"ngram %d=%d\n" % (n, len(section.words)))
        for n, section in enumerate(sections, 1):
            file.write(b"\n\\%d-grams:\n" % n)
            for start in range(0, len(section.words), _LINES_AT_ONCE):
                part = slice(start, start + _LINES_AT_ONCE)
                rows = section.words[part]
                columns = _logarithms(section.probabilities[part])
                columns += [opening[rows[:, 0]], following[rows[:, 1:]]]
                if n < len(sections):
                    columns += [np.full(len(rows), b"\t"), *_logarithms(section.backoffs[part])]
                columns.append(np.full(len(rows), b"\n"))
                lines = np.hstack([one.view(np.uint8).reshape(len(rows), -1) for one in columns])
                file.write(lines.tobytes().translate(None, b"\0"))
        file.write(b"\n\\end\\\n")


def _logarithms(values: Floats) -> list[Column]:
    """Base-10 logarithms of values up to 1, to six decimal places."""
    millionths = np.rint(-1e6 * np.log10(values)).astype(np.int64)
    whole, fraction = np.divmod(millionths, 1_000_000)
    return [_WHOLE[whole], *(_THOUSANDS[part] for part in np.divmod(fraction, 1000))]
