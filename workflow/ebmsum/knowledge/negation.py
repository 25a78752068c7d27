"""Which words of a text are negated, after NegEx (Chapman et al. 2001).

A trigger denies that something was present. "Did not reduce pain" and "no difference in pain"
deny an effect instead, and leave "pain" as it is.
"""

import re
from collections.abc import Sequence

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
_ANY_CUE = _CUES | _AFTER_CUES
_SCOPE_ENDS = word_set(
    """. ; : ? ! ( ) [ ] but however although though except whereas while yet despite because which
    who that than when after before during in among with for at on by from to versus vs compared was
    were is are had has have did occurred received"""
) | {"\n"}
_WINDOW = 6  # words, as in NegEx; each further member of a list starts it again
_LISTING = frozenset({",", "or", "nor"})


def negated_words(words: Sequence[str]) -> set[int]:
    """The positions of the words in a trigger's scope; `words` has marks too, in lower case."""
    negated: set[int] = set()
    for place in [place for place, word in enumerate(words) if word in _ANY_CUE]:
        ahead = " ".join(words[place : place + 7]) + " "
        if words[place] in _CUES and (trigger := _BEFORE.match(ahead)):
            if not _PSEUDO.match(ahead) and words[max(place - 2, 0) : place] != ["with", "or"]:
                negated.update(_scope(words, place + trigger[0].count(" "), 1))
        elif words[place] == "free" and place and _AFTER.match(ahead):
            negated.add(place - 1)
        elif _AFTER.match(ahead):
            negated.update(_scope(words, place - 1, -1))
    return negated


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
