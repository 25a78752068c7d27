"""Which words may share a node of the word graph."""

from collections.abc import Hashable

from ebmsum.compression.words import Word
from ebmsum.knowledge.wordnet import WordNet

# Shorter ones are mostly units and abbreviations, which WordNet reads as other things.
_SHORTEST_SYNONYM = 4


def meaning(word: Word, wordnet: WordNet | None) -> Hashable:
    """Equal for two words with the same tag and either the same spelling or the same main sense.

    Sharing just any sense is too little: it would merge "attack" with "approach".
    """
    text = word.text
    plain = text.isalpha() and text.islower() and len(text) >= _SHORTEST_SYNONYM
    if wordnet and plain and not word.is_stop_word and (senses := wordnet.senses(text, word.tag)):
        return senses[0], word.tag
    return text.lower() if text.istitle() and len(text) >= _SHORTEST_SYNONYM else text, word.tag
