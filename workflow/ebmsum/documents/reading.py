"""Search results in any format, from files, folders or standard input."""

import io
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from ebmsum.documents.content import MAX_RECORDS, check_length, naming
from ebmsum.documents.detection import parse
from ebmsum.documents.document import Document
from ebmsum.errors import EbmsumError

_STANDARD_INPUT = "standard input"


def read(path: str | Path) -> list[Document]:
    """Every record of a file, or of all files in a folder, in order and with unique ids."""
    return with_unique_ids(_from_path(Path(path)))


def read_bytes(content: bytes, name: str) -> list[Document]:
    """Every record in a file's content; `name` stands for the file in ids and messages."""
    return with_unique_ids(_from_file(io.BytesIO(content), name))


def read_all(paths: Iterable[str | Path]) -> list[Document]:
    """Every record of several files or folders, with ids unique across them; `-` is stdin."""
    documents: list[Document] = []
    for path in paths:
        if path == "-":
            documents += _from_file(sys.stdin.buffer, _STANDARD_INPUT)
        else:
            documents += _from_path(Path(path))
    return with_unique_ids(documents)


def require_abstracts(documents: Sequence[Document], names: Iterable[str | Path]) -> None:
    """Stop, saying how to get abstracts, if none of the documents read from `names` has one."""
    if any(document.abstract.strip() for document in documents):
        return
    pmids = [document.pmid for document in documents if document.pmid]
    example = f" {','.join(pmids[:3])}{',...' * (len(pmids) > 3)}" if pmids else ""
    with naming(", ".join(_STANDARD_INPUT if name == "-" else str(name) for name in names)):
        raise EbmsumError(
            f"no abstracts in {len(documents)} record{'s' * (len(documents) != 1)}. Export again "
            'with abstracts (PubMed\'s CSV never has them: save in the format "PubMed"), '
            f"or fetch them with --pmids{example}."
        )


def files_in(path: Path) -> list[Path]:
    """The file itself, or a folder's files at any depth but for hidden ones and Office's locks."""
    with naming(path):
        if not path.is_dir():
            return [path]
        files = [
            file
            for file in sorted(path.rglob("*"))
            if not any(part.startswith((".", "~$")) for part in file.relative_to(path).parts)
            and file.name not in ("Thumbs.db", "desktop.ini")
            and not file.is_dir()
        ]
        if not files:
            raise EbmsumError("the folder is empty. Put the exported search results in it.")
    return files


def with_unique_ids(documents: Iterable[Document]) -> list[Document]:
    """The documents, with `#2`, `#3`... after an id that an earlier one has."""
    unique = list(documents)
    taken = {document.id for document in unique}
    uses: Counter[str] = Counter()
    for index, document in enumerate(unique):
        uses[document.id] += 1
        if uses[document.id] > 1:
            while (id := f"{document.id}#{uses[document.id]}") in taken:
                uses[document.id] += 1
            taken.add(id)
            unique[index] = replace(document, id=id)
    return unique


def identified(documents: Iterable[Document], name: str) -> Iterator[Document]:
    """The records of one source, each with an id, within the limits on number and length."""
    for number, document in enumerate(documents, 1):
        if number > MAX_RECORDS:
            raise EbmsumError(f"more than the limit of {MAX_RECORDS:,} records. Split the file.")
        check_length(document.title)
        check_length(document.abstract)
        id = document.id or document.pmid or document.doi or f"{name}#{number}"
        yield document if id == document.id else replace(document, id=id)


def _from_path(path: Path) -> Iterator[Document]:
    for file in files_in(path):
        with naming(file):
            stream = file.open("rb")
        with stream:
            yield from _from_file(stream, str(file))


def _from_file(file: BinaryIO, name: str) -> list[Document]:
    short_name = Path(name).name.encode(errors="replace").decode()
    with naming(name):
        documents = list(identified(parse(file), short_name))
        if not documents:
            raise EbmsumError("the file holds no records. Check the search and export it again.")
    return documents
