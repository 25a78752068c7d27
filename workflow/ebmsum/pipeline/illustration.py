"""Choosing a cluster whose word graph is small enough to draw."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from heapq import nsmallest

from ebmsum.compression.pos_lm import LanguageModel
from ebmsum.compression.sketch import Sketch, sketch
from ebmsum.config import Settings
from ebmsum.knowledge.wordnet import WordNet
from ebmsum.text.analysis import TaggedItem
from ebmsum.text.tagging import joined

_SENTENCES = 3
_TRIED = 200


@dataclass(frozen=True)
class Illustration:
    """An item's id, some sentences of one of its clusters, and their graph."""

    id: str
    sentences: list[str]
    sketch: Sketch


def illustration(
    items: Iterable[tuple[TaggedItem, Sequence[Sequence[int]]]],
    wordnet: WordNet,
    model: LanguageModel,
    settings: Settings,
) -> Illustration | None:
    """The smallest graph whose chosen path fuses sentences, or failing that, has a path at all."""
    groups = (
        (tagged.id, [tagged.tokens[at + 1] for at in cluster[:_SENTENCES]])
        for tagged, clusters in items
        for cluster in clusters
        if len(cluster) >= _SENTENCES
    )
    drawn = (
        Illustration(id, list(map(joined, group)), sketch(group, wordnet, model, settings))
        for id, group in nsmallest(_TRIED, groups, key=lambda one: sum(map(len, one[1])))
    )
    return min((one for one in drawn if one.sketch.path), key=_plainness, default=None)


def _plainness(one: Illustration) -> tuple[bool, int]:
    within_one = any(set(one.sketch.path) <= set(walk) for walk in one.sketch.walks)
    return within_one, len(one.sketch.labels)
