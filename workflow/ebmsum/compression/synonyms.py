"""Which words may share a node of the word graph."""

import re
from collections.abc import Hashable

from ebmsum.compression.words import Word
from ebmsum.knowledge.wordnet import WordNet

# Shorter ones are mostly units and abbreviations, which WordNet reads as other things.
_SHORTEST_SYNONYM = 4
# With more senses, the main one is seldom the clinical one. The paper's "bilious" has three.
_MOST_SENSES = 3
# Clinicians tell these from the words that WordNet lists with them: "ferric" is not "ferrous".
_NO_SYNONYM = re.compile(
    r"ferr(?:ic|ous)|albuminuria|vertigo|pyridox\w+|\w+cobalamin|cortisol|liothyronine|\w+cidal"
    r"|headaches?|prognostic|uptake|tertiary|trauma|progestins?|\w+mimetics?|nutrients?|surveys?"
    r"|hazards?|therapeutic|extrusions?|protrusions?|hypermenorrhea|maternity|sulfa"
)


def meaning(word: Word, wordnet: WordNet | None) -> Hashable:
    """Equal for two words with the same tag and either the same spelling or the same main sense.

    Sharing just any sense is too little: it would merge "attack" with "approach".
    """
    text = word.text
    plain = text.isalpha() and text.islower() and len(text) >= _SHORTEST_SYNONYM
    if wordnet and plain and not word.is_stop_word and not _NO_SYNONYM.fullmatch(text):
        senses = wordnet.senses(text, word.tag)
        if 0 < len(senses) <= _MOST_SENSES:
            return senses[0], word.tag
    return text.lower() if text.istitle() and len(text) >= _SHORTEST_SYNONYM else text, word.tag
