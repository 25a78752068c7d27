"""The sentences that an answer may use, each in every wording that is safe."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ebmsum.compression.trimming import versions
from ebmsum.evidence.study import design, design_rank, newer_versions
from ebmsum.findings import claims, leaning
from ebmsum.findings.keys import CONTENT, gram_keys, text_keys
from ebmsum.findings.lexicon import Lexicon
from ebmsum.findings.network import Floats
from ebmsum.findings.passage import BACKGROUND, CONCLUSIONS, RESULTS, UNLABELLED, Paper
from ebmsum.findings.repetition import repeats
from ebmsum.findings.selection import Option
from ebmsum.findings.topic import Term, plain
from ebmsum.findings.wording import defined
from ebmsum.text.abbreviations import agreed, expand
from ebmsum.text.sentences import Sentence

# Merit is about 1 for an average sentence and 2 to 3 for the best.
_EVIDENCE_WEIGHT = 1.0
_SUPERSEDED_PENALTY = 1.5
_VAGUE_PENALTY = 2.0
_ASIDE_PENALTY = 2.0
_DOUBT_PENALTY = 3.0
# Below this inverse record frequency a word is too common to show what a sentence is about.
_TOPICAL = 1.2
_PROBABLE = 0.5


@dataclass
class Entry:
    """A sentence of one of the papers that were read."""

    sentence: Sentence
    paper: Paper
    abbreviations: Mapping[str, str]
    evidence: float
    relevance: float
    merit: float

    @cached_property
    def section(self) -> int:
        return int(self.paper.sections[self.sentence.position])

    @cached_property
    def concludes(self) -> bool:
        last = self.sentence.position >= len(self.paper.sentences) - 2
        return self.section == CONCLUSIONS or (self.section == UNLABELLED and last)

    @cached_property
    def spelt_out(self) -> str:
        """Its text without abbreviations, for comparing it with another paper's."""
        return expand(self.sentence.text, self.abbreviations)

    @cached_property
    def plain(self) -> str:
        return plain(f"{self.spelt_out} {self.sentence.text}")

    @cached_property
    def content(self) -> frozenset[int]:
        keys = text_keys(self.spelt_out)
        return frozenset(keys[keys & 3 == CONTENT].tolist())


