"""Whether two sentences make one point in different words."""

from functools import lru_cache

from ebmsum.evidence.claims import Phrase, claims
from ebmsum.evidence.cues import NEGATION, folded
from ebmsum.evidence.stance import conflict, same_point
from ebmsum.findings.topic import framing_stems
from ebmsum.text.stems import content_stems


def repeats(first: str, second: str) -> bool:
    """Whether they say the same, or one names nothing that the other lacks and points its way."""
    if same_point(first, second):
        return True
    one, other = sorted((_named(first), _named(second)), key=len)
    return (
        len(one) > 1
        and one <= other
        and _directions(first) == _directions(second)
        and not conflict(first, second, "")
    )


@lru_cache(maxsize=1024)
def _named(text: str) -> frozenset[str]:
    framing = framing_stems()
    return frozenset(word for word in content_stems(text) if word not in framing)


def _directions(text: str) -> tuple[bool, set[tuple[str, bool, Phrase]]]:
    found = {(claim.direction, claim.denied, claim.comparator) for claim in claims(text)}
    return NEGATION.search(folded(text)) is not None, found
