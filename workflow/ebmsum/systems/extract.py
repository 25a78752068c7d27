"""The last step of every system that answers with whole sentences."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from ebmsum.config import Settings
from ebmsum.systems.budget import within_budget
from ebmsum.systems.summariser import Answer, Item, answer_with, quoted
from ebmsum.text.sentences import Sentence


def extract(
    item: Item, sentences: Sequence[Sentence], ranking: Iterable[int], budget: Settings
) -> Answer:
    """The answer made of the first indices of `ranking` that fit, in the order of the source."""
    chosen = within_budget(ranking, lambda index: sentences[index].text, item, budget)
    return answer_with(item, (quoted(sentences[index]) for index in sorted(chosen)))


def best_first(scores: NDArray[np.floating]) -> list[int]:
    """Indices by falling score; of equals, the earlier comes first."""
    return np.argsort(-scores, kind="stable").tolist()


def without_repeats(sentences: Sequence[Sentence], ranking: Iterable[int]) -> Iterator[int]:
    """The ranking without the sentences whose very words came earlier in it."""
    seen = set()
    for index in ranking:
        if sentences[index].text not in seen:
            seen.add(sentences[index].text)
            yield index
