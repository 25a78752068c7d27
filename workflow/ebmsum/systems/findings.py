"""`findings`: the results and conclusions that an expert's answer would most likely use.

docs/findings.md describes each step.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ebmsum.config import Config, Settings
from ebmsum.evidence.piboso import Piboso
from ebmsum.evidence.screening import screen
from ebmsum.evidence.study import describe_among
from ebmsum.findings.balance import CONFLICT, additions, disagreements, wording
from ebmsum.findings.composition import by_directness, weighed, written
from ebmsum.findings.expectation import Expectation
from ebmsum.findings.model import Model, read_model
from ebmsum.findings.passage import passage_of, read_paper
from ebmsum.findings.pool import Pool
from ebmsum.findings.selection import Aim, Option, select
from ebmsum.findings.training import FindingsTrainer
from ebmsum.findings.triage import triage
from ebmsum.systems.budget import word_limit
from ebmsum.systems.summariser import Answer, Files, Item, Summariser, Trainer, answer_with

# The weights of an `Aim`, by cross-validation.
_ANSWER_WEIGHTS = (2.0, 0.01, 0.002)
_ACCOUNT_WEIGHTS = (0.5, 0.0, 0.0)
# A longer shortlist gains nothing.
_SPARE_SENTENCES = 13
_WORDS_A_SENTENCE = 15

Shown = list[tuple[Option, str]]


def load(config: Config, files: Files) -> Summariser:
    """The system, with its model at `files["model"]`."""
    return Findings(read_model(files["model"]), Piboso(files["piboso"]), config["budget"])


def trainer(config: Config, files: Files) -> Trainer:
    """What fits that model."""
    return FindingsTrainer(Piboso(files["piboso"]))


@dataclass(frozen=True)
class Findings:
    """A `Summariser`."""

    model: Model
    piboso: Piboso
    budget: Settings

    def __call__(self, item: Item) -> Answer:
        screened = screen(item)
        sorted_out = triage(screened, self.model)
        item = replace(item, skipped=(*screened.skipped, *sorted_out.skipped))
        notes = list(sorted_out.notes)
        papers = [read_paper(document, self.piboso) for document in sorted_out.documents]
        if not (papers := [paper for paper in papers if any(map(len, paper.words))]):
            notes = notes or ["None of these documents has an abstract that can be used."]
            return replace(answer_with(item, ()), notes=tuple(notes))

        expectation = self.model.expecter(passage_of(item.question, papers, item.task))
        lexicon = self.model.expecter.lexicon
        pool = Pool(
            papers,
            expectation.merit,
            sorted_out.relevance,
            sorted_out.terms,
            lexicon,
            item.task == "abstract",
        )
        shown, sides = self._choose(item, pool, expectation)
        answer = answer_with(item, written(pool, shown, self.model))
        if sides:
            first, second = (pool.entries[index].sentence.document for index in sides)
            notes.append(
                f"These documents disagree: {first} and {second} report different effects."
            )
        if not shown:
            notes.insert(0, "None of these documents states a finding or a recommendation.")
        by_id = {paper.document.id: paper.document for paper in papers}
        cited = dict.fromkeys(source.id for one in answer.sentences for source in one.sources)
        return replace(
            answer,
            studies=describe_among([by_id[id] for id in cited], screened.documents),
            notes=tuple(notes),
            candidates=tuple(weighed(pool, shown)),
        )

    def _choose(
        self, item: Item, pool: Pool, expectation: Expectation
    ) -> tuple[Shown, Sequence[int]]:
        """The options to show, in order and with their roles, and two sentences that disagree."""
        limit, account = word_limit(item, self.budget), item.task == "abstract"
        room = (math.inf, limit) if limit else (self.budget["sentences"], math.inf)
        wanted = limit // _WORDS_A_SENTENCE if limit else self.budget["sentences"]
        if not (options := pool.shortlist(wanted + _SPARE_SENTENCES)):
            return [], ()
        weights = _ACCOUNT_WEIGHTS if account else _ANSWER_WEIGHTS
        aim = Aim(self.model.lengths[item.task], *weights)
        # A sentence is never cut, so when none fits the best one is given whole.
        chosen = select(options, expectation, aim, room, pool.clash) or select(
            options, expectation, aim, (1, math.inf), pool.clash
        )
        if account:
            claims = [one for one in options if pool.is_claim(pool.entries[one.sentences[-1]])]
            if claims and not any(option in claims for option in chosen):
                chosen = select(options, expectation, aim, room, pool.clash, claims[:1]) or chosen
            return [(option, "") for option in sorted(chosen, key=lambda one: one.sentences)], ()

        sides = next(iter(disagreements(pool, chosen, item.question)), ())
        both = [wording(pool, index, chosen) for index in sides]
        if not (self.budget["extra"] or all(side in chosen for side in both)):
            chosen = select(options, expectation, aim, room, pool.clash, both) or chosen
        ordered = by_directness(pool, chosen, sides)
        opposing = [option for option in ordered if option in both][1:]
        shown = [(option, CONFLICT if option in opposing else "") for option in ordered]
        if self.budget["extra"]:
            shown += additions(pool, chosen, sides, item.question, self.budget["extra"])
        return shown, sides
