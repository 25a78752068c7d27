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

# Capitals mark a heading anywhere; other spellings only when they are a well-known one.
HEADING = re.compile(
    r"(?:^|(?<=[.?!)] )|(?<=[.?!)]  )|(?<=[a-z)]\.))[ \t]*"
    r"(?P<label>[A-Z][A-Z'’&/,() -]{1,70}[A-Z)]"
    r"|(?i:(?:(?:main|study|primary|key|authors?['’]?s?['’]?|reviewers?['’]?s?['’]?) )?"
    r"(?:backgrounds?|objectives?|aims?|purpose|introduction|context|importance|methods?|design"
    r"|methodology|settings?|participants|patients|subjects|materials?|interventions?|results?"
    r"|outcomes?(?: measures?)?|measurements|findings|conclusions?|interpretation|discussion"
    r"|search (?:methods|strategy)|selection criteria|data (?:collection|sources|synthesis)"
    r"|trial registration|funding)(?:\(s\))?(?:(?:,? and|,| &|/) ?[a-z]+(?: results)?){0,3}))"
    r" ?:\s*",
    re.MULTILINE,
)


@lru_cache(maxsize=4096)
def category(label: str) -> str:
    """`background`, `objective`, `methods`, `results`, `conclusions`, or empty if unknown."""
    found = (name for name, cue in _CATEGORIES.items() if re.search(cue, label, re.IGNORECASE))
    return next(found, "")


def sections(abstract: str) -> list[tuple[str, int, int]]:
    """Each section's label (empty if it has none), and where its text starts and ends."""
    spans, label, start = [], "", 0
    for heading in HEADING.finditer(abstract) if ":" in abstract else ():
        opens_line = heading.start() == 0 or abstract[heading.start() - 1] == "\n"
        # "RR:" or "HIV:" after a full stop is data, not a heading.
        if category(heading["label"]) or (opens_line and len(heading["label"]) > 4):
            spans.append((label, start, heading.start()))
            label, start = heading["label"], heading.end()
    spans.append((label, start, len(abstract)))
    return [span for span in spans if span[1] < span[2]]
