"""Which words of a text are negated, after NegEx (Chapman et al. 2001).

A trigger denies that something was present. "Did not reduce pain" and "no difference in pain"
deny an effect instead, and leave "pain" as it is.
"""

import re
from collections.abc import Mapping, Sequence

from ebmsum.text.word_sets import word_set

_BEFORE = re.compile(
    r"(?:(?:no|without|neither|nor|never had)"
    r"(?: \w+)? (?:evidence|signs?|history|cases?|reports?|episodes?|symptoms?) (?:of|for)"
    r"|(?:absence|free|lack|devoid) (?:of|from)|negative for|ruled out|denie[sd]|deny(?:ing)?"
    r"|(?:not|never|failed to|none)(?: of (?:the )?\w+)?(?: been| be)? (?:associated with"
    r"|accompanied by|ha(?:ve|d)|(?:show|develop|exhibit|report|reveal|suffer)(?:ed)?(?: from)?"
    r"|(?:experienc|caus|produc|induc|receiv|requir|us|tak)(?:ed?|ing))"
    r"|no|without|neither|nor) "
)
_PSEUDO = re.compile(
    r"(?:no|without|neither|nor|lack of|absence of) (?:\w+ ){0,3}?(?:differen|change|increas"
    r"|decreas|reduc|improv|effect |effects on|benefit|associat|correlat|relation|impact|influenc"
    r"|advantage|affect|alter)|no (?:longer|more|less|better|worse|greater|matter|\.)"
)
_AFTER = re.compile(
    r"(?:(?:was|were|is|are|been|be) (?:absent|ruled out|(?:not|never) (?:observed|seen|found"
    r"|detected|present|reported|noted))|did not (?:occur|develop)|free(?! (?:of|from))) "
)
_CUES = word_set(
    """no not without neither nor never none absence free lack devoid negative ruled denies denied
    deny denying failed"""
)
_AFTER_CUES = word_set("was were is are been be did free")
_ANY_CUE = _CUES | _AFTER_CUES | {"non"}
_SCOPE_ENDS = word_set(
    """. ; : ? ! ( ) [ ] but however although though except whereas while yet despite because which
    who that than when after before during in among with for at on by from to versus vs compared was
    were is are had has have did occurred received"""
) | {"\n"}
_EITHER_WAY = {("with", "or"), ("with", "and"), ("presence", "or"), ("whether", "or")}
_WINDOW = 6  # words, as in NegEx; each further member of a list starts it again
_LISTING = frozenset({",", "or", "nor"})


def negated_words(words: Sequence[str]) -> dict[int, int]:
    """For each word in a trigger's scope, where the trigger is; `words` has marks too.

    Words are in lower case. A trigger inside a term, as in "migraine without aura", is part of
    its name: `is_negated` knows that.
    """
    negated: dict[int, int] = {}
    for place in [place for place, word in enumerate(words) if word in _ANY_CUE]:
        negated.update(dict.fromkeys(_denied_by(words, place), place))
    return negated


def is_negated(start: int, end: int, negated: Mapping[int, int]) -> bool:
    """Whether a trigger outside the words from `start` up to `end` has them in its scope."""
    return negated.get(start, start) < start or negated.get(end - 1, start) >= end


def _denied_by(words: Sequence[str], place: int) -> Sequence[int]:
    if words[place] == "non":
        return [place + 1]
    ahead = " ".join(words[place : place + 7]) + " "
    if words[place] in _CUES and (trigger := _BEFORE.match(ahead)):
        either = place > 1 and (words[place - 2], words[place - 1]) in _EITHER_WAY
        if either or _PSEUDO.match(ahead):
            return []
        return _scope(words, place + trigger[0].count(" "), 1)
    if not _AFTER.match(ahead):
        return []
    return [place - 1] if words[place] == "free" else _scope(words, place - 1, -1)


def _scope(words: Sequence[str], start: int, step: int) -> range:
    place, left = start, _WINDOW
    while 0 <= place < len(words) and left and words[place] not in _SCOPE_ENDS:
        if abs(place - start) > 5 * _WINDOW or _new_clause(words, place):
            break
        left = _WINDOW if words[place] in _LISTING else left - 1
        place += step
    return range(start, place, step)


def _new_clause(words: Sequence[str], place: int) -> bool:
    """A denied list goes on with "or"; ", and" and ", the" start something else."""
    following = words[place + 1] if place + 1 < len(words) else ""
    return words[place] in (",", "and") and following in ("and", "the", "a", "an", "we", "all")
