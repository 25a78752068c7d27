"""NLTK's and PubMed's stop words.

They include "no", "not", "without" and "may": never apply them when checking faithfulness,
duplicates or disagreement.
"""

from ebmsum.bundle import LISTS

STOP_WORDS = frozenset(
    word
    for line in (LISTS / "stop-words.txt").read_text("utf-8").splitlines()
    if not line.startswith("#")
    for word in line.split()
)
