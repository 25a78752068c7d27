"""The work of `ebmsum ask`: gather the records, answer, and write each output."""

import os
import shutil
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from ebmsum.api import answer_item
from ebmsum.asking.intake import checked_question, screened_item
from ebmsum.asking.limits import Limits
from ebmsum.cli.parser import STANDARD_INPUT
from ebmsum.cli.streams import say, show
from ebmsum.documents.document import Document
from ebmsum.documents.reading import files_in, read_all, require_abstracts
from ebmsum.errors import EbmsumError
from ebmsum.presentation.exports import as_csv, as_json, as_ris
from ebmsum.presentation.markdown import as_markdown
from ebmsum.presentation.text import as_text
from ebmsum.presentation.view import View, view_of
from ebmsum.systems.summariser import Skipped

if TYPE_CHECKING:
    from ebmsum.documents.pubmed import Search

# From about here on the wait is a second or more.
_MANY_RECORDS = 1_000
_MANY_BYTES = 20 * 2**20
# Longer lines are hard to read.
_WIDEST = 100


@dataclass
class _Gathered:
    """The records from every source, and what there is to say about PubMed's."""

    documents: list[Document]
    unknown: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    search: Search | None = None


def answer_and_show(options: Namespace) -> None:
    """All that can be checked is checked before anything is read or fetched."""
    question, limits = checked_question(options.question), Limits(options.sentences, options.words)
    inputs = list(_statuses(options.files))
    _check_outputs([path for path in (options.csv, options.ris) if path], inputs)
    if (size := sum(status.st_size for status in inputs)) > _MANY_BYTES:
        say(f"Reading {size / 2**20:,.0f} MB.")
    gathered = _gather(options)
    if len(gathered.documents) >= _MANY_RECORDS:
        say(f"Answering from {len(gathered.documents):,} records with {options.system}.")

    item = screened_item(question, gathered.documents, options.exclude)
    answer = answer_item(item, options.system, limits, options.umls, options.explain)
    answer = replace(
        answer,
        notes=(*answer.notes, *gathered.notes),
        skipped=(*answer.skipped, *gathered.unknown),
    )
    view = view_of(answer, item.documents, gathered.search)
    for path, export in ((options.csv, as_csv), (options.ris, as_ris)):
        if path:
            _write(path, export(view))
    encoding = sys.stdout.encoding if options.format == "text" else "utf-8"
    show([_FORMATS[options.format](view)], encoding)


def _gather(options: Namespace) -> _Gathered:
    gathered = _Gathered(read_all(options.files))
    if options.pmids or options.search is not None:
        _add_from_pubmed(gathered, options)
    else:
        require_abstracts(gathered.documents, options.files)
    return gathered


def _add_from_pubmed(gathered: _Gathered, options: Namespace) -> None:
    from ebmsum.documents import pubmed

    if options.pmids:
        say("Fetching records from PubMed.")
        fetched, unknown = pubmed.fetch(options.pmids)
        gathered.documents += fetched
        gathered.unknown += [Skipped(pmid, "", "not found in PubMed") for pmid in unknown]
    if options.search is not None:
        say("Searching PubMed.")
        found, gathered.search = pubmed.search(options.search, options.limit)
        gathered.documents += found
        if len(found) < gathered.search.total:
            gathered.notes.append(
                f"Only the best {len(found):,} of PubMed's {gathered.search.total:,} matches were "
                "fetched. Raise --limit or narrow the search."
            )


def _statuses(names: Iterable[str]) -> Iterator[os.stat_result]:
    """The status of every file to be read; the reader reports those that are missing."""
    for name in names:
        if name == STANDARD_INPUT:
            yield os.fstat(0)
        else:
            yield from (file.stat() for file in files_in(Path(name)) if file.exists())


def _check_outputs(outputs: list[Path], inputs: list[os.stat_result]) -> None:
    if len({path.resolve() for path in outputs}) < len(outputs):
        raise EbmsumError(f"{outputs[0]}: --csv and --ris name the same file. Give each its own.")
    for path in outputs:
        if path.exists() and any(os.path.samestat(path.stat(), status) for status in inputs):
            raise EbmsumError(f"{path}: is also an input, and would be lost. Choose another name.")


def _write(path: Path, text: str) -> None:
    try:
        path.write_bytes(text.encode())
    except OSError as error:
        raise EbmsumError(
            f"{path}: cannot be written ({error.strerror}). Choose another place."
        ) from None


def _as_terminal_text(view: View) -> str:
    width = min(shutil.get_terminal_size().columns, _WIDEST) if sys.stdout.isatty() else None
    return as_text(view, width)


def _as_html(view: View) -> str:
    from ebmsum.presentation.page import as_html

    return as_html(view)


_FORMATS: dict[str, Callable[[View], str]] = {
    "text": _as_terminal_text,
    "markdown": as_markdown,
    "json": as_json,
    "html": _as_html,
}
