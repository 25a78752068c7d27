"""How far each source sentence could serve as an answer.

Similarity to the question favours aims and methods, which repeat it and answer nothing.
"""

from collections.abc import Sequence

from ebmsum.compression.statements import Standing
from ebmsum.evidence.cues import any_word, folded
from ebmsum.findings import claims, leaning
from ebmsum.text.sentences import Sentence

# A result with none of these words is mostly a count of patients or of studies.
_EFFECT = any_word(
    r"than|compared|versus|vs|similar|significant\w*|differ\w*|reduc\w+|increas\w+|decreas\w+"
    r"|improv\w+|higher|lower|better|likely|risk|predict\w*"
)
# How many sentences at the end of an abstract without headings are taken for its conclusion.
_CLOSING_SENTENCES = 2


def standings(sentences: Sequence[Sentence]) -> list[Standing]:
    """By each sentence's wording, and by its heading or else its place in its abstract."""
    last = {sentence.document: sentence.position for sentence in sentences}
    earlier: dict[str, list[str]] = {document: [] for document in last}
    found = []
    for one in sentences:
        found.append(_standing(one.text, _section(one, last[one.document]), earlier[one.document]))
        earlier[one.document].append(one.text)
    return found


def _section(sentence: Sentence, last: int) -> str:
    if sentence.section:
        return sentence.section
    if last - sentence.position < _CLOSING_SENTENCES or claims.advises(sentence.text):
        return "conclusions"
    return "results" if 2 * sentence.position >= last else ""


def _standing(text: str, section: str, earlier: Sequence[str]) -> Standing:
    if section not in ("results", "conclusions") or claims.is_fragment(text):
        return Standing.NO_ANSWER
    if claims.describes_study(text) or claims.is_pointer(text):
        return Standing.NO_ANSWER
    if (
        leaning.leans(text)
        or leaning.names_an_arm(text)
        or leaning.inherits_patients(text, earlier)
    ):
        return Standing.DETAIL
    if section == "conclusions":
        return Standing.CONCLUSION
    return (
        Standing.RESULT if claims.asserts(text) or _EFFECT.search(folded(text)) else Standing.DETAIL
    )
