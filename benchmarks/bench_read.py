"""Reading exports, against pubmed_parser for PubMed XML and rispy for RIS.

rispy only splits the tags; our time also covers decoding, identifiers and tidying each abstract.
"""

import gzip
from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from xml.sax.saxutils import escape

import pubmed_parser
import rispy
from benchmarks.timing import Setting, Timing, seconds

from ebmsum.bundle import EXAMPLE
from ebmsum.documents.datasets import read_dataset
from ebmsum.documents.document import Document
from ebmsum.documents.reading import read
from ebmsum.text.sections import sections

_SIZES = {"small": 200, "large": 5000}
# About what a real record has.
_AUTHORS, _HEADINGS, _REFERENCES = 6, 12, 20


def run(setting: Setting) -> Iterator[Timing]:
    example = [one for item in read_dataset(EXAMPLE, lambda id: True) for one in item.documents]
    for size, count in _SIZES.items():
        records = list(enumerate(islice(cycle(example), count), 90_000_000))
        xml, ris = setting.scratch / f"{size}.xml.gz", setting.scratch / f"{size}.ris"
        articles = "".join(_article(*record) for record in records)
        xml.write_bytes(
            gzip.compress(f"<PubmedArticleSet>{articles}</PubmedArticleSet>".encode(), 1)
        )
        ris.write_text("".join(_ris(*record) for record in records), encoding="utf-8")
        for feature, path, name, peer in (
            ("read_pubmed_xml", xml, "pubmed_parser", _pubmed_parser_titles),
            ("read_ris", ris, "rispy", _rispy_titles),
        ):
            assert [document.title for document in read(path)] == peer(path)
            ours, theirs = seconds(partial(read, path)), seconds(partial(peer, path))
            yield Timing(feature, size, name, ours, theirs)


def _pubmed_parser_titles(path: Path) -> list[str]:
    return [record["title"] for record in pubmed_parser.parse_medline_xml(str(path))]


def _rispy_titles(path: Path) -> list[str]:
    return [record["title"] for record in rispy.load(path, encoding="utf-8")]


def _article(pmid: int, document: Document) -> str:
    abstract = "".join(
        f'<AbstractText Label="{label}">{escape(document.abstract[start:end])}</AbstractText>'
        for label, start, end in sections(document.abstract)
    )
    author = (
        "<Author><LastName>Roy</LastName><ForeName>Bo</ForeName><Initials>B</Initials>"
        "<AffiliationInfo><Affiliation>Department of Examples</Affiliation></AffiliationInfo>"
        "</Author>"
    )
    headings = "".join(
        f'<MeshHeading><DescriptorName UI="D{number}">Topic {number}</DescriptorName></MeshHeading>'
        for number in range(_HEADINGS)
    )
    reference = (
        "<Reference><Citation>Invented J. 2001;1:1.</Citation>"
        '<ArticleIdList><ArticleId IdType="pubmed">1</ArticleId></ArticleIdList></Reference>'
    )
    return (
        f"<PubmedArticle><MedlineCitation><PMID>{pmid}</PMID><Article><Journal><JournalIssue>"
        f"<PubDate><Year>{document.year}</Year></PubDate></JournalIssue>"
        f"<Title>{document.journal}</Title></Journal><ArticleTitle>{document.title}</ArticleTitle>"
        f"<Abstract>{abstract}</Abstract><AuthorList>{author * _AUTHORS}</AuthorList></Article>"
        f"<MeshHeadingList>{headings}</MeshHeadingList></MedlineCitation><PubmedData>"
        f'<ArticleIdList><ArticleId IdType="doi">10.5555/{pmid}</ArticleId></ArticleIdList>'
        f"<ReferenceList>{reference * _REFERENCES}</ReferenceList></PubmedData></PubmedArticle>\n"
    )


def _ris(pmid: int, document: Document) -> str:
    fields = [
        ("TY", "JOUR"),
        ("TI", document.title),
        *[("AU", "Roy, Bo")] * _AUTHORS,
        *[("KW", "Topic")] * _HEADINGS,
        ("JO", document.journal),
        ("PY", document.year),
        ("AB", " ".join(document.abstract.split())),
        ("DO", f"10.5555/{pmid}"),
        ("AN", pmid),
        ("ER", ""),
    ]
    return "".join(f"{tag}  - {value}\n" for tag, value in fields) + "\n"
