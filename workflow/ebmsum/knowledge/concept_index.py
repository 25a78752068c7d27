"""Building the concept index from MRCONSO and MRSTY; `term_table` reads it."""

from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ebmsum.config import Settings
from ebmsum.errors import EbmsumError
from ebmsum.knowledge.rrf import Release
from ebmsum.knowledge.synonyms import DISPENSABLE
from ebmsum.knowledge.term_table import MAX_WORDS
from ebmsum.knowledge.variants import WORD, analyse

_COLUMNS = ("CUI", "LAT", "TS", "STT", "ISPREF", "SAB", "CODE", "STR")
_WRITTEN_ROWS = 500_000  # lines are formed this many at a time, to bound memory


def build_concept_index(release: Path, out: Path, settings: Settings) -> None:
    """Index the unsuppressed terms of the `sources` and `languages` in `settings`."""
    rrf = Release(release)
    terms, names = [], []
    word_keys: dict[str, int] = {}
    for atoms in rrf.kept("MRCONSO", _COLUMNS, settings):
        if len(atoms):
            terms.append(_terms(atoms, word_keys))
            names.append(_names(atoms))
    if not any(map(len, terms)):
        raise EbmsumError(
            f"{release}: MRCONSO has no unsuppressed term in the chosen sources and languages. "
            "Check terminology.sources and terminology.languages."
        )
    del word_keys
    out.mkdir(parents=True, exist_ok=True)
    cuis = _write_concepts(out, pl.concat(names), rrf)
    del names
    _write_terms(out, pl.concat(terms), cuis)


def _terms(atoms: pl.DataFrame, word_keys: dict[str, int]) -> pl.DataFrame:
    """Each concept's distinct strings with their keys; `word_keys` gains the new words."""
    strings = atoms.group_by("CUI", "STR").len("atoms")
    shortened = strings.filter(pl.col("STR").str.contains(DISPENSABLE)).with_columns(
        words=pl.col("STR").str.replace(DISPENSABLE, "${1}${2}${3}")
    )
    terms = (
        pl.concat([strings.with_columns(words="STR"), shortened])
        .with_columns(pl.col("words").str.to_lowercase().str.extract_all(WORD))
        .filter(pl.col("words").list.len().is_between(1, MAX_WORDS))
    )
    words = terms["words"].explode().drop_nulls()
    distinct = words.unique()
    listed = distinct.to_list()
    word_keys.update((word, analyse(word).key) for word in listed if word not in word_keys)
    keys = pl.Series([word_keys[word] for word in listed], dtype=pl.UInt64)
    shares = words.replace_strict(distinct, keys, return_dtype=pl.UInt64).to_numpy()
    lengths = terms["words"].list.len().to_numpy().astype(np.int64)
    sums = np.add.reduceat(shares, lengths.cumsum() - lengths)
    return terms.drop("words").with_columns(key=pl.Series(sums, dtype=pl.UInt64))


def _names(atoms: pl.DataFrame) -> pl.DataFrame:
    """Each concept's best name in this batch, and its codes."""
    rank = 4 * (pl.col("TS") != "P") + 2 * (pl.col("STT") != "PF") + (pl.col("ISPREF") != "Y")
    code = pl.when(~pl.col("CODE").is_in(["NOCODE", ""])).then(pl.format("{}:{}", "SAB", "CODE"))
    return _per_concept(atoms.select("CUI", "STR", rank=rank.cast(pl.UInt8), codes=code))


def _per_concept(rows: pl.DataFrame) -> pl.DataFrame:
    return (
        rows.sort("rank", maintain_order=True)
        .group_by("CUI")
        .agg(
            pl.col("STR", "rank").first(), pl.col("codes").drop_nulls().unique(maintain_order=True)
        )
        .with_columns(pl.col("codes").list.join("\t"))
    )


def _write_concepts(out: Path, names: pl.DataFrame, release: Release) -> pl.Series:
    types = (
        pl.concat(
            [
                pl.DataFrame(schema={"CUI": str, "TUI": str}),
                *release.batches("MRSTY", ("CUI", "TUI")),
            ]
        )
        .unique()
        .sort("TUI")
        .group_by("CUI")
        .agg("TUI")
        .with_columns(pl.col("TUI").list.join(" "))
    )
    concepts = _per_concept(names).join(types, on="CUI", how="left").sort("CUI")
    # A concept whose atoms lie in two batches can have a code twice.
    codes = pl.col("codes").str.split("\t").list.unique(maintain_order=True).list.join("\t")
    line = pl.format("{}|{}|{}|{}", "CUI", "STR", codes, pl.col("TUI").fill_null(""))
    np.save(out / "concepts.npy", _write_lines(out / "concepts.txt", concepts, line))
    return concepts["CUI"]


def _write_terms(out: Path, terms: pl.DataFrame, cuis: pl.Series) -> None:
    rows = pl.int_range(len(cuis), dtype=pl.UInt32, eager=True)
    terms = terms.with_columns(pl.col("CUI").replace_strict(cuis, rows))
    terms = terms.sort("key", "CUI", "STR", "atoms")
    starts = _write_lines(out / "terms.txt", terms, pl.format("{}|{}|{}", "STR", "CUI", "atoms"))
    keys = terms["key"].to_numpy()
    first = np.flatnonzero(np.append(True, keys[1:] != keys[:-1]))
    np.save(out / "keys.npy", keys[first])
    np.save(out / "terms.npy", np.append(starts[first], starts[-1]))


def _write_lines(path: Path, rows: pl.DataFrame, line: pl.Expr) -> NDArray[np.int64]:
    """Write a line for each row; return where each starts, and the size of the file."""
    lengths = [np.zeros(1, np.int64)]
    with path.open("wb") as file:
        for part in rows.iter_slices(_WRITTEN_ROWS):
            lines = part.select(line)
            lines.write_csv(file, include_header=False, quote_style="never")
            lengths.append(lines.to_series().str.len_bytes().to_numpy() + 1)
    return np.concatenate(lengths).cumsum()
