"""The UMLS's Rich Release Format: one row a line, each field ended by `|`, nothing quoted."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import IO

import numpy as np
import polars as pl

from ebmsum.errors import EbmsumError
from ebmsum.knowledge.rrf_files import DAMAGE, Part, find_files

COLUMNS = {
    table: tuple(names.split())
    for table, names in {
        "MRCONSO": "CUI LAT TS LUI STT SUI ISPREF AUI SAUI SCUI SDUI SAB TTY CODE STR SRL "
        "SUPPRESS CVF",
        "MRSTY": "CUI TUI STN STY ATUI CVF",
        "MRREL": "CUI1 AUI1 STYPE1 REL CUI2 AUI2 STYPE2 RELA RUI SRUI SAB SL RG DIR SUPPRESS CVF",
        "MRDOC": "DOCKEY VALUE TYPE EXPL",
        "MRSAB": "VCUI RCUI VSAB RSAB SON SF SVER VSTART VEND IMETA RMETA SLC SCC SRL TFR CFR "
        "CXTY TTYL ATNL LAT CENC CURVER SABIN SSN SCIT",
    }.items()
}

_BLOCK_BYTES = 1 << 24


class Release:
    """A META folder, a folder above one, or a release zip; files may be gzipped and split."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        self._files = find_files(self.path)

    @property
    def paths(self) -> list[Path]:
        """The files on disk that the tables and the version are read from."""
        names = ("release.dat", *(f"{table}.RRF" for table in COLUMNS))
        return sorted({part.path for name in names for part in self._files.get(name, ())})

    @cached_property
    def version(self) -> str:
        """The release's name, such as 2024AA, or "unknown" if no file records it."""
        if "MRDOC.RRF" in self._files:
            for batch in self.batches("MRDOC", ("DOCKEY", "VALUE", "EXPL")):
                for name in batch.filter(DOCKEY="RELEASE", VALUE="umls.release.name")["EXPL"]:
                    return name
        for _, block in _blocks(self._files.get("release.dat", [])):
            for line in block.decode(errors="replace").splitlines():
                key, _, name = line.partition("=")
                if key.strip() == "umls.release.name":
                    return name.strip()
        if "MRSAB.RRF" in self._files:
            # IMETA is the release in which a source's version first appeared.
            names = [name for batch in self.batches("MRSAB", ["IMETA"]) for name in batch["IMETA"]]
            return max(names, default="") or "unknown"
        return "unknown"

    def batches(self, table: str, columns: Sequence[str]) -> Iterator[pl.DataFrame]:
        """These columns of a table such as "MRREL", as strings, some megabytes at a time."""
        if f"{table}.RRF" not in self._files:
            raise EbmsumError(
                f"{self.path}: no {table}.RRF here. Use a full release, or a subset that has "
                "MRCONSO, MRSTY and MRREL."
            )
        schema = dict.fromkeys((*COLUMNS[table], "end"), pl.String)
        line = 1
        for part, block in _blocks(self._files[f"{table}.RRF"]):
            data = np.frombuffer(block, np.uint8)
            ends = np.flatnonzero(data == 10)
            if not block.endswith(b"\n"):
                ends = np.append(ends, len(block))
            starts = np.append(0, ends[:-1] + 1)
            counts = np.add.reduceat((data == 124).view(np.uint8), starts, dtype=np.uint8)
            for row in np.flatnonzero(counts != len(COLUMNS[table])):
                raise EbmsumError(f"{part}, line {line + row}: wrong column count.")
            line += len(ends)
            yield pl.read_csv(
                block,
                has_header=False,
                separator="|",
                quote_char=None,
                schema=schema,
                columns=[COLUMNS[table].index(name) for name in columns],
                empty_string_is_null=False,
            ).select(columns)


def _blocks(parts: list[Part]) -> Iterator[tuple[Part, bytes]]:
    rest = b""
    for part in parts:
        try:
            with part.open() as file:
                while block := file.read(_BLOCK_BYTES):
                    block = rest + block
                    end = block.rfind(b"\n") + 1
                    rest = block[end:]
                    if end:
                        yield part, block[:end]
        except DAMAGE as error:
            raise EbmsumError(f"{part}: {error}") from error
    if rest:
        yield parts[-1], rest


def write_rows(file: IO[bytes], table: str, rows: pl.DataFrame, **fields: pl.Expr) -> None:
    """Append `rows` and the `fields` computed from them; any other column is left empty."""
    given: Mapping[str, pl.Expr] = {name: pl.col(name) for name in rows.columns} | fields
    empty = pl.lit(None, pl.String)
    rows.with_columns(**{name: given.get(name, empty) for name in (*COLUMNS[table], "end")}).select(
        *COLUMNS[table], "end"
    ).write_csv(file, include_header=False, separator="|", quote_style="never")


def write_version(folder: Path, version: str) -> None:
    """Record a release's name where NLM does, in MRDOC."""
    row = f"RELEASE|umls.release.name|release_info|{version}|\n"
    (folder / "MRDOC.RRF").write_text(row, "utf-8")


def identifier(prefix: str, number: pl.Expr) -> pl.Expr:
    """An identifier as the UMLS writes them: letters and at least seven digits."""
    return prefix + number.cast(pl.String).str.zfill(7)
