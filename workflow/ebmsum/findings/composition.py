"""From chosen options to the sentences of an answer, and the record of what was weighed."""

from collections.abc import Iterator, Sequence

from ebmsum.compression.faithfulness import violations
from ebmsum.findings import claims, strength
from ebmsum.findings.keys import text_keys
from ebmsum.findings.model import Model
from ebmsum.findings.pool import Entry, Pool
from ebmsum.findings.selection import Option
from ebmsum.findings.wording import defined, first_uses, meaning
from ebmsum.systems.summariser import AnswerSentence, Candidate, Source

_BEST = "in the set with the best expected score"


def by_directness(pool: Pool, chosen: Sequence[Option], sides: Sequence[int]) -> list[Option]:
    """Conclusions that name most of the question first; the sides of a conflict together."""

    def directness(option: Option) -> float:
        entry = pool.entries[option.sentences[0]]
        named = len(pool.names(entry)) / max(1, len(pool.terms))
        return option.merit + 2 * named + entry.concludes

    ordered = sorted(chosen, key=directness, reverse=True)
    opposed = [option for option in ordered if not set(sides).isdisjoint(option.sentences)]
    for option in opposed[1:]:
        ordered.remove(option)
        ordered.insert(ordered.index(opposed[0]) + 1, option)
    return ordered


def written(
    pool: Pool, shown: Sequence[tuple[Option, str]], model: Model
) -> Iterator[AnswerSentence]:
    """Each sentence with its abbreviations defined, its sources, its kind and its role."""
    known: set[str] = set()
    for option, role in shown:
        for index, wording in zip(option.sentences, option.texts, strict=True):
            entry = pool.entries[index]
            text, meanings = _checked(wording, entry, known)
            known.update(meanings)
            backers = [entry, *_other_backers(pool, index, text)]
            finding = pool.is_claim(entry)
            kind = claims.RECOMMENDATION if claims.advises(text) else claims.FINDING
            documents = [backer.paper.document for backer in backers]
            yield AnswerSentence(
                text,
                tuple(Source(one.sentence.document, one.sentence.text) for one in backers),
                kind if finding else "",
                role,
                strength.estimate(model.strength, documents) if finding else "",
            )


def _checked(wording: str, entry: Entry, known: set[str]) -> tuple[str, list[str]]:
    """The wording with every definition that the faithfulness check accepts, and their meanings."""
    source = entry.sentence.text

    def faithful(text: str) -> bool:
        return text == source or not violations(text, [source])

    used = {
        short: entry.abbreviations[short] for _, short in first_uses(wording, entry.abbreviations)
    }
    if not faithful(text := defined(wording, used, known)):
        wording = wording if faithful(wording) else source
        used = {s: long for s, long in used.items() if faithful(defined(wording, {s: long}, known))}
        if not faithful(text := defined(wording, used, known)):
            return source, []
    return text, [meaning(short, long) for short, long in used.items()]


def _other_backers(pool: Pool, index: int, text: str) -> list[Entry]:
    """One sentence of each other paper that makes the very same claim."""
    entry, found = pool.entries[index], {}
    claimed = entry.content.intersection(text_keys(text).tolist())
    for other in pool.usable():
        candidate = pool.entries[other]
        if (
            candidate.paper is not entry.paper
            and claimed <= candidate.content
            and not violations(text, [candidate.sentence.text])
        ):
            found[candidate.sentence.document] = candidate
    return list(found.values())


def weighed(pool: Pool, shown: Sequence[tuple[Option, str]]) -> Iterator[Candidate]:
    """Every sentence that was read, best first, with its scores and its fate."""
    kept = {}
    for option, role in shown:
        kept[option.sentences[0]] = "the next sentence leans on it"
        kept[option.sentences[-1]] = f"shows a{'n' * (role == 'option')} {role}" if role else _BEST
    usable = set(pool.usable())
    for index in pool.ranking:
        entry = pool.entries[index]
        if index in kept:
            reason = kept[index]
        elif index not in usable:
            reason = pool.reasons.get(index, "ranked below the shortlist")
        elif any(pool.repeats(index, other) for other in kept):
            reason = "repeats a sentence of the answer"
        else:
            reason = "adds less than the chosen sentences"
        document = entry.sentence.document
        scores = {
            "merit": round(entry.merit, 2),
            "evidence": entry.evidence,
            "relevance": entry.relevance,
        }
        yield Candidate(document, entry.sentence.text, scores, index in kept, reason)
