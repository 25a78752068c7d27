"""JSON Lines, or a JSON array, of documents. The text is kept exactly as given."""

import json
import re
from collections.abc import Iterator
from typing import Any

import msgspec

from ebmsum.documents.document import Document
from ebmsum.documents.fields import bare_doi, field_of, first_year, split_list
from ebmsum.errors import EbmsumError

START = re.compile(r"\s*(?:\{|\[\s*(?:[\[{\]]|\Z))")
_DECODER = json.JSONDecoder(strict=False)
_SPACE = re.compile(r"\s*")
_LISTS = ("authors", "publication_types", "mesh_headings", "notices")


def parse(text: str) -> Iterator[Document]:
    """One document per object."""
    for place, record in objects(text):
        if "documents" in record:
            raise EbmsumError(
                f"{place}: this is a dataset of questions. List it under `datasets` in "
                "config.yaml, or give one document a line."
            )
        yield to_document(record, place)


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
        except (RecursionError, ValueError):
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
    for key, value in record.items():
        name = key if key in Document.__annotations__ else field_of(key)
        if name in Document.__annotations__ and (name == key or name not in fields):
            if name not in _LISTS:
                value = as_text(value, key, place) if name == key or _plain(value) else ""
            elif isinstance(value, list):
                value = tuple(filter(None, (_name(item, key, place) for item in value)))
            else:
                value = split_list(_name(value, key, place))
            fields[name] = value
    if not fields.keys() & {"title", "abstract"}:
        raise EbmsumError(
            f'{place}: the record has no "title" or "abstract". Write each as '
            '{"id", "title", "abstract"}.'
        )
    fields["year"] = first_year(fields.get("year", ""))
    fields["doi"] = bare_doi(fields.get("doi", ""))
    fields["id"] = fields.get("id", "").strip()
    return Document(**fields)


def as_text(value: object, key: str, place: str) -> str:
    """A string or a number as text; null and pandas' NaN are empty."""
    if not _plain(value):
        raise EbmsumError(f'{place}: "{key}" must be a string, not {type(value).__name__}.')
    if value is None or value != value:
        return ""
    text = str(int(value) if isinstance(value, float) and value.is_integer() else value)
    try:
        msgspec.json.encode(text)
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
