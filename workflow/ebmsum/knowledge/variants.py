"""Lexical variants of a word: spelling, inflection, synonyms and derivation.

A term's key is the sum of its words' keys, so that all its variants share it, in any word order.
"""

import re
import unicodedata
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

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
    r"(?<=[a-z]{4}in)e(?=s?$)": "",  # amphetamin(e), cyclosporin(e)
}
_RESPELLINGS = list(_BRITISH.values())
_SPELLING = re.compile("|".join(f"({pattern})" for pattern in _BRITISH))
_NUMERALS = {"i": "1", "ii": "2", "iii": "3", "iv": "4"}
_IRREGULAR = dict(
    pair.split(">")
    for pair in [
        "children>child",
        "women>woman",
        "men>man",
        "feet>foot",
        "teeth>tooth",
        "mice>mouse",
        "lice>louse",
        "emboli>embolus",
        "thrombi>thrombus",
        "calculi>calculus",
        "nevi>nevus",
        "fungi>fungus",
        "bronchi>bronchus",
        "bacilli>bacillus",
        "nuclei>nucleus",
        "varices>varix",
        "indices>index",
        "bacteria>bacterium",
        "ova>ovum",
        "diverticula>diverticulum",
        "metastases>metastasis",
        "diagnoses>diagnosis",
        "prostheses>prosthesis",
        "analyses>analysis",
        "crises>crisis",
        "testes>testis",
        "aids>aids",
        "news>news",
    ]
)
_PLURAL = re.compile(
    r"(?<=..)(?P<y>ies)$|(?<=[a-z]{4}os)(?P<is>es)$|(?:(?<=ss|sh|.x)|(?<=[^a]ch)|(?<=[^aob]us))es$"
    r"|(?<=..[^sui])s$"
)
_DERIVED = re.compile(
    r"(?<=[a-z]{4})(?:icity|ically|ical|ation|atory|ated|ative|atous|ious|ous|ive|ion|ism|ity"
    r"|ic|ia|is|ed|al|ant|ent|ance|ence|ancy|ency|us|um|y|e|a)$"
)
_ADJECTIVE = re.compile(r"(?:ic|ical|ory|ous|ive|ed|al|ar|ary|ant|ent|iac|ese|ile)$")

# Adjectives and nouns that no suffix rule joins, and words that mean the same in a term.
_SYNONYMS = """kidney renal|liver hepatic|heart cardiac|lung pulmonary|brain cerebral|eye ocular
|skin cutaneous dermal|stomach gastric|mouth oral|nose nasal|tooth dental|breast mammary
|muscle muscular|bone osseous|vein venous|artery arterial|ovary ovarian|uterus uterine
|ventricle ventricular|testis testicular|joint articular|bladder vesical|fever febrile
|anxiety anxious|diabetes diabetic|pain painful|toxicity toxic|neurologic neurological
|neoplasm tumor cancer malignancy neoplasia|hemorrhage bleeding bleed|child childhood
|disease disorder illness dysfunction impairment damage injury lesion complication"""
# In a text these stand for "disease" ("renal damage"); in a term they ask for more than it.
NARROWER = frozenset(
    ["dysfunction", "impairment", "damage", "injury", "lesion", "complication", "toxicity"]
)
_COMBINING = {"nephro": "kidney", "hepato": "liver", "cardio": "heart", "neuro": "neurologic"}
_HEADWORD = {word: line.split()[0] for line in _SYNONYMS.split("|") for word in line.split()}
_PREFIXED = re.compile(r"(non|anti|post|pre|hyper|hypo|intra|beta|alpha)([a-z]{5,})")


class Word(NamedTuple):
    """A word at each distance from its written form, and its share of a term's key."""

    spelling: str
    base: str
    stems: tuple[str, ...]
    key: int

    @property
    def adjective(self) -> bool:
        return _ADJECTIVE.search(self.base) is not None or self.base == "painful"


def analyse(written: str) -> Word:
    """The variants that `written`, one match of `WORD`, shares with other words."""
    spelling = _spelling(written)
    base = _singular(spelling)
    stems = () if base in LINKS else _stems(base)
    return Word(spelling, base, stems, sum(map(_hash, stems)) % 2**64)


word = lru_cache(maxsize=2**17)(analyse)


def distance(first: Word, second: Word) -> int:
    """MetaMap's variant distance: spelling 0, inflection 1, synonym 2, derivation 3."""
    if first.base == second.base:
        return int(first.spelling != second.spelling)
    return 2 if _HEADWORD.get(first.base, "") == _HEADWORD.get(second.base) else 3


def _spelling(written: str) -> str:
    plain = written.lower().removesuffix("'s").removesuffix("’s")
    if not plain.isascii():
        plain = "".join(map(_ascii, unicodedata.normalize("NFKD", plain)))
    respelt = _SPELLING.sub(lambda found: _RESPELLINGS[(found.lastindex or 0) - 1], plain)
    return _NUMERALS.get(respelt, respelt)


def _ascii(letter: str) -> str:
    if name := re.match(r"GREEK SMALL LETTER (\w+)$", unicodedata.name(letter, "")):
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
    organ, toxic, _ = base.partition("toxic")
    if toxic and organ in _COMBINING:
        return (*_stems(_COMBINING[organ]), *_stems("disease"))
    stem = _DERIVED.sub("", _HEADWORD.get(base, base))
    # psychosis and psychotic, epilepsy and epileptic
    return (stem[:-1] + "t" if len(stem) > 4 and stem.endswith(("os", "ps", "ys", "es")) else stem,)


def _hash(stem: str) -> int:
    return int.from_bytes(blake2b(stem.encode(), digest_size=8).digest())
