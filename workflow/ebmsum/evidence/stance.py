"""Whether findings disagree, repeat each other or state a harm.

Each test prefers a miss to a false alarm. Words are matched by stem, so abbreviations should be
expanded first.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ebmsum.compression.faithfulness_statistics import brackets, shows_null
from ebmsum.evidence.claims import (
    CUE,
    UNSETTLED,
    Claim,
    Phrase,
    claims,
    clauses,
    phrases,
    terms,
    without_brackets,
)
from ebmsum.evidence.cues import ADVERSE_EVENT, HARM, NEGATION, NUMBER, any_word, folded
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
# One sentence may name this many more things than the other, such as a dose and a setting.
_EXTRA_SLOTS = 2
_COMBINED = frozenset(map(stem, ("plus", "combined", "combination", "adding", "added", "addition")))

_WARNING = re.compile(
    r"\bcontra-?indicated|\b(?:is|are|remains?|be) (?:an? )?(?:\w+ )?contra-?indications?"
    r"|\b(?:should|must) be avoided|\b(?:used|given|prescribed) with (?:\w+ )?caution"
    r"|\b(?:can|may) (?:cause|worsen|exacerbate|aggravate|precipitate|provoke)\b"
    r"|\b(?:is|are|was|were|be) (?:\w+ly )?(?:harmful|unsafe|dangerous|\w*toxic|teratogenic)"
    r"|\bpoorly tolerated|\b(?:withdr\w+|discontinu\w+)[^,]{0,40} (?:because of|due to|owing to)"
    r" (?:\w+ )?(?:adverse|side)"
)
_PROHIBITION = re.compile(r"\b(?:should|must) (?:not|never) be (?:used|given|prescribed|taken)")
_BAD = rf"(?:{HARM.pattern}|{ADVERSE_EVENT.pattern})"
_RAISED = re.compile(
    r"\b(?:increas(?:e[ds]?|ing)|(?:higher|greater|more)(?! than| \w+ly\b)|rais(?:e[ds]?"
    r"|ing)|doubl(?:e[ds]|ing)"
    r"|excess|elevated|caused(?! by)|(?<!all.)causes?(?! of| mortality| death)"
    r"|(?<!-)induce[ds]|led to) "
    rf"(?:[\w-]+ ){{0,5}}?(?:{_BAD}|risks? (?:of|for)\b)"
    rf"|(?:{_BAD}|\brisk)[^;]{{0,80}}? (?:was|were|is|are|occurred) (?:\w+ ){{0,2}}?"
    r"(?:more (?:common|frequent|often|likely)|higher|greater|increased|doubled)"
)
_OCCURRED = any_word(
    r"occurred|experienced|developed|reported|include[ds]?|common\w*|frequent\w*|associated with"
    r"|serious|severe|limited by"
)
_LESSENED = any_word(
    r"fewer|less|lower\w*|reduc\w+|decreas\w+|prevent\w*|protect\w*|similar\w*|comparable|same"
    r"|equal\w*|safe\w*|free|improv\w+|effective\w*|relie\w+|remission|resolution|detect\w*"
)
_SLIGHT = any_word(
    r"low|few|little|rare\w*|uncommon|infrequent\w*|minimal|mild|minor|well[- ]tolerated"
)
_IN_CONTROLS = re.compile(r" (?:with|in|among|on) (?:the )?(?:placebo|control|untreated)")
_THAN = re.compile(r"\b(?:than|compared|versus|vs)\b")
_QUANTITY = re.compile(rf"{NUMBER.pattern}|[<>≤≥%]")
_NEGATION_REACH = 120  # characters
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
    asked = _asked(question)
    return (
        _any_disagree(first, second, asked)
        # A sentence that gives both sides takes neither.
        and not (_any_disagree(first, first, asked) or _any_disagree(second, second, asked))
        and {_purpose(first), _purpose(second)} != {"prevention", "treatment"}
    )


@lru_cache(maxsize=4096)
def states_harm(text: str) -> bool:
    """Whether a harm or a contraindication is asserted, rather than denied or looked for."""
    text = folded(text)
    null = any(shows_null(text[start:end]) for start, end in brackets(text))
    return any(_clause_states_harm(clause, null) for clause in clauses(without_brackets(text)))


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


def _purpose(sentence: str) -> str:
    text = folded(sentence)
    if re.search(r"\b(?:prevent|prophyla)", text):
        return "prevention"
    return "treatment" if re.search(r"\btreat(?:ing|ment (?:of|for))\b", text) else ""


def _any_disagree(first: str, second: str, asked: Phrase) -> bool:
    return any(_disagree(one, other, asked) for one in claims(first) for other in claims(second))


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
    extra, other_extra = _unshared_slots(one, other), _unshared_slots(other, one)
    if (extra and other_extra) or len(extra + other_extra) > _EXTRA_SLOTS:
        return False
    shared = min(len(one.slots) - len(extra), len(other.slots) - len(other_extra))
    if shared >= 2:
        # What a clause names first is its subject, which the other must share.
        return one.slots[0] not in extra and other.slots[0] not in other_extra
    # "Zinc is ineffective" leaves its outcome to the question.
    brief, full = (one, other) if other_extra else (other, one)
    return (
        shared == 1
        and brief.direction == "better"
        and _nested(brief.phrases[0], full.phrases[0])
        and all(phrase <= asked for slot in extra + other_extra for phrase in slot)
    )


def _unshared_slots(claim: Claim, other: Claim) -> list[tuple[Phrase, ...]]:
    return [slot for slot in claim.slots if len(_unmatched(slot, other.phrases)) == len(slot)]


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
    if UNSETTLED.search(clause) and not _WARNING.search(clause):
        return False
    if _PROHIBITION.search(clause):
        return True
    if NEGATION.search(clause):
        return False
    if _WARNING.search(clause):
        return not (null or re.search(r"\b(?:fewer|less|similar)\b", clause))
    if null:
        return False
    if raised := _RAISED.search(clause):
        in_controls = _IN_CONTROLS.search(_THAN.split(clause[raised.start() :])[0])
        return not (_LESSENED.search(clause[: raised.end()]) or in_controls)
    # A complication may be the disease's own, unless something raised it.
    harm = HARM.search(clause.replace("complication", ""))
    return bool(harm and _OCCURRED.search(clause)) and not (
        _LESSENED.search(clause) or _SLIGHT.search(clause)
    )


def _negated(text: str, start: int) -> str:
    """The first thing named after a negation."""
    return next((phrase[0] for phrase in phrases(text[start : start + _NEGATION_REACH])), "")


@lru_cache(maxsize=4096)
def _point(sentence: str) -> _Point:
    text = folded(sentence)
    inside = [text[start:end] for start, end in brackets(text)]
    statistics = [bracket for bracket in inside if re.search(r"[=<>%]", bracket)]
    plain = " ".join([without_brackets(text), *(b for b in inside if b not in statistics)])
    signs = (
        *(f"not {_negated(plain, found.end())}" for found in NEGATION.finditer(plain)),
        *("null" for bracket in statistics if shows_null(bracket)),
        *(str(cue.lastgroup) for cue in CUE.finditer(plain) if cue.lastgroup != "any"),
        *re.findall(r"\b(?:more|or)\b", plain),
        *_QUANTITY.findall(plain),
    )
    return _Point(
        signs,
        tuple(term for phrase in phrases(plain) for term in phrase),
        tuple(claim.comparator for claim in claims(sentence)),
        tuple(_QUANTITY.findall(" ".join(statistics))),
        bool(_PASSIVE.search(plain)),
    )
