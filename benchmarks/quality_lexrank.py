"""How often our LexRank chooses what sumy's does, on the `dev` and `train` questions."""

from pathlib import Path

from ebmsum.config import default_config
from ebmsum.documents.ebm_corpus import read_corpus
from ebmsum.evaluation import peer
from ebmsum.evaluation.splits import TRAINING_SPLITS, split_of
from ebmsum.evaluation.tasks import answerable, examples
from ebmsum.systems import lexrank
from ebmsum.systems.summariser import Files


def measure(data: Path, files: Files) -> dict[str, float]:
    items = [
        example.item
        for question in read_corpus(data / "ebm")
        if split_of(question.id) in TRAINING_SPLITS
        for example in filter(answerable, examples(question, "question"))
    ]
    ours, theirs = (
        [{one.text for one in answer.sentences} for answer in map(summarise, items)]
        for summarise in (lexrank.load(default_config(), files), peer.load(default_config(), files))
    )
    pairs = list(zip(ours, theirs, strict=True))
    return {
        "same_sentences": sum(len(a & b) for a, b in pairs) / sum(map(len, theirs)),
        "same_answers": sum(a == b for a, b in pairs) / len(pairs),
    }
