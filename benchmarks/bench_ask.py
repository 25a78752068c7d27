"""`ebmsum ask` against a process that runs sumy, start to exit: 6 abstracts, and up to 60."""

import json
import subprocess
import sys
from collections.abc import Iterator
from itertools import islice

from benchmarks.sample_items import sample_examples
from benchmarks.timing import Setting, Timing, seconds

from ebmsum.bundle import EXAMPLE
from ebmsum.documents.datasets import read_dataset
from ebmsum.documents.document import Document
from ebmsum.records import write_records

_USUAL, _MANY = 6, 60
_PEER = """
import sys
from pathlib import Path
from ebmsum.config import default_config
from ebmsum.documents.document import Document
from ebmsum.evaluation import peer
from ebmsum.records import read_records
from ebmsum.systems.summariser import Item

item = Item("ask", sys.argv[1], tuple(read_records(Path(sys.argv[2]), Document)))
sys.stdout.buffer.write(peer.load(default_config(), {})(item).text.encode())
"""


def run(setting: Setting) -> Iterator[Timing]:
    asked = _questions(setting)
    question, usual = min(asked, key=lambda pair: abs(len(pair[1]) - _USUAL))
    others = (document for _, documents in asked for document in documents)
    distinct = {document.id: document for document in (*usual, *others)}
    yield _compare("small", question, usual, setting)
    yield _compare("large", question, list(islice(distinct.values(), _MANY)), setting)


def _questions(setting: Setting) -> list[tuple[str, list[Document]]]:
    """Generated words would be declined as off topic, so the example stands in for the corpus."""
    if setting.ebm:
        items = (example.item for example in sample_examples(setting, "question", 40))
        pairs = [(item.question, item.documents) for item in items]
    else:
        pairs = [(one.text, one.documents) for one in read_dataset(EXAMPLE, lambda id: True)]
    return [(text, [one for one in documents if one.abstract]) for text, documents in pairs]


def _compare(size: str, question: str, documents: list[Document], setting: Setting) -> Timing:
    file = setting.scratch / f"ask-{size}.jsonl"
    write_records(file, documents)

    def ours() -> bytes:
        return _output("-m", "ebmsum", "ask", question, str(file), "--format", "json")

    def theirs() -> bytes:
        return _output("-c", _PEER, question, str(file))

    assert json.loads(ours())["answered"]
    return Timing("ask", size, "sumy", seconds(ours), seconds(theirs, repeats=2))


def _output(*arguments: str) -> bytes:
    return subprocess.run([sys.executable, *arguments], check=True, capture_output=True).stdout
