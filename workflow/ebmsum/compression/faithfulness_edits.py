"""The deletions that are known to leave a sentence's claim as it is. No other is allowed."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ebmsum.compression.faithfulness_statistics import brackets, only_significant, shows_inverse
from ebmsum.evidence.cues import CONTRAST, NEGATION, any_word, folded


class Cut(NamedTuple):
    """A stretch of a sentence that may go: an `opener`, `aside`, `statistics` or `detail`."""

    start: int
    end: int
    kind: str


_STUDY = (
    r"(?:(?:this|our|the)(?: present| current)?(?: large| prospective| randomi[sz]ed| controlled"
    r"| double-blind| multicent(?:er|re)| clinical| systematic|,){0,6}"
    r" (?:study|trial|review|meta-analysis|investigation))"
)
_RESULTS = r"(?:results|findings|data)"
_OWN_RESULTS = (
    rf"(?:(?:(?:our|these|the)(?: present| current)? )?{_RESULTS}(?: (?:of|from) {_STUDY})?)"
)
_LIST_NUMBER = re.compile(r"\s*(?:\(?(?:\d{1,2}|[ivx]{1,4}|[a-h])\)|\d{1,2}\.|[•*]) +(?=[a-z])")
_CONNECTIVE = re.compile(
    r"\s*(?:(?:however|in addition|additionally|also|further|finally|lastly|similarly|likewise"
    r"|in contrast|by contrast|conversely|on the other hand|indeed|in fact|importantly|notably"
    r"|interestingly|surprisingly|of note|as expected|taken together|collectively|in short"
    rf"|to conclude|to summari[sz]e|in {_STUDY}|(?:based on|on the basis of) {_OWN_RESULTS}) ?[,:]"
    r"|(?:in conclusion|in summary|furthermore|moreover|nevertheless|nonetheless|therefore|hence"
    r"|thus(?! far)|consequently)(?: ?[,:]|(?= (?!of\b)))) *"
)
# "Suggest" and "indicate" are hedges, so they are not among these verbs.
_REPORT = re.compile(
    rf"\s*(?:(?:we|the authors|{_STUDY}|{_OWN_RESULTS})(?: therefore| thus| also| have| has"
    r"| clearly){0,2} (?:conclude[ds]?|f(?:ou|i)nds?|show(?:s|ed|n)?|demonstrate[ds]?"
    r"|confirm(?:s|ed)?|reveal(?:s|ed)?|observed?)"
    r"|it (?:is|was) (?:concluded|found)) that,? +(?!of\b)"
)
_SECOND_THAT = re.compile(r"(?:\band|\bbut|[,;]) (?:also )?that\b")
_OVERALL = re.compile(r"\s*overall, *")
# What is left of "The results of this study suggest that" still carries the hedge.
_HEDGED_REPORT = re.compile(
    rf"\s*(?P<whose>(?:our|these|the)(?: present| current)? )?{_RESULTS}"
    rf"(?P<where> (?:of|from) {_STUDY})? (?:suggest|indicate|support)"
)
_ASIDE = re.compile(
    r", (?:however|therefore|moreover|furthermore|in addition|in contrast|in fact)(?:,|(?=\.?$))"
    r"| \[\d{1,3}(?:[,-] ?\d{1,3}){0,9}\](?=\.?$)"
    r"| ?\((?:see )?(?:table|fig(?:ure|\.)?) ?\d{1,2}\)"
)
_FILLER = re.compile(
    r"\b(?:therefore|thus(?! far)|in order(?= to\b)|a total of(?= \d)"
    r"|(?<=\bis )also|(?<=\bare )also|(?<=\bwas )also|(?<=\bwere )also|also(?= [a-z]+ed\b))\b"
    # In "who also received aspirin" the word marks a co-therapy.
    r"(?! (?:receiv|tak|giv|treat|us|prescrib|administer)(?:ed|ing|en)\b| on\b)"
)
_EMPHASIS = re.compile(
    r"\b(?P<before>[a-z]+),? (?P<word>(?:statistically )?significantly|markedly"
    r"|substantially|clearly"
    r"|greatly|considerably|dramatically)(?= (?:more|less|fewer|better|worse|[a-z]+e[rds])\b)"
)
_DEGREE = re.compile(r"[a-z]+ly|almost|near|borderline|more|less|most|least|as|and|or|quite|so")
_HARMLESS_ENDING = re.compile(
    rf" in {_STUDY}(?=\.?$)|"
    r",? and (?:(?:(?:is|are|was|were) )?(?:generally )?(?:well[- ]tolerated|safe)"
    r"|improve[ds] (?:quality of life|sleep|function))(?=\.?$)"
)
_DIRECTION = any_word(
    r"reduc\w+|decreas\w+|lower\w*|less|fewer|shorte\w+|smaller|protect\w+|prevent\w*|improv\w+"
    r"|better|superior|effective|benefi\w+|inverse\w*|negative\w*|fell|declin\w+|favou?r\w*"
)
_NEEDS_ITS_BRACKET = re.compile(r"(?:^|\b(?:was|were|is|are|of|by|to|and|at|with|from)|[:=,;]) *$")
# How far before a bracket the word that it depends on, or that gives its direction, is sought.
_REACH = 120
# Longer text is not one sentence, and aligning it through its cuts could take quadratic time.
_LONGEST_SENTENCE = 2000


def harmless_cuts(sentence: str) -> list[Cut]:
    """Every stretch that can be deleted, alone or with the others, in order of position."""
    if len(sentence) > _LONGEST_SENTENCE:
        return []
    text = folded(sentence)
    # Under a negation, a condition or a contrast, a weaker word makes a stronger claim.
    plain = not (NEGATION.search(text) or CONTRAST.search(text.replace("however", "")))
    cuts = [*_openers(text, plain), *_statistics(text)]
    cuts += [Cut(*found.span(), "aside") for found in _ASIDE.finditer(text)]
    cuts += [Cut(*found.span(), "detail") for found in _FILLER.finditer(text)]
    if plain:
        cuts += [Cut(*found.span(), "detail") for found in _HARMLESS_ENDING.finditer(text)]
        cuts += [
            Cut(*found.span("word"), "detail")
            for found in _EMPHASIS.finditer(text)
            if not _DEGREE.fullmatch(found["before"])
        ]
    return sorted(cuts)


def _openers(text: str, plain: bool) -> Iterator[Cut]:
    position = 0
    while found := (
        (_LIST_NUMBER.match(text) if position == 0 else None)
        or _CONNECTIVE.match(text, position)
        or (_OVERALL.match(text, position) if plain else None)
        or (None if _SECOND_THAT.search(text) else _REPORT.match(text, position))
    ):
        yield Cut(position, found.end(), "opener")
        position = found.end()
    if found := _HEDGED_REPORT.match(text, position):
        yield from (Cut(*found.span(part), "opener") for part in ("whose", "where") if found[part])


def _statistics(text: str) -> Iterator[Cut]:
    for start, end in brackets(text):
        bracket, before = text[start:end], text[max(0, start - _REACH) : start]
        if not only_significant(bracket) or _NEEDS_ITS_BRACKET.search(before[-12:]):
            continue
        # In "linked to stroke (OR 0.5)" only the bracket says that the link is protective.
        if not shows_inverse(bracket) or _DIRECTION.search(before):
            yield Cut(start, end, "statistics")
