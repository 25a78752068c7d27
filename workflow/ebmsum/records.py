"""Typed records as JSON Lines, JSON or TSV: every cached stage that is not an array."""

import csv
from collections.abc import Iterable, Iterator
from dataclasses import fields
from pathlib import Path

import msgspec


def write_records(path: str | Path, records: Iterable[object]) -> None:
    """Write one line per record, as they come."""
    with Path(path).open("wb") as file:
        for record in records:
            file.write(msgspec.json.encode(record) + b"\n")


def read_records[Record](path: str | Path, kind: type[Record]) -> Iterator[Record]:
    """Read what `write_records` wrote, one record at a time."""
    decoder = msgspec.json.Decoder(kind)
    with Path(path).open("rb") as file:
        yield from map(decoder.decode, file)


def read_shards[Record](paths: Iterable[str | Path], kind: type[Record]) -> Iterator[Record]:
    """The records of several files, one file after another."""
    for path in paths:
        yield from read_records(path, kind)


def write_json(path: str | Path, value: object) -> None:
    """Write one value, indented for people to read."""
    Path(path).write_bytes(msgspec.json.format(msgspec.json.encode(value)) + b"\n")


def read_json[Record](path: str | Path, kind: type[Record]) -> Record:
    """Read what `write_json` wrote."""
    return msgspec.json.decode(Path(path).read_bytes(), type=kind)


def write_table(path: str | Path, kind: type, rows: Iterable[object]) -> None:
    """Write dataclasses of one kind as tab-separated values, under a header of their fields."""
    columns = [field.name for field in fields(kind)]
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter="\t", lineterminator="\n")
        writer.writerow(columns)
        writer.writerows([getattr(row, column) for column in columns] for row in rows)


def read_table[Record](path: str | Path, kind: type[Record]) -> list[Record]:
    """Read what `write_table` wrote."""
    with Path(path).open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t")
        filled = ({column: value or None for column, value in row.items()} for row in rows)
        return [msgspec.convert(row, kind, strict=False) for row in filled]
