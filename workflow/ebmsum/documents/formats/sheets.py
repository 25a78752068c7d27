"""The rows of a CSV, TSV or xlsx file, under a header that may have other lines above it."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from ebmsum.documents.content import (
    EXPORT_ADVICE,
    MAX_RECORD_BYTES,
    MAX_TEXT_BYTES,
    check_expansion,
    check_size,
)
from ebmsum.errors import EbmsumError

# A row's place in the file, and each of its cells with the heading above it.
Row = tuple[str, list[tuple[str, str]]]
IsHeader = Callable[[list[str]], bool]

ZIP = b"PK\x03\x04"
_LINES_ABOVE_HEADER = 50
_LINE = re.compile(r"[^\n]*\n|[^\n]+")

csv.field_size_limit(MAX_RECORD_BYTES)


def find_header(text: str, is_header: IsHeader) -> tuple[int, str] | None:
    """Where the header of a delimited text starts, and the delimiter; None if it has none."""
    for line in islice(_LINE.finditer(text), _LINES_ABOVE_HEADER):
        for delimiter in sorted(",\t;|", key=line[0].count, reverse=True):
            cells = next(csv.reader([line[0][:50_000]], delimiter=delimiter, skipinitialspace=True))
            if is_header(cells):
                return line.start(), delimiter
    return None


def text_rows(text: str, start: int, delimiter: str) -> Iterator[Row]:
    """The rows under the header that `find_header` found."""
    # Web of Science quotes nothing, so a title may open with a quotation mark of its own.
    unquoted = text.startswith("PT\t", start)
    reader = csv.reader(
        (line[0] for line in _LINE.finditer(text, start)),
        delimiter=delimiter,
        skipinitialspace=True,
        strict=True,
        quoting=csv.QUOTE_NONE if unquoted else csv.QUOTE_MINIMAL,
    )
    above = line = text.count("\n", 0, start)
    try:
        header = cells = next(reader)
        width = len(_trimmed(header))
        line = above + reader.line_num
        for cells in reader:
            if len(_trimmed(cells)) > len(header):
                raise EbmsumError(
                    f"line {line + 1}: {len(cells)} cells under {len(header)} headings. Put "
                    f"quotation marks around text that holds {delimiter!r}."
                )
            yield from _row(f"line {line + 1}", header, cells)
            line = above + reader.line_num
    except csv.Error as error:
        raise EbmsumError(
            f"line {line + 1}: the row is cut short, or its quotation marks do not match "
            f"({error}). Repair it or export the file again."
        ) from None
    if len(cells) < width and _trimmed(cells) and not text.endswith("\n"):
        raise EbmsumError(f"line {line}: the last row is cut short. Export the file again.")


def workbook_rows(content: bytes, is_header: IsHeader, columns: str) -> Iterator[Row]:
    """The rows of every worksheet that has a header; `columns` says what one would hold."""
    found = False
    for name, rows in _worksheets(content):
        numbered = enumerate(rows, 1)
        above = islice(numbered, _LINES_ABOVE_HEADER)
        if header := next((cells for _, cells in above if is_header(cells)), None):
            found = True
            for number, cells in numbered:
                yield from _row(f"sheet {name}, row {number}", header, cells)
    if not found:
        raise EbmsumError(f"no worksheet has a header row. Name the columns {columns}.")


def _row(place: str, header: list[str], cells: list[str]) -> Iterator[Row]:
    """Nothing for an empty row, or for the header of a second file that was appended."""
    if _trimmed(cells) and cells != header:
        yield place, list(zip(header, cells, strict=False))


def _trimmed(cells: list[str]) -> list[str]:
    end = len(cells)
    while end and not cells[end - 1].strip():
        end -= 1
    return cells[:end]


def _worksheets(content: bytes) -> Iterable[tuple[str, list[list[str]]]]:
    import openpyxl
    from openpyxl.utils.escape import unescape

    def text(value: object) -> str:
        return "" if value is None else unescape(str(value)).replace("\r", "")

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if "xl/workbook.xml" not in archive.namelist():
                raise EbmsumError(f"a zip archive, but not an xlsx workbook. {EXPORT_ADVICE}")
            size = sum(member.file_size for member in archive.infolist())
        check_size(size, MAX_TEXT_BYTES)
        check_expansion(size, len(content))
        with warnings.catch_warnings(action="ignore"):
            workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            sheets = []
            for sheet in workbook.worksheets:
                # Some exporters state a range that leaves rows out.
                sheet.reset_dimensions()
                rows = [_trimmed(list(map(text, row))) for row in sheet.iter_rows(values_only=True)]
                sheets.append((sheet.title, rows))
    except EbmsumError:
        raise
    except Exception:  # openpyxl has no class of its own for a damaged file
        raise EbmsumError("the workbook is damaged or cut short. Save it again.") from None
    return sheets
