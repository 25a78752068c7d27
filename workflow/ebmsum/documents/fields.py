"""What exporters call a record's fields, and how they write the values."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from ebmsum.documents.abstracts import one_line, plain, tidy_abstract
from ebmsum.documents.document import Document

RETRACTED = "Retracted Publication"
# Links to other papers that bear on trust in this one, by PubMed's XML and MEDLINE names.
NOTICES = (
    ("Retraction in", "RetractionIn", "RIN"),
    ("Retraction of", "RetractionOf", "ROF"),
    ("Partial retraction in", "PartialRetractionIn", "PRIN"),
    ("Retracted and republished in", "RetractedandRepublishedIn", "RRI"),
    ("Corrected and republished in", "CorrectedandRepublishedIn", "CRI"),
    ("Expression of concern in", "ExpressionOfConcernIn", "ECI"),
    ("Expression of concern for", "ExpressionOfConcernFor", "ECF"),
    ("Update in", "UpdateIn", "UIN"),
    ("Update of", "UpdateOf", "UOF"),
    ("Erratum in", "ErratumIn", "EIN"),
    ("Erratum for", "ErratumFor", "EFR"),
)
# Column names without case, spaces or punctuation; the earlier name wins.
NAMES = {
    "id": "id recordid documentid docid",
    "title": "title articletitle documenttitle primarytitle itemtitle papertitle studytitle ti t1",
    "abstract": "abstract abstractnote abstracttext abstracts ab n2 summary text",
    "pmid": "pmid pubmedid medlinepmid pubmed entrezuid pm",
    "doi": "doi di do doilink doiurl",
    "year": "year publicationyear pubyear yearpublished publishedyear yearofpublication py yr "
    "publicationdate datepublished dateofpublication pubdate date dp shortdetails",
    "journal": "journal journaltitle journalname sourcetitle publicationtitle journalbook "
    "containertitle secondarytitle booktitle venue jn source so",
    "authors": "authors author authornames authorstring authorfullnames au",
    "publication_types": "publicationtypes documenttype dt publicationtype pubtype doctype pt",
    "mesh_headings": "meshheadings meshterms mesh meshsubjectheadings mh",
    "notices": "notices",
    "notes": "extra notes note annote comments cm identifiers url",
}
_FIELDS = {name: field for field, names in NAMES.items() for name in names.split()}
_RANKS = {name: rank for rank, name in enumerate(_FIELDS)}
_MEDLINE = re.compile(r"(?i)^(?!.*(?:embase|central)).*(?:pubmed|medline|\bnlm\b|\bmed$|cmedm|mdc)")
_NAME_WITH_INITIALS = re.compile(r"[^,]+ (?:[^\Wa-z\d_][.-]{0,2}){1,4}\.?")
_DOI = re.compile(r"\b10\.\d[\d.]{0,12}/\S+")
_PMID = re.compile(r"(?i:pmid|pubmed|medline)?[ :]*0*([1-9]\d{0,8})(?:\.0)?(?![\w/-]|[.,]\d)")
_GROUPED = re.compile(r"(?<!\d)\d{1,3}([,. '’])\d{3}(?:\1\d{3})?(?!\d)")
_PMID_IN_NOTE = re.compile(
    r"(?i)(?:\bPMID:? *|\bPUBMED:? +|/pubmed/|pubmed\.ncbi\.nlm\.nih\.gov/)([1-9]\d{0,8})\b"
)
_COMMENT = re.compile(r"(?i)\bcomment (?:in|on)\b[^\n]*")
_YEAR = re.compile(r"(?<!\d)(1[6-9]\d\d|20\d\d)(?:[01]\d[0-3]\d)?(?!\d)")
_NOTICE_IN_NOTE = re.compile(rf"(?i)\b({'|'.join(name for name, _, _ in NOTICES)}) ?: *([^\n]*)")


@lru_cache(maxsize=4096)
def simple_name(heading: str) -> str:
    """A column's heading without case, spaces, punctuation or a plural `(s)`."""
    return re.sub(r"\(s\)|[\W_]", "", heading.casefold())


def field_of(heading: str) -> str:
    """The field that a column or key holds, or empty."""
    return _FIELDS.get(simple_name(heading), "")


def rank_of(heading: str) -> int:
    """Of two headings for one field, the better has the lower rank."""
    return _RANKS[simple_name(heading)]


def bare_pmid(text: str) -> str:
    """The number in a text such as `PUBMED 123`, or empty."""
    found = _PMID.match(_ungrouped(text).strip())
    return found[1] if found else ""


