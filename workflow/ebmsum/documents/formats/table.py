"""Records in a CSV, TSV or xlsx table, under any exporter's headings."""

from collections.abc import Iterable, Iterator

from ebmsum.documents.document import Document
from ebmsum.documents.fields import field_of, from_named
from ebmsum.documents.formats.sheets import Row

COLUMNS = '"title" and "abstract"'


def is_header(cells: list[str]) -> bool:
    """Whether the cells name two fields, or are short names of which one is the abstract."""
    names = [cell for cell in cells if cell.strip()]
    found = {field_of(name) for name in names if len(name) < 80} - {""}
    if len(found) > 1:
        return bool(found & {"title", "abstract", "pmid"})
    # A line that only says "Abstract" is a heading in plain text.
    return names == ["abstract"] or (
        len(names) > 1
        and "abstract" in map(str.lower, names)
        and all(len(name.split()) < 4 for name in names)
    )


def parse(rows: Iterable[Row]) -> Iterator[Document]:
    """One document per row."""
    return (from_named(cells) for _, cells in rows)
