"""The UMLS's Rich Release Format: one row a line, each field ended by `|`, nothing quoted."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import IO

import polars as pl

from ebmsum.config import Settings
from ebmsum.errors import EbmsumError
from ebmsum.knowledge.rrf_files import DAMAGE, find_files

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

_SETTINGS = {"SAB": "sources", "LAT": "languages", "REL": "relations"}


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
        for part in self._files.get("release.dat", []):
            with suppress(*DAMAGE), part.open() as file:
                if match := re.search(rb"(?m)^umls\.release\.name *= *(\w+)", file.read()):
                    return match[1].decode()
        if "MRSAB.RRF" in self._files:
            # IMETA is the release in which a source's version first appeared.
            names = [name for batch in self.batches("MRSAB", ["IMETA"]) for name in batch["IMETA"]]
            return max(names, default="") or "unknown"
        return "unknown"

    def batches(self, table: str, columns: Sequence[str]) -> Iterator[pl.DataFrame]:
        """These columns of a table such as "MRREL", as strings, some megabytes at a time."""
        # Every run asks for `paths`; only a build should pay for loading the compiled scanner.
        from ebmsum.knowledge.rrf_rows import read_rows

        if f"{table}.RRF" not in self._files:
            raise EbmsumError(
                f"{self.path}: no {table}.RRF here. Use a full release, or a subset that has "
                "MRCONSO, MRSTY and MRREL."
            )
        layout = COLUMNS[table]
        positions = {name: layout.index(name) for name in columns}
        return read_rows(self._files[f"{table}.RRF"], len(layout), positions)

    def kept(
        self, table: str, columns: Sequence[str], settings: Settings
    ) -> Iterator[pl.DataFrame]:
        """`batches` of MRCONSO or MRREL, less suppressed rows and those that `settings` omit."""
        wanted = {"SUPPRESS": ["N", ""]} | {
            column: settings[key]
            for column, key in _SETTINGS.items()
            if column in COLUMNS[table] and settings[key]
        }
        keep = pl.all_horizontal(
            pl.any_horizontal(pl.col(column) == value for value in values)
            for column, values in wanted.items()
        )
        for batch in self.batches(table, [*columns, *wanted]):
            yield batch.lazy().filter(keep).select(columns).collect()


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