def split_pmids(text: str) -> list[str]:
    """The items of a typed list of PMIDs, unchecked."""
    return re.findall(r"[^\s,;|]+", re.sub(r"(?i)pmid:?", " ", _ungrouped(text)))


def _ungrouped(text: str) -> str:
    """A spreadsheet's `30,922,926` or `30 922 926` is one paper, and `30` is another."""
    text = unicodedata.normalize("NFKC", text)
    return _GROUPED.sub(lambda number: number[0].replace(number[1], ""), text)


def bare_doi(text: str) -> str:
    """The DOI in a text such as `https://doi.org/10.1000/x`, or empty."""
    found = _DOI.search(text.replace("%2F", "/"))
    return found[0].rstrip(".,;") if found else ""


def first_year(text: str) -> int | None:
    """The year in a date, however that is written."""
    found = _YEAR.search(text)
    return int(found[1]) if found else None


def split_list(text: str) -> tuple[str, ...]:
    """The items of a list that is held in one cell."""
    return tuple(filter(None, map(one_line, text.replace("|", ";").replace("\n", ";").split(";"))))


def accession_pmids(numbers: list[str], database: str) -> list[str]:
    """The accession numbers that are PMIDs: those of PubMed, or of no named database."""
    if database.strip():
        return numbers if _MEDLINE.search(database) else []
    # A small number is more likely a reference manager's counter.
    return [number for number in numbers if re.fullmatch(r"\s*\d{5,8}\s*", number)]


def from_named(named: Iterable[tuple[str, str]]) -> Document:
    """A document from the values of a record under any exporter's headings."""
    cells: dict[str, list[str]] = defaultdict(list)
    for heading, value in named:
        cells[simple_name(heading)] += [value] if value.strip() else []
    values: dict[str, list[str]] = defaultdict(list)
    for name in sorted(cells.keys() & _FIELDS.keys(), key=rank_of):
        if _FIELDS[name] != "authors" or not values["authors"]:
            values[_FIELDS[name]] += cells[name]
    if "ti" in cells and cells.keys() & {"ut", "de", "vn"}:
        values["id"] = []  # In Web of Science and Ovid, ID holds keywords.
    if database := " ".join(cells["db"] + cells["database"] + cells["source"][:1]):
        numbers = cells["ui"] + cells["uniqueidentifier"] + cells["externalid"]
        values["pmid"] += accession_pmids(numbers, database)
    return build(values)


def _people(names: str) -> list[str]:
    """`Lee K, Roy AB` is two people, and `Lee, Kim` is one."""
    parts = names.split(", ")
    return parts if len(parts) > 1 and _NAME_WITH_INITIALS.fullmatch(parts[0]) else [names]


def build(values: Mapping[str, Sequence[str]]) -> Document:
    """A document from an exporter's raw values for each field of `NAMES`, the best one first."""

    def every(field: str) -> list[str]:
        return list(filter(str.strip, values.get(field, ())))

    def first(found: Iterable[str]) -> str:
        return next(filter(None, found), "")

    def listed(field: str) -> tuple[str, ...]:
        return split_list(unicodedata.normalize("NFC", ";".join(values.get(field, ()))))

    title, notes = plain(first(every("title"))), "\n".join(every("notes"))
    pmids = every("pmid") + _PMID_IN_NOTE.findall(_NOTICE_IN_NOTE.sub("", _COMMENT.sub("", notes)))
    # Web of Science abbreviates "journal" to J.
    types = tuple(kind for kind in listed("publication_types") if len(kind) > 1)
    if "retracted" in map(str.casefold, types):
        types += (RETRACTED,)
    noted = (f"{kind.capitalize()}: {cited}" for kind, cited in _NOTICE_IN_NOTE.findall(notes))
    return Document(
        id=one_line(first(every("id"))),
        title=title,
        abstract=first(map(tidy_abstract, every("abstract"))),
        pmid=first(map(bare_pmid, pmids)),
        doi=first(map(bare_doi, every("doi"))),
        year=next(filter(None, map(first_year, every("year"))), None),
        journal=plain(first(every("journal"))),
        authors=tuple(name for names in listed("authors") for name in _people(names)),
        publication_types=tuple(dict.fromkeys(types)),
        mesh_headings=tuple(
            dict.fromkeys(term.split("/")[0].strip("* ") for term in listed("mesh_headings"))
        ),
        notices=tuple(map(one_line, (*every("notices"), *noted))),
    )