class Pool:
    """Sentences are judged only when asked for, best first, since few are ever needed.

    `reasons` says why each judged sentence cannot be used.
    """

    def __init__(
        self,
        papers: Sequence[Paper],
        merit: Floats,
        relevance: Mapping[str, float],
        terms: Sequence[Term],
        lexicon: Lexicon,
        account: bool,
    ) -> None:
        self.entries = _entries(papers, merit, relevance)
        self.ranking: list[int] = np.argsort(
            [-entry.merit for entry in self.entries], kind="stable"
        ).tolist()
        self.reasons: dict[int, str] = {}
        self.terms, self._lexicon, self._account = terms, lexicon, account
        self._lenient = False
        self._clinical = any(entry.evidence > design_rank("protocol") for entry in self.entries)
        self._options: dict[int, list[Option]] = {}
        self._repeats: dict[tuple[int, int], bool] = {}

    def shortlist(self, size: int) -> list[Option]:
        """The options of the best `size` usable sentences.

        When there is none, doubts about a sentence's place in its abstract are set aside.
        """
        found: list[Option] = []
        for index in self.ranking:
            found += (options := self.options(index))
            size -= bool(options)
            if not size:
                break
        if found or self._lenient:
            return found
        self._lenient, self._options, self.reasons = True, {}, {}
        return self.shortlist(size)

    def options(self, index: int) -> list[Option]:
        """Each way to use a sentence; none if it has a reason in `reasons`."""
        if index not in self._options:
            reason = self._fault(self.entries[index])
            self._options[index] = [] if reason else self._wordings(index)
            if not self._options[index]:
                self.reasons[index] = reason or "leans on a sentence that cannot be used"
        return self._options[index]

    def usable(self) -> list[int]:
        """The sentences judged so far that have an option, in reading order."""
        return sorted(index for index, options in self._options.items() if options)

    def is_claim(self, entry: Entry) -> bool:
        """Whether a usable sentence is a finding; in an account it may describe the study."""
        return not self._account or (
            self.states_finding(entry) and not claims.describes_study(entry.sentence.text)
        )

    def states_finding(self, entry: Entry) -> bool:
        """Whether the sentence's place in its abstract is that of a result or a conclusion."""
        if entry.section != UNLABELLED:
            return entry.section in (RESULTS, CONCLUSIONS)
        outcomes, text = entry.paper.types[:, 0], entry.sentence.text
        outcome = outcomes[entry.sentence.position]
        if outcome >= (_PROBABLE / 2 if entry.concludes else _PROBABLE) or claims.announces(text):
            return True
        # A narrative review has no results of its own, and gives its answers anywhere.
        narrative = outcomes.mean() < _PROBABLE / 2 and entry.evidence < design_rank(
            "randomised trial"
        )
        return claims.asserts(text) if narrative or entry.concludes else False

    def names(self, entry: Entry) -> list[Term]:
        """The question's terms that a sentence mentions."""
        return [term for term in self.terms if term.mentions(entry.plain)]

    def subjects(self, entry: Entry) -> frozenset[int]:
        """The uncommon words that a sentence shares with its title or its abstract's opening."""
        paper = entry.paper
        opening = [*text_keys(paper.document.title).tolist(), *paper.words[0].tolist()]
        shared = np.array(sorted(entry.content.intersection(opening)), np.uint32)
        return frozenset(shared[self._lexicon.rarity(self._lexicon[shared]) > _TOPICAL].tolist())

    def clash(self, first: Option, second: Option) -> bool:
        """Whether two options make one point."""
        return any(self.repeats(i, j) for i in first.sentences for j in second.sentences)

    def repeats(self, first: int, second: int) -> bool:
        """Whether two sentences make one point."""
        pair = min(first, second), max(first, second)
        if pair not in self._repeats:
            one, other = self.entries[first], self.entries[second]
            shared = len(one.content & other.content)
            self._repeats[pair] = 3 * shared >= 2 * min(len(one.content), len(other.content)) and (
                repeats(one.spelt_out, other.spelt_out)
            )
        return self._repeats[pair]

    def _fault(self, entry: Entry) -> str:
        text = entry.sentence.text
        if self._account and self._lenient:
            return ""
        if self._clinical and entry.evidence <= design_rank("protocol"):
            return "from a protocol or a laboratory study"
        if not (self._lenient or self._account or self.states_finding(entry)):
            return "not a result or a conclusion"
        if entry.section == BACKGROUND:
            return "background"
        if claims.is_pointer(text):
            return "points elsewhere, or calls for research"
        if self._account:
            return self._fault_in_account(entry)
        if claims.describes_study(text):
            return "an aim or a method"
        if self._lenient:
            return "" if claims.reports(text) else "not a result or a conclusion"
        if leaning.names_an_arm(text):
            return "speaks of groups that only the methods name"
        if not (self.names(entry) or self.subjects(entry)):
            return "does not say what it is about"
        return ""

    def _fault_in_account(self, entry: Entry) -> str:
        if entry.paper.types[entry.sentence.position, 1] > _PROBABLE and not self.is_claim(entry):
            return "background"
        return "an aim" if claims.states_aim(entry.sentence.text) else ""

    def _wordings(self, index: int) -> list[Option]:
        entry = self.entries[index]
        source = entry.sentence.text
        texts = [source, *versions(source)]
        if not self._lenient:
            texts = [text for text in texts if not claims.is_fragment(text)]
        if not self._account:
            texts = [text for text in texts if text == source or not claims.describes_study(text)]
        alone = [text for text in texts if not (leaning.leans(text) or leaning.sums_up(text))]
        earlier = [one.text for one in entry.paper.sentences[: entry.sentence.position]]
        if alone and not (leaning.contrasts(source) or leaning.inherits_patients(source, earlier)):
            return [self._option((index,), (text,)) for text in alone]
        before = self.options(index - 1) if entry.sentence.position and texts else []
        return [
            self._option((index - 1, index), (option.texts[0], texts[0]))
            for option in before
            if len(option.sentences) == 1
        ]

    def _option(self, sentences: tuple[int, ...], texts: tuple[str, ...]) -> Option:
        entries = [self.entries[index] for index in sentences]
        shown = defined(" ".join(texts), entries[0].abbreviations)
        merit = sum(entry.merit for entry in entries) / len(entries)
        merit -= _VAGUE_PENALTY * (not self._account and not claims.reports(texts[-1]))
        merit -= _ASIDE_PENALTY * (not self._account and not any(map(self.names, entries)))
        paper = entries[0].sentence.document
        return Option(paper, sentences, texts, gram_keys(shown), len(shown.split()), merit)


def _entries(papers: Sequence[Paper], merit: Floats, relevance: Mapping[str, float]) -> list[Entry]:
    superseded = newer_versions(paper.document for paper in papers)
    # Two letters stand for too many things to borrow another paper's definition.
    shared = agreed(paper.abbreviations for paper in papers)
    shared = {short: long for short, long in shared.items() if len(short.removesuffix("s")) > 2}
    merits, entries = iter(merit.tolist()), []
    for paper in papers:
        evidence = design_rank(design(paper.document))
        bonus = _EVIDENCE_WEIGHT * evidence - _SUPERSEDED_PENALTY * (
            paper.document.id in superseded
        )
        chance = relevance[paper.document.id]
        bonus -= _DOUBT_PENALTY * (1 - chance)
        borrowed = {
            short: long for short, long in shared.items() if short in paper.document.abstract
        }
        known = {**borrowed, **paper.abbreviations}
        entries += [
            Entry(one, paper, known, evidence, chance, next(merits) + bonus)
            for one in paper.sentences
        ]
    return entries
