"""Typed records in JSON Lines, the format of every cached stage that is not an array."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

import msgspec

Record = TypeVar("Record")


def write_records(path: str | Path, records: Iterable[object]) -> None:
    """Write one line per record, as they come."""
    with Path(path).open("wb") as file:
        for record in records:
            file.write(msgspec.json.encode(record) + b"\n")


def read_records(path: str | Path, kind: type[Record]) -> Iterator[Record]:
    """Read what `write_records` wrote, one record at a time."""
    decoder = msgspec.json.Decoder(kind)
    with Path(path).open("rb") as file:
        yield from map(decoder.decode, file)
