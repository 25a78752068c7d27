"""Shorter versions of a sentence that claim the same."""

import re
from collections.abc import Iterable

from ebmsum.compression.faithfulness_edits import Cut, harmless_cuts

_LEVELS = (("opener", "aside"), ("statistics",), ("opener", "aside", "statistics"))
# Anything shorter is a fragment.
_FEWEST_WORDS = 3
_SPACE_BEFORE_MARK = re.compile(r" (?=[,;:.](?: |$))")
# "pH", "mRNA", "p53" and "β-blockers" keep their case at the start of a sentence.
_PLAIN_WORD = re.compile(r"(?:a|[a-z]{2,})(?![^\W_])")


def versions(sentence: str) -> list[str]:
    """Up to three faithful shortenings, longest first: less its openers, statistics, or both."""
    sentence = " ".join(sentence.split())
    cuts = harmless_cuts(sentence)
    chosen = dict.fromkeys(tuple(cut for cut in cuts if cut.kind in kinds) for kinds in _LEVELS)
    shorter = dict.fromkeys(_without(sentence, level) for level in chosen if level)
    whole = (text for text in shorter if len(text.split()) >= _FEWEST_WORDS and text[0].isalnum())
    return sorted(whole, key=len, reverse=True)


def _without(sentence: str, cuts: Iterable[Cut]) -> str:
    kept, position = [], 0
    for cut in cuts:
        kept.append(sentence[position : cut.start])
        position = max(position, cut.end)
    kept.append(sentence[position:])
    text = _SPACE_BEFORE_MARK.sub("", " ".join(" ".join(kept).split()))
    return text[0].upper() + text[1:] if _PLAIN_WORD.match(text) else text
