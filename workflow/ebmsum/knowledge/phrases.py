"""A text as words and marks, its simple noun phrases, and the stretches that may be terms.

No tagger is needed: marks, stop words and verb endings bound the phrases, and the head of a
phrase is its last word.
"""

import re
from bisect import bisect_right
from collections.abc import Container, Iterator, Mapping
from itertools import accumulate, compress, count

import numpy as np
from numpy.typing import NDArray

from ebmsum.knowledge.term_table import MAX_WORDS
from ebmsum.knowledge.variants import WORD, word
from ebmsum.text.abbreviations import edits
from ebmsum.text.stop_words import STOP_WORDS
from ebmsum.text.word_sets import word_set

# Marks that touch words on both sides belong to a name: "1,2-diol", "benzo(a)pyrene".
_TOKEN = re.compile(
    rf"({WORD}|[.,;:?!](?!\w)|\.(?=[A-Z][a-z])|(?<![\w-])[(\[]|[)\]](?![\w-])|[\n=<>%])"
)
_VERBAL = re.compile(r"[a-z]{3,}(?:[^e]ed|(?<!a)ly|ally)$")
# Kinds of token. A term may start or end with any word but these small ones.
_CONTENT, _BOUNDARY, _SMALL, _MARK = range(4)
_SMALL_WORDS = word_set(
    """of the and or in on to for with by at from as an is was were are be that than nos"""
)
_REMEMBERED = 2**18  # distinct tokens; beyond it the memory starts again
_WIDTHS = np.arange(1, MAX_WORDS + 1)


class _Tokens(dict[str, bytes]):
    """Each token's key and kind, packed so that a text's are joined into an array at once."""

    def __missing__(self, token: str) -> bytes:
        if len(self) > _REMEMBERED:
            self.clear()
        lower = token.lower()
        if not token[0].isalnum():
            kind = _MARK
        elif lower in _SMALL_WORDS:
            kind = _SMALL
        else:
            bounds = lower in STOP_WORDS or _VERBAL.match(lower) or lower.isdigit()
            kind = _BOUNDARY if bounds else _CONTENT
        key = 0 if kind == _MARK else word(token).key
        self[token] = key.to_bytes(8, "little") + kind.to_bytes(8, "little")
        return self[token]


TOKENS = _Tokens()


class Passage:
    """The tokens of a text in which abbreviations are spelt out, with their places as written."""

    def __init__(self, text: str, definitions: Mapping[str, str]) -> None:
        self._edits = edits(text, definitions)
        pieces, done = [], 0
        for start, end, long in self._edits:
            pieces += [text[done:start], long]
            done = end
        self._bounds = list(accumulate(map(len, pieces)))
        self._spelt_out = "".join(pieces) + text[done:]
        parts = _TOKEN.split(self._spelt_out)
        self._offsets = list(accumulate(map(len, parts)))
        self.tokens: tuple[str, ...] = tuple(parts[1::2])
        self.words = list(map(str.lower, self.tokens))
        packed = np.frombuffer(b"".join(map(TOKENS.__getitem__, self.tokens)), "<u8")
        self._keys, self._kinds = packed[::2], packed[1::2]
        self._content = (self._kinds == _CONTENT).tolist()

    def matches(self, keys: NDArray[np.uint64]) -> Iterator[tuple[int, int, int]]:
        """Start, end and row in the sorted `keys` of each stretch whose key is among them."""
        sums = np.zeros(len(self.tokens) + 1, np.uint64)
        np.cumsum(self._keys, out=sums[1:])
        outer = np.append(self._kinds < _SMALL, np.zeros(MAX_WORDS, bool))
        marks = np.append(np.flatnonzero(self._kinds == _MARK), len(self.tokens))
        starts = np.flatnonzero(outer)
        limits = marks[np.searchsorted(marks, starts)]
        ends = starts[:, None] + _WIDTHS
        first, width = np.nonzero((ends <= limits[:, None]) & outer[ends - 1])
        starts, ends = starts[first], ends[first, width]
        wanted = sums[ends] - sums[starts]
        rows = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
        found = keys[rows] == wanted
        return zip(starts[found].tolist(), ends[found].tolist(), rows[found].tolist(), strict=True)

    def places(self, wanted: Container[str]) -> Iterator[int]:
        """The positions of the tokens that, in lower case, are among `wanted`."""
        return compress(count(), map(wanted.__contains__, self.words))

    def is_content(self, place: int) -> bool:
        """Whether a token is there and can be part of a noun phrase."""
        return place < len(self._content) and self._content[place]

    def attached(self, place: int) -> str:
        """What stands before a token with no space between, up to 30 characters."""
        offset = self._offsets[2 * place]
        return self._spelt_out[max(offset - 30, 0) : offset].rpartition(" ")[2]

    def phrase(self, start: int, end: int) -> tuple[int, int]:
        """The simple noun phrase around these tokens."""
        limit = min(end + MAX_WORDS, len(self.tokens))
        while end < limit and self._content[end]:
            end += 1
        limit = max(start - MAX_WORDS, 0)
        while start > limit and self._content[start - 1]:
            start -= 1
        return start, end

    def written(self, start: int, end: int) -> list[tuple[int, int]]:
        """Where these tokens lie in the text; nowhere if they stop inside a long form.

        A long form lies also in the bracket that defines its short form.
        """
        left, right = self._offsets[2 * start], self._offsets[2 * end - 1]
        if not self._edits:
            return [(left, right)]
        edit, inside = divmod(bisect_right(self._bounds, left), 2)
        left = self._edits[edit].start if inside else self._unedited(left, edit)
        edit, inside = divmod(bisect_right(self._bounds, right - 1), 2)
        if inside:
            return [(left, self._edits[edit].end)] if right == self._bounds[2 * edit + 1] else []
        right = self._unedited(right, edit)
        if edit < len(self._edits) and self._edits[edit][::2] == (right, ""):
            return [(left, right), (right + len(" ("), self._edits[edit].end - len(")"))]
        return [(left, right)]

    def _unedited(self, offset: int, edits_before: int) -> int:
        if not edits_before:
            return offset
        return offset - self._bounds[2 * edits_before - 1] + self._edits[edits_before - 1].end
