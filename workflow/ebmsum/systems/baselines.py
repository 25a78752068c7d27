"""Head, Random and Tail (ShafieiBavani et al. 2016, section 5): sentences drawn by chance."""

import random
from collections.abc import Sequence
from math import ceil

from ebmsum.config import Config
from ebmsum.systems.extract import extract
from ebmsum.systems.summariser import Answer, Files, Item, Summariser
from ebmsum.text.sentences import Sentence, split_document


def load(config: Config, files: Files, part: str) -> Summariser:
    """Draw from each abstract's first third (`head`), its last third (`tail`) or the `whole`."""

    def summarise(item: Item) -> Answer:
        bag = [one for document in item.documents for one in _part(split_document(document), part)]
        ranking = list(range(len(bag)))
        random.Random(f"{config['baselines']['seed']}/{item.id}").shuffle(ranking)
        return extract(item, bag, ranking, config["budget"])

    return summarise


def _part(sentences: Sequence[Sentence], part: str) -> Sequence[Sentence]:
    third = ceil(len(sentences) / 3)
    return {"head": sentences[:third], "tail": sentences[-third:], "whole": sentences}[part]
