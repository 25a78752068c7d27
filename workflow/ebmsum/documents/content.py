"""A file's bytes and text, within the limits on input."""

import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ebmsum.errors import EbmsumError

MEGABYTE = 1_000_000
# XML is streamed; all else is held whole. 50,000 records take about 1,000 and 250 MB.
MAX_XML_BYTES = 2000 * MEGABYTE
MAX_TEXT_BYTES = 500 * MEGABYTE
MAX_RECORD_BYTES = 16 * MEGABYTE
MAX_RECORDS = 200_000
MAX_ABSTRACT_CHARACTERS = 100_000
# Real exports shrink about tenfold; the format's own maximum is a thousandfold.
MAX_EXPANSION = 500

_CHUNK = 1 << 18
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
_BINARY = {
    b"%PDF": "a PDF",
    b"\xd0\xcf\x11\xe0": "an old Excel or Word file",
    b"{\\rtf": "an RTF file",
    b"\xfd7zXZ": "an xz archive",
    b"BZh9": "a bzip2 archive",
}
EXPORT_ADVICE = "Export the records as PubMed, RIS, BibTeX, CSV, xlsx or JSON Lines."


@contextmanager
def naming(name: str | Path) -> Iterator[None]:
    """Turn whatever goes wrong while a file is read into one line that starts with its name."""
    try:
        yield
    except gzip.BadGzipFile, zlib.error, EOFError:
        cause = "the compressed data is damaged or cut short. Download it again."
    except FileNotFoundError:
        cause = "no such file or folder. Check the path."
    except OSError as error:
        cause = f"cannot be read ({error.strerror})."
    except EbmsumError as error:
        cause = str(error)
    else:
        return
    line = "".join(letter if letter.isprintable() else " " for letter in f"{name}: {cause}")
    raise EbmsumError(line) from None


def chunks(file: BinaryIO) -> Iterator[bytes]:
    """The content piece by piece, unpacked if it is gzipped."""
    if not file.seekable():
        file = io.BytesIO(whole(iter(lambda: file.read(_CHUNK), b"")))
    check_size(file.seek(0, io.SEEK_END), MAX_XML_BYTES)
    file.seek(0)
    packed = file.read(2) == b"\x1f\x8b"
    file.seek(0)
    stream = gzip.GzipFile(fileobj=file) if packed else file
    size = 0
    while chunk := stream.read(_CHUNK):
        size += len(chunk)
        check_size(size, MAX_XML_BYTES)
        check_expansion(size, file.tell())
        yield chunk


def whole(pieces: Iterable[bytes]) -> bytes:
    """The pieces joined, for a format that cannot be streamed."""
    content = io.BytesIO()
    for piece in pieces:
        content.write(piece)
        check_size(content.tell(), MAX_TEXT_BYTES)
    return content.getvalue()


def check_size(size: int, limit: int) -> None:
    """Refuse content beyond a limit."""
    if size > limit:
        raise EbmsumError(f"larger than the limit of {limit // MEGABYTE:,} MB. Split it.")


def check_expansion(unpacked: int, packed: int) -> None:
    """Refuse a decompression bomb."""
    if unpacked > max(MAX_RECORD_BYTES, packed * MAX_EXPANSION):
        raise EbmsumError(
            f"unpacks to more than the limit of {MAX_EXPANSION} times its size. If it is a real "
            "export, unpack it first."
        )


def refuse_binary(head: bytes) -> None:
    """Stop at the first bytes of a file that cannot be text."""
    kind = next((kind for magic, kind in _BINARY.items() if head.startswith(magic)), "")
    if kind or bytes(8) in head:
        raise EbmsumError(f"this is {kind or 'binary data'}, which cannot be read. {EXPORT_ADVICE}")


def check_length(text: str) -> None:
    """Refuse a title or an abstract of a length that no real one has."""
    if len(text) > MAX_ABSTRACT_CHARACTERS:
        raise EbmsumError(
            f"the text that starts {text[:40]!r} is longer than the limit of "
            f"{MAX_ABSTRACT_CHARACTERS:,} characters. Give abstracts, not full texts."
        )


def decode(content: bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252, with `\\n` between lines."""
    import chardet

    refuse_binary(content[:_CHUNK])
    # Left to choose among all code pages, it takes English with a few accents for another language.
    found = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=_ENCODINGS)
    try:
        text = content.decode(found["encoding"]) if found["encoding"] else "\0"
    except UnicodeDecodeError as error:
        raise EbmsumError(
            f"byte {error.start:,}: the text is cut short, binary or in an unknown encoding. "
            "Save it again as UTF-8."
        ) from None
    if "\0" in text:
        raise EbmsumError(f"this is binary data, or text in an unknown encoding. {EXPORT_ADVICE}")
    # Files that were joined with `cat` have byte order marks inside.
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    if not text or text.isspace():
        raise EbmsumError("the file is empty. Export the records again.")
    return text
