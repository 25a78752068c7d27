"""The choice of a reader by a file's content."""

from collections.abc import Iterator
from typing import BinaryIO

from ebmsum.documents.content import chunks, decode, whole
from ebmsum.documents.document import Document
from ebmsum.documents.formats import json_lines


def parse(file: BinaryIO) -> Iterator[Document]:
    """The records of a file."""
    return json_lines.parse(decode(whole(chunks(file))))
