"""Lexical variants of a word: spelling, inflection, synonyms and derivation.

A term's key is the sum of its words' keys, so that all its variants share it, in any word order.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from ebmsum.knowledge.synonyms import HEADWORDS
from ebmsum.text.word_sets import word_set

# Python's and Polars' regular expressions both read this one.
WORD = r"[^\W_]+(?:['’]s\b)?"
LINKS = frozenset({"of", "the", "nos"})  # a match may add or drop these

_PARTS = re.compile(r"\d+|\D+")
_BRITISH = {
    r"ae(?=[a-z]{2})|(?<=[a-z])oe(?=[a-z])(?!s$)|^oe": "e",
    r"(?<=[a-z]{3})our(?=s?$|al)": "or",
    r"(?<=[a-z]{3}[iy])s(?=ation|ed$|ing$|er)": "z",
    r"(?<=[a-z]{2}[bt])re(?=s?$)": "er",
    r"(?<=sul)ph": "f",
    r"(?<=leu)c(?=o)": "k",
    r"(?<=[a-z]{4}in)(?<!vaccin)e(?=s?$)": "",  # amphetamin(e), cyclosporin(e)
}
_RESPELLINGS = list(_BRITISH.values())
_SPELLING = re.compile("|".join(f"({pattern})" for pattern in _BRITISH))
_NUMERALS = {"i": "1", "ii": "2", "iii": "3", "iv": "4"}
_IRREGULAR = dict(
    pair.split(">")
    for pair in word_set(
        """children>child women>woman men>man feet>foot teeth>tooth mice>mouse lice>louse
        emboli>embolus thrombi>thrombus calculi>calculus nevi>nevus fungi>fungus bronchi>bronchus
        bacilli>bacillus nuclei>nucleus varices>varix indices>index bacteria>bacterium ova>ovum
        diverticula>diverticulum metastases>metastasis diagnoses>diagnosis prostheses>prosthesis
        analyses>analysis crises>crisis testes>testis aids>aids news>news"""
    )
)
_PLURAL = re.compile(
    r"(?<=..)(?P<y>ies)$|(?<=[a-z]{4}os)(?P<is>es)$|(?:(?<=ss|sh|.x)|(?<=[^a]ch)|(?<=[^aob]us))es$"
    r"|(?<=..[^sui])s$"
)
_DERIVED = re.compile(
    r"(?<=[a-z]{4})(?:icity|ical|ation|atory|ated|ative|atous|ious|ous|ive|ion|ism|ity|ic|ia|is|ed"
    r"|al|ant|ent|[ae]nc[ey]|us|um|y|a|(?<=.{5})e)$"
)
# "adjective>noun" endings that keep the meaning; "medial" and "mediated" only share a stem.
_DERIVES = re.compile(
    r"(\w{4,})(?:ic>\1(?:ia|y|is|ism|e|a|us|icity|)|tic>\1s(?:is|y|ia)|ive>\1ion|ory>\1ion"
    r"|ed>\1ion|ious>\1ion|atous>\1a|ous>\1(?:ia|y|a|)|t>\1c[ey]|ical>\1(?:y|ic)|e>\1ity)"
)
_ADJECTIVE = re.compile(r"(?:ic|ous|ive|ory|al|ar|ary|ant|ent|ful|ile|iac|ian|ine)$")
_PREFIXED = re.compile(r"(non|anti|post|pre|hyper|hypo|intra|beta|alpha)([a-z]{5,})")


class Word(NamedTuple):
    """A word at each distance from its written form, and its share of a term's key."""

    spelling: str
    base: str
    stems: tuple[str, ...]
    key: int

    @property
    def adjective(self) -> bool:
        return _ADJECTIVE.search(self.base) is not None


def analyse(written: str) -> Word:
    """The variants that `written`, one match of `WORD`, shares with other words."""
    spelling = _spelling(written)
    base = _singular(spelling)
    stems = () if base in LINKS else _stems(base)
    return Word(spelling, base, stems, sum(map(_hash, stems)) % 2**64)


word = lru_cache(maxsize=2**17)(analyse)


def key(words: Iterable[str]) -> int:
    """The key of a term with these words."""
    return sum(word(written).key for written in words) % 2**64


def distance(first: Word, second: Word) -> int:
    """MetaMap's variant distance: spelling 0, inflection 1, synonym 2, derivation 3."""
    if first.base == second.base:
        return int(first.spelling != second.spelling)
    return 2 if HEADWORDS.get(first.base, "") == HEADWORDS.get(second.base) else 3


def derives(adjective: Word, noun: Word) -> bool:
    """Whether the first word is an adjective made from the second, as "epileptic" is."""
    return _DERIVES.fullmatch(f"{adjective.base}>{noun.base}") is not None


def to_ascii(text: str) -> str:
    """`text` without accents and with Greek letters spelt out; other characters stay."""
    return text if text.isascii() else "".join(map(_ascii, unicodedata.normalize("NFKD", text)))


def _spelling(written: str) -> str:
    plain = to_ascii(written.lower().removesuffix("'s").removesuffix("’s"))
    if len(plain) < 5:
        return _NUMERALS.get(plain, plain)
    return _SPELLING.sub(lambda found: _RESPELLINGS[(found.lastindex or 0) - 1], plain)


def _ascii(letter: str) -> str:
    if name := re.match(r"GREEK (?:SMALL|CAPITAL) LETTER (\w+)$", unicodedata.name(letter, "")):
        return name[1].lower()
    return "" if unicodedata.combining(letter) else letter


def _singular(spelling: str) -> str:
    if spelling in _IRREGULAR or not spelling.endswith("s"):
        return _IRREGULAR.get(spelling) or re.sub(r"(?<=...a)e$", "", spelling)
    if plural := _PLURAL.search(spelling):
        return spelling[: plural.start()] + (plural.lastgroup or "")
    return spelling


def _stems(base: str) -> tuple[str, ...]:
    if not base.isalpha():
        return tuple(_PARTS.findall(base))
    if prefixed := _PREFIXED.fullmatch(base):
        return (prefixed[1], *_stems(prefixed[2]))
    if base.endswith("ate") and len(base) > 4:  # valproate and valproic acid
        return (*_stems(base[:-3] + "ic"), "acid")
    stem = _DERIVED.sub("", HEADWORDS.get(base, base))
    # psychosis and psychotic, epilepsy and epileptic
    return (stem[:-1] + "t" if len(stem) > 4 and stem.endswith(("os", "ps", "ys", "es")) else stem,)


def _hash(stem: str) -> int:
    return int.from_bytes(blake2b(stem.encode(), digest_size=8).digest())
