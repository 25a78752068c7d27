"""Whether findings disagree, repeat each other or state a harm.

Each test prefers a miss to a false alarm. Words are matched by stem, so abbreviations should be
expanded first.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ebmsum.compression.faithfulness_statistics import brackets, shows_null
from ebmsum.evidence import claims as parsing
from ebmsum.evidence.claims import Claim, Phrase, claims, phrases, terms, without_brackets
from ebmsum.evidence.cues import ADVERSE_EVENT, HARM, NEGATION, any_word, folded
from ebmsum.text.stems import stem

_OPPOSITES = ({"up", "down"}, {"better", "worse"})
# What the denial of each direction rules out: "did not raise" leaves room for "lowered".
_RULES_OUT = {
    "up": ("up",),
    "down": ("down", "better"),
    "better": ("better", "down"),
    "worse": ("worse",),
    "any": ("up", "down", "better", "worse", "any"),
}
_COMBINED = frozenset(map(stem, ("plus", "combined", "combination", "adding", "added", "addition")))

_WARNING = re.compile(
    r"\bcontra-?indicated|\b(?:is|are|remains?|be) (?:an? )?(?:\w+ )?contra-?indications?"
    r"|\b(?:should|must) be avoided|\b(?:with|requires?) (?:\w+ )?caution"
    r"|\b(?:is|are|was|were|be) (?:\w+ly )?(?:harmful|unsafe|dangerous|\w*toxic|teratogenic)"
    r"|\bpoorly tolerated|\b(?:withdr\w+|discontinu\w+)[^,]{0,40} (?:because of|due to|owing to)"
    r" (?:\w+ )?(?:adverse|side)"
)
_PROHIBITION = re.compile(r"\b(?:should|must) (?:not|never) be (?:used|given|prescribed|taken)")
_MORE = any_word(
    r"increas\w+|higher|greater|more|rais(?:e[ds]?|ing)|doubl(?:e[ds]|ing)|excess|elevated"
    r"|caus(?:e[ds]?|ing)|induce[ds]|led to"
)
_OCCURRED = any_word(
    r"occur\w*|experienced|developed|reported|includ\w+|common\w*|frequent\w*|associated with"
    r"|serious|severe|significant|limited by"
)
_REASSURING = any_word(
    r"fewer|less|lower\w*|low|few|reduc\w+|decreas\w+|prevent\w*|protect\w*|similar\w*|comparable"
    r"|same|equal\w*|rare\w*|uncommon|infrequent\w*|minimal|mild|minor|safe\w*|well[- ]tolerated"
    r"|free|improv\w+|effective\w*|relie\w+|cessation|remission|resolution"
)
_COMPLICATION = re.compile("complication")
_NUMBER = re.compile(r"\d+(?:\.\d+)?|[<>≤≥]")
_PASSIVE = re.compile(r"\b(?:was|were|is|are) (?:\w+ly )?\w+e[dr] (?:by|with)\b")


class _Point(NamedTuple):
    """What two sentences must share to make one point, and what only their order shows."""

    signs: tuple[str, ...]
    named: tuple[str, ...]
    comparators: tuple[Phrase, ...]
    statistics: tuple[str, ...]
    passive: bool


def conflict(first: str, second: str, question: str) -> bool:
    """Whether two findings on one intervention and outcome disagree about the effect."""
    return any(
        _disagree(one, other, _asked(question)) for one in claims(first) for other in claims(second)
    )


@lru_cache(maxsize=4096)
def states_harm(text: str) -> bool:
    """Whether a harm or a contraindication is asserted, rather than denied or looked for."""
    text = folded(text)
    if not (
        HARM.search(text)
        or ADVERSE_EVENT.search(text)
        or re.search("should|must|caution|poorly|unsafe", text)
    ):
        return False
    null = any(shows_null(text[start:end]) for start, end in brackets(text))
    clauses = parsing.CLAUSE_BREAK.split(without_brackets(text))
    return any(_clause_states_harm(clause, null) for clause in clauses)


def same_point(first: str, second: str) -> bool:
    """Whether two sentences name the same things, numbers and directions, in whatever frame."""
    one, other = _point(first), _point(second)
    if one.signs != other.signs or one.comparators != other.comparators or not one.named:
        return False
    if one.statistics and other.statistics and one.statistics != other.statistics:
        return False
    turned = one.passive != other.passive and len(one.comparators) == 1
    return one.named == other.named or (turned and sorted(one.named) == sorted(other.named))


@lru_cache(maxsize=64)
def _asked(question: str) -> Phrase:
    return terms(folded(question))


def _disagree(one: Claim, other: Claim, asked: Phrase) -> bool:
    if one.population and other.population and not _nested(one.population, other.population):
        return False
    if one.direction == other.direction != "any" and not (one.denied or other.denied):
        return _sides_swapped(one, other)
    return (
        _opposed(one, other)
        and _same_comparator(one, other, asked)
        and _same_subject(one, other, asked)
    )


def _opposed(one: Claim, other: Claim) -> bool:
    if one.denied == other.denied:
        return not one.denied and {one.direction, other.direction} in _OPPOSITES
    denial, finding = (one, other) if one.denied else (other, one)
    return finding.direction in _RULES_OUT[denial.direction]


def _same_comparator(one: Claim, other: Claim, asked: Phrase) -> bool:
    if one.comparator and other.comparator:
        return _nested(one.comparator, other.comparator)
    # A raised risk is taken to be against the comparator in question; a benefit, against none.
    named = one.comparator | other.comparator
    return not named or ("up" in (one.direction, other.direction) and not named.isdisjoint(asked))


def _same_subject(one: Claim, other: Claim, asked: Phrase) -> bool:
    if _combines(one) != _combines(other):
        return False
    extra, other_extra = (
        _unmatched(one.phrases, other.phrases),
        _unmatched(other.phrases, one.phrases),
    )
    if extra and other_extra:
        return False
    shared = min(len(one.phrases) - len(extra), len(other.phrases) - len(other_extra))
    if shared >= 2:
        return True
    # "Zinc is ineffective" leaves its outcome to the question.
    brief, full = (one, other) if other_extra else (other, one)
    return (
        shared == 1
        and brief.direction == "better"
        and _nested(brief.phrases[0], full.phrases[0])
        and all(phrase <= asked for phrase in (*extra, *other_extra))
    )


def _sides_swapped(one: Claim, other: Claim) -> bool:
    """Whether one says that A beats B, and the other that B beats A."""
    if not (one.comparator and other.comparator) or _nested(one.comparator, other.comparator):
        return False
    both, other_both = (*one.phrases, one.comparator), (*other.phrases, other.comparator)
    return not (_unmatched(both, other_both) or _unmatched(other_both, both))


def _combines(claim: Claim) -> bool:
    return any(phrase & _COMBINED for phrase in claim.phrases)


def _nested(one: Phrase, other: Phrase) -> bool:
    return one <= other or other <= one


def _unmatched(phrases: Iterable[Phrase], others: tuple[Phrase, ...]) -> list[Phrase]:
    return [phrase for phrase in phrases if not any(_nested(phrase, other) for other in others)]


def _clause_states_harm(clause: str, null: bool) -> bool:
    if parsing.UNSETTLED.search(clause) and not _WARNING.search(clause):
        return False
    if _PROHIBITION.search(clause):
        return True
    if NEGATION.search(clause):
        return False
    if _WARNING.search(clause):
        return True
    if null or _REASSURING.search(clause):
        return False
    # A complication or an adverse event may be the disease's own unless something raised it.
    if HARM.search(_COMPLICATION.sub("", clause)):
        return bool(_MORE.search(clause) or _OCCURRED.search(clause))
    return bool(_MORE.search(clause) and (HARM.search(clause) or ADVERSE_EVENT.search(clause)))


@lru_cache(maxsize=4096)
def _point(sentence: str) -> _Point:
    text = folded(sentence)
    inside = [text[start:end] for start, end in brackets(text)]
    statistics = [bracket for bracket in inside if re.search(r"[=<>%]", bracket)]
    plain = " ".join([without_brackets(text), *(b for b in inside if b not in statistics)])
    signs = (
        *("not" for _ in NEGATION.finditer(plain)),
        *("null" for bracket in statistics if shows_null(bracket)),
        *(str(cue.lastgroup) for cue in parsing.CUE.finditer(plain) if cue.lastgroup != "any"),
        *re.findall(r"\bmore\b", plain),
        *_NUMBER.findall(plain),
    )
    return _Point(
        signs,
        tuple(term for phrase in phrases(plain) for term in phrase),
        tuple(claim.comparator for claim in claims(sentence)),
        tuple(_NUMBER.findall(" ".join(statistics))),
        bool(_PASSIVE.search(plain)),
    )
