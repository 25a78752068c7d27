"""Whether a sentence can be read without the rest of its abstract.

Every pattern reads lower-case text.
"""

import re
from collections.abc import Sequence
from itertools import takewhile

from ebmsum.evidence.cues import folded
from ebmsum.findings.claims import CLAUSE, advises, phrase

_CONTRAST = re.compile(
    r"(?:(?:in|by) (?:contrast|comparison)(?! (?:to|with))|conversely|on the (?:other hand"
    r"|contrary)|similarly|likewise)\b(?! to)"
)
_CONNECTIVE = re.compile(
    r"(?:however|nevertheless|nonetheless|instead(?! of)|but|yet|and|otherwise"
    r"|even so|still|alternatively|rather(?! than)|thus|therefore|hence|consequently|accordingly"
    r"|as a result(?! of)|moreover|furthermore|further,|in addition(?! to)|additionally|also"
    r"|besides,|finally|second(?:ly)?,|third(?:ly)?,|then|thereafter|subsequently|again|in turn"
    r"|specifically|in particular|for (?:example|instance)|indeed|if so|if not|so|in fact"
    r"|that is)(?![\w-])"
)
_OWN_WORK = (
    r"(?:[\w,-]+ ){0,4}?(?:stud(?:y|ies)|trial|review|meta-analys[ie]s|analys[ie]s|report|series"
    r"|survey|cohort|guidelines?|sample|investigation)\b|(?:\w+ )?(?:results|data|findings"
    r"|observations)\b|time\b|point\b"
)
_DEMONSTRATIVE = phrase(
    rf"\b(?:(?:this|these)\b(?! (?:{_OWN_WORK}))|such(?! as\b| that\b)\b)(?= ?(?P<noun>\w*))"
)
_ANAPHOR = phrase(
    r"\bthe (?:former|latter|same was)\b|^(?:\w+ ){1,2}(?:of|with) other\b"
    r"|^(?:both|neither|either)\b(?!.{3,90}\b(?:and|nor|or)\b)"
    r"|(?:^|^[^,]{3,40}, |\b(?:suggests?|indicates?|shows?) that )(?:they|their|its)\b"
    r"|^it\b(?! (?:is|was|seems|appears|may be|can be|has been|should be|remains|would)"
    r" (?:(?:\w+ ){0,3}(?:that|whether|if)\b|(?:\w+ ){0,2}(?:\w+[ai]ble|important|necessary"
    r"|difficult|justified|prudent|appropriate|best|essential|recommended|premature"
    r"|too early) to\b))"
    r"|^(?:he|she|those|each|others?|another|none|all (?:three"
    r"|four|were|had))\b(?! (?:who|with)\b)"
    r"|\b(?:both|either|neither|each|the two|all three|the three|the other) (?:active "
    r"|study )?(?:drugs?|treatments?|agents?|regimens?|therap(?:y|ies)|medications?|methods?"
    r"|interventions?|procedures?|techniques?|tests?|doses?|preparations?|approach(?:es)?"
    r"|strateg(?:y|ies)|devices?|products?)\b"
    r"|^(?:the )?(?:corresponding|remaining|respective|same|similar|other)\b|\bof (?:them|those,)"
    r"|\bthose \d|\b(?:the|described|mentioned|listed) above\b(?![ -](?:average|knee|normal))"
    r"|\b(?:^the|(?<=, )the|that the) (?:drug|treatment|procedure|test|intervention|program(?:me)?"
    r"|effect|difference|association|benefit|technique|method|regimen|device|combination|condition"
    r"|disease)s? (?:is|was|are|were|has|had|may|can|did|should|\w+ed)\b"
)
_ARM = phrase(
    r"\b(?:group|arm|regimen)s? (?:[a-d]|[1-4]|i{1,3}|iv|one|two)\b(?![ -](?:beta|strep|β|b\b))"
    r"|\b(?:both|either|neither|each|two|three|four|2|3|between(?: the)?|among(?: the)?|all)[ -]"
    r"(?:treatment |study )?(?:groups?|arms?)\b|\b(?:intervention|treatment|experimental|study"
    r"|active|treated|first|second|other) (?:group|arm)s?\b"
    r"|\bthe [a-z] group\b|^in (?:study|trial) [1-3ab]\b"
)
# "If symptoms persist, X should be added" holds only for the patients and the step before it.
_NEXT_STEP = re.compile(
    r"(?:if|when|should|where) (?:[\w'-]+ ){0,6}?(?:persists?|continues?|recurs?|fails?|worsens?"
    r"|(?:is|are|proves?|remains?) (?:still )?(?:ineffective|unsuccessful|inadequate|insufficient"
    r"|negative|positive|normal|abnormal|not \w+)|(?:does|do) not \w+)(?:,| then\b)"
)
_WHOM = phrase(
    r"(?:patient|person|adult|infant|individual|adolescent|neonate|newborn|smoker|resident)s?\b"
    r"|(?:people|child|children|wom[ae]n|m[ae]n|those|elderly)\b"
)
# A clause that ends after this many characters can hold what a later one points at.
_FIRST_CLAUSE = 40


def leans(text: str) -> bool:
    """Whether the sentence needs the one before it."""
    text = folded(text)
    opening = (_CONTRAST, _CONNECTIVE, _NEXT_STEP)
    if any(pattern.match(text) for pattern in opening) or ", however," in text[:60]:
        return True
    for found in _DEMONSTRATIVE.finditer(text):
        before, noun = text[: found.start()], found["noun"].removesuffix("s")
        # "..., but this effect" and "children with X ... these children" point within the sentence.
        opens_clause = any(clause.end() >= len(before) - 2 for clause in CLAUSE.finditer(before))
        if not (opens_clause or (len(noun) > 3 and noun in before)):
            return True
    anaphor = _ANAPHOR.search(text)
    return anaphor is not None and not CLAUSE.search(text, _FIRST_CLAUSE, anaphor.start() + 1)


def inherits_patients(text: str, earlier: Sequence[str]) -> bool:
    """Whether this is advice for patients that only the advice before it names.

    A guideline may forbid a drug under "Patients with X should...", and advise it under "Patients
    with Y should...". `earlier` has the abstract's sentences up to this one.
    """
    if not advises(text) or _WHOM.search(folded(text)):
        return False
    return any(_WHOM.search(folded(one)) for one in takewhile(advises, reversed(earlier)))


def sums_up(text: str) -> bool:
    """Whether the sentence announces an ending, which would be out of place within an answer."""
    return folded(text).startswith(("in conclusion", "in summary"))


def names_an_arm(text: str) -> bool:
    """Whether the sentence speaks of groups that only the methods identify, such as "group A"."""
    return _ARM.search(folded(text)) is not None


def contrasts(text: str) -> bool:
    """Whether the sentence is set against the one before, and so needs it even with no opener."""
    return _CONTRAST.match(folded(text)) is not None
