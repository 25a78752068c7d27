"""The check that a shortened or fused sentence claims nothing that its sources do not.

A text is faithful when it is one source, word for word, less some of the cuts that are known to be
harmless; or when it joins two such claims about one subject with "and". All else is rejected, so a
kind of distortion that nobody thought of is rejected too, at the price of some sound paraphrases.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from ebmsum.compression.faithfulness_edits import harmless_cuts
from ebmsum.compression.faithfulness_kinds import named_changes
from ebmsum.evidence.cues import CONTRAST, HEDGE, NEGATION, any_word, folded
from ebmsum.text.abbreviations import definitions

# Commas, stops and quotation marks are not tokens; signs, brackets and question marks are.
_TOKEN = re.compile(r"\d+(?:[.,]\d+)*|(?<![\w)%])\.\d+|[^\W\d_][^\W_]*|[^\w\s,.!\"“”]")
_SAME_WORD = {"an": "a", "vs": "versus", "percent": "%", "whilst": "while", "amongst": "among"}
_ABBREVIATION = re.compile(r"\( ?([A-Za-z][\w/-]{1,9}(?: [A-Z]{2,5})?) ?\)")
# These qualify a result or a dose even where the words before them have the same initials.
_NEVER_A_DEFINITION = frozenset(("ns", "iv", "im", "sc", "po", "od", "bd", "bid", "tid", "qid"))
_REACH = 100  # characters before its bracket that a long form may span
_PREDICATE = re.compile(
    r"(?:reduce|improve|increase|decrease|relieve|cause)[ds]|(?:lower|prevent|shorten)(?:s|ed)"
    r"|is|are|was|were"
)
# Such a word in one of two joined predicates could be read as governing the other.
_SCOPE = any_word(
    r"in|among|for|with|at|after|before|during|when|than|compared|versus|by|on|over|within|as|and"
    r"|or|to|that|who|which|more|less|\d+|[a-z]+ly"
)


class _Reading(NamedTuple):
    """A sentence's tokens; `skips[i]` are the positions that harmless cuts lead to from `i`."""

    tokens: tuple[str, ...]
    skips: dict[int, list[int]]


def violations(text: str, sources: Sequence[str]) -> list[str]:
    """What `text` changes, each as `kind: words`; empty if its sources back it as a whole."""
    if backers(text, sources):
        return []
    claim = _claim(text).tokens
    if not claim or not sources:
        return ["unsupported: there is no claim, or no source for it"]
    words = set(claim)
    nearest = max(sources, key=lambda source: len(words.intersection(_source(source).tokens)))
    found = named_changes(*_difference(_source(nearest), claim), folded(nearest))
    borrowed = words.difference(_source(nearest).tokens)
    if any(borrowed.intersection(_source(source).tokens) for source in sources):
        found.append("splice: no one source makes the whole claim")
    return found


def backers(text: str, sources: Sequence[str]) -> list[int]:
    """The positions of the sources that may be cited for `text`; empty if it is unfaithful."""
    claim = _claim(text)
    readings = [_source(source) for source in sources]

    def backing(part: _Reading) -> list[int]:
        return [place for place, source in enumerate(readings) if _follows(part, source)]

    if whole := backing(claim):
        return whole
    for first, second in _joined_claims(claim.tokens):
        if (left := backing(first)) and (right := backing(second)):
            return sorted({*left, *right})
    return []


@lru_cache(maxsize=1024)
def _source(sentence: str) -> _Reading:
    sentence = " ".join(sentence.split())
    cuts = [(cut.start, cut.end) for cut in harmless_cuts(sentence)]
    return _read(sentence, [*cuts, *(short.span() for _, short in _definitions(sentence))])


def _claim(text: str) -> _Reading:
    """A text may spell out an abbreviation of its source, as in "heart failure (HF)"."""
    cuts = []
    for start, short in _definitions(text):
        cuts += [(start, short.start(1)), (short.end(1), short.end())]
    return _read(text, cuts)


def _read(sentence: str, cuts: Iterable[tuple[int, int]]) -> _Reading:
    found = [token for token in _TOKEN.finditer(folded(sentence)) if token[0] != "the"]
    starts = [token.start() for token in found]
    tokens = [_SAME_WORD.get(token[0], token[0]) for token in found]
    for place in range(1, len(tokens)):
        if tokens[place] == "to" and tokens[place - 1] == "compared":
            tokens[place] = "with"
    skips: dict[int, list[int]] = {}
    for start, end in cuts:
        skips.setdefault(bisect_left(starts, start), []).append(bisect_left(starts, end))
    return _Reading(tuple(tokens), skips)


def _definitions(sentence: str) -> Iterator[tuple[int, re.Match[str]]]:
    """Where each long form starts, and the bracket with its abbreviation."""
    for short in _ABBREVIATION.finditer(sentence):
        if folded(short[1]) not in _NEVER_A_DEFINITION:
            before = sentence[max(0, short.start() - _REACH) : short.start()].rstrip()
            long = definitions(f"{before} ({short[1]})").get(short[1])
            if long and folded(before).endswith(folded(long)):
                yield max(0, short.start() - _REACH) + len(before) - len(long), short


def _follows(claim: _Reading, source: _Reading) -> bool:
    """Whether the two read alike once each has skipped some of what it may."""
    goal = (len(claim.tokens), len(source.tokens))
    pending, seen = [(0, 0)], set()
    while pending and claim.tokens:
        state = i, j = pending.pop()
        if state == goal:
            return True
        if state not in seen:
            seen.add(state)
            pending += [(end, j) for end in claim.skips.get(i, ())]
            pending += [(i, end) for end in source.skips.get(j, ())]
            if i < goal[0] and j < goal[1] and claim.tokens[i] == source.tokens[j]:
                pending.append((i + 1, j + 1))
    return False


def _joined_claims(tokens: tuple[str, ...]) -> Iterator[tuple[_Reading, _Reading]]:
    """The two claims of "subject predicate and predicate", each with any shared ending."""
    verbs = [place for place, token in enumerate(tokens) if _PREDICATE.fullmatch(token)]
    if len(verbs) != 2 or verbs[0] == 0 or tokens[verbs[1] - 1] != "and":
        return
    subject, first, rest = tokens[: verbs[0]], tokens[verbs[0] : verbs[1] - 1], tokens[verbs[1] :]
    whole = " ".join(tokens)
    if _SCOPE.search(" ".join(first)) or any(
        cue.search(whole) for cue in (NEGATION, HEDGE, CONTRAST)
    ):
        return
    shared = next((place for place, token in enumerate(rest) if _SCOPE.fullmatch(token)), len(rest))
    yield _Reading(subject + first + rest[shared:], {}), _Reading(subject + rest, {})


def _difference(source: _Reading, claim: tuple[str, ...]) -> tuple[str, str]:
    """The source's words that the claim lacks, harmless ones aside, and the claim's new words."""
    optional = {place for start, ends in source.skips.items() for place in range(start, max(ends))}
    removed: list[str] = []
    added: list[str] = []
    for action, start, end, low, high in SequenceMatcher(None, source.tokens, claim).get_opcodes():
        if action != "equal":
            lost = [place for place in range(start, end) if high > low or place not in optional]
            removed += [source.tokens[place] for place in lost]
            added += claim[low:high]
    return " ".join(removed), " ".join(added)
