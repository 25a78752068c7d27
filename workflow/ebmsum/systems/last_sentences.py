"""Sarker's baseline L3: the last three sentences."""

from collections.abc import Iterable, Sequence

from ebmsum.config import Config
from ebmsum.systems.extract import extract
from ebmsum.systems.summariser import Answer, Files, Item, Summariser
from ebmsum.text.sentences import Sentence, split_document


def load(config: Config, files: Files) -> Summariser:
    """Of several abstracts, each gives its last sentence before any gives a second."""

    def summarise(item: Item) -> Answer:
        abstracts = [split_document(document) for document in item.documents]
        sentences = [sentence for abstract in abstracts for sentence in abstract]
        return extract(item, sentences, last_first(abstracts), config["budget"])

    return summarise


def last_first(abstracts: Iterable[Sequence[Sentence]]) -> list[int]:
    """Indices into all the sentences, by their distance from the end of their own abstract."""
    distances = [distance for abstract in abstracts for distance in range(len(abstract), 0, -1)]
    return sorted(range(len(distances)), key=distances.__getitem__)
