"""A workflow dataset: the EBM corpus, JSON Lines, or a sheet of questions."""

import hashlib
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from ebmsum.documents import ebm_corpus
from ebmsum.documents.abstracts import one_line
from ebmsum.documents.content import chunks, decode, naming, whole
from ebmsum.documents.document import Document
from ebmsum.documents.fields import simple_name, split_pmids
from ebmsum.documents.formats import json_lines, sheets
from ebmsum.documents.merging import merge_duplicates
from ebmsum.documents.question import Explanation, Question, Snip
from ebmsum.documents.reading import files_in, identified, read_all, with_unique_ids
from ebmsum.errors import EbmsumError

_COLUMNS = '"question" and "files" or "pmids"'
_HEADINGS = {
    heading: column
    for column, headings in {
        "id": "id questionid",
        "question": "question questions clinicalquestion",
        "files": "files file",
        "pmids": "pmids pmid pubmedids pubmedid",
        "reference": "reference referenceanswer answer",
    }.items()
    for heading in headings.split()
}


@dataclass(frozen=True)
class _Entry:
    """A question as its dataset lists it, before any other file is opened."""

    place: str
    id: str
    question: str
    reference: str
    files: list[str]
    pmids: list[str]
    documents: list[dict[str, Any]]
    snips: tuple[Snip, ...]


def read_dataset(path: Path, wanted: Callable[[str], bool]) -> Iterator[Question]:
    """The questions whose ids are wanted. No document of any other question is read."""
    if path.is_dir():
        yield from ebm_corpus.read_corpus(path, wanted)
        return
    for entry in _entries(path):
        if wanted(entry.id):
            with naming(f"{path}: {entry.place}"):
                question = _question(entry, path.parent)
            yield question


def fingerprints(path: Path) -> dict[str, str]:
    """Each question's id, with a digest of its row and of the bytes of its files."""
    if path.is_dir():
        return {id: _digest(row, files) for id, row, files in ebm_corpus.sources(path)}
    digests = {}
    for entry in _entries(path):
        row = [value for name, value in vars(entry).items() if name != "place"]
        with naming(f"{path}: {entry.place}"):
            files = [file for name in entry.files for file in files_in(path.parent / name)]
            digests[entry.id] = _digest(json.dumps(row, default=repr).encode(), files)
    return digests


def has_references(path: Path) -> bool:
    """Whether any question has a reference answer to be scored against."""
    return path.is_dir() or any(entry.reference for entry in _entries(path))


def has_snips(path: Path) -> bool:
    """Whether the dataset says what its documents contribute, as `snip` and `abstract` need."""
    return path.is_dir() or any(
        entry.snips or any(document.get("reference") for document in entry.documents)
        for entry in _entries(path)
    )


def _digest(row: bytes, files: list[Path]) -> str:
    digest = hashlib.sha256(row)
    for file in files:
        with naming(file), file.open("rb", buffering=0) as stream:
            # The name counts, since it is the id of a record that has no other.
            digest.update(b"\0" + file.name.encode(errors="replace") + b"\0")
            while block := stream.read(1 << 16):
                digest.update(block)
    return digest.hexdigest()


def _entries(path: Path) -> list[_Entry]:
    entries: dict[str, _Entry] = {}
    with naming(path), path.open("rb") as file:
        for place, row in _rows(whole(chunks(file))):
            entry = _entry(row, place)
            if entry.id in entries:
                raise EbmsumError(
                    f"{place}: the id {entry.id} is already used at {entries[entry.id].place}. "
                    "Give each question an id of its own."
                )
            entries[entry.id] = entry
        if not entries:
            raise EbmsumError("the dataset has no questions. Add one a row.")
    return list(entries.values())


def _rows(content: bytes) -> Iterator[tuple[str, dict[str, Any]]]:
    if content.startswith(sheets.ZIP):
        rows = sheets.workbook_rows(content, _is_header, _COLUMNS)
    else:
        text = decode(content)
        if json_lines.START.match(text):
            return json_lines.objects(text)
        header = sheets.find_header(text, _is_header)
        if not header:
            raise EbmsumError(f"neither JSON Lines nor a sheet with the columns {_COLUMNS}.")
        rows = sheets.text_rows(text, *header)
    return ((place, _filled(cells)) for place, cells in rows)


