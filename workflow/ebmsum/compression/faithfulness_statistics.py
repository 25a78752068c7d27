"""Brackets of statistics: which show a significant result and nothing else, and which do not."""

import re
from collections.abc import Iterator

from ebmsum.evidence.cues import any_word

ALPHA = 0.05

_NUMBER = r"(?:\d{1,9}(?:\.\d{1,9})?|\.\d{1,9})"
_P_VALUE = re.compile(
    r"(?<![a-z])p(?:[- ]?values?|'?s)?(?: ?(?:for )?trend)?[ ,:]{0,2}"
    r"(?P<sign>(?:[<>=≤≥]|less than|greater than)(?:[<>=/ ]|or|equal to){0,6})"
    rf"(?P<values>{_NUMBER}(?:(?:,| and|, and| vs\.?| to|-|;) ?0?\.\d{{1,9}})*)"
)
_BOUND = rf"[-+]?{_NUMBER}"
_LEVEL = r"(?:9[5-9](?:\.\d)? ?(?:%|percent|per cent) ?)"
_CI = r"(?:confidence (?:intervals?|limits)(?: ?[(\[]ci[)\]])?|(?<![a-z])c\.?i\.?s?(?![a-z]))"
_CI_LABEL = re.compile(_CI)
# A comma joins two bounds only after "CI" or inside a bracket of their own.
_INTERVAL = re.compile(
    rf"(?P<label>{_LEVEL}?{_CI}[ ,:=(\[]{{0,4}}|(?<=.)[(\[])?(?<![\d.])(?P<low>{_BOUND}) ?%? ?"
    rf"(?(label)(?:to|-|,|;)|(?:to|-)) ?(?P<high>{_BOUND})(?![\d.]?\d| ?% ?(?:ci|conf))"
)
_LOW_LEVEL = re.compile(rf"\b(?:[5-8]\d|9[0-4]) ?(?:%|percent) ?{_CI}")
_RATIO = any_word(r"a?or|a?rr|a?hr|irr|ratios?|relative (?:risk|hazard)")
_RATIO_BELOW_ONE = re.compile(rf"{_RATIO.pattern}[^\d]{{0,12}}(?<!\d)0?\.\d")
_DIFFERENCE = any_word(r"[sw]?md|rd|arr|differences?|effect size")
_SAID_NULL = any_word(r"n\.?s|not (?:statistically )?significant|non-?significant")
_STATISTIC_WORDS = (
    r"p|ps|values?|ci|c|i|confidence|intervals?|limits|a?or|a?rr|a?hr|irr|odds|ratios?|relative"
    r"|risk|hazard|rate|incidence|pooled|adjusted|summary|weighted|standardi[sz]ed|mean|median"
    r"|[sw]?md|rd|differences?|effect|size|nnt[b]?|number|needed|treat|to|vs|versus|v|and|for|all"
    r"|both|each|respectively|n|percent|per|cent|of|sd|se|sem|df|chi|square|t|z|f|log|rank|test"
    r"|trials?|studies|rcts?|participants|patients|random|fixed|effects|model|peto|comparisons"
)
_ONLY_STATISTICS = re.compile(_STATISTIC_WORDS)
# Beside "vs" or "difference" these measure the outcome; alone they may be a duration or a weight.
_OUTCOME_UNITS = re.compile(r"mm|hg|mmhg|cm|kg|points?|days?|hours?|minutes?|min|weeks?|months?")
_COMPARED = any_word(r"vs|versus|[sw]?md|differences?")
_LETTERS = re.compile(r"[^\W\d_]+")
_SAMPLE_SIZE = re.compile(r". ?n ?= ?[\d, ]{1,9}.")
_BRACKET = re.compile(r"[()\[\]]")


def brackets(text: str) -> Iterator[tuple[int, int]]:
    """Where each outermost closed bracket starts and ends."""
    depth = start = 0
    for mark in _BRACKET.finditer(text):
        if mark[0] in "([":
            start = start if depth else mark.start()
            depth += 1
        elif depth:
            depth -= 1
            if not depth:
                yield start, mark.end()


def shows_null(text: str) -> bool:
    """Whether folded text gives p ≥ 0.05, "NS", or an interval that includes no effect."""
    return bool(_SAID_NULL.search(text)) or not all(_tests(text))


def only_significant(bracket: str) -> bool:
    """Whether a folded bracket holds just a sample size, or statistics that are all significant."""
    if _SAMPLE_SIZE.fullmatch(bracket):
        return True
    tests = list(_tests(bracket))
    rest = _P_VALUE.sub(" ", bracket)
    if not tests or not all(tests) or re.search(r"[<>≤≥]", rest) or _LOW_LEVEL.search(rest):
        return False
    # A p or an interval that could not be read may be the one that is not significant.
    read = sum(bool(_CI_LABEL.search(found["label"] or "")) for found in _INTERVAL.finditer(rest))
    words = _LETTERS.findall(rest)
    if "p" in words or read < len(_CI_LABEL.findall(rest)):
        return False
    compared = _COMPARED.search(rest)
    return all(
        _ONLY_STATISTICS.fullmatch(word) or (compared and _OUTCOME_UNITS.fullmatch(word))
        for word in words
    )


def shows_inverse(bracket: str) -> bool:
    """Whether a folded bracket gives a ratio below one or a negative number."""
    return bool(_RATIO_BELOW_ONE.search(bracket) or re.search(r"[ =(,:]-\.?\d", bracket))


def _tests(text: str) -> Iterator[bool]:
    """For each p value and confidence interval, whether it is significant."""
    for found in _P_VALUE.finditer(text):
        sign = found["sign"]
        largest = max(map(float, re.findall(_NUMBER, found["values"])))
        if re.search(r"[>≥]|greater", sign):
            yield False
        else:
            yield largest < ALPHA or (largest == ALPHA and sign.strip() in ("<", "less than"))
    rest = _P_VALUE.sub(" ", text)
    ratio, difference = _RATIO.search(rest), _DIFFERENCE.search(rest)
    if not (ratio or difference or _CI_LABEL.search(rest)):
        return
    # Where the measure is not named, an interval must exclude both candidates for no effect.
    nulls = (0,) if difference and not ratio else (0, 1)
    for found in _INTERVAL.finditer(rest):
        low, high = sorted((float(found["low"]), float(found["high"])))
        yield not any(low <= null <= high for null in nulls)
