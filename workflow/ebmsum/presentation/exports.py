"""An answer for other programs: JSON, an evidence table, and the cited records as RIS."""

import csv
import io
from collections.abc import Iterator

from ebmsum.presentation.escaping import json_line, one_line, sheet_cell
from ebmsum.presentation.view import NOTICE, Evidence, View

_COLUMNS = (
    *("citation", "study", "title", "year", "design", "size", "population", "comparator"),
    *("flags", "quoted finding", "link", "search"),
)


def as_json(view: View) -> str:
    """A line of `summaries.jsonl`, with the search and the notice."""
    return json_line({**vars(view.answer), "search": view.search, "notice": NOTICE})


def as_csv(view: View) -> str:
    """One row per quoted finding. The byte order mark tells Excel that it is UTF-8."""
    table = io.StringIO()
    table.write("\ufeff")
    writer = csv.writer(table, quoting=csv.QUOTE_ALL)
    writer.writerow(_COLUMNS)
    for one in view.evidence:
        study = one.study
        facts = (one.number, study.id, study.title, study.year, study.design, study.size)
        limits = (study.population, study.comparator, "; ".join(study.flags))
        for quote in dict.fromkeys(quote.text for quote in one.quotes):
            row = (*facts, *limits, quote, one.link, view.search_line)
            writer.writerow(sheet_cell(str(cell or "")) for cell in row)
    return table.getvalue()


def as_ris(view: View) -> str:
    """The cited records. Each value takes one line, so no text can pass for a tag."""
    return "".join(
        "".join(f"{tag}  - {one_line(value)}\r\n" for tag, value in _tags(one, view) if value)
        + "ER  - \r\n\r\n"
        for one in view.evidence
    )


def _tags(cited: Evidence, view: View) -> Iterator[tuple[str, str]]:
    record = cited.document
    yield from (("TY", "JOUR"), ("ID", record.id), ("TI", record.title))
    yield from (("AU", author) for author in record.authors)
    yield from (("PY", str(record.year or "")), ("JF", record.journal), ("DO", record.doi))
    if cited.link:
        yield from (("DB", "PubMed"), ("AN", record.pmid), ("UR", cited.link))
    yield from (("M3", "; ".join(record.publication_types)), ("AB", record.abstract))
    yield from (("MH", heading) for heading in record.mesh_headings)
    yield from (("N1", notice) for notice in record.notices)
    yield "RN", view.search_line
