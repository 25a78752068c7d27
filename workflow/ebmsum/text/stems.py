"""Words and Porter stems as ROUGE counts them.

The stems equal those of `rouge-score`, which are NLTK's variant of Porter 1980. NLTK itself takes
a second to import, and no other stemming library has that variant.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

from ebmsum.text.stop_words import STOP_WORDS

_WORD = re.compile(r"[a-z0-9]+")


def _replacements(pairs: str) -> dict[str, str]:
    return {old: new for old, _, new in (pair.partition(">") for pair in pairs.split())}


_IRREGULAR = _replacements(
    "skies>sky dying>die lying>lie tying>tie news>news innings>inning inning>inning howe>howe"
    " outings>outing outing>outing cannings>canning canning>canning proceed>proceed"
    " exceed>exceed succeed>succeed"
)
# Porter's steps 2, 3 and 4. Only a word's longest suffix is tried.
_DOUBLE_SUFFIXES = _replacements(
    "ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble alli>al entli>ent eli>e"
    " ousli>ous ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous"
    " aliti>al iviti>ive biliti>ble fulli>ful"
)
_DERIVATIONS = _replacements("icate>ic ative alize>al iciti>ic ical>ic ful ness")
_ENDINGS = _replacements(
    "al ance ence er ic able ible ant ement ment ent ou ism ate iti ous ive ize"
)
_LONGEST_SUFFIX = 7


def words(text: str) -> list[str]:
    """The runs of ASCII letters and digits, in lower case."""
    return _WORD.findall(text.lower())


def stems(text: str) -> list[str]:
    """The stem of every word."""
    return list(map(stem, words(text)))


def content_stems(text: str) -> list[str]:
    """The stem of every word that is not a stop word."""
    return [stem(word) for word in words(text) if word not in STOP_WORDS]


@lru_cache(maxsize=1 << 17)
def stem(word: str) -> str:
    """The stem of a lower-case word. As in ROUGE, words of up to three letters stay whole."""
    if len(word) <= 3:
        return word
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    word = _without_tense(_singular(word))
    if word.endswith("y") and len(word) > 2 and _shape(word)[-2] == "c":
        word = word[:-1] + "i"
    word = _replace_suffix(_single_suffix(word), _DERIVATIONS, 1)
    if word.endswith(("sion", "tion")):
        word = word[:-3] if _measure(word[:-3]) > 1 else word
    else:
        word = _replace_suffix(word, _ENDINGS, 2)
    if word.endswith("e") and _measure(word[:-1]) > _ends_short(word[:-1]):
        word = word[:-1]
    return word[:-1] if word.endswith("ll") and _measure(word) > 1 else word


def _singular(word: str) -> str:
    if word.endswith(("sses", "ies")) and (len(word) > 4 or word == "sses"):
        return word[:-2]
    return word if word.endswith("ss") else word.removesuffix("s")


def _without_tense(word: str) -> str:
    if word.endswith("ied"):
        return word[:-1] if len(word) == 4 else word[:-2]
    if word.endswith("eed"):
        return word[:-1] if _measure(word[:-3]) else word
    base = word[:-2] if word.endswith("ed") else word.removesuffix("ing")
    if base == word or "v" not in _shape(base):
        return word
    if base.endswith(("at", "bl", "iz")):
        return base + "e"
    if base[-2:] == base[-1] * 2 and _shape(base)[-1] == "c":
        return base if base[-1] in "lsz" else base[:-1]
    return base + "e" if _measure(base) == 1 and _ends_short(base) else base


def _single_suffix(word: str) -> str:
    if word.endswith("alli") and _measure(word[:-4]):
        word = word[:-2]
    if word.endswith("logi") and _measure(word[:-3]):
        return word[:-1]
    return _replace_suffix(word, _DOUBLE_SUFFIXES, 1)


def _replace_suffix(word: str, replacements: Mapping[str, str], least_measure: int) -> str:
    for cut in range(max(0, len(word) - _LONGEST_SUFFIX), len(word) - 1):
        if (new := replacements.get(word[cut:])) is not None:
            return word[:cut] + new if _measure(word[:cut]) >= least_measure else word
    return word


def _shape(word: str) -> str:
    """`v` for each vowel and `c` for each consonant; a "y" after a consonant is a vowel."""
    shape = ""
    for letter in word:
        shape += "v" if letter in "aeiou" or (letter == "y" and shape[-1:] == "c") else "c"
    return shape


def _measure(word: str) -> int:
    return _shape(word).count("vc")


def _ends_short(word: str) -> bool:
    shape = _shape(word)
    return shape == "vc" or (shape.endswith("cvc") and word[-1] not in "wxy")
