"""Concept mapping from raw text, against mmlite (a port of MetaMapLite) on the same RRF.

Both sides open their index, find abbreviations and negation, and start with nothing remembered.
mmlite runs without its tagger, which is its fastest setting. Building the indexes is not timed.
"""

import json
import tempfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from benchmarks.quality_concepts import mmlite_opener
from benchmarks.timing import Setting, Timing, seconds

from ebmsum.bundle import ROOT
from ebmsum.config import default_config
from ebmsum.documents.document import Document
from ebmsum.documents.ebm_corpus import read_corpus
from ebmsum.knowledge import phrases, variants
from ebmsum.knowledge.mapper import ConceptMapper

_ABSTRACTS = {"small": 30, "large": 1000}


def _abstracts(setting: Setting) -> list[Document]:
    if setting.ebm:
        documents = [one for question in read_corpus(setting.ebm) for one in question.documents]
    else:
        lines = (ROOT / "resources" / "example" / "questions.jsonl").read_text("utf-8").splitlines()
        records = (one for line in lines for one in json.loads(line)["documents"])
        documents = [Document(one["id"], one["abstract"], one["title"]) for one in records]
    return list({one.id: one for one in documents if one.abstract}.values())


def run(setting: Setting) -> Iterator[Timing]:
    abstracts = _abstracts(setting)
    settings = default_config()["concepts"]
    with tempfile.TemporaryDirectory(dir=setting.scratch) as folder:
        peer = mmlite_opener(setting.files["rrf"], Path(folder))
        for size, count in _ABSTRACTS.items():
            documents = list(islice(cycle(abstracts), count))

            def ours(documents: list[Document] = documents) -> None:
                variants.word.cache_clear()
                phrases.TOKENS.clear()
                mapper = ConceptMapper(setting.files["concepts"], settings)
                assert sum(len(mapper.map_document(one)) for one in documents)

            def theirs(documents: list[Document] = documents) -> None:
                lite = peer()
                assert sum(len(lite.process_text(f"{d.title} {d.abstract}")) for d in documents)

            yield Timing("concepts", size, "mmlite", seconds(ours), seconds(theirs, 1))
