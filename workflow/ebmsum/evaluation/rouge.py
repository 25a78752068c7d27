"""ROUGE F1 (Lin 2004), equal to `rouge-score` and, for SU4, to ROUGE-1.5.5."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import pairwise

from ebmsum.text.stems import stems, words

Grams = Counter[Hashable]
NGRAM_METRICS = ("rouge1", "rouge2", "rougeSU4")
_SKIP = 4


def unigrams(tokens: Sequence[str]) -> Grams:
    """The units of ROUGE-1."""
    return Counter(tokens)


def bigrams(tokens: Sequence[str]) -> Grams:
    """The units of ROUGE-2."""
    return Counter(pairwise(tokens))


def skip_bigrams(tokens: Sequence[str]) -> Grams:
    """The units of SU4: each token paired with the next five, and every token but the last."""
    grams: Grams = Counter(tokens[:-1])
    for distance in range(1, _SKIP + 2):
        grams.update(zip(tokens, tokens[distance:], strict=False))
    return grams


def f1(reference: Grams, answer: Grams) -> float:
    """The harmonic mean of the precision and the recall of the answer's units."""
    hits = sum(min(reference[gram], answer[gram]) for gram in reference.keys() & answer.keys())
    return 2 * hits / (reference.total() + answer.total()) if hits else 0.0


def rouge(reference: str, answer: str) -> dict[str, float]:
    """Stemmed `rouge1`, `rouge2` and `rougeSU4`. Units run across the ends of sentences."""
    wanted, given = stems(reference), stems(answer)
    return {
        metric: f1(units(wanted), units(given))
        for metric, units in zip(NGRAM_METRICS, (unigrams, bigrams, skip_bigrams), strict=True)
    }


def rouge2_novel(reference: str, answer: str, question: str) -> float:
    """ROUGE-2 without the question's own bigrams, so that echoing the question earns nothing."""
    wanted, given = bigrams(stems(reference)), bigrams(stems(answer))
    for gram in bigrams(stems(question)):
        del wanted[gram], given[gram]
    return f1(wanted, given)


def rouge_l(reference: str, answer: str) -> float:
    """Summary-level unstemmed ROUGE-L of an answer with one sentence a line.

    The reference counts as one line. Each sentence then matches a token at most once, so the hits
    are just the size of the union (Lin 2004, section 3.2).
    """
    wanted, lines = words(reference), [words(line) for line in answer.split("\n")]
    union = 0
    for matched in common_subsequences(wanted, lines):
        union |= matched
    return 2 * union.bit_count() / (len(wanted) + sum(map(len, lines))) if union else 0.0


def common_subsequences(reference: Sequence[str], sentences: Sequence[Sequence[str]]) -> list[int]:
    """Each sentence's longest common subsequence with the reference, as bits of its positions."""
    positions: dict[str, int] = {}
    for index, token in enumerate(reference):
        positions[token] = positions.get(token, 0) | 1 << index
    everywhere = (1 << len(reference)) - 1
    return [
        _subsequence([positions.get(token, 0) for token in sentence], everywhere)
        for sentence in sentences
    ]


def _subsequence(matches: Sequence[int], everywhere: int) -> int:
    # A column of the LCS table is one integer, with a zero bit wherever the length steps up.
    column, stops = everywhere, []
    for match in matches:
        shared = column & match
        column = ((column + shared) | (column - shared)) & everywhere
        stops.append(~column | match)
    # Of equally long subsequences, this walk back finds the one that `rouge-score` does.
    found, open_rows = 0, everywhere
    for match, stop in zip(reversed(matches), reversed(stops), strict=True):
        height = (stop & open_rows).bit_length()
        if not height:
            break
        row = 1 << (height - 1)
        found |= match & row
        open_rows = row - 1 if match & row else 2 * row - 1
    return found
