"""Sarker's baselines O3 and O: the last three, or all, of the PIBOSO outcome sentences."""

from ebmsum.config import Config
from ebmsum.evidence.piboso import OUTCOME, Piboso
from ebmsum.systems.extract import extract
from ebmsum.systems.last_sentences import last_first
from ebmsum.systems.summariser import Answer, Files, Item, Summariser
from ebmsum.text.sentences import split_document


def load(config: Config, files: Files, last: bool) -> Summariser:
    """O3 if `last`, filled up with the last other sentences; else O, or the last sentence.

    O has no set number of sentences, so only a budget in words limits it.
    """
    piboso = Piboso(files["piboso"])

    def summarise(item: Item) -> Answer:
        abstracts = [split_document(document) for document in item.documents]
        sentences = [sentence for abstract in abstracts for sentence in abstract]
        outcome = [found for abstract in abstracts for found in piboso.labels(abstract)[:, OUTCOME]]
        ranking = sorted(last_first(abstracts), key=lambda index: not outcome[index])
        if last:
            return extract(item, sentences, ranking, config["budget"])
        count = max(1, int(sum(outcome)))
        return extract(item, sentences, ranking[:count], {**config["budget"], "sentences": count})

    return summarise