def _is_header(cells: list[str]) -> bool:
    columns = {_HEADINGS.get(simple_name(cell)) for cell in cells}
    return "question" in columns and bool(columns & {"files", "pmids"})


def _filled(cells: list[tuple[str, str]]) -> dict[str, str]:
    """A row's filled cells by column; files and PMIDs may spread over several columns."""
    row: dict[str, str] = {}
    for heading, cell in cells:
        if (column := _HEADINGS.get(simple_name(heading))) and cell.strip():
            if column not in row:
                row[column] = cell
            elif column in ("files", "pmids"):
                row[column] += f";{cell}"
    return row


def _entry(row: dict[str, Any], place: str) -> _Entry:
    def text(key: str) -> str:
        return json_lines.as_text(row.get(key), key, place).strip()

    def items(key: str, split: Callable[[str], list[str]]) -> list[str]:
        values = row[key] if isinstance(row.get(key), list) else split(text(key))
        return list(filter(None, (json_lines.as_text(item, key, place).strip() for item in values)))

    try:
        documents = msgspec.convert(row.get("documents") or [], list[dict[str, Any]])
        snips = msgspec.convert(row.get("snips") or [], tuple[Snip, ...])
    except msgspec.ValidationError as error:
        raise EbmsumError(f'{place}: malformed "documents" or "snips": {error}.') from None
    question = one_line(text("question"))
    if not question:
        raise EbmsumError(f'{place}: no "question". Write one, or delete the row.')
    if not row.keys() & {"documents", "files", "pmids"}:
        raise EbmsumError(f'{place}: the question needs "documents", "files" or "pmids".')
    return _Entry(
        place=place,
        # A digest, unlike a row number, keeps a question's split when rows are inserted.
        id=text("id") or f"q{hashlib.sha256(question.encode()).hexdigest()[:8]}",
        question=question,
        reference=text("reference") or " ".join(snip.text for snip in snips),
        files=[name.replace("\\", "/") for name in items("files", re.compile(r"[;|\n]").split)],
        pmids=items("pmids", split_pmids),
        documents=documents,
        snips=snips,
    )


def _question(entry: _Entry, folder: Path) -> Question:
    places = [f"document {number}" for number in range(1, len(entry.documents) + 1)]
    documents = list(
        identified(map(json_lines.to_document, entry.documents, places, strict=True), entry.id)
    )
    documents += read_all(folder / name for name in entry.files)
    unknown: list[str] = []
    if entry.pmids:
        from ebmsum.documents.pubmed import fetch

        fetched, unknown = fetch(entry.pmids)
        documents += fetched
    documents = with_unique_ids(documents)
    studies, absorbed = merge_duplicates(documents)
    moved = {copy.id: id for copy, id in absorbed}
    snips = tuple(
        Snip(
            snip.id, snip.text, snip.grade, tuple(_cite(long, moved) for long in snip.explanations)
        )
        for snip in entry.snips or _own_snips(entry, documents, places)
    )
    cited = (id for snip in snips for long in snip.explanations for id in long.documents)
    known = {study.id for study in studies}
    missing = dict.fromkeys([*unknown, *(id for id in cited if id not in known)])
    return Question(
        entry.id, entry.question, tuple(studies), entry.reference, snips, tuple(missing)
    )


def _own_snips(entry: _Entry, documents: list[Document], places: list[str]) -> tuple[Snip, ...]:
    """One snip that holds the question's reference, explained by the documents' references."""
    explanations = tuple(
        Explanation(f"1_{number}", text, (document.id,))
        for number, (row, document, place) in enumerate(
            zip(entry.documents, documents, places, strict=False), 1
        )
        if (text := json_lines.as_text(row.get("reference"), "reference", place))
    )
    return (Snip("1", entry.reference, "", explanations),) if explanations else ()


def _cite(long: Explanation, moved: dict[str, str]) -> Explanation:
    ids = dict.fromkeys(moved.get(id, id) for id in long.documents)
    return Explanation(long.id, long.text, tuple(ids))
