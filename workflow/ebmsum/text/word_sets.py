"""Lists of words, written as running text so that they stay short on the page."""


def word_set(words: str) -> frozenset[str]:
    """The words between white space."""
    return frozenset(words.split())
