"""JSON Lines, or a JSON array, of documents. The text is kept exactly as given."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ebmsum.documents.abstracts import tidy_abstract
from ebmsum.documents.document import Document
from ebmsum.documents.fields import bare_doi, bare_pmid, field_of, first_year, rank_of, split_list
from ebmsum.errors import EbmsumError

START = re.compile(r"\s*(?:\{|\[\s*(?:[\[{\]]|\Z))")
_DECODER = json.JSONDecoder(strict=False)
_SPACE = re.compile(r"\s*")
_WRAPPERS = ("documents", "records", "articles", "results", "result", "items", "data")
_LISTS = ("authors", "publication_types", "mesh_headings", "notices")


def parse(text: str) -> Iterator[Document]:
    """One document per object, or per item of the list that an object wraps."""
    for place, record in objects(text):
        if "documents" in record and "question" in record:
            raise EbmsumError(
                f"{place}: this is a dataset of questions. List it under `datasets` in "
                "config.yaml, or give one document a line."
            )
        wrapped = _wrapped(record)
        for number, item in enumerate(wrapped, 1):
            yield to_document(item, f"{place}, item {number}")
        if not wrapped:
            yield to_document(record, place)


def _wrapped(record: dict[str, Any]) -> list[dict[str, Any]]:
    """The records in an API's reply, such as Europe PMC's `resultList.result`."""
    if "abstract" in map(field_of, record):
        return []
    inner = record["resultList"] if isinstance(record.get("resultList"), dict) else record
    for key in _WRAPPERS:
        if isinstance(items := inner.get(key), list) and all(isinstance(i, dict) for i in items):
            return items
    return []


def objects(text: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Every object, with its place. Objects may span lines or stand in an array."""
    start, end, line = 0, 0, 1
    while (end := _SPACE.match(text, end).end()) < len(text):  # type: ignore[union-attr]
        line += text.count("\n", start, end)
        start = end
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise EbmsumError(
                f"line {line}: the JSON that starts here is broken or cut short ({error.msg}: "
                f"line {error.lineno}, column {error.colno}). Repair it or export it again."
            ) from None
        except RecursionError, ValueError:
            raise EbmsumError(
                f"line {line}: the JSON is nested too deeply or holds an overlong number. "
                "Give flat records."
            ) from None
        for number, item in enumerate(value if isinstance(value, list) else [value], 1):
            place = f"line {line}" if item is value else f"item {number}"
            if not isinstance(item, dict):
                raise EbmsumError(f'{place}: expected an object, {{"id", "title", "abstract"}}.')
            yield place, item


def to_document(record: dict[str, Any], place: str) -> Document:
    """The document that an object describes. Keys that name no field are ignored."""
    fields: dict[str, Any] = {}
    for key in sorted(filter(field_of, record), key=rank_of):
        name, value = field_of(key), record[key]
        if name in Document.__annotations__ and not fields.get(name):
            fields[name] = _value(name, key, value, place)
    if not fields.keys() & {"title", "abstract"}:
        raise EbmsumError(
            f'{place}: the record has no "title" or "abstract". Write each as '
            '{"id", "title", "abstract"}.'
        )
    fields["year"] = first_year(fields.get("year", ""))
    fields["doi"] = bare_doi(fields.get("doi", ""))
    fields["pmid"] = bare_pmid(fields.get("pmid", ""))
    fields["id"] = fields.get("id", "").strip()
    return Document(**fields)


def _value(name: str, key: str, value: object, place: str) -> str | tuple[str, ...]:
    if name in _LISTS:
        if isinstance(value, list):
            return tuple(filter(None, (_name(item, key, place) for item in value)))
        return split_list(_name(value, key, place))
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = "\n".join(value)
    if not _plain(value) and name not in ("id", "title", "abstract"):
        return ""
    text = as_text(value, key, place)
    # Europe PMC marks its section headings with tags.
    return tidy_abstract(text) if key == "abstractText" else text


def as_text(value: object, key: str, place: str) -> str:
    """A string or a number as text; null and pandas' NaN are empty."""
    if not _plain(value):
        raise EbmsumError(f'{place}: "{key}" must be a string, not {type(value).__name__}.')
    if value is None or value != value:
        return ""
    text = str(int(value) if isinstance(value, float) and value.is_integer() else value)
    try:
        text.encode()
    except UnicodeEncodeError:
        raise EbmsumError(f'{place}: "{key}" holds half a Unicode character. Remove it.') from None
    return text


def _plain(value: object) -> bool:
    return not isinstance(value, list | dict | bool)


def _name(value: object, key: str, place: str) -> str:
    """An item of a list, which citation managers write as an object of name parts."""
    if isinstance(value, dict):
        parts = (value.get(part) for part in ("name", "literal", "family", "given"))
        value = ", ".join(part for part in parts if isinstance(part, str))
    return as_text(value, key, place)
