"""What the best sentences would hide: a conflicting result, a harm, or another option."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from ebmsum.evidence.claims import Claim, claims
from ebmsum.evidence.cues import CONTRAST
from ebmsum.evidence.stance import conflict, states_harm
from ebmsum.findings.claims import reports
from ebmsum.findings.keys import text_keys
from ebmsum.findings.pool import Entry, Pool
from ebmsum.findings.selection import Option
from ebmsum.findings.topic import framing_stems, plain

CONFLICT, HARM, OPTION = "conflict", "harm", "option"
_CONCLUSIONS = 3  # of each paper that are compared with other papers'
# A sentence names its subject within this many words.
_OPENING = 10
# The directions that say "it helps", and those whose denial says that it does not.
_HELPS = {False: ("better", "down"), True: ("better", "down", "any")}


def disagreements(pool: Pool, chosen: Sequence[Option], question: str) -> list[tuple[int, int]]:
    """Pairs of sentences from different papers that disagree; a chosen sentence comes first.

    Pairs with more chosen sentences lead. One of the two papers is always a cited one.
    """
    used = [index for option in chosen for index in option.sentences]
    cited = {pool.entries[index].sentence.document for index in used}
    speaking = [
        i for i in dict.fromkeys([*used, *_voices(pool)]) if claims(pool.entries[i].spelt_out)
    ]
    pairs = []
    for first, second in combinations(speaking, 2):
        one, other = pool.entries[first], pool.entries[second]
        if (
            one.paper is not other.paper
            and (one.sentence.document in cited or other.sentence.document in cited)
            and (
                conflict(one.spelt_out, other.spelt_out, question) or _yes_and_no(pool, one, other)
            )
            and pool.options(first)
            and pool.options(second)
        ):
            pairs.append((first, _already_said(pool, second, one, used)))
    return sorted(pairs, key=lambda pair: -sum(index in used for index in pair))


def _already_said(pool: Pool, index: int, opponent: Entry, used: Sequence[int]) -> int:
    """The chosen sentence in which the same paper makes this sentence's claim, else `index`."""
    entry = pool.entries[index]
    own = claims(entry.spelt_out)
    if index in used or len(own) != 1:
        return index
    patients = own[0].population.union(*(one.population for one in claims(opponent.spelt_out)))
    for other in used:
        said = claims(pool.entries[other].spelt_out)
        if (
            pool.entries[other].paper is entry.paper
            and [_gist(claim) for claim in said] == [_gist(own[0])]
            and said[0].population <= patients
        ):
            return other
    return index


def _gist(claim: Claim) -> tuple[object, ...]:
    """The verdict, the treatment, the outcome and the comparator."""
    return claim.direction, claim.denied, claim.slots[:2], claim.comparator


def _yes_and_no(pool: Pool, one: Entry, other: Entry) -> bool:
    """Whether two conclusions answer "Does X help Y?" with a plain yes and a plain no.

    The question supplies the outcome, so the two need not word it alike.
    """
    if not (one.concludes and other.concludes and any(term.intervention for term in pool.terms)):
        return False
    verdicts = set()
    for entry in (one, other):
        found = claims(entry.spelt_out)
        # Both the intervention and the outcome must be what the claim is about, not its setting.
        about = plain(" ".join(word for claim in found for part in claim.phrases for word in part))
        if CONTRAST.search(entry.plain) or len(pool.names(entry)) < len(pool.terms):
            return False
        if not any(term.mentions(about) for term in pool.terms if not term.intervention):
            return False
        if any(claim.comparator or claim.direction not in _HELPS[claim.denied] for claim in found):
            return False
        verdicts.add(frozenset(claim.denied for claim in found))
    return verdicts == {frozenset([True]), frozenset([False])}


def wording(pool: Pool, index: int, chosen: Sequence[Option]) -> Option:
    """The chosen option that holds a sentence, or else that sentence's shortest one."""
    held = [option for option in chosen if index in option.sentences]
    return held[0] if held else min(pool.options(index), key=lambda option: option.words)


def additions(
    pool: Pool, chosen: Sequence[Option], sides: Sequence[int], question: str, extra: int
) -> list[tuple[Option, str]]:
    """Up to `extra` more sentences, each with its role. `sides` are those of a disagreement."""
    shown, added = list(chosen), []
    for index, role in _wanted(pool, shown, sides, question):
        option = wording(pool, index, shown)
        if len(option.sentences) <= extra and not any(
            pool.clash(option, other) or set(option.sentences) & set(other.sentences)
            for other in shown
        ):
            extra -= len(option.sentences)
            shown.append(option)
            added.append((option, role))
        if not extra:
            break
    return added


def _wanted(
    pool: Pool, shown: Sequence[Option], sides: Sequence[int], question: str
) -> Iterator[tuple[int, str]]:
    """`shown` grows as the caller accepts what this yields."""
    yield from ((index, CONFLICT) for index in sides)
    for index in pool.ranking:
        if any(states_harm(entry.spelt_out) for entry in _entries(pool, shown)):
            break
        entry = pool.entries[index]
        if pool.states_finding(entry) and states_harm(entry.sentence.text) and pool.options(index):
            yield index, HARM
    conclusions = [
        index for index in _voices(pool) if pool.entries[index].concludes and pool.options(index)
    ]
    for index in conclusions:
        if _tempers(pool.entries[index], _entries(pool, shown)):
            yield index, OPTION
    # A question that names its intervention asks for no other.
    if not any(term.intervention for term in pool.terms):
        for index in conclusions:
            if _is_new(pool, pool.entries[index], _entries(pool, shown), question):
                yield index, OPTION


def _entries(pool: Pool, options: Sequence[Option]) -> list[Entry]:
    return [pool.entries[index] for option in options for index in option.sentences]


def _tempers(entry: Entry, shown: Sequence[Entry]) -> bool:
    """Whether an uncited paper found no effect of something that the answer only speaks well of.

    The two may differ in outcome or population, so this is not called a conflict.
    """
    own = claims(entry.spelt_out)[:1]
    if not (own and own[0].denied and own[0].slots) or any(entry.paper is x.paper for x in shown):
        return False
    subject = frozenset[str]().union(*own[0].slots[0]) - framing_stems()
    alike = [
        claim
        for other in shown
        for claim in claims(other.spelt_out)
        if claim.slots and any(subject & phrase for phrase in claim.slots[0])
    ]
    return bool(alike) and not any(claim.denied for claim in alike)


def _is_new(pool: Pool, entry: Entry, shown: Sequence[Entry], question: str) -> bool:
    """Whether an uncited paper's conclusion opens with a subject that the answer lacks."""
    said = frozenset(text_keys(question).tolist()).union(*(other.content for other in shown))
    opening = text_keys(entry.spelt_out)[:_OPENING].tolist()
    return (
        all(entry.paper is not other.paper for other in shown)
        and bool(pool.names(entry))
        and not (pool.subjects(entry) - said).isdisjoint(opening)
        and reports(entry.sentence.text)
    )


def _voices(pool: Pool) -> list[int]:
    """Each paper's best conclusions, and its best sentence besides."""
    heard: Counter[tuple[str, bool]] = Counter()
    voices = []
    for index in pool.ranking:
        entry = pool.entries[index]
        part = (entry.sentence.document, entry.concludes)
        if heard[part] < (_CONCLUSIONS if entry.concludes else 1) and pool.states_finding(entry):
            heard[part] += 1
            voices.append(index)
    return voices
