"""`findings` on off-topic documents, by cross-validation by record on `dev` and `train`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from ebmsum.config import default_config
from ebmsum.documents.document import Document
from ebmsum.documents.ebm_corpus import read_corpus
from ebmsum.evaluation.splits import FOLDS, TRAINING_SPLITS, fold_of, split_of
from ebmsum.evaluation.tasks import TASKS, answerable, examples
from ebmsum.findings.topic import terms_of
from ebmsum.systems.registry import SYSTEMS
from ebmsum.systems.summariser import Example, Item, Summariser

_STRIDE = 53  # neighbouring records often share a topic
_INVENTED, _ANOTHER = "zorblatide", "ketoprofen"


def measure(data: Path, files: Mapping[str, Path]) -> dict[str, float]:
    """Shares of questions declined, and of citations that go to a question's own abstracts."""
    config, system = default_config(), SYSTEMS["findings"]
    config["budget"]["extra"] = 0
    found = [
        example
        for question in read_corpus(data / "ebm")
        if split_of(question.id) in TRAINING_SPLITS
        for task in TASKS
        for example in filter(answerable, examples(question, task))
    ]
    trainer = system.trainer(config, files)
    prepared = [(fold_of(example.record), trainer.prepare(example)) for example in found]
    summarisers = []
    with TemporaryDirectory() as folder:
        for fold in range(FOLDS):
            model = Path(folder, f"{fold}.npz")
            trainer.fit([each for own, each in prepared if own != fold], model)
            summarisers.append(system.load(config, {**files, "model": model}))
    return figures([one for one in found if one.item.task == "question"], summarisers)


def figures(questions: Sequence[Example], summarisers: Sequence[Summariser]) -> dict[str, float]:
    """`summarisers` has, for each fold, the system that never saw it."""
    items = [
        replace(one.item, documents=tuple(d for d in one.item.documents if d.abstract))
        for one in questions
    ]
    outcomes = defaultdict(list)
    for index, (example, item) in enumerate(zip(questions, items, strict=True)):
        others = [items[(index + _STRIDE * step) % len(items)] for step in range(1, 6)]
        foreign = [d for other in others for d in other.documents if d not in item.documents]
        summarise = summarisers[fold_of(example.record)]
        for name, case in _to_decline_or_not(item, others[0]):
            outcomes[f"declined_{name}"].append(not summarise(case).answered)
        own = {document.id for document in item.documents}
        for name, case in _mixtures(item, foreign):
            answer = summarise(case)
            cited = [source.id for sentence in answer.sentences for source in sentence.sources]
            outcomes[f"good_citations_{name}"] += [id in own for id in cited]
    shares = {name: fmean(values) for name, values in sorted(outcomes.items())}
    return {**shares, "drug_questions": len(outcomes["declined_another_drug"])}


def _to_decline_or_not(item: Item, other: Item) -> Iterator[tuple[str, Item]]:
    yield "own", item
    yield "own_one_abstract", replace(item, documents=item.documents[:1])
    yield "own_two_abstracts", replace(item, documents=item.documents[:2])
    yield "other_topic", replace(item, documents=other.documents)
    yield "other_topic_one_abstract", replace(item, documents=other.documents[:1])
    keywords = " ".join(term.text for term in terms_of(item.question)[-2:])
    yield "own_keywords", replace(item, question=keywords)
    yield "other_topic_keywords", replace(item, question=keywords, documents=other.documents)
    if drug := _drug(item):
        invented = replace(item, question=drug.sub(_INVENTED, item.question))
        yield "another_drug", replace(item, question=drug.sub(_ANOTHER, item.question))
        yield "another_invented_drug", invented
        yield "own_invented_drug", replace(invented, documents=_renamed(item, drug, _INVENTED))


def _mixtures(item: Item, foreign: Sequence[Document]) -> Iterator[tuple[str, Item]]:
    yield (
        "half_off_topic",
        replace(item, documents=(*foreign[: len(item.documents)], *item.documents)),
    )
    if drug := _drug(item):
        near = _renamed(item, drug, _ANOTHER)
        yield "half_another_drug", replace(item, documents=(*near, *item.documents))


def _drug(item: Item) -> re.Pattern[str] | None:
    """The one drug that a question names, if it names just one and not a class."""
    drugs = [term.text for term in terms_of(item.question) if term.drug]
    single = len(drugs) == 1 and not drugs[0].endswith("s")
    return re.compile(drugs[0], re.IGNORECASE) if single else None


def _renamed(item: Item, drug: re.Pattern[str], name: str) -> tuple[Document, ...]:
    """The abstracts that name the drug, as if they were about another."""
    return tuple(
        Document(f"{name}-{one.id}", drug.sub(name, one.abstract), drug.sub(name, one.title))
        for one in item.documents
        if drug.search(one.abstract)
    )
