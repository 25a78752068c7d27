"""LexRank against sumy's, from abstracts to answer: 40 usual questions, and one of 60 abstracts."""

from collections.abc import Iterator

from benchmarks.sample_items import sample_examples
from benchmarks.timing import Setting, Timing, seconds

from ebmsum.config import default_config
from ebmsum.evaluation import peer
from ebmsum.systems import lexrank
from ebmsum.systems.summariser import Item

# The two split sentences differently, so their answers are not always the same.
_LEAST_AGREEMENT = 0.6


def run(setting: Setting) -> Iterator[Timing]:
    items = [example.item for example in sample_examples(setting, "question", 40)]
    documents = {document.id: document for item in items for document in item.documents}
    yield _compare("small", items)
    yield _compare("large", [Item("all", items[0].question, tuple(documents.values())[:60])])


def _compare(size: str, items: list[Item]) -> Timing:
    ours, theirs = (system.load(default_config(), {}) for system in (lexrank, peer))
    chosen = {(item.id, one.text) for item in items for one in ours(item).sentences}
    expected = {(item.id, one.text) for item in items for one in theirs(item).sentences}
    assert len(chosen & expected) >= _LEAST_AGREEMENT * len(expected)
    ours_s, peer_s = (seconds(lambda f=f: list(map(f, items))) for f in (ours, theirs))
    return Timing("lexrank", size, "sumy", ours_s, peer_s)
