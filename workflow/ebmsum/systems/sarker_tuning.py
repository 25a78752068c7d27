"""The grid search for the weights of Sarker's Edmundsonian sum."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice, product

import numpy as np

from ebmsum.config import Config
from ebmsum.errors import EbmsumError
from ebmsum.evaluation.extracts import Extracts
from ebmsum.evaluation.splits import TRAINING_SPLITS, fold_of, split_of
from ebmsum.evidence.piboso import Piboso
from ebmsum.knowledge.mapper import ConceptMapper
from ebmsum.systems.sarker import profile_of, vectors_of
from ebmsum.systems.sarker_scores import SLOTS, fill_slots, gather, sentence_scores
from ebmsum.systems.summariser import Example, Files
from ebmsum.text.sentences import split_documents

# Every published weight is on the grid.
_STEPS = (0.0, 0.1, 0.4, 0.8, 1.0)
GRID = {
    **dict.fromkeys(("position", "length", "pips", "pdps", "mmr"), _STEPS),
    "relevance": (0.1, 0.5, 0.9),
}


@dataclass(frozen=True)
class Tuning:
    """The best weights, as the config's section `sarker`, and mean ROUGE-L over `n` items.

    Statistics are always out of fold. `best` is the score of `weights`, which is optimistic since
    they were picked for it; `cross_validated` picks the weights out of fold too; `configured` is
    the score of the weights in the config.
    """

    weights: dict[str, float]
    best: float
    cross_validated: float
    configured: float
    n: int


def tune(config: Config, files: Files, examples: Iterable[Example]) -> Tuning:
    """Search `GRID` on the `dev` and `train` items among the examples of task `abstract`."""
    piboso, mapper = Piboso(files["piboso"]), ConceptMapper(files["concepts"], config["concepts"])
    prepared = []
    for example in examples:
        sentences = split_documents(example.item.documents)
        if sentences and split_of(example.record) in TRAINING_SPLITS:
            extracts = Extracts(example.reference, [sentence.text for sentence in sentences])
            vectors = vectors_of(example.item.question, sentences, mapper)
            profile = profile_of(sentences, piboso)
            prepared.append((fold_of(example.record), profile, extracts, vectors))
    folds = sorted({fold for fold, *_ in prepared})
    if len(folds) < 2:
        raise EbmsumError(
            "Too few dev and train questions cite an abstract to cross-validate Sarker's weights. "
            "Use a larger dataset, or keep the published weights."
        )
    best = [(fold, profile, extracts.best()) for fold, profile, extracts, _ in prepared]
    # The configured weights come first, and so win a tie.
    settings = np.array([[config["sarker"][name] for name in GRID], *product(*GRID.values())])
    weights = dict(zip(GRID, settings.T, strict=True))
    totals = np.zeros((len(folds), len(settings)))
    for total, held_out in zip(totals, folds, strict=True):
        statistics = gather([(profile, one) for fold, profile, one in best if fold != held_out])
        for fold, profile, extracts, vectors in prepared:
            if fold == held_out:
                scores = sentence_scores(profile, statistics, by_slot=True)
                slots = islice(fill_slots(profile, scores, vectors, weights), SLOTS)
                total += extracts.scores(np.column_stack(list(slots)))
    overall, n = totals.sum(axis=0), len(prepared)
    return Tuning(
        weights=dict(zip(GRID, settings[overall.argmax()].tolist(), strict=True)),
        best=float(overall.max() / n),
        cross_validated=float(sum(total[(overall - total).argmax()] for total in totals) / n),
        configured=float(overall[0] / n),
        n=n,
    )
