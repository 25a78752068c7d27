"""Links between chemicals and disorders that are written about together.

The UMLS relates drugs to what they treat or cause; MeSH's hierarchy does not. A link says only that
two concepts belong to one topic.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby, product
from pathlib import Path

from ebmsum.compression.corpus_text import corpus_files, paragraphs
from ebmsum.config import Settings
from ebmsum.knowledge.mapper import ConceptMapper
from ebmsum.knowledge.mention import Mention
from ebmsum.knowledge.terms import MESH

# Chosen on one half of UMNSRS. Single meetings gain little more there, for four times the links.
_FEWEST_PARAGRAPHS = 2
_LEAST_NPMI = 0.1

_HEADER = """\
# Chemicals, each with the disorders that share paragraphs with it more often than by chance.
# Written by ebmsum.knowledge.cooccurrence.write_links. A link is not a medical claim.
"""


def write_links(corpus: Iterable[Path], concepts: Path, out: Path, settings: Settings) -> None:
    """List the links in a `corpus` as for `pos_lm`, given a concept index and its `settings`."""
    # A concept counts wherever it stands in its phrase.
    mapper = ConceptMapper(concepts, {**settings, "min_score": 0})
    texts = (text for path in corpus_files(corpus) for text in paragraphs(path))
    pairs = linked_pairs(mapper.map_texts([text])[0] for text in texts)
    lines = (
        f"{chemical}\t{' '.join(disorder for _, disorder in group)}\n"
        for chemical, group in groupby(pairs, lambda pair: pair[0])
    )
    out.write_text(_HEADER + "".join(lines), "utf-8")


def linked_pairs(paragraphs: Iterable[Sequence[Mention]]) -> list[tuple[str, str]]:
    """Sorted codes of the chemicals and disorders with enough normalised mutual information."""
    total = 0
    alone: Counter[str] = Counter()
    together: Counter[tuple[str, str]] = Counter()
    for mentions in paragraphs:
        chemicals, disorders = (
            {_code(mention) for mention in mentions if group in mention.groups}
            for group in ("CHEM", "DISO")
        )
        total += 1
        alone.update(chemicals | disorders)
        together.update(product(chemicals, disorders))
    return sorted(
        (chemical, disorder)
        for (chemical, disorder), count in together.items()
        if count >= _FEWEST_PARAGRAPHS
        and math.log(count * total / (alone[chemical] * alone[disorder]))
        > _LEAST_NPMI * math.log(total / count)
    )


def _code(mention: Mention) -> str:
    """The concept's MeSH code, or else an ontology's own identifier."""
    in_mesh = (code for code in mention.codes if code.startswith(f"{MESH}:"))
    return next(in_mesh, mention.codes[0].partition(":")[2])
