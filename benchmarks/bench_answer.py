"""`findings` against sumy's LexRank, warm and from raw text: six abstracts, and a hundred.

Each item is answered once, so that nothing cached about a sentence is used again.
"""

from collections.abc import Iterator
from dataclasses import replace

from benchmarks.sample_items import sample_examples
from benchmarks.timing import Setting, Timing, seconds

from ebmsum.config import default_config
from ebmsum.documents.document import Document
from ebmsum.evaluation import peer
from ebmsum.systems.registry import SYSTEMS
from ebmsum.systems.summariser import Item

_WARM_UP, _USUAL, _LARGE = 20, 6, 100


def run(setting: Setting) -> Iterator[Timing]:
    config, system = default_config(), SYSTEMS["findings"]
    ours = system.load(config, {**setting.files, "model": system.shipped_model})
    theirs = peer.load(config, {})
    items = [_readable(x.item, setting) for x in sample_examples(setting, "question", 160)]
    for item in items[:_WARM_UP]:
        ours(item), theirs(item)
    usual = [
        replace(item, documents=item.documents[:_USUAL])
        for item in items[_WARM_UP:120]
        if len(item.documents) >= _USUAL
    ]
    # Every document names the topic, so that none is set aside unread.
    question = items[120].question
    pooled = {document.id: document for item in items[120:] for document in item.documents}
    titled = [replace(one, title=f"{question} {one.title}") for one in pooled.values()]
    large = Item("large", question, tuple(titled[:_LARGE]))
    for size, batch in (("small", usual), ("large", [large])):
        answers = []
        ours_s = seconds(lambda b=batch, a=answers: a.extend(map(ours, b)), repeats=1)
        peer_s = seconds(lambda b=batch: list(map(theirs, b)), repeats=1)
        assert sum(answer.answered for answer in answers) >= 0.9 * len(batch)
        yield Timing("answer", size, "sumy", ours_s / len(batch), peer_s / len(batch))


def _readable(item: Item, setting: Setting) -> Item:
    """Real documents that have an abstract; generated ones with headings, verbs and a topic."""
    if setting.ebm is not None:
        return replace(item, documents=tuple(one for one in item.documents if one.abstract))
    topic = " ".join(item.question.split()[:2]).lower()
    documents = tuple(_structured(document, topic) for document in item.documents)
    return replace(item, question=f"What is the best treatment for {topic}?", documents=documents)


def _structured(document: Document, topic: str) -> Document:
    labels = [
        "OBJECTIVE: ",
        "",
        "\nMETHODS: ",
        "",
        "",
        "\nRESULTS: ",
        "",
        "",
        "",
        "\nCONCLUSIONS: ",
    ]
    sentences = document.abstract.removesuffix(".").split(". ")
    text = " ".join(
        f"{label}{sentence} reduced {topic}."
        for label, sentence in zip([*labels, ""], sentences, strict=False)
    )
    return replace(document, abstract=text)
