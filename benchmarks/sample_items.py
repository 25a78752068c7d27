"""Examples for the benchmarks of scoring and extraction: from the EBM corpus, or generated."""

import random
from itertools import accumulate, islice, product

from benchmarks.timing import Setting

from ebmsum.documents.document import Document
from ebmsum.documents.ebm_corpus import read_corpus
from ebmsum.evaluation.tasks import answerable, examples
from ebmsum.systems.summariser import Example, Item

_SYLLABLES = ("ba", "cor", "di", "fen", "gly", "lo", "mer", "nu", "pra", "sta", "tol", "vi")
_WORDS = [a + b + c + d for d, a, b, c in product(("", "ed", "ation"), *[_SYLLABLES] * 3)]
_ZIPF = list(accumulate(1 / (rank + 10) for rank in range(len(_WORDS))))


def sample_examples(setting: Setting, task: str, count: int) -> list[Example]:
    """The first `count` examples of a task."""
    if setting.ebm is None:
        return [_generated(str(number), task) for number in range(count)]
    found = (one for question in read_corpus(setting.ebm) for one in examples(question, task))
    return list(islice(filter(answerable, found), count))


def _generated(id: str, task: str) -> Example:
    chance = random.Random(id)

    def text(sentences: int) -> str:
        lengths = [chance.randint(10, 34) for _ in range(sentences)]
        drawn = (chance.choices(_WORDS, cum_weights=_ZIPF, k=length) for length in lengths)
        return " ".join(" ".join(words).capitalize() + "." for words in drawn)

    count = 1 if task == "abstract" else 6
    documents = tuple(Document(f"{id}-{number}", text(11)) for number in range(count))
    return Example(Item(id, text(1), documents, task), id, text(3))
