"""The running text that the POS language model learns from: JATS, JSON Lines or plain text."""

import gzip
import io
import json
import lzma
import re
import zlib
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import IO

from lxml import etree

from ebmsum.documents.content import naming
from ebmsum.documents.safe_xml import elements, text_of
from ebmsum.errors import EbmsumError

_OPENERS = {".xz": lzma.open, ".gz": gzip.open}
_JATS = (".nxml", ".xml")
_JSON_LINES = (".jsonl", ".ndjson")
_SUFFIXES = (*_JATS, *_JSON_LINES, ".txt")
# The first of these that a record has is its text.
_FIELDS = ("body", "text", "abstract")
_NOT_PROSE = ("table-wrap", "fig", "disp-formula", "supplementary-material")
_EMPTY_CITATION = re.compile(r" ?[\[(][\s,;–-]*[\])]")
# Text with no blank lines would otherwise be one paragraph, held in memory and given to one job.
_LONGEST_PARAGRAPH = 20_000

UNREADABLE = (OSError, EOFError, lzma.LZMAError, zlib.error)
"""What reading a missing, cut or corrupt file raises."""


def open_bytes(path: Path) -> IO[bytes]:
    """The file's content, decompressed if its name ends in `.xz` or `.gz`."""
    return _OPENERS.get(path.suffix, open)(path, "rb")  # type: ignore[operator]


def corpus_files(paths: Iterable[Path]) -> list[Path]:
    """The files named, and the text files at any depth of the folders named, in a fixed order."""
    files: list[Path] = []
    for path in map(Path, paths):
        if not path.exists():
            raise EbmsumError(f"{path}: no such file or folder; correct pos_lm.corpus")
        inside = (file for file in path.rglob("*") if _format(file) in _SUFFIXES and file.is_file())
        found = sorted(inside) if path.is_dir() else [path]
        if not found:
            raise EbmsumError(
                f"{path}: holds no {', '.join(_SUFFIXES)} file; correct pos_lm.corpus"
            )
        files += found
    return files


def paragraphs(path: Path) -> Iterator[str]:
    """The body paragraphs of one file, as they are read."""
    try:
        with open_bytes(path) as stream:
            if _format(path) in _JATS:
                with naming(path):
                    yield from _jats(stream)
            else:
                lines = io.TextIOWrapper(stream, "utf-8-sig")
                yield from (
                    _json_lines(lines, path) if _format(path) in _JSON_LINES else _text(lines)
                )
    except UnicodeDecodeError:
        raise EbmsumError(f"{path}: not UTF-8 text; convert it or leave it out") from None
    except UNREADABLE as error:
        raise EbmsumError(f"{path}: cannot be read ({error}); replace it or leave it out") from None


def _format(path: Path) -> str:
    return (path.with_suffix("") if path.suffix in _OPENERS else path).suffix.lower()


def _jats(stream: IO[bytes]) -> Iterator[str]:
    for body in elements(iter(partial(stream.read, io.DEFAULT_BUFFER_SIZE), b""), ["{*}body"]):
        etree.strip_elements(body, *(f"{{*}}{name}" for name in _NOT_PROSE), with_tail=False)
        for citation in body.findall(".//{*}xref[@ref-type='bibr']"):
            citation.text = ""
            del citation[:]
        for paragraph in body.iter("{*}p"):
            if next(paragraph.iterancestors("{*}p"), None) is None:
                yield _EMPTY_CITATION.sub("", text_of(paragraph))


def _json_lines(lines: Iterable[str], path: Path) -> Iterator[str]:
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
            content = next(record[field] for field in _FIELDS if field in record) or []
            parts = content if isinstance(content, list) else [content]
            texts = [(part["text"] if isinstance(part, dict) else part).strip() for part in parts]
        except ValueError, TypeError, KeyError, AttributeError, StopIteration:
            raise EbmsumError(
                f"{path}, line {number}: not a JSON object with text or a list of paragraphs"
                f" under one of {', '.join(_FIELDS)}; correct or remove the line"
            ) from None
        yield from texts


def _text(lines: Iterable[str]) -> Iterator[str]:
    paragraph = ""
    for line in map(str.strip, lines):
        paragraph += f" {line}"
        if not line or (len(paragraph) > _LONGEST_PARAGRAPH and line.endswith(".")):
            yield paragraph.strip()
            paragraph = ""
    yield paragraph.strip()
