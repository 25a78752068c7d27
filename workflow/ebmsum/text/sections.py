"""Section headings of structured abstracts."""

import re
from functools import lru_cache

# The first match wins: "MAIN OUTCOME MEASURES" are methods, "METHODS AND RESULTS" are results.
_CATEGORIES = {
    "conclusions": r"conclu|interpretation|recommendation|implication|discussion|^summary$"
    r"|clinical (relevance|significance)|bottom line|take.home|^meaning|expert opinion",
    "results": r"result|finding|(?<!extraction and )synthesis|^outcomes?$|main message|benefits"
    r"|^observations",
    "background": r"background|context|introduction|importance|rationale|registration|sponsor"
    r"|funding|limitation",
    "objective": r"objective|purpose|\baims?\b|goal|hypothesis|^object$|question|problem",
    "methods": r"method|design|setting|patient|participant|subject|population|intervention|measure"
    r"|data|selection|search|criteria|sample|analys|procedure|stud(y|ies)|evidence|outcome"
    r"|material|exposure",
}

_KNOWN = (
    r"(?=[A-Z])(?i:(?:(?:main|study|primary|key|research|experimental|principal"
    r"|(?:author|reviewer)s?['’]?s?['’]?)\s)?"
    r"(?:backgrounds?|objectives?|aims?|purpose|introduction|context|importance|methods?|design"
    r"|methodology|settings?|participants|patients?|subjects|population|materials?|interventions?"
    r"|results?|outcomes?(?:\smeasures?)?|measure(?:ment)?s|findings|conclusions?|interpretation"
    r"|discussion|limitations?|search\s(?:methods|strategy)|selection\scriteria"
    r"|data\s(?:collection|sources?|extraction|synthesis)|study\sselection|trial\sregistration"
    r"|funding)(?:\(s\))?"
    r"(?:(?:,?\sand\s|,\s|\s&\s|/)(?:main\s)?(?:[a-z]+s|setting|design|purpose|relevance|aim"
    r"|objective|method|discussion|significance|conclusion)){0,3})"
)
# Capitals and a colon mark a heading; without either, only a well-known label does.
HEADING = re.compile(
    r"(?P<label>[A-Z][A-Z'’&/,()\s-]{1,70}[A-Z)](?: \d\d?)?(?= ?:)|" + _KNOWN + r")"
    r"(?: ?:|(?:\.?(?: ?--| ?[–—]| - )|\.-|(?<=[A-Z])-|\.(?=\s)|(?=\r?\n))(?=\s*[A-Z\d(]))\s*"
)
# The conclusions also open after a sentence that lacks its full stop.
_OPENING = re.compile(
    r"[.?!)\n](?:(?<=\n)|(?<=[a-z)]\.)|\s)[ \t]{0,8}(?=[A-Z])"
    r"| (?=(?:(?:AUTHOR|REVIEWER)[S'’]{0,2} )?CONCLUSIONS?:)"
)
# A line that ends so was wrapped in the middle of a sentence.
_WRAPPED = re.compile(r"(?:,|\b(?:the|an?|of|in|with|and|or|for|to|following)) ?\r?\n[ \t]*$")


@lru_cache(maxsize=4096)
def category(label: str) -> str:
    """`background`, `objective`, `methods`, `results`, `conclusions`, or empty if unknown."""
    found = (name for name, cue in _CATEGORIES.items() if re.search(cue, label, re.IGNORECASE))
    return next(found, "")


def sections(abstract: str) -> list[tuple[str, int, int]]:
    """Each section's label (empty if it has none), and where its text starts and ends."""
    spans, label, start = [], "", 0
    first = len(abstract) - len(abstract.lstrip())
    for place in (first, *(opening.end() for opening in _OPENING.finditer(abstract))):
        heading = HEADING.match(abstract, place) if place >= start else None
        if heading and _is_heading(heading, abstract[max(place - 20, 0) : place], start):
            spans.append((label, start, place))
            label, start = " ".join(heading["label"].split()), heading.end()
    spans.append((label, start, len(abstract)))
    return [span for span in spans if abstract[span[1] : span[2]].strip()]


def _is_heading(heading: re.Match[str], before: str, section_start: int) -> bool:
    opens_line = not before.strip() or before.rstrip(" \t").endswith("\n")
    if opens_line and _WRAPPED.search(before):
        return False
    if ":" not in heading[0]:
        # In "PARTICIPANTS: Patients." and in a wrapped "the\nResults" the word is text.
        after_sentence = before.rstrip()[-1:] in ".?!)" or before.endswith("\n\n")
        return after_sentence and (heading.start() > section_start or not before.strip())
    # "RR:" or "HIV:" after a full stop is data.
    return bool(category(heading["label"])) or (opens_line and len(heading["label"]) > 4)
