"""Concept mapping against BC5CDR and the NCBI disease corpus: document-level F1 by MeSH code."""

import gzip
import re
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from mmlite import MetaMapLite
from mmlite.config import Settings
from mmlite.index.build import build_index

from ebmsum.config import default_config
from ebmsum.documents.document import Document
from ebmsum.knowledge.mapper import ConceptMapper
from ebmsum.knowledge.rrf import Release
from ebmsum.knowledge.term_table import groups_of

CORPORA = {
    "bc5cdr_train": "CDR_TrainingSet.PubTator.txt.gz",
    "bc5cdr_dev": "CDR_DevelopmentSet.PubTator.txt.gz",
    "ncbi_dev": "NCBIdevelopset_corpus.txt",
}
Label = tuple[str, str, str]
"""A document's id, a semantic group and a code such as `MSH:D003693`."""


def read_pubtator(path: Path) -> tuple[list[Document], set[Label]]:
    """The documents of a corpus and their gold labels; those with no MeSH code are left out."""
    raw = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    documents, gold = [], set()
    for record in raw.decode().strip().split("\n\n"):
        title, abstract, *rows = record.split("\n")
        pmid, _, heading = title.split("|", 2)
        documents.append(Document(pmid, abstract.split("|", 2)[2], heading))
        for fields in (row.split("\t") for row in rows):
            if len(fields) > 5:
                group = "CHEM" if fields[4] == "Chemical" else "DISO"
                gold |= {(pmid, group, f"MSH:{code}") for code in re.findall(r"[CD]\d+", fields[5])}
    return documents, gold


def our_labels(mapper: ConceptMapper, documents: Iterable[Document]) -> set[Label]:
    """Every MeSH code of every mention, as it comes out."""
    return {
        (document.id, group, code)
        for document in documents
        for mention in mapper.map_document(document)
        for group in mention.groups
        for code in mention.codes
        if code.startswith("MSH:")
    }


def mmlite_opener(rrf: Path, folder: Path) -> Callable[[], MetaMapLite]:
    """Build mmlite's index in `folder`; the result opens it, without a tagger."""
    build_index(rrf / "MRCONSO.RRF", rrf / "MRSTY.RRF", folder)
    return lambda: MetaMapLite(Settings(index_directory=folder, enable_postagging=False))


def mesh_labels(rrf: Path) -> dict[str, set[tuple[str, str]]]:
    """Each concept's groups and MeSH codes, which mmlite does not give."""
    release, groups, labels = Release(rrf), defaultdict(set), defaultdict(set)
    for batch in release.batches("MRSTY", ("CUI", "TUI")):
        for cui, tui in batch.iter_rows():
            groups[cui].update(groups_of([tui]))
    for batch in release.batches("MRCONSO", ("CUI", "SAB", "CODE")):
        for cui, _, code in batch.filter(SAB="MSH").unique().iter_rows():
            labels[cui].update((group, f"MSH:{code}") for group in groups[cui])
    return labels


def agreement(prefix: str, found: set[Label], gold: set[Label]) -> dict[str, float]:
    """Micro precision, recall and F1 for each group that the corpus labels."""
    figures = {}
    for name, group in (("diseases", "DISO"), ("chemicals", "CHEM")):
        ours, theirs = ({label for label in side if label[1] == group} for side in (found, gold))
        if theirs:
            right = len(ours & theirs)
            figures[f"{prefix}_{name}_precision"] = right / max(len(ours), 1)
            figures[f"{prefix}_{name}_recall"] = right / len(theirs)
            figures[f"{prefix}_{name}_f1"] = 2 * right / (len(ours) + len(theirs))
    return figures


def measure(data: Path, files: Mapping[str, Path]) -> dict[str, float]:
    mapper = ConceptMapper(files["concepts"], default_config()["concepts"])
    labels, figures = mesh_labels(files["rrf"]), {}
    with tempfile.TemporaryDirectory() as folder:
        peer = mmlite_opener(files["rrf"], Path(folder))()
        for name, file in CORPORA.items():
            documents, gold = read_pubtator(data / "concepts" / file)
            theirs = {
                (document.id, *label)
                for document in documents
                for entity in peer.process_text(f"{document.title} {document.abstract}")
                for evidence in entity.evs
                for label in labels[evidence.cui]
            }
            figures |= agreement(name, our_labels(mapper, documents), gold)
            figures |= agreement(f"mmlite_{name}", theirs, gold)
    return figures
