"""From all the matches in a passage to the ones that read it best, each with one concept."""

import re
from collections.abc import Iterator, Sequence

from ebmsum.knowledge.candidates import SYNONYMOUS, Candidate, Lexicon, Match
from ebmsum.knowledge.chemicals import incidental, is_other_use
from ebmsum.knowledge.phrases import Passage
from ebmsum.knowledge.synonyms import PARAPHRASES, SYMBOLS
from ebmsum.knowledge.variants import WORD, word

_PARAPHRASED = {
    form: phrase
    for one, phrase in PARAPHRASES.items()
    for form in (one, re.sub("y$", "ie", one) + "s")
}
_REWORDED = frozenset(form.lower().split("-")[-1] for form in (*_PARAPHRASED, *SYMBOLS))
_ACTS_ON = re.compile(
    r"(?:receptor|channel|transporter|agonist|blocker|inhibitor|enzyme|[^e]ase)s?$"
)


_Found = dict[tuple[int, int], tuple[Candidate, ...]]


def final_mapping(passage: Passage, lexicon: Lexicon) -> list[Match]:
    """The longest matches, and those that they share words with, in the order of the text."""
    found = _all_matches(passage, lexicon)
    matches = _longest(found)
    redundant = {match[:2] for match in incidental(matches, passage)}
    further: list[Match] = []
    for match in matches:
        if match.end > match.start + 1:
            further += _nested(match, found, passage.words)
            for member in _coordinated(match, found, passage, lexicon):
                further.append(member)
                redundant.add((member.start, member.start + 1))
    kept = [match for match in matches if match[:2] not in redundant]
    return sorted(kept + further, key=lambda match: (match.start, -match.end))


def disambiguated(matches: Sequence[Match], passage: Passage) -> Iterator[tuple[Match, Candidate]]:
    """Each match with the rival that the text names elsewhere, or has all the words of.

    Failing that, the likeliest one. A short acronym that nothing supports is left out.
    """
    certain = {
        match.candidates[0].concept.id
        for match in matches
        if len(match.candidates) == 1 and not match.candidates[0].doubtful
    }
    context = set(passage.words)

    def support(candidate: Candidate) -> tuple[bool, bool]:
        name = re.findall(WORD, candidate.concept.name.lower())
        return candidate.concept.id in certain, len(name) > 1 and context.issuperset(name)

    for match in matches:
        rivals = match.candidates
        best = max(rivals, key=support) if len(rivals) > 1 else rivals[0]
        if not best.doubtful or any(support(best)):
            yield match, best


def _all_matches(passage: Passage, lexicon: Lexicon) -> _Found:
    tokens, words, evaluated = passage.tokens, passage.words, lexicon.evaluated
    found = {
        (start, end): candidates
        for start, end, row in passage.matches(lexicon.keys)
        if (candidates := evaluated(row, tokens[start:end]))
    }
    for place in passage.places(_REWORDED):
        pair = place > 0 and f"{words[place - 1]}-{words[place]}" in _PARAPHRASED
        span = place - pair, place + 1
        phrase = SYMBOLS.get(tokens[place]) or _PARAPHRASED.get("-".join(words[slice(*span)]))
        own = found.get(span)
        if phrase and not (own and own[0].concept.in_mesh and not own[0].doubtful):
            others = lexicon.look_up(phrase)
            if synonyms := tuple(other._replace(variation=SYNONYMOUS) for other in others):
                found[span] = synonyms
    return {
        (start, end): candidates
        for (start, end), candidates in found.items()
        if end > start + 1
        or "CHEM" not in candidates[0].concept.groups
        or not is_other_use(passage, start, candidates[0])
    }


def _longest(found: _Found) -> list[Match]:
    """Matches that do not overlap: the longest first, then the one nearer the phrase's head."""
    taken: set[int] = set()
    kept = []
    for _, end, start in sorted([(end - start, end, start) for start, end in found], reverse=True):
        # No shorter stretch can hold a longer one, so its two ends tell.
        if start not in taken and end - 1 not in taken:
            taken.update(range(start, end))
            kept.append((start, end))
    return [Match(start, end, found[start, end]) for start, end in sorted(kept)]


def _nested(match: Match, found: _Found, words: Sequence[str]) -> Iterator[Match]:
    """What a longer term is about, where that would be lost.

    That is the substance in "dopamine receptor", and the MeSH concept at the head of a term that
    MeSH lacks, as "heart failure" in "congestive heart failure".
    """
    start, end, concept = match.start, match.end, match.candidates[0].concept
    groups = concept.groups
    if _ACTS_ON.search(words[end - 1]):
        spans, groups = [(start, stop) for stop in range(end - 1, start, -1)], ("CHEM",)
    elif not concept.in_mesh:
        spans = [(first, end) for first in range(start + 1, end)]
    else:
        return
    for span in spans:
        inner = found.get(span, ())
        fits = inner and inner[0].concept.in_mesh and inner[0].concept.groups == groups
        if fits and not _ACTS_ON.search(words[span[1] - 1]):
            yield Match(*span, inner)
            return


def _coordinated(
    match: Match, found: _Found, passage: Passage, lexicon: Lexicon
) -> Iterator[Match]:
    """Disorders that borrow the end of `match`, as in "renal, hepatic or heart failure"."""
    words, place = passage.words, match.start - 1
    if place < 1 or words[place] not in ("and", "or"):
        return
    shared = passage.tokens[match.start + 1 : match.end]
    place -= 1 + (words[place - 1] == ",")
    while place >= 0 and passage.is_content(place):
        # "Renal" and "breast" wait for a noun; "seizures" is a whole member of its list.
        own = found.get((place, place + 1))
        if own and not word(words[place]).adjective and "ANAT" not in own[0].concept.groups:
            return
        candidates = lexicon.look_up((passage.tokens[place], *shared))
        if not candidates or "DISO" not in candidates[0].concept.groups:
            return
        yield Match(place, match.end, candidates, match.start - place)
        if words[place - 1] != ",":
            return
        place -= 2
