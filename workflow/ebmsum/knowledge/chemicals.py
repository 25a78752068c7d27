"""When words that spell a chemical's name do not mention that chemical."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from ebmsum.knowledge.candidates import Candidate, Match
from ebmsum.knowledge.phrases import Passage
from ebmsum.knowledge.variants import word
from ebmsum.text.word_sets import word_set

# These are chemicals only beside words that speak of a substance: "blood lead", "gold salts".
_HOMOGRAPHS = word_set("lead gold silver tin retinal")
_SUBSTANCE_CUES = word_set(
    """blood serum plasma urinary bone environmental inorganic organic intramuscular injectable
    parenteral oral topical colloidal level concentration content exposure exposed poisoning
    intoxication toxicity burden salt acetate nitrate chloride compound paint dust therapy treatment
    injection induced nanoparticle dressing coated containing chelation"""
)
# A class of drugs in the singular is an adjective before most nouns, but not before these.
_PROPERTY = re.compile(r"(?:.{5}ic|ant|ive|ory|viral|bial)$")
_TAKING = word_set("use users therapy treatment prophylaxis")
# Beside another chemical these only complete its salt: "morphine sulfate", "sodium valproate".
_COUNTER_IONS = word_set(
    """sodium potassium calcium chloride bromide sulfate sulphate phosphate acetate citrate maleate
    tartrate succinate fumarate propionate carbonate benzoate lactate gluconate mesylate"""
)
# What stands between a drug and a description of it: "atenolol, a selective beta blocker".
_DESCRIBED = re.compile(r"(?:,|is|as|\() an?(?: (?!or\b|and\b|with\b|plus\b)\w+){0,4}")
_DESCRIPTION_WORDS = 6
# Before these words a protein's name is part of that of a drug class or a gene.
_NOT_THE_PROTEIN = word_set(
    "agonist antagonist inhibitor blocker analog analogue gene mrna genotype knockout like"
)
_PROTEIN_TYPES = frozenset({"T126", "T192"})  # enzyme, receptor
# The locants and groups of a systematic name, up to a part that is a name in its own right.
_SYSTEMATIC = re.compile(r"(?:\d[a-z]{0,5}-\S*|\d\]|[a-z]{3}[)\]]-?|(?:yl|oxy|oro|omo)-)$")


def is_other_use(passage: Passage, start: int, best: Candidate) -> bool:
    """Whether a chemical's one-word name is here another word: "lead to", "analgesic effect"."""
    words, end = passage.words, start + 1
    if word(words[start]).base in _HOMOGRAPHS:
        beside = (word(other).base for other in words[max(start - 1, 0) : end + 1])
        return words[start] not in _HOMOGRAPHS or _SUBSTANCE_CUES.isdisjoint(beside)
    if not (best.family and _PROPERTY.search(words[start])):
        return False
    following = words[end] if end < len(words) else ""
    return following in ("and", "or") or (passage.is_content(end) and following not in _TAKING)


def incidental(matches: Iterable[Match], passage: Passage) -> Iterator[Match]:
    """Matches that are part of a longer name, or only say more of the chemical beside them."""
    chemicals = [match for match in matches if "CHEM" in match.candidates[0].concept.groups]
    words = passage.words
    for match in chemicals:
        following = words[match.end].removesuffix("s") if match.end < len(words) else ""
        protein = not _PROTEIN_TYPES.isdisjoint(match.candidates[0].concept.types)
        if (
            following in _NOT_THE_PROTEIN and (protein or following in ("gene", "mrna"))
        ) or _SYSTEMATIC.search(passage.attached(match.start)):
            yield match
    for left, right in pairwise(chemicals):
        if right.start - left.end <= _DESCRIPTION_WORDS:
            yield from _describing(left, right, words)


def _describing(left: Match, right: Match, words: Sequence[str]) -> Iterator[Match]:
    between = " ".join(words[left.end : right.start])
    first, second = left.candidates[0].family, right.candidates[0].family
    if second and _DESCRIBED.fullmatch(between):
        yield right
    elif first and not second and between in ("", "agent", "drug"):
        yield left
    elif not between:
        ions = [
            one for one in (left, right) if " ".join(words[one.start : one.end]) in _COUNTER_IONS
        ]
        if len(ions) == 1:
            yield ions[0]
